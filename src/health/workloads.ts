import type { KubeObject } from "../model/object.ts";
import { counted } from "../model/words.ts";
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

/** Counts of pods, from a workload's status. Its controller has left out the failed and evicted ones. */
interface Rollout {
  wanted: number;
  existing: number;
  updated: number;
  ready: number;
  available: number;
}

function replicasOf({ spec, status }: KubeObject): Rollout {
  return {
    wanted: spec?.replicas ?? 1,
    existing: status?.replicas ?? 0,
    updated: status?.updatedReplicas ?? 0,
    ready: status?.readyReplicas ?? 0,
    available: status?.availableReplicas ?? 0,
  };
}

function judgeWorkload(workload: KubeObject, rollout: Rollout, judge: () => Verdict): Verdict {
  const isObserved = (workload.status?.observedGeneration ?? 0) >= (workload.metadata.generation ?? 1);
  if (!isObserved) return { ...progressing(NOT_OBSERVED), newReadyPods: 0 };
  // The status does not say which pods are the ready ones, so every old pod is taken to be one.
  const old = Math.max(0, rollout.existing - rollout.updated);
  return { ...judge(), newReadyPods: Math.max(0, rollout.ready - old) };
}

function judgeRollout({ wanted, existing, updated, available }: Rollout, toUpdate = wanted): Verdict {
  if (updated < toUpdate) return progressing(`${updated} of ${counted(toUpdate, "pod")} updated`);
  if (existing > wanted) {
    const left = `${counted(existing - wanted, "old pod")} left`;
    return progressing(
      available < existing ? `${left}, and ${counted(existing - available, "pod")} not available` : left,
    );
  }
  if (available < wanted) return progressing(`${available} of ${counted(wanted, "pod")} available`);
  return healthy();
}

function awaitsDeletion({ spec }: KubeObject, { existing, updated }: Rollout): Verdict | undefined {
  return spec?.updateStrategy?.type === "OnDelete" && updated < existing
    ? healthy(`its update strategy is OnDelete, so ${counted(existing - updated, "old pod")} will stay until deleted`)
    : undefined;
}

export function judgeDeployment(deployment: KubeObject): Verdict {
  const rollout = replicasOf(deployment);
  return judgeWorkload(deployment, rollout, () => {
    const { state, message = "" } = judgeRollout(rollout);
    if (state === "healthy") return healthy();
    if (deployment.spec?.paused) return healthy(`its rollout is paused, with ${message}`);
    const progress = conditionOf(deployment, "Progressing");
    const isOverdue = progress?.reason === "ProgressDeadlineExceeded";
    // The controller keeps this condition through a rollback, until the restored pods make progress.
    if (isOverdue && !specWrittenSince(deployment, progress.lastUpdateTime)) {
      return failed(`${message} (${explained(progress)})`);
    }
    return progressing(withCause(message, trueCondition(deployment, "ReplicaFailure")));
  });
}

function specWrittenSince({ metadata }: KubeObject, since = ""): boolean {
  return (metadata.managedFields ?? []).some(({ fieldsV1, time = "" }) => fieldsV1?.["f:spec"] && time >= since);
}

export function judgeStatefulSet(set: KubeObject): Verdict {
  const rollout = replicasOf(set);
  return judgeWorkload(set, rollout, () => {
    const partition: number = set.spec?.updateStrategy?.rollingUpdate?.partition ?? 0;
    const verdict = awaitsDeletion(set, rollout) ?? judgeRollout(rollout, Math.max(0, rollout.wanted - partition));
    const held = rollout.wanted - rollout.updated;
    return verdict.state === "healthy" && partition > 0 && held > 0
      ? healthy(`its partition holds back ${counted(held, "old pod")}`)
      : verdict;
  });
}

export function judgeDaemonSet(set: KubeObject): Verdict {
  const rollout = {
    wanted: set.status?.desiredNumberScheduled ?? 0,
    existing: set.status?.currentNumberScheduled ?? 0,
    updated: set.status?.updatedNumberScheduled ?? 0,
    ready: set.status?.numberReady ?? 0,
    available: set.status?.numberAvailable ?? 0,
  };
  return judgeWorkload(set, rollout, () =>
    rollout.wanted === 0 ? healthy("it matches no node") : (awaitsDeletion(set, rollout) ?? judgeRollout(rollout)),
  );
}

/** A ReplicaSet or a ReplicationController, which never replaces its pods. */
export function judgeReplicaSet(set: KubeObject): Verdict {
  const counts = replicasOf(set);
  return judgeWorkload(set, { ...counts, updated: counts.existing }, () => judgeRollout(counts, 0));
}
