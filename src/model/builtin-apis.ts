import { groupKind, type ObjectType, parseApi } from "./object.ts";
import { minorNumber } from "./version.ts";

/** Of later minors, the table knows only what Kubernetes has scheduled. */
export const NEWEST_KNOWN_MINOR = 36;

/** Minors of Kubernetes 1. */
export interface MinorSpan {
  introduced: number;
  /** The first minor that no longer serves it. */
  removed?: number;
}

type Row = [apiVersion: string, kinds: string, introduced: number, removed?: number];

const WEBHOOKS = "MutatingWebhookConfiguration* ValidatingWebhookConfiguration*";
const REVIEWS = "SubjectAccessReview* SelfSubjectAccessReview* LocalSubjectAccessReview";
const FLOW_CONTROL = "FlowSchema* PriorityLevelConfiguration*";
const RBAC = "Role RoleBinding ClusterRole* ClusterRoleBinding*";
const VALIDATING_POLICIES = "ValidatingAdmissionPolicy* ValidatingAdmissionPolicyBinding*";
const MUTATING_POLICIES = "MutatingAdmissionPolicy* MutatingAdmissionPolicyBinding*";
const CLAIMS = "ResourceClaim ResourceClaimTemplate";
const DEVICES = `${CLAIMS} DeviceClass* ResourceSlice*`;

