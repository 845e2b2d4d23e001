import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cacheDirectory } from "../../src/fetch/cache/directory.ts";
import { environmentWith } from "./environment.ts";
import { writeTree } from "./files.ts";

export const commandPath = fileURLToPath(new URL("../../dist/addonctl.js", import.meta.url));

/** Starts the built command. `finished` gives its exit status and output; `child` is there to be signalled. */
export function startAddonctl(args, { env = {}, input = "", cwd = undefined } = {}) {
  const child = spawn(process.execPath, [commandPath, ...args], { env: environmentWith(env), cwd });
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

export function succeeded(result) {
  assert.equal(result.status, 0, `status ${result.status}\n${result.stdout}\n${result.stderr}`);
  return result;
}

/** The environment of a machine that has never fetched anything, and keeps only the programs. */
export function newCache() {
  const home = writeTree({ "addonctl/.keep": "" });
  symlinkSync(cacheDirectory("programs"), join(home, "addonctl/programs"));
  return { XDG_CACHE_HOME: home };
}

/** Runs the command on a terminal, and gives what that has been sent. `onOutput` sees it grow. */
export async function onTerminal(args, { env = {}, onOutput = (_text) => {} } = {}) {
  const command = [process.execPath, commandPath, ...args].map((word) => `'${word}'`).join(" ");
  const child = spawn("script", ["-qec", command, "/dev/null"], { env: environmentWith({ TERM: "xterm", ...env }) });
  let text = "";
  child.stdout.setEncoding("utf8").on("data", (chunk) => {
    text += chunk;
    onOutput(text);
  });
  const [status] = await once(child, "close");
  return { status, text };
}
