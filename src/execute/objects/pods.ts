import { isStatefulSet } from "../../change/kinds.ts";
import { ignoring } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { POD } from "../../cluster/types.ts";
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
