import { AddonctlError } from "../model/errors.ts";
import { apisOfCrd, groupKind, type KubeObject, type ObjectType, parseApi, type Untyped } from "../model/object.ts";
import { apiPath } from "./wire.ts";

export interface Resource extends ObjectType {
  plural: string;
  namespaced: boolean;
}

type Read = (path: string, options?: { accept?: string; patienceMs?: number }) => Promise<Untyped>;

const AGGREGATED = ["v2", "v2beta1"]
  .map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList,`)
  .join("")
  .concat("application/json");

/** What a cluster serves. An aggregated API that is down leaves its part unknown, which is not the same as absent. */
export class Discovery {
  /** By group and kind, preferred version first. */
  private readonly resources = new Map<string, Resource[]>();
  readonly unknownApiVersions: string[] = [];

  static async read(read: Read): Promise<Discovery> {
    const discovery = new Discovery();
    await Promise.all(
      ["/api", "/apis"].map(async (path) => {
        const list = await read(path, { accept: AGGREGATED });
        if (list.kind === "APIGroupDiscoveryList") discovery.addAggregated(list);
        else await discovery.addOneByOne(list, read);
      }),
    );
    return discovery;
  }

  /** The resource at exactly this API version. */
  exactly(type: ObjectType): Resource | undefined {
    return this.resources.get(groupKind(type))?.find(({ apiVersion }) => apiVersion === type.apiVersion);
  }

  /** The resource at this API version or, where that is gone, at the preferred one. */
  nearest(type: ObjectType): Resource | undefined {
    const resource = this.exactly(type) ?? this.resources.get(groupKind(type))?.[0];
    if (!resource && this.unknownApiVersions.includes(type.apiVersion)) {
      throw new AddonctlError(
        "cluster-error",
        `The API ${type.apiVersion} is down, so nothing is known of its ${type.kind}s.`,
        { remedies: ["See why with kubectl get apiservices, and try again once it is available."] },
      );
    }
    return resource;
  }

  all(): Resource[] {
    return [...this.resources.values()].flat();
  }

  /** Takes in a CRD that was just read or written, sooner than the server's own discovery does. */
  learn(crd: KubeObject): void {
    const { group, names, scope } = crd.spec;
    const served = apisOfCrd(crd).map((api) => ({
      ...parseApi(api),
      plural: names.plural,
      namespaced: scope === "Namespaced",
    }));
    this.resources.set(`${group}/${names.kind}`, served);
  }

  private add(resource: Resource): void {
    const key = groupKind(resource);
    this.resources.set(key, [...(this.resources.get(key) ?? []), resource]);
  }

  private addAggregated(list: Untyped): void {
    for (const group of list.items ?? []) {
      for (const { version, resources, freshness } of group.versions ?? []) {
        const apiVersion = group.metadata?.name ? `${group.metadata.name}/${version}` : version;
        if (freshness === "Stale") this.unknownApiVersions.push(apiVersion);
        for (const { resource, responseKind, scope } of resources ?? []) {
          if (responseKind?.kind)
            this.add({ apiVersion, kind: responseKind.kind, plural: resource, namespaced: scope === "Namespaced" });
        }
      }
    }
  }

  /** Servers before 1.27 have one document for each API version. */
  private async addOneByOne(list: Untyped, read: Read): Promise<void> {
    const apiVersions: string[] =
      list.versions ??
      list.groups.flatMap(({ versions }: Untyped) => versions.map(({ groupVersion }: Untyped) => groupVersion));
    const lists = await Promise.allSettled(
      apiVersions.map((apiVersion) => read(apiPath(apiVersion), { patienceMs: 1500 })),
    );
    for (const [index, apiVersion] of apiVersions.entries()) {
      const result = lists[index];
      if (result?.status !== "fulfilled") this.unknownApiVersions.push(apiVersion);
      for (const { name, kind, namespaced } of result?.status === "fulfilled" ? result.value.resources : []) {
        if (!name.includes("/")) this.add({ apiVersion, kind, plural: name, namespaced });
      }
    }
  }
}
