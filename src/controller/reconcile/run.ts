import { sleep } from "../../cluster/retry.ts";
import { execute, type Outcome, verdictOnUndoing } from "../../engine.ts";
import { addonsOf, describeStep, type RunEvent, type Step } from "../../model/plan.ts";
import type { StoredAddon } from "../../state/stored.ts";
import type { Context } from "../context.ts";
import { withOwnSignal } from "../loop.ts";
import { asksAlike, policyOf, userFor, waitForWindow } from "../policy.ts";
import type { StatusStore } from "../status-store.ts";
import { recordEvent } from "../telemetry/events.ts";
import type { DriftRepair } from "./drift-repair.ts";
import type { ReadyRun } from "./goal-planner.ts";

const LOOK_EVERY_MS = 1000;

/** For each add-on whose step failed, why. */
export type Failures = Map<string, string>;

/** Carries out one run, and tells of it in statuses, Events, logs and metrics. */
export class Runner {
  private readonly failed: Failures = new Map();
  private readonly left: Set<string>;
  private readonly running = new Set<Step>();
  /** When its first step began, from when on it holds the Lease. */
  private beganAt?: number;
  /** It was left unfinished, for a change that should not wait. */
  wasPreempted = false;

  constructor(
    private readonly context: Context,
    private readonly statusStore: StatusStore,
    private readonly run: ReadyRun,
  ) {
    this.left = new Set(run.prepared.plan.spec.steps.map(({ id }) => id));
  }

  /** `conclude` hears of failures before the statuses stop saying that steps run. It throws if the run is unfinished. */
  async carryOut(
    driftRepair: DriftRepair,
    conclude: (failures: Failures) => void,
    { wait = true } = {},
  ): Promise<void> {
    const { context, statusStore, run } = this;
    const { plan } = run.prepared;
    for (const step of plan.spec.steps.toReversed())
      if (step.addon) statusStore.steps.set(step.addon, describeStep(step));
    for (const warning of plan.spec.warnings) context.log.info(warning);
    statusStore.changed();
    try {
      await withOwnSignal(context, async (own, stop) => {
        const meanwhile = this.meanwhile(own, driftRepair, stop);
        await this.execute(own, wait).finally(stop);
        await meanwhile;
      });
      conclude(this.failed);
    } finally {
      statusStore.steps.clear();
      statusStore.changed();
    }
  }

  private async execute({ settings, signal, metrics }: Context, wait: boolean): Promise<void> {
    const { prepared, name } = this.run;
    const endTimer = metrics.runSeconds.startTimer();
    const outcome = await execute(prepared, {
      name,
      wait,
      signal,
      timeoutMs: settings.timeoutMs,
      keepSpecs: true,
      keepStatus: true,
      isolateFailures: true,
      leavesSoaks: true,
      holdOn: (addon) => this.holdOn(addon),
      impersonate: (addon) => userFor(prepared.observed.stored.addons.get(addon)),
      onEvent: (event) => this.onEvent(event),
    });
    if (outcome.phase === "Unfinished" && this.wasPreempted) return;
    this.wasPreempted = false;
    if (outcome.phase === "Soaking") return;
    if (outcome.error) this.onFailure(outcome, outcome.error);
    endTimer();
    metrics.runs.inc({ result: this.failed.size > 0 ? "failed" : "succeeded" });
  }

  /** A step may come up hours after it was planned, so it goes by the Addon as it was last seen. */
  private holdOn(name: string): string | undefined {
    if (this.run.isRepair) return undefined;
    const [then, now] = [this.run.prepared.observed.stored.addons.get(name), this.statusStore.addons.get(name)];
    const addon = (now?.object?.metadata.generation ?? 0) > (then?.object?.metadata.generation ?? 0) ? now : then;
    return policyOf(addon).suspend ? "It is suspended." : waitForWindow(addon, new Date())?.message;
  }

  private onFailure({ phase, differences }: Outcome, error: Error): void {
    if (phase !== "Undone" && phase !== "Failed") throw error;
    const { failed } = this;
    const verdict = (name: string): string =>
      phase === "Undone" ? verdictOnUndoing("It", differences?.get(name)) : "Not all of the run could be undone.";
    for (const [name, message] of failed) failed.set(name, `${message}\n${verdict(name)}`);
    if (failed.size > 0) return;
    const { plan, resumes } = this.run.prepared;
    for (const { id, addon } of plan.spec.steps)
      if (addon && this.left.has(id) && resumes?.status.steps?.[id]?.result !== "done")
        failed.set(addon, error.message);
  }

