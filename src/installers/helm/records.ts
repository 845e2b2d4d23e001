// The Secrets in which Helm keeps each revision of a release.
import { gunzipSync } from "node:zlib";
import { isSecret } from "../../change/kinds.ts";
import { secretData } from "../../change/secrets.ts";
import { ignoring } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { CONFIG_MAP, SECRET } from "../../cluster/types.ts";
import { LIMITS } from "../../input/limits.ts";
import { parseYaml } from "../../input/yaml.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { Values } from "../../model/fields.ts";
import { describeObject, isMap, type KubeObject } from "../../model/object.ts";
import { hasUpperBound, parseRange, rangeOfConstraint } from "../../model/version.ts";

export interface HelmRelease {
  name: string;
  namespace: string;
  revision: number;
  /** `homes` are its `home` and `sources`. */
  chart: {
    name: string;
    version: string;
    appVersion?: string;
    kubeVersion?: string;
    hasCrds?: boolean;
    homes?: string[];
  };
  /** Those that the user gave, without the chart's defaults. They may hold secrets. */
  values: Values;
  manifest: string;
}

export const releaseKey = ({ namespace, name }: { namespace?: string; name: string }): string => `${namespace}/${name}`;

export const RELEASE_NAME = "meta.helm.sh/release-name";
export const RELEASE_NAMESPACE = "meta.helm.sh/release-namespace";

export function releaseNamedBy({
  metadata: { annotations = {} },
}: KubeObject): { name: string; namespace?: string } | undefined {
  const name = annotations[RELEASE_NAME];
  return name ? { name, namespace: annotations[RELEASE_NAMESPACE] } : undefined;
}

/** The release that an object says it belongs to, as `namespace/name`. */
export function annotatedRelease(object: KubeObject): string | undefined {
  const release = releaseNamedBy(object);
  return release && releaseKey(release);
}

export const isRecord = ({ kind, metadata }: KubeObject): boolean =>
  metadata.labels?.owner === "helm" &&
  metadata.name.startsWith("sh.helm.release.") &&
  /^(Secret|ConfigMap)$/.test(kind);

export const revisionOf = ({ metadata }: KubeObject): number => Number(metadata.labels?.version) || 0;
export const releaseOfRecord = ({ metadata }: KubeObject): string => `${metadata.namespace}/${metadata.labels?.name}`;

/** The records in a namespace, or those of one release there, newest first. HELM_DRIVER=configmap keeps them in ConfigMaps. */
export async function recordsIn(cluster: Cluster, namespace: string, name?: string): Promise<KubeObject[]> {
  const options = { namespace, labelSelector: `owner=helm${name ? `,name=${name}` : ""}`, pageSize: 50 };
  const lists = [cluster.list(SECRET, options), cluster.list(CONFIG_MAP, options).catch(ignoring(403))];
  const records = (await Promise.all(lists)).flatMap((list) => list ?? []);
  return records.filter(isRecord).sort((a, b) => revisionOf(b) - revisionOf(a));
}

/** The revisions that may be the applied one, newest first: the last that was deployed, and any that were tried since. */
export function possiblyApplied(records: KubeObject[]): HelmRelease[] {
  const deployed = records.findIndex(({ metadata }) => metadata.labels?.status === "deployed");
  return records.slice(0, deployed < 0 ? undefined : deployed + 1).map(decodeRelease);
}

/** The objects of a release, as its chart wrote them. */
export function objectsOf({ name, manifest }: HelmRelease): KubeObject[] {
  return parseYaml(manifest, `the manifest of the Helm release ${name}`)
    .filter(isMap)
    .flatMap((document) => (Array.isArray(document.items) ? document.items : [document]))
    .filter((object) => object?.apiVersion && object.kind && object.metadata?.name);
}

/** A chart's `kubeVersion` as an npm range, if it has an upper end. Only that can be passed by an upgrade. */
export function kubeVersionOf({ chart }: Pick<HelmRelease, "chart">): string | undefined {
  const range = chart.kubeVersion && rangeOfConstraint(chart.kubeVersion).trim();
  return range && parseRange(range) && hasUpperBound(range) ? range : undefined;
}

export function decodeRelease(secret: KubeObject): HelmRelease {
  try {
    // Helm encodes its gzipped JSON itself, and the Secret encodes that again.
    const zipped = Buffer.from(isSecret(secret) ? atob(secret.data.release) : secret.data.release, "base64");
    const record = JSON.parse(gunzipSync(zipped, { maxOutputLength: LIMITS.fileBytes }).toString());
    const { name, version, appVersion, kubeVersion, home, sources } = record.chart.metadata;
    const homes = [home ?? [], sources ?? []].flat().map(String);
    const hasCrds = record.chart.files?.some((file: { name: string }) => file.name.startsWith("crds/"));
    return {
      name: record.name,
      namespace: record.namespace,
      revision: revisionOf(secret),
      chart: { name, version, appVersion, kubeVersion, hasCrds, homes },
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

/** What the release's Secrets hold, by which its secret values are known. */
export function secretsOf(release: HelmRelease): string[] {
  return objectsOf(release)
    .filter(isSecret)
    .flatMap((secret) => Object.values(secretData(secret)))
    .map((value) => Buffer.from(String(value), "base64").toString());
}
