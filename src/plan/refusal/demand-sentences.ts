import { channelNames, defaultChannel } from "../../model/catalog.ts";
import type { Release } from "../../model/package.ts";
import { mistakenChart } from "../../model/series.ts";
import { type AddonChain, releasesWhere, versionAt } from "../../resolve/problem/addon-chain.ts";
import { listOf, only, type Positions } from "../../resolve/problem/chain.ts";
import { bootstrapCapability, type Demand } from "../../resolve/problem/demands.ts";
import type { Problem } from "../../resolve/problem/problem.ts";
import { abridged, versionsAt } from "../../resolve/sentences.ts";

export function ofDemand(demand: Demand): string[] {
  if (demand.kind === "target") return [];
  const { kind, subject, positions } = demand;
  const { name, intent } = subject;
  const releases = listOf(positions).map((position) => subject.positions[position]?.release as Release);
  switch (kind) {
    case "wanted":
      return [`${name} is wanted`];
    case "removed":
      return [`${name} is to be removed`];
    case "pin":
      return [`${name} is wanted at ${intent.wish.version}`, ...unmatched(subject, positions)];
    case "held":
      return [
        `${name} is held${intent.hold?.versions ? ` back from ${versionsAt(subject, positions)}` : ""}: ${intent.hold?.reason}`,
      ];
    case "withdrawn":
      return abridged(
        listOf(positions).map((position, index) => {
          const verb = subject.positions[position]?.versions.length === 1 ? "was" : "were";
          return `${name} ${versionsAt(subject, only(position))} ${verb} withdrawn: ${releases[index]?.withdrawn}`;
        }),
      );
    case "pre-release":
      return [`no Addon names the pre-release ${versionsAt(subject, positions)} of ${name}`];
    case "bootstrap":
      return [`${name} provides ${bootstrapCapability(releases[0])}, so it is installed only when it is asked for`];
    case "no-manifests":
      return [`addonctl manages ${name}, and has no manifests for ${versionsAt(subject, positions)}`];
    case "edges":
      return abridged(listOf(positions).map((position) => edgesTo(subject, position)));
  }
}

/** The bounds of an add-on's own choices, which no rule states. */
export function whatThereIs({ catalog }: Problem, chain: AddonChain): string {
  const { name, pkg, isInstalled } = chain;
  const at = `${name} is at ${versionAt(chain, 0)}`;
  if (!pkg) {
    const where = catalog.broken?.has(name) ? "has a package that cannot be read" : "is in no catalog";
    // A removal is planned with no catalog at all, which is no news.
    if (isInstalled && catalog.packages.size === 0 && !catalog.broken?.size) return at;
    return isInstalled ? `${at}, and ${where}` : `${name} ${where}`;
  }
  const offered = offeredTo(chain);
  if (!isInstalled)
    return `${name} has ${offered ? `only ${versionsAt(chain, offered)}` : "no release"}${inChannel(chain)}`;
  const last = chain.positions[listOf(offered).at(-1) ?? 0]?.versions.at(-1);
  const newest = offered ? `can go up to ${last}` : "has no newer release";
  return `${at}, and ${newest}${inChannel(chain)}`;
}

function edgesTo(chain: AddonChain, position: number): string {
  const { from = 0n, release, lane, versions } = chain.positions[position] ?? {};
  const target = `${chain.name} ${versionsAt(chain, only(position))}`;
  if (!lane?.isDowngrade && release?.upgradesFrom && !chain.pkg?.channels) {
    return `${target} upgrade${versions?.length === 1 ? "s" : ""} only from ${release.upgradesFrom}`;
  }
  const sources = versionsAt(chain, from);
  if (sources) return `${target} can be reached only from ${sources}`;
  return `no edge leads to ${target} from ${versionAt(chain, 0) ?? "another release"}`;
}

/** Where a pin leaves an add-on with no release at all. */
function unmatched(chain: AddonChain, excluded: Positions): string[] {
  if (releasesWhere(chain, () => true) !== excluded) return [];
  if (!chain.pkg && chain.isInstalled) return [`${chain.name} is at ${versionAt(chain, 0)}, and is in no catalog`];
  const offered = offeredTo(chain) ? ` (${versionsAt(chain, offeredTo(chain))})` : "";
  const none = `release${inChannel(chain)}${offered} matches that`;
  const mistake = chain.pkg && mistakenChart(chain.pkg, chain.intent.wish.version ?? "");
  return [
    chain.isInstalled ? `${chain.name} is at ${versionAt(chain, 0)}, and no newer ${none}` : `no ${none}`,
    ...(mistake ? [mistake] : []),
  ];
}

function offeredTo({ lanes }: AddonChain): Positions {
  return lanes.reduce((all, { isDowngrade, positions }) => (isDowngrade ? all : all | positions), 0n);
}

/** Names the add-on's channel, if it is held to one of several. */
function inChannel({ pkg, intent, lanes }: AddonChain): string {
  if (!pkg) return "";
  const channel = intent.wish.channel ?? defaultChannel(pkg);
  const isOther = (other: string): boolean => other !== channel;
  return channelNames(pkg).some(isOther) && !lanes.some((lane) => isOther(lane.channel))
    ? ` in the channel ${channel}`
    : "";
}
