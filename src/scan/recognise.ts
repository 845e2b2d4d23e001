import type { ListedRelease } from "../installers/helm/outline.ts";
import { releaseKey } from "../installers/helm/records.ts";
import { findRelease } from "../model/catalog.ts";
import { groupKind, parseApi } from "../model/object.ts";
import type { Package } from "../model/package.ts";
import { compareVersions } from "../model/version.ts";
import { compareText } from "../model/words.ts";
import { isPlausible } from "./found-version.ts";
import { type Declared, installsOf, named } from "./installs.ts";
import { type ClusterListing, SHARED_NAMESPACES, type Warn, type Workload } from "./listing.ts";
import { providedKinds, SIGNS, type Sighting, sightingsOf } from "./sightings.ts";

export interface Detection {
  name: string;
  pkg: Package;
  /** Other installs of the package run too. */
  hasSiblings: boolean;
  /** Absent: it runs, and nothing says at which version. */
  version: string | undefined;
  namespace: string | undefined;
  /** The sighting that gave the version, and then one of each other sort that agrees with it. */
  sightings: [Sighting, ...Sighting[]];
  workloads: Workload[];
  /** The Helm releases of its chart, and the one of them that gave the version. */
  releases: ListedRelease[];
  release: ListedRelease | undefined;
  /** The kinds that it provides and the cluster serves. */
  kinds: string[];
  /** Another add-on has installed it, and its version comes with that one's. */
  isPart?: boolean;
}

/**
 * The installs that something other than addonctl has made, by name. Whatever is left out or is doubtful draws a
 * warning.
 */
export function recognise(
  packages: Package[],
  listing: ClusterListing,
  warn: Warn,
  declared: Declared[] = [],
): Detection[] {
  const served = new Set(listing.apis.map((api) => groupKind(parseApi(api))));
  const taken = new Set([...packages, ...declared].map(({ name }) => name));
  const found = packages
    .toSorted((a, b) => compareText(a.name, b.name))
    .flatMap((pkg) => {
      const kinds = providedKinds(pkg).filter((kind) => served.has(kind));
      const addons = declared.filter(({ name, wish }) => (wish?.package ?? name) === pkg.name);
      const own = addons.flatMap(({ name, isOwn }) => (isOwn ? name : []));
      const ours = own.length > 0 ? listing.workloads.filter(({ addon = "" }) => own.includes(addon)) : undefined;
      const ranked = sightingsOf(pkg, listing, kinds).sort(
        (a, b) => Number(!a.version) - Number(!b.version) || byWeight(pkg)(a, b),
      );
      const installs = installsOf(pkg, ranked, listing, ours);
      const hasSiblings = own.length + installs.length > 1;
      return [...named(pkg, installs, addons, taken)].flatMap(
        ([name, { sightings }]) => detectionOf({ name, pkg, hasSiblings, kinds }, sightings, warn) ?? [],
      );
    });
  const parts = found.filter((each) => found.some((other) => isPartOf(each, other) && !isPartOf(other, each)));
  const whole = found.filter((each) => !parts.includes(each));
  return [...withoutRivals(whole, warn), ...parts.map((part) => ({ ...part, isPart: true }))].sort((a, b) =>
    compareText(a.name, b.name),
  );
}

/** As prometheus-operator is of kube-prometheus-stack's chart, and ceph-csi of Rook, whose operator starts it. */
function isPartOf({ pkg, workloads, releases }: Detection, whole: Detection): boolean {
  if (pkg === whole.pkg || releases.length > 0 || workloads.length === 0) return false;
  const hasOwnNamespace = !SHARED_NAMESPACES.includes(whole.namespace ?? "default");
  return workloads.every(
    ({ release, labels, isOwned, ref }) =>
      whole.releases.some((each) => releaseKey(each) === release) ||
      (!release && labels["app.kubernetes.io/part-of"] === whole.pkg.name) ||
      (isOwned &&
        hasOwnNamespace &&
        ref.namespace === whole.namespace &&
        whole.workloads.some((each) => !each.isOwned)),
  );
}

const strength = ({ sign }: Sighting): number => -SIGNS.indexOf(sign);
const namespaceOf = ({ release, workload }: Sighting): string | undefined =>
  release?.namespace ?? workload?.ref.namespace;

/** The sightings of the best one's install, and of the installs that are at the same version. */
function ofOneVersion(ranked: Sighting[]): Sighting[] {
  const [best] = ranked;
  const withWorkloads = new Set(ranked.map(({ workload }) => workload?.release));
  // An install is a Helm release, or else all that runs in one namespace. CRDs belong to none in particular.
  const installOf = (sighting: Sighting): string | undefined => {
    const release = sighting.release ? releaseKey(sighting.release) : sighting.workload?.release;
    return release && withWorkloads.has(release) ? release : namespaceOf(sighting);
  };
  const versionOf = (install: string): string | undefined =>
    ranked.find((each) => installOf(each) === install)?.version;
  // The best sighting may be a CRD's, and then the next says which install it is.
  const home = ranked.map(installOf).find(Boolean);
  return ranked.filter((sighting) => {
    const install = installOf(sighting);
    return !install || install === home || versionOf(install) === best?.version;
  });
}

