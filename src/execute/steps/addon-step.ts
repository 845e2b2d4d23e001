import { isNamespace } from "../../change/kinds.ts";
import { type KubeObject, keyOf, labelledFor } from "../../model/object.ts";
import { describeStep, type Step } from "../../model/plan.ts";
import { byKey, finalWish, leavingObjects, type Work } from "../../prepare/drafts/work.ts";
import { deleteWish } from "../../state/addon-objects.ts";
import { footprint, markRevision, type Revision } from "../../state/revision.ts";
import { standingRevisions } from "../../state/stored.ts";
import { adoptedSince, giveBackAll } from "../adoption/give-back.ts";
import { removeOlmLeftovers, takeFromOlm } from "../adoption/olm.ts";
import { type RunContext, recordOf, timeoutOf } from "../context.ts";
import type { StepScope } from "../step-scope.ts";
import { beginRevision, begunRevision } from "./begin-revision.ts";
import { untilDependenciesHealthy } from "./dependencies.ts";
import { inScope, readLive } from "./in-scope.ts";
import { rollOut } from "./roll-out.ts";
import { progressing, reportStatus, standingAt } from "./status.ts";
import { takeAway } from "./take-away.ts";

/** A step whose revision is stored. */
export interface BegunStep {
  context: RunContext;
  scope: StepScope;
  revision: Revision;
  /** The revisions whose objects may be in the cluster when the step begins. */
  before: Revision[];
  /** What the add-on had, and nobody has at the end. */
  leaving: KubeObject[];
}

/** Installs, moves or removes one add-on. `begin` is called once nothing holds the step back any more. */
export async function runAddonStep(context: RunContext, work: Work, begin: () => Promise<void>): Promise<void> {
  const { cluster, prepared, options } = context;
  const { step, addon: name, draft } = work;
  const addon = recordOf(context, name);
  const before = standingRevisions(addon);
  const timeoutMs = timeoutOf(context, finalWish(prepared.plan, prepared.state, name).wish);
  const waits = options.wait !== false;
  const needsOthers = waits && !prepared.isRollback && ["install", "upgrade"].includes(step.action);

  await inScope(context, { step, undo: false, timeoutMs, drafts: [draft, ...before] }, async (scope) => {
    if (needsOthers) await untilDependenciesHealthy(context, scope, work);
    const begun = begunRevision(context, work);
    const live = await readLive(scope.cluster, footprint(begun ?? draft));
    await begin();
    const revision = begun ?? (await beginRevision(context, work, live));
    await reportStatus(context, name, progressing(describeStep(step)));
    await changeObjects({ context, scope, revision, before }, step, live);
    if (step.to)
      await reportStatus(context, name, standingAt(revision, waits ? undefined : "its health was not waited for"));
    else await deleteWish(cluster, name);
    await markRevision(cluster, revision, "deployed");
    for (const entry of addon.history) if (entry.number === revision.number) entry.state = "deployed";
    Object.assign(addon, { current: step.to ? revision : undefined, halfDone: [] });
  });
}

async function changeObjects(
  begun: Omit<BegunStep, "leaving">,
  step: Step,
  read: Map<string, KubeObject>,
): Promise<void> {
  const { context, scope, revision, before } = begun;
  const { cluster, prepared, holders } = context;
  const holderOf = (object: KubeObject): string => holders.get(keyOf(object)) ?? revision.addon;
  const adopted = prepared.isRollback
    ? await adoptedSince(cluster, recordOf(context, revision.addon), step.revision)
    : [];
  const returning = byKey(adopted.filter((object) => !holders.has(keyOf(object))));
  const leaving = leavingObjects(before, revision).filter(
    (object) => holderOf(object) === revision.addon && !returning.has(keyOf(object)),
  );

  if (step.to) {
    await takeFromOlm(scope.cluster, revision);
    const live = revision.found.length > 0 ? await readLive(scope.cluster, footprint(revision)) : read;
    // An object that has gone over to another add-on earlier in the run stays there.
    const hasMoved = (object: KubeObject): boolean =>
      holderOf(object) !== revision.addon &&
      !isNamespace(object) &&
      labelledFor(live.get(keyOf(object))) === holderOf(object);
    const objects = revision.objects.filter((object) => !hasMoved(object));
    await rollOut({ ...begun, leaving }, objects, live);
    await removeOlmLeftovers(scope.cluster, revision);
  }
  const adoption = { objects: before.flatMap(footprint), found: [...returning.values()] };
  for (const leftover of await giveBackAll(scope, revision.addon, adoption)) scope.note(leftover);
  if (!step.to) await takeAway({ ...begun, leaving });
}
