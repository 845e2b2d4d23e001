// What a declaration is, by the catalog: an add-on at some release, an add-on that nothing names, or an application.

import { posix } from "node:path";
import { type Catalog, findRelease, isChartOf } from "../model/catalog.ts";
import { bareDigest } from "../model/digest.ts";
import type { Place } from "../model/errors.ts";
import { distinctPackages } from "../model/instances.ts";
import {
  chartVersionsOf,
  isPublishedChart,
  type ManifestSource,
  type Package,
  type Release,
} from "../model/package.ts";
import { nearestPatch, versionOfChart } from "../model/series.ts";
import { sameVersion, seriesOf } from "../model/version.ts";
import { versionIn } from "../scan/found-version.ts";
import { isSameRepository } from "../scan/sightings.ts";
import type { Text } from "./files/text.ts";
import { FLUX_INSTANCE } from "./forms/flux.ts";
import { isExact } from "./forms/lock.ts";
import type { Declaration } from "./forms/reading.ts";
import { plainAddress } from "./forms/remote.ts";

export interface Identity {
  /** Absent: no catalog has it. */
  pkg?: Package;
  /** Whose version the declaration gives. */
  numbering: "chart" | "release";
  /** The release, or only its series where the chart is not listed. Absent: see `doubt`. */
  version?: string;
  chartVersion?: string;
  doubt?: string;
  /** Set where something else than the declared version decides. */
  place?: Place;
}

/** The names of what ties into Kubernetes as add-ons do. */
const OF_ADDONS = /operator|controller|(^|[^a-z])(csi|cni|crds?)($|[^a-z])/;
const OF_PLATFORMS = /infra|platform|add-?ons?|cluster|system/;
/** Its charts have upstream's names, and versions of their own. */
const OTHER_MAKER = /bitnami|truecharts/i;

/** Nothing, for an application. */
export function identify(catalog: Catalog, declaration: Declaration): Identity | undefined {
  const { source, name, namespace } = declaration;
  const packages = distinctPackages(catalog);
  const ofChart = (chart: string, address = ""): Package | undefined => {
    const hints = `${address} ${name} ${namespace}`.toLowerCase();
    return (
      catalog.packages.get(chart) ?? packages.find((pkg) => isChartOf(pkg, { name: chart, homes: homesBy(hints, pkg) }))
    );
  };
  const unnamed = (...words: (string | undefined)[]): Identity | undefined =>
    namespace === "kube-system" || words.some((word = "") => OF_ADDONS.test(word) || catalog.broken?.has(word))
      ? { numbering: "chart" }
      : undefined;
  switch (source.kind) {
    case "chart": {
      if (source.chart === undefined) {
        const pkg = ofChart(name) ?? ofChart(posix.basename(source.address ?? ""));
        const doubt = declaration.version?.doubt ?? "its chart cannot be worked out";
        return declaration.form === "module" && !pkg ? unnamed(name) : { pkg, numbering: "chart", doubt };
      }
      if (source.chart === FLUX_INSTANCE)
        return { pkg: ofChart("flux"), numbering: "chart", doubt: "Flux's version is in its chart's values" };
      const pkg = ofChart(source.chart, source.address);
      return pkg ? withImage(byChart(pkg, source.chart, declaration), declaration.imageTag) : unnamed(source.chart);
    }
    case "own-chart": {
      const pkg = ofChart(source.chart);
      if (!pkg) return undefined;
      const copy = byChart(pkg, source.chart, declaration);
      if (copy.version && sameVersion(copy.version, source.appVersion ?? "")) return copy;
      return { pkg, numbering: "chart", doubt: "its chart is the repository's own, and is no copy of a listed one" };
    }
    case "image": {
      const pkg = packages.find(({ detect }) => detect?.images?.some((it) => isSameRepository(source.repository, it)));
      return pkg && byTag(pkg, declaration.version, true);
    }
    case "named":
    case "eks": {
      const { addon } = source;
      if (addon === undefined) return { numbering: "release", doubt: "its name cannot be worked out" };
      const pkg = ofChart(addon) ?? (source.kind === "eks" ? catalog.packages.get(`aws-${addon}`) : undefined);
      return pkg ? byTag(pkg, declaration.version, true) : { numbering: "release" };
    }
    case "remote": {
      const parts = [...source.address.split("/").slice(1), ...(source.path?.split("/") ?? [])];
      const [repository = "", last = ""] = [parts[1] ?? parts[0], parts.findLast(Boolean)];
      const makers = packages.filter((pkg) => comesFrom(pkg, source.address));
      const own = catalog.packages.get(repository) ?? makers.find(({ name }) => parts.includes(name));
      const pkg =
        own ??
        (makers.length === 1 ? makers[0] : undefined) ??
        parts.map((part) => ofChart(part, source.address)).findLast(Boolean);
      if (!pkg) {
        const mayBeAddon = OF_PLATFORMS.test(`${name} ${repository}`) || catalog.packages.has(last.replace(/-.*/, ""));
        return unnamed(repository, last) ?? (mayBeAddon ? { numbering: "release" } : undefined);
      }
      const tag = declaration.version;
      if (tag?.certain && /chart|helm/.test(tag.value))
        return byChart(pkg, pkg.name, { ...declaration, version: tag.groups(NUMBER)[0] ?? tag });
      // A repository of charts has the same names in it, and tags of its own.
      if (/chart|helm/.test(repository))
        return {
          pkg,
          numbering: "chart",
          doubt: "it comes from a repository of charts, whose revision names no release",
        };
      return byTag(pkg, tag, makers.includes(pkg));
    }
  }
}

