import { hasStatus } from "../cluster/api-error.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { CRD } from "../cluster/types.ts";
import { groupKind, groupOf, type KubeObject, type ObjectRef, refOf } from "../model/object.ts";
import { type Image, podImages, podTemplateOf, splitImage } from "../model/pod-template.ts";
import { type HelmRelease, helmReleases } from "./helm.ts";

export interface Workload {
  ref: ObjectRef;
  /** Its own and its pods'. */
  labels: Record<string, string>;
  podLabels: Record<string, string>;
  images: Image[];
  serviceAccount: string;
}

/** What a cluster shows of its add-ons to someone who may only read. */
export interface Inventory {
  workloads: Workload[];
  releases: HelmRelease[];
  /** As `group/version/Kind`. */
  apis: string[];
  /** The metadata of each CRD, by the group and kind that it defines. */
  crds: Map<string, KubeObject>;
}

export type Warn = (message: string) => void;

const WORKLOAD_TYPES = [
  ...["Deployment", "DaemonSet", "StatefulSet"].map((kind) => ({ apiVersion: "apps/v1", kind })),
  { apiVersion: "batch/v1", kind: "CronJob" },
];

/** Workloads must be readable in every namespace. The rest only adds evidence. */
export async function readInventory(cluster: Cluster, warn: Warn): Promise<Inventory> {
  const [discovery, workloads, releases, crds] = await Promise.all([
    cluster.discovery(),
    Promise.all(WORKLOAD_TYPES.map((type) => readWorkloads(cluster, type))),
    unlessForbidden(helmReleases(cluster, warn), "Secrets, so Helm releases and their values are unknown", warn),
    unlessForbidden(cluster.list(CRD, { metadataOnly: true }), "CRDs, so their versions are unknown", warn),
  ]);
  const crdByName = new Map(crds.map((crd) => [crd.metadata.name, crd]));
  const resources = discovery.all();
  return {
    workloads: workloads.flat(),
    releases,
    apis: resources.map(({ apiVersion, kind }) => `${apiVersion}/${kind}`),
    crds: new Map(
      resources.flatMap((resource) => {
        const crd = crdByName.get(`${resource.plural}.${groupOf(resource.apiVersion)}`);
        return crd ? [[groupKind(resource), crd]] : [];
      }),
    ),
  };
}

export async function unlessForbidden<T>(reading: Promise<T[]>, what: string, warn: Warn): Promise<T[]> {
  return reading.catch((error) => {
    if (!hasStatus(error, 403)) throw error;
    warn(`You may not list ${what}.`);
    return [];
  });
}

async function readWorkloads(cluster: Cluster, type: { apiVersion: string; kind: string }): Promise<Workload[]> {
  const workloads: Workload[] = [];
  for await (const { items } of cluster.pages(type)) {
    workloads.push(...items.filter(({ metadata }) => !metadata.deletionTimestamp).map(summarise));
  }
  return workloads;
}

function summarise(object: KubeObject): Workload {
  const template = podTemplateOf(object);
  const podLabels = template?.metadata?.labels ?? {};
  return {
    ref: refOf(object),
    labels: { ...podLabels, ...object.metadata.labels },
    podLabels,
    images: [...podImages(object).values()].map(splitImage),
    serviceAccount: template?.spec?.serviceAccountName ?? "default",
  };
}
