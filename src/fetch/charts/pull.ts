import { readdirSync } from "node:fs";
import { join } from "node:path";
import { bareDigest } from "../../model/digest.ts";
import { AddonctlError } from "../../model/errors.ts";
import { unpackArchive } from "../archive.ts";
import { cachedBlob, digestOfFile } from "../cache/blobs.ts";
import { cachedTree } from "../cache/trees.ts";
import type { FetchOptions } from "../fetch-options.ts";
import { pullFromRegistry } from "./registry.ts";
import { downloadFromIndex } from "./repository.ts";

export interface RemoteChart {
  /** A name in `repo`, or `oci://…`. */
  chart: string;
  repo?: string;
  version?: string;
  /** Of the archive in a Helm repository, or of the manifest in a registry. */
  digest?: string;
}

/** The chart's directory in the cache. Helm itself never fetches, so the limits of trust hold for charts too. */
export async function pullChart(remote: RemoteChart, options: FetchOptions): Promise<string> {
  return unpackChart(await fetchArchive(remote, options), `the chart ${remote.chart}`);
}

export const chartAddress = ({ chart, repo }: RemoteChart): string =>
  repo?.startsWith("oci://") ? `${repo.replace(/\/$/, "")}/${chart}` : chart;

async function fetchArchive(remote: RemoteChart, options: FetchOptions): Promise<string> {
  const { chart, repo = "", version } = remote;
  const digest = remote.digest && `sha256:${bareDigest(remote.digest)}`;
  const address = chartAddress(remote);
  if (address.startsWith("oci://"))
    return pullFromRegistry(digest ? `${address.replace(/@.*/, "")}@${digest}` : address, version, options);
  const cached = digest && (await cachedBlob(digest));
  if (cached) return cached.file;
  const archive = await downloadFromIndex(repo, chart, version, options);
  if (!digest || (await digestOfFile(archive)) === digest) return archive;
  throw new AddonctlError("invalid-package", `the chart ${chart} ${version} is not the one that is pinned, ${digest}`, {
    remedies: ["Its repository has replaced it. Find out why before you change the digest in the package."],
  });
}

/** A packaged chart holds one directory. */
export async function unpackChart(archive: string, name: string): Promise<string> {
  const tree = await cachedTree(`chart ${await digestOfFile(archive)}`, (into) => unpackArchive(archive, into, name));
  const [top] = readdirSync(tree, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return join(tree, top?.name ?? "");
}
