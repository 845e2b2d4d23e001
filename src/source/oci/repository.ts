import { readFileSync } from "node:fs";
import * as z from "zod";
import { AddonctlError } from "../../model/errors.ts";
import { cachedBlob, DIGEST, freshOrCached, storeBlob, wrongDigest } from "../cache.ts";
import { checkReferral, checkUrl, notCached, parseUrl } from "../check-url.ts";
import type { FetchOptions } from "../fetch-options.ts";
import type { HttpResponse } from "../http.ts";
import { parseJson } from "../json.ts";
import { FETCH_LIMITS, tooLarge } from "../limits.ts";
import { type Access, Connection } from "./connection.ts";
import { type Descriptor, MANIFEST_TYPES, type Manifest, parseManifest } from "./manifest.ts";
import { formatReference, type Reference } from "./reference.ts";

const MOST_TAG_PAGES = 100;
const tagsSchema = z.object({ tags: z.array(z.string()).nullish() });

/** One repository of a registry, by the OCI distribution spec. What has a digest is checked, and read from the cache. */
export class Repository {
  readonly name: string;
  readonly reference: Reference;
  readonly options: FetchOptions;
  readonly #connection: Connection;

  constructor(reference: Reference, options: FetchOptions, access: Access = "pull") {
    this.name = `${reference.host}/${reference.repository}`;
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
    const { digest } = await storeBlob(bytes, isDigest ? { digest: tagOrDigest, of: name } : undefined);
    const manifest = parseManifest(bytes, name);
    const announced = response.header("docker-content-digest") ?? "";
    if (DIGEST.test(announced) && announced !== digest) throw wrongDigest(name, digest, announced);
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
    const response = await this.#connection.request(`blobs/${digest}`, {}, [200]);
    return (await storeBlob(response.chunks(limitBytes), { digest, of: name })).file;
  }

  /** The manifests whose subject this one is. A registry without the referrers API keeps them under a tag. */
  async referrers(digest: string): Promise<Descriptor[]> {
    const response = await this.#connection.request(`referrers/${digest}`, {}, [200, 400, 401, 404, 405, 406]);
    const bytes = await response.bytes();
    const index =
      response.status === 200 ? parseManifest(bytes, this.name) : await this.findManifest(digest.replace(":", "-"));
    return index?.manifests ?? [];
  }

  async tags(): Promise<string[]> {
    let tags: string[] = [];
    let next: string | URL | undefined = "tags/list";
    for (let page = 0; next && page < MOST_TAG_PAGES; page++) {
      const response: HttpResponse = await this.#connection.request(next, {}, [200, 404]);
      tags = tags.concat(parseJson(tagsSchema, await response.bytes())?.tags ?? []);
      const link = /<([^>]+)>\s*;\s*rel="?next/.exec(response.header("link") ?? "")?.[1];
      next = link ? referredUrl(response, link) : undefined;
    }
    return tags;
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
  // What would be refused with an empty cache is refused with a full one.
  checkUrl(new URL(`oci://${reference.host}/${reference.repository}`), { ...options, offline: false });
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
