import { type Difference, driftOf } from "../change/drift.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { deletesItself } from "../health/health.ts";
import { type KubeObject, keyOf, refOf } from "../model/object.ts";
import { batchedReads, type ReadObject } from "./batched-reads.ts";

export interface Drift {
  object: KubeObject;
  /** Empty if the whole object is missing. */
  edits: Difference[];
}

/** Reads each object at most once, so that all checks of one run judge the same cluster. */
export class LiveObjects {
  private readonly reads = new Map<string, Promise<KubeObject | undefined>>();
  private readonly installed: ReadObject;

  constructor(private readonly cluster: Cluster) {
    this.installed = batchedReads(cluster, { metadataOnly: true });
  }

  metadata(object: KubeObject, read?: ReadObject): Promise<KubeObject | undefined> {
    return this.reads.get(`whole ${keyOf(object)}`) ?? this.read("metadata", object, read);
  }

  async whole(object: KubeObject): Promise<KubeObject | undefined> {
    const known = this.reads.get(`metadata ${keyOf(object)}`);
    return known && !(await known) ? undefined : this.read("whole", object);
  }

  async drift(objects: KubeObject[]): Promise<Drift[]> {
    const drifts = await Promise.all(
      objects.map(async (object): Promise<Drift[]> => {
        const metadata = await this.metadata(object, this.installed);
        if (metadata && driftOf(object, metadata).length === 0) return [];
        const live = metadata && (await this.whole(object));
        if (!live) return deletesItself(object) ? [] : [{ object, edits: [] }];
        const edits = driftOf(object, live);
        return edits.length > 0 ? [{ object, edits }] : [];
      }),
    );
    return drifts.flat();
  }

  private read(part: "metadata" | "whole", object: KubeObject, how?: ReadObject): Promise<KubeObject | undefined> {
    const key = `${part} ${keyOf(object)}`;
    const read =
      this.reads.get(key) ?? how?.(object) ?? this.cluster.get(refOf(object), { metadataOnly: part === "metadata" });
    this.reads.set(key, read);
    return read;
  }
}

/** Looks at all items side by side, and gathers what is found. */
export async function gather<Item, Found>(
  items: Iterable<Item>,
  find: (item: Item) => Promise<Found[]>,
): Promise<Found[]> {
  return (await Promise.all([...items].map(find))).flat();
}
