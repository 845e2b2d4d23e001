import { withEdits } from "../change/drift.ts";
import { foundEdits, looksSecret } from "../change/found-edits.ts";
import { isSecret } from "../change/kinds.ts";
import { MASK } from "../change/secrets.ts";
import { type Edit, edited } from "../change/strict-patch.ts";
import { ignoring } from "../cluster/api-error.ts";
import { withoutMarks } from "../installers/installers.ts";
import { ADDON_LABEL, byKey, isMap, type KubeObject, keyOf, labelledFor } from "../model/object.ts";
import type { StepChanges } from "../model/step-changes.ts";
import { type Drift, gather, type LiveObjects } from "../observe/live-objects.ts";
import { objectsLedBy } from "../state/stored.ts";
import type { PreparedRun } from "./prepared-run.ts";
import { asWritten, changesOf } from "./rendered-step.ts";

/** What each step changes, starting from what is really in the cluster. */
export function liveChanges({ renderedSteps, live, observed }: PreparedRun): Promise<StepChanges[]> {
  const all = changesOf(asWritten(renderedSteps, observed.stored)).map(async (changes, index) => {
    const current = renderedSteps[index]?.isFirst
      ? observed.stored.addons.get(changes.step.addon ?? "")?.current
      : undefined;
    const drifts = new Map(
      (await live.drift(objectsLedBy(observed.stored, current))).map((drift) => [keyOf(drift.object), drift]),
    );
    const before = changes.before.flatMap((object) => {
      const drift = drifts.get(keyOf(object));
      return drift ? asEdited(drift) : [object];
    });
    return { ...changes, before: [...before, ...(await foundObjects(changes, live))] };
  });
  return Promise.all(all);
}

/** The manifest with someone's edits made in it, or nothing if they deleted the object. */
function asEdited({ object, edits }: Drift): KubeObject[] {
  return edits.length > 0 ? [withEdits(object, edits)] : [];
}

/** An object that is there already is changed, not added. It loses whatever its users had set and its manifest lacks. */
async function foundObjects(changes: StepChanges, live: LiveObjects): Promise<KubeObject[]> {
  const known = byKey(changes.before);
  return gather(changes.after, async (object) => {
    const existing = !known.has(keyOf(object)) && (await live.whole(object).catch(ignoring(403)));
    if (!existing) return [];
    const edits = foundEdits(object, withoutMarks(existing, object)).map((edit, index, all) =>
      // The diff hides what it knows to be secret, and it knows nothing of these.
      ["add", "replace"].includes(edit.op) && !isSecret(object) && looksSecret(object, edit, all[index - 1])
        ? { ...edit, value: hidden(edit.value) }
        : edit,
    );
    const unlabelled: Edit[] = labelledFor(existing)
      ? []
      : [{ op: "remove", path: ["metadata", "labels", ADDON_LABEL] }];
    return [edited(object, [...edits, ...unlabelled]).object ?? object];
  });
}

function hidden(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(hidden);
  if (!isMap(value)) return MASK;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, key === "name" ? each : hidden(each)]));
}
