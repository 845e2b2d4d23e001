import { statSync } from "node:fs";
import { join } from "node:path";
import type { FetchOptions } from "../../fetch/fetch-options.ts";
import { toYaml } from "../../input/yaml.ts";
import { AddonctlError } from "../../model/errors.ts";
import { API_VERSION } from "../../model/object.ts";
import type { Package, Release } from "../../model/package.ts";
import { openCatalogSource } from "../sources/open-source.ts";
import { importInstaller } from "./from-installer.ts";
import { CatalogOutput } from "./output.ts";

const WANTED_STATE = "addons.yaml";

export interface ImportResult {
  directory: string;
  packages: { name: string; releases: number }[];
  /** The file of Addons that asks for what the installer's configuration did. */
  wantedState?: string;
  warnings: string[];
}

/** Writes a native catalog from an OLM catalog, or from a file with an AddonInstallerConfiguration. */
export async function importCatalog(source: string, directory: string, fetch: FetchOptions): Promise<ImportResult> {
  const output = new CatalogOutput();
  const isInstaller = !source.includes("://") && statSync(source, { throwIfNoEntry: false })?.isFile();
  const { packages, warnings } = await (isInstaller ? importInstaller : importOlm)(source, output, fetch);
  for (const pkg of packages) output.addPackage(pkg);
  if (isInstaller) {
    const wishes = packages.map(({ name }) => toYaml({ apiVersion: API_VERSION, kind: "Addon", metadata: { name } }));
    output.addText(WANTED_STATE, wishes.join("---\n"));
  }
  await output.write(directory);
  return {
    directory,
    packages: packages.map(({ name, releases }) => ({ name, releases: releases.length })),
    ...(isInstaller && { wantedState: join(directory, WANTED_STATE) }),
    warnings,
  };
}

/** Bundles that lie in the catalog are copied. Those in images stay references, which `catalog mirror` can fetch. */
async function importOlm(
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
      if (!pkg.channels || !(manifests && "bundle" in manifests)) {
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
