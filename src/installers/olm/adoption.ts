import { setTimeout as sleep } from "node:timers/promises";
import { ignoring } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { retryOnConflict } from "../../cluster/retry.ts";
import { NAMESPACE } from "../../cluster/types.ts";
import { AddonctlError } from "../../model/errors.ts";
import { describeObject, type KubeObject, keyOf, refOf } from "../../model/object.ts";
import type { Adoption, Holding, PutBack } from "../installer.ts";
import { CLUSTER_EXTENSION, CSV, olmInstalls, SUBSCRIPTION } from "./detect.ts";
import {
  CERTIFICATE,
  cutTies,
  DEPLOYMENT,
  GENERATED,
  isOfKind,
  isOwnedBy,
  isTied,
  selectorOf,
  tiedObjects,
} from "./ties.ts";

/** Under OLM v1, these stand between a ClusterExtension and its objects. The kind has had two names. */
const OBJECT_SETS = ["ClusterObjectSet", "ClusterExtensionRevision"].map((kind) => ({ ...CLUSTER_EXTENSION, kind }));

/** A release may itself ship objects of OLM's kinds, and those are no owners. */
const foundOnly = ({ objects, found }: Adoption): KubeObject[] => {
  const ours = new Set(objects.map(keyOf));
  return found.filter((object) => !ours.has(keyOf(object)));
};
const ownersIn = (step: Adoption): KubeObject[] =>
  foundOnly(step).filter((object) => isOfKind(object, CSV, CLUSTER_EXTENSION, ...OBJECT_SETS));
const subscriptionsIn = (step: Adoption): KubeObject[] =>
  foundOnly(step).filter((each) => isOfKind(each, SUBSCRIPTION));

/** OLM's records of an operator, and all that is tied to them, whole. They are stored before anything is changed. */
export async function heldByOlm(cluster: Cluster, { addon, namespace, objects }: Holding): Promise<KubeObject[]> {
  const installs = await olmInstalls(cluster);
  const install = installs.find((each) => each.name === addon && each.namespace === namespace);
  if (!install) return [];
  const { subscription, csvs, extension } = install;
  const sets = extension ? OBJECT_SETS.map((type) => cluster.list(type, { labelSelector: selectorOf(extension) })) : [];
  const owners = [csvs, extension ?? [], ...(await Promise.all(sets))].flat();
  const tied = await Promise.all((await tiedObjects(cluster, owners, objects)).map((each) => cluster.get(refOf(each))));
  return [subscription, ...owners, ...tied].filter((object) => object !== undefined);
}

/** Ends OLM's hold on an operator, which keeps running. Safe to repeat, and OLM need not be running. */
export async function takeFromOlm(cluster: Cluster, step: Adoption): Promise<void> {
  // First, or OLM would install the operator again.
  for (const subscription of subscriptionsIn(step)) await remove(cluster, subscription);
  const owners = ownersIn(step);
  if (owners.length === 0) return;
  const cutAll = async (known: KubeObject[]): Promise<void> => {
    await Promise.all(known.map((object) => cutTies(cluster, object, owners)));
  };
  for (const owner of owners) await hold(cluster, owner);
  // OLM's own finalizer deletes by label as soon as the owner is being deleted, so the labels go before that.
  // A Namespace's labels belong to its OperatorGroup, which other operators may share.
  await cutAll(step.found.filter((object) => !owners.includes(object) && !isOfKind(object, NAMESPACE)));
  for (const owner of owners) await remove(cluster, owner, "Orphan");
  // Until now OLM may have tied things again. It leaves alone an owner that is being deleted.
  await cutAll(await tiedObjects(cluster, owners, step.objects));
  await Promise.all(owners.map((owner) => letGo(cluster, owner)));
  // cert-manager would go on writing its own certificate over ours.
  for (const object of generatedByOlm(step).filter((each) => isOfKind(each, CERTIFICATE)))
    await remove(cluster, object);
}

/** Deletes what OLM generated, once the add-on's own objects stand in its place. */
export async function removeGenerated(cluster: Cluster, step: Adoption): Promise<void> {
  await Promise.all(generatedByOlm(step).map((object) => remove(cluster, object)));
}

/** Undoes an adoption. `putBack` gets the found objects, which name their owners as those are now. */
export async function returnToOlm(cluster: Cluster, step: Adoption, putBack: PutBack): Promise<void> {
  const [owners, subscriptions] = [ownersIn(step), subscriptionsIn(step)];
  // The garbage collector deletes whatever names a uid that is gone. An owner that is recreated has a new one, and
  // where OLM has been removed meanwhile, it has none.
  const uids = new Map<string | undefined, string | undefined>();
  const retied = (object: KubeObject): KubeObject => {
    const references = object.metadata.ownerReferences?.flatMap((each) => {
      const uid = uids.has(each.uid) ? uids.get(each.uid) : each.uid;
      return uid ? { ...each, uid } : [];
    });
    return references ? { ...object, metadata: { ...object.metadata, ownerReferences: references } } : object;
  };
  for (const owner of owners) uids.set(owner.metadata.uid, (await revived(cluster, retied(owner)))?.metadata.uid);
  await putBack(step.found.filter((object) => ![...owners, ...subscriptions].includes(object)).map(retied));
  for (const subscription of subscriptions) {
    await revived(cluster, subscription);
    // Without its status, OLM would take the installed operator for a rival of the Subscription's.
    const { status = {} } = subscription;
    await cluster.patch(refOf(subscription), { status }, { subresource: "status" }).catch(ignoring(404));
  }
}

