import type { Cluster } from "../cluster/cluster.ts";
import { API_SERVICE, SERVICE, WEBHOOK_CONFIGURATIONS } from "../cluster/types.ts";
import { annotatedRelease } from "../installers/helm/records.ts";
import { isBuiltinNamespaced } from "../model/builtin-apis.ts";
import {
  describeObject,
  groupKind,
  groupOf,
  type KubeObject,
  labelledFor,
  type ObjectType,
  parseApi,
} from "../model/object.ts";
import type { ClusterListing, Gaps, Workload } from "./listing.ts";

/** An API group or a webhook configuration, with what stands behind it. */
export interface Extension {
  field: "apiGroups" | "webhooks";
  name: string;
  workloads: Workload[];
  /** The Helm release that its object names. */
  release?: string;
}

/** How workloads tie into Kubernetes. */
export interface Ties {
  /** Those that addonctl did not install, and that no package provides. */
  extensions: Extension[];
  hasClusterRights(workload: Workload): boolean;
}

const RBAC = "rbac.authorization.k8s.io/v1";
const WRITING = ["*", "update", "patch"];

/** `provided` are the kinds that the catalog's packages provide, as `group/Kind`. */
export async function readTies(
  cluster: Cluster,
  listing: ClusterListing,
  provided: Set<string>,
  gaps: Gaps,
): Promise<Ties> {
  const list = (type: ObjectType): Promise<KubeObject[]> =>
    gaps.unlessForbidden(cluster.list(type), type, "some operators");
  const [services, apiServices, roles, bindings, ...webhooks] = await Promise.all([
    list(SERVICE),
    list(API_SERVICE),
    list({ apiVersion: RBAC, kind: "ClusterRole" }),
    list({ apiVersion: RBAC, kind: "ClusterRoleBinding" }),
    ...WEBHOOK_CONFIGURATIONS.map(list),
  ]);
  const behind = (target?: { namespace: string; name: string }): Workload[] => {
    const service = services.find(
      ({ metadata }) => metadata.namespace === target?.namespace && metadata.name === target?.name,
    );
    return service ? listing.workloads.filter((workload) => selects(service, workload)) : [];
  };
  const aggregated = apiServices.filter(({ spec }) => spec.service);
  const groups = unclaimedGroups(listing, provided)
    .filter((name) => !aggregated.some(({ spec }) => spec.group === name))
    .map((name): Extension => {
      const crd = [...listing.crds].find(([kind]) => kind.startsWith(`${name}/`))?.[1];
      const writing = roles.filter((role) => !role.aggregationRule && role.rules?.some(writesTo(name)));
      const theirs = bindings.filter(({ roleRef }) => writing.some(({ metadata }) => metadata.name === roleRef.name));
      const workloads = listing.workloads.filter(boundBy(theirs));
      return { field: "apiGroups", name, workloads, release: crd && annotatedRelease(crd) };
    });
  const isForeign = (object: KubeObject): boolean => labelledFor(object) === undefined;
  const extensions = [
    ...groups,
    ...aggregated.filter(isForeign).map((object): Extension => {
      const { group, service } = object.spec;
      return { field: "apiGroups", name: group, workloads: behind(service), release: annotatedRelease(object) };
    }),
    ...webhooks
      .flat()
      .filter(isForeign)
      .flatMap((object): Extension[] => {
        // One that is called by URL runs outside the cluster, as those of a cloud's control plane do.
        const targets = (object.webhooks ?? []).flatMap(({ clientConfig }: KubeObject) => clientConfig.service ?? []);
        const workloads = [...new Set<Workload>(targets.flatMap(behind))];
        const name = describeObject(object);
        return targets.length > 0 ? [{ field: "webhooks", name, workloads, release: annotatedRelease(object) }] : [];
      }),
  ];
  return { extensions, hasClusterRights: boundBy(bindings) };
}

/** A group goes to an add-on as a whole, since a catalog need not list each of its kinds. */
function unclaimedGroups({ apis, crds }: ClusterListing, provided: Set<string>): string[] {
  const types = apis.map(parseApi);
  const claimed = types.filter(
    (type) =>
      provided.has(groupKind(type)) ||
      isBuiltinNamespaced(type) !== undefined ||
      labelledFor(crds.get(groupKind(type))),
  );
  const groups = new Set(types.map(({ apiVersion }) => groupOf(apiVersion)));
  for (const { apiVersion } of claimed) groups.delete(groupOf(apiVersion));
  groups.delete("addonctl.dev");
  // Kubernetes has groups that are off by default, or newer than addonctl, and no CRD defines those.
  const isDefined = (group: string): boolean => [...crds.keys()].some((kind) => kind.startsWith(`${group}/`));
  return [...groups].filter((group) => isDefined(group) || (group.includes(".") && !group.endsWith(".k8s.io"))).sort();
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
const writesTo =
  (group: string) =>
  ({ apiGroups, verbs }: { apiGroups?: string[]; verbs: string[] }): boolean =>
    (apiGroups?.includes(group) ?? false) && verbs.some((verb) => WRITING.includes(verb));

function boundBy(bindings: KubeObject[]): (workload: Workload) => boolean {
  const subjects = bindings.flatMap(({ subjects }) => subjects ?? []);
  const accounts = new Set(subjects.map(({ namespace, name }) => `${namespace}/${name}`));
  return ({ ref, serviceAccount }) => accounts.has(`${ref.namespace}/${serviceAccount}`);
}
