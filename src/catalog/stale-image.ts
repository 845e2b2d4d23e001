import { type KubeObject, podImages, splitImage } from "../model/object.ts";
import type { Package, Release } from "../model/package.ts";

/**
 * The add-on's own image, if the manifests have it and never at the release's version. Projects that write their
 * manifests after they tag leave the last release's image in them, and an upgrade to such a tag would change nothing.
 */
export function staleImage({ detect }: Package, { version }: Release, objects: KubeObject[]): string | undefined {
  const isOwn = (image: string): boolean =>
    detect?.images?.some((each) => `/${each}`.endsWith(`/${splitImage(image).repository}`)) ?? false;
  const tagged = objects
    .flatMap((object) => [...podImages(object).values()])
    .filter((image) => isOwn(image) && splitImage(image).tag);
  const core = version.replace(/^v|\+.*/g, "");
  return tagged.some((image) => splitImage(image).tag?.match(/\d+\.\d+\.\d+/)?.[0] === core) ? undefined : tagged[0];
}
