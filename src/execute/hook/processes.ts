import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { digestOf } from "../../model/digest.ts";

/** Every process of a hook inherits this variable, which names the cluster and the session that the hook began in. */
const MARK = "ADDONCTL_HOOK";

interface Process {
  pid: number;
  parent: number;
  session: number;
  environment(): string;
}

const markFor = (server: string, session: number | undefined): string => `${digestOf(server)}/${session}/`;

/** To add to the environment of a hook that this process starts. */
export function hookMark(server: string): Record<string, string> {
  return { [MARK]: markFor(server, processTable().find(({ pid }) => pid === process.pid)?.session) };
}

/**
 * The ids of this machine's processes that belong to a hook for a cluster: the marked ones, those `known` from the last
 * look, and their descendants, since `sudo` drops the mark. A daemon leaves the session, and is then the hook's no more.
 */
export function hookProcesses(server: string, known: number[] = []): number[] {
  const table = processTable();
  const isMarked = ({ session, environment }: Process): boolean =>
    environment().includes(`${MARK}=${markFor(server, session)}`);
  const found = new Set(table.filter((each) => isMarked(each) || (known.includes(each.pid) && !isLeader(each))));
  for (const { pid, session } of found)
    for (const child of table) if (child.parent === pid && child.session === session) found.add(child);
  return [...found].map(({ pid }) => pid);
}

const isLeader = ({ pid, session }: Process): boolean => pid === session;

function processTable(): Process[] {
  if (process.platform === "win32") return [];
  return process.platform === "linux" ? readdirSync("/proc").flatMap(fromProc) : fromPs();
}

function fromProc(name: string): Process[] {
  if (!/^\d+$/.test(name)) return [];
  const read = (file: string): string => {
    try {
      return readFileSync(`/proc/${name}/${file}`, "latin1");
    } catch {
      // It has ended, or is another user's.
      return "";
    }
  };
  const [state, parent, , session] = read("stat")
    .replace(/^.*\) /s, "")
    .split(" ");
  if (!state || state === "Z") return [];
  return [{ pid: Number(name), parent: Number(parent), session: Number(session), environment: () => read("environ") }];
}

/** macOS shows no session ids, so the process group stands in. */
function fromPs(): Process[] {
  const lines = execFileSync("ps", ["-AEww", "-o", "pid=,ppid=,pgid=,command="], { maxBuffer: 2 ** 28 }).toString();
  return [...lines.matchAll(/^ *(\d+) +(\d+) +(\d+) (.*)$/gm)].map(([, pid, parent, group, rest = ""]) => ({
    pid: Number(pid),
    parent: Number(parent),
    session: Number(group),
    environment: () => rest,
  }));
}
