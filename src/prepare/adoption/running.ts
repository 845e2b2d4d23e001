// Finds what an add-on runs as before addonctl has it: under which Helm release, and at which version.

import { foundEdits } from "../../change/found-edits.ts";
import { isLongRunning, isNamespace } from "../../change/kinds.ts";
import { placedObjectsOf } from "../../installers/helm/helm.ts";
import { helmReleases, type ListedRelease } from "../../installers/helm/outline.ts";
import { type HelmRelease, possiblyApplied, recordsIn, releaseKey } from "../../installers/helm/records.ts";
import { withoutMarks } from "../../installers/installers.ts";
import type { Wish } from "../../model/addon.ts";
import { findRelease, isChartOf } from "../../model/catalog.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { Values } from "../../model/fields.ts";
import { type KubeObject, podImages, splitImage } from "../../model/object.ts";
import { chartSourceOf, type Package, type Release } from "../../model/package.ts";
import { inPackaging } from "../../model/packaging.ts";
import type { Consent } from "../../model/plan.ts";
import { compareVersions, satisfies } from "../../model/version.ts";
import { listed } from "../../model/words.ts";
import { gather, type LiveObjects } from "../../observe/live-objects.ts";
import { extensionApis, type Observed } from "../../observe/observe.ts";
import { isPlausible, versionIn } from "../../scan/found-version.ts";
import type { ScannedAddon } from "../../scan/scan.ts";
import type { Renderer, RenderRequest } from "../renderer.ts";

const MOST_COMPARED = 20;

export interface AdopterTools {
  observed: Observed;
  renderer: Renderer;
  live: LiveObjects;
  options: Consent;
}

/** The user's own spec and the secret values that it reads, with what was found beside them. */
export interface Subject {
  name: string;
  pkg: Package;
  own: Wish;
  ownSources: Values[];
  scanned?: ScannedAddon;
}

export function requestFor(observed: Observed, addon: string, version: string, wish: Wish): RenderRequest {
  return { addon, version, wish, kubernetes: observed.kubernetes, apis: extensionApis(observed), isUpgrade: false };
}

/** The release with manifests that is at or next above a version, or else the newest that the spec allows. */
export function releaseNear({ releases }: Package, version: string | undefined, wish: Wish): Release | undefined {
  const sorted = releases
    .filter(({ manifests, chart }) => manifests ?? chart)
    .sort((a, b) => compareVersions(a.version, b.version));
  const near = version
    ? sorted.find((release) => compareVersions(release.version, version) >= 0)
    : sorted.findLast((release) => satisfies(release.version, wish.version));
  return near ?? sorted.at(-1);
}

/** Only a release of the package's own chart has values that mean anything to it. */
export async function helmReleaseOf(
  { observed, renderer, live }: AdopterTools,
  { name, pkg, own, scanned }: Subject,
  planned: string | undefined,
): Promise<HelmRelease | undefined> {
  const charted = inPackaging(pkg, own.packaging ?? "chart");
  const likely = releaseNear({ ...charted, releases: charted.releases.filter(chartSourceOf) }, planned, own);
  if (!likely) return undefined;
  const { namespace, releaseName } = own;
  const isMeant =
    scanned?.helm &&
    (releaseName ?? scanned.helm.name) === scanned.helm.name &&
    (namespace ?? scanned.helm.namespace) === scanned.helm.namespace;
  if (isMeant && scanned.helm) return appliedRevision(observed, live, scanned.helm);
  const wish: Wish = { ...own, packaging: "chart" };
  // A chart is fetched for its name only if the package does not give that: what runs may never have been a chart.
  const charts = pkg.detect?.charts
    ? []
    : (await renderer.trial().load(requestFor(observed, name, likely.version, wish))).charts();
  const isOwnChart = (chart: HelmRelease["chart"]): boolean =>
    charts.some((each) => each.name === chart.name) || isChartOf(pkg, chart);
  const listedOne = await releaseToAdopt(observed, name, own, isOwnChart);
  const where = listedOne ?? {
    name: releaseName ?? name,
    namespace: namespace ?? scanned?.wish.namespace ?? pkg.namespace ?? name,
  };
  const release = await appliedRevision(observed, live, where);
  return release && isOwnChart(release.chart) ? release : undefined;
}

