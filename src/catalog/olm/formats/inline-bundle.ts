import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cacheDirectory, cachePath, writingCache } from "../../../fetch/cache/directory.ts";
import { claimCache } from "../../../fetch/cache/eviction.ts";
import { used } from "../../../fetch/cache/use.ts";
import { checked } from "../../../input/documents.ts";
import { digestOfData } from "../../../model/digest.ts";
import { isCrd } from "../../../model/object.ts";
import { type CsvFacts, csvFactsSchema } from "../../../render/bundle/csv.ts";
import { readManifests } from "../../../render/bundle/manifests.ts";

export interface InlineBundle {
  root: string;
  location: string;
  csv: CsvFacts;
  /** Some catalogs inline the ClusterServiceVersion alone, for their web console. */
  isWhole: boolean;
}

/** Writes a bundle's `olm.bundle.object`s into the cache, from where they render like any bundle's directory. */
export async function unpackInlineBundle(manifests: string[]): Promise<InlineBundle> {
  const root = cachePath("olm", "bundles");
  const location = `./${digestOfData(manifests.toSorted()).replace("sha256:", "")}`;
  const directory = join(root, location);
  if (!existsSync(directory))
    writingCache(() => {
      claimCache();
      const draft = mkdtempSync(join(cacheDirectory("olm", "bundles"), "draft-"));
      mkdirSync(join(draft, "manifests"));
      for (const [index, manifest] of manifests.toSorted().entries()) {
        writeFileSync(join(draft, "manifests", `${index}.yaml`), Buffer.from(manifest, "base64"));
      }
      try {
        renameSync(draft, directory);
      } catch (error) {
        rmSync(draft, { recursive: true });
        // Another process may have unpacked the same bundle meanwhile.
        if (!existsSync(directory)) throw error;
      }
    });
  used(directory);
  const { csv: document, shipped } = await readManifests(directory);
  const csv = await checked(csvFactsSchema, document, "invalid-package");
  const crds = shipped.filter(isCrd).map(({ metadata }) => metadata.name);
  const isWhole = (csv.spec.customresourcedefinitions?.owned ?? []).every(({ name }) => crds.includes(name));
  return { root, location, csv, isWhole };
}
