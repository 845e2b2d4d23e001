import { ignoring } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import type { Discovery } from "../../cluster/discovery.ts";
import { API_SERVICE, CRD } from "../../cluster/types.ts";
import { servesBuiltin } from "../../model/builtin-apis.ts";
import { type Catalog, findRelease } from "../../model/catalog.ts";
import { ADDON_LABEL, groupOf } from "../../model/object.ts";
import type { AddonState, ClusterState, PlanRequest } from "../../model/state.ts";
import {
  installedVersion,
  type RevisionReader,
  readStored,
  type Stored,
  type StoredAddon,
} from "../../state/stored.ts";

/** One reading of a cluster, which a plan is made from. */
export interface Observed {
  cluster: Cluster;
  kubernetes: string;
  discovery: Discovery;
  stored: Stored;
  /** Served neither by Kubernetes itself nor by anything that addonctl put there. */
  foreignApis: string[];
}

export async function observe(cluster: Cluster, read?: RevisionReader): Promise<Observed> {
  const [kubernetes, discovery] = await Promise.all([cluster.version(), cluster.discovery({ refresh: true })]);
  const labelled = { labelSelector: ADDON_LABEL, metadataOnly: true };
  const [stored, ...definitions] = await Promise.all([
    readStored(cluster, read),
    cluster.list(CRD, labelled).catch(ignoring(403)),
    cluster.list(API_SERVICE, labelled).catch(ignoring(403)),
  ]);
  // A CRD is named `plural.group`, and an APIService `version.group`.
  const ours = new Set(definitions.flatMap((list = []) => list.map(({ metadata }) => metadata.name)));
  const foreignApis = discovery
    .all()
    .filter(
      ({ apiVersion, plural }) =>
        ![plural, apiVersion.split("/")[1]].some((name) => ours.has(`${name}.${groupOf(apiVersion)}`)),
    )
    .map(({ apiVersion, kind }) => `${apiVersion}/${kind}`)
    .filter((api) => servesBuiltin(api, kubernetes) === undefined);
  return { cluster, kubernetes, discovery, stored, foreignApis };
}

/** The cluster as the planner sees it. `wishes` may make add-ons unmanaged, whose versions have to be looked for. */
export async function clusterState(
  observed: Observed,
  catalog: Catalog,
  wishes: PlanRequest["wishes"] = [],
): Promise<ClusterState> {
  const { cluster, kubernetes, discovery, stored } = observed;
  const addons = new Map(
    [...stored.addons.values()].flatMap((addon) => addonState(addon).map((state) => [addon.name, state])),
  );
  const wishOf = (name: string) => wishes.find((each) => each.name === name)?.wish ?? addons.get(name)?.wish;
  const unmanaged = [...new Set([...addons.keys(), ...wishes.map(({ name }) => name)])].filter(
    (name) => wishOf(name)?.managed === false,
  );
  const known = unmanaged.filter((name) => catalog.packages.has(name));
  const found =
    known.length > 0 ? await (await import("../../scan/detect.ts")).detectVersions(cluster, catalog, known) : undefined;
  const provided = new Set<string>();
  for (const name of unmanaged) {
    const pkg = catalog.packages.get(name);
    const version: string | undefined = pkg ? found?.get(name) : stored.addons.get(name)?.object?.status?.version;
    if (version || addons.has(name)) addons.set(name, { name, version, wish: addons.get(name)?.wish });
    for (const api of (pkg && version && findRelease(pkg, version)?.provides) || []) provided.add(api);
  }
  const apis = observed.foreignApis.filter((api) => !provided.has(api));
  return { kubernetes, addons: [...addons.values()], apis, unknownApiVersions: discovery.unknownApiVersions };
}

function addonState(addon: StoredAddon): AddonState[] {
  const { name, wish, automatic } = addon;
  const version = installedVersion(addon);
  if (!wish && !version) return [];
  if (!addon.current) return [{ name, version, wish, automatic }];
  const { release, followsKubernetes, namespace, origin } = addon.current;
  return [{ name, version, wish, automatic, stored: { release, followsKubernetes, namespace, origin } }];
}
