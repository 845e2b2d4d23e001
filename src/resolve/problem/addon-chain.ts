import {
  type CatalogPackage,
  type ChannelEntry,
  channelEntries,
  channelNames,
  defaultChannel,
  findRelease,
} from "../../model/catalog.ts";
import type { ReleaseFacts } from "../../model/package.ts";
import { compareVersions, sameVersion, satisfies } from "../../model/version.ts";
import { between, type Chain, only, type Positions, positionsWhere } from "./chain.ts";
import type { Intent } from "./intents.ts";

export interface AddonPosition {
  /** Absent: not installed. */
  release: ReleaseFacts | undefined;
  /** The positions from which one step leads here. */
  from: Positions;
  lane?: Lane;
}

/** Consecutive positions that a plan may walk along. No step leads from one lane to another. */
export interface Lane {
  channel: string;
  isDowngrade: boolean;
  positions: Positions;
}

/** Where an add-on is now, then each lane of releases that it could move to, then its removal if that may happen. */
export interface AddonChain extends Chain {
  intent: Intent;
  pkg: CatalogPackage | undefined;
  positions: AddonPosition[];
  lanes: Lane[];
  isInstalled: boolean;
  isFollower: boolean;
}

export function addonChain(intent: Intent, pkg: CatalogPackage | undefined, allowDowngrade: boolean): AddonChain {
  const { name, role, state } = intent;
  const current = installedRelease(intent, pkg);
  const chain: AddonChain = {
    name,
    last: 0,
    intent,
    pkg,
    positions: [{ release: current, from: 0n }],
    lanes: [],
    isInstalled: current !== undefined,
    isFollower: (pkg ?? state?.stored)?.followsKubernetes === true,
  };
  if (pkg && current) addMoves(chain, pkg, current, allowDowngrade);
  else if (pkg && role !== "removed") addInstalls(chain, pkg);
  if (current && (role === "removed" || role === "prunable")) {
    chain.positions.push({ release: undefined, from: between(0, chain.positions.length - 1) });
  }
  chain.last = chain.positions.length - 1;
  return chain;
}

export function releasesWhere(chain: AddonChain, test: (release: ReleaseFacts) => unknown): Positions {
  return positionsWhere(chain.positions, ({ release }) => release && test(release));
}

export function versionAt(chain: AddonChain, position: number): string | undefined {
  return chain.positions[position]?.release?.version;
}

export function isAddon(chain: Chain): chain is AddonChain {
  return "intent" in chain;
}

function installedRelease({ state }: Intent, pkg: CatalogPackage | undefined): ReleaseFacts | undefined {
  if (!state?.version) return undefined;
  return (pkg && findRelease(pkg, state.version)) ?? { ...state.stored?.release, version: state.version };
}

function addInstalls(chain: AddonChain, pkg: CatalogPackage): void {
  const { role, wish } = chain.intent;
  const first = wish.channel ?? defaultChannel(pkg);
  const searchesAll = role === "dependency" && pkg.channels && wish.channel === undefined;
  for (const channel of new Set([first, ...(searchesAll ? channelNames(pkg) : [])])) {
    addLane(chain, { channel, isDowngrade: false }, channelEntries(pkg, channel), () => true);
  }
}

function addMoves(chain: AddonChain, pkg: CatalogPackage, current: ReleaseFacts, allowDowngrade: boolean): void {
  const channel = chain.intent.wish.channel ?? defaultChannel(pkg);
  const entries = channelEntries(pkg, channel);
  const index = entries.findIndex(({ release }) => sameVersion(release.version, current.version));
  const isHigher = ({ release }: ChannelEntry): boolean => compareVersions(release.version, current.version) > 0;
  // A declared channel has no place for a version outside it, so its edges say what is newer. The exception is an
  // open range, known by its holding its own entry, which names every higher version too.
  const mayBeNewer = (entry: ChannelEntry): boolean =>
    isHigher(entry) || (pkg.channels !== undefined && !entry.upgradesFrom(entry.release.version));
  const newer = index >= 0 ? entries.slice(index + 1) : entries.filter(mayBeNewer);
  addLane(chain, { channel, isDowngrade: false }, newer, (entry) => entry.upgradesFrom(current.version));
  if (!allowDowngrade || (index < 0 && pkg.channels)) return;
  const older = index >= 0 ? entries.slice(0, index) : entries.filter((entry) => !isHigher(entry));
  const leadsHere = entries[index]?.upgradesFrom ?? ((version: string) => satisfies(version, current.upgradesFrom));
  addLane(chain, { channel, isDowngrade: true }, older.reverse(), ({ release }) => leadsHere(release.version));
}

function addLane(
  { positions, lanes }: AddonChain,
  kind: Omit<Lane, "positions">,
  entries: ChannelEntry[],
  isFirstStep: (entry: ChannelEntry) => boolean,
): void {
  if (entries.length === 0) return;
  const start = positions.length;
  const lane = { ...kind, positions: between(start, start + entries.length - 1) };
  lanes.push(lane);
  for (const [index, entry] of entries.entries()) {
    const withinLane = positionsWhere(entries.slice(0, index), (earlier) =>
      lane.isDowngrade ? earlier.upgradesFrom(entry.release.version) : entry.upgradesFrom(earlier.release.version),
    );
    const from = (withinLane << BigInt(start)) | (isFirstStep(entry) ? only(0) : 0n);
    positions.push({ release: entry.release, from, lane });
  }
}
