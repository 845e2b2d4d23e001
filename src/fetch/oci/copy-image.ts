import { rmSync } from "node:fs";
import type { FetchOptions } from "../fetch-options.ts";
import { FETCH_LIMITS } from "../limits.ts";
import type { Manifest } from "./manifest.ts";
import type { Reference } from "./reference.ts";
import { Repository } from "./repository.ts";

/** Copies an image with all its platforms, byte for byte, and gives its digest. */
export async function copyImage(from: Reference, to: Reference, options: FetchOptions): Promise<string> {
  const [source, target] = [new Repository(from, options), new Repository(to, options, "pull,push")];
  const manifest = await source.manifest(from.digest ?? from.tag ?? "latest");
  await copyParts(manifest, source, target);
  // Beside a digest, a tag means nothing to a pod, and writing it could move another pod's image.
  await target.putManifest(to.digest ?? to.tag ?? "latest", manifest);
  return manifest.digest;
}

async function copyParts(
  { manifests, config, layers }: Manifest,
  source: Repository,
  target: Repository,
): Promise<void> {
  for (const { digest } of manifests ?? []) {
    const platform = await source.manifest(digest);
    await copyParts(platform, source, target);
    await target.putManifest(digest, platform);
  }
  if (config) await target.putBlob(config, async () => ({ file: await source.blob(config) }));
  // A layer with `urls` is one that registries may not hold, such as a base of Windows.
  for (const layer of layers.filter(({ urls }) => !urls?.length)) {
    let file: string | undefined;
    await target.putBlob(layer, async () => {
      file = await source.blob(layer, FETCH_LIMITS.layerBytes);
      return { file };
    });
    // The layers of a catalog's images would fill the disk.
    if (file) rmSync(file, { force: true });
  }
}
