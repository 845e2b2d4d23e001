import { spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { createServer, type ListenOptions, type Server } from "node:net";
import { setTimeout } from "node:timers/promises";
import { digestOf } from "../model/digest.ts";
import { AddonctlError } from "../model/errors.ts";
import { runtimeIn } from "./directory.ts";

/** In the order in which they start. The node is first in and last out, since it cleans up after a killed owner. */
export const PROCESS_NAMES = ["node", "etcd", "kube-apiserver", "kube-controller-manager"] as const;
export type ProcessName = (typeof PROCESS_NAMES)[number];

export interface Launch {
  name: ProcessName;
  command: string[];
  /** A process that runs with another version is replaced. */
  version: string;
}

/** Process ids are used again, so each process carries in its environment what it is and whose. */
const MARK = "ADDONCTL_SANDBOX_PROCESS";
const markOf = (directory: string, name: ProcessName): string => `${directory}:${name}:`;

function readIfThere(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

function running(directory: string, name: ProcessName): { pid: number; version: string } | undefined {
  const pid = Number(readIfThere(runtimeIn(directory, `${name}.pid`)));
  const prefix = `${MARK}=${markOf(directory, name)}`;
  const variables = readIfThere(`/proc/${pid}/environ`).split("\0");
  const mark = variables.find((variable) => variable.startsWith(prefix));
  return mark === undefined ? undefined : { pid, version: mark.slice(prefix.length) };
}

/** A zombie counts as ended once its last thread has let go of the sockets. */
export function hasEnded(pid: number): boolean {
  const status = readIfThere(`/proc/${pid}/status`);
  return status === "" || (/^State:\s+Z/m.test(status) && /^Threads:\s+1$/m.test(status));
}

export function isUpToDate(directory: string, { name, version }: Launch): boolean {
  return running(directory, name)?.version === version;
}

/** Only etcd holds anything, and it is stopped only to be deleted, so nothing needs a gentle end. */
export async function stopProcess(directory: string, name: ProcessName): Promise<void> {
  const pid = running(directory, name)?.pid;
  if (pid === undefined || pid === process.pid) return;
  process.kill(pid, "SIGKILL");
  while (!hasEnded(pid)) await setTimeout(10);
}

/** Starts a process that outlives this one. `onExit` is given the failure if it ends while this one still runs. */
export async function startProcess(
  directory: string,
  { name, command, version }: Launch,
  onExit: (failure: AddonctlError) => void,
): Promise<void> {
  const log = openSync(runtimeIn(directory, `${name}.log`), "a");
  // It writes down its own id, so that none is lost when this process is killed. etcd would read ETCD_* as flags.
  const inherited = Object.entries(process.env).filter(([variable]) => !/^ETCD_|_proxy$/i.test(variable));
  const child = spawn("/bin/sh", ["-c", 'echo $$ > "$0.pid" && exec "$@"', name, ...command], {
    cwd: runtimeIn(directory),
    env: { ...Object.fromEntries(inherited), [MARK]: markOf(directory, name) + version },
    detached: true,
    stdio: ["ignore", log, log],
  });
  closeSync(log);
  child.on("exit", () => onExit(failureOf(directory, name, "stopped"))).unref();
  await once(child, "spawn");
  while (child.exitCode === null && child.signalCode === null && !running(directory, name)) await setTimeout(5);
}

export function failureOf(directory: string, name: ProcessName, what: string): AddonctlError {
  const log = readIfThere(runtimeIn(directory, `${name}.log`));
  const ending = log.trim().split("\n").slice(-5).join("\n  ");
  return new AddonctlError("sandbox-failed", `The sandbox's ${name} ${what}. Its log ends:\n  ${ending}`, {
    remedies: ["Put right what the log names, and run the same command again."],
  });
}

function listenIfFree(options: ListenOptions): Promise<Server | undefined> {
  return new Promise((resolve, reject) => {
    const server = createServer();
    server.on("error", (error: NodeJS.ErrnoException) =>
      error.code === "EADDRINUSE" ? resolve(undefined) : reject(error),
    );
    server.listen(options, () => resolve(server));
  });
}

/** Below the range that Linux gives to outgoing connections, which could take the port while the server restarts. */
export async function freePort(): Promise<number> {
  const port = randomInt(20_000, 30_000);
  const server = await listenIfFree({ host: "127.0.0.1", port });
  if (!server) return freePort();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** One command at a time for each sandbox. The lock is an abstract socket, which the kernel frees after a kill. */
export async function exclusively<T>(directory: string, action: () => Promise<T>): Promise<T> {
  for (;;) {
    const lock = await listenIfFree({ path: `\0addonctl-sandbox-${digestOf(directory)}` });
    if (lock) return action().finally(() => lock.close());
    await setTimeout(100);
  }
}
