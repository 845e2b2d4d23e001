import {
  type Catalog,
  type CatalogPackage,
  type ChannelEntry,
  channelEntries,
  channelNames,
  defaultChannel,
} from "../../model/catalog.ts";
import { packageName } from "../../model/instances.ts";
import type { ReleaseFacts } from "../../model/package.ts";
import { type KnownFacts, knownFacts } from "../../model/series.ts";
import { compareVersions, intersection, sameVersion, satisfies } from "../../model/version.ts";
import type { Intent } from "./intents.ts";

/** Releases that an add-on could walk along, in that order. */
export interface Way {
  channel: string;
  isDowngrade: boolean;
  entries: ChannelEntry[];
  isFirstStep(entry: ChannelEntry): boolean;
}

/** Where an add-on is now, and every release that it could move to. Its chain is made from this. */
export interface Candidates {
  name: string;
  intent: Intent;
  /** Known even where no catalog has the package. Add-ons that share it are instances. */
  packageName: string;
  pkg: CatalogPackage | undefined;
  /** Absent: not installed. */
  current: ReleaseFacts | undefined;
  /** Where the facts of the installed version come from. */
  basis: KnownFacts["basis"] | undefined;
  ways: Way[];
}

export function candidatesOf(intent: Intent, catalog: Catalog, allowDowngrade: boolean): Candidates {
  const { name, role, state } = intent;
  const pkg = catalog.packages.get(name);
  const known = state?.version ? knownFacts(pkg, state.version, state.stored?.release) : undefined;
  const current = known && withinChartRange(known.facts, state?.kubeVersion);
  let ways: Way[] = [];
  if (pkg && current) ways = moves(intent, pkg, current, allowDowngrade);
  else if (pkg && role !== "removed") ways = installs(intent, pkg);
  ways = ways.filter(({ entries }) => entries.length > 0);
  return { name, intent, packageName: packageName(catalog, name), pkg, current, basis: known?.basis, ways };
}

/** The installed release, if there is one, and then all others. */
export function releasesOf({ current, ways }: Candidates): ReleaseFacts[] {
  return [...(current ? [current] : []), ...ways.flatMap(({ entries }) => entries.map(({ release }) => release))];
}

/** Helm refuses to touch a release on a Kubernetes version outside its chart's `kubeVersion`. */
function withinChartRange(facts: ReleaseFacts, kubeVersion: string | undefined): ReleaseFacts {
  if (kubeVersion === undefined) return facts;
  return { ...facts, kubernetes: facts.kubernetes ? intersection(facts.kubernetes, kubeVersion) : kubeVersion };
}

function installs({ role, wish }: Intent, pkg: CatalogPackage): Way[] {
  const first = wish.channel ?? defaultChannel(pkg);
  const searchesAll = role === "dependency" && pkg.channels && wish.channel === undefined;
  return [...new Set([first, ...(searchesAll ? channelNames(pkg) : [])])].map((channel) => ({
    channel,
    isDowngrade: false,
    entries: channelEntries(pkg, channel),
    isFirstStep: () => true,
  }));
}

function moves({ wish }: Intent, pkg: CatalogPackage, current: ReleaseFacts, allowDowngrade: boolean): Way[] {
  const channel = wish.channel ?? defaultChannel(pkg);
  const entries = channelEntries(pkg, channel);
  const index = entries.findIndex(({ release }) => sameVersion(release.version, current.version));
  const isHigher = ({ release }: ChannelEntry): boolean => compareVersions(release.version, current.version) > 0;
  // A declared channel has no place for a version outside it, so its edges say what is newer. The exception is an
  // open range, known by its holding its own entry, which names every higher version too.
  const mayBeNewer = (entry: ChannelEntry): boolean =>
    isHigher(entry) || (pkg.channels !== undefined && !entry.upgradesFrom(entry.release.version));
  const newer = index >= 0 ? entries.slice(index + 1) : entries.filter(mayBeNewer);
  const up: Way = {
    channel,
    isDowngrade: false,
    entries: newer,
    isFirstStep: (entry) => entry.upgradesFrom(current.version),
  };
  if (!allowDowngrade || (index < 0 && pkg.channels)) return [up];
  const older = index >= 0 ? entries.slice(0, index) : entries.filter((entry) => !isHigher(entry));
  const leadsHere = entries[index]?.upgradesFrom ?? ((version: string) => satisfies(version, current.upgradesFrom));
  return [
    up,
    { channel, isDowngrade: true, entries: older.reverse(), isFirstStep: ({ release }) => leadsHere(release.version) },
  ];
}
