import type { CatalogSpec } from "../../model/addon.ts";
import type { AddonctlError } from "../../model/errors.ts";
import type { Package, Release } from "../../model/package.ts";

export interface CatalogSource extends CatalogSpec {
  name?: string;
  /** Opens this very state of the source, as a saved plan recorded it. */
  digest?: string;
  /** It is from `-f`, and a run is to keep it in the cluster. */
  store?: boolean;
  /** It was named by a Catalog object in a cluster, which may not name a local path. */
  fromCluster?: boolean;
  /** The text of the pull secret that `secretRef` names. */
  dockerConfig?: string;
  /** Only a plan for these packages is made from it, and no other catalog is beside it. */
  forPackages?: string[];
}

/** Where a release's files lie: its paths start from `directory`, and stay inside `root`. */
export interface ReleaseFiles {
  root: string;
  directory: string;
}

export interface SourcePackage {
  pkg: Package;
  /** Fetches the files if it has to. */
  filesOf(release: Release): Promise<ReleaseFiles>;
  /** The version in a chart that lies on disk. It stays out of `pkg`, which is published as it was written. */
  chartVersionOf?(release: Release): string | undefined;
}

/** One catalog, read. */
export interface SourceContents {
  /** Its name for `--catalog`, the same from any working directory, and without credentials. */
  origin: string;
  digest?: string;
  /** Of its packages, where that is known without reading them. No plan is pinned by it. */
  contentDigest?: string;
  /** The user gave it as a directory, so it may name local repositories. */
  isLocal: boolean;
  packages: Map<string, SourcePackage>;
  broken: Map<string, AddonctlError>;
  warnings: string[];
}
