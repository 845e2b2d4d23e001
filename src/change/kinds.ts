import { isBuiltinNamespaced } from "../model/builtin-apis.ts";
import { groupKind, groupOf, isCrd, type KubeObject, type ObjectType } from "../model/object.ts";
import { amountOf } from "./defaults.ts";

const oneOf =
  (...kinds: string[]) =>
  (object: ObjectType): boolean =>
    kinds.includes(groupKind(object));

export const isNamespace = oneOf("/Namespace");
export const isSecret = oneOf("/Secret");
export const isService = oneOf("/Service");
export const isJob = oneOf("batch/Job");
export const isStatefulSet = oneOf("apps/StatefulSet");
export const isDaemonSet = oneOf("apps/DaemonSet");
export const isApiService = oneOf("apiregistration.k8s.io/APIService");
export const isPvc = oneOf("/PersistentVolumeClaim");
export const isVolume = oneOf("/PersistentVolume");
export const isLongRunning = oneOf("apps/Deployment", "apps/DaemonSet", "apps/StatefulSet", "apps/ReplicaSet");
/** It runs once, and has to be created anew to run again. */
export const isOneShot = oneOf("batch/Job", "/Pod");
const isOtherWorkload = oneOf("batch/Job", "batch/CronJob", "/Pod", "/ReplicationController");
export const isWebhookConfiguration = oneOf(
  "admissionregistration.k8s.io/MutatingWebhookConfiguration",
  "admissionregistration.k8s.io/ValidatingWebhookConfiguration",
);

export const isWorkload = (object: ObjectType): boolean => isLongRunning(object) || isOtherWorkload(object);
export const isCustomResource = (object: ObjectType): boolean => isBuiltinNamespaced(object) === undefined;
export const isAdmissionPolicy = (object: ObjectType): boolean =>
  groupOf(object.apiVersion) === "admissionregistration.k8s.io" && !isWebhookConfiguration(object);

/** Deleting one of these deletes what users keep in it. */
export function holdsData(object: ObjectType): boolean {
  return isCrd(object) || isNamespace(object) || isPvc(object) || isVolume(object);
}

/** Whether an object is deleted when it leaves its add-on. */
export function isPrunable(object: KubeObject): boolean {
  return !holdsData(object) && object.metadata.annotations?.["helm.sh/resource-policy"] !== "keep";
}

/** The group and kind of each CRD among some objects. */
export function kindsDefinedBy(objects: KubeObject[]): Set<string> {
  return new Set(objects.filter(isCrd).map(({ spec }) => `${spec?.group}/${spec?.names?.kind}`));
}

/** Whether a PVC is larger than its manifest says. Kubernetes lets none shrink. */
export function hasOutgrown(wanted: KubeObject, live: KubeObject): boolean {
  const size = ({ spec }: KubeObject): number => amountOf(spec?.resources?.requests?.storage);
  return isPvc(wanted) && size(live) > size(wanted);
}
