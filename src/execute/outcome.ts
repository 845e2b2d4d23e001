import { permanentSteps } from "../change/step-graph.ts";
import { AddonctlError, messageOf } from "../model/errors.ts";
import { describeStep, type PlanStatus } from "../model/plan.ts";
import { recordRun, soakingSteps } from "../state/journal.ts";
import { markRevision } from "../state/revision.ts";
import { revisionsOfRun } from "../state/stored.ts";
import { trimHistory } from "../state/trim.ts";
import { failedWith } from "../status/addon-status.ts";
import { catchUpOnRevisions, runBackwards } from "./backwards.ts";
import { Deferred, now, type RunContext, reportStatus } from "./context.ts";
import { differencesLeft } from "./differences.ts";
import { isPause, runForwards } from "./forwards.ts";
import { settleSpecs, storeSpecs } from "./specs.ts";

/** How a run ends: the last entry of its journal, and what the caller is told unless all went well. */
export interface Ending {
  phase: "Succeeded" | "Soaking" | "Superseded" | "Paused" | "Undone" | "Failed";
  /** After undoing: by add-on, what is not as it was before the run. */
  differences?: Map<string, string[]>;
  error?: AddonctlError;
  /** For the journal, where there is no error. */
  message?: string;
}

interface Failure {
  message: string;
  remedies: string[];
  addons: string[];
  cause?: unknown;
}

export function verdictOnUndoing(subject: string, differences: string[] = []): string {
  if (differences.length === 0) return `${subject} has been rolled back.`;
  return [`${subject} has been undone, except for this:`, ...differences].join("\n  ");
}

/** Carries a run to its end, forwards or backwards. It throws only where the run has to stay unfinished. */
export async function carryOut(context: RunContext): Promise<Ending> {
  const { cluster, prepared, run } = context;
  if (prepared.mode.kind === "undo") {
    const failure = prepared.mode.isAsked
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
      audit: run.status.audit,
    });
    await storeSpecs(context);
    const stop = await runForwards(context);
    if (!stop) return await succeed(context);
    const { step, error } = stop;
    const result = run.status.steps?.[step.id]?.result;
    if (isPause(error)) {
      if (context.options.leavesSoaks && soakingSteps(run).length > 0)
        return { phase: "Soaking", message: error.message };
      if (error instanceof Deferred) return { phase: "Superseded", message: error.message };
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

async function succeed(context: RunContext): Promise<Ending> {
  const { cluster, prepared, run, emit } = context;
  await settleSpecs(context);
  await trimHistory(cluster, prepared.observed.stored, run).catch((error) =>
    emit({ type: "note", message: `Old history was not deleted: ${messageOf(error)}` }),
  );
  const { mode } = prepared;
  if (mode.kind !== "rollback" || mode.remaining.length === 0) return { phase: "Succeeded" };
  const lines = [
    "The rollback stopped at a step that cannot be undone. These changes remain:",
    ...mode.remaining.map((step) => `  ${describeStep(step)}`),
  ];
  return { phase: "Succeeded", error: new AddonctlError("changes-remain", lines.join("\n")) };
}

async function undo(context: RunContext, failure: Failure | undefined): Promise<Ending> {
  const { cluster, run, prepared } = context;
  const message =
    failure?.message ?? (["Paused", "Soaking"].includes(run.status.phase ?? "") ? "" : run.status.message);
  await recordRun(cluster, run, { phase: "Undoing", message, steps: run.status.steps, audit: run.status.audit });
  const reasons = await runBackwards(context);
  const differences = await differencesLeft(context);
  const sentences = [...new Set([...differences.values()].flat())];
  if (reasons.length > 0) return changesRemain(context, failure, [...reasons, ...sentences]);
  await trimHistory(cluster, prepared.observed.stored, run).catch(() => {});
  const undone = context.options.isolateFailures ? "Every step that did not finish" : "Everything that the run changed";
  const verdict = verdictOnUndoing(undone, sentences);
  const error = failure && new AddonctlError("step-failed", `${failure.message}\n${verdict}`, failure);
  if (error) return { phase: "Undone", error, differences };
  if (sentences.length > 0) context.emit({ type: "note", message: verdict });
  // Its first line says why the run failed. The rest lists changes that no longer remain.
  return { phase: "Undone", message: message && `${message.split("\n")[0]}\n${verdict}` };
}

async function changesRemain(context: RunContext, failure: Failure | undefined, reasons: string[]): Promise<Ending> {
  const { cluster, run, prepared } = context;
  const revisions = revisionsOfRun(prepared.observed.stored, run);
  for (const entry of revisions.filter(({ state }) => state === "pending")) {
    await reportStatus(context, entry.addon, failedWith(failure?.message ?? reasons.join(" ")));
    await markRevision(cluster, entry, "failed");
  }
  const remaining = run.plan.spec.steps.flatMap((step) => {
    const state = revisions.findLast((entry) => entry.step === step.id)?.state;
    const result = step.addon && !step.external ? undefined : run.status.steps?.[step.id]?.result;
    if (state === "deployed" || result === "done") return [`  ${describeStep(step)}`];
    return state || result === "failed" ? [`  ${describeStep(step)} (begun, not finished)`] : [];
  });
  const lines = [
    ...(failure ? [failure.message] : []),
    ...reasons,
    ...(remaining.length > 0 ? ["These changes remain:", ...remaining] : []),
  ];
  const permanent = permanentSteps(run.plan.spec.steps, run.status.steps);
  const onwards = "To go on, fix the cause and run the same apply again.";
  const ways =
    prepared.mode.kind === "undo" && prepared.mode.isAsked
      ? ["Fix the cause, and run addonctl rollback again."]
      : [onwards, "To go back, run addonctl rollback."];
  const canGoBack = revisions.some(({ step }) => !permanent.has(step));
  const remedies = [...(failure?.remedies ?? []), ...(canGoBack ? ways : [onwards])];
  return { phase: "Failed", error: new AddonctlError("changes-remain", lines.join("\n"), { ...failure, remedies }) };
}
