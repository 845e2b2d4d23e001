import { holdsData, isJob } from "../../change/kinds.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { untilUncontended } from "../../cluster/retry.ts";
import { isCrd, type KubeObject, labelledFor, refOf } from "../../model/object.ts";
import { revisionNumbered, type StoredAddon } from "../../state/stored.ts";
import { persistently } from "../objects/persist.ts";
import { DataAtRisk, putCrd } from "../objects/put-crd.ts";
import type { StepScope } from "../step-scope.ts";
import { returnToOlm } from "./olm.ts";

/** What an add-on has taken over since a revision, or since it was installed, as it was found. The oldest comes last. */
export async function adoptedSince(cluster: Cluster, addon: StoredAddon, since = 0): Promise<KubeObject[]> {
  const found: KubeObject[] = [];
  for (const { number, state } of addon.history.toReversed()) {
    if (number <= since) break;
    if (state !== "deployed") continue;
    const revision = await revisionNumbered(cluster, addon, number);
    found.push(...revision.found);
    if (revision.action === "install") break;
  }
  return found;
}

/** Puts adopted objects back as they were found, with their former managers. It gives what had to stay as it is. */
export async function giveBackAll(
  scope: StepScope,
  addon: string,
  adoption: { objects: KubeObject[]; found: KubeObject[] },
): Promise<string[]> {
  const leftovers: string[] = [];
  await returnToOlm(scope.cluster, adoption, async (adopted) => {
    // A Job has run, and neither its absence nor its successor can be taken back.
    const lasting = adopted.filter((object) => !isJob(object));
    await scope.each(lasting, (found) =>
      persistently(scope, found, () => untilUncontended(() => giveBack(scope, addon, found, leftovers))),
    );
  });
  return leftovers;
}

async function giveBack(scope: StepScope, addon: string, found: KubeObject, leftovers: string[]): Promise<void> {
  const { cluster } = scope;
  let live = await cluster.get(refOf(found));
  if (!live) {
    const metadata = { ...found.metadata, uid: undefined, resourceVersion: undefined };
    if (!holdsData(found)) await cluster.create({ ...found, metadata }, { metadataOnly: true });
    return;
  }
  if ((labelledFor(live) ?? addon) !== addon || live.metadata.resourceVersion === found.metadata.resourceVersion)
    return;
  if (isCrd(found)) {
    const { apiVersion, kind, spec } = found;
    const manifest = { apiVersion, kind, spec, metadata: { name: found.metadata.name, labels: live.metadata.labels } };
    await putCrd(scope, manifest, live, { own: new Set(), hasWebhook: true }).catch((error) => {
      if (!(error instanceof DataAtRisk)) throw error;
      leftovers.push(`The CRD ${found.metadata.name} keeps its new schema, since ${error.message}`);
    });
    live = (await cluster.get(refOf(found))) ?? live;
  }
  const { uid, resourceVersion, finalizers = found.metadata.finalizers } = live.metadata;
  // A claim may have been bound since, and a CRD's spec has just been taken back with the care that it needs.
  const spec = holdsData(live) ? live.spec : found.spec;
  await cluster.replace(
    { ...found, spec, metadata: { ...found.metadata, uid, resourceVersion, finalizers } },
    { metadataOnly: true },
  );
}
