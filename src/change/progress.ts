import { AddonctlError } from "../model/errors.ts";
import { describeStep, type InstallPlan, type PlanStatus, type Step } from "../model/plan.ts";
import type { ClusterState } from "../model/state.ts";
import { minorNumber, minorOf, sameVersion } from "../model/version.ts";
import { stepGraph } from "./step-graph.ts";

export function stalePlan(why: string): AddonctlError {
  return new AddonctlError("stale-plan", `The plan is stale: ${why}.`, {
    remedies: ["Make a new plan, and review that."],
  });
}

const isAt = (a: string | undefined, b: string | undefined): boolean => (a && b ? sameVersion(a, b) : a === b);

/**
 * The ids of the steps that a cluster has behind it. It throws if the cluster is in no state that the plan's own steps
 * lead through. Versions cannot show that a reconfigure is done, so that counts only once a later step is.
 */
export function stepsBehind({ spec: { steps, start } }: InstallPlan, state: ClusterState): Set<string> {
  if (!start) throw stalePlan("it does not say which state it starts from");
  const done = new Set(kubernetesBehind(steps, start.kubernetes, state.kubernetes).map(({ id }) => id));
  const names = new Set([...start.addons, ...state.addons].map(({ name }) => name));
  for (const name of names) {
    const first = start.addons.find((addon) => addon.name === name)?.version;
    const now = state.addons.find((addon) => addon.name === name)?.version;
    if (isAt(first, now)) continue;
    const moves = steps.filter(({ addon, action }) => addon === name && action !== "reconfigure");
    const reached = moves.findIndex(({ to }) => isAt(to, now));
    if (reached < 0)
      throw stalePlan(
        `${name} is ${now ? `at ${now}` : "not installed"}, where it was ${first ? `at ${first}` : "not installed"} when the plan was made`,
      );
    for (const { id } of moves.slice(0, reached + 1)) done.add(id);
  }
  const graph = stepGraph(steps);
  for (const id of done) {
    for (const earlier of (graph.predecessors(id) ?? []).map((each): Step => graph.node(each))) {
      if (earlier.action === "reconfigure") done.add(earlier.id);
      if (!done.has(earlier.id))
        throw stalePlan(`"${describeStep(graph.node(id))}" has happened before "${describeStep(earlier)}"`);
    }
  }
  return done;
}

function kubernetesBehind(steps: Step[], first: string, now: string): Step[] {
  const behind = steps.filter(({ action, to = "" }) => action === "kubernetes" && minorNumber(to) <= minorNumber(now));
  if (minorOf(behind.at(-1)?.to ?? first) !== minorOf(now))
    throw stalePlan(`it was made for Kubernetes ${minorOf(first)}, and the cluster is at ${minorOf(now)}`);
  return behind;
}

export function withoutSteps(plan: InstallPlan, done: Set<string>): InstallPlan {
  const steps = plan.spec.steps
    .filter(({ id }) => !done.has(id))
    .map((step) => ({ ...step, after: step.after.filter((id) => !done.has(id)) }));
  const isFinished = done.size > 0 && steps.length === 0;
  return { ...plan, spec: { ...plan.spec, steps, warnings: isFinished ? [] : plan.spec.warnings } };
}

/** A run's results, with the steps that someone else has made while it was paused. Those cannot be undone either. */
export function withOutsideProgress(
  { spec: { steps } }: InstallPlan,
  results: PlanStatus["steps"],
  state: ClusterState,
): PlanStatus["steps"] {
  const hasHappened = ({ action, external, addon, to }: Step): boolean =>
    action === "kubernetes"
      ? minorNumber(to ?? "") <= minorNumber(state.kubernetes)
      : external === true && isAt(to, state.addons.find(({ name }) => name === addon)?.version);
  const made = steps.filter((step) => (results?.[step.id]?.result ?? "paused") === "paused" && hasHappened(step));
  return { ...results, ...Object.fromEntries(made.map(({ id }) => [id, { result: "done" as const }])) };
}
