import { driftOf, formatField } from "../change/drift.ts";
import { isOneShot } from "../change/kinds.ts";
import { unrestoredFields } from "../change/restore.ts";
import { redactor } from "../change/secrets.ts";
import type { Sharing } from "../change/sharing.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { messageOf } from "../model/errors.ts";
import { byKey, describeObject, keyOf, type ObjectRef, refOf } from "../model/object.ts";
import { listed } from "../model/words.ts";
import { leavingObjects } from "../prepare/rendered-step.ts";
import { Restoration } from "../prepare/rollback/restoration.ts";
import { lastingWork } from "../prepare/rollback/warnings.ts";
import type { RevisionEntry } from "../state/revision.ts";
import { revisionBefore, revisionNumbered, type Stored, type StoredAddon, sharingIn } from "../state/stored.ts";
import type { RunContext } from "./context.ts";

/**
 * For each add-on whose steps have been undone, a sentence for each way in which it is not as it was before the run.
 * It goes by the revisions and the live objects alone, so it also knows of what an interrupted undoing did.
 */
export async function differencesLeft({ cluster, prepared, run, options }: RunContext): Promise<Map<string, string[]>> {
  const all = [...prepared.observed.stored.addons.values()].map(async (addon): Promise<[string, string[]]> => {
    const entries = addon.history.filter(
      (entry) => entry.run === run.number && run.status.steps?.[entry.step]?.result === "undone",
    );
    const reader = cluster.with({ impersonate: options.impersonate?.(addon.name), handlesWebhooks: true });
    const differences = await differencesOf(reader, prepared.observed.stored, addon, entries).catch((error) => {
      cluster.scope.signal?.throwIfAborted();
      return [`${addon.name} could not be compared with what it was: ${messageOf(error)}`];
    });
    return [addon.name, differences];
  });
  return new Map((await Promise.all(all)).filter(([, differences]) => differences.length > 0));
}

async function differencesOf(
  cluster: Cluster,
  stored: Stored,
  addon: StoredAddon,
  entries: RevisionEntry[],
): Promise<string[]> {
  const read = (numbers: number[]) => Promise.all(numbers.map((number) => revisionNumbered(cluster, addon, number)));
  const own = await read(entries.map(({ number }) => number));
  const [first] = own;
  if (!first) return [];
  const previous = await revisionBefore(cluster, addon, first);
  const target = previous?.action === "remove" ? undefined : previous;
  const undone = [...(await read(first.prior?.halfDone ?? [])), ...own];
  const restoration = new Restoration({ addon: addon.name, target, undone, standing: undone, isLater: false });

  const sharing = sharingIn(stored, target ?? { ...first, objects: [] });
  const found = byKey(undone.flatMap((revision) => revision.found));
  const made = [
    ...leavingObjects(undone, target).flatMap((object) =>
      found.has(keyOf(object)) || sharing.sharedAs(object) ? [] : [refOf(object)],
    ),
    ...undone.flatMap(({ prior }) => prior?.absent ?? []),
  ];
  const sentences = [
    ...undone.flatMap((revision) =>
      lastingWork({ ...revision, ...addon.history.find(({ number }) => number === revision.number) }),
    ),
    ...(await stillThere(cluster, made)),
    ...(await stillChanged(cluster, restoration, sharing)),
  ];
  return sentences.map(redactor([...undone, ...(target ? [target] : [])]).text);
}

async function stillThere(cluster: Cluster, made: ObjectRef[]): Promise<string[]> {
  const refs = [...new Map(made.map((ref) => [keyOf(ref), ref])).values()];
  const live = await Promise.all(refs.map((ref) => cluster.get(ref, { metadataOnly: true })));
  const names = live.flatMap((object) =>
    object && !object.metadata.deletionTimestamp && !isOneShot(object) ? [describeObject(object)] : [],
  );
  return names.length > 0 ? [`The run made ${listed(names, names.length)}, which it does not delete.`] : [];
}

async function stillChanged(cluster: Cluster, restoration: Restoration, sharing: Sharing): Promise<string[]> {
  const overwritten = restoration.undone.flatMap((revision) => revision.overwritten ?? []);
  const sentences = sharing.led([...restoration.manifests.values()]).map(async (manifest): Promise<string[]> => {
    const [name, before] = [describeObject(manifest), restoration.before(manifest)];
    // Where the step stored no copy of the object, as in the first release, the edits that it took back are still known.
    const edits = overwritten.filter(({ object }) => object === name).map(({ field }) => field);
    if (isOneShot(manifest) || (!before && edits.length === 0)) return [];
    const live = await cluster.get(refOf(manifest));
    if (!live) return [`${name} is gone.`];
    const edited = driftOf(manifest, live).map(({ path }) => formatField(path));
    const lost = edits.filter((field) => !edited.includes(field));
    const changed = before?.apiVersion === live.apiVersion ? unrestoredFields(before, live) : [];
    const fields = changed.filter((field) => !lost.includes(field));
    return [
      ...(lost.length > 0
        ? [`${name} has lost the edit of ${listed(lost, lost.length)}. addonctl history has it.`]
        : []),
      ...(fields.length > 0 ? [`${name} differs in ${listed(fields, fields.length)}.`] : []),
    ];
  });
  return (await Promise.all(sentences)).flat();
}