  /** A rollout can take minutes, and neither an add-on that has lost its Deployment nor a corrected spec can wait for that. */
  private async meanwhile(context: Context, driftRepair: DriftRepair, stopRun: () => void): Promise<void> {
    const { observed: all, plan } = this.run.prepared;
    // What the run moves is no longer as it was observed.
    const addons = new Map([...all.stored.addons].filter(([name]) => !addonsOf(plan).includes(name)));
    const observed = { ...all, stored: { ...all.stored, addons } };
    while (!context.signal.aborted) {
      await sleep(LOOK_EVERY_MS, context.signal).catch(() => {});
      if (context.signal.aborted || this.beganAt === undefined) continue;
      await driftRepair.recreateMissing(context, observed).catch(() => {});
      if (this.failed.size === 0 && Date.now() - this.beganAt > LEAST_RUN_MS && this.preempt()) stopRun();
    }
  }

  private preempt(): boolean {
    const { statusStore } = this;
    const retries = retriesToDrop([...this.running], this.run.prepared.observed.stored.addons, statusStore);
    if (!retries) return false;
    for (const name of retries) this.failed.set(name, statusStore.backoff.get(name)?.message ?? "");
    this.context.log.info("The run is preempted by an Addon that has changed.");
    this.wasPreempted = true;
    return true;
  }

  private onEvent(event: RunEvent): void {
    const { context, statusStore } = this;
    if (event.type === "note") {
      context.log.info(event.message);
      return;
    }
    const { step, undo } = event;
    const { addon = "" } = step;
    const what = `${undo ? "undo " : ""}${describeStep(step)}`;
    const tell = (reason: string, message: string): void => {
      context.log.info({ addon, reason }, message);
      void recordEvent(context, this.run.prepared.observed.stored.addons.get(addon)?.object, "Normal", reason, message);
    };
    this.beganAt ??= Date.now();
    if (event.type === "step-started" && !undo) this.running.add(step);
    else if (event.type !== "step-waiting") this.running.delete(step);
    if (event.type === "step-waiting") context.log.debug({ addon }, event.message);
    if (event.type === "step-started") {
      statusStore.steps.set(addon, what);
      tell(undo ? "RollingBack" : "StepStarted", undo ? what : `${what}: ${step.reason}`);
    }
    if (event.type === "step-failed" && !undo) this.failed.set(addon, `Could not ${what}: ${event.message}`);
    if (event.type === "step-done") tell(undo ? "RolledBack" : "StepDone", what);
    if (event.type === "step-done" && !undo) this.finish(step.id, addon);
    if (event.type !== "step-waiting") statusStore.changed();
  }

  private finish(id: string, addon: string): void {
    this.left.delete(id);
    if (this.run.prepared.plan.spec.steps.some((step) => step.addon === addon && this.left.has(step.id))) return;
    this.statusStore.steps.delete(addon);
    if (!this.run.isRepair) this.statusStore.backoff.clear(addon);
  }
}

/** Most runs end before anyone has had to wait for them. */
const LEAST_RUN_MS = 5000;

/**
 * Whether a run should stop waiting for its rollouts, because an Addon was edited since it was planned and none of them
 * is worth the wait: each has been asked for something else, or has failed before. It gives the add-ons of the latter kind.
 */
function retriesToDrop(
  running: Step[],
  planned: Map<string, StoredAddon>,
  statusStore: StatusStore,
): string[] | undefined {
  const isEdited = (name: string): boolean => {
    const [then, now] = [planned.get(name)?.wish, statusStore.addons.get(name)];
    if (!now?.object || now.automatic) return false;
    return !then || then.version !== now.wish?.version || !asksAlike(then, now.wish);
  };
  if (running.length === 0 || running.some(({ irreversible, action }) => irreversible || action === "remove"))
    return undefined;
  const unedited = running.flatMap(({ addon = "" }) => (isEdited(addon) ? [] : [addon]));
  const isRetry = (name: string): boolean => {
    const addon = planned.get(name);
    return addon !== undefined && statusStore.backoff.failureOf(addon) !== undefined;
  };
  return unedited.every(isRetry) && [...statusStore.addons.keys()].some(isEdited) ? unedited : undefined;
}
