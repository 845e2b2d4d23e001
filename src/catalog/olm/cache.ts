import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "../../../package.json" with { type: "json" };
import { cacheDirectory } from "../../fetch/cache-directory.ts";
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
  return converted.packages.every(hasItsUnpackedBundles) ? converted : undefined;
}

export function cacheCatalog(catalog: string, fingerprint: string, body: string): void {
  unlessSystemError(() => {
    const draft = `${fileOf(catalog)}.${process.pid}`;
    writeFileSync(draft, `${sealOf(fingerprint, body)}\n${body}`);
    renameSync(draft, fileOf(catalog));
  });
}

function hasItsUnpackedBundles({ pkg, root }: ConvertedCatalog["packages"][number]): boolean {
  const paths = pkg.releases.flatMap(({ manifests }) => (manifests && "bundle" in manifests ? manifests.bundle : []));
  return root === undefined || paths.every((path) => !path.startsWith("./") || existsSync(join(root, path)));
}

/** A cache that cannot be read or written only costs time. */
function unlessSystemError<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof Error && "syscall" in error) return undefined;
    throw error;
  }
}