/** The release that an add-on takes over, by its spec or else by its name or its chart. */
async function releaseToAdopt(
  { cluster }: Observed,
  addon: string,
  wish: Wish,
  isOwnChart: (chart: HelmRelease["chart"]) => boolean,
): Promise<ListedRelease | undefined> {
  const candidates = (await helmReleases(cluster, () => {})).filter(
    ({ name, namespace, chart }) =>
      namespace === (wish.namespace ?? namespace) &&
      (wish.releaseName ? name === wish.releaseName : name === addon || isOwnChart(chart)),
  );
  if (candidates.length < 2) return candidates[0];
  throw new AddonctlError(
    "refused",
    `${addon} could be any of the Helm releases ${listed(candidates.map(releaseKey))}.`,
    {
      addons: [addon],
      remedies: ["Say which in its Addon, with namespace and releaseName. addonctl scan --wanted writes those out."],
    },
  );
}

/** An upgrade that failed or was cut short may have been applied or not. The live objects tell. */
async function appliedRevision(
  { cluster }: Observed,
  live: LiveObjects,
  { namespace, name }: { namespace: string; name: string },
): Promise<HelmRelease | undefined> {
  const records = await recordsIn(cluster, namespace, name);
  const isUninstalled = /^uninstall/.test(records[0]?.metadata.labels?.status ?? "");
  const revisions = isUninstalled ? [] : possiblyApplied(records);
  if (revisions.length < 2) return revisions[0];
  return closest(revisions, async (release) => distanceOf(await placedObjectsOf(cluster, release), live));
}

/** The first among the nearest. */
async function closest<T>(candidates: T[], measure: (candidate: T) => Promise<number>): Promise<T | undefined> {
  const distances: number[] = [];
  for (const candidate of candidates) distances.push(distances.includes(0) ? Infinity : await measure(candidate));
  return candidates[distances.indexOf(Math.min(...distances))];
}

/** How far live objects are from some manifests. An image counts for more than all else. */
async function distanceOf(manifests: KubeObject[], live: LiveObjects): Promise<number> {
  const weights = await gather(manifests, async (manifest) => {
    const object = await live.whole(manifest);
    if (!object) return [1];
    return foundEdits(manifest, withoutMarks(object, manifest)).map(({ path }) => (path.at(-1) === "image" ? 1000 : 1));
  });
  return weights.reduce((sum, weight) => sum + weight, 0);
}

/** Whether an add-on with these manifests runs. One that has workloads does not, if only other objects are left of it. */
export async function isRunning(manifests: KubeObject[], live: LiveObjects): Promise<boolean> {
  const telling = manifests.some(isLongRunning)
    ? manifests.filter(isLongRunning)
    : manifests.filter((each) => !isNamespace(each));
  return (await Promise.all(telling.map((manifest) => live.metadata(manifest)))).some(Boolean);
}

const tagsOf = (objects: KubeObject[]): string[] =>
  objects
    .filter(isLongRunning)
    .flatMap((object) => [...podImages(object).values()].map((image) => splitImage(image).tag ?? ""));

/** For what a scan cannot tell: the release whose manifests the live objects are nearest to, if it has their images. */
export async function versionByLikeness(
  pkg: Package,
  likely: { version: string; objects: KubeObject[] },
  live: LiveObjects,
  objectsAt: (version: string) => Promise<KubeObject[] | undefined>,
): Promise<string | undefined> {
  const running = tagsOf(
    await gather(likely.objects.filter(isLongRunning), async (each) => [(await live.whole(each)) ?? []].flat()),
  );
  const named = running.flatMap((tag) => versionIn(tag, pkg) ?? []).filter((version) => isPlausible(version, pkg));
  const all = pkg.releases.map(({ version }) => version).sort((a, b) => compareVersions(b, a));
  const listedOnes = named.filter((version) => findRelease(pkg, version));
  const candidates = [
    ...new Set([likely.version, ...listedOnes, ...(listedOnes.length > 0 ? [] : all.slice(0, MOST_COMPARED))]),
  ];
  const rendered = new Map<string | undefined, KubeObject[] | undefined>([[likely.version, likely.objects]]);
  const best = await closest(candidates, async (version) => {
    const objects = rendered.get(version) ?? (await objectsAt(version));
    rendered.set(version, objects);
    return objects && (await isRunning(objects, live)) ? distanceOf(objects, live) : Infinity;
  });
  const hasItsImages = running.length === 0 || tagsOf(rendered.get(best) ?? []).some((tag) => running.includes(tag));
  return hasItsImages ? best : named[0];
}
