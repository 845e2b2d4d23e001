import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { confinedTo } from "../fetch/confine.ts";
import { readText } from "../input/text.ts";
import { inPackage, unusablePackage } from "../model/catalog-warnings.ts";
import { AddonctlError } from "../model/errors.ts";
import type { Package } from "../model/package.ts";
import { packageFileIn, parsePackage, readPackageDocument } from "./package-file.ts";
import { readReached } from "./reach.ts";

/** OLM's formats have files of the same name. */
const OLM_FILE = /^packageName:|(^schema|"schema")\s*:\s*["']?olm\./m;

export interface DirectoryCatalog {
  /** Each with the directory that its manifests' paths start from and, if not the catalog's, the root they stay in. */
  packages: Map<string, { pkg: Package; directory: string; root?: string }>;
  broken: Map<string, AddonctlError>;
  warnings: string[];
}

/**
 * Reads a directory of `<name>/package.yaml`, or else one in OLM's formats. One broken package harms no other. Given
 * `forPackages`, it may leave out whatever a plan for those cannot come to need.
 */
export async function readDirectoryCatalog(root: string, forPackages?: string[]): Promise<DirectoryCatalog> {
  const native = await readNativeCatalog(root, forPackages);
  // Read as OLM's, a package or a chart would be blamed for its templates.
  if (native.packages.size > 0 || isChart(root) || (await readPackageDocument(root))) return native;
  const olm = await (await import("./olm/read.ts")).readOlmCatalog(root);
  return olm.packages.size === 0 && native.broken.size > 0 ? native : olm;
}

export const isChart = (directory: string): boolean => existsSync(join(directory, "Chart.yaml"));

async function readNativeCatalog(root: string, forPackages: string[] = []): Promise<DirectoryCatalog> {
  const catalog: DirectoryCatalog = { packages: new Map(), broken: new Map(), warnings: [] };
  const [files, unread] = [new Map<string, string>(), new Map<string, string>()];
  const markBroken = (name: string, error: unknown): undefined => {
    if (!(error instanceof AddonctlError)) throw error;
    catalog.broken.set(name, error);
    catalog.warnings.push(unusablePackage(name, error.message));
  };
  const confined = confinedTo(root);
  for (const name of readdirSync(root).sort()) {
    const file = packageFileIn(join(root, name));
    if (!file) continue;
    files.set(name, file);
    try {
      const text = readText(confined(resolve(file)));
      if (text.includes("addonctl.dev/") || !OLM_FILE.test(text)) unread.set(name, text);
      else catalog.warnings.push(`${file} is OLM's, and is left out. Keep OLM's packages in a catalog of their own.`);
    } catch (error) {
      markBroken(name, error);
    }
  }
  const read = async (name: string): Promise<Package | undefined> => {
    const [text = "", file = ""] = [unread.get(name), files.get(name)];
    unread.delete(name);
    try {
      const { pkg, warnings } = await parsePackage(text, file);
      if (pkg.name !== name) throw misnamed(pkg, name, file);
      catalog.packages.set(name, { pkg, directory: join(root, name) });
      catalog.warnings.push(...warnings.map((warning) => inPackage(name, warning)));
      return pkg;
    } catch (error) {
      return markBroken(name, error);
    }
  };
  if ((await readReached(forPackages, unread, read)) && catalog.packages.size > 0) return catalog;
  for (const name of unread.keys()) await read(name);
  return catalog;
}

function misnamed(pkg: Package, directory: string, file: string): AddonctlError {
  return new AddonctlError("invalid-package", `the package is named ${pkg.name}, but its directory ${directory}`, {
    place: { file },
    remedies: ["Give both the same name."],
  });
}
