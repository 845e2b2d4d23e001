import { existsSync } from "node:fs";
import pLimit from "p-limit";
import { type CatalogSource, openCatalogs } from "../catalog/open.ts";
import { chooseSources, declaredIn, isStorable } from "../catalog/sources/choose.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Asked, Subject as LoadedSubject, PrepareOptions } from "../engine.ts";
import type { FetchOptions } from "../fetch/fetch-options.ts";
import { DATA_FILE, readSnapshot, readWantedState, snapshotsIn, type WantedState } from "../input/user-files.ts";
import type { Snapshot } from "../model/addon.ts";
import { AddonctlError } from "../model/errors.ts";
import { withInstances } from "../model/instances.ts";
import { consentOf } from "../model/plan.ts";
import { NO_CATALOG, type OpenCatalog } from "../model/rendering.ts";
import { type PlanRequest, stateOfSnapshot } from "../model/state.ts";
import { type FleetEntry, fleetEntry } from "../report/fleet.ts";
import type { CatalogOptions, ClusterOptions } from "./grammar/options.ts";
import type { FleetOptions, RequestOptions } from "./grammar/request-options.ts";
import { warn } from "./output.ts";
import { checkKubernetesVersion } from "./request.ts";

/** The cluster to look at: a snapshot, an empty one of some version, or else a live one. */
export interface Subject extends ClusterOptions {
  snapshot?: string;
  kubeVersion?: string;
}

/** What has been read of `-f` and of a saved plan. */
interface Inputs {
  wanted?: WantedState;
  saved?: CatalogSource[];
  /** From `sharedCatalogs`, for a fleet's snapshots. */
  shared?: () => Promise<OpenCatalog>;
}

