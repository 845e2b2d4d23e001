import { anySignal } from "../cluster/signals.ts";
import { AddonctlError, messageOf } from "../model/errors.ts";
import type { Step } from "../model/plan.ts";
import { LiveObjects } from "../observe/live-objects.ts";
import { dryRun } from "../preflight/dry-run.ts";
import { unlessBlocked } from "../preflight/finding.ts";
import { asWritten } from "../prepare/rendered-step.ts";
import { recordStep } from "../state/journal.ts";
import { Deferred, now, type RunContext } from "./context.ts";
import { inOrder, type StepFailure } from "./schedule.ts";
import { runAddonStep } from "./steps/addon-step.ts";
import { runExternalStep } from "./steps/external-step.ts";
import { runKubernetesStep } from "./steps/kubernetes-step.ts";
import { lookAgain } from "./steps/last-look.ts";

/** The reason with which steps end when another has failed. */
class Abandoned extends Error {}

export const isPause = (error: unknown): error is AddonctlError =>
  error instanceof AddonctlError && error.code === "paused";

/** Runs the steps that are left. It gives the first failure or, where there was none, a pause. */
export async function runForwards(context: RunContext): Promise<StepFailure | undefined> {
  const { cluster, prepared, run, emit } = context;
  const abandoned = new AbortController();
  const stoppable = {
    ...context,
    cluster: cluster.with({ signal: anySignal(cluster.scope.signal, abandoned.signal) }),
  };
  const perform = performer(context);
  let first: StepFailure | undefined;
  // The steps of a group are only valid together, so none of them is held once one has begun.
  const unitOf = ({ id, group }: Step): string => (group ? `group ${group}` : id);
  const begun = new Set(
    run.plan.spec.steps.filter(({ id }) => (run.status.steps?.[id]?.result ?? "paused") !== "paused").map(unitOf),
  );

  const awaited = new Set(prepared.plan.spec.steps.flatMap(({ after }) => after));

  const failures = await inOrder(prepared.plan.spec.steps, "forwards", async (step) => {
    stoppable.cluster.scope.signal?.throwIfAborted();
    const hold = step.addon && !begun.has(unitOf(step)) && context.options.holdOn?.(step.addon);
    if (hold) throw new Deferred(`${step.addon} is left for later. ${hold}`);
    begun.add(unitOf(step));
    const earlier = run.status.steps?.[step.id];
    const startedAt = (earlier?.soak && Date.parse(earlier.startedAt ?? "")) || Date.now();
    const begin = (): Promise<void> =>
      recordStep(cluster, run, step.id, { result: "running", startedAt: new Date(startedAt).toISOString() });
    emit({ type: "step-started", step, undo: false });
    try {
      // Half of an irreversible step is worse than all of it, so it goes on when another step fails.
      const own = step.irreversible ? context : stoppable;
      // The steps that others wait for decide how long the run takes.
      await perform({ ...own, cluster: own.cluster.with({ goesFirst: awaited.has(step.id) }) }, step, begin);
      await recordStep(cluster, run, step.id, { result: "done", finishedAt: now() });
      emit({ type: "step-done", step, undo: false, elapsedMs: Date.now() - startedAt });
    } catch (error) {
      const hasFailed = !(error instanceof Abandoned || isPause(error) || cluster.scope.signal?.aborted);
      if (hasFailed) {
        first ??= { step, error };
        if (!context.options.isolateFailures) abandoned.abort(new Abandoned());
      }
      emit(
        hasFailed
          ? { type: "step-failed", step, undo: false, message: messageOf(error) }
          : { type: "step-stopped", step, undo: false },
      );
      throw error;
    }
  });
  cluster.scope.signal?.throwIfAborted();
  return first ?? failures[0];
}

function performer({
  cluster,
  prepared: { renderedSteps, plan, observed },
  warn,
}: RunContext): (context: RunContext, step: Step, begin: () => Promise<void>) => Promise<void> {
  const followed = new Set(
    plan.spec.steps.flatMap(({ action, group }) => (action === "kubernetes" && group ? [group] : [])),
  );
  const isFollower = ({ group }: Step): boolean => group !== undefined && followed.has(group);
  const checks = new Map([[0, Promise.resolve()]]);
  // Older servers refuse newer CRDs, so a stage is tried only once its minor runs, and its followers are in place.
  const checkStage = async (stage: number): Promise<void> => {
    const inStage = renderedSteps.filter(
      (renderedStep) => renderedStep.stage === stage && !isFollower(renderedStep.step),
    );
    const asOfNow = inStage.map((renderedStep) => ({
      ...renderedStep,
      isFirst: inStage.find(({ addon }) => addon === renderedStep.addon) === renderedStep,
    }));
    for (const warning of unlessBlocked(
      await dryRun(cluster, new LiveObjects(cluster), asWritten(asOfNow, observed.stored), {}),
    ))
      warn(warning);
  };
  return async (context, step, begin) => {
    if (step.action === "kubernetes") return runKubernetesStep(context, step, begin);
    const renderedStep = renderedSteps.find((each) => each.step.id === step.id);
    await lookAgain(context, step);
    if (!renderedStep) return runExternalStep(context, step, begin);
    if (!isFollower(step) && !checks.has(renderedStep.stage))
      checks.set(renderedStep.stage, checkStage(renderedStep.stage));
    await checks.get(renderedStep.stage);
    return runAddonStep(context, renderedStep, begin);
  };
}
