import { immutableChange, isReplaceable, saysImmutable } from "../../change/immutable.ts";
import { isJob, isNamespace } from "../../change/kinds.ts";
import { strategyPatch, takenOver, toApply } from "../../change/to-apply.ts";
import { hasStatus } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { untilUncontended } from "../../cluster/retry.ts";
import { describeObject, isCrd, type KubeObject, labelledFor, refOf } from "../../model/object.ts";
import { ObjectFailure, type StepScope } from "../step-scope.ts";
import { spareClaims } from "./claims.ts";
import { putNamespace } from "./namespaces.ts";
import { ownedData } from "./owned-data.ts";
import { deleteAndWait, untilGone } from "./wait.ts";

/** Makes one object what its manifest says, whatever is in the way. It gives the object as the server then has it. */
export async function put(scope: StepScope, wanted: KubeObject, found: KubeObject | undefined): Promise<KubeObject> {
  const { cluster } = scope;
  // A CRD is large, and is read again anyway to see that it is established.
  const options = { metadataOnly: isCrd(wanted) };
  if (found?.metadata.deletionTimestamp) await untilGone(scope, found);
  if (isNamespace(wanted)) return putNamespace(cluster, wanted);
  if (!found || found.metadata.deletionTimestamp) return cluster.apply(wanted, options);

  const isAdopted = labelledFor(found) === undefined;
  const hasFailed = isJob(found) && found.status?.conditions?.some(({ type }: { type: string }) => type === "Failed");
  if (hasFailed || (isJob(found) && immutableChange(wanted, found))) return replace(scope, wanted, found);
  const live = await madeOurs(cluster, wanted, found, isAdopted);
  try {
    return await cluster.apply(toApply(wanted, live), options);
  } catch (error) {
    const mayReplace =
      isReplaceable(wanted) && immutableChange(wanted, live)?.canReplace !== false && (!isAdopted || isJob(wanted));
    if (!mayReplace || !hasStatus(error, 422) || !saysImmutable(error.message)) throw error;
    return replace(scope, wanted, live);
  }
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
  await spareClaims(scope.cluster, live);
  await deleteAndWait(scope, live);
  const keepsScale = live.spec?.replicas !== undefined && toApply(wanted, live).spec.replicas !== wanted.spec.replicas;
  return scope.cluster.apply(
    keepsScale ? { ...wanted, spec: { ...wanted.spec, replicas: live.spec.replicas } } : wanted,
  );
}

/** Clears what server-side apply alone cannot: a former installer's hold on fields, and a defaulted update strategy. */
async function madeOurs(
  cluster: Cluster,
  wanted: KubeObject,
  found: KubeObject,
  adopting: boolean,
): Promise<KubeObject> {
  const strategy = strategyPatch(wanted, found);
  let live: KubeObject | undefined = strategy ? await cluster.patch(refOf(wanted), strategy) : found;
  return untilUncontended(async () => {
    const current = live ?? (await cluster.get(refOf(wanted))) ?? found;
    live = undefined;
    const managedFields = takenOver(current, { adopting });
    return managedFields
      ? cluster.patch(refOf(current), {
          metadata: { resourceVersion: current.metadata.resourceVersion, managedFields },
        })
      : current;
  });
}
