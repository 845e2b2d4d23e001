import { join } from "node:path";

import { build } from "esbuild";
import { root } from "./set-up.mjs";

/** Bundles a TypeScript file, which Node 20 cannot run as it is, and gives the path of the result. */
export async function bundle(entry) {
  // Two levels down, like the tests' support files, whose paths are relative to where they lie.
  const outfile = join(root, ".cache/bundles", `${entry.replace(/\W+/g, "-")}.mjs`);
  await build({
    absWorkingDir: root,
    entryPoints: [entry],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    external: ["playwright-core"],
    banner: {
      js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
    },
    logLevel: "warning",
  });
  return outfile;
}
