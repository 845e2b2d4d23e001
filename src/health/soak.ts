// Whether an add-on has stayed healthy. Pods keep count of their restarts and of when they turned ready, so comparing them
// with how they began also tells of what happened while nobody looked.
import type { KubeObject, Untyped } from "../model/object.ts";
import type { Soak } from "../model/plan.ts";
import { podProblem } from "./pod.ts";
import { NOT_OBSERVED, trueCondition, type Verdict, withCause } from "./verdict.ts";

/** One object of the add-on, as it is now. Only a workload has `pods`. */
export interface Sighting {
  object: KubeObject;
  verdict: Verdict;
  pods?: KubeObject[];
}

export type SoakVerdict = { state: "soaking" | "passed" } | { state: "failed"; object: KubeObject; message: string };

const containersOf = ({ status }: KubeObject): Untyped[] => [
  ...(status?.initContainerStatuses ?? []),
  ...(status?.containerStatuses ?? []),
];
const restartsOf = (pod: KubeObject): number => containersOf(pod).reduce((sum, each) => sum + each.restartCount, 0);
const readySince = (pod: KubeObject): string | undefined =>
  (trueCondition(pod, "Ready") as { lastTransitionTime?: string } | undefined)?.lastTransitionTime;
/** Short, since a DaemonSet can have thousands. */
const idOf = ({ metadata }: KubeObject): string => metadata.uid?.slice(0, 13) ?? metadata.name;

/** A pod that is drained away or evicted says nothing about the release. Its replacement does. */
const standing = (pods: KubeObject[] = []): KubeObject[] =>
  pods.filter(
    ({ metadata, status }) => !metadata.deletionTimestamp && !["Succeeded", "Failed"].includes(status?.phase),
  );

export function beginSoak(sightings: Sighting[], now: Date, durationMs: number, timeoutMs: number): Soak {
  const after = (ms: number): string => new Date(now.getTime() + ms).toISOString();
  const pods = sightings.flatMap((each) => standing(each.pods));
  return {
    endsAt: after(durationMs),
    deadline: after(durationMs + timeoutMs),
    pods: Object.fromEntries(pods.map((pod) => [idOf(pod), `${restartsOf(pod)} ${readySince(pod) ?? ""}`])),
  };
}

export function judgeSoak(soak: Soak, sightings: Sighting[], now: Date): SoakVerdict {
  const isPast = (time: string): boolean => now.getTime() >= Date.parse(time);
  for (const { object, verdict, pods } of sightings) {
    // A workload is short of pods whenever it is scaled up or a node joins.
    const mayCatchUp =
      verdict.state === "progressing" && (pods || verdict.message === NOT_OBSERVED) && !isPast(soak.deadline);
    const message =
      standing(pods)
        .map((pod) => faultOf(pod, soak))
        .find(Boolean) ??
      (verdict.state === "healthy" || mayCatchUp ? undefined : (verdict.message ?? "it is not ready"));
    if (message) return { state: "failed", object, message };
  }
  const isHealthy = sightings.every(({ verdict }) => verdict.state === "healthy");
  return { state: isHealthy && isPast(soak.endsAt) ? "passed" : "soaking" };
}

function faultOf(pod: KubeObject, { pods }: Soak): string | undefined {
  const [restarts = "0", wasReadySince] = pods[idOf(pod)]?.split(" ") ?? [];
  const name = `Pod ${pod.metadata.name}`;
  if (restartsOf(pod) > Number(restarts)) {
    const end = containersOf(pod).find(({ lastState }) => lastState?.terminated)?.lastState.terminated;
    return withCause(`${name} has restarted`, end);
  }
  if (!wasReadySince || readySince(pod) === wasReadySince) return undefined;
  return readySince(pod) ? `${name} was not ready for a while` : `${name} is no longer ready: ${podProblem(pod)}`;
}
