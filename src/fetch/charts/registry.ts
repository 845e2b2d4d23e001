import semver from "semver";
import * as z from "zod";
import { readText } from "../../input/text.ts";
import { AddonctlError } from "../../model/errors.ts";
import { freshOrCachedText } from "../cache/blobs.ts";
import type { FetchOptions } from "../fetch-options.ts";
import { parseJson } from "../json.ts";
import { parseReference, type Reference } from "../oci/reference.ts";
import { Repository, withManifest } from "../oci/repository.ts";
import { newestIn } from "./versions.ts";

const CHART_LAYERS = ["application/vnd.cncf.helm.chart.content.v1.tar+gzip", "application/tar+gzip"];

const metadataSchema = z.object({ appVersion: z.string().optional(), kubeVersion: z.string().optional() });

/** A tag cannot hold a plus sign, so Helm writes an underscore. */
export const tagOfVersion = (version: string): string => version.replace("+", "_");

/** The archive of a chart that `helm push` has published. */
export async function pullFromRegistry(
  address: string,
  version: string | undefined,
  options: FetchOptions,
): Promise<string> {
  const reference = parseReference(address);
  if (!reference.tag && !reference.digest) {
    const isExact = version !== undefined && /^v?\d/.test(version) && semver.valid(version);
    reference.tag = tagOfVersion(isExact ? version : newestIn(await versionsAt(reference, options), version, address));
  }
  const { file } = await withManifest(reference, options, async ({ layers, digest }, repository) => {
    const layer = layers.find(({ mediaType }) => CHART_LAYERS.includes(mediaType));
    if (layer) return { digest, file: await repository.blob(layer) };
    throw new AddonctlError("invalid-package", `${address} is not a Helm chart`, {
      remedies: ["Name something that `helm push` has published."],
    });
  });
  return file;
}

/** The digest of a chart's manifest, and its Chart.yaml, which the registry holds apart from the archive. */
export function describeInRegistry(
  address: string,
  version: string,
  options: FetchOptions,
): Promise<{ digest: string; appVersion?: string; kubeVersion?: string }> {
  const reference = { ...parseReference(address), tag: tagOfVersion(version) };
  return withManifest(reference, options, async ({ config, digest }, repository) => ({
    ...(config && parseJson(metadataSchema, readText(await repository.blob(config)))),
    digest,
  }));
}

export async function versionsAt(reference: Reference, options: FetchOptions): Promise<string[]> {
  const repository = new Repository(reference, options);
  const tags = await freshOrCachedText(
    { key: `tags ${repository.name}`, shown: `the list of tags of ${repository.name}` },
    options,
    async () => (await repository.tags()).join(" "),
  );
  return tags.replaceAll("_", "+").match(/\S+/g) ?? [];
}
