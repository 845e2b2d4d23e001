// `npm run bench [-- NAME… [--FLAG…]]` runs test/bench/NAME.bench.ts, or all of them. Flags go to the benchmarks.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { build, installLibraries, root, statusOf } from "./support/set-up.mjs";

const SUFFIX = ".bench.ts";
const known = readdirSync(join(root, "test/bench"))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => basename(file, SUFFIX));
const args = process.argv.slice(2);
const firstFlag = args.findIndex((arg) => arg.startsWith("-"));
const flags = firstFlag < 0 ? [] : args.splice(firstFlag);
const named = args.map((arg) => basename(arg, SUFFIX));
const unknown = named.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". There are: ${known.join(", ")}.`);
  process.exit(2);
}

await installLibraries();
await build();
const { bundle } = await import("./support/bundle.mjs");
const failed = [];
for (const name of named.length > 0 ? named : known) {
  console.log(`\n## ${name}\n`);
  const status = await statusOf(process.execPath, await bundle(`test/bench/${name}${SUFFIX}`), ...flags);
  if (status === null) process.exit(1);
  if (status !== 0) failed.push(name);
}
if (failed.length > 0) {
  console.error(`\nFailed, or over a limit: ${failed.join(", ")}.`);
  process.exit(1);
}
