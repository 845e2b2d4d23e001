import { createInterface } from "node:readline/promises";
import type { Cluster } from "../cluster/cluster.ts";
import {
  type ApplyOptions,
  apply,
  hookEnvironmentOf,
  type Operation,
  type Outcome,
  type PrepareOptions,
  resultOf,
} from "../engine.ts";
import { today } from "../input/clock.ts";
import { describeCluster } from "../model/cluster-identity.ts";
import { formatDuration } from "../model/duration.ts";
import { AddonctlError } from "../model/errors.ts";
import type { InstallPlan } from "../model/plan.ts";
import { counted } from "../model/words.ts";
import { oneLine } from "../report/plain.ts";
import { planText } from "../report/plan-text.ts";
import { whileChanging } from "./failure.ts";
import type { RunOptions } from "./grammar/changing.ts";
import { printResult, say, warn } from "./output.ts";
import { eventText, showProgress } from "./progress.ts";
import { clearActivities } from "./spinner.ts";
import { onInterrupt } from "./terminal.ts";

export const STOPPING = "Stopping once the writes under way have ended. Press Ctrl-C again to stop at once.";

/** What `apply`, `remove` and `rollback` share: the engine's run, with a terminal around it. */
export async function runOn(
  cluster: Cluster,
  operation: Operation,
  options: RunOptions,
  settings: PrepareOptions = {},
): Promise<void> {
  const said = new Set<string>();
  let startedAt = 0;
  const { plan, isIdle, outcome } = await apply(cluster, operation, {
    ...applyOptionsOf(cluster, options, settings),
    onEvent: (event) => say(eventText(event)),
    onWait(message) {
      if (!said.has(message)) say(`Waiting: ${message}`);
      said.add(message);
    },
    beforeCheck: () => refuseUnlessConfirmable(options),
    confirm: (checked) => showAndConfirm(checked, options),
    around(run) {
      startedAt = Date.now();
      return whileChanging(() => withProgress(run));
    },
  });
  if (isIdle || !outcome) {
    printResult(options.output, plan, () => planText(plan, { today: today() }));
    if (!isIdle) say("Every check has passed. This was a dry run, so nothing was changed.");
    return;
  }
  const done = resultOf(outcome);
  const summary = `${counted(plan.spec.steps.length, "step")} in ${formatDuration(Date.now() - startedAt)}`;
  printResult(options.output, done, () => `\nDone: ${summary} (${done.metadata.name}).`);
}

export function applyOptionsOf(cluster: Cluster, options: RunOptions, settings: PrepareOptions): ApplyOptions {
  return {
    ...settings,
    dryRun: options.dryRun,
    allowUnsupported: options.allowUnsupported,
    timeoutMs: options.timeout,
    wait: options.wait,
    rollback: options.rollback,
    kubernetesHook: options.kubernetesHook,
    kubernetesTimeoutMs: options.kubernetesTimeout,
    externalHook: options.externalHook,
    externalTimeoutMs: options.externalTimeout,
    hookEnvironment: hookEnvironmentOf(cluster, options),
  };
}

export function refuseUnlessConfirmable({ yes, dryRun }: Pick<RunOptions, "yes" | "dryRun">): void {
  if (yes || dryRun || (process.stdin.isTTY && process.stderr.isTTY)) return;
  throw new AddonctlError(
    "confirmation-required",
    "This would change the cluster, and there is no terminal to ask on.",
    { remedies: ["Add --yes, or see what would happen with --dry-run."] },
  );
}

async function showAndConfirm(plan: InstallPlan, { yes, output }: RunOptions): Promise<void> {
  if (output === "text") printResult(output, plan, () => planText(plan, { today: today() }));
  else if (yes) plan.spec.warnings.forEach(warn);
  else say(planText(plan, { today: today() }));
  if (!yes) await goAheadOn(plan.spec.cluster ? describeCluster(plan.spec.cluster) : "this cluster");
}

/** Asks on the terminal, and throws unless the answer is yes. */
export async function goAheadOn(where: string): Promise<void> {
  clearActivities();
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string>((resolve) => {
    terminal.once("close", () => resolve(""));
    terminal.question(`\nGo ahead on ${oneLine(where)}? [y/N] `).then(resolve, () => resolve(""));
  });
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim()))
    throw new AddonctlError("confirmation-required", "Not confirmed, so nothing was changed.");
}

async function withProgress(run: Parameters<NonNullable<ApplyOptions["around"]>>[0]): Promise<Outcome> {
  const progress = await showProgress();
  const { signal, stopListening } = onInterrupt(() => progress.onEvent({ type: "note", message: STOPPING }));
  try {
    return await run({ signal, onEvent: progress.onEvent }).finally(progress.stop);
  } finally {
    stopListening();
  }
}
