import { isNamespace, isPrunable, isStatefulSet } from "../../change/kinds.ts";
import { belongsTo } from "../../change/ownership.ts";
import { isCrd, type KubeObject, refOf } from "../../model/object.ts";
import { eachPageOf } from "../../prepare/observe/custom-resources.ts";
import { ownedNamespaces } from "../../prepare/observe/owned-namespaces.ts";
import type { StepScope } from "../step-scope.ts";
import { claimsOf } from "./claims.ts";
import { deleteAndWait, untilGone } from "./wait.ts";

async function stillOurs(scope: StepScope, addon: string, objects: KubeObject[]): Promise<KubeObject[]> {
  const live = await scope.each(objects, (object) => scope.cluster.get(refOf(object)));
  return live.flatMap((object) => (object && belongsTo(addon, object) ? [object] : []));
}

/** Deletes every object of the add-on's kinds, and waits while its operator is still there to clear their finalizers. */
export async function deleteCustomResources(scope: StepScope, addon: string, objects: KubeObject[]): Promise<void> {
  const crds = await stillOurs(scope, addon, objects.filter(isCrd));
  const forAll = (action: (resource: KubeObject) => Promise<void>): Promise<unknown> =>
    scope.each(crds, (crd) =>
      eachPageOf(
        scope.cluster,
        crd,
        { signal: scope.signal, metadataOnly: true },
        async (page) => void (await scope.each(page, action)),
      ),
    );
  await forAll((resource) => scope.cluster.delete(refOf(resource)));
  await forAll((resource) => untilGone(scope, resource));
}

/** Deletes what every other removal spares. `inUse` are the namespaces that other add-ons have objects in. */
export async function deleteDataHolders(
  scope: StepScope,
  addon: string,
  objects: KubeObject[],
  inUse: string[],
): Promise<void> {
  const { cluster } = scope;
  const claims = await scope.each(objects.filter(isStatefulSet), async (set) => {
    const live = await cluster.get(refOf(set));
    return live && !belongsTo(addon, live) ? [] : claimsOf(cluster, set);
  });
  const kept = objects.filter((object) => !isNamespace(object) && !isPrunable(object));
  const remove = (live: KubeObject): Promise<void> =>
    isCrd(live) ? deleteAndWait(scope, live) : cluster.delete(refOf(live), { uid: live.metadata.uid });
  await scope.each([...claims.flat(), ...(await stillOurs(scope, addon, kept))], remove);
  const namespaces = await ownedNamespaces(cluster, addon, objects);
  await scope.each(
    namespaces.filter(({ metadata }) => !inUse.includes(metadata.name)),
    remove,
  );
}
