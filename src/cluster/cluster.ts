import {
  describeObject,
  FIELD_MANAGER,
  isCrd,
  type KubeObject,
  type ObjectRef,
  type ObjectType,
  refOf,
  type Untyped,
} from "../model/object.ts";
import { ApiError, hasStatus, ignoring } from "./api-error.ts";
import { type Call, Connection, type Scope } from "./connection.ts";
import type { Discovery, Resource } from "./discovery.ts";
import type { ConnectOptions } from "./kubeconfig/load.ts";
import type { Profile } from "./kubeconfig/profile.ts";
import { Transport } from "./transport.ts";
import { type Page, type WatchEvent, watchObjects } from "./watch.ts";
import { acceptFor, pathOf, typed, versionIn } from "./wire.ts";

export interface ListOptions {
  namespace?: string;
  labelSelector?: string;
  fieldSelector?: string;
  metadataOnly?: boolean;
  pageSize?: number;
}

export interface WriteOptions {
  dryRun?: boolean;
  subresource?: string;
  fieldManager?: string;
  /** Answer with the metadata alone, which spares sending a large object back. */
  metadataOnly?: boolean;
}

const PATCH_TYPES = {
  merge: "application/merge-patch+json",
  json: "application/json-patch+json",
  strategic: "application/strategic-merge-patch+json",
};

export async function connect(options: ConnectOptions = {}): Promise<Cluster> {
  return new Cluster(new Connection(new Transport(options)), {});
}

/** The Kubernetes API, on raw JSON. Reads and deletes go by group and kind; writes need the exact API version. */
export class Cluster {
  constructor(
    private readonly connection: Connection,
    readonly scope: Scope,
  ) {}

  get server(): string {
    return this.connection.transport.server;
  }

  get context(): string {
    return this.connection.transport.context;
  }

  /** It holds the credentials. */
  get profile(): Profile {
    return this.connection.transport.login.profile;
  }

  /** The same cluster over the same connections, under further terms. */
  with(scope: Scope): Cluster {
    return new Cluster(this.connection, { ...this.scope, ...scope });
  }

  close(): void {
    this.connection.transport.close();
  }

  request(path: string, call: Call = {}): Promise<Untyped> {
    return this.connection.request(path, call, this.scope);
  }

  linesOf(path: string, prefix: string): Promise<string[]> {
    return this.connection.linesOf(path, prefix, this.scope);
  }

  /** The server's version as it spells it, such as `v1.30.4+k3s1`. */
  async version(): Promise<string> {
    return versionIn(await this.request("/version"));
  }

  /** Fails unless the server has finished starting. Until then, its discovery may lack the CRDs. */
  async checkReady(): Promise<void> {
    (await this.connection.stream("/readyz", {}, this.scope)).resume();
  }

  discovery({ refresh = false } = {}): Promise<Discovery> {
    return this.connection.discovery(refresh);
  }

  /** Undefined if the object, or its whole kind, is not there. */
  async get(ref: ObjectRef, { metadataOnly = false } = {}): Promise<KubeObject | undefined> {
    return this.atNearest(ref, async (resource) => {
      const object = await this.request(pathOf(resource, ref), { accept: acceptFor(metadataOnly) });
      return typed(object, resource);
    }).catch(ignoring(404));
  }

  async list(type: ObjectType, options: ListOptions = {}): Promise<KubeObject[]> {
    const objects: KubeObject[] = [];
    for await (const page of this.pages(type, options)) objects.push(...page.items);
    return objects;
  }

  /** One page at a time, so that memory does not grow with the number of objects. A kind that is not served has none. */
  async *pages(type: ObjectType, options: ListOptions = {}): AsyncGenerator<Page> {
    const started = await this.atNearest(type, async (resource) => {
      const rest = this.pagesAt(pathOf(resource, options), resource, options);
      return { first: await rest.next(), rest };
    });
    if (!started) return;
    yield started.first.value;
    yield* started.rest;
  }

  /** The same without discovery, for a list whose failure must never pass for an empty one. */
  async *pagesAt(path: string, type: ObjectType, options: ListOptions): AsyncGenerator<Page> {
    const { labelSelector, fieldSelector, metadataOnly, pageSize = 250 } = options;
    const accept = acceptFor(metadataOnly, "List");
    let token: string | undefined;
    do {
      const query = { labelSelector, fieldSelector, limit: pageSize, continue: token };
      const { items, metadata }: Untyped = await this.request(path, { query, accept }).catch((error) => {
        // When the list's snapshot expires, the server offers a token that goes on from the same key.
        if (hasStatus(error, 410) && error.body.metadata?.continue) return error.body;
        throw error;
      });
      yield {
        items: (items ?? []).map((item: KubeObject) => typed(item, type)),
        resourceVersion: metadata.resourceVersion,
      };
      token = metadata.continue;
    } while (token);
  }

