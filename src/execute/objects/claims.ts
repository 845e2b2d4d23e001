import { isStatefulSet } from "../../change/kinds.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { CLAIM } from "../../cluster/types.ts";
import { type KubeObject, refOf } from "../../model/object.ts";

/** The claims that a StatefulSet made from its templates. Others may be named alike, and only these have its labels. */
export async function claimsOf(cluster: Cluster, set: KubeObject): Promise<KubeObject[]> {
  const prefixes: string[] = (set.spec?.volumeClaimTemplates ?? []).map(
    ({ metadata }: KubeObject) => `${metadata.name}-${set.metadata.name}-`,
  );
  if (prefixes.length === 0) return [];
  const labelSelector = Object.entries(set.spec.selector?.matchLabels ?? {})
    .map((pair) => pair.join("="))
    .join();
  const claims = await cluster.list(CLAIM, { namespace: set.metadata.namespace, labelSelector, metadataOnly: true });
  return claims.filter(({ metadata: { name } }) => prefixes.includes(name.replace(/\d+$/, "")));
}

/** Under `whenDeleted: Delete`, a StatefulSet would take its claims with it. */
export async function spareClaims(cluster: Cluster, set: KubeObject): Promise<void> {
  if (!isStatefulSet(set) || set.spec.persistentVolumeClaimRetentionPolicy?.whenDeleted !== "Delete") return;
  await cluster.patch(refOf(set), { spec: { persistentVolumeClaimRetentionPolicy: { whenDeleted: "Retain" } } });
  for (const claim of await cluster.list(CLAIM, { namespace: set.metadata.namespace, metadataOnly: true })) {
    const owners = claim.metadata.ownerReferences ?? [];
    const ownerReferences = owners.filter(({ uid }) => uid !== set.metadata.uid);
    if (ownerReferences.length < owners.length) await cluster.patch(refOf(claim), { metadata: { ownerReferences } });
  }
}
