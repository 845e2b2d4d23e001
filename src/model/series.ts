// What a catalog says about a version that it may not list.
import { findRelease } from "./catalog.ts";
import { chartVersionsOf, type Package, type Release, type ReleaseFacts } from "./package.ts";
import { compareVersions, parseVersion, sameVersion, seriesOf } from "./version.ts";

export type KnownFacts =
  | { basis: "listed" | "stored"; facts: ReleaseFacts }
  | { basis: "series"; facts: ReleaseFacts; like: string }
  /** `older` and `newer` than every listed series, or `between` two. The facts are the version alone. */
  | { basis: "older" | "newer" | "between" | "no-package"; facts: ReleaseFacts };

/** The facts of a version: its release's, else those of its stored revision, else those of its series. */
export function knownFacts(pkg: Package | undefined, version: string, stored?: ReleaseFacts): KnownFacts {
  const listed = pkg && findRelease(pkg, version);
  if (listed) return { basis: "listed", facts: listed };
  if (stored) return { basis: "stored", facts: { ...stored, version } };
  if (!pkg?.releases.length) return { basis: "no-package", facts: { version } };
  const like = nearestPatch(pkg.releases, version);
  if (like) return { basis: "series", facts: { ...seriesFacts(like), version }, like: like.version };
  const lower = pkg.releases.filter((release) => compareVersions(release.version, version) < 0).length;
  const basis = !parseVersion(version) || lower === pkg.releases.length ? "newer" : lower === 0 ? "older" : "between";
  return { basis, facts: { version } };
}

export const isKnown = ({ basis }: KnownFacts): boolean => ["listed", "stored", "series"].includes(basis);

/** Of the releases in a version's series, the nearest lower one, else the nearest higher. */
export function nearestPatch(releases: Release[], version: string): Release | undefined {
  const series = seriesOf(version);
  const patches = releases
    .filter((release) => seriesOf(release.version) === series)
    .sort((a, b) => compareVersions(a.version, b.version));
  return patches.findLast((release) => compareVersions(release.version, version) < 0) ?? patches[0];
}

/** What holds for a release's whole series. */
export function seriesFacts(release: Release): Omit<ReleaseFacts, "version"> {
  const { kubernetes, upgradesFrom, provides, requires, conflicts, irreversible } = release;
  const facts = Object.entries({ kubernetes, upgradesFrom, provides, requires, conflicts, irreversible });
  return Object.fromEntries(facts.filter(([, value]) => value !== undefined));
}

/**
 * The release that a chart installs. For a chart that is not listed it is only a series, such as `1.10`, and only
 * where the listed charts of the same series agree on one.
 */
export function versionOfChart({ releases }: Package, chartVersion: string): string | undefined {
  const charts = releases.flatMap((release) =>
    chartVersionsOf(release)
      .filter((chart) => seriesOf(chart) === seriesOf(chartVersion))
      .map((chart) => ({ chart, version: release.version })),
  );
  const exact = charts.filter(({ chart }) => sameVersion(chart, chartVersion));
  if (exact.length === 1) return exact[0]?.version;
  const series = new Set(charts.map(({ version }) => seriesOf(version)));
  return series.size === 1 ? [...series][0] : undefined;
}

/** For a version that no series of the package has, and one of its charts does. */
export function mistakenChart(pkg: Package, version: string): string | undefined {
  const meant = parseVersion(version) && !nearestPatch(pkg.releases, version) && versionOfChart(pkg, version);
  return meant ? `${version} is the version of its chart, which installs ${pkg.name} ${meant}` : undefined;
}

/** Whether addonctl could render the add-on at that version. An unlisted one counts as its package does. */
export function hasManifests(pkg: Package, version?: string): boolean {
  const listed = version === undefined ? undefined : findRelease(pkg, version);
  return (listed ? [listed] : pkg.releases).some(({ manifests, chart }) => manifests ?? chart);
}
