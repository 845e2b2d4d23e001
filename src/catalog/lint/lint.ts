import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { isInside } from "../../fetch/confine.ts";
import type { FetchOptions } from "../../fetch/fetch-options.ts";
import type { Wish } from "../../model/addon.ts";
import { BUNDLED, type Catalog, findRelease } from "../../model/catalog.ts";
import { AddonctlError } from "../../model/errors.ts";
import { oldestFirst } from "../../model/expand-package.ts";
import { isCrd, isMap, type KubeObject } from "../../model/object.ts";
import type { Package, Release } from "../../model/package.ts";
import { eachPackaging } from "../../model/packaging.ts";
import { parseVersion, seriesOf } from "../../model/version.ts";
import { compareText } from "../../model/words.ts";
import { minorsToTry } from "../minors.ts";
import { type CatalogSource, openCatalogs, unknownPackage } from "../open.ts";
import { type PackageDocument, pathOfRelease, readPackageDocument } from "../package-file.ts";
import { catalogDirectory, openDirectory } from "../sources/local.ts";
import type { SourcePackage } from "../sources/source.ts";
import { trialRender } from "../trial-render.ts";
import { crdFaults } from "./crd-changes.ts";
import { edgeFaults, predecessorsIn } from "./edges.ts";
import type { Fault, LintFinding } from "./finding.ts";
import { brokenPackage, skippedReleases } from "./format.ts";
import { manifestFaults } from "./manifests.ts";
import { requirementFaults } from "./requirements.ts";

export interface LintOptions {
  /** None: every package. */
  names?: string[];
  /** Render only the newest patch of each series. */
  newestPatches?: boolean;
  /** Other catalogs that may meet requirements. */
  beside: CatalogSource[];
  /** Values for the packages that do not render without. */
  wishes: ReadonlyMap<string, Wish>;
  fetch: FetchOptions;
}

/** Every finding about a catalog directory, by file and line. Files below the working directory are named from it. */
export async function lintCatalog(path: string, options: LintOptions): Promise<LintFinding[]> {
  const root = catalogDirectory(path);
  const isNew = readdirSync(root).every((name) => name === "README.md" || name.startsWith("."));
  const findings = isNew
    ? [remark(root, "the catalog holds no packages yet", "Add one with `addonctl catalog add`.")]
    : await lintPackages(root, options);
  return findings
    .map((finding) => ({
      ...finding,
      file: isInside(".", finding.file) ? relative(".", finding.file) || "." : finding.file,
    }))
    .sort((a, b) => compareText(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0));
}

async function lintPackages(root: string, options: LintOptions): Promise<LintFinding[]> {
  const { packages, broken, warnings } = await openDirectory(root);
  const extendsBundled = options.beside.length === 0 && [...packages.values()].some(({ pkg }) => pkg.extends);
  const beside = extendsBundled ? [{ source: BUNDLED }] : options.beside;
  const known = await openCatalogs([{ source: root }, ...beside], options.fetch);
  const { names = [] } = options;
  const unknown = names.find((name) => !packages.has(name) && !broken.has(name));
  if (unknown) throw unknownPackage(unknown, packages.keys());
  const isChosen = ([name]: [string, unknown]): boolean => names.length === 0 || names.includes(name);
  const findings = [...broken]
    .filter(isChosen)
    .map(([name, error]) => brokenPackage(name, error, { file: join(root, name) }));
  const told = [...broken.values()].map(({ message }) => message);
  for (const [name, entry] of [...packages].filter(isChosen)) {
    // An extension is judged as part of the whole package, for the releases that it names.
    const pkg = known.packages.get(name) ?? entry.pkg;
    const baseless = known.broken?.get(name);
    const document = await readPackageDocument(join(root, name));
    if (document) {
      findings.push(...(await skippedReleases(document)));
      told.push(`${document.file}:`);
    }
    if (baseless) {
      findings.push(brokenPackage(name, baseless, (await document?.placeOf(["extends"])) ?? { file: root }));
      continue;
    }
    const majors = new Set((document?.data.series ?? []).map(({ version }: Release) => version));
    const seriesNameOf = (version: string): string | undefined => {
      const major = String(parseVersion(version)?.major);
      return majors.has(major) ? major : seriesOf(version);
    };
    const faults = [
      ...edgeFaults(pkg),
      ...requirementFaults(pkg, known),
      ...(
        await Promise.all(eachPackaging(pkg).map((each) => renderFaults(each, entry, known, options, seriesNameOf)))
      ).flat(),
    ];
    // The patches of a series share its faults, which are told once.
    const seen = new Set<string>();
    for (const fault of faults.filter(({ release }) => !release || findRelease(entry.pkg, release.version))) {
      const finding = await placed(fault, pkg, document, root);
      const key = `${finding.line ?? finding.version} ${finding.column} ${fault.message}`;
      if (!isAllowed(finding, document) && !seen.has(key)) findings.push(finding);
      seen.add(key);
    }
  }
  const untold = (names.length > 0 ? [] : warnings).filter((warning) => !told.some((text) => warning.includes(text)));
  return [...findings, ...untold.map((warning) => remark(root, warning, ""))];
}

