import { isCrd, type KubeObject } from "../../model/object.ts";
import type { RenderContext } from "../../model/rendering.ts";
import { mapLeaves } from "../values/merge.ts";

type Mirrors = NonNullable<RenderContext["imageMirrors"]>;

/** `nginx:1` is `docker.io/library/nginx:1`. */
function qualified(image: string): string {
  const [first = "", ...rest] = image.split("/");
  if (rest.length === 0) return `docker.io/library/${image}`;
  if (first === "docker.io" && rest.length === 1) return `docker.io/library/${rest[0]}`;
  return /[.:]|^localhost$/.test(first) ? image : `docker.io/${image}`;
}

/** The longest `from` that ends where a part of the name does wins. */
function mirrored(names: string[], given: Mirrors): string | undefined {
  const mirrors = given
    .map(({ from, to }) => ({ from: from.replace(/\/$/, ""), to: to.replace(/\/$/, "") }))
    .sort((a, b) => b.from.length - a.from.length);
  for (const { from, to } of mirrors) {
    const boundary = /^([/@]|:[^/]*$|$)/;
    const name = names.find((each) => each.startsWith(from) && boundary.test(each.slice(from.length)));
    if (name) return to + name.slice(from.length);
  }
  return undefined;
}

/** Operators also take images from variables, flags and ConfigMaps, where only a whole, tagged name is safe to touch. */
const TAGGED_IMAGE =
  /^(--?[\w.-]+=)?([a-z0-9][\w.-]*(?::\d+)?\/[a-z0-9][\w./-]*(?=[:@])(?::\w[\w.-]*)?(?:@sha256:\w+)?)$/;

/** A copy of the object in which `change` has replaced each image. It gets the spellings of the image's name. */
function mapImages(
  object: KubeObject,
  change: (names: string[], isContainer: boolean) => string | undefined,
): KubeObject {
  if (isCrd(object)) return object;
  return mapLeaves(object, (leaf, path) => {
    if (typeof leaf !== "string" || leaf === "" || path.includes("metadata")) return leaf;
    const isImageField = path.at(-1) === "image";
    if (isImageField && /[cC]ontainers$/.test(String(path.at(-3))))
      return change([leaf, qualified(leaf)], true) ?? leaf;
    const [, flag = "", image] = TAGGED_IMAGE.exec(leaf) ?? [];
    if (!image || !(isImageField || image === qualified(image))) return leaf;
    return flag + (change([image, qualified(image)], false) ?? image);
  });
}

export function withMirroredImages(object: KubeObject, mirrors: Mirrors): KubeObject {
  return mirrors.length === 0 ? object : mapImages(object, (names) => mirrored(names, mirrors));
}

export function mirroredImage(image: string, mirrors: Mirrors): string | undefined {
  return mirrored([image, qualified(image)], mirrors);
}

/** The images that a mirror would redirect, each with its registry. Outside a container, a name may be no image. */
export function imagesIn(object: KubeObject): { image: string; isContainer: boolean }[] {
  const found: { image: string; isContainer: boolean }[] = [];
  mapImages(object, ([, image = ""], isContainer) => void found.push({ image, isContainer }));
  return found;
}
