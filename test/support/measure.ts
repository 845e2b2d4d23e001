import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeTree } from "./files.ts";

const REPORT_PEAK = `data:text/javascript,process.on("exit",()=>console.error("peak KiB",process.resourceUsage().maxRSS))`;

/** Runs a program for a benchmark. `mebibytes` is its peak resident memory, where the program is node. */
export async function timed(program, args, env = {}) {
  const startedAt = performance.now();
  const { NODE_EXTRA_CA_CERTS: _, ...inherited } = process.env;
  const child = spawn(program, program === process.execPath ? ["--import", REPORT_PEAK, ...args] : args, {
    env: { ...inherited, ...env },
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

/** The processor time and peak memory of node with these arguments: the median of several runs, each with an empty cache. */
export function processorCost(args, runs = 5) {
  const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
  const costs = Array.from({ length: runs }, () => {
    const work = writeTree({ "usage.cjs": REPORT_USAGE });
    const { stdout } = spawnSync(process.execPath, ["-r", join(work, "usage.cjs"), ...args], {
      env: { ...env, XDG_CACHE_HOME: join(work, "cache") },
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(join(work, "usage.json"), "utf8"));
    rmSync(work, { recursive: true });
    return { ms: (userCPUTime + systemCPUTime) / 1000, mebibytes: maxRSS / 1024, stdout };
  });
  return costs.sort((a, b) => a.ms - b.ms)[runs >> 1];
}