// The APIs that are served by default, after https://kubernetes.io/docs/reference/using-api/deprecation-guide/ and
// the lifecycle tags of k8s.io/api. A star marks a cluster-scoped kind.
const SERVED: Row[] = [
  ["v1", "Binding ComponentStatus* Endpoints Event LimitRange Namespace* Node* PersistentVolume* Pod PodTemplate", 0],
  ["v1", "PersistentVolumeClaim ReplicationController ResourceQuota Secret Service ServiceAccount", 0],
  ["v1", "ConfigMap", 2],
  ["admissionregistration.k8s.io/v1", WEBHOOKS, 16],
  ["admissionregistration.k8s.io/v1", VALIDATING_POLICIES, 30],
  ["admissionregistration.k8s.io/v1", MUTATING_POLICIES, 36],
  ["admissionregistration.k8s.io/v1beta1", WEBHOOKS, 9, 22],
  ["apiextensions.k8s.io/v1", "CustomResourceDefinition*", 16],
  ["apiextensions.k8s.io/v1beta1", "CustomResourceDefinition*", 7, 22],
  ["apiregistration.k8s.io/v1", "APIService*", 10],
  ["apiregistration.k8s.io/v1beta1", "APIService*", 7, 22],
  ["apps/v1", "ControllerRevision DaemonSet Deployment ReplicaSet StatefulSet", 9],
  ["apps/v1beta1", "StatefulSet", 5, 16],
  ["apps/v1beta1", "Deployment", 6, 16],
  ["apps/v1beta1", "ControllerRevision", 7, 16],
  ["apps/v1beta2", "ControllerRevision DaemonSet Deployment ReplicaSet StatefulSet", 8, 16],
  ["authentication.k8s.io/v1", "TokenReview*", 6],
  ["authentication.k8s.io/v1", "SelfSubjectReview*", 28],
  ["authentication.k8s.io/v1beta1", "TokenReview*", 4, 22],
  ["authorization.k8s.io/v1", REVIEWS, 6],
  ["authorization.k8s.io/v1", "SelfSubjectRulesReview*", 8],
  ["authorization.k8s.io/v1beta1", REVIEWS, 2, 22],
  ["authorization.k8s.io/v1beta1", "SelfSubjectRulesReview*", 8, 22],
  ["autoscaling/v1", "HorizontalPodAutoscaler", 2],
  ["autoscaling/v2", "HorizontalPodAutoscaler", 23],
  ["autoscaling/v2beta1", "HorizontalPodAutoscaler", 8, 25],
  ["autoscaling/v2beta2", "HorizontalPodAutoscaler", 12, 26],
  ["batch/v1", "Job", 2],
  ["batch/v1", "CronJob", 21],
  ["batch/v1beta1", "CronJob", 8, 25],
  ["certificates.k8s.io/v1", "CertificateSigningRequest*", 19],
  ["certificates.k8s.io/v1", "ClusterTrustBundle* PodCertificateRequest", 37],
  ["certificates.k8s.io/v1beta1", "CertificateSigningRequest*", 12, 22],
  ["coordination.k8s.io/v1", "Lease", 14],
  ["coordination.k8s.io/v1beta1", "Lease", 12, 22],
  ["discovery.k8s.io/v1", "EndpointSlice", 21],
  ["discovery.k8s.io/v1beta1", "EndpointSlice", 17, 25],
  ["events.k8s.io/v1", "Event", 19],
  ["events.k8s.io/v1beta1", "Event", 8, 25],
  ["extensions/v1beta1", "DaemonSet Deployment", 1, 16],
  ["extensions/v1beta1", "ReplicaSet PodSecurityPolicy*", 2, 16],
  ["extensions/v1beta1", "NetworkPolicy", 3, 16],
  ["extensions/v1beta1", "Ingress", 1, 22],
  ["flowcontrol.apiserver.k8s.io/v1", FLOW_CONTROL, 29],
  ["flowcontrol.apiserver.k8s.io/v1beta1", FLOW_CONTROL, 20, 26],
  ["flowcontrol.apiserver.k8s.io/v1beta2", FLOW_CONTROL, 23, 29],
  ["flowcontrol.apiserver.k8s.io/v1beta3", FLOW_CONTROL, 26, 32],
  ["networking.k8s.io/v1", "NetworkPolicy", 7],
  ["networking.k8s.io/v1", "Ingress IngressClass*", 19],
  ["networking.k8s.io/v1", "IPAddress* ServiceCIDR*", 33],
  ["networking.k8s.io/v1beta1", "Ingress", 14, 22],
  ["networking.k8s.io/v1beta1", "IngressClass*", 18, 22],
  ["node.k8s.io/v1", "RuntimeClass*", 20],
  ["node.k8s.io/v1beta1", "RuntimeClass*", 13, 25],
  ["policy/v1", "PodDisruptionBudget", 21],
  ["policy/v1beta1", "PodDisruptionBudget", 5, 25],
  ["policy/v1beta1", "PodSecurityPolicy*", 10, 25],
  ["rbac.authorization.k8s.io/v1", RBAC, 8],
  ["rbac.authorization.k8s.io/v1beta1", RBAC, 6, 22],
  ["resource.k8s.io/v1", DEVICES, 34],
  ["resource.k8s.io/v1", "DeviceTaintRule*", 37],
  ["scheduling.k8s.io/v1", "PriorityClass*", 14],
  ["scheduling.k8s.io/v1beta1", "PriorityClass*", 11, 22],
  ["storage.k8s.io/v1", "StorageClass*", 6],
  ["storage.k8s.io/v1", "VolumeAttachment*", 13],
  ["storage.k8s.io/v1", "CSINode*", 17],
  ["storage.k8s.io/v1", "CSIDriver*", 18],
  ["storage.k8s.io/v1", "CSIStorageCapacity", 24],
  ["storage.k8s.io/v1", "VolumeAttributesClass*", 34],
  ["storage.k8s.io/v1beta1", "StorageClass*", 4, 22],
  ["storage.k8s.io/v1beta1", "VolumeAttachment*", 10, 22],
  ["storage.k8s.io/v1beta1", "CSIDriver* CSINode*", 14, 22],
  ["storage.k8s.io/v1beta1", "CSIStorageCapacity", 21, 27],
  ["storagemigration.k8s.io/v1", "StorageVersionMigration*", 37],
];

