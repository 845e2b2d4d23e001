import { readdirSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import manifest from "../../package.json" with { type: "json" };
import { ignoring } from "../cluster/api-error.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { backoffMs, sleep } from "../cluster/retry.ts";
import { NAMESPACE } from "../cluster/types.ts";
import { installedPath } from "../input/installation.ts";
import { readText } from "../input/text.ts";
import { parseYaml } from "../input/yaml.ts";
import { AddonctlError } from "../model/errors.ts";
import { type KubeObject, refOf, SYSTEM_NAMESPACE, type Untyped } from "../model/object.ts";
import { compareVersions } from "../model/version.ts";

const VERSION_ANNOTATION = "addonctl.dev/version";

export function ownCrds(): KubeObject[] {
  return readdirSync(installedPath("crds"))
    .filter((name) => name.endsWith(".yaml"))
    .flatMap((name) => parseYaml(readText(installedPath("crds", name)), name).filter(Boolean) as KubeObject[]);
}

/** Puts addonctl's own namespace and CRDs in place. */
export async function bootstrap(cluster: Cluster): Promise<void> {
  await Promise.all([ensureNamespace(cluster, SYSTEM_NAMESPACE), ...ownCrds().map((crd) => ensureCrd(cluster, crd))]);
}

export async function ensureNamespace(cluster: Cluster, name: string): Promise<void> {
  if (await cluster.get({ ...NAMESPACE, name }, { metadataOnly: true })) return;
  await cluster.create({ ...NAMESPACE, metadata: { name } }).catch(ignoring(409));
}

async function ensureCrd(cluster: Cluster, crd: KubeObject): Promise<void> {
  let live = await cluster.get(refOf(crd));
  // A later addonctl's schema has more fields, and ours would prune them from what it stored.
  const isLater = compareVersions(live?.metadata.annotations?.[VERSION_ANNOTATION] ?? "", manifest.version) > 0;
  if (!live || (!isLater && !isDeepStrictEqual(live.spec.versions, crd.spec.versions))) live = await cluster.apply(crd);
  await untilEstablished(cluster, live);
}

export async function untilEstablished(cluster: Cluster, crd: KubeObject): Promise<void> {
  let live: KubeObject | undefined = crd;
  const isEstablished = ({ type, status }: Untyped): boolean => type === "Established" && status === "True";
  // The server establishes CRDs one at a time, so this one may wait behind dozens.
  const deadline = Date.now() + 5 * 60_000;
  for (let tries = 0; !live?.status?.conditions?.some(isEstablished); tries++) {
    if (Date.now() > deadline)
      throw new AddonctlError("cluster-error", `The CRD ${crd.metadata.name} was not established.`);
    await sleep(backoffMs(tries) / 4, cluster.scope.signal);
    live = await cluster.get(refOf(crd));
  }
  (await cluster.discovery()).learn(live);
}
