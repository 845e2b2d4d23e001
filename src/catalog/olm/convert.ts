import { posix } from "node:path";
import ignore from "ignore";
import { insideRoot } from "../../fetch/confine.ts";
import { readText } from "../../input/text.ts";
import { inPackage, unusablePackage } from "../../model/catalog-warnings.ts";
import { compareText } from "../../model/words.ts";
import type { ConvertedCatalog } from "./cache.ts";
import { bundleDirectories, foldersOf, readBundleTree } from "./formats/bundle-tree.ts";
import { readFileBased } from "./formats/file-based.ts";
import { mapPackage } from "./mapping/package.ts";
import { requirementMapper } from "./mapping/requirements.ts";
import { type OlmSource, recordFault } from "./source.ts";

/** Converts a file-based catalog, a tree of bundles, or both, given the paths of the files below `root`. */
export async function convertCatalog(root: string, paths: string[]): Promise<ConvertedCatalog> {
  const source = await readSource(root, withoutIgnored(root, paths));
  const sound = [...source.packages.values()]
    .filter(({ name }) => !source.broken.has(name))
    .sort((a, b) => compareText(a.name, b.name));
  const requirementsOf = requirementMapper(
    sound.flatMap(({ name, bundles }) => bundles.map((bundle) => ({ packageName: name, bundle }))),
  );
  const packages: ConvertedCatalog["packages"] = [];
  for (const pkg of sound) {
    try {
      const warn = (message: string): void => void source.warnings.push(inPackage(pkg.name, `${message}.`));
      packages.push({ pkg: await mapPackage(pkg, requirementsOf, warn), root: pkg.root });
    } catch (fault) {
      recordFault(source, pkg.name, fault);
    }
  }
  const broken = [...source.broken].map(([name, { code, message, remedies, place }]) => ({
    name,
    code,
    message,
    remedies,
    place,
  }));
  return { packages, broken, warnings: [...new Set(source.warnings)] };
}

async function readSource(root: string, paths: string[]): Promise<OlmSource> {
  const source: OlmSource = { packages: new Map(), broken: new Map(), warnings: [] };
  const bundles = bundleDirectories(paths);
  // An operator's folder also holds its CI settings and templates, which are no catalog.
  const operators = new Set(bundles.map((path) => (path.includes("/") ? posix.dirname(path) : path)));
  const loose = paths.filter((path) => !foldersOf(path).some((folder) => operators.has(folder)));
  await readFileBased(root, loose, source);
  await readBundleTree(root, bundles, source);
  for (const path of paths.filter((each) => /(^|[./])package\.yaml$/.test(each))) {
    const folder = posix.dirname(path);
    const name = posix.basename(folder);
    if (folder === "." || operators.has(folder) || source.packages.has(name) || source.broken.has(name)) continue;
    if (!/^packageName:/m.test(readText(insideRoot(root, path)))) continue;
    source.warnings.push(unusablePackage(name, `${folder} is in OLM's retired package manifest format. ${TO_BUNDLES}`));
  }
  return source;
}

const TO_BUNDLES = "`operator-sdk pkgman-to-bundle` converts it.";

/** An `.indexignore` in any folder holds gitignore's rules for what lies below it, and the innermost has the last word. */
function withoutIgnored(root: string, paths: string[]): string[] {
  const isRules = (path: string): boolean => posix.basename(path) === ".indexignore";
  const rules = new Map(
    paths
      .filter(isRules)
      .map((path) => [foldersOf(path).at(-1), ignore({ ignorecase: false }).add(readText(insideRoot(root, path)))]),
  );
  const isIgnored = (path: string): boolean =>
    foldersOf(path).reduce((verdict, folder) => {
      const { ignored, unignored } = rules.get(folder)?.test(folder ? path.slice(folder.length + 1) : path) ?? {};
      return Boolean(ignored) || (verdict && !unignored);
    }, false);
  return paths.filter((path) => !isRules(path) && !isIgnored(path));
}
