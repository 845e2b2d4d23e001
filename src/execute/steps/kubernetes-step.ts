import { spawn } from "node:child_process";
import { once } from "node:events";
import { ignoring } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { sleep } from "../../cluster/retry.ts";
import { anySignal, signalAfter } from "../../cluster/signals.ts";
import { NODE } from "../../cluster/types.ts";
import { formatDuration } from "../../model/duration.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { Step } from "../../model/plan.ts";
import { minorNumber, minorOf } from "../../model/version.ts";
import { listed } from "../../model/words.ts";
import type { RunContext } from "../context.ts";

const DEFAULT_TIMEOUT_MS = 60 * 60_000;

/** Gets the control plane to the next minor through the user's hook, or pauses the run until they have done it. */
export async function runKubernetesStep(context: RunContext, step: Step, begin: () => Promise<void>): Promise<void> {
  const { cluster, options, run } = context;
  const [from, to] = [minorOf(step.from ?? ""), minorOf(step.to ?? "")];
  const hook = options.kubernetesHook;
  const isThere = minorNumber(await cluster.version()) >= minorNumber(to);
  const wasCutOff = run.status.steps?.[step.id]?.result === "running";
  if (!isThere) await pauseForOldKubelets(cluster, to);
  if (!isThere && !hook) {
    throw new AddonctlError(
      "paused",
      `The add-ons are ready for Kubernetes ${to}, and the run waits for the control plane.`,
      {
        remedies: [
          `Upgrade Kubernetes from ${from} to ${to}, then run the same command again.`,
          "To have addonctl do that, give --kubernetes-hook CMD.",
        ],
      },
    );
  }
  await begin();
  const timeoutMs = options.kubernetesTimeoutMs ?? DEFAULT_TIMEOUT_MS;
  const signal = anySignal(cluster.scope.signal, signalAfter(timeoutMs));
  try {
    const environment = { ...options.hookEnvironment, ADDONCTL_KUBERNETES_FROM: from, ADDONCTL_KUBERNETES_TO: to };
    if (hook && (!isThere || wasCutOff)) await runHook(hook, environment, signal);
    context.emit({ type: "step-waiting", step, undo: false, message: `for the API server to report ${to}` });
    await untilServing(cluster.with({ signal, patienceMs: 0, timeoutMs: 10_000 }), to);
  } catch (error) {
    cluster.scope.signal?.throwIfAborted();
    if (!signal.aborted) throw error;
    throw new AddonctlError("step-failed", `the API server did not report ${to} within ${formatDuration(timeoutMs)}`, {
      remedies: ["See how the upgrade is going, or wait longer with --kubernetes-timeout."],
    });
  }
  await cluster.discovery({ refresh: true });
}

async function pauseForOldKubelets(cluster: Cluster, to: string): Promise<void> {
  // Kubernetes 1.28 widened the allowed skew from two minors to three.
  const oldest = minorNumber(to) - (minorNumber(to) >= 28 ? 3 : 2);
  const nodes = (await cluster.list(NODE).catch(ignoring(403))) ?? [];
  const behind = nodes.filter(({ status }) => minorNumber(status?.nodeInfo?.kubeletVersion ?? "") < oldest);
  if (behind.length === 0) return;
  const names = listed(behind.map(({ metadata, status }) => `${metadata.name} (${status.nodeInfo.kubeletVersion})`));
  throw new AddonctlError(
    "paused",
    `Kubernetes ${to} supports no kubelet older than 1.${oldest}, and these nodes have one: ${names}.`,
    {
      remedies: ["Upgrade or replace those nodes, then run the same command again."],
    },
  );
}

async function runHook(command: string, environment: Record<string, string>, signal: AbortSignal): Promise<void> {
  // Its output goes to standard error, since standard output is for results.
  const child = spawn(command, {
    shell: true,
    signal,
    stdio: ["inherit", 2, 2],
    env: { ...process.env, ...environment },
  });
  const [status, killedBy] = await once(child, "exit");
  if (status === 0) return;
  // Ctrl-C reaches the hook and this process alike, and not always in that order.
  await sleep(100, signal);
  throw new AddonctlError("step-failed", `the hook ended with ${killedBy ?? `status ${status}`}`);
}

/** The server is away for a while, or fails in any way, and neither is news. */
async function untilServing(cluster: Cluster, minor: string): Promise<void> {
  for (;;) {
    const version = await cluster
      .checkReady()
      .catch(ignoring(403))
      .then(() => cluster.version())
      .catch(() => "");
    if (minorOf(version) === minor) return;
    if (minorNumber(version) > minorNumber(minor)) {
      throw new AddonctlError("step-failed", `the API server reports ${version}, which is past ${minor}`, {
        remedies: ["Run the same command again, to plan from there."],
      });
    }
    await sleep(500, cluster.scope.signal);
  }
}
