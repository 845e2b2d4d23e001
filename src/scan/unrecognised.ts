import type { Cluster } from "../cluster/cluster.ts";
import { API_SERVICE, SERVICE, WEBHOOK_CONFIGURATIONS } from "../cluster/types.ts";
import { isBuiltinNamespaced } from "../model/builtin-apis.ts";
import { describeObject, groupKind, groupOf, type KubeObject, type ObjectRef, parseApi } from "../model/object.ts";
import { type Inventory, unlessForbidden, type Warn, type Workload } from "./inventory.ts";

/** Something that extends Kubernetes and is no known add-on, so that no plan takes it into account. */
export interface Unrecognised {
  /** Absent: nothing tells which workload is behind these. */
  workload?: ObjectRef;
  images: string[];
  /** The API groups that it serves or looks after. */
  apiGroups: string[];
  /** Its webhook configurations. */
  webhooks: string[];
}

export interface Known {
  workloads: Set<Workload>;
  /** As `group/Kind`. */
  kinds: Set<string>;
}

/** An API group or a webhook configuration, with the workloads that stand behind it. */
interface Extension {
  field: "apiGroups" | "webhooks";
  name: string;
  workloads: Workload[];
}

const RBAC = "rbac.authorization.k8s.io/v1";
const WRITING = ["*", "update", "patch"];

export async function findUnrecognised(
  cluster: Cluster,
  inventory: Inventory,
  known: Known,
  warn: Warn,
): Promise<Unrecognised[]> {
  const extensions = await readExtensions(cluster, inventory, unclaimedGroups(inventory, known), warn);
  const entries = new Map<Workload | Extension, Unrecognised>();
  for (const extension of extensions) {
    if (extension.workloads.some((workload) => known.workloads.has(workload))) continue;
    for (const workload of extension.workloads.length > 0 ? extension.workloads : [undefined]) {
      const images = workload?.images.map(({ repository, tag }) => (tag ? `${repository}:${tag}` : repository)) ?? [];
      const entry = entries.get(workload ?? extension) ?? {
        workload: workload?.ref,
        images,
        apiGroups: [],
        webhooks: [],
      };
      entry[extension.field].push(extension.name);
      entries.set(workload ?? extension, entry);
    }
  }
  return [...entries.values()].sort((a, b) => Number(!a.workload) - Number(!b.workload));
}

/** A group goes to an add-on as a whole, since a catalog need not list each of its kinds. */
function unclaimedGroups({ apis }: Inventory, { kinds }: Known): string[] {
  const types = apis.map(parseApi);
  const claimed = types.filter((type) => kinds.has(groupKind(type)) || isBuiltinNamespaced(type) !== undefined);
  const groups = new Set(types.map(({ apiVersion }) => groupOf(apiVersion)));
  for (const { apiVersion } of claimed) groups.delete(groupOf(apiVersion));
  groups.delete("addonctl.dev");
  return [...groups].sort();
}

async function readExtensions(cluster: Cluster, all: Inventory, groups: string[], warn: Warn): Promise<Extension[]> {
  const denied: string[] = [];
  const list = (type: { apiVersion: string; kind: string }): Promise<KubeObject[]> =>
    unlessForbidden(cluster.list(type), type.kind, () => denied.push(`${type.kind}s`));
  const [services, apiServices, roles, bindings, ...webhooks] = await Promise.all([
    list(SERVICE),
    list(API_SERVICE),
    list({ apiVersion: RBAC, kind: "ClusterRole" }),
    list({ apiVersion: RBAC, kind: "ClusterRoleBinding" }),
    ...WEBHOOK_CONFIGURATIONS.map(list),
  ]);
  if (denied.length > 0) warn(`You may not list ${denied.sort().join(", ")}, so more may be unrecognised.`);
  const behind = (target?: { namespace: string; name: string }): Workload[] => {
    const service = services.find(
      ({ metadata }) => metadata.namespace === target?.namespace && metadata.name === target?.name,
    );
    return service ? all.workloads.filter((workload) => selects(service, workload)) : [];
  };
  const aggregated = apiServices.filter(({ spec }) => spec.service);
  return [
    ...[...new Set([...groups, ...aggregated.map(({ spec }) => spec.group)])].map((name): Extension => {
      const target = aggregated.find(({ spec }) => spec.group === name)?.spec.service;
      return { field: "apiGroups", name, workloads: target ? behind(target) : writersOf(name, roles, bindings, all) };
    }),
    ...webhooks.flat().map((configuration): Extension => {
      const targets = (configuration.webhooks ?? []).map(({ clientConfig }: KubeObject) => clientConfig.service);
      return {
        field: "webhooks",
        name: describeObject(configuration),
        workloads: [...new Set<Workload>(targets.flatMap(behind))],
      };
    }),
  ];
}

function selects({ metadata, spec }: KubeObject, { ref, podLabels }: Workload): boolean {
  const selector = Object.entries(spec.selector ?? {});
  return (
    ref.namespace === metadata.namespace &&
    selector.length > 0 &&
    selector.every(([label, value]) => podLabels[label] === value)
  );
}

/** The controller of a CRD is whoever is allowed, by the group's name, to change its objects. */
function writersOf(group: string, roles: KubeObject[], bindings: KubeObject[], { workloads }: Inventory): Workload[] {
  const writes = ({ apiGroups, verbs }: { apiGroups?: string[]; verbs: string[] }): boolean =>
    (apiGroups?.includes(group) ?? false) && verbs.some((verb) => WRITING.includes(verb));
  const writing = roles.filter((role) => !role.aggregationRule && role.rules?.some(writes));
  const accounts = bindings
    .filter(({ roleRef }) => writing.some(({ metadata }) => metadata.name === roleRef.name))
    .flatMap(({ subjects }) => subjects ?? [])
    .map(({ namespace, name }) => `${namespace}/${name}`);
  return workloads.filter(({ ref, serviceAccount }) => accounts.includes(`${ref.namespace}/${serviceAccount}`));
}
