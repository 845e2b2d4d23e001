import { isStatefulSet } from "../../change/kinds.ts";
import { ignoring } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { CRD, NAMESPACE, PVC, VOLUME } from "../../cluster/types.ts";
import { AddonctlError } from "../../model/errors.ts";
import { describeObject, type KubeObject, namespacesOf, refOf } from "../../model/object.ts";
import { listed } from "../../model/words.ts";

/**
 * For objects that are about to be deleted, the PVCs, volumes, CRDs and Namespaces that the garbage collector would
 * take with each, through any chain of owners. It gives their names, or undefined where there are none. A StatefulSet
 * takes nothing with it, since `sparePvcs` frees its PVCs first.
 */
export async function ownedData(
  cluster: Cluster,
  doomed: KubeObject[],
): Promise<(live: KubeObject) => string | undefined> {
  const owners = new Map<string, Promise<KubeObject | undefined>>();
  const owned = new Map<string | undefined, Set<string>>();
  const climb = async (
    holder: string,
    { metadata: { namespace, ownerReferences = [] } }: KubeObject,
  ): Promise<void> => {
    // A pod's PVCs are its scratch space.
    for (const { uid, ...ref } of ownerReferences.filter(({ kind }) => kind !== "Pod")) {
      if (owned.get(uid)?.has(holder)) continue;
      owned.set(uid, (owned.get(uid) ?? new Set<string>()).add(holder));
      if (!owners.has(uid))
        owners.set(uid, cluster.get({ ...ref, namespace }, { metadataOnly: true }).catch(ignoringUnreadable));
      const owner = await owners.get(uid);
      if (owner?.metadata.uid === uid) await climb(holder, owner);
    }
  };
  const holders = await holdersInReach(
    cluster,
    doomed.filter((object) => !isStatefulSet(object)),
  );
  await Promise.all(holders.map((holder) => climb(describeObject(holder), holder)));
  return (live) =>
    isStatefulSet(live) ? undefined : listed([...(owned.get(live.metadata.uid) ?? [])].sort(), 3) || undefined;
}

/** What is in a namespace can own nothing outside it. */
async function holdersInReach(cluster: Cluster, doomed: KubeObject[]): Promise<KubeObject[]> {
  const places = doomed.some(({ metadata }) => !metadata.namespace)
    ? [PVC, VOLUME, CRD, NAMESPACE].map((type) => ({ type, namespace: undefined }))
    : namespacesOf(doomed).map((namespace) => ({ type: PVC, namespace }));
  const lists = await Promise.all(
    places.map(({ type, namespace }) => cluster.list(type, { namespace, metadataOnly: true }).catch(ignoring(403))),
  );
  return lists.flatMap((list) => list ?? []);
}

/** Most owners have nothing to do with the add-on, and their troubles must not hold up its undoing. */
function ignoringUnreadable(error: unknown): undefined {
  if (error instanceof AddonctlError && ["forbidden", "cluster-error"].includes(error.code)) return undefined;
  throw error;
}

/** The PVCs that a StatefulSet made from its templates. Others may be named alike, and only these have its labels. */
export async function pvcsOf(cluster: Cluster, set: KubeObject): Promise<KubeObject[]> {
  const prefixes: string[] = (set.spec?.volumeClaimTemplates ?? []).map(
    ({ metadata }: KubeObject) => `${metadata.name}-${set.metadata.name}-`,
  );
  if (prefixes.length === 0) return [];
  const labelSelector = Object.entries(set.spec.selector?.matchLabels ?? {})
    .map((pair) => pair.join("="))
    .join();
  const pvcs = await cluster.list(PVC, { namespace: set.metadata.namespace, labelSelector, metadataOnly: true });
  return pvcs.filter(({ metadata: { name } }) => prefixes.includes(name.replace(/\d+$/, "")));
}

/** Under `whenDeleted: Delete`, a StatefulSet would take its PVCs with it. */
export async function sparePvcs(cluster: Cluster, set: KubeObject): Promise<void> {
  if (!isStatefulSet(set) || set.spec.persistentVolumeClaimRetentionPolicy?.whenDeleted !== "Delete") return;
  await cluster.patch(refOf(set), { spec: { persistentVolumeClaimRetentionPolicy: { whenDeleted: "Retain" } } });
  for (const pvc of await cluster.list(PVC, { namespace: set.metadata.namespace, metadataOnly: true })) {
    const owners = pvc.metadata.ownerReferences ?? [];
    const ownerReferences = owners.filter(({ uid }) => uid !== set.metadata.uid);
    if (ownerReferences.length < owners.length) await cluster.patch(refOf(pvc), { metadata: { ownerReferences } });
  }
}