// The APIs that are served only where they were switched on. One goes in the minor that its lifecycle tag names, or
// sooner where its code is deleted first, as is common for an alpha. Past the newest known minor these are schedules.
const OFF_BY_DEFAULT: Row[] = [
  ["admissionregistration.k8s.io/v1alpha1", VALIDATING_POLICIES, 26, 32],
  ["admissionregistration.k8s.io/v1alpha1", MUTATING_POLICIES, 32, 38],
  ["admissionregistration.k8s.io/v1beta1", VALIDATING_POLICIES, 28, 34],
  ["admissionregistration.k8s.io/v1beta1", MUTATING_POLICIES, 34, 40],
  ["auditregistration.k8s.io/v1alpha1", "AuditSink*", 13, 19],
  ["authentication.k8s.io/v1alpha1", "SelfSubjectReview*", 26, 32],
  ["authentication.k8s.io/v1beta1", "SelfSubjectReview*", 27, 33],
  ["batch/v2alpha1", "CronJob", 5, 21],
  ["certificates.k8s.io/v1alpha1", "ClusterTrustBundle*", 27, 37],
  ["certificates.k8s.io/v1alpha1", "PodCertificateRequest", 34, 35],
  ["certificates.k8s.io/v1beta1", "ClusterTrustBundle*", 33, 40],
  ["certificates.k8s.io/v1beta1", "PodCertificateRequest", 35, 40],
  ["coordination.k8s.io/v1alpha1", "LeaseCandidate", 31, 32],
  ["coordination.k8s.io/v1alpha2", "LeaseCandidate", 32, 38],
  ["coordination.k8s.io/v1beta1", "LeaseCandidate", 33, 39],
  ["discovery.k8s.io/v1alpha1", "EndpointSlice", 16, 21],
  ["flowcontrol.apiserver.k8s.io/v1alpha1", FLOW_CONTROL, 18, 21],
  ["internal.apiserver.k8s.io/v1alpha1", "StorageVersion*", 20],
  ["lifecycle.k8s.io/v1alpha1", "Eviction EvictionRequest", 37, 43],
  ["networking.k8s.io/v1alpha1", "ClusterCIDR*", 25, 29],
  ["networking.k8s.io/v1alpha1", "IPAddress*", 27, 31],
  ["networking.k8s.io/v1alpha1", "ServiceCIDR*", 29, 31],
  ["networking.k8s.io/v1beta1", "IPAddress* ServiceCIDR*", 31, 37],
  ["node.k8s.io/v1alpha1", "RuntimeClass*", 14, 24],
  ["rbac.authorization.k8s.io/v1alpha1", RBAC, 3, 23],
  ["resource.k8s.io/v1alpha1", `${CLAIMS} PodScheduling ResourceClass*`, 26, 27],
  ["resource.k8s.io/v1alpha2", `${CLAIMS} PodSchedulingContext ResourceClass*`, 27, 31],
  ["resource.k8s.io/v1alpha2", "ResourceClaimParameters ResourceClassParameters ResourceSlice*", 30, 31],
  ["resource.k8s.io/v1alpha3", "PodSchedulingContext", 31, 32],
  ["resource.k8s.io/v1alpha3", DEVICES, 31, 34],
  ["resource.k8s.io/v1alpha3", "DeviceTaintRule*", 33, 39],
  ["resource.k8s.io/v1alpha3", "ResourcePoolStatusRequest*", 36, 42],
  ["resource.k8s.io/v1beta1", DEVICES, 32, 38],
  ["resource.k8s.io/v1beta2", DEVICES, 33, 39],
  ["resource.k8s.io/v1beta2", "DeviceTaintRule*", 36, 42],
  ["scheduling.k8s.io/v1alpha1", "PriorityClass*", 8, 23],
  ["scheduling.k8s.io/v1alpha1", "Workload", 35, 36],
  ["scheduling.k8s.io/v1alpha2", "PodGroup Workload", 36, 37],
  ["scheduling.k8s.io/v1alpha3", "CompositePodGroup PodGroup Workload", 37],
  ["scheduling.k8s.io/v1beta1", "PodGroup Workload", 37, 43],
  ["settings.k8s.io/v1alpha1", "PodPreset", 6, 20],
  ["storage.k8s.io/v1alpha1", "VolumeAttachment*", 9, 24],
  ["storage.k8s.io/v1alpha1", "CSIStorageCapacity", 19, 24],
  ["storage.k8s.io/v1alpha1", "VolumeAttributesClass*", 29, 35],
  ["storage.k8s.io/v1beta1", "VolumeAttributesClass*", 31, 37],
  ["storagemigration.k8s.io/v1alpha1", "StorageVersionMigration*", 30, 35],
  ["storagemigration.k8s.io/v1beta1", "StorageVersionMigration*", 35, 40],
];

