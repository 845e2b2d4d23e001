import { groupKind } from "./object.ts";
import { minorNumber } from "./version.ts";

/** The table knows nothing of the APIs that later minors add or remove. */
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

// The APIs that are served by default, after https://kubernetes.io/docs/reference/using-api/deprecation-guide/ and
// the lifecycle tags of k8s.io/api. A star marks a cluster-scoped kind.
const SERVED: Row[] = [
  ["v1", "Binding ComponentStatus* Endpoints Event LimitRange Namespace* Node* PersistentVolume* Pod PodTemplate", 0],
  ["v1", "PersistentVolumeClaim ReplicationController ResourceQuota Secret Service ServiceAccount", 0],
  ["v1", "ConfigMap", 2],
  ["admissionregistration.k8s.io/v1", WEBHOOKS, 16],
  ["admissionregistration.k8s.io/v1", "ValidatingAdmissionPolicy* ValidatingAdmissionPolicyBinding*", 30],
  ["admissionregistration.k8s.io/v1", "MutatingAdmissionPolicy* MutatingAdmissionPolicyBinding*", 36],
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
  ["resource.k8s.io/v1", "DeviceClass* ResourceClaim ResourceClaimTemplate ResourceSlice*", 34],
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
];

// Kinds that are served only where they were switched on, by group.
const OFF_BY_DEFAULT = {
  "certificates.k8s.io": "ClusterTrustBundle* PodCertificateRequest",
  "coordination.k8s.io": "LeaseCandidate",
  "internal.apiserver.k8s.io": "StorageVersion*",
  "networking.k8s.io": "ClusterCIDR*",
  "resource.k8s.io": "DeviceTaintRule* PodSchedulingContext ResourceClass* ResourcePoolStatusRequest*",
  "scheduling.k8s.io": "PodGroup Workload",
  "storagemigration.k8s.io": "StorageVersionMigration*",
};

const spans = new Map<string, MinorSpan>();
const namespaced = new Map<string, boolean>();

function addKinds(apiVersion: string, kinds: string, span?: MinorSpan): void {
  for (const marked of kinds.split(" ")) {
    const kind = marked.replace("*", "");
    namespaced.set(groupKind({ apiVersion, kind }), kind === marked);
    if (span) spans.set(`${apiVersion}/${kind}`, span);
  }
}

for (const [apiVersion, kinds, introduced, removed] of SERVED) addKinds(apiVersion, kinds, { introduced, removed });
for (const [group, kinds] of Object.entries(OFF_BY_DEFAULT)) addKinds(`${group}/`, kinds);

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
export function isBuiltinNamespaced(type: { apiVersion: string; kind: string }): boolean | undefined {
  return namespaced.get(groupKind(type));
}
