import { hasStatus } from "../cluster/api-error.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { CRD, SECRET } from "../cluster/types.ts";
import { activity } from "../input/activity.ts";
import { helmReleases, type ListedRelease } from "../installers/helm/outline.ts";
import { annotatedRelease, releaseKey } from "../installers/helm/records.ts";
import type { Maker } from "../installers/installer.ts";
import { makerOf } from "../installers/installers.ts";
import {
  groupKind,
  groupOf,
  type Image,
  type KubeObject,
  keyOf,
  labelledFor,
  type ObjectRef,
  type ObjectType,
  podImages,
  podTemplateOf,
  refOf,
  SYSTEM_NAMESPACE,
  splitImage,
  type Untyped,
} from "../model/object.ts";

export const SHARED_NAMESPACES = ["default", "kube-system"];

export interface Workload {
  ref: ObjectRef;
  /** Its own and its pods'. */
  labels: Record<string, string>;
  podLabels: Record<string, string>;
  images: Image[];
  serviceAccount: string;
  /** The add-on that addonctl installed it for. */
  addon?: string;
  /** Its Helm release, as `namespace/name`. */
  release?: string;
  maker?: Maker;
  /** An operator has made it. */
  isOwned?: boolean;
  isScaledToZero?: boolean;
  /** How a Deployment or a StatefulSet bears the draining of a node. */
  drain?: { replicas: number; isSpread: boolean; hasProbe: boolean; lacksGrace: boolean };
  mountsDocker?: boolean;
}

/** What a cluster shows of its add-ons to someone who may only read. */
export interface ClusterListing {
  workloads: Workload[];
  /** Without those that addonctl has adopted. */
  releases: ListedRelease[];
  /** They may not be listed. */
  lacksReleases?: boolean;
  /** As `group/version/Kind`. */
  apis: string[];
  /** The metadata of each CRD, by the group and kind that it defines. */
  crds: Map<string, KubeObject>;
}

export type Warn = (message: string) => void;

/** What a reader could not see. Each gap may hide an add-on. */
export class Gaps {
  readonly all: { name: string; reason: string }[] = [];
  /** The API server's refusal to list workloads, without which there is little to go by. */
  blindness?: Error;

  /** The objects or, where listing them is forbidden, none and a gap that names the missing rule. */
  async unlessForbidden<T>(reading: Promise<T[]>, { apiVersion, kind }: ObjectType, hidden: string): Promise<T[]> {
    return reading.catch((error) => {
      if (!hasStatus(error, 403)) throw error;
      if (WORKLOAD_TYPES.some((type) => type.kind === kind)) this.blindness ??= error;
      const resource = error.body.details?.kind ?? `${kind.toLowerCase()}s`;
      const rule = `{apiGroups: ["${groupOf(apiVersion)}"], resources: [${resource}], verbs: [list]}`;
      const reason = `you may not list ${kind}s, so ${hidden} cannot be seen. That takes a ClusterRole with ${rule}`;
      this.all.push({ name: `unreadable-${resource}`, reason });
      return [];
    });
  }
}

const WORKLOAD_TYPES = [
  ...["Deployment", "DaemonSet", "StatefulSet"].map((kind) => ({ apiVersion: "apps/v1", kind })),
  { apiVersion: "batch/v1", kind: "CronJob" },
];

