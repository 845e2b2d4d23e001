import { servesBuiltin } from "../../model/builtin-apis.ts";
import { type Catalog, everProvided } from "../../model/catalog.ts";
import { packageName } from "../../model/instances.ts";
import type { Requirement } from "../../model/package.ts";
import type { ClusterState } from "../../model/state.ts";
import { compareText } from "../../model/words.ts";
import { type Candidates, releasesOf } from "./candidates.ts";
import { BOOTSTRAP } from "./demands.ts";
import type { Intent } from "./intents.ts";

export const isOptional = (requirement: Requirement): boolean =>
  "optional" in requirement && requirement.optional === true;

/** Who, in the catalog or the cluster, could meet a requirement. */
export class Suppliers {
  private providers: Map<string, string[]> | undefined;
  /** The add-ons of each package that has an instance under another name. No further one comes as a dependency. */
  private readonly instances = new Map<string, string[]>();
  private readonly served: Set<string>;
  /** Bootstrap capabilities that no installed or wanted add-on provides, so that the cluster is taken to have them. */
  readonly assumed: string[];

  constructor(
    private readonly catalog: Catalog,
    private readonly state: ClusterState,
    private readonly roots: Candidates[],
    intents: Map<string, Intent>,
  ) {
    const isPresent = (name: string): boolean => (intents.get(name)?.role ?? "dependency") !== "dependency";
    for (const of of new Set(catalog.instances?.values())) {
      const names = [...intents.keys()].filter((name) => isPresent(name) && packageName(catalog, name) === of);
      if (names.length > 0) this.instances.set(of, names.sort(compareText));
    }
    this.served = new Set(state.apis);
    const present = roots.flatMap((addon) => addon.current ?? releasesOf(addon));
    this.assumed = BOOTSTRAP.filter((name) => !present.some(({ provides }) => provides?.includes(name)));
  }

  /** The add-ons that a package's name stands for. */
  instancesOf(name: string): string[] {
    return this.instances.get(name) ?? (packageName(this.catalog, name) === name ? [name] : []);
  }

  /** The add-ons of which some release could meet it, by name. */
  addonsFor(requirement: Requirement): string[] {
    if ("addon" in requirement) return this.instancesOf(requirement.addon);
    if ("anyOf" in requirement)
      return [...new Set(requirement.anyOf.flatMap(({ addon }) => this.instancesOf(addon)))].sort(compareText);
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
    for (const [name, pkg] of this.catalog.packages) {
      if (!this.instancesOf(packageName(this.catalog, name)).includes(name)) continue;
      for (const provided of everProvided(pkg)) note(name, provided);
    }
    for (const { name, current } of this.roots) {
      for (const provided of current?.provides ?? []) note(name, provided);
    }
    for (const names of index.values()) names.sort(compareText);
    return index;
  }
}
