import type { ListedRelease } from "../installers/helm/outline.ts";
import { everProvided, isChartOf } from "../model/catalog.ts";
import { describeObject, groupKind, type Image, type KubeObject, parseApi, splitImage } from "../model/object.ts";
import { chartSourceOf, chartVersionsOf, type Package } from "../model/package.ts";
import { sameVersion } from "../model/version.ts";
import { isPlausible, versionIn } from "./found-version.ts";
import type { ClusterListing, Workload } from "./listing.ts";

/** Strongest first. What runs counts for more than what was recorded about it. */
export const SIGNS = ["declared-image", "named-image", "helm", "labels", "crd", "related-image"] as const;

/** One sign that a package is installed. */
export interface Sighting {
  sign: (typeof SIGNS)[number];
  version: string | undefined;
  evidence: string;
  /** Its image has a tag such as `latest`, so whatever was recorded about its version may be out of date. */
  isFloating?: boolean;
  workload?: Workload;
  release?: ListedRelease;
}

const NAME_LABELS = ["app.kubernetes.io/name", "app.kubernetes.io/part-of", "k8s-app", "app"];
const VERSION_LABEL = "app.kubernetes.io/version";
const COMMON_WORDS = new Set("api com controller dev external k8s kube manager node operator system".split(" "));

export function sightingsOf(pkg: Package, listing: ClusterListing, servedKinds: string[]): Sighting[] {
  const words = servedKinds.length > 0 ? distinctiveWords(pkg, servedKinds) : [];
  return [
    ...listing.workloads
      .filter(({ addon }) => !addon)
      .flatMap((workload) => [...byImages(pkg, workload, words), ...byLabels(pkg, workload)]),
    ...listing.releases.flatMap((release) => byHelm(pkg, release)),
    ...byCrds(
      pkg,
      servedKinds.flatMap((kind) => listing.crds.get(kind) ?? []),
    ),
  ];
}

/** The group and kind of each API that any release provides. */
export function providedKinds(pkg: Package): string[] {
  const apis = everProvided(pkg).filter((provided) => provided.includes("/"));
  return [...new Set(apis.map((api) => groupKind(parseApi(api))))];
}

function byImages(pkg: Package, workload: Workload, words: string[]): Sighting[] {
  return workload.images.flatMap((image) => {
    const sign = signOf(image, pkg, workload, words);
    if (!sign) return [];
    const evidence = `${describeObject(workload.ref)} runs ${image.repository}${image.tag ? `:${image.tag}` : ""}`;
    return [
      { sign, version: versionIn(image.tag, pkg), evidence, isFloating: /^\D+$/.test(image.tag ?? ""), workload },
    ];
  });
}

function signOf(image: Image, pkg: Package, workload: Workload, words: string[]): Sighting["sign"] | undefined {
  const declared = pkg.detect?.images;
  if (declared?.some((each) => isSameRepository(image.repository, each))) return "declared-image";
  const name = image.repository.slice(image.repository.lastIndexOf("/") + 1);
  if (name === pkg.name) return "named-image";
  // Looser likenesses also fit a project's other products, so these must have a version that fits too.
  if (declared) return undefined;
  const isNamed = name.startsWith(`${pkg.name}-`) || `/${image.repository}`.includes(`/${pkg.name}/`);
  const isRelated = [name, workload.ref.name].every((text) => words.some((word) => text.includes(word)));
  if (!(isNamed || isRelated) || !isPlausible(versionIn(image.tag, pkg), pkg)) return undefined;
  return isNamed ? "named-image" : "related-image";
}

/** Mirrors change the host, put their own path before the image's, and may join its parts with dashes. */
export function isSameRepository(running: string, declared: string): boolean {
  const path = splitImage(declared).repository.replace(/^([^/]*[.:][^/]*|localhost)\/(library\/)?/, "");
  return [path, path.replaceAll("/", "-")].some((each) => `/${running}`.endsWith(`/${each}`));
}

function distinctiveWords(pkg: Package, kinds: string[]): string[] {
  const words = [pkg.name, ...kinds.map((kind) => kind.split(/[./]/)[0])].join("-").split(/[-.]/);
  return [...new Set(words)].filter((word) => word.length > 2 && !COMMON_WORDS.has(word));
}

function byLabels(pkg: Package, workload: Workload): Sighting[] {
  const { labels, ref } = workload;
  const label = NAME_LABELS.find((each) => labels[each] === pkg.name);
  const [, chart = "", chartVersion = ""] = /^(.+?)-(v?\d+\.\d+\.\d+.*)$/.exec(labels["helm.sh/chart"] ?? "") ?? [];
  const isOfChart = chart !== "" && isChartOf(pkg, { name: chart });
  if (!label && !isOfChart) return [];
  const appVersion = labels[VERSION_LABEL];
  const version = isOfChart ? versionOfChart(pkg, { version: chartVersion, appVersion }) : versionIn(appVersion, pkg);
  const shown = [isOfChart ? "helm.sh/chart" : label, VERSION_LABEL].filter((each) => each && labels[each]);
  const evidence = `${describeObject(ref)} is labelled ${shown.map((each = "") => `${each}=${labels[each]}`).join(", ")}`;
  return [{ sign: "labels", version, evidence, workload }];
}

function byHelm(pkg: Package, release: ListedRelease): Sighting[] {
  const { name, namespace, chart } = release;
  if (!isChartOf(pkg, chart)) return [];
  const evidence = `the Helm release ${namespace}/${name} is of the chart ${chart.name} ${chart.version}`;
  return [{ sign: "helm", version: versionOfChart(pkg, chart), evidence, release }];
}

/** A package is numbered after either the chart or the application in it. A copied chart may not state its version. */
export function versionOfChart(pkg: Package, chart: { version: string; appVersion?: string }): string | undefined {
  if (pkg.numbering === "chart") return versionIn(chart.version, pkg);
  const rendersIt = pkg.releases.filter((release) => {
    const listed = chartVersionsOf(release);
    const charts = listed.length === 0 && chartSourceOf(release) ? [release.version] : listed;
    return charts.some((each) => sameVersion(each, chart.version));
  });
  if (rendersIt.length === 1) return rendersIt[0]?.version;
  const versions = [versionIn(chart.appVersion, pkg), versionIn(chart.version, pkg)];
  return versions.find((version) => isPlausible(version, pkg)) ?? versions[0] ?? versions[1];
}

function byCrds(pkg: Package, crds: KubeObject[]): Sighting[] {
  return crds.flatMap(({ metadata: { name, annotations = {}, labels = {} } }) => {
    const mark = Object.entries({ ...annotations, ...labels }).find(
      ([key]) => key.endsWith("/bundle-version") || key === VERSION_LABEL,
    );
    const version = versionIn(mark?.[1], pkg);
    // A package can bring along another project's CRDs, which have that project's version.
    const isOwn = isPlausible(version, pkg) || crds.every(({ metadata }) => metadata.annotations?.[mark?.[0] ?? ""]);
    if (!mark || !version || !isOwn) return [];
    return [{ sign: "crd", version, evidence: `the CRD ${name} is marked ${mark.join("=")}` }];
  });
}
