import { unescape as decodePercents } from "node:querystring";
import { activity } from "../input/activity.ts";
import { bareDigest } from "../model/digest.ts";
import { AddonctlError } from "../model/errors.ts";
import { type Blob, cachedBlob, DIGEST, freshOrCached, storeBlob } from "./cache/blobs.ts";
import { recall, remember } from "./cache/records.ts";
import { checkUrl, parseUrl, shownUrl } from "./check-url.ts";
import type { FetchOptions } from "./fetch-options.ts";
import { basicAuthorization, describeStatus, type HttpResponse, send } from "./http.ts";
import { FETCH_LIMITS } from "./limits.ts";

/**
 * A URL's file in the cache. With `sha256`, it is fetched once and checked. Without, the server is asked each time
 * whether it has changed, and the last copy serves when there is no answer.
 */
export async function download(
  address: string,
  { sha256, ...options }: FetchOptions & { sha256?: string },
): Promise<Blob> {
  const url = parseUrl(address);
  checkUrl(url, options);
  return activity(`Fetching ${shownUrl(url)}`, () => {
    if (sha256) return withDigest(url, `sha256:${bareDigest(sha256)}`, options);
    return freshOrCached({ key: url.href, shown: shownUrl(url) }, options, (allowed, lastDigest) =>
      lastDigest ? withDigest(url, lastDigest, allowed) : newest(url, allowed),
    );
  });
}

async function withDigest(url: URL, digest: string, options: FetchOptions): Promise<Blob> {
  const cached = await cachedBlob(digest);
  if (cached) return cached;
  return storeBlob((await get(url, options)).chunks(FETCH_LIMITS.downloadBytes), { digest, of: shownUrl(url) });
}

async function newest(url: URL, options: FetchOptions): Promise<Blob> {
  const key = `etag ${url.href}`;
  const [digest, etag] = recall("names", key).split("\n");
  const cached = digest && etag && DIGEST.test(digest) ? await cachedBlob(digest) : undefined;
  const response = await get(url, options, cached && etag);
  if (cached && response.status === 304) return cached;
  const blob = await storeBlob(response.chunks(FETCH_LIMITS.downloadBytes));
  remember("names", key, `${blob.digest}\n${response.header("etag") ?? ""}`);
  return blob;
}

async function get(url: URL, options: FetchOptions, etag?: string): Promise<HttpResponse> {
  const authorization = url.username && basicAuthorization(decodePercents(url.username), decodePercents(url.password));
  const response = await send(url, { authorization, headers: etag ? { "if-none-match": etag } : {} }, options);
  if (response.status === 200) return response;
  await response.discard();
  if (etag && response.status === 304) return response;
  throw new AddonctlError("fetch-failed", `${shownUrl(url)} answered ${describeStatus(response.status)}`, {
    remedies: ["Check the address, and that you may read it."],
  });
}
