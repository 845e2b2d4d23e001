import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { isatty } from "node:tty";
import type { Cluster } from "../../cluster/cluster.ts";
import { sleep } from "../../cluster/retry.ts";
import { signalAfter } from "../../cluster/signals.ts";
import { installedPath } from "../../input/installation.ts";
import { AddonctlError } from "../../model/errors.ts";
import { listed } from "../../model/words.ts";
import { Lease } from "../../state/lease.ts";
import { hookProcesses } from "./processes.ts";
import type { HookRequest } from "./supervisor.ts";

// It is named after the first kind of hook, and an earlier release may still hold it.
const HOOK_LEASE = "addonctl-kubernetes-hook";
const STOP_WAIT_MS = 10_000;

/**
 * The right to run a hook, of either kind, on one cluster, and the hook that runs under it. Its Lease is held until the last
 * of the hook's processes has ended: by the run, and by the hook's supervisor if the run ends first.
 */
export class Hook {
  private supervisor?: ChildProcess;

  private constructor(
    private readonly cluster: Cluster,
    private readonly lease: Lease,
  ) {}

  /** Waits until no earlier hook is left, on this machine or on another. */
  static async acquire(cluster: Cluster, onWait: (whom: string) => void): Promise<Hook> {
    for (let isFirst = true; ; isFirst = false) {
      const pids = hookProcesses(cluster.server);
      if (pids.length === 0) break;
      if (isFirst) onWait(`an earlier hook (${describeProcesses(pids)})`);
      await sleep(250, cluster.scope.signal);
    }
    const lease = await Lease.acquire(cluster, {
      name: HOOK_LEASE,
      patient: true,
      onWait: (holder) => onWait(`an earlier hook (started by ${holder})`),
    });
    return new Hook(cluster, lease);
  }

  /** Fails unless the command ends with status 0 before the signal fires. */
  async run(command: string, environment: Record<string, string>, signal?: AbortSignal): Promise<void> {
    // Its output goes to standard error, since standard output is for results.
    const supervisor = spawn(process.execPath, [installedPath("dist", "addonctl.js"), "supervise-hook"], {
      stdio: ["inherit", 2, 2, "ipc"],
      // On a terminal it stays in our session, so that ssh and sudo can ask for passwords.
      detached: !isatty(0) && !isatty(2),
      windowsHide: true,
    });
    this.supervisor = supervisor;
    const lease = { name: HOOK_LEASE, identity: this.lease.identity };
    supervisor.send({ command, environment, profile: this.cluster.profile, lease } satisfies HookRequest, () => {});
    const ending = await Promise.race([
      once(supervisor, "message", { signal }).then(([message]) => message.ending),
      once(supervisor, "close").then(() => "the loss of its supervisor"),
    ]);
    if (ending === 0) return;
    // Ctrl-C reaches the hook and this process alike, and not always in that order.
    await sleep(100, signal);
    const how = typeof ending === "number" ? `status ${ending}` : ending;
    throw new AddonctlError("step-failed", `the hook ended with ${how}`);
  }

  /** Asks each of the hook's processes to end. None is forced, since it may be half-way through a node. */
  async stop(): Promise<void> {
    this.supervisor?.send("stop", () => {});
    await this.untilEnded(STOP_WAIT_MS);
  }

  /** Gives a notice if some of the hook's processes go on. */
  async release(): Promise<string | undefined> {
    await this.untilEnded(1000);
    const pids = this.supervisor ? hookProcesses(this.cluster.server) : [];
    if (!this.isRunning) await this.lease.release();
    else {
      this.lease.handOver();
      if (this.supervisor?.connected) this.supervisor.disconnect();
      this.supervisor?.unref();
    }
    return pids.length > 0
      ? `The hook is still running (${describeProcesses(pids)}). No other hook starts until it has ended.`
      : undefined;
  }

  private async untilEnded(mostMs: number): Promise<void> {
    if (this.supervisor && this.isRunning)
      await once(this.supervisor, "exit", { signal: signalAfter(mostMs) }).catch(() => {});
  }

  private get isRunning(): boolean {
    return this.supervisor?.exitCode === null && this.supervisor.signalCode === null;
  }
}

const describeProcesses = (pids: number[]): string =>
  `${pids.length > 1 ? "processes" : "process"} ${listed(pids.map(String))}`;
