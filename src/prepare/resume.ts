import { stepsBehind, withoutSteps } from "../change/progress.ts";
import { permanentSteps, stepGraph } from "../change/step-graph.ts";
import { AddonctlError } from "../model/errors.ts";
import type { InstallPlan, Step } from "../model/plan.ts";
import { isUnfinished, type Run } from "../state/journal.ts";
import type { RevisionEntry } from "../state/revision.ts";
import type { Stored } from "../state/stored.ts";
import { type Ground, rendered } from "./ground.ts";
import type { PreparedRun } from "./prepared-run.ts";

/** The rest of the unfinished run, if this is its command again and its plan still fits. */
export async function resume(ground: Ground): Promise<PreparedRun | undefined> {
  const { stored } = ground.observed;
  const run = stored.lastRun;
  if (!run || !isUnfinished(run) || run.fingerprint !== ground.fingerprint) return undefined;
  if (run.status.phase === "Undoing") return undoOf(ground, run, { asked: false });
  try {
    const done = stepsBehind(run.plan, ground.state);
    for (const { step, state } of revisionsOfRun(stored, run)) if (state === "deployed") done.add(step);
    for (const { id, action, addon = "" } of run.plan.spec.steps) {
      // The API server can report the new minor before the hook has finished.
      if (action === "kubernetes" && run.status.steps?.[id]?.result === "running") done.delete(id);
      if (action === "remove" && stored.addons.get(addon)?.halfDone.length) done.delete(id);
    }
    const plan = withoutSteps(structuredClone(run.plan), done);
    plan.spec.warnings = [`This goes on with the unfinished run ${run.name}.`];
    return { ...(await rendered(ground, plan)), resumes: run };
  } catch (error) {
    if (error instanceof AddonctlError && ["stale-plan", "unknown-addon"].includes(error.code)) return undefined;
    throw error;
  }
}

export function revisionsOfRun({ addons }: Stored, { number }: Run): RevisionEntry[] {
  return [...addons.values()].flatMap(({ history }) =>
    history.filter(({ run, state }) => run === number && state !== "undone"),
  );
}

const OPPOSITE = {
  install: "remove",
  remove: "install",
  upgrade: "downgrade",
  downgrade: "upgrade",
  reconfigure: "reconfigure",
  kubernetes: "kubernetes",
} as const;

function reversed({ id, action, addon, from, to, group }: Step, after: string[] = []): Step {
  return { id, action: OPPOSITE[action], addon, from: to, to: from, after, group, reason: "undoes an earlier step" };
}

/** The undoing of a run that did not succeed. It follows the journal backwards, and needs no planning. */
export function undoOf(
  { observed, drafter, live, state, options }: Ground,
  run: Run,
  undoing: { asked: boolean },
): PreparedRun {
  const { steps } = run.plan.spec;
  const revisions = revisionsOfRun(observed.stored, run);
  for (const { addon } of revisions) {
    const damage = observed.stored.addons.get(addon)?.damage;
    if (damage) throw damage;
  }
  const [graph, permanent] = [stepGraph(steps), permanentSteps(steps, run.status.steps)];
  const begun = new Set(revisions.map(({ step }) => step).filter((id) => !permanent.has(id)));
  const back = steps
    .filter(({ id }) => begun.has(id))
    .map((step) =>
      reversed(
        step,
        (graph.successors(step.id) ?? []).filter((id) => begun.has(id)),
      ),
    );
  const plan: InstallPlan = {
    ...run.plan,
    spec: { steps: back.reverse(), warnings: [`This undoes the run ${run.name}, which did not finish.`] },
  };
  return {
    observed,
    catalog: drafter.catalog,
    live,
    state,
    plan,
    works: [],
    fingerprint: run.fingerprint,
    options,
    resumes: run,
    undoing,
  };
}
