import { stepGraph } from "../change/step-graph.ts";
import type { Catalog } from "../model/catalog.ts";
import { AddonctlError } from "../model/errors.ts";
import {
  describeStep,
  type InstallPlan,
  isKubernetesStep,
  type PlanStatus,
  type Step,
  withoutSteps,
} from "../model/plan.ts";
import type { ClusterState } from "../model/state.ts";
import { minorNumber, minorOf, seriesOf } from "../model/version.ts";
import { compatibilityOf } from "../plan/compatibility.ts";
import { externalAddons, externalProgress, isAt } from "../plan/external-steps.ts";

export function stalePlan(why: string): AddonctlError {
  return new AddonctlError("stale-plan", `The plan is stale: ${why}.`, {
    remedies: ["Make a new plan, and review that."],
  });
}

/** The add-ons that the user has accepted unsupported: when the plan was made, or in their Addons. */
export function acceptedIn({ spec }: InstallPlan, { addons }: ClusterState): Set<string> {
  return new Set([
    ...(spec.compatibility ?? []).flatMap(({ addon, accepted }) => (accepted ? addon : [])),
    ...addons.flatMap(({ name, wish }) => (wish?.allowUnsupported ? name : [])),
  ]);
}

/**
 * The ids of the steps that a cluster has behind it. It throws if the cluster is in no state that the plan's own steps
 * lead through. Versions cannot show that a reconfigure is done, so that counts only once a later step is.
 */
export function stepsBehind(plan: InstallPlan, catalog: Catalog, state: ClusterState): Set<string> {
  const { steps, start } = plan.spec;
  if (!start) throw stalePlan("it does not say which state it starts from");
  const done = new Set(kubernetesBehind(steps, start.kubernetes, state.kubernetes).map(({ id }) => id));
  const external = externalAddons(steps, state);
  const names = new Set([...start.addons, ...state.addons].map(({ name }) => name));
  for (const name of names) {
    if (external.has(name)) continue;
    const first = start.addons.find((addon) => addon.name === name)?.version;
    const addon = state.addons.find((each) => each.name === name);
    if (addon?.found !== undefined && first) throw stalePlan(`it moves ${name}, which something else has installed`);
    // What something else has installed is not installed to a plan that takes it over.
    const now = addon?.found === undefined ? addon?.version : undefined;
    if (isAt(first, now)) continue;
    const moves = steps.filter(({ addon, action }) => addon === name && action !== "reconfigure");
    const reached = moves.findIndex(({ to }) => isAt(to, now));
    if (reached < 0)
      throw stalePlan(
        `${name} is ${now ? `at ${now}` : "not installed"}, where it was ${first ? `at ${first}` : "not installed"} when the plan was made`,
      );
    for (const { id } of moves.slice(0, reached + 1)) done.add(id);
  }
  const outside = externalProgress(catalog, state, plan, done, acceptedIn(plan, state));
  for (const misfit of outside.misfits.values()) throw stalePlan(misfit);
  const graph = stepGraph(steps);
  // What is left was found valid from where the external steps have led, in whatever order they were taken.
  for (const id of done) {
    for (const earlier of (graph.predecessors(id) ?? []).map((each): Step => graph.node(each))) {
      if (earlier.action === "reconfigure") done.add(earlier.id);
      if (!done.has(earlier.id) && !outside.done.has(earlier.id))
        throw stalePlan(`"${describeStep(graph.node(id))}" has happened before "${describeStep(earlier)}"`);
    }
  }
  return new Set([...done, ...outside.done]);
}

function kubernetesBehind(steps: Step[], first: string, now: string): Step[] {
  const behind = steps.filter(({ action, to }) => action === "kubernetes" && minorNumber(to) <= minorNumber(now));
  if (minorOf(behind.at(-1)?.to ?? first) !== minorOf(now))
    throw stalePlan(`it was made for Kubernetes ${minorOf(first)}, and the cluster is at ${minorOf(now)}`);
  return behind;
}

/** What is left of a plan, with the compatibility of what runs now. */
export function restOf(plan: InstallPlan, done: Set<string>, catalog: Catalog, state: ClusterState): InstallPlan {
  const { compatibility: _, ...spec } = withoutSteps(plan, done).spec;
  if (!spec.steps.some(isKubernetesStep)) return { ...plan, spec };
  const compatibility = compatibilityOf(catalog, state, spec.steps, acceptedIn(plan, state));
  return { ...plan, spec: { compatibility, ...spec } };
}

/** A run's results, with the steps that someone else has made while it was paused. Those cannot be undone either. */
export function withOutsideProgress(
  { spec: { steps } }: InstallPlan,
  results: PlanStatus["steps"],
  state: ClusterState,
): PlanStatus["steps"] {
  const hasHappened = ({ action, external, addon, from, to }: Step): boolean =>
    action === "kubernetes"
      ? minorNumber(to) <= minorNumber(state.kubernetes)
      : external === true && hasMoved(from, to, state.addons.find(({ name }) => name === addon)?.version);
  const made = steps.filter((step) => (results?.[step.id]?.result ?? "paused") === "paused" && hasHappened(step));
  return { ...results, ...Object.fromEntries(made.map(({ id }) => [id, { result: "done" as const }])) };
}

/** Another patch of the planned series counts, since whatever took the step may not offer the planned one. */
function hasMoved(from: string | undefined, to: string | undefined, now: string | undefined): boolean {
  return to && now ? seriesOf(to) === seriesOf(now) && !isAt(from, now) : to === now;
}