async function renderFaults(
  { pkg, packaging, releases }: ReturnType<typeof eachPackaging>[number],
  { pkg: written, filesOf }: SourcePackage,
  known: Catalog,
  options: LintOptions,
  seriesNameOf: (version: string) => string | undefined,
): Promise<Fault[]> {
  const own = releases.filter(({ version }) => findRelease(written, version)?.[packaging]);
  const newest = new Map(oldestFirst(own).map((release) => [seriesNameOf(release.version), release]));
  const rendered = options.newestPatches ? [...newest.values()] : own;
  const faults: Fault[] = [];
  const crds = new Map<Release, KubeObject[]>();
  for (const release of rendered) {
    try {
      const location = { ...(await filesOf(release)), isLocal: true, fetch: options.fetch };
      const minors = minorsToTry(release.kubernetes);
      const ends = minors.filter((_, index) => index === 0 || index === minors.length - 1);
      const trials = await trialRender({ pkg, release, location, wish: options.wishes.get(pkg.name) }, ends);
      faults.push(...manifestFaults(pkg, release, trials, known));
      crds.set(release, trials.at(-1)?.objects.filter(isCrd) ?? []);
    } catch (error) {
      if (!(error instanceof AddonctlError)) throw error;
      const severity = error.code === "fetch-failed" && options.fetch.offline ? "warning" : "error";
      const complaint = { message: `cannot be rendered: ${error.message}`, remedy: error.remedies.join(" ") };
      faults.push({ severity, rule: "render", release, field: [packaging], ...complaint });
    }
  }
  const withCrds = (release: Release) => ({ release, crds: crds.get(release) ?? [] });
  const predecessors = predecessorsIn(options.newestPatches ? { ...pkg, releases: rendered } : pkg);
  const changes = rendered.flatMap((release) =>
    predecessors(release).flatMap((older) => crdFaults(withCrds(older), withCrds(release))),
  );
  return [...faults, ...changes];
}

async function placed(
  fault: Fault,
  pkg: Package,
  document: PackageDocument | undefined,
  root: string,
): Promise<LintFinding> {
  const { severity, rule, release, field = [], remedy } = fault;
  const entry = document && release ? pathOfRelease(document.data, release.version, field[0]) : [];
  // The items of a list that groups its kinds are not those of the release's.
  const written = [...entry, ...field.slice(0, 1)].reduce((data, step) => data?.[step], document?.data);
  const isGrouped = field[0] === "provides" && written?.some(isMap);
  const place = (await document?.placeOf([...entry, ...(isGrouped ? ["provides"] : field)])) ?? { file: root };
  const message = [pkg.name, release?.version ?? [], fault.message].flat().join(" ");
  return { severity, rule, ...place, package: pkg.name, version: release?.version, message, remedy };
}

/** By a comment on the finding's line, or alone on the line before it. */
function isAllowed({ rule, line = 0 }: LintFinding, document: PackageDocument | undefined): boolean {
  const lines = document?.text.split("\n") ?? [];
  const comments = [lines[line - 1], /^\s*#.*/.exec(lines[line - 2] ?? "")?.[0]];
  return comments.some((text) =>
    /#\s*lint: allow (.*)/
      .exec(text ?? "")?.[1]
      ?.split(/[\s,;]+/)
      .includes(rule),
  );
}

function remark(file: string, message: string, remedy: string): LintFinding {
  return { severity: "warning", rule: "format", file, message, remedy };
}
