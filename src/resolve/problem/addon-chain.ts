import type { ChannelEntry } from "../../model/catalog.ts";
import { pastEndOfLife } from "../../model/end-of-life.ts";
import type { Release, ReleaseFacts } from "../../model/package.ts";
import { runsOf } from "./alike.ts";
import type { Candidates, Way } from "./candidates.ts";
import { between, type Chain, only, type Positions, positionsWhere } from "./chain.ts";
import { sourceTest } from "./sources.ts";

export interface AddonPosition {
  /** The one that a plan stops at. Absent: not installed. */
  release: ReleaseFacts | undefined;
  /** Of all the releases that it stands for, in their lane's order. Nothing in the problem tells them apart. */
  versions: string[];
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
export interface AddonChain extends Chain, Pick<Candidates, "intent" | "packageName" | "pkg" | "basis"> {
  positions: AddonPosition[];
  lanes: Lane[];
  isInstalled: boolean;
  isFollower: boolean;
  /** The releases that lack the manifests or the chart that its installer needs. */
  sourceless: Positions;
  /** The releases that are past their end of life, if the request asks for maintained ones. */
  unmaintained: Positions;
}

/** `ranges` are all that its versions are held against. With `maintainedOn`, ends of life are judged by that day. */
export function addonChain(candidates: Candidates, ranges: Iterable<string>, maintainedOn?: string): AddonChain {
  const { current, ways, ...addon } = candidates;
  const { pkg, intent } = addon;
  const chain: AddonChain = {
    ...addon,
    last: 0,
    positions: [{ release: current, versions: current ? [current.version] : [], from: 0n }],
    lanes: [],
    isInstalled: current !== undefined,
    isFollower: (pkg ?? intent.state?.stored)?.followsKubernetes === true,
    sourceless: 0n,
    unmaintained: 0n,
  };
  const hasSources = sourceTest(candidates);
  const isPast = maintainedOn === undefined ? () => false : pastEndOfLife(pkg, maintainedOn);
  const held = new Set(intent.hold?.versions);
  const marks = [isPast, ({ version }: Release) => held.has(version)];
  for (const way of ways) {
    // A declared channel gives each release edges of its own.
    const runs = pkg?.channels ? way.entries.map((entry) => [entry]) : runsOf(way, ranges, marks);
    addLane(chain, way, runs, hasSources);
  }
  chain.sourceless = releasesWhere(chain, (release) => !hasSources(release as Release)) & ~only(0);
  chain.unmaintained = releasesWhere(chain, isPast);
  if (current && (intent.role === "removed" || intent.role === "prunable")) {
    chain.positions.push({ release: undefined, versions: [], from: between(0, chain.positions.length - 1) });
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

/** Of each run, a plan stops at the newest release that can be installed. */
function addLane(
  { positions, lanes }: AddonChain,
  { channel, isDowngrade, isFirstStep }: Way,
  runs: ChannelEntry[][],
  hasSources: (release: Release) => boolean,
): void {
  const start = positions.length;
  const lane = { channel, isDowngrade, positions: between(start, start + runs.length - 1) };
  lanes.push(lane);
  const entries = runs.map((run) => (run.findLast(({ release }) => hasSources(release)) ?? run.at(-1)) as ChannelEntry);
  for (const [index, entry] of entries.entries()) {
    const withinLane = positionsWhere(entries.slice(0, index), (earlier) =>
      isDowngrade ? earlier.upgradesFrom(entry.release.version) : entry.upgradesFrom(earlier.release.version),
    );
    const from = (withinLane << BigInt(start)) | (isFirstStep(entry) ? only(0) : 0n);
    const versions = runs[index]?.map(({ release }) => release.version) ?? [];
    positions.push({ release: entry.release, versions: isDowngrade ? versions.reverse() : versions, from, lane });
  }
}
