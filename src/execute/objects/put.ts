import { formatField } from "../../change/drift.ts";
import { immutableChange, isReplaceable, saysImmutable } from "../../change/immutable.ts";
import { isJob, isNamespace } from "../../change/kinds.ts";
import { overwritePatch, rivalsOf } from "../../change/overwrite.ts";
import { type Takeover, takenOver, toApply } from "../../change/to-apply.ts";
import { hasStatus } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { retryOnConflict } from "../../cluster/retry.ts";
import { marksOn } from "../../installers/installers.ts";
import { describeObject, isCrd, type KubeObject, labelledFor, refOf } from "../../model/object.ts";
import { listed } from "../../model/words.ts";
import { mayBeObstructed, tryWrite } from "../../preflight/try-write.ts";
import { ObjectFailure, type StepScope } from "../step-scope.ts";
import { putNamespace } from "./namespaces.ts";
import { ownedData, sparePvcs } from "./owned-data.ts";
import { deleteAndWait, untilGone } from "./wait.ts";

/**
 * Makes one object what its manifest says, whatever is in the way. `before` are the manifests that it had until now, and
 * `asFound` says that the manifest was made from the live object. It gives the object as the server then has it.
 */
export async function put(
  scope: StepScope,
  wanted: KubeObject,
  found: KubeObject | undefined,
  before: KubeObject[] = [],
  asFound = false,
): Promise<KubeObject> {
  const { cluster } = scope;
  // A CRD is large, and is read again anyway to see that it is established.
  const options = { metadataOnly: isCrd(wanted) };
  if (found?.metadata.deletionTimestamp) await untilGone(scope, found);
  if (isNamespace(wanted)) return putNamespace(cluster, wanted);
  if (!found || found.metadata.deletionTimestamp) return cluster.apply(wanted, options);

  const isAdopted = labelledFor(found) === undefined;
  const hasFailed = isJob(found) && found.status?.conditions?.some(({ type }: { type: string }) => type === "Failed");
  if (!asFound && (hasFailed || (isJob(found) && immutableChange(wanted, found)))) return replace(scope, wanted, found);
  const live = await madeOurs(cluster, found, isAdopted ? { manifest: wanted, asFound } : undefined);
  try {
    return await applyOver(scope, wanted, live, before);
  } catch (error) {
    const mayReplace =
      isReplaceable(wanted) && immutableChange(wanted, live)?.canReplace !== false && (!isAdopted || isJob(wanted));
    if (!mayReplace || !hasStatus(error, 422) || !saysImmutable(error.message)) throw error;
    return replace(scope, wanted, live);
  }
}

/** Server-side apply removes only what is ours alone. Where anything else has to go, one patch makes the whole change. */
async function applyOver(
  scope: StepScope,
  wanted: KubeObject,
  live: KubeObject,
  before: KubeObject[],
): Promise<KubeObject> {
  const { cluster } = scope;
  const apply = (over: KubeObject): Promise<KubeObject> =>
    cluster.apply(toApply(wanted, over, before), { metadataOnly: isCrd(wanted) });
  if (rivalsOf(wanted, live, before).length === 0) {
    try {
      return await apply(live);
    } catch (error) {
      if (!mayBeObstructed(error)) throw error;
    }
  }
  const patched = await retryOnConflict(async () => {
    const current = (await cluster.get(refOf(wanted))) ?? live;
    const removed = await tryWrite(cluster, wanted, current, before);
    if (removed.length === 0) return current;
    const patch = [
      { op: "replace", path: "/metadata/resourceVersion", value: current.metadata.resourceVersion },
      ...overwritePatch(toApply(wanted, current, before), current, removed),
    ];
    const written = await cluster.patch(refOf(wanted), patch, { type: "json" });
    const edits = removed.filter(({ managers }) => managers.length > 0).map(({ path }) => formatField(path));
    if (edits.length > 0)
      scope.note(`Removed ${listed(edits)} of ${describeObject(wanted)}, to make way for its manifest.`);
    return written;
  });
  // This changes no value. It makes the fields ours again, so that the next edit shows.
  return apply(await madeOurs(cluster, patched));
}

async function replace(scope: StepScope, wanted: KubeObject, live: KubeObject): Promise<KubeObject> {
  // The server checks a new object before it sees that the name is taken, so this shows that it would be accepted.
  await scope.cluster.create(wanted, { dryRun: true }).catch((error) => {
    // The old object still holds its name, its addresses and its share of a quota.
    if (!hasStatus(error, 409) && !/already allocated|exceeded quota/.test(error.message)) throw error;
  });
  const data = (await ownedData(scope.cluster, [live]))(live);
  if (data) throw new ObjectFailure(wanted, `it has to be replaced, and deleting it would delete ${data}`);
  if (!isJob(wanted)) scope.note(`${describeObject(wanted)} is replaced, since an immutable field changes.`);
  await sparePvcs(scope.cluster, live);
  await deleteAndWait(scope, live);
  const keepsScale = live.spec?.replicas !== undefined && toApply(wanted, live).spec.replicas !== wanted.spec.replicas;
  return scope.cluster.apply(
    keepsScale ? { ...wanted, spec: { ...wanted.spec, replicas: live.spec.replicas } } : wanted,
  );
}

/** Ends the hold that a former installer, or a patch of our own, has on fields. The installer's marks go too. */
function madeOurs(cluster: Cluster, found: KubeObject, takeover?: Takeover): Promise<KubeObject> {
  let live: KubeObject | undefined = found;
  return retryOnConflict(async () => {
    const current = live ?? (await cluster.get(refOf(found))) ?? found;
    live = undefined;
    const managedFields = takenOver(current, takeover);
    const marks = Object.entries(takeover ? marksOn(current, takeover.manifest) : {}).flatMap(([part, keys]) =>
      keys.length > 0 ? [[part, Object.fromEntries(keys.map((key) => [key, null]))]] : [],
    );
    if (!managedFields && marks.length === 0) return current;
    const { resourceVersion } = current.metadata;
    return cluster.patch(refOf(current), {
      metadata: { resourceVersion, managedFields, ...Object.fromEntries(marks) },
    });
  });
}
