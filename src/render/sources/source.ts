import type { FetchOptions } from "../../fetch/fetch-options.ts";
import type { Values } from "../../model/fields.ts";
import type { ManifestSource, Release } from "../../model/package.ts";
import type { ChartRelease, RenderContext } from "../../model/rendering.ts";
import type { Manifest } from "../objects/manifest.ts";

/** One that names a path, in its catalog or in a git commit. */
export type LocatedSource = Exclude<ManifestSource, { url: string }>;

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
  /** The values are decoys, which need not fit a chart's schema. */
  unchecked?: boolean;
}

export interface SourceFile {
  /** From the top of the source, with forward slashes. */
  name: string;
  bytes: Buffer;
}

export const below = (prefix: string, files: SourceFile[]): SourceFile[] =>
  files.map(({ name, bytes }) => ({ name: `${prefix}/${name}`, bytes }));

/** One source of manifests, read but not parsed. */
export interface OpenSource {
  /** All that it renders from. */
  files: SourceFile[];
  /** The source that names those files once they lie below `prefix`. */
  at(prefix: string): ManifestSource;
  /** What it takes from the target other than by references. */
  environment?(target: Target): unknown;
  /** What a chart's Chart.yaml says of it. */
  chart?(): { name: string; version: string };
  /** A chart as Helm records it. */
  recorded?(target: Target): Pick<ChartRelease, "name" | "chart">;
  /** Those among some values that a chart does not know. */
  unknownValues?(values: Values): UnknownValue[];
  /** A chart's own default values. */
  defaults?(): Values;
  /** It reads the values itself, and not only through references. */
  readsValues?: boolean;
  render(values: Values, target: Target): Promise<SourceOutput>;
}

export interface UnknownValue {
  path: string[];
  /** The keys that would be known in its place. */
  siblings: string[];
}

export interface SourceOutput {
  manifests: Manifest[];
  warnings?: string[];
  renewAt?: string;
  /** Another render may give other passwords or certificates. */
  isRandom?: boolean;
}
