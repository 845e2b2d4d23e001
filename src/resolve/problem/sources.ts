import { findRelease } from "../../model/catalog.ts";
import { chartSourceOf, chartVersionOf, type Release } from "../../model/package.ts";
import type { Packaging } from "../../model/packaging.ts";
import { nearestPatch } from "../../model/series.ts";
import type { Candidates } from "./candidates.ts";
import type { Intent } from "./intents.ts";

/** addonctl has installed it. Whoever else moved it would only cause drift, which addonctl would take back. */
export const isOurs = ({ state, wish }: Intent): boolean => state?.stored !== undefined && wish.managed !== false;

/** Whether a release has what the add-on's installer needs: manifests in its packaging, or a chart. */
export function sourceTest({ intent, pkg, current, ways }: Candidates): (release: Release) => boolean {
  const { wish, state, adopts } = intent;
  if (!pkg) return () => true;
  const running = current && (findRelease(pkg, current.version) ?? nearestPatch(pkg.releases, current.version));
  // A package with one packaging has it for every add-on.
  const hasCharts = pkg.releases.some(({ chart }) => chart);
  const packagedAs =
    (packaging: Packaging | undefined) =>
    (release: Release): boolean => {
      if (!packaging || !hasCharts) return Boolean(release.manifests ?? release.chart);
      return Boolean(packaging === "chart" ? (release.chart ?? chartSourceOf(release)) : release.manifests);
    };
  if (isOurs(intent)) return packagedAs(wish.packaging ?? state?.stored?.packaging);

  const hasChart = (release: Release): boolean => chartVersionOf(release) !== undefined;
  const isOthers = wish.managed === false;
  if (isOthers && !state?.fromChart && wish.packaging !== "chart") return () => true;
  const packaging = wish.packaging ?? (running?.manifests && !adopts ? "manifests" : undefined);
  const test = isOthers || (state?.fromChart && !adopts) ? hasChart : packagedAs(packaging);
  // Where the catalog has only facts, they speak for no release over another.
  const hasAny = (running && test(running)) || ways.some(({ entries }) => entries.some(({ release }) => test(release)));
  return hasAny ? test : () => true;
}