/** The kinds that went on in another group or under another name. */
const SUCCESSORS: Record<string, string> = {
  "extensions/DaemonSet": "apps/DaemonSet",
  "extensions/Deployment": "apps/Deployment",
  "extensions/ReplicaSet": "apps/ReplicaSet",
  "extensions/Ingress": "networking.k8s.io/Ingress",
  "extensions/NetworkPolicy": "networking.k8s.io/NetworkPolicy",
  "extensions/PodSecurityPolicy": "policy/PodSecurityPolicy",
  "resource.k8s.io/PodScheduling": "resource.k8s.io/PodSchedulingContext",
  "resource.k8s.io/ResourceClass": "resource.k8s.io/DeviceClass",
};

const namespaced = new Map<string, boolean>();

function spansOf(rows: Row[]): Map<string, MinorSpan> {
  const found = new Map<string, MinorSpan>();
  for (const [apiVersion, kinds, introduced, removed] of rows) {
    for (const marked of kinds.split(" ")) {
      const kind = marked.replace("*", "");
      namespaced.set(groupKind({ apiVersion, kind }), kind === marked);
      found.set(`${apiVersion}/${kind}`, { introduced, removed });
    }
  }
  return found;
}

const spans = spansOf(SERVED);

/** Every API of Kubernetes' own, as `group/version/Kind`, whether or not it is on by default. */
export const ALL_BUILTIN: ReadonlyMap<string, MinorSpan> = new Map([...spans, ...spansOf(OFF_BY_DEFAULT)]);

const byKind = new Map<string, [string, MinorSpan][]>();
for (const entry of ALL_BUILTIN) {
  const kind = groupKind(parseApi(entry[0]));
  byKind.set(kind, [...(byKind.get(kind) ?? []), entry]);
}

/**
 * What to write in place of a removed API, on a cluster at `kubernetes`: of the versions that outlive it, the one that
 * lasts longest among those that are there by then, or else the first to come.
 */
export function replacementOf(api: string, kubernetes: string): { api: string; introduced: number } | undefined {
  const end = ({ removed }: Partial<MinorSpan> = {}): number => removed ?? Number.MAX_SAFE_INTEGER;
  const kind = groupKind(parseApi(api));
  const wait = ({ introduced }: MinorSpan): number => Math.max(0, introduced - minorNumber(kubernetes));
  const gone = Math.max(end(ALL_BUILTIN.get(api)), minorNumber(kubernetes));
  const [best] = [kind, SUCCESSORS[kind] ?? ""]
    .flatMap((each) => byKind.get(each) ?? [])
    .filter(([, span]) => end(span) > gone)
    .sort(([, a], [, b]) => wait(a) - wait(b) || end(b) - end(a) || b.introduced - a.introduced);
  return best && { api: best[0], introduced: best[1].introduced };
}

/** The minors that serve `group/version/Kind` by default. Undefined: none does. */
export function builtinSpan(api: string): MinorSpan | undefined {
  return spans.get(api);
}

/** Undefined: the API is not built in, or is off by default, so only the cluster itself can tell. */
export function servesBuiltin(api: string, kubernetes: string): boolean | undefined {
  const span = spans.get(api);
  const minor = minorNumber(kubernetes);
  return span && minor >= span.introduced && minor < (span.removed ?? Number.POSITIVE_INFINITY);
}

export function builtinApis(kubernetes: string): string[] {
  return [...spans.keys()].filter((api) => servesBuiltin(api, kubernetes));
}

/** By group and kind, whatever the version. Undefined: the kind is not Kubernetes' own. */
export function isBuiltinNamespaced(type: ObjectType): boolean | undefined {
  return namespaced.get(groupKind(type));
}
