import { isCustomResource } from "../change/kinds.ts";
import { inWaves } from "../change/waves.ts";
import { ApiError, ignoring } from "../cluster/api-error.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { describeObject, isCrd, type KubeObject, keyOf, refOf } from "../model/object.ts";
import { eachPageOf } from "../observe/custom-resources.ts";
import { ensureNamespace, untilEstablished } from "../state/bootstrap.ts";
import { asNew } from "./stand-in.ts";

const MOST_PROBLEMS = 10;

/** Copies objects into a sandbox. What cannot be copied is noted, since the rest is still worth rehearsing. */
export class Copier {
  readonly copied = { objects: 0, customResources: 0 };
  private readonly problems: string[] = [];
  private failures = 0;
  private readonly namespaces = new Map<string, Promise<unknown>>();

  constructor(
    private readonly source: Cluster | undefined,
    private readonly sandbox: Cluster,
    private readonly standIn: (object: KubeObject) => KubeObject,
  ) {}

  get gaps(): string[] {
    const more = this.failures - this.problems.length;
    return [...this.problems, ...(more > 0 ? [`${more} more objects were not copied.`] : [])];
  }

  /** Admission policies go last, since they might refuse what is older than they are. */
  async copy(objects: KubeObject[], withResources: KubeObject[]): Promise<void> {
    const { foundations, configuration, bindings, workloads, ownResources, gates } = inWaves(objects);
    const wave = async (members: KubeObject[]): Promise<void> => {
      for (const isCopied of await Promise.all(members.map((object) => this.put(object)))) {
        if (isCopied) this.copied.objects++;
      }
    };
    for (const members of [foundations, configuration, bindings, workloads, ownResources]) await wave(members);
    const done = new Set(objects.map(keyOf));
    for (const crd of withResources) await this.copyResources(crd, done);
    await wave(gates);
  }

  private async copyResources(crd: KubeObject, done: Set<string>): Promise<void> {
    if (!this.source) return;
    // A conversion webhook that is down is not waited for.
    await eachPageOf(this.source, crd, { signal: AbortSignal.abort() }, async (page) => {
      const results = await Promise.all(page.filter((each) => !done.has(keyOf(each))).map((each) => this.put(each)));
      this.copied.customResources += results.filter(Boolean).length;
    }).catch((error) => this.note(`The objects of ${crd.metadata.name} were`, error));
  }

  private async put(original: KubeObject): Promise<boolean> {
    try {
      if (original.metadata.namespace) await this.namespace(original.metadata.namespace);
      await this.write(original);
      return true;
    } catch (error) {
      this.note(`${describeObject(original)} was`, error);
      return false;
    }
  }

  private async write(original: KubeObject): Promise<void> {
    const { sandbox } = this;
    const { status, metadata } = original;
    const object = this.standIn(asNew(original));
    // A live object may hold what server-side apply refuses, such as a variable that is set twice.
    const created = metadata.uid && (await sandbox.create(object).catch(ignoring(409)));
    if (!created) await sandbox.apply(object);
    if (isCrd(object)) await untilEstablished(sandbox, object);

    const ref = refOf(object);
    const stored = isCrd(object) ? status && { storedVersions: status.storedVersions } : status;
    if (stored && (isCrd(object) || isCustomResource(object))) {
      const patch = (subresource?: string) =>
        sandbox.patch(ref, { status: stored }, { subresource, metadataOnly: true });
      // Without that subresource, the status is a field like any other.
      if (!(await patch("status").catch(ignoring(404)))) await patch();
    }
    // Who holds which field decides what an apply changes, and every write above has claimed some.
    const { managedFields } = metadata;
    if (managedFields) await sandbox.patch(ref, { metadata: { managedFields } }, { metadataOnly: true });
  }

  private namespace(name: string): Promise<unknown> {
    const made = this.namespaces.get(name) ?? ensureNamespace(this.sandbox, name);
    this.namespaces.set(name, made);
    return made;
  }

  private note(subject: string, error: unknown): void {
    if (!(error instanceof ApiError)) throw error;
    if (++this.failures <= MOST_PROBLEMS) this.problems.push(`${subject} not copied: ${error.message}`);
  }
}
