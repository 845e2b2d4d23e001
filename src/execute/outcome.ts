import { permanentSteps } from "../change/step-graph.ts";
import { AddonctlError, messageOf } from "../model/errors.ts";
import { describeStep, type PlanStatus } from "../model/plan.ts";
import { revisionsOfRun } from "../prepare/resume.ts";
import { recordRun } from "../state/journal.ts";
import { markRevision } from "../state/revision.ts";
import { trimHistory } from "../state/trim.ts";
import { catchUpOnRevisions, runBackwards } from "./backwards.ts";
import { now, type RunContext } from "./context.ts";
import { isPause, runForwards } from "./forwards.ts";
import { failedWith, reportStatus } from "./steps/status.ts";
import { settleWishes, storeWishes } from "./wishes.ts";

/** How a run ends: the last entry of its journal, and what the caller is told unless all went well. */
export interface Outcome {
  phase: NonNullable<PlanStatus["phase"]>;
  error?: AddonctlError;
}

interface Failure {
  message: string;
  remedies: string[];
  addons: string[];
  cause?: unknown;
}

/** Carries a run to its end, forwards or backwards. It throws only where the run has to stay unfinished. */
export async function carryOut(context: RunContext): Promise<Outcome> {
  const { cluster, prepared, run } = context;
  if (prepared.undoing) {
    const failure = prepared.undoing.asked
      ? undefined
      : { message: run.status.message ?? "The run had failed.", remedies: [], addons: [] };
    return undo(context, failure);
  }
  let failure: Failure;
  try {
    await recordRun(cluster, run, {
      phase: "Running",
      startedAt: run.status.startedAt ?? now(),
      message: "",
      steps: resultsSoFar(context),
    });
    await storeWishes(context);
    const stop = await runForwards(context);
    if (!stop) return await succeed(context);
    const { step, error } = stop;
    const result = run.status.steps?.[step.id]?.result;
    if (isPause(error)) {
      if (result !== "running") await recordRun(cluster, run, { steps: { [step.id]: { result: "paused" } } });
      return { phase: "Paused", error };
    }
    failure = failureOf(error, `Could not ${describeStep(step)}: `, step.addon);
    // A step that never began must not count as one that cannot be undone.
    const steps = result
      ? { [step.id]: { result: "failed" as const, finishedAt: now(), message: messageOf(error) } }
      : {};
    run.status.steps = { ...run.status.steps, ...steps };
  } catch (error) {
    cluster.scope.signal?.throwIfAborted();
    failure = failureOf(error, "The run failed: ");
  }
  if (context.options.rollback !== false) return undo(context, failure);
  await recordRun(cluster, run, { steps: run.status.steps });
  await catchUpOnRevisions(context);
  return changesRemain(context, failure, ["Nothing was undone, as asked."]);
}

/** A run may have been killed between finishing a step and saying so. */
function resultsSoFar({ run, prepared }: RunContext): PlanStatus["steps"] {
  const left = new Set(prepared.plan.spec.steps.map(({ id }) => id));
  const behind = run.plan.spec.steps.filter(({ id }) => !left.has(id));
  return Object.fromEntries(behind.map(({ id }) => [id, { result: "done" as const }]));
}

function failureOf(cause: unknown, lead: string, addon?: string): Failure {
  const known = cause instanceof AddonctlError ? cause : undefined;
  const addons = known?.addons.length ? known.addons : addon ? [addon] : [];
  return {
    message: `${lead}${messageOf(cause).replaceAll("\n", "\n  ")}`,
    remedies: known?.remedies ?? [],
    addons,
    cause,
  };
}

async function succeed(context: RunContext): Promise<Outcome> {
  const { cluster, prepared, run, emit } = context;
  await settleWishes(context);
  await trimHistory(cluster, prepared.observed.stored, run).catch((error) =>
    emit({ type: "note", message: `Old history was not deleted: ${messageOf(error)}` }),
  );
  if (!prepared.remaining?.length) return { phase: "Succeeded" };
  const lines = [
    "The rollback stopped at a step that cannot be undone. These changes remain:",
    ...prepared.remaining.map((step) => `  ${describeStep(step)}`),
  ];
  return { phase: "Succeeded", error: new AddonctlError("changes-remain", lines.join("\n")) };
}

async function undo(context: RunContext, failure: Failure | undefined): Promise<Outcome> {
  const { cluster, run, prepared } = context;
  await recordRun(cluster, run, {
    phase: "Undoing",
    message: failure?.message ?? run.status.message,
    steps: run.status.steps,
  });
  const reasons = await runBackwards(context);
  if (reasons.length > 0) return changesRemain(context, failure, reasons);
  await trimHistory(cluster, prepared.observed.stored, run).catch(() => {});
  const undone = context.options.isolateFailures ? "Every step that did not finish" : "Everything that the run changed";
  const error =
    failure && new AddonctlError("step-failed", `${failure.message}\n${undone} has been rolled back.`, failure);
  return { phase: "Undone", error };
}

async function changesRemain(context: RunContext, failure: Failure | undefined, reasons: string[]): Promise<Outcome> {
  const { cluster, run, prepared } = context;
  const revisions = revisionsOfRun(prepared.observed.stored, run);
  for (const entry of revisions.filter(({ state }) => state === "pending")) {
    await reportStatus(context, entry.addon, failedWith(failure?.message ?? reasons.join(" ")));
    await markRevision(cluster, entry, "failed");
  }
  const standing = run.plan.spec.steps.flatMap((step) => {
    const state = revisions.findLast((entry) => entry.step === step.id)?.state;
    const result = step.addon && !step.external ? undefined : run.status.steps?.[step.id]?.result;
    if (state === "deployed" || result === "done") return [`  ${describeStep(step)}`];
    return state || result === "failed" ? [`  ${describeStep(step)} (begun, not finished)`] : [];
  });
  const lines = [
    ...(failure ? [failure.message] : []),
    ...reasons,
    ...(standing.length > 0 ? ["These changes remain:", ...standing] : []),
  ];
  const permanent = permanentSteps(run.plan.spec.steps, run.status.steps);
  const onwards = "To go on, mend the cause and run the same apply again.";
  const ways = prepared.undoing?.asked
    ? ["Mend the cause, and run addonctl rollback again."]
    : [onwards, "To go back, run addonctl rollback."];
  const canGoBack = revisions.some(({ step }) => !permanent.has(step));
  const remedies = [...(failure?.remedies ?? []), ...(canGoBack ? ways : [onwards])];
  return { phase: "Failed", error: new AddonctlError("changes-remain", lines.join("\n"), { ...failure, remedies }) };
}