/** A chart with a common name, such as `base`, is its maker's if the maker is named anywhere around it. */
function homesBy(hints: string, { name, detect }: Package): string[] {
  const isNamed = (text: string): boolean => hints.includes(text.toLowerCase().split(/[^a-z0-9]/)[0] ?? text);
  return (detect?.charts ?? []).filter((entry) => entry.includes("#") && (isNamed(entry) || isNamed(name)));
}

/** The version in a tag such as `controller-v1.11.2`, without the `v`. */
export const NUMBER = /(?<![\d.])(\d+\.\d+\.\d+(?:[-+_][\w.+-]*)?)/;

export const sourcesOf = ({ manifests = [], chart = [] }: Release): ManifestSource[] => [manifests, chart].flat();

const addresses = new WeakMap<Package, string[]>();

function comesFrom(pkg: Package, address: string): boolean {
  if (!addresses.has(pkg)) {
    const urls = pkg.releases
      .flatMap(sourcesOf)
      .flatMap((source) => ("url" in source ? source.url : (source.git ?? [])));
    addresses.set(pkg, [...new Set(urls.map((url) => `${plainAddress(url).split("/").slice(0, 3).join("/")}/`))]);
  }
  return addresses.get(pkg)?.some((each) => `${address}/`.startsWith(each)) === true;
}

function whyNoVersion(version: Text | undefined): string {
  if (!version?.value) return "no version is given, so it follows the newest";
  return version.doubt ?? `${JSON.stringify(version.value)} is a range or a moving name, not a version`;
}

/** Unless the tag is `isUpstreams`, one of a series that is not listed may be anybody's. */
function byTag(pkg: Package, tag: Text | undefined, isUpstreams: boolean): Identity {
  const isRange = /[<>^~*|, ]/.test(tag?.value ?? "");
  const version = isRange ? undefined : versionIn(tag?.certain, pkg);
  if (!version) return { pkg, numbering: "release", doubt: whyNoVersion(tag) };
  if (isUpstreams || nearestPatch(pkg.releases, version)) return { pkg, numbering: "release", version };
  return { pkg, numbering: "release", doubt: `${tag?.value} is like no release that the catalog lists` };
}

export const publishedCharts = (release: Release) =>
  sourcesOf(release).flatMap((source) => ("helm" in source && isPublishedChart(source.helm) ? source.helm : []));

function byChart(pkg: Package, chart: string, { version: written, digest, source }: Declaration): Identity {
  const unknown = (doubt: string): Identity => ({ pkg, numbering: "chart", doubt });
  const pinned = digest?.certain && bareDigest(digest.value);
  const ofDigest = pkg.releases.find((it) =>
    publishedCharts(it).some((helm) => bareDigest(helm.digest ?? "-") === pinned),
  );
  const exact = written?.certain?.replace(/^=\s*/, "").trim();
  const chartVersion = ofDigest ? chartVersionsOf(ofDigest)[0] : exact && isExact(exact) && exact.replace("_", "+");
  if (!chartVersion)
    return unknown(digest && !written ? "only a digest pins it, which no catalog lists" : whyNoVersion(written));
  const published = pkg.releases.flatMap(publishedCharts);
  const maker = OTHER_MAKER.exec(("address" in source && source.address) || "")?.[0];
  if (maker && !published.some(({ repo, chart }) => `${repo} ${chart}`.includes(maker)))
    return unknown(`its chart is ${maker}'s, whose versions are not upstream's`);
  const charts = pkg.releases.flatMap(chartVersionsOf);
  if (charts.length === 0) {
    const release = findRelease(pkg, chartVersion);
    return release
      ? { pkg, numbering: "chart", version: release.version }
      : unknown("the catalog lists no chart of it");
  }
  const names = [
    pkg.name,
    pkg.detect?.charts?.[0]?.replace(/.*#/, ""),
    ...published.map((it) => posix.basename(it.chart)),
  ];
  if (!names.includes(chart) && !charts.some((each) => sameVersion(each, chartVersion)))
    return unknown(`the catalog has the versions of another chart than ${chart}`);
  const version = versionOfChart(pkg, chartVersion);
  const doubt = version ? undefined : `no listed release has a chart like ${chartVersion}`;
  return { pkg, numbering: "chart", version, chartVersion, doubt };
}

/** What runs is the image. Another patch of the chart's series, such as a rebuild, has the same facts. */
function withImage(identity: Identity, tag: Text | undefined): Identity {
  const { pkg, version } = identity;
  if (!tag || !pkg || !version) return identity;
  const running = versionIn(tag.certain, pkg);
  if (running && seriesOf(running) === seriesOf(version)) return identity;
  if (running && nearestPatch(pkg.releases, running)) return { ...identity, version: running, place: tag.place };
  return {
    pkg,
    numbering: "chart",
    doubt: `its values set the image's tag to ${tag.value}, which is like no listed release`,
  };
}
