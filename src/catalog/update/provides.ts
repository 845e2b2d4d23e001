// The APIs of new releases, from what they render.

import { isDeepStrictEqual } from "node:util";
import { findRelease } from "../../model/catalog.ts";
import { AddonctlError } from "../../model/errors.ts";
import { oldestFirst, spelledOut } from "../../model/expand-package.ts";
import { parseApi } from "../../model/object.ts";
import type { Package, Release } from "../../model/package.ts";
import type { Shared } from "../../model/package-file.ts";
import { inPackaging } from "../../model/packaging.ts";
import { nearestPatch } from "../../model/series.ts";
import { seriesOf } from "../../model/version.ts";
import { compareText } from "../../model/words.ts";
import type { ReleaseLocation } from "../../render/release.ts";
import { minorsToTry } from "../minors.ts";
import { pathOfRelease } from "../package-file.ts";
import { blame } from "../publish/pack.ts";
import { definedApis } from "../requirements.ts";
import { staleImage } from "../stale-image.ts";
import { trialRender } from "../trial-render.ts";
import { type Draft, edited } from "./draft.ts";

const hasSources = (release: Release | undefined): boolean => Boolean(release?.manifests ?? release?.chart);
const sorted = (provides: string[]): string[] => [...new Set(provides)].sort(compareText);

/** Gives each release that has gained its sources since `before` the APIs of its CRDs, beside those written by hand. */
export async function withProvides(draft: Draft, before: Package, location: ReleaseLocation): Promise<Draft> {
  const { pkg, written } = draft;
  const releases = oldestFirst(pkg.releases);
  const isNew = (release: Release): boolean => hasSources(release) && !hasSources(findRelease(before, release.version));
  const defined = await definedBy(releases.filter(hasSources), isNew, (release) => render(pkg, release, location));
  const everDefined = new Set([...defined.values()].flat());

  const wanted = new Map<string, string[]>();
  let latest: string[] | undefined;
  for (const release of releases) {
    const { version, provides = [] } = release;
    const isListed =
      findRelease(before, version) !== undefined && !isNew(release) && (hasSources(release) || provides.length > 0);
    // A release with no sources is taken to have the CRDs of its nearest patch, or else of the release before it.
    const like = defined.has(release) ? release : nearestPatch([...defined.keys()], version);
    latest = isListed ? undefined : ((like && defined.get(like)) ?? latest);
    wanted.set(version, sorted(latest ? [...provides.filter((each) => !everDefined.has(each)), ...latest] : provides));
  }

  return edited(draft, (editor) => {
    const differs = (provides: Shared["provides"], version: string): boolean =>
      !isDeepStrictEqual(sorted(spelledOut(provides ?? [])), wanted.get(version));
    for (const { version, provides } of written.releases ?? [])
      if (differs(provides, version))
        editor.set(pathOfRelease(written, version), "provides", wanted.get(version), "manifests");
    let inherited = written.common?.provides;
    for (const series of oldestFirst(written.series ?? [])) {
      inherited = series.provides ?? inherited;
      for (const [index, { version, provides }] of oldestFirst(series.releases ?? []).entries()) {
        inherited = provides ?? inherited;
        if (!differs(inherited, version)) continue;
        inherited = grouped(wanted.get(version) ?? []);
        const path = pathOfRelease(written, version);
        if (index === 0 && !provides) editor.set(path.slice(0, 2), "provides", inherited, "releases");
        else editor.set(path, "provides", inherited);
      }
    }
  });
}

/**
 * The CRDs' APIs of each new release, and of the release before each run of them. Between two patches that have the
 * same, none is rendered: a package may gain hundreds at once, and its APIs seldom change within a series.
 */
async function definedBy(
  releases: Release[],
  isNew: (release: Release) => boolean,
  apisOf: (release: Release) => Promise<string[]>,
): Promise<Map<Release, string[]>> {
  const defined = new Map<Release, string[]>();
  const at = async (index: number): Promise<string[]> => {
    const release = releases[index] as Release;
    if (!defined.has(release)) defined.set(release, await apisOf(release));
    return defined.get(release) ?? [];
  };
  const fill = async (first: number, last: number): Promise<void> => {
    const apis = await at(first);
    const isOneSeries = seriesOf(releases[first]?.version ?? "") === seriesOf(releases[last]?.version ?? "");
    if (isDeepStrictEqual(apis, await at(last)) && isOneSeries)
      for (const each of releases.slice(first, last)) defined.set(each, apis);
    else if (last - first > 1) {
      await fill(first, (first + last) >> 1);
      await fill((first + last) >> 1, last);
    }
  };
  for (let first = releases.findIndex(isNew); first >= 0; ) {
    const end = releases.findIndex((each, index) => index > first && !isNew(each));
    const last = (end < 0 ? releases.length : end) - 1;
    await fill(Math.max(first - 1, 0), last);
    first = releases.findIndex((each, index) => index > last && isNew(each));
  }
  return defined;
}

async function render(whole: Package, given: Release, location: ReleaseLocation): Promise<string[]> {
  const pkg = given.manifests ? whole : inPackaging({ ...whole, releases: [given] }, "chart");
  const release = findRelease(pkg, given.version) ?? given;
  const trials = await trialRender({ pkg, release, location }, minorsToTry(release.kubernetes).slice(-1)).catch(
    blame(pkg, release),
  );
  const objects = trials.flatMap((trial) => trial.objects);
  const image = staleImage(pkg, release, objects);
  if (!image) return definedApis(objects);
  throw new AddonctlError("invalid-package", `the manifests of ${pkg.name} ${release.version} run ${image}`, {
    remedies: ["Set the image with `patches` or `values`, or list the release by hand with `manifests: []`."],
  });
}

function grouped(provides: string[]): NonNullable<Shared["provides"]> {
  const kinds = new Map<string, string[]>();
  for (const { apiVersion, kind } of provides.filter((each) => each.includes("/")).map(parseApi))
    kinds.set(apiVersion, [...(kinds.get(apiVersion) ?? []), kind]);
  const capabilities = provides.filter((each) => !each.includes("/"));
  return [...capabilities, ...[...kinds].map(([apiVersion, names]) => ({ [apiVersion]: names }))];
}
