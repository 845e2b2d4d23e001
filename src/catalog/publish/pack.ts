import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { AddonctlError } from "../../model/errors.ts";
import type { ManifestSource, Package, Release } from "../../model/package.ts";
import { copySource } from "../../render/copy.ts";
import type { ReleaseLocation } from "../../render/release.ts";
import type { SourceFile } from "../../render/sources/source.ts";
import type { FetchOptions } from "../../source/fetch-options.ts";
import { isLocalRepository } from "../../source/git.ts";
import type { SourcePackage } from "../sources/source.ts";

export interface Packing {
  /** Copy also what lies on other servers. */
  selfContained: boolean;
  isLocal: boolean;
  fetch: FetchOptions;
  /** Gets each release's files in turn, since a catalog can be larger than memory. */
  keep(release: Release, files: SourceFile[]): Promise<void>;
}

/** The package with each release's own files below its version. Only files that rendering reads are taken. */
export async function packPackage({ pkg, filesOf }: SourcePackage, packing: Packing): Promise<Package> {
  const releases: Release[] = [];
  for (const release of pkg.releases) {
    const location = { ...(await filesOf(release)), isLocal: packing.isLocal, fetch: packing.fetch };
    const sources = [release.manifests].flat();
    const copies = [];
    for (const [index, source] of sources.entries()) {
      const prefix = sources.length === 1 ? release.version : `${release.version}/${index + 1}`;
      const stays = !packing.selfContained && isRemote(source, location);
      copies.push(
        stays ? { source, files: [] } : await copySource(source, location, prefix).catch(blame(pkg, release)),
      );
    }
    await packing.keep(
      release,
      copies.flatMap(({ files }) => files),
    );
    const [only, ...others] = copies.map(({ source }) => source);
    releases.push({ ...release, manifests: only && others.length === 0 ? only : copies.map(({ source }) => source) });
  }
  return { ...pkg, releases };
}

/** Names the release in a failure, which could otherwise be that of any in the catalog. */
export function blame(pkg: Package, release: Release): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof AddonctlError)) throw error;
    const details = { remedies: error.remedies, addons: [pkg.name], cause: error };
    throw new AddonctlError(error.code, `${pkg.name} ${release.version}: ${error.message}`, details);
  };
}

function isRemote(source: ManifestSource, { directory }: ReleaseLocation): boolean {
  if ("url" in source) return true;
  if (source.git) return !isLocalRepository(source.git) && !source.git.startsWith("file:");
  if ("helm" in source) return Boolean(source.helm.repo) || source.helm.chart.startsWith("oci://");
  return "bundle" in source && /[:@]/.test(source.bundle) && !existsSync(resolve(directory, source.bundle));
}
