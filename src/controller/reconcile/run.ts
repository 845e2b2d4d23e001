import { sleep } from "../../cluster/retry.ts";
import { execute } from "../../execute/execute.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { RunEvent } from "../../model/events.ts";
import { describeStep, type Step } from "../../model/plan.ts";
import type { Board } from "../board.ts";
import type { Context } from "../context.ts";
import { withOwnSignal } from "../loop.ts";
import { userFor } from "../policy.ts";
import { recordEvent } from "../telemetry/events.ts";
import { LEAST_RUN_MS, retriesToDrop } from "./giving-way.ts";
import type { Mender } from "./mender.ts";
import type { ReadyRun } from "./pursuit.ts";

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
  gaveWay = false;

  constructor(
    private readonly context: Context,
    private readonly board: Board,
    private readonly run: ReadyRun,
  ) {
    this.left = new Set(run.prepared.plan.spec.steps.map(({ id }) => id));
  }

  /** `conclude` hears of failures before the statuses stop saying that steps run. It throws if the run is unfinished. */
  async carryOut(mender: Mender, conclude: (failures: Failures) => void, { wait = true } = {}): Promise<void> {
    const { context, board, run } = this;
    const { plan } = run.prepared;
    for (const step of plan.spec.steps.toReversed()) if (step.addon) board.steps.set(step.addon, describeStep(step));
    for (const warning of plan.spec.warnings) context.log.info(warning);
    board.changed();
    try {
      await withOwnSignal(context, async (own, stop) => {
        const meanwhile = this.meanwhile(own, mender, stop);
        await this.execute(own, wait).finally(stop);
        await meanwhile;
      });
      conclude(this.failed);
    } finally {
      board.steps.clear();
      board.changed();
    }
  }

  private async execute({ settings, signal, metrics }: Context, wait: boolean): Promise<void> {
    const { prepared, name } = this.run;
    const endTimer = metrics.runSeconds.startTimer();
    await execute(prepared, {
      name,
      wait,
      signal,
      timeoutMs: settings.timeoutMs,
      keepWishes: true,
      keepStatus: true,
      isolateFailures: true,
      impersonate: (addon) => userFor(prepared.observed.stored.addons.get(addon)),
      onEvent: (event) => this.onEvent(event),
    }).then(
      () => {
        this.gaveWay = false;
      },
      (error) => this.gaveWay || this.onFailure(error),
    );
    if (this.gaveWay) return;
    endTimer();
    metrics.runs.inc({ result: this.failed.size > 0 ? "failed" : "succeeded" });
  }

  private onFailure(error: unknown): void {
    if (!(error instanceof AddonctlError)) throw error;
    const isUndone = error.code === "step-failed";
    // A run that was left unfinished names no add-on, and has the cause that stopped it.
    if (!isUndone && !(error.code === "changes-remain" && (error.addons.length > 0 || !error.cause))) throw error;
    const { failed } = this;
    for (const [name, message] of failed)
      failed.set(name, `${message}\n${isUndone ? "It has been rolled back." : "Not all of the run could be undone."}`);
    if (failed.size > 0) return;
    const { plan, resumes } = this.run.prepared;
    for (const { id, addon } of plan.spec.steps)
      if (addon && this.left.has(id) && resumes?.status.steps?.[id]?.result !== "done")
        failed.set(addon, error.message);
  }

  /** A rollout can take minutes, and neither an add-on that has lost its Deployment nor a corrected spec can wait for that. */
  private async meanwhile(context: Context, mender: Mender, stopRun: () => void): Promise<void> {
    const { observed } = this.run.prepared;
    while (!context.signal.aborted) {
      await sleep(LOOK_EVERY_MS, context.signal).catch(() => {});
      if (context.signal.aborted || this.beganAt === undefined) continue;
      await mender.recreateMissing(context, observed).catch(() => {});
      if (this.failed.size === 0 && Date.now() - this.beganAt > LEAST_RUN_MS && this.giveWay()) stopRun();
    }
  }

  private giveWay(): boolean {
    const { board } = this;
    const retries = retriesToDrop([...this.running], this.run.prepared.observed.stored.addons, board);
    if (!retries) return false;
    for (const name of retries) this.failed.set(name, board.setbacks.get(name)?.message ?? "");
    this.context.log.info("The run gives way to an Addon that has changed.");
    this.gaveWay = true;
    return true;
  }

  private onEvent(event: RunEvent): void {
    const { context, board } = this;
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
      board.steps.set(addon, what);
      tell(undo ? "RollingBack" : "StepStarted", undo ? what : `${what}: ${step.reason}`);
    }
    if (event.type === "step-failed" && !undo) this.failed.set(addon, `Could not ${what}: ${event.message}`);
    if (event.type === "step-done") tell(undo ? "RolledBack" : "StepDone", what);
    if (event.type === "step-done" && !undo) this.finish(step.id, addon);
    if (event.type !== "step-waiting") board.changed();
  }

  private finish(id: string, addon: string): void {
    this.left.delete(id);
    if (this.run.prepared.plan.spec.steps.some((step) => step.addon === addon && this.left.has(step.id))) return;
    this.board.steps.delete(addon);
    if (!this.run.prepared.plan.spec.steps.some((step) => step.addon === addon && step.revision))
      this.board.setbacks.clear(addon);
  }
}
