import { isStatefulSet } from "../../change/kinds.ts";
import { ignoring } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { CLAIM, POD } from "../../cluster/types.ts";
import { type KubeObject, refOf, type Untyped } from "../../model/object.ts";

function selectorOf({ spec }: KubeObject): string {
  const { matchLabels = {}, matchExpressions = [] } = spec?.selector ?? {};
  const expression = ({ key, operator, values }: Untyped): string =>
    values?.length ? `${key} ${operator.toLowerCase()} (${values})` : `${operator === "Exists" ? "" : "!"}${key}`;
  return [...Object.entries(matchLabels).map((pair) => pair.join("=")), ...matchExpressions.map(expression)].join();
}

export async function podsOf(cluster: Cluster, workload: KubeObject): Promise<KubeObject[]> {
  if (workload.kind === "Pod") return [workload];
  const labelSelector = workload.spec?.template && selectorOf(workload);
  if (!labelSelector) return [];
  return (
    (await cluster.list(POD, { namespace: workload.metadata.namespace, labelSelector }).catch(ignoring(403))) ?? []
  );
}

/** A StatefulSet waits for a broken pod to turn ready before it replaces it, even once the template is mended. */
export async function deleteStuckPods(cluster: Cluster, set: KubeObject): Promise<void> {
  if (!isStatefulSet(set) || set.status?.observedGeneration !== set.metadata.generation) return;
  const isReady = ({ status }: KubeObject): boolean =>
    status?.conditions?.some((each: Untyped) => each.type === "Ready" && each.status === "True");
  for (const pod of await podsOf(cluster, set)) {
    const { labels, ownerReferences, uid, deletionTimestamp } = pod.metadata;
    const isOutdated = labels?.["controller-revision-hash"] !== set.status.updateRevision;
    const isOwn = ownerReferences?.some((owner) => owner.uid === set.metadata.uid);
    if (isOwn && isOutdated && !isReady(pod) && !deletionTimestamp) await cluster.delete(refOf(pod), { uid });
  }
}

/** The claims that a StatefulSet made from its templates. */
export async function claimsOf(cluster: Cluster, set: KubeObject): Promise<KubeObject[]> {
  const prefixes: string[] = (set.spec?.volumeClaimTemplates ?? []).map(
    ({ metadata }: KubeObject) => `${metadata.name}-${set.metadata.name}-`,
  );
  if (!isStatefulSet(set) || prefixes.length === 0) return [];
  const claims = await cluster.list(CLAIM, { namespace: set.metadata.namespace, metadataOnly: true });
  return claims.filter(({ metadata: { name } }) => prefixes.includes(name.replace(/\d+$/, "")));
}

/** Under `whenDeleted: Delete`, a StatefulSet would take its claims with it. */
export async function spareClaims(cluster: Cluster, set: KubeObject): Promise<void> {
  if (set.spec?.persistentVolumeClaimRetentionPolicy?.whenDeleted !== "Delete") return;
  await cluster.patch(refOf(set), { spec: { persistentVolumeClaimRetentionPolicy: { whenDeleted: "Retain" } } });
  for (const claim of await claimsOf(cluster, set)) {
    const ownerReferences = claim.metadata.ownerReferences?.filter(({ uid }) => uid !== set.metadata.uid);
    await cluster.patch(refOf(claim), { metadata: { ownerReferences } });
  }
}
