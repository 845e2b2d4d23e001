import { gunzipSync } from "node:zlib";
import type { Cluster } from "../cluster/cluster.ts";
import { SECRET } from "../cluster/types.ts";
import { LIMITS } from "../input/limits.ts";
import { parseYaml } from "../input/yaml.ts";
import { AddonctlError } from "../model/errors.ts";
import type { Values } from "../model/fields.ts";
import { describeObject, isMap, type KubeObject } from "../model/object.ts";

export interface HelmRelease {
  name: string;
  namespace: string;
  chart: { name: string; version: string; appVersion?: string };
  /** Those that the user gave, without the chart's defaults. They may hold secrets. */
  values: Values;
  manifest: string;
}

/** Every deployed release. A damaged record is reported, and left out. */
export async function helmReleases(cluster: Cluster, warn: (message: string) => void): Promise<HelmRelease[]> {
  const secrets = await newestRecords(cluster);
  return secrets.flatMap((secret) => {
    try {
      return [decodeRelease(secret)];
    } catch (error) {
      warn((error as AddonctlError).message);
      return [];
    }
  });
}

/** The objects of a release, as its chart wrote them. */
export function objectsOf({ name, manifest }: HelmRelease): KubeObject[] {
  return parseYaml(manifest, `the manifest of the Helm release ${name}`)
    .filter(isMap)
    .flatMap((document) => (Array.isArray(document.items) ? document.items : [document]))
    .filter((object) => object?.apiVersion && object.kind && object.metadata?.name);
}

/** An interrupted upgrade can leave two revisions of one release marked as deployed. */
async function newestRecords(cluster: Cluster): Promise<KubeObject[]> {
  const revision = ({ metadata }: KubeObject): number => Number(metadata.labels?.version) || 0;
  const secrets = await cluster.list(SECRET, { labelSelector: "owner=helm,status=deployed", pageSize: 50 });
  secrets.sort((a, b) => revision(a) - revision(b));
  const byRelease = new Map(secrets.map((each) => [`${each.metadata.namespace}/${each.metadata.labels?.name}`, each]));
  return [...byRelease.values()];
}

function decodeRelease(secret: KubeObject): HelmRelease {
  try {
    // Helm encodes its gzipped JSON itself, and the Secret encodes that again.
    const zipped = Buffer.from(Buffer.from(secret.data.release, "base64").toString(), "base64");
    const record = JSON.parse(gunzipSync(zipped, { maxOutputLength: LIMITS.fileBytes }).toString());
    const { name, version, appVersion } = record.chart.metadata;
    return {
      name: record.name,
      namespace: record.namespace,
      chart: { name, version, appVersion },
      values: record.config ?? {},
      manifest: record.manifest ?? "",
    };
  } catch {
    // The cause stays out of the message, since a parser quotes what it read.
    throw new AddonctlError("cluster-error", `Helm's record in ${describeObject(secret)} cannot be read.`, {
      remedies: ["Check the release with helm status."],
    });
  }
}
