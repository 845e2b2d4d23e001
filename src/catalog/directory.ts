import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readText } from "../input/text.ts";
import { AddonctlError } from "../model/errors.ts";
import type { Package } from "../model/package.ts";
import { parsePackage } from "./package-file.ts";

const PACKAGE_FILES = ["package.yaml", "package.yml", "package.json"];

export interface DirectoryCatalog {
  /** Each with the directory that its manifests' paths start from. */
  packages: Map<string, { pkg: Package; directory: string }>;
  broken: Map<string, AddonctlError>;
  warnings: string[];
}

/** Reads each `<name>/package.yaml` below a directory. One broken package harms no other. */
export async function readDirectoryCatalog(root: string): Promise<DirectoryCatalog> {
  const catalog: DirectoryCatalog = { packages: new Map(), broken: new Map(), warnings: [] };
  for (const name of readdirSync(root).sort()) {
    const directory = join(root, name);
    const file = PACKAGE_FILES.map((each) => join(directory, each)).find(existsSync);
    if (!file) continue;
    try {
      const { pkg, warnings } = await parsePackage(readText(file), file);
      if (pkg.name !== name) {
        throw new AddonctlError("invalid-package", `the package is named ${pkg.name}, but its directory ${name}`, {
          place: { file },
          remedies: ["Give both the same name."],
        });
      }
      catalog.packages.set(name, { pkg, directory });
      catalog.warnings.push(...warnings);
    } catch (error) {
      if (!(error instanceof AddonctlError)) throw error;
      catalog.broken.set(name, error);
      catalog.warnings.push(`The package ${name} cannot be used: ${error.message}`);
    }
  }
  return catalog;
}
