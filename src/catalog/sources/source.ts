import type { CatalogSpec } from "../../model/addon.ts";
import type { AddonctlError } from "../../model/errors.ts";
import type { Package, Release } from "../../model/package.ts";

export interface CatalogSource extends CatalogSpec {
  name?: string;
  /** Opens this very state of the source, as a saved plan recorded it. */
  digest?: string;
  /** It was named by a Catalog object in a cluster, which may not name a local path. */
  fromCluster?: boolean;
  /** The text of the pull secret that `secretRef` names. */
  dockerConfig?: string;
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
}

/** One catalog, read. */
export interface SourceContents {
  /** Its name for `--catalog`, the same from any working directory, and without credentials. */
  origin: string;
  digest?: string;
  /** The user gave it as a directory, so it may name local repositories. */
  isLocal: boolean;
  packages: Map<string, SourcePackage>;
  broken: Map<string, AddonctlError>;
  warnings: string[];
}
