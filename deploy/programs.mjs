// Copies the binaries that rendering needs into the directory that is given, for the image.
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "../scripts/support/bundle.mjs";

const [directory] = process.argv.slice(2);
const { findBinary } = await import(await bundle("src/fetch/binaries/find.ts"));
mkdirSync(directory, { recursive: true });
for (const name of ["helm", "kustomize"]) copyFileSync(await findBinary(name), join(directory, name));