function generatedByOlm(step: Adoption): KubeObject[] {
  const owners = ownersIn(step);
  const isShared = ({ metadata }: KubeObject): boolean =>
    metadata.ownerReferences?.some(({ uid }) => !owners.some((owner) => owner.metadata.uid === uid)) ?? false;
  // Some operators copy OLM's labels to the workloads that they make, or give them the same owner.
  const isOperator = (object: KubeObject): boolean =>
    isOfKind(object, DEPLOYMENT) &&
    isOwnedBy(object, owners) &&
    owners.some(
      (owner) =>
        !isOfKind(owner, CSV) ||
        owner.spec.install?.spec?.deployments?.some(({ name }: { name: string }) => name === object.metadata.name),
    );
  return foundOnly(step).filter(
    (object) => isTied(object, owners) && !isShared(object) && (isOfKind(object, ...GENERATED) || isOperator(object)),
  );
}

function remove(cluster: Cluster, object: KubeObject, propagationPolicy?: string): Promise<void> {
  return cluster.delete(refOf(object), { uid: object.metadata.uid, propagationPolicy });
}

/** The live object, recreated if the adoption had deleted it and its kind is still served. */
async function revived(cluster: Cluster, object: KubeObject): Promise<KubeObject | undefined> {
  const live = await cluster.get(refOf(object), { metadataOnly: true });
  if (live && !live.metadata.deletionTimestamp) {
    await unhold(cluster, live);
    return live;
  }
  if (live) await letGo(cluster, live);
  const { apiVersion, kind, spec } = object;
  const { name, namespace, labels, annotations, ownerReferences } = object.metadata;
  const metadata = { name, namespace, labels, annotations, ownerReferences };
  return cluster.create({ apiVersion, kind, metadata, spec }).catch(ignoring(404));
}

const HOLD = "addonctl.dev/adoption";
const OLM_FINALIZER = /^(operators\.coreos\.com|olm\.operatorframework\.io)\//;
const PATIENCE_MS = 120_000;

/** Keeps an owner in being after its deletion, until its objects have been freed. */
function hold(cluster: Cluster, owner: KubeObject): Promise<void> {
  return editFinalizers(cluster, owner, (names) => [...new Set([...names, HOLD])]);
}

function unhold(cluster: Cluster, owner: KubeObject): Promise<void> {
  return editFinalizers(cluster, owner, (names) => names.filter((name) => name !== HOLD));
}

/** Lets an owner that is being deleted go, and waits until the garbage collector has freed its remaining objects. */
async function letGo(cluster: Cluster, owner: KubeObject): Promise<void> {
  // When a ClusterServiceVersion goes, OLM switches off the conversion webhooks that it last named.
  const blank = { spec: { webhookdefinitions: null } };
  if (isOfKind(owner, CSV)) await cluster.patch(refOf(owner), blank, { metadataOnly: true }).catch(ignoring(404));
  await editFinalizers(cluster, owner, (names) => names.filter((name) => name !== HOLD && !OLM_FINALIZER.test(name)));
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(200, undefined, { signal: cluster.scope.signal })) {
    const live = await cluster.get(refOf(owner), { metadataOnly: true });
    if (!live || live.metadata.uid !== owner.metadata.uid) return;
    if (Date.now() < deadline) continue;
    throw new AddonctlError(
      "step-failed",
      `${describeObject(owner)} is held by ${live.metadata.finalizers?.join(", ")}`,
      { remedies: ["Find out why that finalizer's controller does not act, and run the command again."] },
    );
  }
}

function editFinalizers(cluster: Cluster, owner: KubeObject, edit: (names: string[]) => string[]): Promise<void> {
  return retryOnConflict(async () => {
    const live = await cluster.get(refOf(owner), { metadataOnly: true });
    if (!live) return;
    const { resourceVersion, finalizers = [], deletionTimestamp } = live.metadata;
    // No finalizer can be added to an object that is being deleted.
    const edited = edit(finalizers).filter((name) => !deletionTimestamp || finalizers.includes(name));
    const body = { metadata: { resourceVersion, finalizers: edited } };
    await cluster.patch(refOf(owner), body, { metadataOnly: true }).catch(ignoring(404));
  });
}