/** Snapshots name no catalogs of their own, so one reading serves them all. */
export function sharedCatalogs(options: CatalogOptions, wanted: WantedState): () => Promise<OpenCatalog> {
  let opened: Promise<OpenCatalog> | undefined;
  return () => (opened ??= openChosenCatalogs(options, { wanted }));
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

export async function loadSubject(
  options: Subject & CatalogOptions,
  {
    wanted,
    saved,
    shared,
    needsCatalog = true,
    about,
  }: Inputs & { needsCatalog?: boolean; about: Asked | "everything" },
): Promise<LoadedSubject> {
  const { snapshot, kubeVersion } = options;
  if (snapshot !== undefined || kubeVersion !== undefined) {
    const given =
      snapshot === undefined
        ? { kubernetes: checkKubernetesVersion(kubeVersion ?? "", "--kube-version"), inspection: {} }
        : await readSnapshot(snapshot);
    const forPackages = about === "everything" || "spec" in about ? undefined : packagesIn(given, about);
    const catalog = await (shared?.() ?? openChosenCatalogs(options, { wanted, saved, forPackages }));
    const state = stateOfSnapshot(given, catalog);
    return { state, catalog: withInstances(catalog, state, about) };
  }
  const { observeFor, clusterState } = await import("../observe/observe.ts");
  const cluster = await connectTo(options);
  const observed = await observeFor(cluster, about);
  const catalog = await openChosenCatalogs(options, { wanted, saved, cluster }).catch((error) => {
    if (needsCatalog || namesCatalogs(options, wanted) || !(error instanceof AddonctlError)) throw error;
    warn(`Going on without a catalog: ${error.message}`);
    return NO_CATALOG;
  });
  const state = await clusterState(observed, catalog, about);
  return { observed, catalog: withInstances(catalog, state, about), state };
}

/** Every package that a snapshot or a request names. */
function packagesIn(snapshot: Pick<Snapshot, "kubernetes" | "addons">, request: PlanRequest): string[] {
  const addons = snapshot.addons ?? [];
  const { wishes = [], targets = [], remove = [], allowUnsupported = [] } = request;
  const specs = [...addons.map((each) => ({ ...each, wish: each.spec })), ...wishes];
  const running = addons.flatMap((each) => each.package ?? []);
  const others = [...targets.map(({ name }) => name), ...remove, ...allowUnsupported];
  return [...specs.map(({ name, wish }) => wish?.package ?? name), ...running, ...others];
}

/** `--catalog`; else the Catalog objects of `-f` and of the cluster; else the bundled one. A saved plan has its own. */
export async function openChosenCatalogs(
  options: CatalogOptions,
  inputs: Inputs & Pick<CatalogSource, "forPackages"> & { cluster?: Cluster; stores?: boolean },
): Promise<OpenCatalog> {
  const { wanted, cluster, saved, stores = true, forPackages } = inputs;
  const inFiles = declaredIn(wanted);
  const inCluster = cluster ? await import("../observe/catalog-sources.ts") : undefined;
  const stored = cluster && (await inCluster?.catalogsOfCluster(cluster));
  const names = new Set(inFiles.map(({ metadata }) => metadata.name));
  const declared = chooseSources(options.catalog, [
    ...inFiles,
    ...(stored ?? []).filter(({ metadata }) => !names.has(metadata.name)),
  ]);
  // What the user has typed is theirs, even where an object in the cluster says the same.
  const chosen = declared.map((source) =>
    names.has(source.name ?? "")
      ? { ...source, store: stores && isStorable(source.source) }
      : { ...source, fromCluster: !options.catalog },
  );
  const all = saved && !namesCatalogs(options, wanted) ? saved : chosen;
  const sources = all.length === 1 ? all.map((source) => ({ ...source, forPackages })) : all;
  const withSecret = (source: CatalogSource) =>
    cluster && inCluster ? inCluster.withPullSecret(cluster, source) : source;
  const catalog = await openCatalogs(await Promise.all(sources.map(withSecret)), fetchOptionsOf(options));
  return inCluster?.withoutStored(catalog, stored) ?? catalog;
}

export function fetchOptionsOf({ offline, allowHost }: CatalogOptions): FetchOptions {
  return { offline, allowHosts: allowHost, warn };
}

export function prepareOptionsOf(options: RequestOptions): PrepareOptions {
  const { cluster: clusterFacts, imageMirror: imageMirrors, manifests } = options;
  return { ...consentOf(options), clusterFacts, imageMirrors, manifests, fetch: fetchOptionsOf(options) };
}

/** The clusters that a command is about, and the add-ons' names that `--snapshot FILE…` swallowed. */
export function subjectsOf({ snapshot = [], context = [], kubeVersion, kubeconfig }: FleetOptions): {
  subjects: Subject[];
  names: string[];
  /** A directory is a fleet, however few snapshots it holds. */
  isFleet: boolean;
} {
  const isName = (word: string, index: number): boolean =>
    index > 0 && !word.includes("/") && !DATA_FILE.test(word) && !existsSync(word);
  const paths = snapshot.filter((word, index) => !isName(word, index));
  const listed = paths.map(snapshotsIn);
  const subjects: Subject[] = [
    ...paths.flatMap((path, index) => listed[index] ?? path).map((file) => ({ snapshot: file })),
    ...context.map((name) => ({ kubeconfig, context: name })),
  ];
  if (kubeVersion !== undefined && subjects.length > 0) {
    throw new AddonctlError(
      "usage",
      "--kube-version stands for an empty cluster, so it does not go with --snapshot or --context.",
      { remedies: ["To plan an upgrade of Kubernetes, use --to-kubernetes."] },
    );
  }
  return {
    subjects: subjects.length > 0 ? subjects : [{ kubeconfig, kubeVersion }],
    names: snapshot.filter(isName),
    isFleet: subjects.length > 1 || listed.some(Boolean),
  };
}

/** Asks the clusters side by side, within a bound. One that fails stops no other, and sets the exit status. */
export function acrossFleet<S extends Subject, T>(
  subjects: S[],
  ask: (subject: S) => Promise<T>,
  atOnce = subjects.length,
): Promise<FleetEntry<T>[]> {
  const failing = (error: unknown): never => {
    process.exitCode = Math.max(Number(process.exitCode ?? 0), error instanceof AddonctlError ? error.exitStatus : 1);
    throw error;
  };
  const inTurn = pLimit(Math.max(1, atOnce));
  return Promise.all(
    subjects.map((subject) =>
      inTurn(() => fleetEntry(subject.snapshot ?? subject.context ?? "", () => ask(subject).catch(failing))),
    ),
  );
}

/** What is accepted for a fleet need not run on each of its clusters. */
export function askedOfOne(asked: PlanRequest, { catalog, state }: LoadedSubject): PlanRequest {
  const isKnown = (name: string): boolean =>
    catalog.packages.has(name) || [...state.addons, ...(state.unreadable ?? [])].some((each) => each.name === name);
  return { ...asked, allowUnsupported: asked.allowUnsupported?.filter(isKnown) };
}
