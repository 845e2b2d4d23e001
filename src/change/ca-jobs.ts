import { groupOf, type KubeObject, type Untyped } from "../model/object.ts";
import type { Hook } from "../model/rendering.ts";
import { isLongRunning, isOneShot } from "./kinds.ts";
import { clientsOf } from "./waves.ts";

const podSpecOf = ({ spec }: KubeObject): Untyped => spec?.template?.spec ?? spec;
/** Manifests hold the place with an empty text or an encoded line break. */
const hasCa = (client: Untyped): boolean => client.insecureSkipTLSVerify || client.caBundle?.length > "Cg==".length;

/** How many of the endpoints that an object has the API server call come with a CA to trust. */
export function caCoverage(object: KubeObject): "all" | "some" | "none" {
  const clients = clientsOf(object);
  return clients.every(hasCa) ? "all" : clients.some(hasCa) ? "some" : "none";
}

/**
 * The Jobs of a release that write the CA into a webhook configuration, an APIService or a CRD, as ingress-nginx's does.
 * No other Job is safe to repeat, so the right to write the object is not enough: the Job has to name it, or to have
 * been given that right expressly, and not by sharing a controller's service account.
 */
export function caJobsOf(target: KubeObject, objects: KubeObject[], hooks: Hook[]): KubeObject[] {
  if (caCoverage(target) === "all") return [];
  const all = [...objects, ...hooks.map(({ object }) => object)];
  const postHooks = hooks.filter(({ events }) => events.includes("post-install") || events.includes("post-upgrade"));
  const resource = `${target.kind.toLowerCase()}s`;
  const covers = (list: string[] | undefined, ...values: string[]): boolean =>
    [...values, "*"].some((value) => list?.includes(value));
  const writesTarget = ({ apiGroups, resources, verbs, resourceNames }: Untyped): boolean =>
    covers(apiGroups, groupOf(target.apiVersion)) &&
    covers(resources, resource) &&
    covers(verbs, "update", "patch") &&
    (!resourceNames?.length || resourceNames.includes(target.metadata.name));
  return [...objects, ...postHooks.map(({ object }) => object)].filter(isOneShot).filter((job) => {
    const rules = clusterRulesOf(job, all).filter(writesTarget);
    const isShared = all.some((other) => isLongRunning(other) && accountOf(other) === accountOf(job));
    const isExpress = !isShared && rules.some(({ resources }) => resources.includes(resource));
    const words = JSON.stringify(
      podSpecOf(job)?.containers?.map(({ command, args, env }: Untyped) => [command, args, env]),
    );
    return isExpress || (rules.length > 0 && words?.split(/[^\w.-]+/).includes(target.metadata.name));
  });
}

/** What a chart runs along with some hook Jobs, such as their service account, which it may have deleted since. */
export function hooksBeside(jobs: KubeObject[], hooks: Hook[]): Hook[] {
  const events = hooks.flatMap((hook) => (jobs.includes(hook.object) ? hook.events : []));
  return hooks.filter((hook) => !isOneShot(hook.object) && hook.events.some((event) => events.includes(event)));
}

function accountOf(workload: KubeObject): string {
  const { serviceAccountName, serviceAccount } = podSpecOf(workload) ?? {};
  return `${workload.metadata.namespace}/${serviceAccountName ?? serviceAccount ?? "default"}`;
}

function clusterRulesOf(workload: KubeObject, objects: KubeObject[]): Untyped[] {
  const isBound = ({ kind, namespace, name }: Untyped): boolean =>
    kind === "ServiceAccount" && `${namespace}/${name}` === accountOf(workload);
  const roles = objects.flatMap(({ kind, subjects, roleRef }) =>
    kind === "ClusterRoleBinding" && subjects?.some(isBound) ? [roleRef.name] : [],
  );
  if (roles.includes("cluster-admin")) return [{ apiGroups: ["*"], resources: ["*"], verbs: ["*"] }];
  return objects.flatMap(({ kind, metadata, rules }) =>
    kind === "ClusterRole" && roles.includes(metadata.name) ? (rules ?? []) : [],
  );
}
