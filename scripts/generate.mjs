// Writes crds/ and schemas/ from the zod schemas in src/model.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bundle } from "./support/bundle.mjs";
import { root } from "./support/set-up.mjs";

const { generatedFiles } = await import(await bundle("scripts/schemas/files.ts"));
for (const [path, text] of Object.entries(generatedFiles())) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}
execFileSync(join(root, "node_modules/.bin/biome"), ["format", "--write", "crds"], { cwd: root });
