import { permanentSteps, stepGraph } from "../change/step-graph.ts";
import { AddonctlError } from "../model/errors.ts";
import { type AddonStep, accepting, addonsOf, type InstallPlan, isAddonStep, withSpec } from "../model/plan.ts";
import { isSetAside, isUnfinished, type Run } from "../state/journal.ts";
import { revisionsOfRun, type Stored } from "../state/stored.ts";
import { canRollBack } from "../status/history.ts";
import { type PlanContext, prepareRun } from "./plan-context.ts";
import type { PreparedRun } from "./prepared-run.ts";
import { acceptedIn, restOf, stepsBehind } from "./progress.ts";

/** The rest of the unfinished run, if this is its command again and its plan still fits. */
export async function resume(planContext: PlanContext, saved?: InstallPlan): Promise<PreparedRun | undefined> {
  const { stored } = planContext.observed;
  const run = stored.lastRun;
  if (!run || !isUnfinished(run) || run.fingerprint !== planContext.fingerprint) return undefined;
  if (run.status.phase === "Undoing") return undoOf(planContext, run, false);
  try {
    const { state, renderer } = planContext;
    const whole = accepting(besideOthers(run, planContext), saved && [...acceptedIn(saved, state)]);
    const done = stepsBehind(whole, renderer.catalog, state);
    for (const { step, state } of revisionsOfRun(stored, run)) if (state === "deployed") done.add(step);
    for (const { id, action, addon, external } of run.plan.spec.steps) {
      // The API server can report the new minor before the hook has finished, and an add-on its version before it is healthy.
      if ((action === "kubernetes" || external) && run.status.steps?.[id]?.result === "running") done.delete(id);
      if (action === "remove" && stored.addons.get(addon)?.halfDone.length) done.delete(id);
    }
    const warnings = [`This goes on with the unfinished run ${run.name}.`];
    const plan = withSpec(restOf(whole, done, renderer.catalog, state), { warnings });
    return { ...(await prepareRun(planContext, plan)), resumes: run };
  } catch (error) {
    if (error instanceof AddonctlError && ["stale-plan", "unknown-addon"].includes(error.code)) return undefined;
    throw error;
  }
}

/** While a run was set aside, the controller may have moved the add-ons that have no bearing on it. */
function besideOthers(run: Run, { state, observed }: PlanContext): InstallPlan {
  const { start } = run.plan.spec;
  const isOvertaken = observed.stored.runs.some(({ number }) => number > run.number);
  if (!start || !(isSetAside(run) || isOvertaken)) return run.plan;
  const own = addonsOf(run.plan);
  const others = state.addons.flatMap(({ name, version, found }) =>
    version && found === undefined && !own.includes(name) ? { name, version } : [],
  );
  const addons = [...start.addons.filter(({ name }) => own.includes(name)), ...others];
  return withSpec(run.plan, { start: { ...start, addons } });
}

const OPPOSITE = {
  install: "install",
  upgrade: "downgrade",
  downgrade: "upgrade",
  reconfigure: "reconfigure",
} as const;

function reversed({ id, action, addon, from, to, group, adopts }: AddonStep, after: string[]): AddonStep {
  const step = { id, addon, from: to, after, group, reason: "undoes an earlier step" };
  if (!from) return { ...step, action: "remove", ...(adopts && { givesBack: true }) };
  return { ...step, action: action === "remove" ? "install" : OPPOSITE[action], to: from };
}

/** The undoing of a run that did not succeed. It follows the journal backwards, and needs no planning. */
export function undoOf(
  { observed, renderer, live, state, options }: PlanContext,
  run: Run,
  isAsked: boolean,
): PreparedRun {
  const { steps } = run.plan.spec;
  const revisions = revisionsOfRun(observed.stored, run);
  for (const { addon } of revisions) {
    const damage = observed.stored.addons.get(addon)?.damage;
    if (damage) throw damage;
  }
  const [graph, permanent] = [stepGraph(steps), permanentSteps(steps, run.status.steps)];
  const begun = new Set(revisions.map(({ step }) => step).filter((id) => !permanent.has(id)));
  const waitingFor = (id: string): string[] => (graph.successors(id) ?? []).filter((later) => begun.has(later));
  const back = steps
    .filter(isAddonStep)
    .flatMap((step) => (begun.has(step.id) ? reversed(step, waitingFor(step.id)) : []));
  const warnings = [`This undoes the run ${run.name}, which did not finish.`];
  const plan: InstallPlan = { ...run.plan, spec: { cluster: observed.identity, steps: back.reverse(), warnings } };
  return {
    observed,
    catalog: renderer.catalog,
    live,
    state,
    plan,
    renderedSteps: [],
    fingerprint: run.fingerprint,
    options,
    resumes: run,
    mode: { kind: "undo", isAsked },
  };
}

/**
 * For `.catch` of planning. A run that stopped half-way leaves versions and Addons that do not go together, and the
 * planner would blame the Addons.
 */
export function blamingUnfinishedRun(stored: Stored): (error: unknown) => never {
  return (error) => {
    const run = stored.lastRun;
    if (!(error instanceof AddonctlError) || error.code !== "no-plan" || !run) throw error;
    const { phase } = run.status;
    const touched = addonsOf(run.plan).some((addon) => error.addons.includes(addon));
    if (!(isUnfinished(run) || phase === "Failed") || !(touched || phase === "Undoing")) throw error;
    const finish = `Finish ${run.name} by running its command again`;
    const remedy = canRollBack(stored, run) ? `${finish}, or undo it with addonctl rollback.` : `${finish}.`;
    if (phase !== "Undoing") {
      error.remedies.unshift(remedy);
      throw error;
    }
    throw new AddonctlError(
      "no-plan",
      `The run ${run.name} failed and is not yet wholly undone, so there is no plan from where it stands.`,
      {
        addons: error.addons,
        remedies: ["Finish undoing it with addonctl rollback, then run this again."],
        cause: error,
      },
    );
  };
}
