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
  const done = new Set([step.id]);
  const groups = new Set<string | undefined>([undefined]);
  const byId = new Map(steps.map((each) => [each.id, each]));
  for (const id of done) {
    const { after = [], group } = byId.get(id) ?? {};
    const mates = groups.has(group) ? [] : steps.filter((each) => each.group === group);
    groups.add(group);
    for (const other of [...after, ...mates.map((mate) => mate.id)]) done.add(other);
  }
  return new Map(steps.filter(isAddonStep).flatMap((each) => (done.has(each.id) ? [[each.addon, each]] : [])));
}
