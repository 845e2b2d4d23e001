import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { FetchOptions } from "../../fetch/fetch-options.ts";
import { isLocalRepository } from "../../fetch/git.ts";
import { PACKAGINGS } from "../../model/addon.ts";
import { AddonctlError } from "../../model/errors.ts";
import { isPublishedChart, type ManifestSource, type Package, type Release } from "../../model/package.ts";
import type { ReleaseLocation } from "../../render/release.ts";
import { copySource } from "../../render/sources/open.ts";
import type { SourceFile } from "../../render/sources/source.ts";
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
    const packed = { ...release };
    const files: SourceFile[] = [];
    for (const packaging of PACKAGINGS.filter((each) => release[each])) {
      const location = { ...(await filesOf(release)), isLocal: packing.isLocal, fetch: packing.fetch };
      const sources = [release[packaging] ?? []].flat();
      const home = packaging === "chart" ? `chart-${release.version}` : release.version;
      const copies: ManifestSource[] = [];
      for (const [index, source] of sources.entries()) {
        const prefix = sources.length === 1 ? home : `${home}/${index + 1}`;
        const stays = !packing.selfContained && isRemote(source, location);
        const copy = stays
          ? { source, files: [] }
          : await copySource(source, location, prefix).catch(blame(pkg, release));
        copies.push(copy.source);
        files.push(...copy.files);
      }
      packed[packaging] = copies.length === 1 ? copies[0] : copies;
    }
    await packing.keep(release, files);
    releases.push(packed);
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
  if ("helm" in source) return isPublishedChart(source.helm);
  return "bundle" in source && /[:@]/.test(source.bundle) && !existsSync(resolve(directory, source.bundle));
}
