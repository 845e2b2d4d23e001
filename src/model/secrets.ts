import type { Wish } from "./addon.ts";
import type { KubeObject } from "./object.ts";

/**
 * The secret parts of a value: `true` for all of it, or else those of `.KEY` in a map, of `=NAME` for a list's item
 * with that name, and of `*` for any other item. Revisions store it.
 */
export type SecretFields = true | { [part: string]: SecretFields };

/** What rendering found to be secret in a release. */
export interface FoundSecrets {
  /** The secret values, and the text that rendering made of them. */
  secrets: string[];
  /** By object. Absent where it is not known, as in the revisions of addonctl 0.1. */
  secretFields?: Record<string, SecretFields>;
}

/** A rendered release or a stored revision. */
export interface SecretHolder extends FoundSecrets {
  objects: KubeObject[];
  hooks?: { object: KubeObject }[];
  wish?: Wish;
  inherited?: unknown;
}
