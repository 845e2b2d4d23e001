import { existsSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { insideRoot, isInside } from "../../fetch/confine.ts";
import type { FetchOptions } from "../../fetch/fetch-options.ts";
import { toYaml } from "../../input/yaml.ts";
import { YamlEditor } from "../../input/yaml-editor.ts";
import type { Wish } from "../../model/addon.ts";
import { findRelease } from "../../model/catalog.ts";
import { AddonctlError } from "../../model/errors.ts";
import { API_VERSION } from "../../model/object.ts";
import { chartVersionOf, type ManifestSource, type Release } from "../../model/package.ts";
import type { ReleaseLocation } from "../../render/release.ts";
import { copySource } from "../../render/sources/open.ts";
import type { SourceFile } from "../../render/sources/source.ts";
import { isNewestFirst, packageFileIn, parsePackage, readForEditing } from "../package-file.ts";
import { refuseUnlessDirectory, replaceFile, writeFiles } from "../write-files.ts";
import { deriveFacts, statedBy } from "./derive.ts";
import { anywhere, type Detected, detectSource, type From, packagingAt } from "./detect.ts";

export interface NewRelease extends From {
  name: string;
  version: string;
  /** What the user says, which goes before what is worked out. */
  fields: Pick<Release, "kubernetes" | "upgradesFrom" | "channels" | "namespace">;
  /** Only for the trial rendering of a release that needs values. */
  wish?: Wish;
}

/** Adds a release to its package, which is made if need be. Nothing is written unless the release renders. */
export async function addRelease(
  catalog: string,
  request: NewRelease,
  fetch: FetchOptions,
): Promise<{ file: string; release: Release }> {
  const { name, version, fields, wish } = request;
  refuseUnlessDirectory(catalog);
  const directory = join(catalog, name);
  const file = packageFileIn(directory) ?? join(directory, "package.yaml");
  const newPackage = (description?: string): string =>
    toYaml({ apiVersion: API_VERSION, kind: "Package", name, description, releases: [] });
  const existing = existsSync(file) ? readForEditing(insideRoot(catalog, resolve(file))) : undefined;
  const { pkg, written } = await parsePackage(existing ?? newPackage(), file);
  if (findRelease(pkg, version)) throw alreadyThere(`${file} has the release ${version} already`);
  if (pkg.channels) fetch.warn?.(`${name} declares its channels: add ${version} to the entries of one.`);

  const detected = await detectSource(request, version, fetch);
  const location = { root: anywhere(), directory: resolve("."), isLocal: true, fetch };
  const stated = await statedBy(detected, location);
  const draft = { version, ...fields, manifests: detected.source };
  const facts = await deriveFacts({ pkg, release: draft, location, wish }, stated);
  const { source, files } = await placeSource(detected, request, resolve(directory), location);
  const chartVersion = chartVersionOf({ version, manifests: source }) ? undefined : stated.chartVersion;
  const release: Release = JSON.parse(
    JSON.stringify({ version, chartVersion, ...fields, ...facts, manifests: source }),
  );
  if (!release.kubernetes && pkg.releases.some(({ kubernetes }) => kubernetes))
    fetch.warn?.(
      `${name} ${version} counts as supporting every Kubernetes, unlike earlier releases. Set its kubernetes in ${file}.`,
    );

  const editor = new YamlEditor(existing ?? newPackage(stated.description), file);
  const listed = written.releases ?? [];
  editor.insert([], "releases", isNewestFirst(listed) ? 0 : listed.length, [release]);
  const text = String(editor);
  await parsePackage(text, file);
  writeFiles(directory, files);
  replaceFile(insideRoot(catalog, resolve(file)), text);
  return { file, release };
}

/** What lies in the package's directory already is named where it is. */
async function placeSource(
  { source, needsCopy }: Detected,
  { from, version }: NewRelease,
  directory: string,
  location: ReleaseLocation,
): Promise<{ source: ManifestSource; files: SourceFile[] }> {
  if (!needsCopy) return { source, files: [] };
  const found = resolve(from);
  if (isInside(directory, found) && found !== directory && existsSync(found)) {
    const inPlace = packagingAt(found, relative(directory, found).replaceAll(sep, "/")).source;
    // Only to check that it needs nothing from outside the catalog.
    await copySource(inPlace, { ...location, root: resolve(directory, ".."), directory }, version);
    return { source: inPlace, files: [] };
  }
  if (existsSync(join(directory, version))) throw alreadyThere(`${join(directory, version)} exists already`);
  return copySource(source, location, version);
}

function alreadyThere(problem: string): AddonctlError {
  return new AddonctlError("refused", problem, {
    remedies: ["Give a new version. If the release was never published, remove its entry and its files first."],
  });
}
