import { Header, Pax } from "tar";
import { storeBlob } from "../../fetch/cache/blobs.ts";
import { FETCH_LIMITS, tooLarge } from "../../fetch/limits.ts";
import { buildManifest, type Descriptor, descriptorOf, type Manifest } from "../../fetch/oci/manifest.ts";
import { LIMITS } from "../../input/limits.ts";
import { canonicalJson } from "../../model/digest.ts";
import { API_VERSION } from "../../model/object.ts";
import type { Release } from "../../model/package.ts";
import { compareText } from "../../model/words.ts";
import type { SourceFile } from "../../render/sources/source.ts";
import { CATALOG_TYPE, type CatalogIndex, FILES_TYPE, INDEX_TYPE } from "../sources/published-format.ts";
import type { SourcePackage } from "../sources/source.ts";
import { type Packing, packPackage } from "./pack.ts";

const TITLE = "org.opencontainers.image.title";
const BLOCK = 512;

export interface Artifact {
  index: CatalogIndex;
  manifest: Manifest;
  /** The file that holds each blob. */
  blobs: Map<Descriptor, string>;
}

/** A catalog as a registry holds it. Nothing but the packages' content feeds a digest: no time, owner or path. */
export async function buildArtifact(packages: SourcePackage[], packing: Omit<Packing, "keep">): Promise<Artifact> {
  const blobs = new Map<Descriptor, string>();
  const addBlob = async (type: string, bytes: Buffer, limitBytes: number, title?: string): Promise<Descriptor> => {
    if (bytes.length > limitBytes) throw tooLarge(title ?? type, limitBytes);
    const descriptor = descriptorOf(type, bytes, title ? { [TITLE]: title } : undefined);
    blobs.set(descriptor, (await storeBlob(bytes)).file);
    return descriptor;
  };
  const index: CatalogIndex = { apiVersion: API_VERSION, kind: "CatalogIndex", packages: [] };
  const layers: Descriptor[] = [];
  for (const entry of packages.toSorted((a, b) => compareText(a.pkg.name, b.pkg.name))) {
    const files: Record<string, string> = {};
    const keep = async ({ version }: Release, own: SourceFile[]): Promise<void> => {
      if (own.length === 0) return;
      const title = `${entry.pkg.name}/${version}.tar`;
      const layer = await addBlob(FILES_TYPE, tarOf(own), FETCH_LIMITS.downloadBytes, title);
      layers.push(layer);
      files[version] = layer.digest;
    };
    index.packages.push({ package: await packPackage(entry, { ...packing, keep }), files });
  }
  layers.unshift(await addBlob(INDEX_TYPE, Buffer.from(canonicalJson(index)), LIMITS.fileBytes, "index.json"));
  const config = await addBlob("application/vnd.oci.empty.v1+json", Buffer.from("{}"), FETCH_LIMITS.replyBytes);
  const manifest = buildManifest({ artifactType: CATALOG_TYPE, config, layers });
  if (manifest.bytes.length > FETCH_LIMITS.replyBytes) throw tooLarge("the list of releases", FETCH_LIMITS.replyBytes);
  return { index, manifest, blobs };
}

/** Not compressed, because zlib's output differs between versions and processors. */
function tarOf(files: SourceFile[]): Buffer {
  const entries = files
    .toSorted((a, b) => compareText(a.name, b.name))
    .flatMap(({ name: path, bytes }) => {
      const mtime = new Date(0);
      const header = Buffer.alloc(BLOCK);
      const needsPax = new Header({
        path,
        type: "File",
        mode: 0o644,
        uid: 0,
        gid: 0,
        size: bytes.length,
        mtime,
      }).encode(header);
      const padding = Buffer.alloc((BLOCK - (bytes.length % BLOCK)) % BLOCK);
      return [...(needsPax ? [new Pax({ path, mtime }).encode()] : []), header, bytes, padding];
    });
  return Buffer.concat([...entries, Buffer.alloc(2 * BLOCK)]);
}
