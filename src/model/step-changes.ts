import type { KubeObject } from "./object.ts";
import type { Step } from "./plan.ts";
import type { SecretHolder } from "./secrets.ts";

/** What one step does to an add-on's objects. Both sides are manifests as written, so they hold no server defaults. */
export interface StepChanges {
  step: Step;
  before: KubeObject[];
  after: KubeObject[];
  /** Keys of the objects that leave the add-on and are deleted. Others that leave it stay in the cluster. */
  pruned: string[];
  /** Keys of the objects that are deleted and recreated, because an immutable field changes. */
  replaced: string[];
  /** The releases that the two sides come from, which know what is secret in them. */
  releases?: { before: SecretHolder[]; after: SecretHolder };
}
