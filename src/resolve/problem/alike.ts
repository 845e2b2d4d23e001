// A catalog lists every patch, and most differ in nothing that a plan depends on. Each run of those is one position.
import { isDeepStrictEqual } from "node:util";
import type { ChannelEntry } from "../../model/catalog.ts";
import type { Release } from "../../model/package.ts";
import { isPrerelease, parseRange, parseVersion } from "../../model/version.ts";
import { type Candidates, releasesOf, type Way } from "./candidates.ts";

const FACTS = ["kubernetes", "upgradesFrom", "provides", "requires", "conflicts", "irreversible", "withdrawn"] as const;

/** For each package, every range that these add-ons hold its versions against. */
export function rangesByPackage(addons: Candidates[]): Map<string, Set<string>> {
  const ranges = new Map<string, Set<string>>();
  const note = (name: string, range: string | undefined): void => {
    if (range !== undefined) ranges.set(name, (ranges.get(name) ?? new Set<string>()).add(range));
  };
  for (const addon of addons) {
    note(addon.packageName, addon.intent.wish.version);
    for (const { upgradesFrom, requires = [], conflicts = [] } of releasesOf(addon)) {
      note(addon.packageName, upgradesFrom);
      for (const each of [...requires, ...conflicts]) {
        for (const named of "anyOf" in each ? each.anyOf : "addon" in each ? [each] : [])
          note(named.addon, named.version);
      }
    }
  }
  return ranges;
}

/** Cuts a way into runs of releases that have the same facts and marks, and lie in the same ranges. */
export function runsOf(
  { entries, isDowngrade }: Way,
  ranges: Iterable<string>,
  marks: ((release: Release) => unknown)[],
): ChannelEntry[][] {
  const rising = isDowngrade ? entries.toReversed() : entries;
  const bounds = boundsAmong(rising, ranges);
  const isAlike = (a: Release, b: Release): boolean =>
    [a, b].every(({ version }) => !isPrerelease(version) && !version.includes("+")) &&
    FACTS.every((fact) => isDeepStrictEqual(a[fact], b[fact])) &&
    marks.every((mark) => mark(a) === mark(b));
  const runs: ChannelEntry[][] = [];
  for (const [index, entry] of rising.entries()) {
    const previous = rising[index - 1];
    if (previous && !bounds.has(index) && isAlike(previous.release, entry.release)) runs.at(-1)?.push(entry);
    else runs.push([entry]);
  }
  return isDowngrade ? runs.reverse() : runs;
}

/** The indexes of the entries that a bound of some range parts from the entry before. */
function boundsAmong(rising: ChannelEntry[], ranges: Iterable<string>): Set<number> {
  const bounds = new Set<number>();
  for (const range of rising.length > 1 ? ranges : []) {
    for (const { value, operator, semver } of parseRange(range)?.set.flat() ?? []) {
      if (value === "") continue;
      const order = (index: number): number =>
        parseVersion(rising[index]?.release.version ?? "")?.compare(semver) ?? -1;
      if (operator !== ">" && operator !== "<=") bounds.add(firstWhere(rising.length, (index) => order(index) >= 0));
      if (operator !== "<" && operator !== ">=") bounds.add(firstWhere(rising.length, (index) => order(index) > 0));
    }
  }
  return bounds;
}

/** A binary search, for a test that holds from some index on. */
function firstWhere(length: number, test: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
