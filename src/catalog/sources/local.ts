import { statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { insideRoot } from "../../fetch/confine.ts";
import { readText } from "../../input/text.ts";
import { parseYaml } from "../../input/yaml.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { Untyped } from "../../model/object.ts";
import { chartSourceOf, type Release } from "../../model/package.ts";
import { parseVersion } from "../../model/version.ts";
import { isChart, readDirectoryCatalog } from "../directory.ts";
import { packageFileIn } from "../package-file.ts";
import type { ReleaseFiles, SourceContents, SourcePackage } from "./source.ts";

export const SOURCE_FORMS = "A catalog is a directory, git+URL#REF, oci://HOST/REPO:TAG or the URL of a .tgz.";

export async function openDirectory(path: string, forPackages?: string[]): Promise<SourceContents> {
  const root = catalogDirectory(path);
  return { ...(await readCatalogAt(root, root, forPackages)), isLocal: true };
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
export async function readCatalogAt(root: string, origin: string, forPackages?: string[]): Promise<SourceContents> {
  const { packages, broken, warnings } = await readDirectoryCatalog(root, forPackages);
  if (packages.size + broken.size === 0) throw noPackages(root, origin, warnings);
  const located = new Map<string, SourcePackage>();
  for (const [name, { pkg, ...files }] of packages) {
    const where = { root, ...files };
    located.set(name, { pkg, filesOf: async () => where, chartVersionOf: (release) => chartVersionIn(where, release) });
  }
  return { origin, isLocal: false, packages: located, broken, warnings };
}

/** A chart that cannot be read fails when it is rendered, which a plan may never need. */
function chartVersionIn({ root, directory }: ReleaseFiles, release: Release): string | undefined {
  const source = chartSourceOf(release);
  const chart = source && !source.git && !source.helm.repo && resolve(directory, source.helm.chart);
  if (!chart || !isChart(chart)) return undefined;
  try {
    const file = insideRoot(root, join(chart, "Chart.yaml"));
    const [metadata]: Untyped[] = parseYaml(readText(file), file, { textFields: new Set(["version"]) });
    return parseVersion(String(metadata?.version)) ? metadata.version : undefined;
  } catch (error) {
    if (error instanceof AddonctlError) return undefined;
    throw error;
  }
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
