import { isStatefulSet } from "../../change/kinds.ts";
import { ignoring } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { backoffMs, sleep } from "../../cluster/retry.ts";
import { anySignal } from "../../cluster/signals.ts";
import { POD } from "../../cluster/types.ts";
import { podProblem, selectorOf } from "../../health/pod.ts";
import { type KubeObject, refOf, type Untyped } from "../../model/object.ts";
import type { StepScope } from "../step-scope.ts";

export async function podsOf(cluster: Cluster, workload: KubeObject): Promise<KubeObject[]> {
  if (workload.kind === "Pod") return [workload];
  const labelSelector = workload.spec?.template && selectorOf(workload);
  if (!labelSelector) return [];
  return (
    (await cluster.list(POD, { namespace: workload.metadata.namespace, labelSelector }).catch(ignoring(403))) ?? []
  );
}

/** A StatefulSet waits for a broken pod to turn ready before it replaces it, even once the template is repaired. */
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

const SLACK_MS = 10_000;

/** Deletes a workload, and waits for its pods as long as they may take to end. One on a lost node never does. */
export async function deleteWithPods(scope: StepScope, workload: KubeObject): Promise<void> {
  const [ref, { uid }] = [refOf(workload), workload.metadata];
  const deadline = Date.now() + (workload.spec.template.spec.terminationGracePeriodSeconds ?? 30) * 1000 + SLACK_MS;
  await scope.cluster.delete(ref, { uid, propagationPolicy: "Foreground" });
  scope.waitFor(workload, "its pods are ending");
  for (let tries = 0; (await scope.cluster.get(ref, { metadataOnly: true }))?.metadata.uid === uid; tries++) {
    if (Date.now() > deadline) {
      await scope.cluster.delete(ref, { uid });
      break;
    }
    await sleep(backoffMs(tries) / 2, scope.signal);
  }
  scope.stopWaitingFor(workload);
}

const LONGEST_GRACE_MS = 30_000;

/**
 * Waits for a webhook's backends, so that registering it blocks nobody. Some operators only turn ready once they have
 * found their webhook configuration, so the wait ends early for pods that have their image and still are not ready.
 */
export async function untilBackendsAnswer(
  scope: StepScope,
  backends: KubeObject[],
  healthy: Promise<unknown>,
): Promise<void> {
  const answered = new AbortController();
  const signal = anySignal(scope.signal, answered.signal);
  const mayNeedRegistration = async (): Promise<void> => {
    await sleep(Math.min(LONGEST_GRACE_MS, scope.timeoutMs / 2), signal);
    for (;;) {
      const pods = (await Promise.all(backends.map((backend) => podsOf(scope.cluster, backend)))).flat();
      if (!pods.some((pod) => /Image(Pull|Never|Name)|Unschedulable/.test(podProblem(pod) ?? ""))) return;
      await sleep(2000, signal);
    }
  };
  await Promise.race([healthy, mayNeedRegistration()]).finally(() => answered.abort());
}
