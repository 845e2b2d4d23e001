import { posix } from "node:path";
import type { FetchOptions } from "../../fetch/fetch-options.ts";
import { copyImage } from "../../fetch/oci/copy-image.ts";
import { parseReference, type Reference } from "../../fetch/oci/reference.ts";
import type { Wish } from "../../model/addon.ts";
import { AddonctlError } from "../../model/errors.ts";
import { eachPackaging } from "../../model/packaging.ts";
import { compareText } from "../../model/words.ts";
import { imagesIn, mirroredImage } from "../../render/objects/images.ts";
import { minorsToTry } from "../minors.ts";
import { blame } from "../publish/pack.ts";
import type { SourcePackage } from "../sources/source.ts";
import { trialRender } from "../trial-render.ts";

export interface ImageMirror {
  from: string;
  to: string;
}

export interface MirroredImage {
  image: string;
  /** Absent if it was not copied. */
  to?: string;
  digest?: string;
}

/** Each image's name, and whether it is sure to be one. A name in a flag or a variable only looks like one. */
export type FoundImages = Map<string, boolean>;

/** The images of every release, at every minor of Kubernetes that it supports. */
export async function findImages(
  packages: SourcePackage[],
  options: { isLocal: boolean; fetch: FetchOptions; wishes: ReadonlyMap<string, Wish> },
): Promise<FoundImages> {
  const { isLocal, fetch, wishes } = options;
  const found: FoundImages = new Map();
  const all = packages.flatMap(({ pkg, filesOf }) => eachPackaging(pkg).map((each) => ({ ...each, filesOf })));
  for (const { pkg, releases, filesOf } of all) {
    for (const release of releases) {
      const subject = {
        pkg,
        release,
        location: { ...(await filesOf(release)), isLocal, fetch },
        wish: wishes.get(pkg.name),
      };
      const minors = minorsToTry(release.kubernetes);
      // Some charts have a hook that only an upgrade renders.
      const trials = await Promise.all([
        trialRender(subject, minors),
        trialRender({ ...subject, isUpgrade: true }, minors.slice(-1)),
      ]).catch(blame(pkg, release));
      const named = trials.flat().flatMap(({ objects }) => objects.flatMap(imagesIn));
      for (const { image, isContainer } of named) found.set(image, isContainer || found.get(image) === true);
    }
  }
  for (const image of packages.flatMap(({ pkg }) => pkg.releases.flatMap(({ images = [] }) => images)))
    found.set(image, true);
  return new Map([...found].sort(([a], [b]) => compareText(a, b)));
}

/** The given mirrors, and for each other registry one that leads beside the catalog's own repository. */
export function withDefaultMirrors(images: FoundImages, given: ImageMirror[], catalog: Reference): ImageMirror[] {
  const to = posix.dirname(`${catalog.host}/${catalog.repository}`);
  const hosts = [...images.keys()]
    .filter((image) => !mirroredImage(image, given))
    .flatMap((image) => hostOf(image) ?? []);
  return [...given, ...[...new Set(hosts)].filter((host) => host !== catalog.host).map((from) => ({ from, to }))];
}

export async function copyImages(
  images: FoundImages,
  mirrors: ImageMirror[],
  options: { fetch: FetchOptions; onProgress(message: string): void },
): Promise<MirroredImage[]> {
  const { fetch, onProgress } = options;
  refuseCollisions([...images.keys()], mirrors);
  const failures: string[] = [];
  const results: MirroredImage[] = [];
  // One by one, since images share layers, and each layer leaves the cache as soon as it is copied.
  for (const [image, isSure] of images) {
    const to = mirroredImage(image, mirrors);
    try {
      if (to) onProgress(`Copying ${image} to ${to}`);
      results.push(
        to ? { image, to, digest: await copyImage(parseReference(image), parseReference(to), fetch) } : { image },
      );
    } catch (error) {
      if (!(error instanceof AddonctlError) || (isSure && error.code === "untrusted")) throw error;
      if (isSure) failures.push(`${image}: ${error.message}`);
      else fetch.warn?.(`${image} looks like an image, and was not copied: ${error.message}`);
      results.push({ image });
    }
  }
  if (failures.length === 0) return results;
  throw new AddonctlError("fetch-failed", ["not every image could be copied", ...failures].join("\n  "), {
    remedies: ["Run it again, which skips what has been copied. --no-images mirrors the catalog alone."],
  });
}

function hostOf(image: string): string | undefined {
  try {
    return parseReference(image).host;
  } catch {
    // Such as a placeholder that an operator fills in.
    return undefined;
  }
}

function refuseCollisions(images: string[], mirrors: ImageMirror[]): void {
  const sources = new Map<string, Reference>();
  for (const image of images.filter((each) => hostOf(each) && !each.includes("@"))) {
    const [to, from] = [mirroredImage(image, mirrors), parseReference(image)];
    const other = to && sources.get(to);
    if (other && `${other.host}/${other.repository}` !== `${from.host}/${from.repository}`) {
      throw new AddonctlError("refused", `${image} and an image of ${other.host} would both be copied to ${to}`, {
        remedies: [`Give each registry a place of its own, as in --image-mirror ${from.host}=HOST/${from.host}.`],
      });
    }
    if (to) sources.set(to, from);
  }
}
