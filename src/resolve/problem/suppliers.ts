import { servesBuiltin } from "../../model/builtin-apis.ts";
import type { Catalog } from "../../model/catalog.ts";
import type { Requirement } from "../../model/package.ts";
import type { ClusterState } from "../../model/state.ts";
import { compareText } from "../../model/words.ts";
import type { AddonChain } from "./addon-chain.ts";
import { BOOTSTRAP } from "./demands.ts";

export const isOptional = (requirement: Requirement): boolean =>
  "optional" in requirement && requirement.optional === true;

/** Who, in the catalog or the cluster, could meet a requirement. */
export class Suppliers {
  private providers: Map<string, string[]> | undefined;
  private readonly served: Set<string>;
  /** Bootstrap capabilities that no installed or wanted add-on provides, so that the cluster is taken to have them. */
  readonly assumed: string[];

  constructor(
    private readonly catalog: Catalog,
    private readonly state: ClusterState,
    private readonly roots: AddonChain[],
  ) {
    this.served = new Set(state.apis);
    const present = roots.flatMap(({ isInstalled, positions }) => (isInstalled ? positions.slice(0, 1) : positions));
    this.assumed = BOOTSTRAP.filter((name) => !present.some(({ release }) => release?.provides?.includes(name)));
  }

  /** The add-ons of which some release could meet it, by name. */
  addonsFor(requirement: Requirement): string[] {
    if ("addon" in requirement) return [requirement.addon];
    if ("anyOf" in requirement) return [...new Set(requirement.anyOf.map(({ addon }) => addon))].sort(compareText);
    this.providers ??= this.indexProviders();
    return this.providers.get("api" in requirement ? requirement.api : requirement.capability) ?? [];
  }

  /** Whether the cluster meets it with no add-on, at some Kubernetes version. */
  clusterMeets(requirement: Requirement, kubernetes: string): boolean {
    if ("capability" in requirement) return this.assumed.includes(requirement.capability);
    if (!("api" in requirement)) return false;
    const { api } = requirement;
    if (servesBuiltin(api, kubernetes)) return true;
    // That a built-in API is served today says nothing about the next minor.
    if (servesBuiltin(api, this.state.kubernetes)) return false;
    return this.served.has(api) || this.state.unknownApiVersions?.includes(api.replace(/\/[^/]*$/, "")) === true;
  }

  private indexProviders(): Map<string, string[]> {
    const index = new Map<string, string[]>();
    const note = (name: string, provided: string): void => {
      const names = index.get(provided);
      if (!names) index.set(provided, [name]);
      else if (names.lastIndexOf(name) < 0) names.push(name);
    };
    for (const [name, { releases }] of this.catalog.packages) {
      for (const { provides } of releases) for (const provided of provides ?? []) note(name, provided);
    }
    for (const { name, positions } of this.roots) {
      for (const provided of positions[0]?.release?.provides ?? []) note(name, provided);
    }
    for (const names of index.values()) names.sort(compareText);
    return index;
  }
}
