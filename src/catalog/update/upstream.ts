// What an upstream has published: a Helm index, a registry's tags, or a repository's.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chartAddress } from "../../fetch/charts/pull.ts";
import { describeInRegistry, versionsAt } from "../../fetch/charts/registry.ts";
import { indexEntries } from "../../fetch/charts/repository.ts";
import { insideRoot } from "../../fetch/confine.ts";
import { type CheckoutOptions, checkout, listTags } from "../../fetch/git.ts";
import { parseReference } from "../../fetch/oci/reference.ts";
import { AddonctlError } from "../../model/errors.ts";
import { chartVersionsOf, type Package } from "../../model/package.ts";
import type { Upstream } from "../../model/package-file.ts";
import { compareVersions, parseVersion, satisfies, seriesOf } from "../../model/version.ts";
import { dataOf } from "../../render/sources/helm/chart-files.ts";

export interface PublishedChart {
  version: string;
  appVersion?: string;
  kubeVersion?: string;
  commit?: string;
}

export interface PublishedRelease {
  version: string;
  /** Of its own tag. */
  commit?: string;
  /** The charts that install it, oldest first. */
  charts: PublishedChart[];
}

const DEFAULT_TAGS = "v{version}";
const isFinal = (version: string): boolean => /^v?\d+\.\d+\.\d+(\+|$)/.test(version) && parseVersion(version) !== null;

/** Final releases only, by version. Charts that the package lists already are read only if that costs no request. */
export async function publishedReleases(
  upstream: Upstream,
  pkg: Package,
  fetch: CheckoutOptions,
): Promise<Map<string, PublishedRelease>> {
  const { helm, git, oci } = upstream;
  const releases = new Map<string, PublishedRelease>();
  const releaseAt = (version: string): PublishedRelease => {
    if (!releases.has(version)) releases.set(version, { version, charts: [] });
    return releases.get(version) as PublishedRelease;
  };
  const tags = git ? tagged(await listTags(git.url, fetch), git.tags, git.url) : new Map<string, string>();
  const areChartTags = git?.tags?.includes("{chartVersion}") ?? false;
  if (!areChartTags) for (const [version, commit] of tags) releaseAt(version).commit = commit;
  if (oci) {
    const names = await versionsAt(parseReference(oci.repository), fetch);
    for (const version of tagged(new Map(names.map((name) => [name, name])), oci.tags, oci.repository).keys())
      releaseAt(version);
  }

  const charts = helm ? await chartsIn(helm, pkg, fetch) : [];
  if (git?.chart && !helm) {
    const isNew = areChartTags ? isNewChart(pkg) : isNewRelease(upstream, pkg);
    for (const [version, commit] of [...tags].filter(([version]) => isNew(version))) {
      const chart = await chartAt(git.url, commit, git.chart, fetch);
      if (chart) charts.push(areChartTags ? { ...chart, version } : { ...chart, appVersion: version });
    }
  }
  for (const chart of charts.filter(({ version }) => isFinal(version)).sort(byVersion)) {
    const version = pkg.numbering === "chart" ? plain(chart.version) : versionIn(chart.appVersion);
    const commit = areChartTags ? tags.get(plain(chart.version)) : undefined;
    if (version) releaseAt(version).charts.push({ ...chart, commit });
  }
  return releases;
}

const byVersion = (a: { version: string }, b: { version: string }): number => compareVersions(a.version, b.version);
const plain = (version: string): string => version.replace(/^v/, "");

/** An appVersion is free text, such as `stable-2.14.10`. */
function versionIn(appVersion = ""): string | undefined {
  const version = /(?<![\d.])\d+\.\d+\.\d+(-[\w.]+)?(?![\d.])/.exec(appVersion)?.[0];
  if (!version || /-(alpha|beta|rc|dev|pre)/i.test(version)) return undefined;
  return parseVersion(version.replace(/-.*/, ""))?.version;
}

/** The tags that fit the pattern, by the version in them. */
function tagged(tags: Map<string, string>, pattern = DEFAULT_TAGS, where: string): Map<string, string> {
  const [before = "", after = ""] = pattern.split(/\{\w+\}/);
  const fitting = [...tags].flatMap(([name, target]): [string, string][] => {
    const version = name.slice(before.length, name.length - after.length);
    return name === before + version + after && isFinal(version) ? [[plain(version), target]] : [];
  });
  if (fitting.length > 0) return new Map(fitting);
  throw new AddonctlError("invalid-package", `${where.replace(/\/\/.*@/, "//")} has no tag like ${pattern}`, {
    remedies: ["Correct `tags` under `upstream`."],
  });
}

async function chartsIn(
  helm: NonNullable<Upstream["helm"]>,
  pkg: Package,
  fetch: CheckoutOptions,
): Promise<PublishedChart[]> {
  if (!helm.repo.startsWith("oci://")) return [...(await indexEntries(helm.repo, helm.chart, fetch))];
  const address = chartAddress(helm);
  const names = await versionsAt(parseReference(address), fetch);
  const versions = tagged(new Map(names.map((name) => [name, name])), "{chartVersion}", address).values();
  const charts: PublishedChart[] = [];
  for (const version of [...versions].filter(isNewChart(pkg)))
    charts.push({ ...(await describeInRegistry(address, version, fetch)), version });
  return charts;
}

/** Not listed, and not from before the charts of the oldest series. */
function isNewChart({ releases }: Package): (version: string) => boolean {
  const listed = new Set(releases.flatMap(chartVersionsOf).map(plain));
  const oldestSeries = seriesOf(releases.toSorted(byVersion)[0]?.version ?? "");
  const [oldest] = releases
    .filter(({ version }) => seriesOf(version) === oldestSeries)
    .flatMap(chartVersionsOf)
    .sort(compareVersions);
  return (version) => !listed.has(plain(version)) && compareVersions(version, seriesOf(oldest ?? "") ?? "0.0") >= 0;
}

function isNewRelease({ versions }: Upstream, { releases }: Package): (version: string) => boolean {
  const listed = new Set(releases.map(({ version }) => plain(version)));
  return (version) => !listed.has(version) && satisfies(version, versions);
}

/** Nothing if the repository had no chart yet. */
async function chartAt(
  url: string,
  commit: string,
  directory: string,
  fetch: CheckoutOptions,
): Promise<PublishedChart | undefined> {
  const only = join(directory, "Chart.yaml");
  const file = insideRoot((await checkout(url, commit, { ...fetch, only })).directory, only);
  if (!existsSync(file)) return undefined;
  const { version, appVersion, kubeVersion } = dataOf(
    [{ name: "Chart.yaml", bytes: readFileSync(file) }],
    "Chart.yaml",
  );
  return {
    version: String(version),
    appVersion: appVersion && String(appVersion),
    kubeVersion: kubeVersion && String(kubeVersion),
  };
}
