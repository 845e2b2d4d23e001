import { NEWEST_KNOWN_MINOR } from "../model/builtin-apis.ts";
import { type Catalog, type CatalogPackage, channelEntries, channelNames, defaultChannel } from "../model/catalog.ts";
import { allChanges } from "../model/upstream-changes.ts";
import { compareVersions, hasUpperBound, isPrerelease, seriesOf } from "../model/version.ts";
import { compareText, truncated } from "../model/words.ts";
import { newestOf } from "../render/choose.ts";
import { section, table } from "../report/plain.ts";
import { changeLines } from "../report/plan-text.ts";
import { describeRequirement } from "../resolve/problem/release-rules.ts";
import { minorsIn, minorsToTry } from "./minors.ts";

/** With more series than this, those that say the same share a row. */
const MOST_ROWS = 40;

export interface PackageSummary {
  name: string;
  /** The newest release of the default channel that a plan would move to. */
  version?: string;
  kubernetes?: string;
  description?: string;
  catalog?: string;
}

export interface PackageDetails extends Omit<CatalogPackage, "origin"> {
  catalog?: string;
  /** The releases, newest first, that support each minor of Kubernetes. */
  matrix: { kubernetes: string; versions: string[] }[];
}

/** The packages with the word in their name, description or provided APIs. */
export function searchCatalog({ packages }: Catalog, word = ""): PackageSummary[] {
  const matches = ({ name, description = "", releases }: CatalogPackage): boolean =>
    [name, description, ...releases.flatMap(({ provides = [] }) => provides)].some((text) =>
      text.toLowerCase().includes(word.toLowerCase()),
    );
  return [...packages.values()]
    .filter(matches)
    .sort((a, b) => compareText(a.name, b.name))
    .map((pkg) => {
      const { version, kubernetes } = newestOf(pkg) ?? {};
      return { name: pkg.name, version, kubernetes, description: pkg.description, catalog: pkg.origin };
    });
}

export function searchText(found: PackageSummary[]): string {
  const rows = found.map(({ name, version = "-", kubernetes = "any", description = "" }) => [
    name,
    version,
    kubernetes,
    truncated(description, 80),
  ]);
  return found.length > 0 ? table([["NAME", "NEWEST", "KUBERNETES", "DESCRIPTION"], ...rows]) : "No package matches.";
}

export function packageDetails({ origin, ...pkg }: CatalogPackage): PackageDetails {
  const releases = pkg.releases.toSorted((a, b) => compareVersions(b.version, a.version));
  const ranges = [...new Set(releases.map(({ kubernetes }) => kubernetes))];
  const claimed = ranges.flatMap(minorsToTry);
  const [first, last] = [Math.min(NEWEST_KNOWN_MINOR, ...claimed), Math.max(NEWEST_KNOWN_MINOR, ...claimed)];
  const supported = new Map(ranges.map((range) => [range, minorsIn(range, last)]));
  const matrix = minorsIn(`>=1.${first}`, last).map((minor) => ({
    kubernetes: `1.${minor}`,
    versions: releases
      .filter((release) => supported.get(release.kubernetes)?.includes(minor))
      .map(({ version }) => version),
  }));
  return { ...pkg, catalog: origin, releases, matrix };
}

export function detailsText(pkg: PackageDetails): string {
  const { matrix, releases } = pkg;
  const channels = channelNames(pkg).map((name) => ({
    name,
    versions: new Set(channelEntries(pkg, name).map(({ release }) => release.version)),
  }));
  const head = newestOf(pkg);
  const facts = [
    ["Name:", pkg.name],
    ["Description:", pkg.description],
    ["Deprecated:", pkg.deprecated],
    ["Catalog:", pkg.catalog],
    ["Checked:", pkg.checked],
    ["Default channel:", defaultChannel(pkg)],
    ["Newest:", head?.version],
    [
      "Requires:",
      head?.requires
        ?.map((each) => `${describeRequirement(each)}${"optional" in each && each.optional ? " (if installed)" : ""}`)
        .join(", "),
    ],
    ["Conflicts:", head?.conflicts?.map(describeRequirement).join(", ")],
    ["Provides:", head?.provides?.join(", ")],
  ].filter((row): row is string[] => Boolean(row[1]));
  const hasEnds = releases.some(({ endOfLife }) => endOfLife !== undefined);
  const supporting = matrix.map(({ versions }) => new Set(versions));
  const rows = releases.map(({ version, kubernetes, evidence, endOfLife = "", withdrawn, upgradesFrom = "" }) => [
    version,
    ...supporting.map((versions) => (!versions.has(version) ? "-" : hasUpperBound(kubernetes) ? "yes" : "?")),
    evidence?.kind ?? "",
    ...(hasEnds ? [endOfLife === true ? "past" : endOfLife] : []),
    channels.flatMap(({ name, versions }) => (versions.has(version) ? name : [])).join(","),
    withdrawn === undefined ? upgradesFrom : `withdrawn: ${withdrawn}`,
  ]);
  const minors = matrix.map(({ kubernetes }) => kubernetes);
  const header = ["VERSION", ...minors, "EVIDENCE", ...(hasEnds ? ["END OF LIFE"] : []), "CHANNELS", "UPGRADES FROM"];
  const bySeries = merged(rows, seriesOf);
  const isOpen = releases.some(({ kubernetes }) => !hasUpperBound(kubernetes));
  return [
    table(facts),
    table([header, ...(bySeries.length > MOST_ROWS ? merged(rows, () => "") : bySeries)]),
    ...(isOpen ? ["?: unconfirmed, since the release states no highest Kubernetes version."] : []),
    ...section("Breaking changes and required actions", allChanges(pkg).reverse().map(changeLines)),
  ].join("\n\n");
}

/** One row for neighbours that say the same, and whose versions have the same key. The newest come first. */
function merged(rows: string[][], keyOf: (version: string) => string | undefined): string[][] {
  const runs: { said: string; versions: string[]; cells: string[] }[] = [];
  for (const [version = "", ...cells] of rows) {
    const said = [keyOf(version), isPrerelease(version), ...cells].join("|");
    if (runs.at(-1)?.said === said) runs.at(-1)?.versions.push(version);
    else runs.push({ said, versions: [version], cells });
  }
  return runs.map(({ versions, cells }) => [[...new Set([versions.at(-1), versions[0]])].join(" to "), ...cells]);
}
