// What a patch needs so that its sources give the same bytes for ever.

import { digestOfFile } from "../../fetch/cache/blobs.ts";
import { chartAddress } from "../../fetch/charts/pull.ts";
import { describeInRegistry } from "../../fetch/charts/registry.ts";
import { downloadFromIndex, indexEntries } from "../../fetch/charts/repository.ts";
import { download } from "../../fetch/download.ts";
import type { FetchOptions } from "../../fetch/fetch-options.ts";
import { chartName, type Lasting, withText } from "../../model/expand-package.ts";
import { chartVersionOf, isPublishedChart, type ManifestSource, type Release } from "../../model/package.ts";
import { filled, type PatchLine, type SourceTemplate } from "../../model/package-file.ts";
import { compareVersions, sameVersion, seriesOf } from "../../model/version.ts";
import type { PublishedRelease } from "./upstream.ts";

export type Pins = Pick<PatchLine, "chartVersion" | "otherCharts" | "digest" | "commit" | "sha256">;
export type Templates = Pick<Lasting, "manifests" | "chart">;

/**
 * The pins that a patch lacks. Those that it has stay, since its users have installed them: a later chart of the same
 * release is only named.
 */
export async function missingPins(
  has: Pins,
  published: PublishedRelease,
  templates: Templates,
  fetch: FetchOptions,
): Promise<Pins> {
  const sources = [templates.manifests ?? [], templates.chart ?? []].flat();
  const charts = published.charts.map(({ version }) => version);
  const chartVersion = has.chartVersion ?? charts.at(-1);
  const others = charts.filter(
    (each) => ![chartVersion ?? [], has.otherCharts ?? []].flat().some((known) => sameVersion(known, each)),
  );
  const pins: Pins = {};
  if (chartVersion && !has.chartVersion) pins.chartVersion = chartVersion;
  if (others.length > 0) pins.otherCharts = [...(has.otherCharts ?? []), ...others].sort(compareVersions);

  const values = { version: published.version, series: seriesOf(published.version), chartVersion };
  const open = sources.map((source) => withText(source, (text) => filled(text, values)));
  const digests = has.digest || !chartVersion ? [] : await digestsOf(open, chartVersion, fetch);
  if (digests.length > 0) pins.digest = digests.length === 1 ? digests[0]?.[1] : Object.fromEntries(digests);
  const commit =
    published.commit ?? published.charts.find(({ version }) => sameVersion(version, chartVersion ?? ""))?.commit;
  if (commit && !has.commit && open.some((source) => "git" in source && !source.commit)) pins.commit = commit;
  const url = open.flatMap((source) => ("url" in source && !source.sha256 ? source.url : []))[0];
  if (url && !has.sha256) pins.sha256 = (await download(url, fetch)).digest;
  return pins;
}

/** By the chart's name. None unless every chart has been published at that version. */
async function digestsOf(
  sources: SourceTemplate[],
  chartVersion: string,
  fetch: FetchOptions,
): Promise<[string, string][]> {
  const charts = sources.flatMap((source) =>
    "helm" in source && isPublishedChart(source.helm) && !source.helm.digest ? source.helm : [],
  );
  const digests = new Map<string, string>();
  for (const { version = chartVersion, ...chart } of charts) {
    const address = chartAddress(chart);
    const digest = address.startsWith("oci://")
      ? (await describeInRegistry(address, version, fetch)).digest
      : await digestInIndex(chart.repo ?? "", chart.chart, version, fetch);
    if (!digest) return [];
    digests.set(chartName(chart.chart), digest.replace(/^sha256:/, ""));
  }
  return [...digests];
}

async function digestInIndex(
  repo: string,
  chart: string,
  version: string,
  fetch: FetchOptions,
): Promise<string | undefined> {
  const entry = (await indexEntries(repo, chart, fetch)).find((each) => sameVersion(each.version, version));
  return entry && (entry.digest ?? digestOfFile(await downloadFromIndex(repo, chart, entry.version, fetch)));
}

/** For a package with no series: a release's sources as the pattern of another's. Files in the catalog are no pattern. */
export function templatesLike(release: Release): Templates {
  const unpinned = (source: ManifestSource): SourceTemplate | undefined => {
    const chartVersion = chartVersionOf(release);
    const general = withText(source, (text) => text.replaceAll(release.version.replace(/^v/, ""), "{version}"));
    if ("url" in general) return general.url.includes("{version}") ? { ...general, sha256: undefined } : source;
    if (general.git) return { ...general, commit: undefined };
    if (!("helm" in source && isPublishedChart(source.helm))) return undefined;
    return source.helm.version === chartVersion
      ? { ...source, helm: { ...source.helm, version: undefined, digest: undefined } }
      : source;
  };
  const like = (sources: Release["manifests"]): Templates["manifests"] => {
    const all = [sources ?? []].flat().map(unpinned);
    if (all.length === 0 || !all.every((each) => each !== undefined)) return undefined;
    return Array.isArray(sources) ? all : all[0];
  };
  return { manifests: like(release.manifests), chart: like(release.chart) };
}
