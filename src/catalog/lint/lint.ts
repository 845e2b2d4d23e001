import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import type { Wish } from "../../model/addon.ts";
import type { Catalog } from "../../model/catalog.ts";
import { AddonctlError } from "../../model/errors.ts";
import { isCrd, type KubeObject } from "../../model/object.ts";
import type { Package, Release } from "../../model/package.ts";
import { compareText } from "../../model/words.ts";
import { isInside } from "../../source/confine.ts";
import type { FetchOptions } from "../../source/fetch-options.ts";
import { minorsToTry } from "../minors.ts";
import { type CatalogSource, openCatalogs } from "../open.ts";
import { type PackageDocument, readPackageDocument } from "../package-document.ts";
import { catalogDirectory, openDirectory } from "../sources/local.ts";
import type { SourcePackage } from "../sources/source.ts";
import { trialRender } from "../trial-render.ts";
import { crdFaults } from "./crd-changes.ts";
import { edgeFaults, predecessors } from "./edges.ts";
import type { Fault, Finding } from "./finding.ts";
import { brokenPackage, skippedReleases } from "./format.ts";
import { manifestFaults } from "./manifests.ts";
import { requirementFaults } from "./requirements.ts";

export interface LintOptions {
  /** Other catalogs that may meet requirements. */
  beside: CatalogSource[];
  /** Values for the packages that do not render without. */
  wishes: ReadonlyMap<string, Wish>;
  fetch: FetchOptions;
}

/** Every finding about a catalog directory, by file and line. Files below the working directory are named from it. */
export async function lintCatalog(path: string, options: LintOptions): Promise<Finding[]> {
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

async function lintPackages(root: string, options: LintOptions): Promise<Finding[]> {
  const { packages, broken, warnings } = await openDirectory(root);
  const known = await openCatalogs([{ source: root }, ...options.beside], options.fetch);
  const findings = [...broken].map(([name, error]) => brokenPackage(name, error, { file: join(root, name) }));
  const told = [...broken.values()].map(({ message }) => message);
  for (const [name, entry] of packages) {
    const { pkg } = entry;
    const document = await readPackageDocument(join(root, name));
    if (document) {
      findings.push(...(await skippedReleases(document)));
      told.push(`${document.file}:`);
    }
    const faults = [
      ...edgeFaults(pkg),
      ...requirementFaults(pkg, known),
      ...(await renderFaults(entry, known, options)),
    ];
    for (const fault of faults) {
      const finding = await placed(fault, pkg, document, root);
      if (!isAllowed(finding, document)) findings.push(finding);
    }
  }
  const untold = warnings.filter((warning) => !told.some((text) => warning.includes(text)));
  return [...findings, ...untold.map((warning) => remark(root, warning, ""))];
}

async function renderFaults({ pkg, filesOf }: SourcePackage, known: Catalog, options: LintOptions): Promise<Fault[]> {
  const faults: Fault[] = [];
  const crds = new Map<Release, KubeObject[]>();
  for (const release of pkg.releases) {
    try {
      const location = { ...(await filesOf(release)), isLocal: true, fetch: options.fetch };
      const minors = minorsToTry(release.kubernetes);
      const ends = minors.filter((_, index) => index === 0 || index === minors.length - 1);
      const trials = await trialRender({ pkg, release, location, wish: options.wishes.get(pkg.name) }, ends);
      faults.push(...manifestFaults(release, trials, known));
      crds.set(release, trials.at(-1)?.objects.filter(isCrd) ?? []);
    } catch (error) {
      if (!(error instanceof AddonctlError)) throw error;
      const severity = error.code === "fetch-failed" && options.fetch.offline ? "warning" : "error";
      const complaint = { message: `cannot be rendered: ${error.message}`, remedy: error.remedies.join(" ") };
      faults.push({ severity, rule: "render", release, field: ["manifests"], ...complaint });
    }
  }
  const withCrds = (release: Release) => ({ release, crds: crds.get(release) ?? [] });
  const changes = pkg.releases.flatMap((release) =>
    predecessors(pkg, release).flatMap((older) => crdFaults(withCrds(older), withCrds(release))),
  );
  return [...faults, ...changes];
}

async function placed(
  fault: Fault,
  pkg: Package,
  document: PackageDocument | undefined,
  root: string,
): Promise<Finding> {
  const { severity, rule, release, field = [], remedy } = fault;
  const index = document?.data.releases.findIndex(({ version }: Release) => version === release?.version);
  const place = (await document?.placeOf(release ? ["releases", index, ...field] : field)) ?? { file: root };
  const message = [pkg.name, release?.version ?? [], fault.message].flat().join(" ");
  return { severity, rule, ...place, package: pkg.name, version: release?.version, message, remedy };
}

/** By a comment on the finding's line, or alone on the line before it. */
function isAllowed({ rule, line = 0 }: Finding, document: PackageDocument | undefined): boolean {
  const lines = document?.text.split("\n") ?? [];
  const comments = [lines[line - 1], /^\s*#.*/.exec(lines[line - 2] ?? "")?.[0]];
  return comments.some((text) =>
    /#\s*lint: allow (.*)/
      .exec(text ?? "")?.[1]
      ?.split(/[\s,;]+/)
      .includes(rule),
  );
}

function remark(file: string, message: string, remedy: string): Finding {
  return { severity: "warning", rule: "format", file, message, remedy };
}