/** `own` are the add-ons that addonctl has installed. A label for any other is stale, and says nothing. */
export async function listCluster(cluster: Cluster, own: string[], gaps: Gaps): Promise<ClusterListing> {
  const onDamage = (message: string, release: string): void =>
    void gaps.all.push({ name: asAddonName(`unreadable-${release}`), reason: message.replace(/\.$/, "") });
  const [discovery, lists, releases, crds] = await activity("Reading the cluster", () =>
    Promise.all([
      cluster.discovery(),
      Promise.all(
        WORKLOAD_TYPES.map((type) => gaps.unlessForbidden(readWorkloads(cluster, type, own), type, "what they run")),
      ),
      gaps.unlessForbidden(helmReleases(cluster, onDamage), SECRET, "Helm releases"),
      gaps.unlessForbidden(cluster.list(CRD, { metadataOnly: true }), CRD, "add-ons that are only CRDs"),
    ]),
  );
  const workloads = new Map(lists.flat().map((workload) => [keyOf(workload.ref), workload]));
  const crdByName = new Map(crds.map((crd) => [crd.metadata.name, crd]));
  const resources = discovery.all();
  const unadopted: ListedRelease[] = [];
  for (const release of releases) {
    const members = release.objects.flatMap(
      (object) => workloads.get(keyOf({ namespace: release.namespace, ...object })) ?? [],
    );
    const isAdopted = members.length > 0 ? members.every(({ addon }) => addon) : own.includes(release.name);
    if (!isAdopted) unadopted.push(release);
    for (const member of members) if (!member.addon) member.release = releaseKey(release);
  }
  return {
    workloads: [...workloads.values()],
    releases: unadopted,
    lacksReleases: gaps.all.some(({ name }) => name === "unreadable-secrets"),
    apis: resources.map(({ apiVersion, kind }) => `${apiVersion}/${kind}`),
    crds: new Map(
      resources.flatMap((resource) => {
        const crd = crdByName.get(`${resource.plural}.${groupOf(resource.apiVersion)}`);
        return crd ? [[groupKind(resource), crd]] : [];
      }),
    ),
  };
}

export function asAddonName(text: string): string {
  const name = text.toLowerCase().replace(/[^a-z0-9.]+/g, "-");
  return name.slice(0, 63).replace(/^[-.]+|[-.]+$/g, "") || "unnamed";
}

async function readWorkloads(cluster: Cluster, type: ObjectType, own: string[]): Promise<Workload[]> {
  const workloads: Workload[] = [];
  for await (const { items } of cluster.pages(type)) {
    const others = items.filter((item) => !item.metadata.deletionTimestamp && !isOwnController(item));
    workloads.push(...others.map((item) => summarise(item, own)));
  }
  return workloads;
}

/** It looks like an unknown operator, and would block every route on a cluster that has it. */
const isOwnController = ({ metadata }: KubeObject): boolean =>
  metadata.namespace === SYSTEM_NAMESPACE && metadata.name === "addonctl-controller";

function summarise(object: KubeObject, own: string[]): Workload {
  const template = podTemplateOf(object);
  const podLabels = template?.metadata?.labels ?? {};
  const addon = own.find((name) => name === labelledFor(object));
  return {
    ref: refOf(object),
    labels: { ...podLabels, ...object.metadata.labels },
    podLabels,
    images: [...podImages(object).values()].map(splitImage),
    serviceAccount: template?.spec?.serviceAccountName ?? "default",
    addon,
    release: addon ? undefined : annotatedRelease(object),
    maker: makerOf(object),
    isScaledToZero: object.spec?.replicas === 0,
    isOwned: Boolean(object.metadata.ownerReferences?.length),
    drain: /^(Deployment|StatefulSet)$/.test(object.kind) ? drainOf(object) : undefined,
    mountsDocker: template?.spec?.volumes?.some(({ hostPath }: Untyped) => /docker(shim)?\.sock$/.test(hostPath?.path)),
  };
}

function drainOf({ kind, spec: { replicas = 1, template } }: KubeObject): Workload["drain"] {
  const { affinity, topologySpreadConstraints, containers, terminationGracePeriodSeconds } = template.spec;
  return {
    replicas,
    isSpread: Boolean(affinity?.podAntiAffinity || topologySpreadConstraints?.length),
    hasProbe: containers.some(({ readinessProbe }: Untyped) => readinessProbe),
    lacksGrace: kind === "StatefulSet" && terminationGracePeriodSeconds === 0,
  };
}
