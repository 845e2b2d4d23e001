import { setTimeout as sleep } from "node:timers/promises";
import { ignoring } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { untilUncontended } from "../../cluster/retry.ts";
import { AddonctlError } from "../../model/errors.ts";
import { describeObject, type KubeObject, refOf } from "../../model/object.ts";
import { CSV } from "../../scan/olm-installs.ts";
import { isOfKind } from "./olm-ties.ts";

const HOLD = "addonctl.dev/adoption";
const OLM_FINALIZER = /^(operators\.coreos\.com|olm\.operatorframework\.io)\//;
const PATIENCE_MS = 120_000;

/** Keeps an owner in being after its deletion, until its objects have been freed. */
export function hold(cluster: Cluster, owner: KubeObject): Promise<void> {
  return editFinalizers(cluster, owner, (names) => [...new Set([...names, HOLD])]);
}

export function unhold(cluster: Cluster, owner: KubeObject): Promise<void> {
  return editFinalizers(cluster, owner, (names) => names.filter((name) => name !== HOLD));
}

/** Lets an owner that is being deleted go, and waits until the garbage collector has freed its remaining objects. */
export async function letGo(cluster: Cluster, owner: KubeObject): Promise<void> {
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
      {
        remedies: ["Find out why that finalizer's controller does not act, and run the command again."],
      },
    );
  }
}

function editFinalizers(cluster: Cluster, owner: KubeObject, edit: (names: string[]) => string[]): Promise<void> {
  return untilUncontended(async () => {
    const live = await cluster.get(refOf(owner), { metadataOnly: true });
    if (!live) return;
    const { resourceVersion, finalizers = [], deletionTimestamp } = live.metadata;
    // No finalizer can be added to an object that is being deleted.
    const edited = edit(finalizers).filter((name) => !deletionTimestamp || finalizers.includes(name));
    const body = { metadata: { resourceVersion, finalizers: edited } };
    await cluster.patch(refOf(owner), body, { metadataOnly: true }).catch(ignoring(404));
  });
}
