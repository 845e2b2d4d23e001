// npm runs this before it packs the checkout or installs it from git. It does not always install the libraries first.
import { installLibraries, run } from "./support/set-up.mjs";

await installLibraries();
await run(process.execPath, "scripts/build.mjs", "--types");
