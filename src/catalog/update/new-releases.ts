// Writes what upstream has published into a package, in the form and order that its author chose.
import type { FetchOptions } from "../../fetch/fetch-options.ts";
import type { FieldPath } from "../../input/locate.ts";
import type { YamlEditor } from "../../input/yaml-editor.ts";
import { findRelease } from "../../model/catalog.ts";
import { expandPackage, oldestFirst, patchesOf, pinned } from "../../model/expand-package.ts";
import { chartVersionOf, type Release } from "../../model/package.ts";
import type { PackageFile, PatchLine, Series } from "../../model/package-file.ts";
import { nearestPatch } from "../../model/series.ts";
import {
  compareVersions,
  firstOfSeries,
  hasUpperBound,
  isInSeries,
  parseVersion,
  sameVersion,
  seriesOf,
} from "../../model/version.ts";
import { isNewestFirst } from "../package-file.ts";
import { type Draft, edited } from "./draft.ts";
import { missingPins, templatesLike } from "./pins.ts";
import { minimumOf, rangeOfChart, supportOfNewSeries, withMinimum } from "./ranges.ts";
import type { PublishedRelease } from "./upstream.ts";

/** `published` is oldest first, and holds only the releases that the package wants. */
export function withNewReleases(draft: Draft, published: PublishedRelease[], fetch: FetchOptions): Promise<Draft> {
  return (draft.written.series ? withPatches : withPlainReleases)(draft, published, fetch);
}

async function withPatches(original: Draft, published: PublishedRelease[], fetch: FetchOptions): Promise<Draft> {
  const added = published.filter(({ version }) => !findRelease(original.pkg, version));
  const draft = await edited(original, (editor) => addSeries(editor, original.written, added));
  const { written } = draft;
  const series = written.series ?? [];
  const isNew = (line: PatchLine): boolean => !findRelease(draft.pkg, line.version);
  const whole = series.map((each): Series => {
    const lines = added.flatMap(({ version }) => (isInSeries(version, each.version) ? { version } : []));
    return { ...each, releases: [...(each.releases ?? []), ...lines] };
  });
  const expanded = expandPackage({ ...written, series: whole, releases: [] }).releases;
  const byVersion = new Map(published.map((each) => [each.version, each]));

  return edited(draft, async (editor) => {
    const lines = new Map(whole.map((each): [Series, PatchLine[]] => [each, []]));
    for (const [index, { series: home, line, lasting }] of patchesOf({ ...written, series: whole }).entries()) {
      const found = byVersion.get(line.version.replace(/^v/, ""));
      if (!found) continue;
      const { chartVersion, kubernetes } = expanded[index] as Release;
      const pins = await missingPins({ ...line, chartVersion }, found, lasting, fetch);
      if (isNew(line)) {
        const range = withMinimum(kubernetes, minimumOf(rangeOfChart(found.charts.at(-1))));
        lines.get(home)?.push({ ...line, ...(range !== kubernetes && { kubernetes: range }), ...pins });
      } else {
        const path = ["series", whole.indexOf(home), "releases", home.releases?.indexOf(line) ?? 0];
        for (const [name, value] of Object.entries(pins)) editor.set(path, name, value);
      }
    }
    for (const [index, each] of series.entries()) {
      const listed = each.releases ?? [];
      const isReversed = isNewestFirst(listed.length > 1 ? listed : series);
      insertInOrder(editor, ["series", index], "releases", listed, lines.get(whole[index] as Series) ?? [], isReversed);
    }
  });
}

