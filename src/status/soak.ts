import { isApiService, isCustomResource, isLongRunning } from "../change/kinds.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { POD } from "../cluster/types.ts";
import { healthJudge } from "../health/health.ts";
import { selectorOf } from "../health/pod.ts";
import type { Sighting } from "../health/soak.ts";
import { failed } from "../health/verdict.ts";
import { parseDuration } from "../model/duration.ts";
import { type KubeObject, refOf } from "../model/object.ts";
import type { Step } from "../model/plan.ts";
import type { Revision } from "../state/revision.ts";

export const soakMsOf = ({ soak = "" }: Step): number => parseDuration(soak) ?? 0;

/** The time between two looks at a step that soaks. */
export const lookEveryMs = (step: Step): number => Math.min(10_000, Math.max(1000, soakMsOf(step) / 20));

/** Reads those of a revision's objects that can turn unhealthy by themselves, and their pods. */
export async function sightingsOf(cluster: Cluster, { objects, health }: Revision): Promise<Sighting[]> {
  const judge = await healthJudge(health);
  const isWatched = (object: KubeObject): boolean =>
    !health.ignore?.includes(object.kind) &&
    (isLongRunning(object) ||
      isCustomResource(object) ||
      isApiService(object) ||
      health.checks?.some(({ kind }) => kind === object.kind) === true);
  const sight = async (manifest: KubeObject): Promise<Sighting> => {
    const object = await cluster.get(refOf(manifest));
    if (!object) return { object: manifest, verdict: failed("it is missing") };
    const pods = isLongRunning(object)
      ? await cluster.list(POD, { namespace: object.metadata.namespace, labelSelector: selectorOf(object) })
      : undefined;
    // A chart's Jobs often carry its workload's labels.
    const isOwn = ({ metadata }: KubeObject): boolean => !metadata.ownerReferences?.some(({ kind }) => kind === "Job");
    return { object, verdict: judge(object, new Date()), pods: pods?.filter(isOwn) };
  };
  return Promise.all(objects.filter(isWatched).map(sight));
}
