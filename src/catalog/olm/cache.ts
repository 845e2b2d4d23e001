import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../../package.json" with { type: "json" };
import { cacheDirectory, unlessSystemError } from "../../fetch/cache/directory.ts";
import { claimCache } from "../../fetch/cache/eviction.ts";
import { used } from "../../fetch/cache/use.ts";
import { digestOf } from "../../model/digest.ts";
import type { ErrorCode, Place } from "../../model/errors.ts";
import type { Package } from "../../model/package.ts";

/** Raise it whenever the same files would convert differently. */
const FORMAT = 3;

export interface ConvertedCatalog {
  packages: { pkg: Package; root?: string }[];
  broken: { name: string; code: ErrorCode; message: string; remedies: string[]; place?: Place }[];
  warnings: string[];
}

/** One file for each catalog, so that the cache does not grow as the catalog changes. */
const fileOf = (catalog: string): string =>
  join(cacheDirectory("olm"), `${digestOf(catalog).replace("sha256:", "")}.json`);

/** The first line of the file. It fits only this version, these files and an undamaged body. */
const sealOf = (fingerprint: string, body: string | Buffer): string =>
  digestOf([FORMAT, manifest.version, fingerprint, digestOf(body)].join("\n"));

export function cachedCatalog(catalog: string, fingerprint: string): ConvertedCatalog | undefined {
  const bytes = unlessSystemError(() => readFileSync(fileOf(catalog)));
  if (!bytes) return undefined;
  const body = bytes.subarray(bytes.indexOf("\n") + 1);
  if (bytes.toString("utf8", 0, bytes.indexOf("\n")) !== sealOf(fingerprint, body)) return undefined;
  const converted: ConvertedCatalog = JSON.parse(body.toString());
  const bundles = converted.packages.flatMap(unpackedBundles);
  if (!bundles.every(existsSync)) return undefined;
  [fileOf(catalog), ...bundles].forEach(used);
  return converted;
}

export function cacheCatalog(catalog: string, fingerprint: string, body: string): void {
  claimCache();
  unlessSystemError(() => {
    const draft = `${fileOf(catalog)}.${process.pid}`;
    writeFileSync(draft, `${sealOf(fingerprint, body)}\n${body}`);
    renameSync(draft, fileOf(catalog));
  });
}

function unpackedBundles({ pkg, root }: ConvertedCatalog["packages"][number]): string[] {
  const paths = pkg.releases.flatMap(({ manifests }) => (manifests && "bundle" in manifests ? manifests.bundle : []));
  return paths.flatMap((path) => (root !== undefined && path.startsWith("./") ? join(root, path) : []));
}
