import { podImages, splitImage } from "../../model/pod-template.ts";
import type { ObjectPair } from "./highlights.ts";
import type { Mask } from "./mask.ts";

/** A line for each image that takes another's place, and for each that the add-on did not run before. */
export function changedImages(pairs: ObjectPair[], mask: Mask): string[] {
  const containers = pairs.flatMap(({ before, after }) =>
    [...podImages(after)].map(([name, image]) => ({ was: before && podImages(before).get(name), image })),
  );
  const accounted = new Set(containers.flatMap(({ was, image }) => (was ? [was, image] : [])));
  // Masked first: once taken apart, a secret reference would no longer be found.
  return containers.flatMap(({ was, image }) => {
    if (!was) return accounted.has(image) ? [] : [`${withoutDigest(mask.text(image))} is new`];
    return was === image ? [] : [describeMove(mask.text(was), mask.text(image))];
  });
}

function describeMove(was: string, image: string): string {
  const [from, to] = [splitImage(was), splitImage(image)];
  if (from.repository !== to.repository) return `${withoutDigest(was)} → ${withoutDigest(image)}`;
  return from.tag && to.tag && from.tag !== to.tag ? `${to.repository} ${from.tag} → ${to.tag}` : `${was} → ${image}`;
}

const withoutDigest = (image: string): string => (splitImage(image).tag ? image.replace(/@.*/, "") : image);
