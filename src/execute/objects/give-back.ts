import { isWithin } from "../../change/drift.ts";
import { isOurs } from "../../change/field-managers.ts";
import { foundEdits } from "../../change/found-edits.ts";
import { appliedPart } from "../../change/held-fields.ts";
import { holdsData, isJob } from "../../change/kinds.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { retryOnConflict } from "../../cluster/retry.ts";
import type { Adoption } from "../../installers/installer.ts";
import { makerOf, marksOn, returnToInstallers, withoutMarks } from "../../installers/installers.ts";
import { ADDON_LABEL, FIELD_MANAGER, isCrd, type KubeObject, labelledFor, refOf } from "../../model/object.ts";
import { revisionNumbered, type StoredAddon } from "../../state/stored.ts";
import type { StepScope } from "../step-scope.ts";
import { DataAtRisk, putCrd } from "./put-crd.ts";
import { persistently } from "./wait.ts";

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
export async function giveBackAll(scope: StepScope, addon: string, adoption: Adoption): Promise<string[]> {
  const unrestored: string[] = [];
  await returnToInstallers(scope.cluster, adoption, async (adopted) => {
    await scope.each(adopted, (found) =>
      persistently(scope, found, () => retryOnConflict(() => giveBack(scope, addon, found, unrestored))),
    );
  });
  return unrestored;
}

async function giveBack(scope: StepScope, addon: string, found: KubeObject, unrestored: string[]): Promise<void> {
  const { cluster } = scope;
  let live = await cluster.get(refOf(found));
  // A Job has run, and neither its absence nor its successor can be taken back.
  if (isJob(found) && live?.metadata.uid !== found.metadata.uid) return;
  if (!live) {
    const metadata = { ...found.metadata, uid: undefined, resourceVersion: undefined };
    if (!holdsData(found)) await cluster.create({ ...found, metadata }, { metadataOnly: true });
    return;
  }
  if ((labelledFor(live) ?? addon) !== addon || live.metadata.resourceVersion === found.metadata.resourceVersion)
    return;
  if (differsOnlyInOwner(found, live))
    return void (await cluster.patch(refOf(live), ownershipPatch(found, live), { metadataOnly: true }));
  if (isCrd(found)) {
    const { apiVersion, kind, spec } = found;
    // A CRD of Kubernetes' own groups is refused without its api-approved annotation.
    const { name, annotations } = found.metadata;
    const manifest = { apiVersion, kind, spec, metadata: { name, annotations, labels: live.metadata.labels } };
    await putCrd(scope, manifest, live, { own: new Set(), hasWebhook: true }).catch((error) => {
      if (!(error instanceof DataAtRisk)) throw error;
      unrestored.push(`The CRD ${found.metadata.name} keeps its new schema, since ${error.message}`);
    });
    live = (await cluster.get(refOf(found))) ?? live;
  }
  const { uid, resourceVersion, finalizers = found.metadata.finalizers } = live.metadata;
  // A PersistentVolumeClaim may have been bound since, and a CRD's spec has just been taken back with the care that it needs.
  const spec = holdsData(live) ? live.spec : found.spec;
  await cluster.replace(
    { ...found, spec, metadata: { ...found.metadata, uid, resourceVersion, finalizers } },
    { metadataOnly: true },
  );
}

/** Then all that others have written since, such as a renewed certificate, can stay. */
function differsOnlyInOwner(found: KubeObject, live: KubeObject): boolean {
  const applied = appliedPart(live);
  const { [ADDON_LABEL]: _, ...labels } = applied.metadata.labels ?? {};
  const ours = { ...applied, metadata: { ...applied.metadata, labels } };
  return (
    isJob(found) ||
    (!makerOf(found).rewrites && isWithin(ours, found) && foundEdits(ours, withoutMarks(found, ours)).length === 0)
  );
}

function ownershipPatch(found: KubeObject, live: KubeObject): unknown {
  const marks = marksOn(found, live);
  const restored = (part: keyof typeof marks): object =>
    Object.fromEntries(marks[part].map((key) => [key, found.metadata[part]?.[key]]));
  const others = (live.metadata.managedFields ?? []).filter(
    (entry) => !isOurs(entry) && entry.manager !== FIELD_MANAGER,
  );
  const former = (found.metadata.managedFields ?? []).filter(
    (entry) =>
      !others.some((each) =>
        (["manager", "operation", "subresource"] as const).every((key) => each[key] === entry[key]),
      ),
  );
  const metadata = {
    resourceVersion: live.metadata.resourceVersion,
    labels: { ...restored("labels"), [ADDON_LABEL]: labelledFor(found) ?? null },
    annotations: restored("annotations"),
    managedFields: [...former, ...others].length > 0 ? [...former, ...others] : [{}],
  };
  return { metadata };
}
