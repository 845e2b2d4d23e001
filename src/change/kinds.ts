import { isBuiltinNamespaced } from "../model/builtin-apis.ts";
import { groupKind, groupOf, isCrd, type KubeObject } from "../model/object.ts";

type Typed = { apiVersion: string; kind: string };

const oneOf =
  (...kinds: string[]) =>
  (object: Typed): boolean =>
    kinds.includes(groupKind(object));

export const isNamespace = oneOf("/Namespace");
export const isSecret = oneOf("/Secret");
export const isService = oneOf("/Service");
export const isJob = oneOf("batch/Job");
export const isStatefulSet = oneOf("apps/StatefulSet");
export const isDaemonSet = oneOf("apps/DaemonSet");
export const isApiService = oneOf("apiregistration.k8s.io/APIService");
export const isClaim = oneOf("/PersistentVolumeClaim");
const isVolume = oneOf("/PersistentVolume");
export const isLongRunning = oneOf("apps/Deployment", "apps/DaemonSet", "apps/StatefulSet", "apps/ReplicaSet");
const isOtherWorkload = oneOf("batch/Job", "batch/CronJob", "/Pod", "/ReplicationController");
export const isWebhookConfiguration = oneOf(
  "admissionregistration.k8s.io/MutatingWebhookConfiguration",
  "admissionregistration.k8s.io/ValidatingWebhookConfiguration",
);

export const isWorkload = (object: Typed): boolean => isLongRunning(object) || isOtherWorkload(object);
export const isCustomResource = (object: Typed): boolean => isBuiltinNamespaced(object) === undefined;
export const isAdmissionPolicy = (object: Typed): boolean =>
  groupOf(object.apiVersion) === "admissionregistration.k8s.io" && !isWebhookConfiguration(object);

/** Deleting one of these deletes what users keep in it. */
export function holdsData(object: Typed): boolean {
  return isCrd(object) || isNamespace(object) || isClaim(object) || isVolume(object);
}

/** Whether an object is deleted when it leaves its add-on. */
export function isPrunable(object: KubeObject): boolean {
  return !holdsData(object) && object.metadata.annotations?.["helm.sh/resource-policy"] !== "keep";
}

/** The group and kind of each CRD among some objects. */
export function kindsDefinedBy(objects: KubeObject[]): Set<string> {
  return new Set(objects.filter(isCrd).map(({ spec }) => `${spec?.group}/${spec?.names?.kind}`));
}
