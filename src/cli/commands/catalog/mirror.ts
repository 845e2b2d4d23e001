import { type Mirror, mirrorCatalog } from "../../../catalog/mirror/mirror.ts";
import { chooseSources } from "../../../catalog/sources/choose.ts";
import { counted, listed } from "../../../model/words.ts";
import type { MirrorOptions } from "../../grammar/catalog.ts";
import { printResult, say, warn } from "../../output.ts";
import { readInputs } from "./inputs.ts";
import { signingKey } from "./publish.ts";

export async function mirror(
  source: string,
  destination: string,
  names: string[],
  options: MirrorOptions,
): Promise<void> {
  const { wishes, catalogs, fetch } = await readInputs(options);
  const [origin = { source }] = chooseSources([source], catalogs);
  const result = await mirrorCatalog(origin, destination, {
    names,
    withImages: options.images,
    imageMirrors: options.imageMirror ?? [],
    wishes,
    key: signingKey(options),
    fetch,
    onProgress: say,
  });
  const left = result.images.filter(({ to }) => !to).map(({ image }) => image);
  if (left.length > 0) warn(`Not copied: ${listed(left)}. --image-mirror FROM=TO says where images go.`);
  printResult(options.output, result, () => mirrorText(result));
}

function mirrorText({ reference, digest, packages, images, imageMirrors }: Mirror): string {
  const copied = counted(images.filter(({ to }) => to).length, "image");
  const flags = [`--catalog ${reference}`, ...imageMirrors.map(({ from, to }) => `--image-mirror ${from}=${to}`)];
  return [
    `Mirrored ${counted(packages.length, "package")} and ${copied} to ${reference}`,
    ...(digest ? [`Digest: ${digest}`] : []),
    `Install from it with:\n  ${flags.join(" ")}`,
  ].join("\n");
}
