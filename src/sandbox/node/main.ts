import { setTimeout } from "node:timers/promises";
import { connect } from "../../cluster/cluster.ts";
import { messageOf } from "../../model/errors.ts";
import { isServed } from "../converge.ts";
import { kubeconfigIn, readSettings } from "../directory.ts";
import { hasEnded } from "../processes.ts";
import { sandboxDown } from "../sandbox.ts";
import { runPods } from "./kubelet.ts";

/** The simulated node's process. It also ends the sandbox of an owner that was killed before it could do so. */
export async function runNode(directory: string): Promise<never> {
  const { owner } = readSettings(directory);
  if (owner) void endWith(owner, directory);
  while (!(await isServed(directory, "/readyz"))) await setTimeout(200);
  const cluster = await connect({ kubeconfig: kubeconfigIn(directory) });
  for (;;) {
    await runPods(cluster).catch((error) => console.error(messageOf(error)));
    await setTimeout(1000);
  }
}

async function endWith(owner: number, directory: string): Promise<never> {
  while (!hasEnded(owner)) await setTimeout(1000);
  await sandboxDown(directory);
  process.exit();
}
