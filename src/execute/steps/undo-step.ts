import { isGate } from "../../change/waves.ts";
import { healthJudge } from "../../health/health.ts";
import { AddonctlError } from "../../model/errors.ts";
import { type KubeObject, keyOf } from "../../model/object.ts";
import type { Step } from "../../model/plan.ts";
import { byKey, leavingObjects } from "../../prepare/drafts/work.ts";
import { footprint, markRevision, type Revision, type RevisionEntry } from "../../state/revision.ts";
import { revisionBefore, revisionNumbered } from "../../state/stored.ts";
import { giveBackAll } from "../adoption/give-back.ts";
import { type RunContext, recordOf, timeoutOf } from "../context.ts";
import { prune } from "../objects/prune.ts";
import { Rollout } from "../objects/rollout.ts";
import type { StepScope } from "../step-scope.ts";
import { inScope, readLive, sharedBy } from "./in-scope.ts";
import { reportStatus, standingAt } from "./status.ts";

/** A short `--timeout` is meant to catch a bad release soon, not to give up on the good one. */
const SHORTEST_TIMEOUT_MS = 30_000;

/** Takes an add-on back to where it was before a step. It gives what could not be made as it was, and throws if it had to stop. */
export async function undoStep(context: RunContext, step: Step, entry: RevisionEntry): Promise<string[]> {
  const { cluster } = context;
  const addon = recordOf(context, entry.addon);
  const revision = await revisionNumbered(cluster, addon, entry.number);
  const previous = await revisionBefore(cluster, addon, revision);
  const target = previous?.action === "remove" ? undefined : previous;
  // What an earlier run left half done goes too, since this step has been writing over it.
  const between = addon.history.filter(
    ({ number, state }) =>
      number > (previous?.number ?? 0) && number < entry.number && ["pending", "failed"].includes(state),
  );
  const undone = [
    ...(await Promise.all((addon.damage ? [] : between).map(({ number }) => revisionNumbered(cluster, addon, number)))),
    revision,
  ];

  const leftovers: string[] = [];
  const keptCrds: string[] = [];
  let isRestored = false;
  let illness: string | undefined;
  const timeoutMs = Math.max(SHORTEST_TIMEOUT_MS, timeoutOf(context, target?.wish ?? revision.wish));
  await inScope(
    context,
    { step, undo: true, timeoutMs, drafts: [...undone, ...(target ? [target] : [])] },
    async (scope) => {
      const untilHealthy = await restore(scope, {
        addon: addon.name,
        undone,
        target,
        leftovers,
        keptCrds,
        waits: context.options.wait !== false,
      });
      isRestored = true;
      await untilHealthy();
    },
  ).catch((error) => {
    if (!isRestored || !(error instanceof AddonctlError) || error.code !== "step-failed") throw error;
    illness = error.message;
    leftovers.push(`${addon.name} is back at ${target?.release.version}, but ${illness}`);
  });

  if (!addon.damage) await reportStatus(context, addon.name, standingAt(target, illness));
  // While a CRD of theirs stays, they count as half done, so that status shows it and a later run takes it back.
  const state = keptCrds.length > 0 ? "failed" : "undone";
  for (const each of undone) await markRevision(cluster, each, state);
  for (const each of [...between, entry]) each.state = state;
  Object.assign(addon, { current: target, halfDone: state === "failed" ? undone : [] });
  return [...keptCrds, ...leftovers];
}

interface Restoration {
  addon: string;
  /** Oldest first. */
  undone: Revision[];
  target: Revision | undefined;
  leftovers: string[];
  keptCrds: string[];
  waits: boolean;
}

/** Writes everything back, and gives the wait for its health. */
async function restore(
  scope: StepScope,
  { addon, undone, target, leftovers, keptCrds, waits }: Restoration,
): Promise<() => Promise<void>> {
  const found = byKey(undone.toReversed().flatMap((revision) => revision.found));
  const leaving = leavingObjects(undone, target);
  const remove = (objects: KubeObject[]): Promise<void> =>
    prune(
      scope,
      addon,
      objects.filter((object) => !found.has(keyOf(object))),
    );
  await remove(leaving.filter(isGate));

  const objects = target?.objects ?? [];
  const rollout = new Rollout(scope, {
    addon,
    objects,
    live: await readLive(scope.cluster, objects),
    isUnchanged: sharedBy(undone),
    former: undone.flatMap(footprint),
    isRepair: true,
    onCrdKept: (message) => keptCrds.push(message),
  });
  await rollout.applyAll();
  const staying = byKey(target ? footprint(target) : []);
  const adoption = {
    objects: undone.flatMap(footprint),
    found: [...found.values()].filter((object) => !staying.has(keyOf(object))),
  };
  leftovers.push(...(await giveBackAll(scope, addon, adoption)));
  await remove(leaving.filter((object) => !isGate(object)));
  return async () => {
    if (target && waits) await rollout.followAll(await healthJudge(target.health));
  };
}
