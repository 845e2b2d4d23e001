import type { Wish } from "./addon.ts";
import type { Catalog } from "./catalog.ts";
import { AddonctlError } from "./errors.ts";
import type { HealthRules, Values } from "./fields.ts";
import type { KubeObject, ObjectType, Untyped } from "./object.ts";
import type { Packaging } from "./packaging.ts";
import type { PlanSpec } from "./plan.ts";
import type { FoundSecrets } from "./secrets.ts";

export const CLUSTER_FACTS = ["version", "dnsIP", "dnsDomain", "podCIDR", "serviceCIDR", "apiServer"] as const;
export type ClusterFact = (typeof CLUSTER_FACTS)[number];

export type HookEvent = `${"pre" | "post"}-${"install" | "upgrade" | "rollback" | "remove"}` | "verify";

export interface Hook {
  object: KubeObject;
  events: HookEvent[];
  deletePolicies: ("before-hook-creation" | "hook-succeeded" | "hook-failed")[];
}

export interface RenderContext {
  /** The add-on's name. Default: the package's. */
  addon?: string;
  wish: Wish;
  /** Default: the spec's, or else `manifests` if the release has them. */
  packaging?: Packaging;
  /** The contents of the spec's `valuesFrom`, in order. They are secret, but for what `openValuesFrom` has. */
  valuesFrom?: Values[];
  /** The part of each of those that is not secret. */
  openValuesFrom?: Values[];
  /** Where the add-on is installed already. It stays there, whatever a later release's default is. */
  installedNamespace?: string;
  /** The Kubernetes version at which the step runs. */
  kubernetes: string;
  /** Looks up `${{ cluster.X }}`; asked only for the facts that the manifests use. */
  clusterFact(name: Exclude<ClusterFact, "version">): Promise<string | undefined>;
  /** The APIs that will be served at the step, each as `group/version/Kind`, beside the built-in ones. */
  apis: string[];
  /** The scope of a kind that is neither built in nor defined by the release, if it is known. */
  isNamespaced?(type: { apiVersion: string; kind: string }): boolean | undefined;
  /** The built-in APIs, where the step runs on a live cluster's present version. Default: those that are on by default. */
  builtinApis?: string[];
  /** What a chart's `lookup` finds: one object or, with no name, a list. Absent where there is no cluster. */
  lookup?(type: ObjectType, namespace: string | undefined, name: string | undefined): Promise<KubeObject[]>;
  isUpgrade: boolean;
  /** What a chart sees as `.Release.Revision`. Default: 1. */
  revision?: number;
  /** The `sourceDigest` that a plan has for the step. */
  plannedDigest?: string;
  /** The `inputDigest` that `previous` was rendered from. */
  previousInputs?: string;
  /** The objects that the add-on has before the step, from which generated secrets and certificates carry over. */
  previous?: KubeObject[];
  imageMirrors?: { from: string; to: string }[];
  now: Date;
}

export type RenderedRelease = RenderedObjects & FoundSecrets;

export interface RenderedObjects {
  /** Ready to apply: namespaced, labelled, and each there once. */
  objects: KubeObject[];
  /** In the order in which they run. */
  hooks: Hook[];
  warnings: string[];
  /** When it has to be rendered again although nothing changed, because a certificate is due. */
  renewAt?: string;
  /** The keys of its own Secrets and ConfigMaps that its chart has looked up, and so takes as they are in the cluster. */
  lookedUp?: string[];
}

/** One chart of an add-on, as Helm would have recorded it. */
export interface ChartRelease {
  name: string;
  namespace: string;
  revision: number;
  /** In the form of Helm's record. */
  chart: Untyped;
  values: Values;
  objects: KubeObject[];
  hooks: Hook[];
}

/** Values, and where they come from. */
export interface ValuesLayer {
  origin: string;
  values: Values;
}

/** A release whose files are at hand but not parsed yet, since comparing digests is often enough. */
export interface LoadedRelease {
  namespace: string;
  /** The package's, the release's and the spec's rules together. */
  health: HealthRules;
  /** Of the manifests, the public values and the patches. It goes into saved plans, so nothing secret feeds it. */
  sourceDigest: string;
  /** Of everything that rendering depends on, bar `previous` and `now`. */
  inputDigest: string;
  /** The Helm charts that it is made of. */
  charts(): { name: string; version: string }[];
  /** The charts' and the package's values, lowest first. */
  defaults(): ValuesLayer[];
  render(): Promise<RenderedRelease>;
  /** Its charts with what each renders, but for patches. */
  asHelmReleases(): Promise<ChartRelease[]>;
}

/** A catalog whose manifests can be had. */
export interface OpenCatalog extends Catalog {
  sources: NonNullable<PlanSpec["catalogs"]>;
  load(name: string, version: string, context: RenderContext): Promise<LoadedRelease>;
}

/** For the commands that work from stored revisions alone. */
export const NO_CATALOG: OpenCatalog = {
  packages: new Map(),
  sources: [],
  load: (name, version) => Promise.reject(new AddonctlError("unknown-addon", `${name} ${version} is in no catalog.`)),
};

/** How the catalog of a package's `origin` was opened. */
export function sourceOf(
  { sources }: OpenCatalog,
  origin: string | undefined,
): OpenCatalog["sources"][number] | undefined {
  return sources.find(({ source }) => source === origin);
}
