import { readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { findBinary } from "../../src/fetch/binaries/find.ts";
import { runBinary } from "../../src/fetch/binaries/run.ts";
import { commandPath, newCache, succeeded } from "./command.ts";
import { writeTree } from "./files.ts";

/** Runs a page's `sh` blocks in one shell, in an empty directory, and stops at the first command that fails. */
export async function runGuide(page, { programs = [], env = {} } = {}) {
  const text = readFileSync(new URL(`../../${page}`, import.meta.url), "utf8");
  const blocks = [...text.matchAll(/^```sh\n(.*?)^```$/gms)].map(([, commands]) => commands);
  const [bin, cwd] = [writeTree(), writeTree()];
  symlinkSync(commandPath, join(bin, "addonctl"));
  for (const name of programs) symlinkSync(await findBinary(name), join(bin, name));
  const PATH = [bin, dirname(process.execPath), process.env.PATH].join(delimiter);
  // A page that fails half-way must not leave its sandbox running.
  const script = ["trap 'addonctl sandbox down >&2' EXIT", ...blocks].join("\n");
  const result = await runBinary("bash", ["-ec", script], { cwd, env: { ...newCache(), PATH, ...env } });
  return { ...succeeded(result), read: (file) => readFileSync(join(cwd, file), "utf8") };
}
