import { isDeepStrictEqual } from "node:util";
import { groupKind, type KubeObject, type Untyped } from "../model/object.ts";
import { withoutDefaults } from "./defaults.ts";
import { isWithin } from "./drift.ts";
import { holdsData, isSecret } from "./kinds.ts";

const WORKLOAD = ["spec.selector"];

/** Fields that the API server lets nobody change. */
const IMMUTABLE: Record<string, string[]> = {
  "apps/Deployment": WORKLOAD,
  "apps/DaemonSet": WORKLOAD,
  "apps/ReplicaSet": WORKLOAD,
  "apps/StatefulSet": ["spec.volumeClaimTemplates", ...WORKLOAD, "spec.serviceName", "spec.podManagementPolicy"],
  "batch/Job": ["spec.template", "spec.completions", "spec.completionMode", "spec.podFailurePolicy"],
  "/Pod": ["spec"],
  "/Service": ["spec.clusterIP", "spec.loadBalancerClass", "spec.healthCheckNodePort"],
  "/Secret": ["type"],
  "/PersistentVolumeClaim": ["spec.storageClassName", "spec.accessModes", "spec.volumeMode", "spec.selector"],
  "apiextensions.k8s.io/CustomResourceDefinition": ["spec.scope", "spec.names.kind"],
  "rbac.authorization.k8s.io/RoleBinding": ["roleRef.kind", "roleRef.name"],
  "rbac.authorization.k8s.io/ClusterRoleBinding": ["roleRef.kind", "roleRef.name"],
  "storage.k8s.io/StorageClass": ["provisioner", "parameters", "reclaimPolicy", "volumeBindingMode"],
  "storage.k8s.io/CSIDriver": ["spec.attachRequired", "spec.volumeLifecycleModes"],
  "scheduling.k8s.io/PriorityClass": ["value", "preemptionPolicy"],
  "networking.k8s.io/IngressClass": ["spec.controller"],
  "node.k8s.io/RuntimeClass": ["handler"],
};

/** The server adds no defaults to these, so anything that it has beyond the manifest is a difference too. */
const EXACT = new Set(["spec.selector", "parameters", "data", "binaryData"]);

export interface ImmutableChange {
  field: string;
  /** False where deleting the object would lose data, or part it from its volumes. */
  canReplace: boolean;
}

/** The immutable field that a manifest changes, against the manifest before it or, lacking one, the live object. */
export function immutableChange(wanted: KubeObject, before: KubeObject): ImmutableChange | undefined {
  const isLive = before.metadata.uid !== undefined;
  const frozen = before.immutable === true ? ["data", "binaryData", "immutable"] : [];
  const field = [...(IMMUTABLE[groupKind(wanted)] ?? []), ...frozen].find((each) => {
    const [next, current] = [wanted, before].map((object) =>
      each.split(".").reduce((parent: Untyped, key) => parent?.[key], object),
    );
    if (EXACT.has(each)) return !isDeepStrictEqual(next ?? {}, current ?? {});
    if (each === "spec.loadBalancerClass")
      return [wanted, before].every(({ spec }) => spec?.type === "LoadBalancer") && !isSameClass(next, current, isLive);
    // A scalar that one side leaves to the server's default may well be the same. The dry run will tell.
    if (typeof (next ?? current) !== "object") return Boolean(next) && Boolean(current) && next !== current;
    if (next === undefined) return false;
    const [ours, theirs] = [next, current].map((value) => withoutDefaults(value, each.split(".")));
    return !isWithin(ours, theirs) || (!isLive && !isWithin(theirs, ours));
  });
  if (!field) return undefined;
  return { field, canReplace: isReplaceable(wanted) && field !== "spec.volumeClaimTemplates" };
}

/** A cloud's webhook may give a live Service the class that its manifest leaves out. */
const isSameClass = (next: unknown, current: unknown, isLive: boolean): boolean =>
  (next || undefined) === (current || undefined) || (isLive && !next);

export function isReplaceable(object: KubeObject): boolean {
  return (
    (groupKind(object) in IMMUTABLE || groupKind(object) === "/ConfigMap") && !holdsData(object) && !isSecret(object)
  );
}

/** Whether the API server's refusal is about an immutable field. */
export function saysImmutable(message: string): boolean {
  return /field is immutable|cannot change roleRef|may not change|may not be changed|updates to .* are forbidden/.test(
    message,
  );
}
