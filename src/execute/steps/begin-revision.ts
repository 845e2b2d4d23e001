import { driftOf, formatField } from "../../change/drift.ts";
import { isNamespace } from "../../change/kinds.ts";
import { ADDON_LABEL, describeObject, type KubeObject, keyOf, labelledFor } from "../../model/object.ts";
import { byKey, finalWish, type Work } from "../../prepare/drafts/work.ts";
import { footprint, type Revision, writeRevision } from "../../state/revision.ts";
import { standingRevisions } from "../../state/stored.ts";
import { heldByOlm } from "../adoption/olm.ts";
import { now, type RunContext, recordOf } from "../context.ts";
import { ObjectFailure } from "../step-scope.ts";

/** The revision that a killed run stored for this step. Going on with it keeps whatever it generated. */
export function begunRevision(context: RunContext, { addon, step }: Work): Revision | undefined {
  return recordOf(context, addon).halfDone.find(
    (revision) => revision.run === context.run.number && revision.step === step.id,
  );
}

/** Stores all that undoing the step will need, before the step writes anything. */
export async function beginRevision(
  context: RunContext,
  { addon: name, step, draft }: Work,
  live: Map<string, KubeObject>,
): Promise<Revision> {
  const addon = recordOf(context, name);
  const { plan, state, options } = context.prepared;
  const ours = byKey(standingRevisions(addon).flatMap(footprint));
  const found = [...live.values()].filter((object) => !ours.has(keyOf(object)));
  const stranger = found.find((object) => !isNamespace(object) && labelledFor(object) === undefined);
  if (stranger && !options.adopt) {
    throw new ObjectFailure(
      stranger,
      `it has appeared since the run was checked, and is not labelled ${ADDON_LABEL}. Use --adopt to take it over`,
    );
  }
  const heldByOthers = options.adopt && step.action === "install" ? await heldByOlm(context.cluster, name, draft) : [];
  const revision: Revision = {
    ...draft,
    ...finalWish(plan, state, name),
    addon: name,
    number: Math.max(addon.object?.status?.revision ?? 0, ...addon.history.map(({ number }) => number)) + 1,
    state: "pending",
    run: context.run.number,
    step: step.id,
    action: step.action,
    createdAt: now(),
    previous: addon.damage ? undefined : addon.history.findLast(({ state }) => state === "deployed")?.number,
    overwritten: overwrittenBy(addon.current, live),
    found: [...byKey([...found, ...heldByOthers]).values()],
  };
  await writeRevision(context.cluster, revision);
  addon.history.push(revision);
  addon.halfDone.push(revision);
  return revision;
}

function overwrittenBy(current: Revision | undefined, live: Map<string, KubeObject>): Revision["overwritten"] {
  return current?.objects.flatMap((object) => {
    const existing = live.get(keyOf(object));
    const edits = existing ? driftOf(object, existing) : [];
    return edits.map(({ path, live: value = null }) => ({
      object: describeObject(object),
      field: formatField(path),
      value,
    }));
  });
}
