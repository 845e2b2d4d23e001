// Whether one state of a cluster may follow another, by the planner's own rules.
import {
  type Catalog,
  channelEntries,
  channelNames,
  defaultChannel,
  findRelease,
  withdrawalOf,
} from "../model/catalog.ts";
import { withInstances } from "../model/instances.ts";
import { chartVersionsOf, type Package, type Release } from "../model/package.ts";
import { isKnown, knownFacts } from "../model/series.ts";
import type { AddonState, ClusterState } from "../model/state.ts";
import {
  compareVersions,
  isPrerelease,
  needsNewerKubernetes,
  sameVersion,
  satisfies,
  seriesOf,
} from "../model/version.ts";
import { currentProblem } from "../plan/upgradeability.ts";
import { chainsOf } from "../resolve/obstacles.ts";
import { isAddon } from "../resolve/problem/addon-chain.ts";
import { breaking } from "../resolve/sentences.ts";
import type { Identity } from "./identify.ts";

/** A rule that a state breaks. It has the same `key` whichever release the add-on is on. */
export interface Breach {
  key: string;
  code: "kubernetes-range" | "requirement" | "conflict";
  /** The one whose rule it is, and then the others. */
  addons: string[];
  message: string;
}

export function isKnownAt(catalog: Catalog, { name, package: of = name, version }: AddonState): boolean {
  return version !== undefined && isKnown(knownFacts(catalog.packages.get(of), version));
}

export function breachesOf(given: Catalog, state: ClusterState, allowUnsupported: string[] = []): Breach[] {
  // Nothing moves here, so each package needs only the releases that run.
  const packages = new Map(given.packages);
  const addons = state.addons.map((addon) => (isKnownAt(given, addon) ? addon : { ...addon, version: undefined }));
  for (const name of new Set(addons.map((addon) => addon.package ?? addon.name))) {
    const pkg = given.packages.get(name);
    const versions = addons.flatMap((addon) => ((addon.package ?? addon.name) === name && addon.version) || []);
    if (!pkg || versions.length === 0) continue;
    const releases = [...new Set(versions)].map((version) => ({
      ...knownFacts(pkg, version).facts,
      channels: undefined,
    }));
    packages.set(name, { ...pkg, channels: undefined, defaultChannel: undefined, releases });
  }
  const now = { ...state, addons };
  const { rules } = currentProblem(withInstances({ packages }, now), now);
  return rules.flatMap((rule) => {
    const { kind, subject, requirement, cases } = rule;
    const message = breaking(rule, () => 0);
    if (!message || (kind === "kubernetes" && allowUnsupported.includes(subject.name))) return [];
    const involved = chainsOf(rule)
      .filter(isAddon)
      .filter(({ isInstalled }) => isInstalled);
    const others = involved.map(({ name }) => name).filter((name) => name !== subject.name);
    // An add-on that Kubernetes has left behind may hop through releases that are too old, and never through one too new.
    const what =
      kind === "kubernetes"
        ? needsNewerKubernetes(subject.positions[0]?.release?.kubernetes ?? cases[0]?.detail, state.kubernetes)
        : requirement && "addon" in requirement
          ? requirement.addon
          : (requirement ?? others);
    const code = kind === "kubernetes" ? "kubernetes-range" : kind === "requires" ? "requirement" : "conflict";
    return { key: JSON.stringify([subject.packageName, kind, what]), code, addons: [subject.name, ...others], message };
  });
}

/** The lowest release that an add-on may be at. A chart that is not listed installs no less than a lower one that is. */
export function atLeast({ pkg, version, chartVersion }: Identity): string | undefined {
  if (!pkg || !chartVersion || version !== seriesOf(version ?? "")) return version;
  const isBelow = (chart: string): boolean => compareVersions(chart, chartVersion) <= 0;
  const lower = pkg.releases.filter(
    (each) => seriesOf(each.version) === version && chartVersionsOf(each).some(isBelow),
  );
  return (
    lower
      .map((release) => release.version)
      .sort(compareVersions)
      .at(-1) ?? version
  );
}

