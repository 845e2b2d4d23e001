// When upstream stops maintaining a release. Days are written `2026-06-28`, so they compare as text.
import { findRelease } from "./catalog.ts";
// The dates are from https://endoflife.date/kubernetes (MIT licence).
import KUBERNETES from "./kubernetes-end-of-life.json" with { type: "json" };
import type { Package, Release } from "./package.ts";
import { nearestPatch } from "./series.ts";
import { compareVersions, minorNumber, minorOf } from "./version.ts";

/** A day, or true if it is past and not known. */
export type EndOfLife = NonNullable<Release["endOfLife"]>;

const OLDEST_LISTED = Math.min(...Object.keys(KUBERNETES).map(minorNumber));

/** The Kubernetes project's own date. A cloud may maintain a minor for longer. */
export function kubernetesEndOfLife(kubernetes: string): EndOfLife | undefined {
  if (minorNumber(kubernetes) < OLDEST_LISTED) return true;
  return (KUBERNETES as Record<string, string>)[minorOf(kubernetes)];
}

/** An unlisted patch has its series' date. */
export function endOfLifeOf(pkg: Package | undefined, version: string): EndOfLife | undefined {
  return pkg && (findRelease(pkg, version) ?? nearestPatch(pkg.releases, version))?.endOfLife;
}

/** The day itself is the first without maintenance. */
export function isPast(endOfLife: EndOfLife | undefined, today: string): boolean {
  return endOfLife === true || (endOfLife !== undefined && endOfLife <= today);
}

/** A test of a package's releases, listed or not. One with no date of its own has ended once a newer one has. */
export function pastEndOfLife(
  pkg: Package | undefined,
  today: string,
): (release: Pick<Release, "version" | "endOfLife">) => boolean {
  const ended = pkg?.releases.flatMap(({ version, endOfLife }) => (isPast(endOfLife, today) ? version : [])) ?? [];
  const newest = ended.sort(compareVersions).at(-1);
  return ({ version, endOfLife: own }) => {
    const endOfLife = own ?? endOfLifeOf(pkg, version);
    if (endOfLife !== undefined) return isPast(endOfLife, today);
    return newest !== undefined && compareVersions(version, newest) < 0;
  };
}
