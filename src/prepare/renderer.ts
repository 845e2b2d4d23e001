import { splitValues } from "../change/secret-fields.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { activity } from "../input/activity.ts";
import type { Wish } from "../model/addon.ts";
import { isBuiltinNamespaced } from "../model/builtin-apis.ts";
import { findRelease } from "../model/catalog.ts";
import { digestOfKey } from "../model/digest.ts";
import { AddonctlError } from "../model/errors.ts";
import type { Values } from "../model/fields.ts";
import { groupKind, isCrd, type KubeObject, keyOf } from "../model/object.ts";
import { factsOf, type Release } from "../model/package.ts";
import { choosePackaging, type Packaging } from "../model/packaging.ts";
import { inForce, layered, type RenderSettings } from "../model/render-settings.ts";
import { type LoadedRelease, type OpenCatalog, type RenderContext, sourceOf } from "../model/rendering.ts";
import { hasManifests } from "../model/series.ts";
import type { ClusterState } from "../model/state.ts";
import { compareText } from "../model/words.ts";
import { factsOfCluster } from "../observe/cluster-facts.ts";
import type { Observed } from "../observe/observe.ts";
import { readValuesFrom } from "../observe/values-from.ts";
import { inventory, type RevisionBody, type RevisionHeader } from "../state/revision.ts";

/** A release rendered for one cluster: a revision, but for what only its step can know. */
export type RenderedRevision = Omit<
  RevisionHeader,
  "action" | "givesBack" | "createdAt" | "previous" | "previousRelease" | "overwritten" | "automatic"
> &
  Omit<RevisionBody, "found" | "prior">;

export interface RenderRequest {
  addon: string;
  version: string;
  wish: Wish;
  kubernetes: string;
  apis: string[];
  isUpgrade: boolean;
  helmRevision?: number;
  plannedDigest?: string;
  /** What the add-on has before the step. */
  before?: Pick<
    RenderedRevision,
    "objects" | "hooks" | "namespace" | "inherited" | "packaging" | keyof RenderSettings
  > & {
    inputDigest?: string;
  };
  /** What the earlier steps of the run will have written, by key. */
  planned?: ReadonlyMap<string, KubeObject>;
}

export interface RendererOptions extends RenderSettings {
  /** The user as whom an add-on's chart looks objects up, if that is not the one who runs it. */
  impersonate?(addon: string): string | undefined;
}

export interface Loaded extends Omit<LoadedRelease, "render"> {
  render(): Promise<RenderedRevision>;
}

/** Renders releases for one cluster, or for none. */
export class Renderer {
  readonly warnings: string[] = [];
  /** The Secrets of values that adoptions bring, by name. The run writes them before its first step. */
  readonly pendingValues = new Map<string, Values>();
  private readonly scopes = new Map<string, boolean>();
  /** What the cluster's add-ons were rendered with, the latest last. A new one starts from that. */
  private readonly usual: RenderSettings;
  private readonly foundFact: RenderContext["clusterFact"] | undefined;

  constructor(
    readonly catalog: OpenCatalog,
    private readonly observed: Observed | undefined,
    private readonly options: RendererOptions,
  ) {
    const installed = [...(observed?.stored.addons.values() ?? [])].flatMap(({ current }) => current ?? []);
    this.usual = layered(...installed.sort((a, b) => compareText(a.createdAt, b.createdAt)));
    this.foundFact = observed && factsOfCluster(observed.cluster);
    for (const resource of observed?.discovery.all() ?? []) this.scopes.set(groupKind(resource), resource.namespaced);
  }

  /** With no cluster to ask, a snapshot's facts stand in. */
  static forSnapshot(catalog: OpenCatalog, { facts }: ClusterState, options: RenderSettings): Renderer {
    return new Renderer(catalog, undefined, { ...options, clusterFacts: { ...facts, ...options.clusterFacts } });
  }

  has(addon: string, version: string): boolean {
    const pkg = this.catalog.packages.get(addon);
    return pkg !== undefined && findRelease(pkg, version) !== undefined && hasManifests(pkg, version);
  }

  /** For renders that only find something out, and whose warnings are of no use. */
  trial(): Renderer {
    return Object.assign(new Renderer(this.catalog, this.observed, this.options), {
      pendingValues: this.pendingValues,
    });
  }

  /** The flags of this run, over those that the add-on was last rendered with. */
  settingsAfter(before: RenderSettings | undefined): Required<RenderSettings> {
    const { clusterFacts = this.usual.clusterFacts, imageMirrors = this.usual.imageMirrors } = before ?? {};
    return inForce({ clusterFacts, imageMirrors }, this.options, { clusterFacts: { version: "" } });
  }

