import { isDeepStrictEqual } from "node:util";
import { ignoring } from "../cluster/api-error.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { retryOnConflict } from "../cluster/retry.ts";
import { ADDON } from "../cluster/types.ts";
import type { AddonStatus, Component, Condition, Wish } from "../model/addon.ts";
import { AUTOMATIC_LABEL, type KubeObject } from "../model/object.ts";

/** Keeps an Addon's status small whatever the add-on holds. */
const MOST_COMPONENTS = 200;

/** Replaces the whole spec, because a merge would read a `null` among the values as "delete this". */
export async function writeSpec(cluster: Cluster, name: string, wish: Wish, automatic: boolean): Promise<void> {
  await retryOnConflict(async () => {
    const live = await cluster.get({ ...ADDON, name });
    const { [AUTOMATIC_LABEL]: wasAutomatic, ...labels } = live?.metadata.labels ?? {};
    if (live && isDeepStrictEqual(live.spec ?? {}, wish) && (wasAutomatic === "true") === automatic) return;
    if (automatic) labels[AUTOMATIC_LABEL] = "true";
    const object = { ...live, ...ADDON, metadata: { ...live?.metadata, name, labels }, spec: wish };
    // The API server holds a POST back for two seconds while its CRD is new.
    await (live ? cluster.replace(object) : cluster.apply(object));
  });
}

/** Keeps a deleted Addon until the controller has removed its add-on. */
export const REMOVAL_FINALIZER = "addonctl.dev/remove";

export async function deleteAddon(cluster: Cluster, name: string): Promise<void> {
  await cluster.delete({ ...ADDON, name });
  await setRemovalFinalizer(cluster, name, false);
}

export async function setRemovalFinalizer(cluster: Cluster, name: string, wanted: boolean): Promise<void> {
  await retryOnConflict(async () => {
    const live = await cluster.get({ ...ADDON, name });
    const present = live?.metadata.finalizers ?? [];
    if (!live || present.includes(REMOVAL_FINALIZER) === wanted) return;
    const finalizers = wanted ? [...present, REMOVAL_FINALIZER] : present.filter((each) => each !== REMOVAL_FINALIZER);
    await cluster.replace({ ...live, metadata: { ...live.metadata, finalizers } }).catch(ignoring(404));
  });
}

export type ConditionUpdate = Pick<Condition, "type" | "reason" | "message"> & { holds: boolean | "unknown" };

export interface StatusUpdate extends Omit<AddonStatus, "conditions"> {
  conditions?: ConditionUpdate[];
}

/** Changes the given fields (`undefined` clears one), and writes nothing if they stand so already. */
export async function updateStatus(cluster: Cluster, name: string, update: StatusUpdate): Promise<void> {
  await retryOnConflict(async () => {
    const live = await cluster.get({ ...ADDON, name });
    const status = live && nextStatus(live, update);
    if (!live || isDeepStrictEqual(status, live.status)) return;
    await cluster.replace({ ...live, status }, { subresource: "status", metadataOnly: true }).catch(ignoring(404));
  });
}

export function nextStatus(live: KubeObject, { conditions = [], ...fields }: StatusUpdate): AddonStatus {
  const observedGeneration = fields.observedGeneration ?? live.metadata.generation;
  const status = { ...live.status, ...fields, observedGeneration };
  status.conditions = withConditions(live.status?.conditions ?? [], conditions, observedGeneration);
  if (fields.components)
    Object.assign(status, { components: bounded(fields.components), componentCount: fields.components.length });
  return JSON.parse(JSON.stringify(status));
}

export function withConditions(
  current: Condition[],
  updates: ConditionUpdate[],
  observedGeneration?: number,
): Condition[] {
  const conditions = new Map(current.map((condition) => [condition.type, condition]));
  for (const { holds, ...update } of updates) {
    const status = holds === "unknown" ? "Unknown" : holds ? "True" : "False";
    const before = conditions.get(update.type);
    const lastTransitionTime =
      before?.status === status ? before.lastTransitionTime : new Date().toISOString().replace(/\.\d+/, "");
    conditions.set(update.type, { ...update, status, lastTransitionTime, observedGeneration });
  }
  return [...conditions.values()];
}

function bounded(components: Component[]): Component[] {
  if (components.length <= MOST_COMPONENTS) return components;
  return components.toSorted((a, b) => Number(a.healthy) - Number(b.healthy)).slice(0, MOST_COMPONENTS);
}
