import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, lstatSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join, posix } from "node:path";
import { text } from "node:stream/consumers";
import * as z from "zod";
import { AddonctlError } from "../../model/errors.ts";
import { extractEntries, listArchive } from "../archive.ts";
import { findBinary } from "../binaries/find.ts";
import { storeBlob } from "../cache/blobs.ts";
import { cachedTree } from "../cache/trees.ts";
import { escapingLinks, insideRoot } from "../confine.ts";
import type { FetchOptions } from "../fetch-options.ts";
import { parseJson } from "../json.ts";
import { FETCH_LIMITS, limited } from "../limits.ts";
import type { Manifest } from "./manifest.ts";
import { parseReference } from "./reference.ts";
import { type Repository, withManifest } from "./repository.ts";

const WHITEOUT = ".wh.";
const OPAQUE_WHITEOUT = ".wh..wh..opq";

const configSchema = z.object({ config: z.object({ Labels: z.record(z.string(), z.string()).nullish() }).nullish() });

export interface UnpackedImage {
  directory: string;
  /** Of what the reference names, which may be an index of several platforms. */
  digest: string;
  labels: Record<string, string>;
}

/** An image's file system in the cache, without devices and without the links that lead out of it. */
export async function unpackImage(reference: string, options: FetchOptions): Promise<UnpackedImage> {
  return withManifest(parseReference(reference), options, unpackManifest);
}

/** `part` picks, by the image's labels, the one directory that is wanted. It is then the result's `directory`. */
export async function unpackManifest(
  named: Manifest,
  repository: Repository,
  part = (_labels: Record<string, string>) => "/",
): Promise<UnpackedImage> {
  const { config, layers, digest } = await forOnePlatform(named, repository);
  const settings = config && readFileSync(await repository.blob(config, FETCH_LIMITS.replyBytes));
  const labels = (settings && parseJson(configSchema, settings)?.config?.Labels) || {};
  const prefix = posix.resolve("/", part(labels)).slice(1);
  const root = await cachedTree(`image ${digest} ${prefix}`, async (directory) => {
    for (const layer of layers) {
      const name = `the layer ${layer.digest} of ${repository.name}`;
      const blob = await repository.blob(layer, FETCH_LIMITS.layerBytes);
      const file = layer.mediaType.endsWith("zstd") ? await withoutZstd(blob, name, repository.options) : blob;
      await applyLayer(file, directory, prefix, name);
    }
  });
  return { directory: insideRoot(root, prefix), digest: named.digest, labels };
}

/** Manifests are the same on every platform, so every machine takes the same image. */
async function forOnePlatform(manifest: Manifest, repository: Repository): Promise<Manifest> {
  const images = manifest.manifests?.filter(({ platform }) => platform?.os !== "unknown") ?? [];
  const linux = images.filter(({ platform }) => platform?.os === "linux");
  const chosen = linux.find(({ platform }) => platform?.architecture === "amd64") ?? linux[0] ?? images[0];
  return chosen ? forOnePlatform(await repository.manifest(chosen.digest), repository) : manifest;
}

async function applyLayer(file: string, directory: string, prefix: string, name: string): Promise<void> {
  const isWhiteout = (path: string): boolean => posix.basename(path).startsWith(WHITEOUT);
  const isWanted = (path: string): boolean => !isWhiteout(path) && (!prefix || `${path}/`.startsWith(`${prefix}/`));
  const entries = await listArchive(file, name, (path) => isWhiteout(path) || isWanted(path));
  // A whiteout hides only what lower layers hold, wherever it stands in its own.
  for (const { path, isDirectory } of entries) {
    const parent = insideRoot(directory, posix.dirname(path));
    for (const hidden of hiddenBy(posix.basename(path), isDirectory, parent)) {
      rmSync(join(parent, hidden), { recursive: true, force: true });
    }
  }
  if (entries.length > 0) await extractEntries(file, directory, name, isWanted);
  for (const link of escapingLinks(directory)) rmSync(join(directory, link));
}

/** The names in `parent` that an entry removes. Only a directory over a directory merges with it. */
function hiddenBy(entry: string, isDirectory: boolean, parent: string): string[] {
  if (!existsSync(parent) || !lstatSync(parent).isDirectory()) return [];
  if (entry === OPAQUE_WHITEOUT) return readdirSync(parent);
  const hidden = entry.startsWith(WHITEOUT) ? entry.slice(WHITEOUT.length) : entry;
  const merges =
    hidden === entry && isDirectory && lstatSync(join(parent, entry), { throwIfNoEntry: false })?.isDirectory();
  return merges || ["", ".", ".."].includes(hidden) ? [] : [hidden];
}

/** The path, in the cache, of a zstd file's content. */
async function withoutZstd(file: string, name: string, options: FetchOptions): Promise<string> {
  const child = spawn(await findBinary("zstd", options), ["--decompress", "--stdout", "--quiet", "--", file]);
  const [blob, problem, [status]] = await Promise.all([
    storeBlob(limited(child.stdout, `${name}, decompressed,`, FETCH_LIMITS.layerBytes)),
    text(child.stderr),
    once(child, "close"),
  ]);
  if (status === 0) return blob.file;
  throw new AddonctlError("invalid-input", `${name} cannot be unpacked: ${problem.trim()}`, {
    remedies: ["Tell its publisher."],
  });
}
