import { setImmediate } from "node:timers/promises";
import { ignoring } from "../cluster/api-error.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { ADDON_LABEL, type KubeObject, keyOf, labelledFor, refOf } from "../model/object.ts";

/** A list costs the server more than a few single reads do. */
const WORTH_LISTING = 5;
/** More would make the URL too long for some proxies. */
const MOST_NAMED = 50;

export type ReadObject = (object: KubeObject) => Promise<KubeObject | undefined>;

/**
 * Reads installed objects. Those of one kind that are asked for together come in one list, by their add-ons' label.
 * One that the list lacks is read by itself, since its label may be gone or the list forbidden.
 */
export function batchedReads(cluster: Cluster, { metadataOnly = false } = {}): ReadObject {
  const batches = new Map<string, { objects: KubeObject[]; listed: Promise<Map<string, KubeObject>> }>();
  const list = async (type: string, objects: KubeObject[]): Promise<Map<string, KubeObject>> => {
    await setImmediate();
    batches.delete(type);
    const [first] = objects;
    // The server would go through all Secrets, and Helm's records are large.
    if (!first || objects.length < WORTH_LISTING || first.kind === "Secret") return new Map();
    const addons = [...new Set(objects.flatMap((object) => labelledFor(object) ?? []))];
    const isNamed = addons.length > 0 && addons.length <= MOST_NAMED;
    const labelSelector = isNamed ? `${ADDON_LABEL} in (${addons.join()})` : ADDON_LABEL;
    const namespaces = new Set(objects.map(({ metadata }) => metadata.namespace));
    const namespace = namespaces.size === 1 ? first.metadata.namespace : undefined;
    const found = await cluster.list(first, { namespace, labelSelector, metadataOnly }).catch(ignoring(403, 405));
    return new Map(found?.map((object) => [keyOf(object), object]));
  };
  return async (object) => {
    const type = `${object.apiVersion}/${object.kind}`;
    const objects = batches.get(type)?.objects ?? [];
    const listed = batches.get(type)?.listed ?? list(type, objects);
    objects.push(object);
    batches.set(type, { objects, listed });
    return (await listed).get(keyOf(object)) ?? cluster.get(refOf(object), { metadataOnly });
  };
}
