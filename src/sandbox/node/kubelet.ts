import { ignoring } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { EVENT, POD } from "../../cluster/types.ts";
import { digestOf } from "../../model/digest.ts";
import { messageOf } from "../../model/errors.ts";
import { describeObject, type KubeObject, refOf, type Untyped } from "../../model/object.ts";
import { timestamp, type Warning } from "./container.ts";
import { simulatePod, summaryOf } from "./pod.ts";
import { NODE_NAME } from "./registration.ts";

const RETRY_MS = 1000;
const AS_KUBELET = { fieldManager: "kubelet", metadataOnly: true };

interface Tracked {
  pod: KubeObject;
  since?: number;
  timer?: NodeJS.Timeout;
  /** One pod's writes go one after another. */
  work: Promise<void>;
}

/** Plays the scheduler and the kubelet. All that it needs is in the pods, so it may be restarted at any time. */
export async function runPods(cluster: Cluster): Promise<void> {
  const pods = new Map<string | undefined, Tracked>();
  const attend = (tracked: Tracked): void => {
    tracked.work = tracked.work.then(async () => {
      clearTimeout(tracked.timer);
      if (!pods.has(tracked.pod.metadata.uid)) return;
      const again = await advance(cluster, tracked).catch((error) => {
        console.error(`${describeObject(tracked.pod)}: ${messageOf(error)}`);
        return Date.now() + RETRY_MS;
      });
      if (again !== Infinity) tracked.timer = setTimeout(attend, again - Date.now(), tracked);
    });
  };
  for await (const event of cluster.watch(POD)) {
    if (event.type === "SYNCED") continue;
    const { uid } = event.object.metadata;
    if (event.type === "DELETED") {
      pods.delete(uid);
      continue;
    }
    const tracked = Object.assign(pods.get(uid) ?? { work: Promise.resolve() }, { pod: event.object });
    pods.set(uid, tracked);
    attend(tracked);
  }
}

/** Takes a pod one step on, and gives the time at which to look at it again. */
async function advance(cluster: Cluster, tracked: Tracked): Promise<number> {
  const { pod } = tracked;
  const { uid, deletionTimestamp, finalizers } = pod.metadata;
  if (isWaitingForThisNode(pod)) await bind(cluster, pod);
  if (pod.spec.nodeName !== NODE_NAME) return Infinity;

  const isOver = ["Succeeded", "Failed"].includes(pod.status.phase);
  if (deletionTimestamp && (isOver || !finalizers?.length)) {
    await cluster.delete(refOf(pod), { uid, gracePeriodSeconds: 0 });
    return Infinity;
  }
  if (isOver) return Infinity;

  tracked.since ??= Date.parse(pod.status.startTime) || Date.now();
  const { status, warnings, changesAt } = simulatePod(pod, { since: tracked.since, now: Date.now() });
  if (summaryOf(status) !== summaryOf(pod.status)) {
    for (const warning of warnings) await report(cluster, pod, warning);
    // With the uid, a StatefulSet's next pod of the same name cannot get this status.
    await cluster.patch(refOf(pod), { metadata: { uid }, status }, { ...AS_KUBELET, subresource: "status" });
  }
  return changesAt;
}

/** Selectors, taints and resources are not looked at. Only a DaemonSet's pod names a node, by a field. */
function isWaitingForThisNode({ metadata, spec }: KubeObject): boolean {
  if (spec.nodeName || spec.schedulingGates?.length || metadata.deletionTimestamp) return false;
  const terms = spec.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms ?? [];
  const fields: Untyped[] = terms.flatMap(({ matchFields = [] }) => matchFields);
  return fields.every(({ operator, values }) => values.includes(NODE_NAME) === (operator === "In"));
}

async function bind(cluster: Cluster, { metadata: { namespace, name, uid } }: KubeObject): Promise<void> {
  const body = { apiVersion: "v1", kind: "Binding", metadata: { name, uid }, target: { name: NODE_NAME } };
  const path = `/api/v1/namespaces/${namespace}/pods/${name}/binding`;
  await cluster.request(path, { method: "POST", body }).catch(ignoring(404, 409));
}

async function report(cluster: Cluster, pod: KubeObject, warning: Warning): Promise<void> {
  const { namespace, uid } = pod.metadata;
  const now = timestamp(Date.now());
  const event = {
    ...EVENT,
    metadata: { namespace, name: `${uid}.${digestOf(warning.message).slice(-12)}` },
    involvedObject: { ...refOf(pod), uid },
    type: "Warning",
    ...warning,
    source: { component: "kubelet", host: NODE_NAME },
    count: 1,
    firstTimestamp: now,
    lastTimestamp: now,
  };
  // It has been said before, or the namespace is being deleted.
  await cluster.create(event, AS_KUBELET).catch(ignoring(409, 403));
}
