import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { installedPath } from "../../input/installation.ts";
import { BUNDLED } from "../../model/catalog.ts";
import { AddonctlError } from "../../model/errors.ts";
import { isChart, readDirectoryCatalog } from "../directory.ts";
import { packageFileIn } from "../package-document.ts";
import type { SourceContents, SourcePackage } from "./source.ts";

export const SOURCE_FORMS = "A catalog is a directory, git+URL#REF, oci://HOST/REPO:TAG or the URL of a .tgz.";

export function openBundled(): Promise<SourceContents> {
  return readCatalogAt(installedPath("catalog"), BUNDLED);
}

export async function openDirectory(path: string): Promise<SourceContents> {
  const root = catalogDirectory(path);
  return { ...(await readCatalogAt(root, root)), isLocal: true };
}

/** The absolute path of a directory that the user gave as a catalog. */
export function catalogDirectory(path: string): string {
  const root = resolve(path);
  const stats = path === "" ? undefined : statSync(root, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return root;
  const problem = stats ? "is a file, not a directory" : "does not exist";
  throw new AddonctlError("invalid-input", `the catalog "${path}" ${problem}`, { remedies: [SOURCE_FORMS] });
}

/** Reads a catalog whose files are all on disk. */
export async function readCatalogAt(root: string, origin: string): Promise<SourceContents> {
  const { packages, broken, warnings } = await readDirectoryCatalog(root);
  if (packages.size + broken.size === 0) throw noPackages(root, origin, warnings);
  const located = new Map<string, SourcePackage>();
  for (const [name, { pkg, ...files }] of packages) {
    located.set(name, { pkg, filesOf: async () => ({ root, ...files }) });
  }
  return { origin, isLocal: false, packages: located, broken, warnings };
}

function noPackages(root: string, origin: string, warnings: string[]): AddonctlError {
  if (packageFileIn(root)) {
    const parent = origin === root ? `: ${dirname(root)}` : ".";
    return new AddonctlError("invalid-input", `${origin} is one package, not a catalog`, {
      remedies: [`Give the directory that holds it${parent}`],
    });
  }
  const problem = isChart(root)
    ? `${origin} is a Helm chart, not a catalog`
    : `the catalog ${origin} holds no packages`;
  return new AddonctlError("invalid-input", [problem, ...warnings].join("\n"), {
    remedies: ["A catalog has a <name>/package.yaml for each package. `addonctl catalog add` writes one."],
  });
}
