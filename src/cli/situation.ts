import { type CatalogSource, openCatalogs } from "../catalog/open.ts";
import { chooseSources, declaredIn } from "../catalog/sources/choose.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { readSnapshot, readWantedState, type WantedState } from "../input/user-files.ts";
import { AddonctlError } from "../model/errors.ts";
import { NO_CATALOG, type OpenCatalog } from "../model/rendering.ts";
import { type ClusterState, stateOfSnapshot } from "../model/state.ts";
import type { Observed } from "../prepare/observe/observe.ts";
import type { CatalogOptions, ClusterOptions } from "./grammar/options.ts";
import { warn } from "./output.ts";
import { checkKubernetesVersion } from "./request.ts";
import { fetchOptionsOf } from "./settings.ts";

/** The cluster to look at: a snapshot, an empty one of some version, or else a live one. */
export interface Subject extends ClusterOptions {
  snapshot?: string;
  kubeVersion?: string;
}

export interface Situation {
  catalog: OpenCatalog;
  state: ClusterState;
  /** Absent unless the cluster is live. */
  observed?: Observed;
}

/** What has been read of `-f` and of a saved plan. */
interface Inputs {
  wanted?: WantedState;
  saved?: CatalogSource[];
}

/** The Kubernetes client loads only here, since most plans of a snapshot take less time than that does. */
export async function connectTo({ kubeconfig, context }: ClusterOptions): Promise<Cluster> {
  return (await import("../cluster/cluster.ts")).connect({ kubeconfig, context });
}

export function namesCatalogs({ catalog }: CatalogOptions, wanted: WantedState | undefined): boolean {
  return Boolean(catalog || wanted?.catalogs.length);
}

/** `-f`, for a command that looks at the add-ons as they are. */
export async function readCatalogFiles({ file = [] }: CatalogOptions): Promise<WantedState> {
  return { ...(await readWantedState(file)), wishes: [] };
}

export async function situationOf(
  options: Subject & CatalogOptions,
  { wanted, saved, needsCatalog = true }: Inputs & { needsCatalog?: boolean },
): Promise<Situation> {
  const { snapshot, kubeVersion } = options;
  if (snapshot !== undefined || kubeVersion !== undefined) {
    const state =
      snapshot === undefined
        ? { kubernetes: checkKubernetesVersion(kubeVersion ?? "", "--kube-version"), addons: [] }
        : stateOfSnapshot(await readSnapshot(snapshot));
    return { state, catalog: await openChosenCatalogs(options, { wanted, saved }) };
  }
  const { observe, clusterState } = await import("../prepare/observe/observe.ts");
  const cluster = await connectTo(options);
  const observed = await observe(cluster);
  const catalog = await openChosenCatalogs(options, { wanted, saved, cluster }).catch((error) => {
    if (needsCatalog || namesCatalogs(options, wanted) || !(error instanceof AddonctlError)) throw error;
    warn(`Going on without a catalog: ${error.message}`);
    return NO_CATALOG;
  });
  return { observed, catalog, state: await clusterState(observed, catalog, wanted?.wishes) };
}

/** `--catalog`; else the Catalog objects of `-f` and of the cluster; else the bundled one. A saved plan has its own. */
export async function openChosenCatalogs(
  options: CatalogOptions,
  { wanted, cluster, saved }: Inputs & { cluster?: Cluster },
): Promise<OpenCatalog> {
  const inFiles = declaredIn(wanted);
  const inCluster = cluster ? await import("../prepare/observe/catalog-sources.ts") : undefined;
  const stored = cluster && inCluster ? await inCluster.catalogsOfCluster(cluster) : [];
  const names = new Set(inFiles.map(({ metadata }) => metadata.name));
  const declared = chooseSources(options.catalog, [
    ...inFiles,
    ...stored.filter(({ metadata }) => !names.has(metadata.name)),
  ]);
  // What the user has typed is theirs, even where an object in the cluster says the same.
  const chosen = declared.map((source) =>
    options.catalog || names.has(source.name ?? "") ? source : { ...source, fromCluster: true },
  );
  const sources = saved && !namesCatalogs(options, wanted) ? saved : chosen;
  const withSecret = (source: CatalogSource) =>
    cluster && inCluster ? inCluster.withPullSecret(cluster, source) : source;
  return openCatalogs(await Promise.all(sources.map(withSecret)), fetchOptionsOf(options));
}
