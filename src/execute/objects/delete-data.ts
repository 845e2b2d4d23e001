import { holdsData, isNamespace } from "../../change/kinds.ts";
import { NAMESPACE } from "../../cluster/types.ts";
import {
  isCrd,
  type KubeObject,
  labelledFor,
  MADE_FOR_ANNOTATION,
  namespacesOf,
  refOf,
  SYSTEM_NAMESPACE,
} from "../../model/object.ts";
import { eachPageOf } from "../../prepare/observe/custom-resources.ts";
import type { StepScope } from "../step-scope.ts";
import { claimsOf } from "./pods.ts";
import { deleteAndWait, untilGone } from "./wait.ts";

const BUILT_IN_NAMESPACES = ["default", "kube-system", "kube-public", "kube-node-lease", SYSTEM_NAMESPACE];

async function stillOurs(scope: StepScope, addon: string, objects: KubeObject[]): Promise<KubeObject[]> {
  const live = await scope.each(objects, (object) => scope.cluster.get(refOf(object)));
  return live.flatMap((object) => (object && (labelledFor(object) ?? addon) === addon ? [object] : []));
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
  const claims = (await scope.each(objects, (object) => claimsOf(cluster, object))).flat();
  const kept = objects.filter(
    (object) => !isNamespace(object) && (holdsData(object) || object.metadata.annotations?.["helm.sh/resource-policy"]),
  );
  await scope.each([...claims, ...(await stillOurs(scope, addon, kept))], (live) =>
    isCrd(live) ? deleteAndWait(scope, live) : cluster.delete(refOf(live)),
  );

  const shipped = objects.filter(isNamespace).map(({ metadata }) => metadata.name);
  for (const name of new Set([...shipped, ...namespacesOf(objects)])) {
    const live = await cluster.get({ ...NAMESPACE, name });
    const isOurs = shipped.includes(name) || live?.metadata.annotations?.[MADE_FOR_ANNOTATION] === addon;
    if (live && isOurs && !inUse.includes(name) && !BUILT_IN_NAMESPACES.includes(name))
      await cluster.delete(refOf(live));
  }
}
