import { barriersOf, finishedSteps, permanentSteps } from "../change/step-graph.ts";
import { messageOf } from "../model/errors.ts";
import { describeStep, type Step } from "../model/plan.ts";
import { recordStep } from "../state/journal.ts";
import { listRevisions } from "../state/revision.ts";
import { revisionsOfRun } from "../state/stored.ts";
import { type RunContext, recordOf } from "./context.ts";
import { inOrder } from "./schedule.ts";
import { dropAdoptedValues, dropNewAddons, restoreSpecs } from "./specs.ts";
import { undoStep } from "./steps/undo-step.ts";

/** Undoes a run in reverse order, as far as it can be undone. It gives the reasons why changes remain, if any do. */
export async function runBackwards(context: RunContext): Promise<string[]> {
  const { cluster, run, prepared, emit } = context;
  const { steps } = run.plan.spec;
  await catchUpOnRevisions(context);
  const revisions = revisionsOfRun(prepared.observed.stored, run);
  const permanent = permanentSteps(steps, run.status.steps);
  if (context.options.isolateFailures) for (const { id } of finishedSteps(steps, run.status.steps)) permanent.add(id);
  const staysChanged = new Set(steps.filter(({ id }) => permanent.has(id)).map(({ addon }) => addon));
  const reasons = barriersOf(steps, run.status.steps)
    .slice(-1)
    .map((barrier) => `"${describeStep(barrier)}" cannot be undone, nor what came before it.`);

  if (revisions.some(({ step }) => !permanent.has(step))) emit({ type: "note", message: `Undoing ${run.name}.` });
  // First, because a removal took the Addon away, and its status has to go somewhere.
  await restoreSpecs(context, (addon) => !staysChanged.has(addon));
  const undo = async (step: Step): Promise<void> => {
    const entry = revisions.findLast((each) => each.step === step.id);
    if (!entry || permanent.has(step.id)) return;
    // A later step of the add-on has taken this one back with it.
    if (entry.state === "undone") return recordStep(cluster, run, step.id, { result: "undone" });
    const startedAt = Date.now();
    emit({ type: "step-started", step, undo: true });
    try {
      reasons.push(...(await undoStep(context, step, entry)));
      await recordStep(cluster, run, step.id, { result: "undone" });
      emit({ type: "step-done", step, undo: true, elapsedMs: Date.now() - startedAt });
    } catch (error) {
      emit(
        cluster.scope.signal?.aborted
          ? { type: "step-stopped", step, undo: true }
          : { type: "step-failed", step, undo: true, message: messageOf(error) },
      );
      throw error;
    }
  };
  const failures = await inOrder(steps, "backwards", undo);
  cluster.scope.signal?.throwIfAborted();
  reasons.push(...failures.map(({ step, error }) => `Undoing "${describeStep(step)}" failed: ${messageOf(error)}`));
  for (const { addon } of revisionsOfRun(prepared.observed.stored, run)) staysChanged.add(addon);
  await dropNewAddons(context, (addon) => !staysChanged.has(addon));
  for (const { addon, carried } of steps)
    if (addon && carried && !staysChanged.has(addon)) await dropAdoptedValues(context, addon);
  return [...new Set(reasons)];
}

/** A write that reported a failure may have landed all the same, so the cluster says which revisions there are. */
export async function catchUpOnRevisions(context: RunContext): Promise<void> {
  const entries = await listRevisions(context.cluster);
  for (const name of new Set(entries.map(({ addon }) => addon)))
    recordOf(context, name).history = entries.filter(({ addon }) => addon === name);
}
