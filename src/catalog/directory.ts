import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { insideRoot } from "../fetch/confine.ts";
import { readText } from "../input/text.ts";
import { inPackage, unusablePackage } from "../model/catalog-warnings.ts";
import { AddonctlError } from "../model/errors.ts";
import type { Package } from "../model/package.ts";
import { packageFileIn, parsePackage, readPackageDocument } from "./package-file.ts";

/** OLM's formats have files of the same name. */
const OLM_FILE = /^packageName:|(^schema|"schema")\s*:\s*["']?olm\./m;

export interface DirectoryCatalog {
  /** Each with the directory that its manifests' paths start from and, if not the catalog's, the root they stay in. */
  packages: Map<string, { pkg: Package; directory: string; root?: string }>;
  broken: Map<string, AddonctlError>;
  warnings: string[];
}

/** Reads a directory of `<name>/package.yaml`, or else one in OLM's formats. One broken package harms no other. */
export async function readDirectoryCatalog(root: string): Promise<DirectoryCatalog> {
  const native = await readNativeCatalog(root);
  // Read as OLM's, a package or a chart would be blamed for its templates.
  if (native.packages.size > 0 || isChart(root) || (await readPackageDocument(root))) return native;
  const olm = await (await import("./olm/read.ts")).readOlmCatalog(root);
  return olm.packages.size === 0 && native.broken.size > 0 ? native : olm;
}

export const isChart = (directory: string): boolean => existsSync(join(directory, "Chart.yaml"));

async function readNativeCatalog(root: string): Promise<DirectoryCatalog> {
  const catalog: DirectoryCatalog = { packages: new Map(), broken: new Map(), warnings: [] };
  for (const name of readdirSync(root).sort()) {
    const directory = join(root, name);
    const file = packageFileIn(directory);
    if (!file) continue;
    try {
      const text = readText(insideRoot(root, resolve(file)));
      if (!text.includes("addonctl.dev/") && OLM_FILE.test(text)) {
        catalog.warnings.push(`${file} is OLM's, and is left out. Keep OLM's packages in a catalog of their own.`);
        continue;
      }
      const { pkg, warnings } = await parsePackage(text, file);
      if (pkg.name !== name) {
        throw new AddonctlError("invalid-package", `the package is named ${pkg.name}, but its directory ${name}`, {
          place: { file },
          remedies: ["Give both the same name."],
        });
      }
      catalog.packages.set(name, { pkg, directory });
      catalog.warnings.push(...warnings.map((warning) => inPackage(name, warning)));
    } catch (error) {
      if (!(error instanceof AddonctlError)) throw error;
      catalog.broken.set(name, error);
      catalog.warnings.push(unusablePackage(name, error.message));
    }
  }
  return catalog;
}
