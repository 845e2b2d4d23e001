import type { KubeObject } from "../model/object.ts";
import { counted } from "../model/words.ts";
import { judgePod } from "./pod.ts";
import {
  conditionOf,
  explained,
  failed,
  healthy,
  NOT_OBSERVED,
  progressing,
  trueCondition,
  type Verdict,
  withCause,
} from "./verdict.ts";
import { judgeDaemonSet, judgeDeployment, judgeReplicaSet, judgeStatefulSet } from "./workloads.ts";

/** The kinds with rules of their own, by group and kind. */
export const JUDGES: Record<string, (object: KubeObject) => Verdict> = {
  "/PersistentVolumeClaim": judgeClaim,
  "/Pod": judgePod,
  "/ReplicationController": judgeReplicaSet,
  "/Service": judgeService,
  "apiextensions.k8s.io/CustomResourceDefinition": judgeCrd,
  "apiregistration.k8s.io/APIService": judgeApiService,
  "apps/DaemonSet": judgeDaemonSet,
  "apps/Deployment": judgeDeployment,
  "apps/ReplicaSet": judgeReplicaSet,
  "apps/StatefulSet": judgeStatefulSet,
  "batch/Job": judgeJob,
};

function judgeJob(job: KubeObject): Verdict {
  if (trueCondition(job, "Complete")) return healthy();
  const failure = trueCondition(job, "Failed") ?? trueCondition(job, "FailureTarget");
  if (failure) return failed(explained(failure) || "it failed");
  if (job.spec?.suspend) return healthy("it is suspended");
  const failures = job.status?.failed;
  return progressing(`it has not completed${failures ? `; ${counted(failures, "pod")} failed` : ""}`);
}

function judgeCrd(crd: KubeObject): Verdict {
  const names = conditionOf(crd, "NamesAccepted");
  if (names?.status === "False") {
    // The condition has no generation. It is out of date if the name that it quotes has left the spec.
    const isCurrent = Object.values(crd.spec?.names ?? {})
      .flat()
      .some((name) => names.message?.includes(`"${name}"`));
    return (isCurrent ? failed : progressing)(withCause("its names were refused", names));
  }
  return trueCondition(crd, "Established") ? healthy() : progressing("it is not established yet");
}

function judgeApiService(service: KubeObject): Verdict {
  const available = conditionOf(service, "Available");
  return available?.status === "True" ? healthy() : progressing(withCause("it is not available", available));
}

/** A PVC that cannot be bound holds up the workload that uses it, and that is waited for. */
function judgeClaim({ status }: KubeObject): Verdict {
  if (status?.phase === "Lost") return failed("its volume is gone");
  return healthy(status?.phase === "Bound" ? undefined : "it is not bound yet, and may be waiting for its first pod");
}

function judgeService({ spec, status }: KubeObject): Verdict {
  const awaitsAddress = spec?.type === "LoadBalancer" && !status?.loadBalancer?.ingress?.length;
  return healthy(awaitsAddress ? "its load balancer has no address yet" : undefined);
}

/** Whether a status, or one of its conditions, says that it describes an earlier generation. */
export function isStale({ metadata }: KubeObject, report: { observedGeneration?: unknown } | undefined): boolean {
  const observed = report?.observedGeneration;
  return typeof observed === "number" && observed < (metadata.generation ?? 0);
}

/** The conventions that most controllers follow. An object that says nothing is healthy. */
export function judgeByConditions(object: KubeObject): Verdict {
  const stalled = trueCondition(object, "Stalled");
  const reconciling = trueCondition(object, "Reconciling");
  const ready = conditionOf(object, "Ready");
  if (isStale(object, stalled ?? ready)) return progressing(NOT_OBSERVED);
  if (stalled) return failed(withCause("it is stalled", stalled));
  if (reconciling) return progressing(withCause("it is being reconciled", reconciling));
  const isUnready = ready?.status === "False" || ready?.status === "Unknown";
  return isUnready ? progressing(withCause("it is not ready", ready)) : healthy();
}
