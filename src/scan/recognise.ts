import { findRelease } from "../model/catalog.ts";
import { groupKind, parseApi } from "../model/object.ts";
import type { Package } from "../model/package.ts";
import { compareVersions } from "../model/version.ts";
import { compareText } from "../model/words.ts";
import { isPlausible } from "./found-version.ts";
import type { HelmRelease } from "./helm.ts";
import type { Inventory, Warn, Workload } from "./inventory.ts";
import { providedKinds, SIGNS, type Sighting, sightingsOf } from "./sightings.ts";

export interface Finding {
  pkg: Package;
  version: string;
  namespace: string | undefined;
  /** The sighting that gave the version, and then one of each other sort that agrees with it. */
  sightings: [Sighting, ...Sighting[]];
  workloads: Workload[];
  release: HelmRelease | undefined;
  /** The kinds that it provides and the cluster serves. */
  kinds: string[];
}

/** The packages that are installed, by name. Whatever is left out or is doubtful draws a warning. */
export function recognise(packages: Iterable<Package>, inventory: Inventory, warn: Warn): Finding[] {
  const served = new Set(inventory.apis.map((api) => groupKind(parseApi(api))));
  const found = [...packages]
    .sort((a, b) => compareText(a.name, b.name))
    .flatMap((pkg) => {
      const kinds = providedKinds(pkg).filter((kind) => served.has(kind));
      return findingOf(pkg, sightingsOf(pkg, inventory, kinds), kinds, warn) ?? [];
    });
  return withoutRivals(found, warn).sort((a, b) => compareText(a.pkg.name, b.pkg.name));
}

const strength = ({ sign }: Sighting): number => -SIGNS.indexOf(sign);
const namespaceOf = ({ release, workload }: Sighting): string | undefined =>
  release?.namespace ?? workload?.ref.namespace;

function findingOf(pkg: Package, all: Sighting[], kinds: string[], warn: Warn): Finding | undefined {
  const ranked = all.filter(({ version }) => version).sort(byWeight(pkg));
  const [best] = ranked;
  if (!best?.version) {
    if (all[0]) warn(`${pkg.name} is left out, because its version is unknown: ${all[0].evidence}.`);
    return undefined;
  }
  if (pkg.detect?.images && all.every(({ sign }) => sign === "crd")) {
    warn(`${pkg.name} is left out, because only its CRDs are there: ${best.evidence}.`);
    return undefined;
  }
  const firm = all.filter((sighting) => sighting === best || sighting.sign !== "related-image");
  const agreeing = ranked.filter((sighting) => firm.includes(sighting) && sighting.version === best.version);
  const releases = [...agreeing, ...firm].flatMap(({ release }) => release ?? []);
  const namespace = agreeing.map(namespaceOf).find(Boolean);
  for (const doubt of doubtsAbout(pkg, best, firm)) warn(doubt);
  return {
    pkg,
    version: best.version,
    namespace,
    sightings: [
      best,
      ...SIGNS.flatMap((sign) => agreeing.find((each) => each.sign === sign && sign !== best.sign) ?? []),
    ],
    workloads: firm.flatMap(({ workload }) => workload ?? []),
    release: releases.find((release) => release.namespace === namespace) ?? releases[0],
    kinds,
  };
}

/** Among equals the oldest version counts, since an upgrade has to start from there. */
function byWeight(pkg: Package): (a: Sighting, b: Sighting) => number {
  const fits = ({ sign, version }: Sighting): number =>
    Number(sign === "declared-image" || (sign !== "related-image" && isPlausible(version, pkg)));
  const isAtHome = (sighting: Sighting): number => Number(namespaceOf(sighting) === (pkg.namespace ?? pkg.name));
  return (a, b) =>
    fits(b) - fits(a) ||
    strength(b) - strength(a) ||
    isAtHome(b) - isAtHome(a) ||
    compareVersions(a.version ?? "", b.version ?? "");
}

function doubtsAbout(pkg: Package, best: Sighting, all: Sighting[]): string[] {
  const taken = `${pkg.name} is taken to be ${best.version}`;
  const other = all.find(({ version }) => version && version !== best.version);
  const elsewhere = all.find(
    (each) => each.sign === best.sign && each.version === best.version && namespaceOf(each) !== namespaceOf(best),
  );
  const isOnlyLabelledCrds =
    best.sign === "crd" && all.every((each) => each.sign === "crd" && !/bundle-version/.test(each.evidence));
  return [
    other && `${taken} because ${best.evidence}, but ${other.evidence}.`,
    elsewhere &&
      `${pkg.name} may be installed twice, and only one counts: ${best.evidence}, and ${elsewhere.evidence}.`,
    best.sign === "related-image" && `${taken} by likeness alone: its APIs are served, and ${best.evidence}.`,
    isOnlyLabelledCrds && `${taken} by its CRDs alone, which an earlier install may have left behind.`,
    !findRelease(pkg, best.version ?? "") &&
      `${pkg.name} ${best.version} is not in the catalog, so a plan cannot tell which Kubernetes versions it supports.`,
  ].filter((doubt) => typeof doubt === "string");
}

/** Two packages that provide one kind cannot both be installed, so the better evidence wins. */
function withoutRivals(findings: Finding[], warn: Warn): Finding[] {
  const missing = ({ pkg, kinds }: Finding): number => providedKinds(pkg).length - kinds.length;
  const kept: Finding[] = [];
  const ranked = findings.toSorted(
    (a, b) =>
      strength(b.sightings[0]) - strength(a.sightings[0]) || b.kinds.length - a.kinds.length || missing(a) - missing(b),
  );
  for (const finding of ranked) {
    const rival = kept.find((other) => isRival(finding, other));
    if (rival) warn(`${finding.pkg.name} is left out: it fits too, but provides the same APIs as ${rival.pkg.name}.`);
    else kept.push(finding);
  }
  return kept;
}

function isRival(finding: Finding, other: Finding): boolean {
  const [mine, theirs] = [finding, other].map(({ pkg, version }) => {
    const release = findRelease(pkg, version);
    return providedKinds(release ? { ...pkg, releases: [release] } : pkg);
  });
  return finding.kinds.some((kind) => mine?.includes(kind) && theirs?.includes(kind));
}
