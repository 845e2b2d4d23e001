// Imports nothing from node_modules, which a fresh clone lacks.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Runs a program in the checkout. Signals are passed on, so that it can clean up. Null: one of them ended it. */
export async function statusOf(program, ...args) {
  const child = spawn(program, args, { cwd: root, stdio: "inherit" });
  const passOn = (signal) => child.kill(signal);
  process.on("SIGINT", passOn).on("SIGTERM", passOn);
  const [status] = await once(child, "exit");
  process.off("SIGINT", passOn).off("SIGTERM", passOn);
  return status;
}

/** Exits as the program did if it fails. */
export async function run(program, ...args) {
  const status = await statusOf(program, ...args);
  if (status !== 0) process.exit(status ?? 1);
}

export async function installLibraries() {
  // npm writes this file last, so an install that was cut short is done again.
  if (existsSync(join(root, "node_modules/.package-lock.json"))) return;
  await run("npm", "ci", "--global=false", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund");
}

export const build = () => run(process.execPath, "scripts/build.mjs");

export async function runTypeScript(file, ...args) {
  const { bundle } = await import("./bundle.mjs");
  await run(process.execPath, await bundle(file), ...args);
}
