import { statSync } from "node:fs";
import { join } from "node:path";
import { toYaml } from "../../input/yaml.ts";
import { API_VERSION } from "../../model/object.ts";
import type { FetchOptions } from "../../source/fetch-options.ts";
import { importInstaller } from "./from-installer.ts";
import { importOlm } from "./from-olm.ts";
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
