import type { Sharing } from "../../change/sharing.ts";
import { isGate } from "../../change/waves.ts";
import { healthJudge } from "../../health/health.ts";
import { leaveRestToHelm } from "../../installers/helm/hand-over.ts";
import { AddonctlError } from "../../model/errors.ts";
import { byKey, type KubeObject, keyOf } from "../../model/object.ts";
import type { Step } from "../../model/plan.ts";
import { leavingObjects } from "../../prepare/rendered-step.ts";
import { Restoration } from "../../prepare/rollback/restoration.ts";
import { inventory, markRevision, type Revision, type RevisionEntry } from "../../state/revision.ts";
import { revisionBefore, revisionNumbered, sharingIn } from "../../state/stored.ts";
import { statusAt } from "../../status/addon-status.ts";
import { type RunContext, recordOf, reportStatus, timeoutOf } from "../context.ts";
import { giveBackAll } from "../objects/give-back.ts";
import { hooksAt, runHooks } from "../objects/hooks.ts";
import { makeWay, prune } from "../objects/prune.ts";
import { judgeOfRestored, RestoringRollout } from "../objects/restore.ts";
import type { StepScope } from "../step-scope.ts";
import { inScope, readLive } from "./in-scope.ts";
import { shareOut } from "./shared-objects.ts";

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
  const restoration = new Restoration({ addon: addon.name, target, undone, standing: undone, isLater: false });

  const sharing = sharingIn(context.prepared.observed.stored, target ?? { ...revision, objects: [] });

  const leftovers: string[] = [];
  const keptCrds: string[] = [];
  const timeoutMs = Math.max(
    SHORTEST_TIMEOUT_MS,
    timeoutOf(context, target?.wish ?? revision.wish, [revision, target ?? {}]),
  );
  const terms = {
    step,
    undo: true,
    timeoutMs,
    revisions: [...undone, ...(target ? [target] : []), ...sharing.siblings],
  };
  // A hook that fails must not keep the objects from going back.
  const runRollbackHooks = async (when: "pre" | "post"): Promise<void> => {
    const isMove = undone.some(({ isRepair, action }) => !isRepair && action !== "remove");
    const hooks = target && isMove ? hooksAt(target.hooks, `${when}-rollback`) : [];
    await inScope(context, terms, (scope) => runHooks(scope, hooks)).catch((error) =>
      leftovers.push(`A ${when}-rollback hook of ${addon.name} failed: ${messageOfFailedStep(error)}`),
    );
  };

  let isRestored = false;
  let healthError: string | undefined;
  await runRollbackHooks("pre");
  await inScope(context, terms, async (scope) => {
    const rollout = await restore(scope, restoration, sharing, { target, leftovers, keptCrds });
    isRestored = true;
    await runRollbackHooks("post");
    if (target && context.options.wait !== false)
      await rollout.followAll(judgeOfRestored(restoration, target.objects, await healthJudge(target.health)));
  }).catch((error) => {
    if (!isRestored) throw error;
    healthError = messageOfFailedStep(error);
    leftovers.push(`${addon.name} is back at ${target?.release.version}, but ${healthError}`);
  });

  if (!addon.damage) await reportStatus(context, addon.name, statusAt(target, healthError));
  // While a CRD of theirs stays, they count as half done, so that status shows it and a later run takes it back.
  const state = keptCrds.length > 0 ? "failed" : "undone";
  for (const each of undone) await markRevision(cluster, each, state);
  for (const each of [...between, entry]) each.state = state;
  Object.assign(addon, { current: target, halfDone: state === "failed" ? undone : [] });
  return [...keptCrds, ...leftovers];
}

/** Anything else, such as an interrupt, is thrown on. */
function messageOfFailedStep(error: unknown): string {
  if (error instanceof AddonctlError && error.code === "step-failed") return error.message;
  throw error;
}

/** Writes everything back, and gives the rollout whose health is yet to be followed. */
async function restore(
  scope: StepScope,
  restoration: Restoration,
  sharing: Sharing,
  { target, leftovers, keptCrds }: { target: Revision | undefined; leftovers: string[]; keptCrds: string[] },
): Promise<RestoringRollout> {
  const { addon, undone } = restoration;
  const found = byKey(undone.toReversed().flatMap((revision) => revision.found));
  const leaving = [
    ...leavingObjects(undone, target).filter((object) => !found.has(keyOf(object))),
    ...restoration.recreated(),
  ].filter((object) => !sharing.sharedAs(object));
  const remove = (objects: KubeObject[]): Promise<void> => prune(scope, addon, objects);
  await remove(leaving.filter(isGate));

  const objects = [...restoration.manifests.values()];
  const [live, former, hooks] = [
    await readLive(scope.cluster, objects),
    undone.flatMap(inventory),
    target?.hooks ?? [],
  ];
  const rollout = new RestoringRollout(scope, restoration, {
    ...(await shareOut(scope, sharing, { addon, hooks }, { objects, live, former })),
    addon,
    former,
    hooks: { all: hooks, coming: [] },
    onCrdKept: (message) => keptCrds.push(message),
  });
  await makeWay(scope, addon, leaving, objects);
  await rollout.applyAll();
  const staying = byKey([...objects, ...(target ? inventory(target) : [])]);
  const adoption = {
    objects: former,
    found: [...found.values()].filter((object) => !staying.has(keyOf(object)) && !sharing.sharedAs(object)),
  };
  leftovers.push(...(await giveBackAll(scope, addon, adoption)));
  if (!target && sharing.siblings.length === 0) await leaveRestToHelm(scope.cluster, addon, adoption.found);
  await remove(leaving.filter((object) => !isGate(object)));
  return rollout;
}
