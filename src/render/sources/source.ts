import type { Values } from "../../model/fields.ts";
import type { Release } from "../../model/package.ts";
import type { RenderContext } from "../../model/rendering.ts";
import type { FetchOptions } from "../../source/fetch-options.ts";
import type { Manifest } from "../objects/manifest.ts";

export interface ReleaseLocation {
  /** The catalog or repository, which no path may leave. */
  root: string;
  /** Where relative paths start. */
  directory: string;
  /** The user gave the catalog as a local directory, so it may name a local repository. */
  isLocal: boolean;
  fetch: FetchOptions;
}

/** What a source is rendered for. */
export interface Target {
  name: string;
  namespace: string;
  release: Release;
  context: RenderContext;
}

/** One source of manifests, read and hashed but not parsed. */
export interface OpenSource {
  digest: string;
  /** Its files, in which to look for references. */
  contents: Buffer[];
  /** What it takes from the cluster other than by references. */
  environment?: unknown;
  /** A chart's own defaults. */
  defaults?(): Values;
  render(values: Values): Promise<SourceOutput>;
}

export interface SourceOutput {
  manifests: Manifest[];
  warnings?: string[];
  renewAt?: string;
}
