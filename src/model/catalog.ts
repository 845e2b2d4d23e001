import type { AddonctlError } from "./errors.ts";
import type { Package, Release } from "./package.ts";
import { compareVersions, sameVersion, satisfies, withinRange } from "./version.ts";
import { compareText } from "./words.ts";

export interface CatalogPackage extends Package {
  /** The catalog that it came from, as `--catalog` would name it. */
  origin?: string;
}

/** The metadata of a set of packages: all that planning needs. */
export interface Catalog {
  packages: ReadonlyMap<string, CatalogPackage>;
  /** Packages that could not be read. Only a request that needs one fails, with its error. */
  broken?: ReadonlyMap<string, AddonctlError>;
  /** In a view from `withInstances`: the package of each add-on that has another name. */
  instances?: ReadonlyMap<string, string>;
  warnings?: readonly string[];
}

export interface ChannelEntry {
  release: Release;
  /** Whether an older version has an edge to this entry. */
  upgradesFrom(version: string): boolean;
}

/** The source, and the origin, of the catalog that comes with addonctl. */
export const BUNDLED = "bundled";
const STABLE = "stable";

/** What is known of a package without its releases. `provided` is what any of them provides. */
export type PackageOutline = Omit<CatalogPackage, "releases"> & { provided: string[] };

const providedBy = new WeakMap<Package, string[]>();

/** A package whose releases are read when they are first asked for. */
export function deferredPackage({ provided, ...fields }: PackageOutline, read: () => Release[]): CatalogPackage {
  let releases: Release[] | undefined;
  const pkg = {
    ...fields,
    get releases(): Release[] {
      releases ??= read();
      return releases;
    },
  };
  providedBy.set(pkg, provided);
  return pkg;
}

/** The APIs and capabilities that any of a package's releases provides. */
export function everProvided(pkg: Package): string[] {
  const provided = providedBy.get(pkg) ?? [...new Set(pkg.releases.flatMap(({ provides = [] }) => provides))];
  providedBy.set(pkg, provided);
  return provided;
}

/**
 * Whether a chart installs the package. One with a common name is listed as `WHERE#NAME`, and counts only if one of
 * its `homes` holds WHERE.
 */
export function isChartOf({ name, detect }: Package, chart: { name: string; homes?: string[] }): boolean {
  const isListed = (entry: string): boolean => {
    const [where = "", own] = entry.toLowerCase().split("#");
    if (own === undefined) return entry === chart.name;
    return own === chart.name && (chart.homes ?? []).some((home) => home.toLowerCase().includes(where));
  };
  return chart.name === name || (detect?.charts?.some(isListed) ?? false);
}

export function defaultChannel(pkg: Package): string {
  return pkg.defaultChannel ?? STABLE;
}

export function channelNames(pkg: Package): string[] {
  const names = pkg.channels?.map(({ name }) => name) ?? pkg.releases.flatMap(({ channels }) => channels ?? [STABLE]);
  return [...new Set(names)].sort(compareText);
}

/** A channel's releases, oldest first. */
export function channelEntries(pkg: Package, channel: string): ChannelEntry[] {
  if (!pkg.channels) {
    return pkg.releases
      .filter(({ channels = [STABLE] }) => channels.includes(channel))
      .sort((a, b) => compareVersions(a.version, b.version))
      .map((release) => ({ release, upgradesFrom: withinRange(release.upgradesFrom) }));
  }
  const entries = pkg.channels.find(({ name }) => name === channel)?.entries ?? [];
  return entries.flatMap(({ version, from = [], fromRange }) => {
    const release = findRelease(pkg, version);
    const upgradesFrom = (older: string): boolean =>
      from.some((named) => sameVersion(named, older)) || (fromRange !== undefined && satisfies(older, fromRange));
    return release ? [{ release, upgradesFrom }] : [];
  });
}

export function findRelease(pkg: Package, version: string): Release | undefined {
  return (
    pkg.releases.find((release) => release.version === version) ??
    pkg.releases.find((release) => sameVersion(release.version, version))
  );
}

/** That a release was withdrawn, and why, if it was. */
export function withdrawalOf({ packages }: Catalog, name: string, version: string): string | undefined {
  const pkg = packages.get(name);
  const reason = pkg && findRelease(pkg, version)?.withdrawn;
  return reason === undefined ? undefined : `${name} ${version} was withdrawn: ${reason.trim()}`;
}
