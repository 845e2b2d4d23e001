import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { packageFileIn, parsePackage } from "../../src/catalog/package-file.ts";
import { type BundledIndex, compiledPath, INDEX } from "../../src/catalog/sources/bundled.ts";
import { installedPath } from "../../src/input/installation.ts";
import { readText } from "../../src/input/text.ts";
import { everProvided, type PackageOutline } from "../../src/model/catalog.ts";
import { digestOf } from "../../src/model/digest.ts";
import type { PackageFile } from "../../src/model/package-file.ts";

/** Reads and checks the bundled packages once, so that no command has to. */
export async function compileCatalog(): Promise<void> {
  mkdirSync(dirname(compiledPath(INDEX)), { recursive: true });
  const outlines: PackageOutline[] = [];
  const files: PackageFile[] = [];
  for (const name of readdirSync(installedPath("catalog")).sort()) {
    const file = packageFileIn(installedPath("catalog", name));
    if (!file) continue;
    const { written, pkg, warnings } = await parsePackage(readText(file), file);
    if (warnings.length > 0 || pkg.name !== name) throw new Error(warnings[0] ?? `${file} is named ${pkg.name}`);
    const { releases, ...fields } = pkg;
    outlines.push({ ...fields, provided: everProvided(pkg) });
    files.push(written);
    writeFileSync(compiledPath(name), JSON.stringify(releases));
  }
  const index: BundledIndex = { outlines, contentDigest: digestOf(JSON.stringify(files)) };
  writeFileSync(compiledPath(INDEX), JSON.stringify(index));
}
