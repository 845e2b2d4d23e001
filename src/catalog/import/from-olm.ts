import { AddonctlError } from "../../model/errors.ts";
import type { Package, Release } from "../../model/package.ts";
import type { FetchOptions } from "../../source/fetch-options.ts";
import { openCatalogSource } from "../sources/open-source.ts";
import type { CatalogOutput } from "./output.ts";

/** Bundles that lie in the catalog are copied. Those in images stay references, which `catalog mirror` can fetch. */
export async function importOlm(
  source: string,
  output: CatalogOutput,
  fetch: FetchOptions,
): Promise<{ packages: Package[]; warnings: string[] }> {
  const contents = await openCatalogSource({ source }, fetch);
  const [fault] = contents.broken.values();
  if (contents.packages.size === 0 && fault) throw fault;
  const packages: Package[] = [];
  for (const { pkg, filesOf } of contents.packages.values()) {
    const releases: Release[] = [];
    for (const release of pkg.releases) {
      let { manifests } = release;
      if (!pkg.channels || !("bundle" in manifests)) {
        throw new AddonctlError("invalid-input", `${contents.origin} is an addonctl catalog already`, {
          remedies: ["Use it as it is with --catalog, or copy it with `addonctl catalog mirror`."],
        });
      }
      if (manifests.bundle.startsWith("./")) {
        const location = { ...(await filesOf(release)), isLocal: contents.isLocal, fetch };
        manifests = await output.addCopy(pkg.name, release.version, manifests, location);
      }
      releases.push({ ...release, manifests });
    }
    packages.push({ ...pkg, releases });
  }
  return { packages, warnings: contents.warnings };
}
