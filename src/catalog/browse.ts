import { NEWEST_KNOWN_MINOR } from "../model/builtin-apis.ts";
import { type Catalog, type CatalogPackage, channelEntries, channelNames, defaultChannel } from "../model/catalog.ts";
import { compareVersions } from "../model/version.ts";
import { compareText } from "../model/words.ts";
import { newestFitting } from "../render/choose.ts";
import { table } from "../report/plain.ts";
import { describeRequirement } from "../resolve/problem/release-rules.ts";
import { minorsIn, minorsToTry } from "./minors.ts";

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
      const { version, kubernetes } = newestFitting(pkg) ?? {};
      return { name: pkg.name, version, kubernetes, description: pkg.description, catalog: pkg.origin };
    });
}

export function searchText(found: PackageSummary[]): string {
  const rows = found.map(({ name, version = "-", kubernetes = "any", description = "" }) => [
    name,
    version,
    kubernetes,
    description.length > 80 ? `${description.slice(0, 79)}…` : description,
  ]);
  return found.length > 0 ? table([["NAME", "NEWEST", "KUBERNETES", "DESCRIPTION"], ...rows]) : "No package matches.";
}

export function packageDetails({ origin, ...pkg }: CatalogPackage): PackageDetails {
  const releases = pkg.releases.toSorted((a, b) => compareVersions(b.version, a.version));
  const claimed = releases.flatMap(({ kubernetes }) => minorsToTry(kubernetes));
  const [first, last] = [Math.min(NEWEST_KNOWN_MINOR, ...claimed), Math.max(NEWEST_KNOWN_MINOR, ...claimed)];
  const matrix = minorsIn(`>=1.${first}`, last).map((minor) => ({
    kubernetes: `1.${minor}`,
    versions: releases
      .filter((release) => minorsIn(release.kubernetes, last).includes(minor))
      .map(({ version }) => version),
  }));
  return { ...pkg, catalog: origin, releases, matrix };
}

export function detailsText(pkg: PackageDetails): string {
  const { matrix, releases } = pkg;
  const channels = channelNames(pkg).map((name) => ({ name, entries: channelEntries(pkg, name) }));
  const head = newestFitting(pkg);
  const facts = [
    ["Name:", pkg.name],
    ["Description:", pkg.description],
    ["Deprecated:", pkg.deprecated],
    ["Catalog:", pkg.catalog],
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
  const rows = releases.map((release) => [
    release.version,
    ...matrix.map(({ versions }) => (versions.includes(release.version) ? "yes" : "-")),
    release.evidence?.kind ?? "",
    channels.flatMap(({ name, entries }) => (entries.some((entry) => entry.release === release) ? name : [])).join(","),
    release.withdrawn === undefined ? (release.upgradesFrom ?? "") : `withdrawn: ${release.withdrawn}`,
  ]);
  const header = ["VERSION", ...matrix.map(({ kubernetes }) => kubernetes), "EVIDENCE", "CHANNELS", "UPGRADES FROM"];
  return `${table(facts)}\n\n${table([header, ...rows])}`;
}
