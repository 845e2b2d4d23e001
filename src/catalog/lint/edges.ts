import { type ChannelEntry, channelEntries, channelNames, defaultChannel } from "../../model/catalog.ts";
import type { Package, Release } from "../../model/package.ts";
import { listed } from "../../model/words.ts";
import { HORIZON, minorsIn } from "../minors.ts";
import type { Fault } from "./finding.ts";

/** Faults in the ways from each release to the newer ones, and on through Kubernetes' minors. */
export function edgeFaults(pkg: Package): Fault[] {
  const channels = channelNames(pkg).map((name) => ({ name, entries: channelEntries(pkg, name) }));
  return [
    ...channelFaults(pkg),
    ...channels.flatMap(({ name, entries }) => {
      const where = channels.length > 1 ? ` in the channel ${name}` : "";
      return [...unreachable(entries, where), ...deadEnds(entries, where), ...gaps(pkg, entries, where)];
    }),
  ];
}

/** For a release: the newest one with an edge to it, in each of its channels. */
export function predecessorsIn(pkg: Package): (release: Release) => Release[] {
  const channels = channelNames(pkg).map((name) => channelEntries(pkg, name));
  return (release) => {
    const nearest = channels.flatMap((entries) => {
      const index = entries.findIndex((entry) => entry.release === release && isOpen(entry));
      const older = entries.slice(0, Math.max(index, 0));
      return older.findLast((each) => entries[index]?.upgradesFrom(each.release.version))?.release ?? [];
    });
    return [...new Set(nearest)];
  };
}

function successors(entries: ChannelEntry[], index: number): ChannelEntry[] {
  const version = entries[index]?.release.version ?? "";
  return entries.slice(index + 1).filter((entry) => isOpen(entry) && entry.upgradesFrom(version));
}

const isOpen = ({ release }: ChannelEntry): boolean => release.withdrawn === undefined;

function channelFaults(pkg: Package): Fault[] {
  const fault = { severity: "error", rule: "channel" } as const;
  const names = channelNames(pkg);
  const inChannels = new Set(names.flatMap((name) => channelEntries(pkg, name)).map(({ release }) => release));
  const faults: Fault[] = pkg.releases
    .filter((release) => !inChannels.has(release))
    .map((release) => ({ ...fault, release, message: "is in no channel", remedy: "Add it to one." }));
  if (names.includes(defaultChannel(pkg))) return faults;
  const remedy = names.length > 0 ? `Set defaultChannel to one of ${listed(names)}.` : "Add a release.";
  const message = `has no release in its default channel, ${defaultChannel(pkg)}`;
  return [...faults, { ...fault, field: ["defaultChannel"], message, remedy }];
}

function unreachable(entries: ChannelEntry[], where: string): Fault[] {
  return entries
    .filter((entry, index) => index > 0 && isOpen(entry))
    .filter(
      (entry) => !entries.slice(0, entries.indexOf(entry)).some(({ release }) => entry.upgradesFrom(release.version)),
    )
    .map(({ release }) => ({
      severity: "warning",
      rule: "unreachable",
      release,
      field: ["upgradesFrom"],
      message: `is reached from no older release${where}`,
      remedy: "Widen its upgradesFrom, or add the release that leads to it.",
    }));
}

function deadEnds(entries: ChannelEntry[], where: string): Fault[] {
  return entries
    .slice(0, Math.max(0, entries.findLastIndex(isOpen)))
    .filter((_, index) => successors(entries, index).length === 0)
    .map(({ release }) => ({
      severity: "error",
      rule: "dead-end",
      release,
      field: ["version"],
      message: `leads to no newer release${where}`,
      remedy: `Let the upgradesFrom of a newer release hold ${release.version}.`,
    }));
}

/** A release strands its users if no mix of upgrades takes it as far through Kubernetes as a newer release goes. */
function gaps(pkg: Package, entries: ChannelEntry[], where: string): Fault[] {
  const minors = new Map(entries.map((entry) => [entry, minorsIn(entry.release.kubernetes, HORIZON)]));
  const furthest = new Map<ChannelEntry, Map<number, number>>();
  const stuck = new Map<number, Release>();
  let goal = -1;
  for (const [index, entry] of [...entries.entries()].reverse()) {
    const next = successors(entries, index);
    const reach = new Map<number, number>();
    const supported = minors.get(entry) ?? [];
    for (const minor of supported.toReversed()) {
      const hopAt = pkg.followsKubernetes ? [minor, minor + 1] : [minor];
      const byHops = next.flatMap((later) => hopAt.map((at) => furthest.get(later)?.get(at) ?? minor));
      reach.set(minor, Math.max(reach.get(minor + 1) ?? minor, ...byHops));
    }
    furthest.set(entry, reach);
    // A dead end has its own finding.
    for (const last of next.length > 0 ? reach.values() : []) {
      if (last < goal && !stuck.has(last)) stuck.set(last, entry.release);
    }
    if (isOpen(entry)) goal = Math.max(goal, supported.at(-1) ?? -1);
  }
  return [...stuck].map(([minor, release]) => ({
    severity: "error",
    rule: "kubernetes-gap",
    release,
    field: ["kubernetes"],
    message: `strands its users on Kubernetes 1.${minor}${where}: no upgrade leads on to 1.${minor + 1}`,
    remedy: pkg.followsKubernetes
      ? `Add a release for 1.${minor + 1} that it can upgrade to.`
      : `Add a release that supports both 1.${minor} and 1.${minor + 1}, or widen a range.`,
  }));
}
