import { readFileSync } from "node:fs";
import * as z from "zod";
import { activity } from "../../input/activity.ts";
import { digestOf } from "../../model/digest.ts";
import { AddonctlError } from "../../model/errors.ts";
import { cachedBlob, DIGEST, freshOrCached, storeBlob, wrongDigest } from "../cache/blobs.ts";
import { checkReferral, checkUrl, notCached, parseUrl } from "../check-url.ts";
import type { FetchOptions } from "../fetch-options.ts";
import type { HttpResponse } from "../http.ts";
import { parseJson } from "../json.ts";
import { FETCH_LIMITS, tooLarge } from "../limits.ts";
import { type Access, Connection } from "./connection.ts";
import { type Descriptor, MANIFEST_TYPES, type Manifest, parseManifest } from "./manifest.ts";
import { formatReference, type Reference } from "./reference.ts";

const MOST_PAGES = 100;
/** The spec says 404, but older registries answer an unknown route in their own ways. */
const NO_REFERRERS_API = [400, 401, 403, 404, 405, 406];
const tagsSchema = z.object({ tags: z.array(z.string()).nullish() });

/** One repository of a registry, by the OCI distribution spec. What has a digest is checked, and read from the cache. */
export class Repository {
  readonly name: string;
  readonly reference: Reference;
  readonly options: FetchOptions;
  readonly #connection: Connection;

  constructor(reference: Reference, options: FetchOptions, access: Access = "pull") {
    this.name = `${reference.host}/${reference.repository}`;
    checkUrl(new URL(`oci://${this.name}`), options);
    this.reference = reference;
    this.options = options;
    this.#connection = new Connection(reference, options, access);
  }

  async findManifest(tagOrDigest: string): Promise<Manifest | undefined> {
    const name = this.#nameOf(tagOrDigest);
    const isDigest = DIGEST.test(tagOrDigest);
    const cached = isDigest && (await cachedBlob(tagOrDigest));
    if (cached) return parseManifest(readFileSync(cached.file), name);
    if (this.options.offline) throw notCached(name);
    const headers = { accept: MANIFEST_TYPES.join(", ") };
    const response = await this.#connection.request(`manifests/${tagOrDigest}`, { headers }, [200, 404]);
    const bytes = await response.bytes();
    if (response.status === 404) return undefined;
    const expected = isDigest ? tagOrDigest : (response.header("docker-content-digest") ?? "");
    if (DIGEST.test(expected) && expected !== digestOf(bytes)) throw wrongDigest(name, digestOf(bytes), expected);
    const manifest = parseManifest(bytes, name, response.header("content-type"));
    await storeBlob(bytes);
    return manifest;
  }

  async manifest(tagOrDigest: string): Promise<Manifest> {
    const manifest = await this.findManifest(tagOrDigest);
    if (manifest) return manifest;
    throw new AddonctlError("fetch-failed", `${this.#nameOf(tagOrDigest)} does not exist`, {
      remedies: ["Check the repository's name and the tag."],
    });
  }

  /** The path of a blob in the cache. */
  async blob({ digest, size }: Descriptor, limitBytes: number = FETCH_LIMITS.downloadBytes): Promise<string> {
    const name = this.#nameOf(digest);
    if (size > limitBytes) throw tooLarge(name, limitBytes);
    const cached = await cachedBlob(digest);
    if (cached) return cached.file;
    if (this.options.offline) throw notCached(name);
    return activity(`Fetching ${this.name}`, async () => {
      const response = await this.#connection.request(`blobs/${digest}`, {}, [200]);
      return (await storeBlob(response.chunks(limitBytes), { digest, of: name })).file;
    });
  }

  /** The manifests whose subject this one is. A registry without the referrers API keeps them under a tag. */
  async referrers(digest: string): Promise<Descriptor[]> {
    const pages = await this.#pages(`referrers/${digest}`, NO_REFERRERS_API);
    if (pages.length === 0) return (await this.findManifest(digest.replace(":", "-")))?.manifests ?? [];
    return pages.flatMap((page) => parseManifest(page, this.name).manifests ?? []);
  }

  async tags(): Promise<string[]> {
    return (await this.#pages("tags/list", [404])).flatMap((page) => parseJson(tagsSchema, page)?.tags ?? []);
  }

  /** Uploads a blob unless the repository has it, and only then asks for its content. */
  async putBlob({ digest, size }: Descriptor, content: () => Promise<Uint8Array | { file: string }>): Promise<void> {
    const present = await this.#connection.request(`blobs/${digest}`, { method: "HEAD" }, [200, 404]);
    await present.discard();
    if (present.status === 200) return;
    const body = await content();
    const session = await this.#connection.request("blobs/uploads/", { method: "POST" }, [202]);
    await session.discard();
    const url = referredUrl(session, session.header("location") ?? "");
    // The registry's own parameters must go back as they came.
    url.search += `${url.search ? "&" : ""}digest=${encodeURIComponent(digest)}`;
    const headers = { "content-type": "application/octet-stream", "content-length": String(size) };
    await (await this.#connection.request(url, { method: "PUT", headers, body }, [201])).discard();
  }

  async putManifest(tagOrDigest: string, { mediaType, bytes }: Manifest): Promise<void> {
    const request = { method: "PUT", headers: { "content-type": mediaType }, body: bytes } as const;
    await (await this.#connection.request(`manifests/${tagOrDigest}`, request, [201])).discard();
  }

  /** None if the registry answers with a status in `absent`. */
  async #pages(path: string, absent: number[]): Promise<Buffer[]> {
    const pages: Buffer[] = [];
    let next: string | URL | undefined = path;
    while (next && pages.length < MOST_PAGES) {
      const response: HttpResponse = await this.#connection.request(next, {}, [200, ...absent]);
      const bytes = await response.bytes();
      if (response.status !== 200) break;
      pages.push(bytes);
      const link = /<([^>]+)>\s*;\s*rel="?next/.exec(response.header("link") ?? "")?.[1];
      next = link ? referredUrl(response, link) : undefined;
    }
    return pages;
  }

  #nameOf(tagOrDigest: string): string {
    return `${this.name}${DIGEST.test(tagOrDigest) ? "@" : ":"}${tagOrDigest}`;
  }
}

/** Gives `open` the manifest that a reference names: a tag's present one, or else the one that it had last. */
export async function withManifest<T extends { digest?: string }>(
  reference: Reference,
  options: FetchOptions,
  open: (manifest: Manifest, repository: Repository) => Promise<T>,
): Promise<T> {
  const tag = reference.tag ?? "latest";
  const attempt = async (allowed: FetchOptions, digest?: string): Promise<T> => {
    const repository = new Repository(reference, allowed);
    return open(await repository.manifest(digest ?? tag), repository);
  };
  if (reference.digest) return attempt(options, reference.digest);
  const name = `oci://${formatReference({ ...reference, tag })}`;
  return freshOrCached({ key: name, shown: name }, options, attempt);
}

function referredUrl({ url }: HttpResponse, address: string): URL {
  const referred = parseUrl(address, url);
  checkReferral(url, referred);
  return referred;
}