/** The series that the added releases lack, as yet with no patches. One that was begun by hand gets its chart's range. */
function addSeries(
  editor: YamlEditor,
  { series: listed = [], common = {} }: PackageFile,
  added: PublishedRelease[],
): void {
  const all = [...listed];
  // A rule such as "{series}" holds for any series, and so does a bare minimum. A bound that was written out does not.
  const isRule = common.kubernetes?.includes("{") || !hasUpperBound(common.kubernetes);
  for (const [index, each] of listed.entries()) {
    if (each.releases?.length || each.kubernetes || common.kubernetes) continue;
    const chart = added.find(({ version }) => isInSeries(version, each.version))?.charts.at(-1);
    const support = supportOfNewSeries(undefined, chart);
    for (const [name, value] of Object.entries(support)) editor.set(["series", index], name, value, "releases");
    all[index] = { ...each, ...support };
  }
  for (const { version, charts } of added) {
    if (all.some((each) => isInSeries(version, each.version))) continue;
    const before = oldestFirst(all).findLast((each) => compareVersions(firstOfSeries(each.version), version) < 0);
    const name = before?.version.includes(".") === false ? String(parseVersion(version)?.major) : seriesOf(version);
    const last = { ...common, ...before }.kubernetes;
    const support = common.kubernetes?.includes("{")
      ? {}
      : supportOfNewSeries({ kubernetes: last?.includes("{") ? undefined : last }, charts.at(-1));
    const addsNothing =
      isRule && !hasUpperBound(support.kubernetes) && minimumOf(support.kubernetes) <= minimumOf(common.kubernetes);
    all.push({
      version: name ?? "",
      ...(addsNothing ? {} : { kubernetes: "*", evidence: { kind: "unknown" }, ...support }),
    });
  }
  insertInOrder(editor, [], "series", listed, all.slice(listed.length), isNewestFirst(listed));
}

/** A release is like the nearest patch of its series, or else like the newest release before it. */
function withPlainReleases(draft: Draft, published: PublishedRelease[], fetch: FetchOptions): Promise<Draft> {
  const listed = draft.written.releases ?? [];
  return edited(draft, async (editor) => {
    const all = [...listed];
    for (const found of published) {
      const { version } = found;
      const index = listed.findIndex((each) => sameVersion(each.version, version));
      const known = listed[index];
      if (known) {
        const { chartVersion, otherCharts } = await missingPins(
          { ...known, chartVersion: chartVersionOf(known) },
          found,
          {},
          fetch,
        );
        for (const [name, value] of Object.entries({ chartVersion, otherCharts }))
          if (value) editor.set(["releases", index], name, value);
        continue;
      }
      const patch = nearestPatch(all, version);
      const like = patch ?? oldestFirst(all).findLast((each) => compareVersions(each.version, version) < 0);
      all.push(await releaseLike(like ?? { version }, patch !== undefined, found, fetch));
    }
    insertInOrder(editor, [], "releases", listed, all.slice(listed.length), isNewestFirst(listed));
  });
}

async function releaseLike(
  like: Release,
  isSameSeries: boolean,
  found: PublishedRelease,
  fetch: FetchOptions,
): Promise<Release> {
  const { version } = found;
  const { manifests, chart, chartVersion, otherCharts, images, withdrawn, notes, changes, ...shared } = like;
  const { kubernetes, evidence, endOfLife, deprecated, ...lasting } = shared;
  const templates = templatesLike(like);
  const pins = await missingPins({}, found, templates, fetch);
  const values = { version, chartVersion: pins.chartVersion };
  const sources = {
    manifests: pinned(templates.manifests, { ...pins, values }),
    chart: pinned(templates.chart, { ...pins, values }),
  };
  const facts = isSameSeries
    ? { ...shared, kubernetes: withMinimum(kubernetes, minimumOf(rangeOfChart(found.charts.at(-1)))) }
    : {
        ...supportOfNewSeries(like, found.charts.at(-1)),
        ...lasting,
        upgradesFrom: like.upgradesFrom && `>=${seriesOf(like.version)}.0`,
      };
  const isNamed = chartVersionOf({ version, ...sources }) !== undefined;
  const release = {
    chartVersion: isNamed ? undefined : pins.chartVersion,
    otherCharts: pins.otherCharts,
    ...facts,
    ...sources,
  };
  return JSON.parse(JSON.stringify(Object.assign({ version }, release, { version })));
}

/** Each new entry goes before the first listed one that belongs after it. `added` is oldest first. */
function insertInOrder<Entry extends { version: string }>(
  editor: YamlEditor,
  path: FieldPath,
  key: string,
  listed: Entry[],
  added: Entry[],
  isReversed: boolean,
): void {
  const places = new Map<number, Entry[]>();
  for (const entry of isReversed ? added.toReversed() : added) {
    const order = (other: Entry): number => compareVersions(firstOfSeries(other.version), firstOfSeries(entry.version));
    const next = listed.findIndex((other) => (isReversed ? order(other) < 0 : order(other) > 0));
    const index = next < 0 ? listed.length : next;
    places.set(index, [...(places.get(index) ?? []), entry]);
  }
  for (const [index, entries] of places) editor.insert(path, key, index, entries);
}