export interface BadHop {
  code: "skipped-hop" | "downgrade" | "withdrawn";
  message: string;
}

/** What speaks against one step between two versions, of which the second has to be of a listed series. */
export function badHop(
  catalog: Catalog,
  pkg: Package,
  from: string | undefined,
  to: string,
  allowDowngrade = false,
): BadHop | undefined {
  const withdrawal = withdrawalOf(catalog, pkg.name, to);
  if (withdrawal && to !== seriesOf(to)) return { code: "withdrawn", message: withdrawal };
  if (from === undefined || sameVersion(from, to)) return undefined;
  const isDown = compareVersions(to, from) < 0;
  if (isDown && !allowDowngrade) return { code: "downgrade", message: `${pkg.name} goes back from ${from} to ${to}` };
  const [older, newer] = isDown ? [to, from] : [from, to];
  const { upgradesFrom } = knownFacts(pkg, newer).facts;
  const entries = pkg.channels && channelNames(pkg).flatMap((channel) => channelEntries(pkg, channel));
  const hasEdge = entries
    ? entries.some((entry) => sameVersion(entry.release.version, newer) && entry.upgradesFrom(older))
    : satisfies(older, upgradesFrom);
  const edges = upgradesFrom && !entries ? `upgrades only from ${upgradesFrom}, not` : "does not upgrade";
  return hasEdge ? undefined : { code: "skipped-hop", message: `${pkg.name} ${newer} ${edges} from ${older}` };
}

/**
 * The releases, oldest first, that an add-on could take in one hop from `from` while the others stay as `state` has
 * them. `excused` are the breaches that were there before.
 */
export function safeReleases(
  catalog: Catalog,
  state: ClusterState,
  { name, pkg, from }: { name: string; pkg: Package; from: string | undefined },
  excused: Set<string>,
  allowUnsupported: string[] = [],
): Release[] {
  const isValid = (version: string): boolean => {
    const addons = state.addons.map((addon) => (addon.name === name ? { ...addon, version } : addon));
    const moved = addons.find((addon) => addon.name === name) ?? { name };
    const partners = version === from ? [] : unknownPartners(catalog, { ...state, addons }, moved);
    if (partners.some((partner) => !allowUnsupported.includes(partner))) return false;
    const breaches = breachesOf(catalog, { ...state, addons }, allowUnsupported);
    return breaches.every(({ key, addons: involved }) => excused.has(key) || !involved.includes(name));
  };
  const current = from === undefined ? undefined : findRelease(pkg, from);
  return pkg.releases
    .filter(({ version, channels = [] }) => {
      const isInChannel =
        channels.length === 0 || channels.some((each) => (current?.channels ?? [defaultChannel(pkg)]).includes(each));
      return isInChannel && !isPrerelease(version) && !badHop(catalog, pkg, from, version) && isValid(version);
    })
    .sort((a, b) => compareVersions(a.version, b.version));
}

/** The add-ons of unknown version whose version matters to this one's, by either's rules. */
export function unknownPartners(catalog: Catalog, state: ClusterState, addon: AddonState): string[] {
  const packageOf = ({ name, package: of = name }: AddonState): Package | undefined => catalog.packages.get(of);
  const names = (releases: Pick<Release, "requires" | "conflicts">[], other: Package | undefined): boolean =>
    releases.some(({ requires = [], conflicts = [] }) =>
      [...requires, ...conflicts]
        .flatMap((each) => ("anyOf" in each ? each.anyOf : "addon" in each ? [each] : []))
        .some((each) => each.version !== undefined && each.addon === other?.name),
    );
  const own = addon.version ? [knownFacts(packageOf(addon), addon.version).facts] : [];
  return state.addons
    .filter((other) => other !== addon && packageOf(other) && !isKnownAt(catalog, other))
    .filter((other) => names(own, packageOf(other)) || names(packageOf(other)?.releases ?? [], packageOf(addon)))
    .map(({ name }) => name);
}
