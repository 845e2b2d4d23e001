import { setTimeout } from "node:timers/promises";
import { connect } from "../cluster/cluster.ts";
import { Transport } from "../cluster/transport.ts";
import { kubeconfigIn } from "./directory.ts";
import { registerNode } from "./node/registration.ts";
import {
  failureOf,
  isUpToDate,
  type Launch,
  PROCESS_NAMES,
  type ProcessName,
  startProcess,
  stopProcess,
} from "./processes.ts";

const START_TIMEOUT_MS = 300_000;

/**
 * Brings the processes to what the launches say, from any state: none yet, an older minor, or whatever a killed
 * command or a reboot left. Gives the API server's version.
 */
export async function converge(directory: string, launches: Record<ProcessName, Launch>): Promise<string> {
  const stale = PROCESS_NAMES.filter((name) => !isUpToDate(directory, launches[name]));
  for (const name of stale.toReversed()) await stopProcess(directory, name);

  const exit = new AbortController();
  const start = async (...names: ProcessName[]): Promise<void> => {
    for (const name of names.filter((wanted) => stale.includes(wanted))) {
      await startProcess(directory, launches[name], (failure) => exit.abort(failure));
    }
  };
  await start("node", "etcd", "kube-apiserver");
  await waitUntilServed(directory, "/readyz", "kube-apiserver", exit.signal);
  await start("kube-controller-manager");

  const cluster = await connect({ kubeconfig: kubeconfigIn(directory) });
  try {
    const version = await cluster.version();
    await registerNode(cluster, version);
    const madeByControllers = "/api/v1/namespaces/default/serviceaccounts/default";
    await waitUntilServed(directory, madeByControllers, "kube-controller-manager", exit.signal);
    return version;
  } finally {
    cluster.close();
  }
}

async function waitUntilServed(directory: string, path: string, by: ProcessName, signal: AbortSignal): Promise<void> {
  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!(await isServed(directory, path))) {
    signal.throwIfAborted();
    if (Date.now() > deadline) throw failureOf(directory, by, "did not get ready in time");
    await setTimeout(100);
  }
}

/** On a new connection each time, since the certificate does not exist until the server has started. */
export async function isServed(directory: string, path: string): Promise<boolean> {
  const transport = new Transport({ kubeconfig: kubeconfigIn(directory) });
  try {
    (await transport.send({ method: "GET", path, headers: {}, timeoutMs: 10_000 })).destroy();
    return true;
  } catch {
    return false;
  } finally {
    transport.close();
  }
}
