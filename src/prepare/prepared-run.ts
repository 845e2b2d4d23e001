import type { FindingOptions } from "../findings/findings.ts";
import type { Values } from "../model/fields.ts";
import { type Consent, catalogsToStore, consentOf, type InstallPlan, type Step, withSpec } from "../model/plan.ts";
import { layered } from "../model/render-settings.ts";
import type { OpenCatalog } from "../model/rendering.ts";
import type { ClusterState } from "../model/state.ts";
import type { LiveObjects } from "../observe/live-objects.ts";
import type { Observed } from "../observe/observe.ts";
import type { Run } from "../state/journal.ts";
import type { RenderedStep } from "./rendered-step.ts";
import type { RendererOptions } from "./renderer.ts";

export const DEFAULT_TIMEOUT_MS = 5 * 60_000;

export interface PrepareOptions extends RendererOptions, Consent, FindingOptions {
  /** What a removal does with the add-on's objects, if not just delete those that hold no data. */
  removal?: Run["removal"];
  /** False: drift is no reason for a step. */
  repairsDrift?: boolean;
  /** An add-on whose spec the plan does not change keeps the one that it was applied with, whatever its Addon says now. */
  keepsAppliedSpecs?: boolean;
  /** The run is on a copy of its cluster, and its findings are the real one's. */
  isCopy?: boolean;
}

export type RunMode =
  | { kind: "apply" }
  /** Its steps restore earlier revisions. `remaining` are the steps that cannot be taken back. */
  | { kind: "rollback"; remaining: Step[] }
  /** It takes back the run that it resumes: because that failed, or as a rollback that `isAsked` for. */
  | { kind: "undo"; isAsked: boolean };

/** A plan with all of its steps rendered. Making one writes nothing. */
export interface PreparedRun {
  observed: Observed;
  catalog: OpenCatalog;
  live: LiveObjects;
  state: ClusterState;
  /** What is still to do. */
  plan: InstallPlan;
  renderedSteps: RenderedStep[];
  /** The Secrets of values that its adoptions bring, by name. */
  values?: ReadonlyMap<string, Values>;
  /** Of the command, so that its repeat is known as the same run. */
  fingerprint: string;
  options: PrepareOptions;
  /** The unfinished run that this one goes on with. */
  resumes?: Run;
  mode: RunMode;
}

export function hasNothingToDo({ plan, resumes }: PreparedRun): boolean {
  const { spec } = plan;
  return spec.steps.length === 0 && !spec.wishes?.length && catalogsToStore(plan).length === 0 && !resumes;
}

/** The given options, over those that a saved plan or an unfinished run was made with. */
export function withOptionsOf(plan: InstallPlan | undefined, given: PrepareOptions): PrepareOptions {
  const saved = plan?.spec.options;
  return saved ? { ...given, ...layered(saved, given), ...consentOf(saved, given) } : given;
}

/** The plan with what it has to be carried out with. */
export function withOptions(plan: InstallPlan, given: PrepareOptions): InstallPlan {
  const { clusterFacts = {}, imageMirrors = [] } = given;
  const options = {
    ...consentOf(given),
    ...(Object.keys(clusterFacts).length > 0 && { clusterFacts }),
    ...(imageMirrors.length > 0 && { imageMirrors }),
  };
  return Object.keys(options).length > 0 ? withSpec(plan, { options }) : plan;
}
