import { spawn } from "node:child_process";
import { once } from "node:events";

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
