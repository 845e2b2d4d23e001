import { existsSync, statSync } from "node:fs";
import { basename, join, parse, resolve } from "node:path";
import { hexOf } from "../../fetch/cache/blobs.ts";
import { tagOfVersion } from "../../fetch/charts/registry.ts";
import { parseUrl } from "../../fetch/check-url.ts";
import { insideRoot } from "../../fetch/confine.ts";
import { download } from "../../fetch/download.ts";
import type { FetchOptions } from "../../fetch/fetch-options.ts";
import { checkout, isLocalRepository } from "../../fetch/git.ts";
import { unpackImage } from "../../fetch/oci/image.ts";
import { formatReference, parseReference } from "../../fetch/oci/reference.ts";
import { withManifest } from "../../fetch/oci/repository.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { ManifestSource } from "../../model/package.ts";
import { KUSTOMIZATION_FILES } from "../../render/sources/kustomize/open.ts";
import { parseGitSource } from "../sources/git.ts";

const PACKED_CHART = /\.(tgz|tar\.gz)$/i;

export interface From {
  from: string;
  /** Inside a git repository. */
  path?: string;
  /** In a Helm repository, as `NAME` or `NAME@VERSION`. */
  chart?: string;
}

export interface Detected {
  /** Its paths are absolute, unless they are in git. */
  source: ManifestSource;
  /** The catalog's readers could not reach it, so its files have to go into the catalog. */
  needsCopy: boolean;
  /** Where its files are, if it is an OLM bundle. */
  bundle?: string;
}

/** Works out what kind of packaging `--from` names, and pins what could move. */
export async function detectSource(given: From, version: string, fetch: FetchOptions): Promise<Detected> {
  const { from, path, chart } = given;
  if (path !== undefined && !from.startsWith("git+")) throw usage("--path goes with --from git+URL#REF");
  if (chart !== undefined) {
    if (!/^(https?|oci):\/\//.test(from)) throw usage("--chart goes with the URL of a Helm repository");
    const [name = "", chartVersion = version] = chart.split("@");
    return { source: { helm: { chart: name, repo: from, version: chartVersion } }, needsCopy: holdsSecret(from) };
  }
  if (from.startsWith("git+")) return inGit(from, path ?? ".", fetch);
  if (from.startsWith("oci://")) return inRegistry(from, version, fetch);
  if (/^https?:\/\//.test(from)) return atUrl(from, fetch);
  if (from === "" || !existsSync(from)) throw usage(`--from "${from}" does not exist`);
  return { ...packagingAt(resolve(from), resolve(from)), needsCopy: true };
}

/** The user's own files may lie anywhere. */
export const anywhere = (): string => parse(resolve(".")).root;

/** `name` is what the source calls the file or directory at `found`. */
export function packagingAt(found: string, name: string): Omit<Detected, "needsCopy"> {
  const holds = (file: string): boolean => statSync(found).isDirectory() && existsSync(join(found, file));
  if (holds("Chart.yaml") || PACKED_CHART.test(found)) return { source: { helm: { chart: name } } };
  if (holds("metadata/annotations.yaml")) return { source: { bundle: name }, bundle: found };
  if (KUSTOMIZATION_FILES.some(holds) || KUSTOMIZATION_FILES.includes(basename(found)))
    return { source: { kustomize: name } };
  return { source: { path: name } };
}

async function inGit(from: string, path: string, fetch: FetchOptions): Promise<Detected> {
  const { address, ref, shown } = parseGitSource(from);
  const { directory, commit } = await checkout(address, ref, { ...fetch, allowLocal: true, only: path });
  const found = insideRoot(directory, path);
  if (!existsSync(found)) throw usage(`${shown} has no ${path} at ${commit}`);
  const { source, bundle } = packagingAt(found, path);
  const isLocal = isLocalRepository(address);
  // A repository on this machine is named as it is; `publish` copies from it.
  return {
    source: { git: isLocal ? shown : address, commit, ...source },
    needsCopy: !isLocal && address !== shown,
    bundle,
  };
}

async function inRegistry(from: string, version: string, fetch: FetchOptions): Promise<Detected> {
  const given = parseReference(from);
  const reference = given.tag || given.digest ? given : { ...given, tag: tagOfVersion(version) };
  const { config, digest } = await withManifest(reference, fetch, async (manifest) => manifest);
  const pinned = formatReference({ ...reference, digest });
  if (config?.mediaType.includes("helm")) return { source: { helm: { chart: `oci://${pinned}` } }, needsCopy: false };
  return { source: { bundle: pinned }, needsCopy: false, bundle: (await unpackImage(pinned, fetch)).directory };
}

async function atUrl(url: string, fetch: FetchOptions): Promise<Detected> {
  const { file, digest } = await download(url, fetch);
  if (PACKED_CHART.test(parseUrl(url).pathname)) return { source: { helm: { chart: file } }, needsCopy: true };
  return { source: { url, sha256: hexOf(digest) }, needsCopy: holdsSecret(url) };
}

function holdsSecret(address: string): boolean {
  const { username, search } = parseUrl(address);
  return username !== "" || search !== "";
}

function usage(problem: string): AddonctlError {
  return new AddonctlError("usage", problem, {
    remedies: [
      "--from takes a file, a directory, a chart, git+URL#REF, oci://… or https://…. See `catalog add --help`.",
    ],
  });
}
