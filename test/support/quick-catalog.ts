import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeTree } from "./files.ts";

/** A copy of the corpus's catalog, less the 35 seconds that external-snapshotter's pods have to be ready for. */
export function quickCatalog(upstream) {
  const catalog = writeTree();
  cpSync(join(upstream, "catalog"), catalog, { recursive: true });
  for (const name of readdirSync(join(catalog, "external-snapshotter"))) {
    const file = join(catalog, "external-snapshotter", name);
    const text = readFileSync(file, "utf8");
    rmSync(file);
    writeFileSync(file, text.replace("minReadySeconds: 35", "minReadySeconds: 0"));
  }
  return catalog;
}
