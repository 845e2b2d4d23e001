import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { environmentWith } from "./environment.ts";
import { writeTree } from "./files.ts";

const REPORT_PEAK = `data:text/javascript,process.on("exit",()=>console.error("peak KiB",process.resourceUsage().maxRSS))`;

/** Runs a program for a benchmark. `mebibytes` is its peak resident memory, where the program is node. */
export async function timed(program, args, env = {}) {
  const startedAt = performance.now();
  const child = spawn(program, program === process.execPath ? ["--import", REPORT_PEAK, ...args] : args, {
    env: environmentWith(env),
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      output += text;
    });
  }
  const [status] = await once(child, "close");
  return {
    status,
    output,
    seconds: (performance.now() - startedAt) / 1000,
    mebibytes: Number(/peak KiB (\d+)/.exec(output)?.[1]) / 1024,
  };
}

/** Loaded into every measured process, a bare start included. */
const REPORT_USAGE = `process.on("exit", () => require("fs").writeFileSync(__dirname + "/usage.json", JSON.stringify(process.resourceUsage())));`;

const STARTS_AROUND = 3;

function usageOf(args) {
  const work = writeTree({ "usage.cjs": REPORT_USAGE });
  const { stdout } = spawnSync(process.execPath, ["-r", join(work, "usage.cjs"), ...args], {
    env: environmentWith({ XDG_CACHE_HOME: join(work, "cache") }),
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(join(work, "usage.json"), "utf8"));
  rmSync(work, { recursive: true });
  return { ms: (userCPUTime + systemCPUTime) / 1000, mebibytes: maxRSS / 1024, stdout };
}

/**
 * The processor time and peak memory of node with these arguments and an empty cache, in the run whose `starts` is the
 * median. A virtual machine's speed drifts, so each run is held against the bare starts just before and after it.
 */
export function processorCost(args, runs = 9) {
  const bareStarts = () => Array.from({ length: STARTS_AROUND }, () => usageOf(["-e", "0"]));
  const costs = Array.from({ length: runs }, () => {
    const [before, cost, after] = [bareStarts(), usageOf(args), bareStarts()];
    const startMs = [...before, ...after].reduce((sum, { ms }) => sum + ms, 0) / (2 * STARTS_AROUND);
    return { ...cost, starts: cost.ms / startMs };
  });
  return costs.sort((a, b) => a.starts - b.starts)[runs >> 1];
}
