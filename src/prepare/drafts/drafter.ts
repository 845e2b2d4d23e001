import { stringsIn } from "../../change/secrets.ts";
import type { Wish } from "../../model/addon.ts";
import { findRelease } from "../../model/catalog.ts";
import { groupKind, isCrd } from "../../model/object.ts";
import { factsOf, type Release } from "../../model/package.ts";
import { type OpenCatalog, type RenderContext, sourceOf } from "../../model/rendering.ts";
import type { ClusterState } from "../../model/state.ts";
import { footprint, type RevisionBody, type RevisionHeader } from "../../state/revision.ts";
import { factsOfCluster } from "../observe/cluster-facts.ts";
import type { Observed } from "../observe/observe.ts";
import { readValuesFrom } from "../observe/values-from.ts";

export interface RenderOptions {
  /** Set by `--cluster`, in place of what the cluster says. */
  clusterFacts?: Record<string, string>;
  imageMirrors?: RenderContext["imageMirrors"];
}

/** A release rendered for one cluster: a revision, but for what only its step can know. */
export type Draft = Omit<RevisionHeader, "action" | "createdAt" | "previous" | "overwritten" | "automatic"> &
  Omit<RevisionBody, "found">;

export interface DraftRequest {
  addon: string;
  version: string;
  wish: Wish;
  kubernetes: string;
  apis: string[];
  isUpgrade: boolean;
  /** What the add-on has before the step. */
  before?: Pick<Draft, "objects" | "hooks" | "namespace" | "clusterFacts" | "inherited">;
}

/** Renders releases for one cluster, or for none. */
export class Drafter {
  readonly warnings: string[] = [];
  private readonly scopes = new Map<string, boolean>();
  private readonly foundFact: RenderContext["clusterFact"] | undefined;

  constructor(
    readonly catalog: OpenCatalog,
    private readonly observed: Observed | undefined,
    private readonly options: RenderOptions,
  ) {
    this.foundFact = observed && factsOfCluster(observed.cluster);
    for (const resource of observed?.discovery.all() ?? []) this.scopes.set(groupKind(resource), resource.namespaced);
  }

  /** With no cluster to ask, a snapshot's facts stand in. */
  static forSnapshot(catalog: OpenCatalog, { facts }: ClusterState, options: RenderOptions): Drafter {
    return new Drafter(catalog, undefined, { ...options, clusterFacts: { ...facts, ...options.clusterFacts } });
  }

  has(addon: string, version: string): boolean {
    const pkg = this.catalog.packages.get(addon);
    return pkg !== undefined && findRelease(pkg, version) !== undefined;
  }

  /** Reads the inputs, and leaves the costly rendering to `draft`. */
  async load({
    addon,
    version,
    wish,
    kubernetes,
    apis,
    isUpgrade,
    before,
  }: DraftRequest): Promise<{ inputDigest: string; charts(): string[]; draft(): Promise<Draft> }> {
    const clusterFacts = { ...before?.clusterFacts, ...this.options.clusterFacts };
    const sources = this.observed ? await readValuesFrom(this.observed.cluster, addon, wish) : [];
    if (!this.observed && wish.valuesFrom?.length)
      this.warnings.push(`${addon} is rendered without its valuesFrom, which lies in the cluster.`);
    const inherited = wish.releaseName ? undefined : before?.inherited;
    const loaded = await this.catalog.load(addon, version, {
      wish: inherited ? { ...wish, releaseName: inherited.releaseName } : wish,
      valuesFrom: [...(inherited ? [inherited] : []), ...sources].map(({ values }) => values),
      installedNamespace: before?.namespace,
      kubernetes: this.options.clusterFacts?.version ?? kubernetes,
      clusterFact: async (name) =>
        clusterFacts[name] ??
        (this.foundFact ? this.foundFact(name) : name === "dnsDomain" ? "cluster.local" : undefined),
      apis,
      isNamespaced: (type) => this.scopes.get(groupKind(type)),
      isUpgrade,
      previous: before && footprint(before),
      imageMirrors: this.options.imageMirrors,
      now: new Date(),
    });
    const { namespace, health, sourceDigest, inputDigest, charts } = loaded;
    const draft = async (): Promise<Draft> => {
      const { objects, hooks, warnings, renewAt } = await loaded.render();
      this.warnings.push(...warnings);
      for (const { spec } of objects.filter(isCrd))
        this.scopes.set(`${spec?.group}/${spec?.names?.kind}`, spec?.scope === "Namespaced");
      const pkg = this.catalog.packages.get(addon);
      const release = factsOf((pkg && findRelease(pkg, version)) as Release);
      const secrets = [
        ...(inherited?.secrets ?? []),
        ...sources.flatMap(({ values, isSecret }) => (isSecret ? stringsIn(values) : [])),
      ];
      const provenance = {
        release,
        followsKubernetes: pkg?.followsKubernetes,
        origin: pkg?.origin,
        signed: sourceOf(this.catalog, pkg?.origin)?.publicKey === undefined ? undefined : true,
        sourceDigest,
        inputDigest,
      };
      return {
        ...provenance,
        namespace,
        health,
        wish,
        renderedAsUpgrade: isUpgrade,
        renewAt,
        clusterFacts,
        inherited,
        objects,
        hooks,
        secrets,
      };
    };
    return { inputDigest, charts, draft };
  }

  async draft(request: DraftRequest): Promise<Draft> {
    return (await this.load(request)).draft();
  }
}
