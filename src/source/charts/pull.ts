import { readdirSync } from "node:fs";
import { join } from "node:path";
import { unpackArchive } from "../archive.ts";
import { digestOfFile } from "../cache.ts";
import { cachedTree } from "../cached-tree.ts";
import type { FetchOptions } from "../fetch-options.ts";
import { pullFromRegistry } from "./registry.ts";
import { downloadFromIndex } from "./repository.ts";

export interface RemoteChart {
  /** A name in `repo`, or `oci://…`. */
  chart: string;
  repo?: string;
  version?: string;
}

/** The chart's directory in the cache. Helm itself never fetches, so the limits of trust hold for charts too. */
export async function pullChart({ chart, repo, version }: RemoteChart, options: FetchOptions): Promise<string> {
  const address = repo?.startsWith("oci://") ? `${repo.replace(/\/$/, "")}/${chart}` : chart;
  const archive = address.startsWith("oci://")
    ? await pullFromRegistry(address, version, options)
    : await downloadFromIndex(repo ?? "", chart, version, options);
  return unpackChart(archive, `the chart ${chart}`);
}

/** A packaged chart holds one directory. */
export async function unpackChart(archive: string, name: string): Promise<string> {
  const tree = await cachedTree(`chart ${await digestOfFile(archive)}`, (into) => unpackArchive(archive, into, name));
  const [top] = readdirSync(tree, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return join(tree, top?.name ?? "");
}
