import type { InstallPlan, Step } from "../model/plan.ts";
import type { OpenCatalog } from "../model/rendering.ts";
import type { ClusterState } from "../model/state.ts";
import type { Run } from "../state/journal.ts";
import type { RenderOptions } from "./drafts/drafter.ts";
import type { Work } from "./drafts/work.ts";
import type { LiveObjects } from "./observe/live-objects.ts";
import type { Observed } from "./observe/observe.ts";

export const DEFAULT_TIMEOUT_MS = 5 * 60_000;

export interface PrepareOptions extends RenderOptions {
  /** Take over objects that exist and are not the add-on's. */
  adopt?: boolean;
  /** What a removal does with the add-on's objects, if not just delete those that hold no data. */
  removal?: Run["removal"];
  /** Whether to mend an add-on's drift. Default: yes. */
  repairsDrift?(addon: string): boolean;
}

/** A plan with all of its steps rendered. Making one writes nothing. */
export interface PreparedRun {
  observed: Observed;
  catalog: OpenCatalog;
  live: LiveObjects;
  state: ClusterState;
  /** What is still to do. */
  plan: InstallPlan;
  works: Work[];
  /** Of the command, so that its repeat is known as the same run. */
  fingerprint: string;
  options: PrepareOptions;
  /** The unfinished run that this one goes on with. */
  resumes?: Run;
  /** It goes on by undoing that run. `asked` tells a rollback from the undoing of a failure. */
  undoing?: { asked: boolean };
  /** A rollback runs no hooks. */
  isRollback?: boolean;
  /** In a rollback, the steps that cannot be taken back. */
  remaining?: Step[];
}

export function hasNothingToDo({ plan: { spec }, resumes }: PreparedRun): boolean {
  return spec.steps.length === 0 && !spec.wishes?.length && !resumes;
}

export function addWarnings({ spec }: InstallPlan, warnings: string[]): void {
  spec.warnings = [...new Set([...spec.warnings, ...warnings])];
}
