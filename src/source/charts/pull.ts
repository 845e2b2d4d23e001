import { readdirSync } from "node:fs";
import { join } from "node:path";
import semver from "semver";
import { AddonctlError } from "../../model/errors.ts";
import { unpackArchive } from "../archive.ts";
import { digestOfFile } from "../cache.ts";
import { cachedTree } from "../cached-tree.ts";
import type { FetchOptions } from "../fetch-options.ts";
import { formatReference, parseReference } from "../oci/reference.ts";
import { Repository, withManifest } from "../oci/repository.ts";
import { downloadFromIndex, newestIn } from "./repository.ts";

const CHART_LAYERS = ["application/vnd.cncf.helm.chart.content.v1.tar+gzip", "application/tar+gzip"];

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

async function pullFromRegistry(address: string, version: string | undefined, options: FetchOptions): Promise<string> {
  const reference = parseReference(address);
  if (!reference.tag && !reference.digest) {
    // A tag cannot hold a plus sign, so Helm writes an underscore.
    const listed = async (): Promise<string[]> =>
      (await new Repository(reference, options).tags()).map((tag) => tag.replace("_", "+"));
    reference.tag = (version && semver.valid(version) ? version : newestIn(await listed(), version, address)).replace(
      "+",
      "_",
    );
  }
  const { file } = await withManifest(
    parseReference(`oci://${formatReference(reference)}`),
    options,
    async ({ layers, digest }, repository) => {
      const layer = layers.find(({ mediaType }) => CHART_LAYERS.includes(mediaType));
      if (layer) return { digest, file: await repository.blob(layer) };
      throw new AddonctlError("invalid-package", `${address} is not a Helm chart`, {
        remedies: ["Name something that `helm push` has published."],
      });
    },
  );
  return file;
}