  /**
   * Every matching object, then `SYNCED`, then each change, until the scope's signal fires or the loop is left. With
   * `since`, it starts from that object as it was last seen instead. It outlives expired watches and restarts.
   */
  watch(type: ObjectType, options: ListOptions & { since?: KubeObject } = {}): AsyncGenerator<WatchEvent> {
    const { labelSelector, fieldSelector, metadataOnly, since } = options;
    const open = (resourceVersion: string, timeoutSeconds: number) =>
      this.atNearest(type, async (resource) => {
        const query = {
          watch: true,
          allowWatchBookmarks: true,
          labelSelector,
          fieldSelector,
          resourceVersion,
          timeoutSeconds,
        };
        const call = { query, accept: acceptFor(metadataOnly) };
        const scope = { ...this.scope, timeoutMs: (timeoutSeconds + 10) * 1000 };
        return { resource, response: await this.connection.stream(pathOf(resource, options), call, scope) };
      });
    return watchObjects({ list: () => this.pages(type, options), open, since, signal: this.scope.signal });
  }

  /** Server-side apply, taking over any field that another manager holds. */
  apply(object: KubeObject, options: WriteOptions = {}): Promise<KubeObject> {
    // Validation parses a large CRD once more, only for repeated keys. An apply fails on an unknown field either way.
    const query = { force: true, ...(isCrd(object) && { fieldValidation: "Ignore" }) };
    const call = { method: "PATCH", body: object, contentType: "application/apply-patch+yaml", query };
    const onWarning = (text: string): void =>
      this.scope.onWarning?.(`The API server warns of ${describeObject(object)}: ${text}`);
    return this.write(refOf(object), { ...call, onWarning }, options);
  }

  create(object: KubeObject, options: WriteOptions = {}): Promise<KubeObject> {
    const target = { ...refOf(object), name: options.subresource ? object.metadata.name : "" };
    return this.write(target, { method: "POST", body: object }, options);
  }

  replace(object: KubeObject, options: WriteOptions = {}): Promise<KubeObject> {
    return this.write(refOf(object), { method: "PUT", body: object }, options);
  }

  patch(
    ref: ObjectRef,
    body: unknown,
    options: WriteOptions & { type?: keyof typeof PATCH_TYPES } = {},
  ): Promise<KubeObject> {
    return this.write(ref, { method: "PATCH", body, contentType: PATCH_TYPES[options.type ?? "merge"] }, options);
  }

  /** Does nothing if the object is gone or, given a `uid`, has been replaced by another. */
  async delete(
    ref: ObjectRef,
    options: { uid?: string; propagationPolicy?: string; gracePeriodSeconds?: number } = {},
  ): Promise<void> {
    const { uid, propagationPolicy = "Background", gracePeriodSeconds } = options;
    const body = { propagationPolicy, gracePeriodSeconds, preconditions: uid ? { uid } : undefined };
    const replaced = uid ? [409] : [];
    await this.atNearest(ref, (resource) => this.request(pathOf(resource, ref), { method: "DELETE", body })).catch(
      ignoring(404, ...replaced),
    );
  }

  private async write(ref: ObjectRef, call: Call, options: WriteOptions): Promise<KubeObject> {
    const { dryRun, subresource, fieldManager = FIELD_MANAGER, metadataOnly } = options;
    const resource = (await this.discovery()).exactly(ref) ?? (await this.discovery({ refresh: true })).exactly(ref);
    if (!resource) {
      const message = `the cluster does not serve ${ref.apiVersion}/${ref.kind}`;
      throw new ApiError(404, JSON.stringify({ kind: "Status", message }));
    }
    const query = { ...call.query, fieldManager, dryRun: dryRun && "All" };
    const path = `${pathOf(resource, ref)}${subresource ? `/${subresource}` : ""}`;
    const answer = await this.request(path, { ...call, query, accept: acceptFor(metadataOnly) });
    return metadataOnly ? typed(answer, resource) : answer;
  }

  /** Discovery goes stale when a CRD or Kubernetes drops a version, and that must not read as an absent object. */
  private async atNearest<T>(type: ObjectType, action: (resource: Resource) => Promise<T>): Promise<T | undefined> {
    const attempt = async (refresh: boolean): Promise<T | undefined> => {
      const resource = (await this.discovery({ refresh })).nearest(type);
      return resource && action(resource);
    };
    return attempt(false).catch((error) => {
      if (error instanceof ApiError && error.isUnservedPath) return attempt(true);
      throw error;
    });
  }
}
