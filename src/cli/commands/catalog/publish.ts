import type { KeyObject } from "node:crypto";
import { type Mirror, mirrorCatalog } from "../../../catalog/mirror/mirror.ts";
import { publishCatalog } from "../../../catalog/publish/publish.ts";
import { chooseSources } from "../../../catalog/sources/choose.ts";
import { readPrivateKey } from "../../../fetch/oci/private-key.ts";
import { counted, listed } from "../../../model/words.ts";
import type { MirrorOptions, PublishOptions } from "../../grammar/catalog.ts";
import { printResult, say, warn } from "../../output.ts";
import { parseTarget } from "../../request.ts";
import { readInputs } from "./inputs.ts";

export async function publish(directory: string, destination: string, options: PublishOptions): Promise<void> {
  const { fetch } = await readInputs(options);
  const published = await publishCatalog(directory, destination, { key: signingKey(options), fetch });
  const { reference, digest, signed } = published;
  printResult(
    options.output,
    published,
    () => `Published${signed ? " and signed" : ""} ${reference}\nDigest: ${digest}`,
  );
}

export function signingKey({ key }: PublishOptions): KeyObject | undefined {
  return key === undefined ? undefined : readPrivateKey(key, process.env.COSIGN_PASSWORD ?? "");
}

export async function mirror(
  source: string,
  destination: string,
  names: string[],
  options: MirrorOptions,
): Promise<void> {
  const { wishes, catalogs, fetch } = await readInputs(options);
  const [origin = { source }] = chooseSources([source], catalogs);
  const result = await mirrorCatalog(origin, destination, {
    targets: names.map(parseTarget),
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
