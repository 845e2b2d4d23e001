import { createHash } from "node:crypto";
import { createReadStream, existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { AddonctlError } from "../../model/errors.ts";
import { notCached } from "../check-url.ts";
import type { FetchOptions } from "../fetch-options.ts";
import { Unreachable } from "../http.ts";
import { cacheFault, cachePath } from "./directory.ts";
import { makeRoom } from "./eviction.ts";
import { partialIn, recall, recordPath, remember } from "./records.ts";
import { used } from "./use.ts";

export const DIGEST = /^sha256:[0-9a-f]{64}$/;

export interface Blob {
  file: string;
  digest: string;
}

interface Name {
  key: string;
  shown: string;
}

export async function digestOfFile(file: string): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(file)) hash.update(chunk);
  return `sha256:${hash.digest("hex")}`;
}

/** The cached file with this digest. One that was damaged on disk counts as absent. */
export async function cachedBlob(digest: string): Promise<Blob | undefined> {
  const file = blobPath(digest);
  if (!existsSync(file)) return undefined;
  used(file);
  return (await digestOfFile(file)) === digest ? { file, digest } : undefined;
}

/** Keeps bytes under their digest. If that is not the expected one, nothing is kept. */
export async function storeBlob(
  content: Uint8Array | AsyncIterable<Uint8Array>,
  expected?: { digest: string; of: string },
): Promise<Blob> {
  makeRoom();
  const partial = partialIn("blobs");
  try {
    await writeFile(partial, content);
    const digest = await digestOfFile(partial);
    if (expected && digest !== expected.digest) throw wrongDigest(expected.of, digest, expected.digest);
    renameSync(partial, blobPath(digest));
    used(blobPath(digest));
    return { file: blobPath(digest), digest };
  } catch (error) {
    throw cacheFault(error);
  } finally {
    if (existsSync(partial)) rmSync(partial);
  }
}

export function wrongDigest(what: string, found: string, expected: string): AddonctlError {
  return new AddonctlError("untrusted", `${what} has the digest ${found}, but should have ${expected}`, {
    remedies: ["It was changed or damaged after it was published. Tell its publisher."],
  });
}

/**
 * Opens something whose name may move, such as a tag. Offline, or when its server gives no answer, `open` runs on the
 * cache alone, with the digest that the name had when it was last opened with success.
 */
export async function freshOrCached<T extends { digest?: string }>(
  name: Name,
  options: FetchOptions,
  open: (options: FetchOptions, lastDigest?: string) => Promise<T>,
): Promise<T> {
  const last = (): string | undefined => DIGEST.exec(recall("names", name.key))?.[0];
  used(recordPath("names", name.key));
  if (options.offline) {
    const digest = last();
    if (!digest) throw notCached(name.shown);
    return open(options, digest);
  }
  try {
    const opened = await open(options);
    if (opened.digest) remember("names", name.key, opened.digest);
    return opened;
  } catch (error) {
    const digest = last();
    if (!(error instanceof Unreachable) || !digest || options.fresh) throw error;
    const opened = await open({ ...options, offline: true }, digest).catch((cacheError) => {
      throw cacheError.code === "fetch-failed" ? error : cacheError;
    });
    options.warn?.(`Using the cached copy of ${name.shown}, which may be out of date: ${error.message}`);
    return opened;
  }
}

/** `freshOrCached` for a server's answer that has no digest of its own. */
export async function freshOrCachedText(
  name: Name,
  options: FetchOptions,
  ask: () => Promise<string>,
): Promise<string> {
  const { file } = await freshOrCached(name, options, async (_, lastDigest) => {
    if (!lastDigest) return storeBlob(Buffer.from(await ask()));
    return (await cachedBlob(lastDigest)) ?? Promise.reject(notCached(name.shown));
  });
  return readFileSync(file, "utf8");
}

export function hexOf(digest: string): string {
  if (DIGEST.test(digest)) return digest.slice("sha256:".length);
  throw new AddonctlError("invalid-input", `"${digest}" is not a SHA-256 digest`, {
    remedies: ["Write sha256: and 64 hexadecimal digits."],
  });
}

function blobPath(digest: string): string {
  return cachePath("blobs", hexOf(digest));
}
