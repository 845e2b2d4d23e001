import { ApiError } from "../cluster/api-error.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { EVENT } from "../cluster/types.ts";
import { podProblem } from "../health/pod.ts";
import { formatDuration } from "../model/duration.ts";
import { messageOf } from "../model/errors.ts";
import { describeObject, type KubeObject } from "../model/object.ts";
import { compareText } from "../model/words.ts";
import { podsOf } from "./objects/pods.ts";
import { type Blocker, ObjectFailure, type StepScope, TimedOut } from "./step-scope.ts";

const MOST = { objects: 4, pods: 2, events: 3 };

/** Which object a step failed on, and why: its pods' reasons and the last events. */
export async function diagnose(cluster: Cluster, scope: StepScope, error: unknown): Promise<string> {
  const quick = cluster.with({ patienceMs: 3000 });
  if (error instanceof ObjectFailure) return error.cause instanceof ApiError ? headline(error) : explain(quick, error);
  if (!(error instanceof TimedOut)) return messageOf(error);
  const blockers = [...scope.blockers.values()];
  const explained = await Promise.all(blockers.slice(0, MOST.objects).map((blocker) => explain(quick, blocker)));
  const others = blockers.length > MOST.objects ? [`… and ${blockers.length - MOST.objects} more objects`] : [];
  return [`it was not healthy within ${formatDuration(scope.timeoutMs)}`, ...explained, ...others].join("\n");
}

const headline = ({ object, message }: Blocker): string => `${describeObject(object)}: ${message}`;

async function explain(cluster: Cluster, blocker: Blocker): Promise<string> {
  // The failure itself matters more than any trouble in looking into it.
  const pods = (await podsOf(cluster, blocker.object).catch(() => [])).filter(podProblem).slice(0, MOST.pods);
  const subjects = [...new Set([blocker.object, ...pods.slice(0, 1)])];
  const events = (await Promise.all(subjects.map((subject) => lastEvents(cluster, subject).catch(() => [])))).flat();
  const details = [...pods.map((pod) => `Pod ${pod.metadata.name}: ${podProblem(pod)}`), ...events];
  return [headline(blocker), ...details.map((line) => `  ${line}`)].join("\n");
}

async function lastEvents(
  cluster: Cluster,
  { kind, metadata: { namespace = "default", uid } }: KubeObject,
): Promise<string[]> {
  const events = uid ? await cluster.list(EVENT, { namespace, fieldSelector: `involvedObject.uid=${uid}` }) : [];
  const timeOf = (event: KubeObject): string => event.lastTimestamp ?? event.eventTime ?? "";
  const warnings = events.filter(({ type }) => type === "Warning");
  return (warnings.length > 0 ? warnings : events.slice(-1))
    .sort((a, b) => compareText(timeOf(a), timeOf(b)))
    .slice(-MOST.events)
    .map(({ reason, message }) => `Event of the ${kind}: ${reason}: ${message}`);
}