  /** Reads the inputs, and leaves the costly rendering to `render`. */
  async load(request: RenderRequest): Promise<Loaded> {
    const { addon, version, wish, kubernetes, apis, isUpgrade, helmRevision, before, planned } = request;
    const { observed } = this;
    const { clusterFacts, imageMirrors } = this.settingsAfter(before);
    const pkg = this.catalog.packages.get(addon);
    const installed: Packaging | undefined = before && (before.packaging ?? "manifests");
    const packaging = choosePackaging(pkg && findRelease(pkg, version), { wanted: wish.packaging, installed });
    const sources = observed ? await readValuesFrom(observed.cluster, addon, wish, this.pendingValues) : [];
    if (!this.observed && wish.valuesFrom?.length)
      this.warnings.push(`${addon} is rendered without its valuesFrom, which lies in the cluster.`);
    const inherited = before?.inherited;
    const impersonate = this.options.impersonate?.(addon);
    const builtin = observed?.discovery.all().filter((resource) => isBuiltinNamespaced(resource) !== undefined);
    const loaded = await this.catalog
      .load(addon, version, {
        wish: inherited ? { releaseName: inherited.releaseName, ...wish } : wish,
        packaging,
        valuesFrom: [...(inherited ? [inherited] : []), ...sources].map(({ values }) => values),
        openValuesFrom: [
          ...(inherited ? [splitValues(inherited.values, inherited.secrets)[0] ?? {}] : []),
          ...sources.map(({ values, isSecret }) => (isSecret ? {} : values)),
        ],
        installedNamespace: before?.namespace,
        kubernetes: this.options.clusterFacts?.version || kubernetes,
        clusterFact: async (name) =>
          clusterFacts[name] ??
          (this.foundFact ? this.foundFact(name) : name === "dnsDomain" ? "cluster.local" : undefined),
        apis,
        isNamespaced: (type) => this.scopes.get(groupKind(type)),
        builtinApis:
          kubernetes === observed?.kubernetes
            ? builtin?.map(({ apiVersion, kind }) => `${apiVersion}/${kind}`)
            : undefined,
        lookup: observed && lookupIn(impersonate ? observed.cluster.with({ impersonate }) : observed.cluster, planned),
        isUpgrade,
        revision: helmRevision,
        previous: before && inventory(before),
        plannedDigest: request.plannedDigest,
        previousInputs: before?.inputDigest,
        imageMirrors,
        now: new Date(),
      })
      .catch(blaming(addon));
    const { namespace, health, sourceDigest, inputDigest } = loaded;
    const render = async (): Promise<RenderedRevision> => {
      const { warnings, ...rendered } = await activity(`Rendering ${addon} ${version}`, loaded.render).catch(
        blaming(addon),
      );
      this.warnings.push(...warnings);
      for (const { spec } of rendered.objects.filter(isCrd))
        this.scopes.set(`${spec?.group}/${spec?.names?.kind}`, spec?.scope === "Namespaced");
      const release = (pkg && findRelease(pkg, version)) as Release;
      const signingKey = digestOfKey(sourceOf(this.catalog, pkg?.origin)?.publicKey);
      const provenance = {
        ...(pkg && pkg.name !== addon && { package: pkg.name }),
        release: factsOf(release),
        followsKubernetes: pkg?.followsKubernetes,
        origin: pkg?.origin,
        signed: signingKey === undefined ? undefined : true,
        signingKey,
        sourceDigest,
        inputDigest,
      };
      return {
        ...provenance,
        namespace,
        health,
        timeout: release.timeout ?? pkg?.timeout,
        wish,
        renderedAsUpgrade: isUpgrade,
        helmRevision,
        packaging,
        clusterFacts,
        imageMirrors,
        inherited,
        ...rendered,
      };
    };
    return { ...loaded, render };
  }

  async render(request: RenderRequest): Promise<RenderedRevision> {
    return (await this.load(request)).render();
  }
}

/** Reads from the cluster as the earlier steps of the run will leave it. */
function lookupIn(cluster: Cluster, planned: RenderRequest["planned"] = new Map()): RenderContext["lookup"] {
  return async (type, namespace, name) => {
    if (name === undefined) return cluster.list(type, { namespace });
    const object =
      planned.get(keyOf({ ...type, namespace, name })) ?? (await cluster.get({ ...type, namespace, name }));
    return object ? [object] : [];
  };
}

/** What goes wrong with a release is that add-on's fault, and a caller may want to go on without it. */
const blaming =
  (addon: string) =>
  (error: unknown): never => {
    if (error instanceof AddonctlError && error.addons.length === 0) error.addons.push(addon);
    throw error;
  };
