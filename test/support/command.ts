import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

export const commandPath = fileURLToPath(new URL("../../dist/addonctl.js", import.meta.url));

/** Starts the built command. `finished` gives its exit status and output; `child` is there to be signalled. */
export function startAddonctl(args, { env = {}, input = "", cwd = undefined } = {}) {
  const child = spawn(process.execPath, [commandPath, ...args], { env: { ...process.env, ...env }, cwd });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  child.stdin.on("error", () => {}).end(input);
  const finished = new Promise((resolve) => {
    child.on("close", (status) => resolve({ status, ...output, json: () => JSON.parse(output.stdout) }));
  });
  return { child, output, finished };
}

export const addonctl = (args, options = {}) => startAddonctl(args, options).finished;
