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
function mirrored(names: string[], mirrors: Mirrors): string | undefined {
  for (const { from, to } of mirrors) {
    const boundary = from.includes("/") ? /^([/:@]|$)/ : /^\//;
    const name = names.find((each) => each.startsWith(from) && boundary.test(each.slice(from.length)));
    if (name) return to + name.slice(from.length);
  }
  return undefined;
}

/** Operators also take images from variables, flags and ConfigMaps, where only a whole, tagged name is safe to touch. */
const TAGGED_IMAGE =
  /^(--?[\w.-]+=)?([a-z0-9][\w.-]*(?::\d+)?\/[a-z0-9][\w./-]*(?=[:@])(?::\w[\w.-]*)?(?:@sha256:\w+)?)$/;

export function withMirroredImages(object: KubeObject, given: Mirrors): KubeObject {
  if (given.length === 0 || isCrd(object)) return object;
  const mirrors = given
    .map(({ from, to }) => ({ from: from.replace(/\/$/, ""), to: to.replace(/\/$/, "") }))
    .sort((a, b) => b.from.length - a.from.length);
  return mapLeaves(object, (leaf, path) => {
    if (typeof leaf !== "string" || leaf === "" || path.includes("metadata")) return leaf;
    if (path.at(-1) === "image" && /[cC]ontainers$/.test(String(path.at(-3)))) {
      return mirrored([leaf, qualified(leaf)], mirrors) ?? leaf;
    }
    const [, flag = "", image] = TAGGED_IMAGE.exec(leaf) ?? [];
    const moved = image && mirrored(path.at(-1) === "image" ? [image, qualified(image)] : [image], mirrors);
    return moved ? flag + moved : leaf;
  });
}
