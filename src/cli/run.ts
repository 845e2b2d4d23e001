import { createInterface } from "node:readline/promises";
import type { Cluster } from "../cluster/cluster.ts";
import { execute, Overtaken } from "../execute/execute.ts";
import { hookEnvironmentOf } from "../execute/hook-environment.ts";
import { formatDuration } from "../model/duration.ts";
import { AddonctlError } from "../model/errors.ts";
import type { InstallPlan } from "../model/plan.ts";
import { counted } from "../model/words.ts";
import { preflight } from "../prepare/checks/preflight.ts";
import { type Observed, observe } from "../prepare/observe/observe.ts";
import { hasNothingToDo, type PreparedRun } from "../prepare/prepared-run.ts";
import { planText } from "../report/plan-text.ts";
import { whileChanging } from "./crash.ts";
import type { RunOptions } from "./grammar/changing.ts";
import { onInterrupt } from "./interrupt.ts";
import { printResult, say, warn } from "./output.ts";
import { showProgress } from "./progress.ts";

const MOST_REPLANS = 3;

/** What `apply`, `remove` and `rollback` share: prepare, check, show, ask, and carry out. */
export async function runOn(
  cluster: Cluster,
  options: RunOptions,
  prepare: (observed: Observed) => Promise<PreparedRun>,
): Promise<void> {
  for (let replans = 0; ; replans++) {
    const prepared = await prepare(await observe(cluster));
    const isIdle = hasNothingToDo(prepared);
    if (!isIdle) await check(prepared, options);
    if (isIdle || options.dryRun) {
      printResult(options.output, prepared.plan, () => planText(prepared.plan));
      if (!isIdle) say("Every check has passed. This was a dry run, so nothing was changed.");
      return;
    }
    await showAndConfirm(prepared.plan, options);
    try {
      return await whileChanging(() => carryOut(prepared, options));
    } catch (error) {
      if (!(error instanceof Overtaken) || replans === MOST_REPLANS) throw error;
      say("The cluster has changed in the meantime. Planning again.");
    }
  }
}

async function check(prepared: PreparedRun, { yes, dryRun, timeout }: RunOptions): Promise<void> {
  if (!yes && !dryRun && !(process.stdin.isTTY && process.stderr.isTTY)) {
    throw new AddonctlError(
      "confirmation-required",
      "This would change the cluster, and there is no terminal to ask on.",
      {
        remedies: ["Add --yes, or see what would happen with --dry-run."],
      },
    );
  }
  const said = new Set<string>();
  const onWait = (message: string): void => {
    if (!said.has(message)) say(`Waiting: ${message}`);
    said.add(message);
  };
  await preflight(prepared, { timeoutMs: timeout, thorough: dryRun, onWait });
}

async function showAndConfirm(plan: InstallPlan, { yes, output }: RunOptions): Promise<void> {
  if (output === "text") printResult(output, plan, () => planText(plan));
  else if (yes) plan.spec.warnings.forEach(warn);
  else say(planText(plan));
  if (yes) return;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string>((resolve) => {
    terminal.once("close", () => resolve(""));
    terminal.question("\nGo ahead? [y/N] ").then(resolve, () => resolve(""));
  });
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim()))
    throw new AddonctlError("confirmation-required", "Not confirmed, so nothing was changed.");
}

async function carryOut(prepared: PreparedRun, options: RunOptions): Promise<void> {
  const progress = await showProgress();
  const message = "Stopping once the writes under way have ended. Press Ctrl-C again to stop at once.";
  const { signal, stopListening } = onInterrupt(() => progress.onEvent({ type: "note", message }));
  const startedAt = Date.now();
  try {
    const done = await execute(prepared, {
      timeoutMs: options.timeout,
      wait: options.wait,
      rollback: options.rollback,
      kubernetesHook: options.kubernetesHook,
      kubernetesTimeoutMs: options.kubernetesTimeout,
      hookEnvironment: hookEnvironmentOf(prepared.observed.cluster, options),
      signal,
      onEvent: progress.onEvent,
    }).finally(progress.stop);
    const steps = counted(prepared.plan.spec.steps.length, "step");
    printResult(
      options.output,
      done,
      () => `\nDone: ${steps} in ${formatDuration(Date.now() - startedAt)} (${done.metadata.name}).`,
    );
  } finally {
    stopListening();
  }
}
