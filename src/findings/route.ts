import { stepGraph } from "../change/step-graph.ts";
import type { Catalog } from "../model/catalog.ts";
import type { Inspection } from "../model/inspection.ts";
import type { KubeObject } from "../model/object.ts";
import { type AddonStep, isAddonStep, isKubernetesStep, type KubernetesStep, type Step } from "../model/plan.ts";
import type { ClusterState } from "../model/state.ts";
import { minorNumber } from "../model/version.ts";
import type { Removal } from "./removals.ts";

/** What every check judges: some steps, and the cluster that they start from. */
export interface Route {
  catalog: Catalog;
  state: ClusterState;
  steps: Step[];
  removals: Removal[];
  /** The objects that a step writes, by its id, where they have been rendered. */
  rendered: ReadonlyMap<string, KubeObject[]>;
  inspection: Inspection;
  /** The steps stand for moving Kubernetes right now, with no run that could wait for anything. */
  isImmediate: boolean;
  today: string;
}

/** Those that the API server has not taken yet. */
export function kubernetesStepsOf({ steps, state }: Pick<Route, "steps" | "state">): KubernetesStep[] {
  return steps.filter(isKubernetesStep).filter(({ to }) => minorNumber(to) > minorNumber(state.kubernetes));
}

/** Each add-on's last step among those that are done once `step` and its group are. */
export function lastStepsBy(steps: Step[], step: Step): Map<string, AddonStep> {
  const graph = stepGraph(steps);
  const done = new Set(
    steps.filter(({ id, group }) => id === step.id || (group && group === step.group)).map(({ id }) => id),
  );
  for (const id of done) for (const earlier of graph.predecessors(id) ?? []) done.add(earlier);
  return new Map(steps.filter(isAddonStep).flatMap((each) => (done.has(each.id) ? [[each.addon, each]] : [])));
}
