// The process between a run and its hook. It lives for as long as any of the hook's processes does.
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { connect } from "../../cluster/cluster.ts";
import type { Profile } from "../../cluster/kubeconfig/profile.ts";
import { sleep } from "../../cluster/retry.ts";
import { Lease, type LeaseOptions } from "../../state/lease.ts";
import { hookMark, hookProcesses } from "./processes.ts";

const POLL_MS = 250;

/** The run's first message. The second asks for the hook to be stopped. */
export interface HookRequest {
  command: string;
  environment: Record<string, string>;
  profile: Profile;
  lease: LeaseOptions;
}

export async function superviseHook(): Promise<void> {
  // These reach the whole process group. The run decides what becomes of the hook.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
  const messages = on(process, "message");
  const request: HookRequest = (await messages.next()).value[0];
  const { server } = request.profile.cluster;
  const script = process.platform === "win32" ? request.command : `trap '' HUP; ${request.command}`;
  const shell = spawn(script, {
    shell: true,
    stdio: ["inherit", "pipe", "pipe"],
    env: { ...process.env, ...request.environment, ...hookMark(server) },
  });
  // Through this process, since a script dies of writing to a terminal or a pipe that has gone.
  for (const stream of [shell.stdout, shell.stderr]) stream.on("data", (chunk) => process.stderr.write(chunk));

  let pids: number[] = [];
  const look = (): number[] => {
    const isRunning = shell.exitCode === null && shell.signalCode === null;
    pids = [...new Set([...(isRunning && shell.pid ? [shell.pid] : []), ...hookProcesses(server, pids)])];
    return pids;
  };
  void messages.next().then(() => look().forEach(terminate));
  const closed = new Promise((resolve) => shell.on("close", resolve));
  const reported = once(shell, "exit").then(async ([status, signal]) => {
    // What it left in the background may keep its output open.
    await Promise.race([closed, sleep(POLL_MS)]);
    await new Promise((sent) => process.send?.({ ending: signal ?? status }, undefined, undefined, sent));
  });

  const finished = new AbortController();
  const holding = (process.connected ? once(process, "disconnect") : Promise.resolve()).then(() =>
    takeOverLease(request, finished.signal),
  );
  while (look().length > 0) await Promise.race([sleep(POLL_MS), ...(shell.stdout.closed ? [] : [closed])]);
  await reported;
  finished.abort();
  if (!process.connected) await (await holding)?.release();
  process.exit(0);
}

function terminate(pid: number): void {
  try {
    process.kill(pid, "SIGTERM");
  } catch {
    // It has ended, or is another user's and has to be waited for.
  }
}

/** Once the run has gone, this keeps other machines from starting a hook. The API server may be away for long. */
async function takeOverLease({ profile, lease }: HookRequest, signal: AbortSignal): Promise<Lease | undefined> {
  const cluster = (await connect({ profile })).with({ signal });
  while (!signal.aborted) {
    const held = await Lease.acquire(cluster, lease).catch(() => sleep(POLL_MS));
    if (held) return held;
  }
  return undefined;
}
