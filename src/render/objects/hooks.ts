import { HOOK_ANNOTATION, type KubeObject } from "../../model/object.ts";
import type { Hook, HookEvent } from "../../model/rendering.ts";
import { compareText, didYouMean, listed } from "../../model/words.ts";
import { faultIn, type Manifest } from "./manifest.ts";

const OWN_EVENTS: HookEvent[] = [
  "pre-install",
  "post-install",
  "pre-upgrade",
  "post-upgrade",
  "pre-rollback",
  "post-rollback",
  "pre-remove",
  "verify",
];
const HELM_EVENTS = new Map<string, HookEvent>([
  ["pre-install", "pre-install"],
  ["post-install", "post-install"],
  ["pre-upgrade", "pre-upgrade"],
  ["post-upgrade", "post-upgrade"],
  ["pre-rollback", "pre-rollback"],
  ["post-rollback", "post-rollback"],
  ["pre-delete", "pre-remove"],
  ["post-delete", "post-remove"],
]);
const DELETE_POLICIES: Hook["deletePolicies"] = ["before-hook-creation", "hook-succeeded", "hook-failed"];

/** Helm's order of installation. Any other kind comes after these. */
const KIND_ORDER = `PriorityClass Namespace NetworkPolicy ResourceQuota LimitRange PodSecurityPolicy PodDisruptionBudget
  ServiceAccount Secret ConfigMap StorageClass PersistentVolume PersistentVolumeClaim CustomResourceDefinition
  ClusterRole ClusterRoleBinding Role RoleBinding Service DaemonSet Pod ReplicationController ReplicaSet Deployment
  HorizontalPodAutoscaler StatefulSet Job CronJob IngressClass Ingress APIService MutatingWebhookConfiguration
  ValidatingWebhookConfiguration`.split(/\s+/);

function wordsOf({ metadata }: KubeObject, annotation: string): string[] {
  const text = metadata.annotations?.[annotation] ?? "";
  return text.toLowerCase().match(/[^\s,]+/g) ?? [];
}

/** Nothing for an ordinary object, and an empty list for a hook that never runs, such as a chart's test. */
export function hookEventsOf({ data, isFromChart }: Manifest): HookEvent[] | undefined {
  const own = wordsOf(data, HOOK_ANNOTATION);
  if (own.length > 0) return OWN_EVENTS.filter((event) => own.includes(event));
  const helm = wordsOf(data, "helm.sh/hook");
  if (helm.length === 0 || helm.includes("crd-install")) return undefined;
  const events = [...new Set(helm.flatMap((word) => HELM_EVENTS.get(word) ?? []))];
  // The saved output of `helm template` is made for kubectl, which applies its hooks like any object. Those that clean
  // up, roll back or test must still not run at an install.
  return !isFromChart && events.some((event) => /install|upgrade/.test(event)) ? undefined : events;
}

export async function splitHooks(manifests: Manifest[]): Promise<{ objects: KubeObject[]; hooks: Hook[] }> {
  const objects: KubeObject[] = [];
  const hooks: Hook[] = [];
  for (const manifest of manifests) {
    await checkOwnEvents(manifest);
    const events = hookEventsOf(manifest);
    if (!events) objects.push(manifest.data);
    else if (events.length > 0)
      hooks.push({ object: manifest.data, events, deletePolicies: policiesOf(manifest.data) });
  }
  return { objects, hooks: hooks.sort((a, b) => compareHooks(a.object, b.object)) };
}

async function checkOwnEvents(manifest: Manifest): Promise<void> {
  const unknown = wordsOf(manifest.data, HOOK_ANNOTATION).find((word) => !OWN_EVENTS.some((event) => event === word));
  if (unknown === undefined) return;
  const remedy = didYouMean(unknown, OWN_EVENTS)[0] ?? `The events are ${listed(OWN_EVENTS)}.`;
  throw await faultIn(manifest, ["metadata", "annotations", HOOK_ANNOTATION], `unknown hook "${unknown}"`, remedy);
}

function policiesOf(object: KubeObject): Hook["deletePolicies"] {
  const words = wordsOf(object, "helm.sh/hook-delete-policy");
  return words.length > 0 ? DELETE_POLICIES.filter((policy) => words.includes(policy)) : ["before-hook-creation"];
}

function compareHooks(a: KubeObject, b: KubeObject): number {
  const weight = (object: KubeObject): number => Number(wordsOf(object, "helm.sh/hook-weight")[0]) || 0;
  const rank = ({ kind }: KubeObject): number =>
    KIND_ORDER.includes(kind) ? KIND_ORDER.indexOf(kind) : KIND_ORDER.length;
  return weight(a) - weight(b) || rank(a) - rank(b) || compareText(a.metadata.name, b.metadata.name);
}
