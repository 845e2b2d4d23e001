import type { Package } from "../../../model/package.ts";
import { compareVersions, parseVersion } from "../../../model/version.ts";
import { listed } from "../../../model/words.ts";
import { type OlmChannel, type OlmEntry, type OlmPackage, packageFault } from "../source.ts";
import { rangeFromOlm } from "./range.ts";

type Channel = NonNullable<Package["channels"]>[number];

/** The bundles that an entry names. `skipRange` plays no part in a channel's order. */
function predecessors({ name, replaces, skips }: OlmEntry): string[] {
  return [...new Set([replaces ?? [], skips].flat())].filter((other) => other !== name);
}

export function headsOf(entries: OlmEntry[]): OlmEntry[] {
  const named = new Set(entries.flatMap(predecessors));
  return entries.filter(({ name }) => !named.has(name));
}

/** A channel with OLM's order and edges, and versions in place of bundles' names. */
export function mapChannel(pkg: OlmPackage, channel: OlmChannel, warn: (message: string) => void): Channel {
  const versions = new Map(pkg.bundles.map(({ name, version }) => [name, version]));
  const seen = new Set<string>();
  for (const { name } of channel.entries) {
    const lists = `the channel ${channel.name} lists ${name}`;
    if (!versions.has(name)) throw packageFault(pkg, `${lists}, but there is no such bundle`, "Add its olm.bundle.");
    if (seen.has(name)) throw packageFault(pkg, `${lists} twice`, "Keep one entry for it.");
    seen.add(name);
  }
  const ordered = oldestFirst(pkg, channel, versions);
  const heads = headsOf(ordered).map(({ name }) => name);
  if (heads.length > 1) {
    warn(`the channel ${channel.name} has several heads, ${listed(heads)}; the last counts as the newest`);
  }
  const entries = ordered.map((entry) => {
    const from = predecessors(entry).flatMap((name) => {
      const version = versions.get(name) ?? versionInName(name);
      if (!version) warn(`the edge from ${name} to ${entry.name} is left out, as no version of the former is known`);
      return version ?? [];
    });
    const fromRange = entry.skipRange && rangeFromOlm(entry.skipRange);
    if (entry.skipRange && !fromRange) {
      warn(`the skipRange ${JSON.stringify(entry.skipRange)} of ${entry.name} cannot be read, and is left out`);
    }
    return { version: versions.get(entry.name) as string, from: from.length > 0 ? from : undefined, fromRange };
  });
  return { name: channel.name, entries };
}

/** From the newest down, keeps taking the highest version that no remaining entry names. */
function oldestFirst(pkg: OlmPackage, channel: OlmChannel, versions: Map<string, string>): OlmEntry[] {
  const versionOf = ({ name }: OlmEntry): string => versions.get(name) ?? "";
  const remaining = channel.entries.toSorted((a, b) => compareVersions(versionOf(a), versionOf(b)));
  const timesNamed = new Map<string, number>();
  const count = (entry: OlmEntry, change: number): void => {
    for (const name of predecessors(entry)) timesNamed.set(name, (timesNamed.get(name) ?? 0) + change);
  };
  for (const entry of remaining) count(entry, 1);
  const ordered: OlmEntry[] = [];
  while (remaining.length > 0) {
    const index = remaining.findLastIndex(({ name }) => !timesNamed.get(name));
    if (index < 0) {
      const among = listed(remaining.map(({ name }) => name).reverse());
      const remedy = "Correct `replaces` and `skips`, so that no bundle comes after itself.";
      throw packageFault(pkg, `the edges of the channel ${channel.name} form a cycle among ${among}`, remedy);
    }
    for (const entry of remaining.splice(index, 1)) {
      ordered.push(entry);
      count(entry, -1);
    }
  }
  return ordered.reverse();
}

/** The version of a bundle that has left the catalog. Nearly all are named `NAME.vVERSION`, and the rest lack the `v`. */
function versionInName(name: string): string | undefined {
  const version = (/\.v(\d+\.\d+\.\d.*)$/.exec(name) ?? /[.-]v?(\d+\.\d+\.\d.*)$/.exec(name))?.[1];
  return version && parseVersion(version) ? version : undefined;
}
