// From a package as it is written to a plain release for each patch, which is all that the rest of addonctl sees.
import { isPublishedChart, type ManifestSource, type Package, type Release, type Requirement } from "./package.ts";
import {
  filled,
  type PackageFile,
  type PatchLine,
  type Placeholders,
  type Series,
  type Shared,
  type SourceTemplate,
} from "./package-file.ts";
import { compareVersions, firstOfSeries } from "./version.ts";

/** These say how an add-on is made, which seldom changes. Each holds from where it is written until it is replaced. */
const LASTING = ["manifests", "chart", "values", "patches", "provides", "requires", "conflicts"] as const;

export type Lasting = Pick<Shared, (typeof LASTING)[number]>;

const lastingIn = (entry: Lasting): Lasting =>
  Object.fromEntries(LASTING.filter((name) => name in entry).map((name) => [name, entry[name]]));

export function expandPackage(file: PackageFile): Package {
  const { upstream, follows, common, series = [], releases = [], ...fields } = file;
  const corrections = file.extends ? series.map((each) => correctionOf(file, each)) : [];
  const patches = patchesOf(file).map(({ series, line, lasting }) => releaseOf(file, series, line, lasting));
  return { ...fields, ...(corrections.length > 0 && { series: corrections }), releases: [...releases, ...patches] };
}

export const oldestFirst = <T extends { version: string }>(entries: T[]): T[] =>
  entries.toSorted((a, b) => compareVersions(firstOfSeries(a.version), firstOfSeries(b.version)));

/** Every patch, oldest first, with the lasting fields that hold for it. */
export function patchesOf(file: PackageFile): { series: Series; line: PatchLine; lasting: Lasting }[] {
  let lasting = lastingIn(file.common ?? {});
  return oldestFirst(file.series ?? []).flatMap((series) => {
    lasting = { ...lasting, ...lastingIn(series) };
    return oldestFirst(series.releases ?? []).map((line) => {
      lasting = { ...lasting, ...lastingIn(line) };
      return { series, line, lasting };
    });
  });
}

function releaseOf(file: PackageFile, series: Series, line: PatchLine, lasting: Lasting): Release {
  const { releases, commit, sha256, digest, ...entry } = { ...file.common, ...series, ...line, ...lasting };
  const { manifests, chart, ...facts } = entry;
  const values = { version: line.version, series: series.version };
  const release: Release = factsOf(file, series, facts, values);
  if (release.chartVersion) release.chartVersion = filled(release.chartVersion, values);
  const pins = { commit, sha256, digest, values: { ...values, chartVersion: release.chartVersion } };
  for (const [packaging, templates] of Object.entries({ manifests, chart })) {
    const sources = pinned(templates, pins);
    if (sources) Object.assign(release, { [packaging]: sources });
  }
  return release;
}

function correctionOf(file: PackageFile, series: Series): Release {
  const { releases, chartVersion, manifests, chart, ...facts } = { ...file.common, ...series };
  return factsOf(file, series, facts, { series: series.version });
}

type Facts = Omit<Shared, "manifests" | "chart"> & { version: string };

function factsOf(file: PackageFile, series: Series, { provides, ...given }: Facts, values: Placeholders): Release {
  const facts: Release = given;
  const first = firstOfSeries(series.version);
  const neighbour = (steps: number): string => firstOfSeries(seriesFrom(series.version, steps, file));
  if (provides) facts.provides = spelledOut(provides);
  if (facts.kubernetes) facts.kubernetes = filled(facts.kubernetes, values);
  if (facts.upgradesFrom) facts.upgradesFrom = filled(facts.upgradesFrom, { ...values, previous: neighbour(-1) });
  if (facts.evidence?.url) facts.evidence = { ...facts.evidence, url: filled(facts.evidence.url, values) };
  if (facts.changes) facts.changes = facts.changes.map((change) => ({ since: first, ...change }));
  const leaders = file.follows?.map((leader): Requirement => ({ ...leader, version: `>=${first} <${neighbour(2)}` }));
  return leaders?.length ? { ...facts, requires: [...(facts.requires ?? []), ...leaders] } : facts;
}

/** `{example.com/v1: [A, B]}` stands for `example.com/v1/A` and `example.com/v1/B`. */
export function spelledOut(provides: NonNullable<Shared["provides"]>): string[] {
  return provides.flatMap((item) =>
    typeof item === "string"
      ? item
      : Object.entries(item).flatMap(([apiVersion, kinds]) => kinds.map((kind) => `${apiVersion}/${kind}`)),
  );
}

const seriesNames = new WeakMap<PackageFile, string[]>();

/** The series so many places later, or earlier. Past the listed ones, it counts on. */
function seriesFrom(series: string, steps: number, file: PackageFile): string {
  const listed = seriesNames.get(file) ?? oldestFirst(file.series ?? []).map(({ version }) => version);
  seriesNames.set(file, listed);
  const wanted = listed.indexOf(series) + steps;
  const nearest = Math.min(Math.max(wanted, 0), listed.length - 1);
  return (listed[nearest] ?? series).replace(/\d+$/, (last) => String(Math.max(Number(last) + wanted - nearest, 0)));
}

export interface Pins extends Pick<PatchLine, "commit" | "sha256" | "digest"> {
  values: Placeholders;
}

/** A packaging for one patch, or nothing if the patch does not say where one of its sources is. */
export function pinned(templates: Lasting["manifests"], pins: Pins): Release["manifests"] {
  if (!Array.isArray(templates)) return templates && pinnedSource(templates, pins);
  const sources = templates.flatMap((each) => pinnedSource(each, pins) ?? []);
  return sources.length > 0 && sources.length === templates.length ? sources : undefined;
}

function pinnedSource(given: SourceTemplate, { commit, sha256, digest, values }: Pins): ManifestSource | undefined {
  const source = withText(given, (text) => filled(text, values));
  if ("url" in source) {
    const hash = source.sha256 ?? sha256;
    return hash ? { ...source, sha256: hash } : undefined;
  }
  if (source.git) return source.commit ? source : commit ? { ...source, commit } : undefined;
  if (!("helm" in source && isPublishedChart(source.helm)) || source.helm.digest) return source;
  const version = source.helm.version ?? values.chartVersion;
  const pin = typeof digest === "object" ? digest[chartName(source.helm.chart)] : digest;
  return version ? { ...source, helm: { ...source.helm, version, ...(pin && { digest: pin }) } } : undefined;
}

export const chartName = (chart: string): string => chart.replace(/.*\//, "");

/** A source with each of its texts changed, but for a chart's values, which are the author's own. */
export function withText<T>(data: T, change: (text: string) => string): T {
  if (typeof data === "string") return change(data) as T;
  if (typeof data !== "object" || data === null || Array.isArray(data)) return data;
  const entries = Object.entries(data).map(([key, value]) => [key, key === "values" ? value : withText(value, change)]);
  return Object.fromEntries(entries);
}
