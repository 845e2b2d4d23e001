// `npm start`: a tour of addonctl on a sandbox.
import { build, installLibraries, runTypeScript } from "./support/set-up.mjs";

await installLibraries();
await build();
await runTypeScript("scripts/tour.ts");
