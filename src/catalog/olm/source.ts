import { AddonctlError } from "../../model/errors.ts";
import type { Untyped } from "../../model/object.ts";

/** OLM's own view of a catalog. Both of its formats are read into this, and then mapped to packages. */
export interface OlmSource {
  packages: Map<string, OlmPackage>;
  broken: Map<string, AddonctlError>;
  warnings: string[];
}

export interface OlmPackage {
  name: string;
  /** Where it was first met, for messages. */
  file: string;
  description?: string;
  defaultChannel?: string;
  channels: OlmChannel[];
  bundles: OlmBundle[];
  deprecations: { schema: string; name?: string; message: string }[];
  /** Where its bundles' paths start, if not in the catalog. */
  root?: string;
}

export interface OlmChannel {
  name: string;
  entries: OlmEntry[];
}

/** Edges name bundles, and not versions. */
export interface OlmEntry {
  name: string;
  replaces?: string;
  skips: string[];
  skipRange?: string;
}

export interface OlmBundle {
  name: string;
  version: string;
  /** An image, or a path that starts with `./`. */
  location: string;
  properties: Property[];
  summary?: string;
  minKubeVersion?: string;
  namespace?: string;
  images: string[];
}

export interface Property {
  type: string;
  value: Untyped;
}

export function packageIn(source: OlmSource, name: string, file: string): OlmPackage {
  const pkg = source.packages.get(name) ?? { name, file, channels: [], bundles: [], deprecations: [] };
  source.packages.set(name, pkg);
  return pkg;
}

/** Keeps a package's first fault. A fault that belongs to no package is a warning. */
export function recordFault(source: OlmSource, name: string | undefined, fault: unknown): void {
  // A cache that cannot be written is no fault of a package.
  if (!(fault instanceof AddonctlError) || fault.code === "fetch-failed") throw fault;
  if (name === undefined) source.warnings.push(`Part of the catalog cannot be read: ${fault.message}`);
  else if (!source.broken.has(name)) source.broken.set(name, fault);
}

export function packageFault({ name, file }: OlmPackage, problem: string, remedy: string): AddonctlError {
  return new AddonctlError("invalid-package", problem, { place: { file }, remedies: [remedy], addons: [name] });
}
