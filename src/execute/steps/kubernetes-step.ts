import { ignoring } from "../../cluster/api-error.ts";
import { type ApiServer, anyServerVersion, oldestApiServer } from "../../cluster/api-servers.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { sleep } from "../../cluster/retry.ts";
import { NODE } from "../../cluster/types.ts";
import { oldestSupportedBy } from "../../findings/kubernetes.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { KubernetesStep } from "../../model/plan.ts";
import { minorNumber, minorOf } from "../../model/version.ts";
import { listed } from "../../model/words.ts";
import type { RunContext } from "../context.ts";
import { throughHook } from "../hook/step.ts";
import { lookAgain } from "./last-look.ts";

const DEFAULT_TIMEOUT_MS = 60 * 60_000;

/** Gets the control plane to the next minor through the user's hook, or pauses the run until they have done it. */
export async function runKubernetesStep(
  context: RunContext,
  step: KubernetesStep,
  begin: () => Promise<void>,
): Promise<void> {
  const { cluster, options, run } = context;
  const [from, to] = [minorOf(step.from), minorOf(step.to)];
  const command = options.kubernetesHook;
  await throughHook(context, step, {
    command,
    environment: { ADDONCTL_KUBERNETES_FROM: from, ADDONCTL_KUBERNETES_TO: to },
    timeoutMs: options.kubernetesTimeoutMs ?? DEFAULT_TIMEOUT_MS,
    timeoutFlag: "--kubernetes-timeout",
    async start() {
      const oldest = await oldestApiServer(cluster);
      const isThere = minorNumber(oldest.version) >= minorNumber(to);
      const wasCutOff = run.status.steps?.[step.id]?.result === "running";
      if (minorNumber(oldest.version) < minorNumber(from)) throw pauseForOldServer(oldest, from);
      if (!isThere) await pauseForOldKubelets(cluster, to).then(() => lookAgain(context, step));
      if (!isThere && !command) throw pauseForControlPlane(from, to);
      await begin();
      return !isThere || wasCutOff;
    },
    until: (bounded, waitFor) => untilServing(bounded, to, (whom) => waitFor(whom, `report ${to}`)),
  });
  await cluster.discovery({ refresh: true });
}

function pauseForControlPlane(from: string, to: string): AddonctlError {
  const message = `The add-ons are ready for Kubernetes ${to}, and the run waits for the control plane.`;
  return new AddonctlError("paused", message, {
    remedies: [
      `Upgrade Kubernetes from ${from} to ${to}, on every API server, then run the same command again.`,
      "To have addonctl do that, give --kubernetes-hook CMD.",
    ],
  });
}

const describeServer = ({ node }: ApiServer): string => (node ? `the API server on ${node}` : "an API server");

function pauseForOldServer(server: ApiServer, from: string): AddonctlError {
  const message = `The upgrade to Kubernetes ${from} is not finished: ${describeServer(server)} runs ${server.version}.`;
  return new AddonctlError("paused", message, {
    remedies: [`Upgrade every API server to ${from}, then run the same command again.`],
  });
}

async function pauseForOldKubelets(cluster: Cluster, to: string): Promise<void> {
  const oldest = oldestSupportedBy(to);
  const nodes = (await cluster.list(NODE).catch(ignoring(403))) ?? [];
  const behind = nodes.filter(({ status }) => minorNumber(status?.nodeInfo?.kubeletVersion ?? "") < oldest);
  if (behind.length === 0) return;
  const names = listed(behind.map(({ metadata, status }) => `${metadata.name} (${status.nodeInfo.kubeletVersion})`));
  throw new AddonctlError(
    "paused",
    `Kubernetes ${to} supports no kubelet older than 1.${oldest}, and these nodes have one: ${names}.`,
    { remedies: ["Upgrade or replace those nodes, then run the same command again."] },
  );
}

/** Until every API server has the minor. They are away for a while, or fail in any way, and neither is news. */
async function untilServing(patient: Cluster, minor: string, onWait: (whom: string) => void): Promise<void> {
  const cluster = patient.with({ patienceMs: 0, timeoutMs: 10_000 });
  const look = async (): Promise<ApiServer | undefined> => {
    await cluster.checkReady().catch(ignoring(403));
    // One request is enough to learn that it is too early.
    if (minorNumber(await anyServerVersion(cluster)) < minorNumber(minor)) return undefined;
    return oldestApiServer(cluster.with({ patienceMs: 10_000 }));
  };
  onWait("the API server");
  for (;;) {
    const oldest = await look().catch(() => undefined);
    if (oldest && minorOf(oldest.version) === minor) return;
    if (oldest && minorNumber(oldest.version) > minorNumber(minor)) {
      throw new AddonctlError("step-failed", `the API server reports ${oldest.version}, which is past ${minor}`, {
        remedies: ["Run the same command again, to plan from there."],
      });
    }
    if (oldest) onWait(`${describeServer(oldest)} with ${oldest.version}`);
    await sleep(oldest ? 2000 : 500, cluster.scope.signal);
  }
}
