import type { Wish } from "./addon.ts";
import type { Catalog } from "./catalog.ts";
import { AddonctlError } from "./errors.ts";
import type { HealthRules, Values } from "./fields.ts";
import type { KubeObject } from "./object.ts";
import type { PlanSpec } from "./plan.ts";

export const CLUSTER_FACTS = ["version", "dnsIP", "dnsDomain", "podCIDR", "serviceCIDR", "apiServer"] as const;
export type ClusterFact = (typeof CLUSTER_FACTS)[number];

export type HookEvent = "pre-install" | "post-install" | "pre-upgrade" | "post-upgrade" | "pre-remove" | "post-remove";

export interface Hook {
  object: KubeObject;
  events: HookEvent[];
  deletePolicies: ("before-hook-creation" | "hook-succeeded" | "hook-failed")[];
}

export interface RenderContext {
  wish: Wish;
  /** The contents of the wish's `valuesFrom`, in order. They are secret. */
  valuesFrom?: Values[];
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
  isUpgrade: boolean;
  /** The objects that the add-on has before the step, from which generated secrets and certificates carry over. */
  previous?: KubeObject[];
  imageMirrors?: { from: string; to: string }[];
  now: Date;
}

export interface RenderedRelease {
  /** Ready to apply: namespaced, labelled, and each there once. */
  objects: KubeObject[];
  /** In the order in which they run. */
  hooks: Hook[];
  warnings: string[];
  /** When it has to be rendered again although nothing changed, because a certificate is due. */
  renewAt?: string;
}

/** A release whose files are at hand but not parsed yet, since comparing digests is often enough. */
export interface LoadedRelease {
  namespace: string;
  /** The package's, the release's and the wish's rules together. */
  health: HealthRules;
  /** Of the manifests, the public values and the patches. It goes into saved plans, so nothing secret feeds it. */
  sourceDigest: string;
  /** Of everything that rendering depends on, bar `previous` and `now`. */
  inputDigest: string;
  /** The names of the Helm charts that it is made of. */
  charts(): string[];
  render(): Promise<RenderedRelease>;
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
