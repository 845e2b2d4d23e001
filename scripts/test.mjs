// `npm test [-- FILTER…]`. The command itself is built by the tests' global setup.
import { installLibraries, run, runTypeScript } from "./support/set-up.mjs";

const args = process.argv.slice(2);
await installLibraries();
// A few chosen tests fetch what they need themselves.
if (args.length === 0) await runTypeScript("scripts/support/get-programs.ts");
await run(process.execPath, "node_modules/vitest/vitest.mjs", "run", ...args);