function detectionOf(
  subject: Pick<Detection, "name" | "pkg" | "hasSiblings" | "kinds">,
  ranked: Sighting[],
  warn: Warn,
): Detection | undefined {
  const { name, pkg } = subject;
  const all = ofOneVersion(ranked);
  const isVersioned = all.some(({ sign, version }) => sign === "declared-image" && version);
  const best = all.find(({ sign, isFloating }) => sign === "declared-image" && isFloating && !isVersioned) ?? all[0];
  if (!best) return undefined;
  if (pkg.detect?.images && all.every(({ sign }) => sign === "crd")) {
    warn(`${pkg.name} is left out, because only its CRDs are there: ${best.evidence}.`);
    return undefined;
  }
  const firm = all.filter((sighting) => sighting === best || sighting.sign !== "related-image");
  const agreeing = all.filter((sighting) => firm.includes(sighting) && sighting.version === best.version);
  const releases = [...agreeing, ...firm].flatMap(({ release }) => release ?? []);
  const namespace = agreeing.map(namespaceOf).find(Boolean);
  for (const doubt of doubtsAbout(name, pkg, best, firm)) warn(doubt);
  return {
    ...subject,
    version: best.version,
    namespace,
    sightings: [
      best,
      ...SIGNS.flatMap((sign) => agreeing.find((each) => each.sign === sign && sign !== best.sign) ?? []),
    ],
    workloads: firm.flatMap(({ workload }) => workload ?? []),
    releases,
    release: releases.find((release) => release.namespace === namespace) ?? releases[0],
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
    Number(a.workload?.isScaledToZero === true) - Number(b.workload?.isScaledToZero === true) ||
    isAtHome(b) - isAtHome(a) ||
    compareVersions(a.version ?? "", b.version ?? "");
}

function doubtsAbout(name: string, pkg: Package, best: Sighting, all: Sighting[]): string[] {
  if (!best.version) return [`The version of ${name} cannot be read: ${best.evidence}.`];
  const taken = `${name} is taken to be ${best.version}`;
  const other = all.find(({ version }) => version && version !== best.version);
  const elsewhere = all.find(
    (each) => each.sign === best.sign && each.version === best.version && namespaceOf(each) !== namespaceOf(best),
  );
  const isOnlyLabelledCrds =
    best.sign === "crd" && all.every((each) => each.sign === "crd" && !/bundle-version/.test(each.evidence));
  return [
    other && `${taken} because ${best.evidence}, but ${other.evidence}.`,
    elsewhere &&
      `${name} runs in two namespaces, and a step of it is for both: ${best.evidence}, and ${elsewhere.evidence}.`,
    best.sign === "related-image" && `${taken} by likeness alone: its APIs are served, and ${best.evidence}.`,
    pkg.detect?.images &&
      all.every(({ sign }) => sign === "named-image") &&
      `${taken} by an image's name alone, which may be another program's: ${best.evidence}.`,
    isOnlyLabelledCrds && `${taken} by its CRDs alone, which an earlier install may have left behind.`,
  ].filter((doubt) => typeof doubt === "string");
}

/** Two packages that provide one kind cannot both be installed, so the better evidence wins. */
function withoutRivals(detections: Detection[], warn: Warn): Detection[] {
  const missing = ({ pkg, kinds }: Detection): number => providedKinds(pkg).length - kinds.length;
  const kept: Detection[] = [];
  const ranked = detections.toSorted(
    (a, b) =>
      strength(b.sightings[0]) - strength(a.sightings[0]) || b.kinds.length - a.kinds.length || missing(a) - missing(b),
  );
  for (const detection of ranked) {
    const rival = kept.find((other) => other.pkg !== detection.pkg && isRival(detection, other));
    if (rival) warn(`${detection.name} is left out: it fits too, but provides the same APIs as ${rival.pkg.name}.`);
    else kept.push(detection);
  }
  return kept;
}

function isRival(detection: Detection, other: Detection): boolean {
  const [mine, theirs] = [detection, other].map(({ pkg, version }) => {
    const release = version ? findRelease(pkg, version) : undefined;
    return providedKinds(release ? { ...pkg, releases: [release] } : pkg);
  });
  return detection.kinds.some((kind) => mine?.includes(kind) && theirs?.includes(kind));
}
