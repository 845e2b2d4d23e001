import { belongsTo } from "../../change/field-managers.ts";
import { isNamespace, isPrunable, isStatefulSet } from "../../change/kinds.ts";
import { isCrd, type KubeObject, namespacesOf, refOf } from "../../model/object.ts";
import { eachPageOf } from "../../observe/custom-resources.ts";
import { ownedNamespaces } from "../../observe/owned-namespaces.ts";
import { inventory } from "../../state/revision.ts";
import { presentRevisions } from "../../state/stored.ts";
import { hooksAt, objectsOfHooks, runHooks } from "../objects/hooks.ts";
import { pvcsOf } from "../objects/owned-data.ts";
import { prune } from "../objects/prune.ts";
import { deleteAndWait, untilGone } from "../objects/wait.ts";
import type { StepScope } from "../step-scope.ts";
import type { BegunStep } from "./addon-step.ts";

/** Deletes an add-on's objects, between its hooks. */
export async function uninstall(begun: BegunStep): Promise<void> {
  const { context, scope, revision, before, leaving, onStart } = begun;
  const { addon } = revision;
  const { run, prepared } = context;
  if (run.removal === "keep-objects") return;
  const hooks = prepared.mode.kind === "rollback" ? [] : (before[0]?.hooks ?? []);
  const post = hooksAt(hooks, "post-remove");
  await runHooks(scope, hooksAt(hooks, "pre-remove"), onStart);
  const deletesData = run.removal === "delete-data";
  if (deletesData) await deleteCustomResources(scope, addon, leaving);
  await prune(scope, addon, leaving, { deletesData });
  await runHooks(scope, post, onStart);
  await prune(scope, addon, objectsOfHooks(post));
  if (!deletesData) return;
  const others = [...prepared.observed.stored.addons.values()].filter(({ name }) => name !== addon);
  const theirs = others.flatMap(presentRevisions).flatMap(inventory);
  const inUse = [...namespacesOf(theirs), ...theirs.filter(isNamespace).map(({ metadata }) => metadata.name)];
  await deleteDataHolders(scope, addon, leaving, inUse);
}

async function stillOurs(scope: StepScope, addon: string, objects: KubeObject[]): Promise<KubeObject[]> {
  const live = await scope.each(objects, (object) => scope.cluster.get(refOf(object)));
  return live.flatMap((object) => (object && belongsTo(addon, object) ? [object] : []));
}

/** Deletes every object of the add-on's kinds, and waits while its operator is still there to clear their finalizers. */
async function deleteCustomResources(scope: StepScope, addon: string, objects: KubeObject[]): Promise<void> {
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
async function deleteDataHolders(
  scope: StepScope,
  addon: string,
  objects: KubeObject[],
  inUse: string[],
): Promise<void> {
  const { cluster } = scope;
  const pvcs = await scope.each(objects.filter(isStatefulSet), async (set) => {
    const live = await cluster.get(refOf(set));
    return live && !belongsTo(addon, live) ? [] : pvcsOf(cluster, set);
  });
  const kept = objects.filter((object) => !isNamespace(object) && !isPrunable(object));
  const remove = (live: KubeObject): Promise<void> =>
    isCrd(live) ? deleteAndWait(scope, live) : cluster.delete(refOf(live), { uid: live.metadata.uid });
  await scope.each([...pvcs.flat(), ...(await stillOurs(scope, addon, kept))], remove);
  const namespaces = await ownedNamespaces(cluster, addon, objects);
  await scope.each(
    namespaces.filter(({ metadata }) => !inUse.includes(metadata.name)),
    remove,
  );
}
