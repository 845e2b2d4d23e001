import { isDeepStrictEqual } from "node:util";
import { type Difference, driftOf, formatField, valueAt } from "../../change/drift.ts";
import { isOneShot, isPrunable } from "../../change/kinds.ts";
import { redactor } from "../../change/secrets.ts";
import { byKey, describeObject, type KubeObject, keyOf } from "../../model/object.ts";
import { listed } from "../../model/words.ts";
import { gather } from "../../observe/live-objects.ts";
import type { Revision } from "../../state/revision.ts";
import type { PreparedRun } from "../prepared-run.ts";
import { leavingObjects, type RenderedStep } from "../rendered-step.ts";
import { type Restoration, restorationOfRollback } from "./restoration.ts";

/** What a step does as part of a rollback, if it is part of one. */
export async function restorationOf(
  run: PreparedRun,
  { addon, step, before }: RenderedStep,
): Promise<Restoration | undefined> {
  const { cluster, stored } = run.observed;
  const record = run.mode.kind === "rollback" && stored.addons.get(addon);
  if (!record) return undefined;
  return restorationOfRollback(cluster, record, { to: step.revision, standing: before, run: run.resumes?.number });
}

/** Where a rollback leads to more, or less, than the earlier release's manifests. */
export function rollbackWarnings(run: PreparedRun): Promise<string[]> {
  const lastSteps = new Map(run.renderedSteps.map((renderedStep) => [renderedStep.addon, renderedStep]));
  return gather(lastSteps.values(), async (renderedStep) => {
    const { before } = run.renderedSteps.find(({ addon }) => addon === renderedStep.addon) ?? renderedStep;
    const restoration = await restorationOf(run, { ...renderedStep, before });
    if (!restoration) return [];
    const { undone, manifests } = restoration;
    const found = byKey(undone.flatMap((revision) => revision.found));
    const kept = leavingObjects(before, renderedStep.rendered).filter(
      (object) => !isPrunable(object) && !found.has(keyOf(object)),
    );
    const touched = [...manifests.values()].filter((manifest) => restoration.hasPriorState(manifest));
    const live = byKey(await gather(touched, async (manifest) => [(await run.live.whole(manifest)) ?? []].flat()));
    const warnings = [
      ...undone.flatMap(lastingWork),
      ...(kept.length > 0 ? [`The rollback does not delete ${listed(kept.map(describeObject))}.`] : []),
      ...restoration
        .recreated(live)
        .filter((object) => live.has(keyOf(object)))
        .map(
          (object) =>
            `${describeObject(object)} is deleted again, as it was before ${renderedStep.addon} was last applied.`,
        ),
      ...touched.flatMap((manifest) => {
        const fields = editsPutBack(restoration, manifest, live.get(keyOf(manifest))).map(({ path }) =>
          formatField(path),
        );
        return fields.length > 0 ? [`${describeObject(manifest)} gets back the edit of ${listed(fields)}.`] : [];
      }),
      ...undone
        .filter(({ prior, overwritten }) => !prior && overwritten?.length)
        .map(
          ({ number }) =>
            `The edits that revision ${number} of ${renderedStep.addon} took back stay lost. addonctl history has them.`,
        ),
    ];
    return warnings.map(redactor([renderedStep.rendered, ...undone]).text);
  });
}

function editsPutBack(restoration: Restoration, manifest: KubeObject, live: KubeObject | undefined): Difference[] {
  const [before, restored] = [restoration.before(manifest), restoration.manifestFor(manifest, live)];
  if (!before || !restored) return [];
  return driftOf(manifest, before).filter(({ path, live: edit }) => {
    const isIn = (object: KubeObject | undefined): boolean =>
      !!object && isDeepStrictEqual(valueAt(object, path), edit);
    return isIn(restored) && !isIn(live);
  });
}

/** A sentence for each hook, and each other Job, that a step has started. */
export function lastingWork({ addon, release, action, objects, hooks, hooksStarted = [], prior }: Revision): string[] {
  const of = `of ${addon} ${release.version}`;
  const isJobOfRelease = (name: string): boolean => objects.some((object) => describeObject(object) === name);
  const sentence = (name: string, isCertain: boolean): string =>
    `${isJobOfRelease(name) ? "" : "The hook "}${name} ${of} ${isCertain ? "has" : "may have"} run, and what it did stays.`;
  if (prior) return hooksStarted.map((name) => sentence(name, !isJobOfRelease(name)));
  // The first release did not record how far a step got.
  const event = action === "install" ? "install" : "upgrade";
  return hooks
    .filter(({ object, events }) => isOneShot(object) && events.some((each) => each.endsWith(event)))
    .map(({ object }) => sentence(describeObject(object), false));
}
