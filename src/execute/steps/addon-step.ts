import { isNamespace } from "../../change/kinds.ts";
import { isGate } from "../../change/waves.ts";
import { healthJudge } from "../../health/health.ts";
import { HOOK_ANNOTATION, type KubeObject, keyOf } from "../../model/object.ts";
import { describeStep } from "../../model/plan.ts";
import type { Hook } from "../../model/rendering.ts";
import { labelledFor } from "../../prepare/checks/ownership.ts";
import { rendersAlike } from "../../prepare/reconfigure.ts";
import { finalHolders, finalWish, leavingObjects, type Work } from "../../prepare/work.ts";
import { deleteWish } from "../../state/addon-objects.ts";
import { footprint, markRevision, type Revision } from "../../state/revision.ts";
import { standingRevisions } from "../../state/stored.ts";
import { removeOlmLeftovers, takeFromOlm } from "../adoption/olm.ts";
import { type RunContext, recordOf, timeoutOf } from "../context.ts";
import { deleteCustomResources, deleteDataHolders } from "../objects/delete-data.ts";
import { hooksAt, identityOfHooks, runHooks } from "../objects/hooks.ts";
import { namespacesOf } from "../objects/namespaces.ts";
import { prune } from "../objects/prune.ts";
import { Rollout } from "../objects/rollout.ts";
import type { StepScope } from "../step-scope.ts";
import { beginRevision, begunRevision } from "./begin-revision.ts";
import { untilDependenciesHealthy } from "./dependencies.ts";
import { inScope, readLive, sharedBy } from "./in-scope.ts";
import { progressing, reportStatus, standingAt } from "./status.ts";

interface AddonStep {
  context: RunContext;
  scope: StepScope;
  revision: Revision;
  /** The revisions whose objects may be in the cluster when the step begins. */
  before: Revision[];
  /** What the add-on had, that neither it nor another add-on has at the end. */
  leaving: KubeObject[];
}

/** Installs, moves or removes one add-on. `begin` is called once nothing holds the step back any more. */
export async function runAddonStep(context: RunContext, work: Work, begin: () => Promise<void>): Promise<void> {
  const { cluster, prepared, options } = context;
  const { step, addon: name } = work;
  const addon = recordOf(context, name);
  const before = standingRevisions(addon);
  const timeoutMs = timeoutOf(context, finalWish(prepared.plan, prepared.state, name).wish);
  const waits = options.wait !== false;

  await inScope(context, { step, undo: false, timeoutMs, drafts: [work.draft, ...before] }, async (scope) => {
    if (waits && ["install", "upgrade"].includes(step.action) && !prepared.isRollback)
      await untilDependenciesHealthy(context, scope, work);
    const begun = begunRevision(context, work);
    let live = await readLive(scope.cluster, footprint(begun ?? work.draft));
    await begin();
    const revision = begun ?? (await beginRevision(context, work, live));
    await reportStatus(context, name, progressing(describeStep(step)));

    await takeFromOlm(scope.cluster, revision);
    if (revision.found.length > 0) live = await readLive(scope.cluster, footprint(revision));

    const holders = finalHolders(prepared.works);
    const leaving = leavingObjects(before, revision).filter((object) => (holders.get(keyOf(object)) ?? name) === name);
    const state = { context, scope, revision, before, leaving };
    if (step.to) {
      // An object that has gone over to another add-on earlier in the run stays there.
      const hasMoved = (object: KubeObject): boolean => {
        const holder = holders.get(keyOf(object)) ?? name;
        return holder !== name && !isNamespace(object) && labelledFor(live.get(keyOf(object))) === holder;
      };
      await rollOut(
        state,
        revision.objects.filter((object) => !hasMoved(object)),
        live,
        work,
      );
      await removeOlmLeftovers(scope.cluster, revision);
      await reportStatus(context, name, standingAt(revision, waits ? undefined : "its health was not waited for"));
    } else {
      await takeAway(state);
      await deleteWish(cluster, name);
    }
    await markRevision(cluster, revision, "deployed");
    for (const entry of addon.history) if (entry.number === revision.number) entry.state = "deployed";
    Object.assign(addon, { current: step.to ? revision : undefined, halfDone: [] });
  });
}

async function rollOut(
  state: AddonStep,
  objects: KubeObject[],
  live: Map<string, KubeObject>,
  { step }: Work,
): Promise<void> {
  const { context, scope, revision, before, leaving } = state;
  const { addon } = revision;
  const record = recordOf(context, addon);
  const { isRollback = false } = context.prepared;
  const rollout = new Rollout(scope, {
    addon,
    objects,
    live,
    isUnchanged: record.current ? sharedBy(before) : () => false,
    former: before.flatMap(footprint),
    judge: context.options.wait === false ? undefined : await healthJudge(revision.health),
    isRepair: isRollback || before.some((each) => each !== record.current && each !== revision),
  });
  const onlyMends =
    record.current !== undefined && step.action === "reconfigure" && rendersAlike(record.current, revision);
  const hooks = (when: "pre" | "post"): Hook[] =>
    isRollback || onlyMends
      ? []
      : hooksAt(
          revision.hooks,
          `${when}-${step.action === "install" && !adoptsRelease(revision) ? "install" : "upgrade"}`,
        );

  if (hooks("pre").length > 0) {
    const absent = objects.filter((object) => !live.has(keyOf(object)));
    await rollout.layFoundations(
      absent,
      hooks("pre").map(({ object }) => object),
    );
    for (const object of identityOfHooks(hooks("pre"), absent)) await rollout.wave([object]);
    await runHooks(scope, hooks("pre"));
  }
  // A webhook or a policy that is leaving could refuse the new objects, or lose its backend to them.
  await prune(scope, addon, leaving.filter(isGate));
  await rollout.applyAll();
  await rollout.layFoundations(
    [],
    hooks("post").map(({ object }) => object),
  );
  // A chart's post hook often makes what its workloads wait for, since Helm by default does not wait for them first.
  if (hooks("post").some(({ object }) => object.metadata.annotations?.[HOOK_ANNOTATION]))
    await rollout.untilAllHealthy();
  await runHooks(scope, hooks("post"));
  await rollout.untilAllHealthy();
  await prune(
    scope,
    addon,
    leaving.filter((object) => !isGate(object)),
  );
}

/** An add-on that was running already has been through its install hooks. */
function adoptsRelease({ found }: Revision): boolean {
  return found.some((object) => object.spec?.template && labelledFor(object) === undefined);
}

async function takeAway({ context, scope, revision: { addon }, before, leaving }: AddonStep): Promise<void> {
  const { removal } = context.run;
  if (removal === "keep-objects") return;
  const hooks = context.prepared.isRollback ? [] : ((recordOf(context, addon).current ?? before[0])?.hooks ?? []);
  await runHooks(scope, hooksAt(hooks, "pre-remove"));
  if (removal === "delete-data") await deleteCustomResources(scope, addon, leaving);
  await prune(scope, addon, leaving);
  await runHooks(scope, hooksAt(hooks, "post-remove"));
  await prune(
    scope,
    addon,
    hooksAt(hooks, "post-remove").map(({ object }) => object),
  );
  if (removal !== "delete-data") return;
  const others = [...context.prepared.observed.stored.addons.values()].filter(({ name }) => name !== addon);
  const theirs = others.flatMap(standingRevisions).flatMap(footprint);
  await deleteDataHolders(scope, addon, leaving, [
    ...namespacesOf(theirs),
    ...theirs.filter(isNamespace).map(({ metadata }) => metadata.name),
  ]);
}
