// `npm run bench [-- NAME… [--FLAG…]]` runs test/bench/NAME.bench.ts, or all of them. Flags go to the benchmarks.
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { build, installLibraries, root, runTypeScript } from "./support/set-up.mjs";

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
for (const name of named.length > 0 ? named : known) {
  console.log(`\n## ${name}\n`);
  await runTypeScript(`test/bench/${name}${SUFFIX}`, ...flags);
}
