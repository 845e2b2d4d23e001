// Copies the programs that rendering needs into the directory that is given, for the image.
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "../scripts/support/bundle.mjs";

const [directory] = process.argv.slice(2);
const { findProgram } = await import(await bundle("src/source/programs/find.ts"));
mkdirSync(directory, { recursive: true });
for (const name of ["helm", "kustomize"]) copyFileSync(await findProgram(name), join(directory, name));
