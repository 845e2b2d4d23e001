import { unescape as decodePercents } from "node:querystring";
import { AddonctlError } from "../model/errors.ts";
import { type Blob, cachedBlob, freshOrCached, storeBlob } from "./cache.ts";
import { checkUrl, parseUrl, shownUrl } from "./check-url.ts";
import type { FetchOptions } from "./fetch-options.ts";
import { basicAuthorization, describeStatus, send } from "./http.ts";
import { FETCH_LIMITS } from "./limits.ts";

type DownloadOptions = FetchOptions & { sha256?: string };

/**
 * The path of a URL's file in the cache. With `sha256`, it is fetched once and checked. Without, it is fetched each
 * time, and the last copy serves when the server does not answer.
 */
export async function download(url: string, options: DownloadOptions): Promise<string> {
  return (await downloadBlob(url, options)).file;
}

export async function downloadBlob(address: string, { sha256, ...options }: DownloadOptions): Promise<Blob> {
  const url = parseUrl(address);
  // What would be refused with an empty cache is refused with a full one.
  checkUrl(url, { ...options, offline: false });
  if (sha256) return fetchBlob(url, options, `sha256:${sha256.toLowerCase().replace(/^sha256:/, "")}`);
  const name = { key: url.href, shown: shownUrl(url) };
  return freshOrCached(name, options, (allowed, digest) => fetchBlob(url, allowed, digest));
}

async function fetchBlob(url: URL, options: FetchOptions, digest?: string): Promise<Blob> {
  const cached = digest && (await cachedBlob(digest));
  if (cached) return cached;
  const authorization = url.username && basicAuthorization(decodePercents(url.username), decodePercents(url.password));
  const response = await send(url, { authorization }, options);
  if (response.status !== 200) {
    await response.discard();
    throw new AddonctlError("fetch-failed", `${shownUrl(url)} answered ${describeStatus(response.status)}`, {
      remedies: ["Check the address, and that you may read it."],
    });
  }
  return storeBlob(response.chunks(FETCH_LIMITS.downloadBytes), digest ? { digest, of: shownUrl(url) } : undefined);
}
