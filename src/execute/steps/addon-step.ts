import { isNamespace, isOneShot } from "../../change/kinds.ts";
import type { Sharing } from "../../change/sharing.ts";
import { isGate } from "../../change/waves.ts";
import { deletesItself, healthJudge } from "../../health/health.ts";
import { handToHelm, leaveRestToHelm } from "../../installers/helm/hand-over.ts";
import { takeOver } from "../../installers/installers.ts";
import { byKey, describeObject, HOOK_ANNOTATION, type KubeObject, keyOf, labelledFor } from "../../model/object.ts";
import { describeStep, type Step } from "../../model/plan.ts";
import type { Hook } from "../../model/rendering.ts";
import { rendersAlike } from "../../prepare/reconfigure.ts";
import { finalSpec, leavingObjects, type RenderedStep } from "../../prepare/rendered-step.ts";
import { type Restoration, restorationOfRollback } from "../../prepare/rollback/restoration.ts";
import { deleteAddon } from "../../state/addon-objects.ts";
import { inventory, markHookStarted, markRevision, type Revision } from "../../state/revision.ts";
import { objectsLedBy, presentRevisions, sharingIn } from "../../state/stored.ts";
import { healthOfAddon } from "../../status/addon-health.ts";
import { IDLE, statusAt, statusDuring, UNMANAGED } from "../../status/addon-status.ts";
import { type RunContext, recordOf, reportStatus, timeoutOf } from "../context.ts";
import { adoptedSince, giveBackAll } from "../objects/give-back.ts";
import { hooksAt, identityOfHooks, objectsOfHooks, runHooks } from "../objects/hooks.ts";
import { makeWay, prune } from "../objects/prune.ts";
import { judgeOfRestored, RestoringRollout } from "../objects/restore.ts";
import { Rollout } from "../objects/rollout.ts";
import { dropAdoptedValues } from "../specs.ts";
import type { StepScope } from "../step-scope.ts";
import { beginRevision, begunRevision, readPriorState } from "./begin-revision.ts";
import { untilDependenciesHealthy } from "./dependencies.ts";
import { inScope, readLive, sharedBy } from "./in-scope.ts";
import { begunSoak, prove } from "./prove.ts";
import { type SharedOut, shareOut } from "./shared-objects.ts";
import { uninstall } from "./uninstall.ts";

/** A step whose revision is stored. */
export interface BegunStep {
  context: RunContext;
  scope: StepScope;
  revision: Revision;
  /** The revisions whose objects may be in the cluster when the step begins. */
  before: Revision[];
  /** What the add-on had, and nobody has at the end. */
  leaving: KubeObject[];
  /** In a rollback. */
  restoration?: Restoration;
  /** It adopts the objects as they are. */
  asFound: boolean;
  /** To await before a hook or another Job starts, so that undoing can name it. */
  onStart(job: KubeObject): Promise<void>;
}

/** Installs, moves or removes one add-on. `begin` is called once nothing holds the step back any more. */
export async function runAddonStep(
  context: RunContext,
  renderedStep: RenderedStep,
  begin: () => Promise<void>,
): Promise<void> {
  const { cluster, prepared, options } = context;
  const { step, addon: name, rendered } = renderedStep;
  const addon = recordOf(context, name);
  const before = presentRevisions(addon);
  // The revision that a rollback restores may be older than its package's timeout.
  const timed = step.revision === undefined ? [rendered] : [rendered, ...before];
  const timeoutMs = timeoutOf(context, finalSpec(prepared.plan, prepared.state, name).wish, timed);
  const waits = options.wait !== false;
  const needsOthers =
    waits && prepared.mode.kind !== "rollback" && !step.adopts && ["install", "upgrade"].includes(step.action);
  const { stored } = prepared.observed;
  const sharing = sharingIn(stored, { ...rendered, addon: name });
  const revisions = [rendered, ...before, ...sharing.siblings];

  await inScope(context, { step, undo: false, timeoutMs, revisions }, async (scope) => {
    if (needsOthers && !begunSoak(context, step)) await untilDependenciesHealthy(context, scope, renderedStep);
    const begun = begunRevision(context, renderedStep);
    const restoration =
      prepared.mode.kind === "rollback"
        ? await restorationOfRollback(cluster, addon, { to: step.revision, standing: before, run: context.run.number })
        : undefined;
    const objects = byKey([...(restoration?.manifests.values() ?? []), ...inventory(begun ?? rendered)]);
    const live = await readLive(scope.cluster, [...objects.values()]);
    const needsNone = begun || (!step.to && context.run.removal === "keep-objects");
    // An object that follows another instance has no state of this one's to go back to.
    const current = addon.current && { ...addon.current, objects: objectsLedBy(stored, addon.current) };
    const prior = needsNone
      ? { objects: [], absent: [] }
      : await readPriorState(scope.cluster, { ...addon, current }, { rendered, live, restoration });
    await begin();
    const revision = begun ?? (await beginRevision(context, renderedStep, { live, prior, restoration }));
    const onStart = (job: KubeObject): Promise<void> => markHookStarted(cluster, revision, describeObject(job));
    await reportStatus(context, name, statusDuring(describeStep(step)));
    const asFound = step.adopts === true && revision.asFound === true;
    if (!begunSoak(context, step))
      await changeObjects({ context, scope, revision, before, restoration, asFound, onStart }, step, live, sharing);
    if (waits && step.to && !(asFound || restoration || revision.isRepair)) await prove(context, scope, step, revision);
    if (renderedStep.helmReleases)
      await handToHelm(scope.cluster, name, before.flatMap(inventory), renderedStep.helmReleases);
    const problem = asFound ? await illnessOf(revision, live) : waits ? undefined : "its health was not waited for";
    if (step.to) await reportStatus(context, name, statusAt(revision, problem));
    else if (prepared.plan.spec.wishes?.some((change) => change.name === name && change.to))
      await reportStatus(context, name, {
        version: step.from,
        revision: undefined,
        components: [],
        healthy: undefined,
        conditions: [UNMANAGED, IDLE],
      });
    else await deleteAddon(cluster, name);
    await markRevision(cluster, revision, "deployed");
    if (step.givesBack) await dropAdoptedValues(context, name);
    for (const entry of addon.history) if (entry.number === revision.number) entry.state = "deployed";
    Object.assign(addon, { current: step.to ? revision : undefined, halfDone: [] });
  });
}

/** An adoption changes nothing, so it waits for nothing, and says how the add-on was. */
async function illnessOf(revision: Revision, live: Map<string, KubeObject>): Promise<string | undefined> {
  return (await healthOfAddon(revision, undefined, async (object) => live.get(keyOf(object)))).errors[0];
}

async function changeObjects(
  begun: Omit<BegunStep, "leaving">,
  step: Step,
  read: Map<string, KubeObject>,
  sharing: Sharing,
): Promise<void> {
  const { context, scope, revision, before, restoration } = begun;
  const { cluster, prepared, holders } = context;
  const holderOf = (object: KubeObject): string => holders.get(keyOf(object)) ?? revision.addon;
  const adopted =
    prepared.mode.kind === "rollback"
      ? await adoptedSince(cluster, recordOf(context, revision.addon), step.revision)
      : [];
  const restored = restoration?.manifests ?? byKey(revision.objects);
  const returning = byKey(
    adopted.filter(
      (object) => !holders.has(keyOf(object)) && !restored.has(keyOf(object)) && !sharing.sharedAs(object),
    ),
  );
  const isKept = (object: KubeObject): boolean => returning.has(keyOf(object)) || restored.has(keyOf(object));
  const leaving = [
    ...leavingObjects(before, revision).filter((object) => holderOf(object) === revision.addon && !isKept(object)),
    ...(restoration?.recreated(read) ?? []),
  ].filter((object) => !sharing.sharedAs(object));
  const former = before.flatMap(inventory);

  if (step.to) {
    await takeOver(scope.cluster, revision, async () => {
      const all = byKey([...restored.values(), ...inventory(revision)]);
      const live = revision.found.length > 0 ? await readLive(scope.cluster, [...all.values()]) : read;
      // An object that has gone over to another add-on earlier in the run stays there.
      const hasMoved = (object: KubeObject): boolean =>
        holderOf(object) !== revision.addon &&
        !isNamespace(object) &&
        !sharing.sharedAs(object) &&
        labelledFor(live.get(keyOf(object))) === holderOf(object);
      const objects = [...restored.values()].filter((object) => !hasMoved(object));
      await rollOut({ ...begun, leaving }, await shareOut(scope, sharing, revision, { objects, live, former }));
    });
  } else if (context.run.removal !== "keep-objects") {
    const shared = await shareOut(scope, sharing, revision, { objects: [...restored.values()], live: read, former });
    const input = { ...shared, addon: revision.addon, former };
    if (restoration) await new RestoringRollout(scope, restoration, input).applyAll();
    else if (revision.found.length > 0) await takeOver(scope.cluster, revision, async () => {});
    if (!restoration && shared.objects.length > 0)
      await new Rollout(scope, { ...input, isUnchanged: () => false, isRepair: false }).applyAll();
  }
  const adoption = { objects: former, found: [...returning.values()] };
  for (const problem of await giveBackAll(scope, revision.addon, adoption)) scope.note(problem);
  if (step.givesBack && sharing.siblings.length === 0) await leaveRestToHelm(scope.cluster, revision.addon, adopted);
  if (!step.to) await uninstall({ ...begun, leaving });
}

/** Applies a revision between its hooks and, once it is healthy, prunes what has left. */
async function rollOut(begun: BegunStep, { objects, live, passing }: SharedOut): Promise<void> {
  const { context, scope, revision, before, leaving, restoration, asFound, onStart } = begun;
  const { addon } = revision;
  const { current } = recordOf(context, addon);
  const judge = context.options.wait === false || asFound ? undefined : await healthJudge(revision.health);
  const [pre, post] = [hooksOf(begun, current, "pre"), hooksOf(begun, current, "post")];
  const input = {
    addon,
    objects,
    live,
    passing,
    former: before.flatMap(inventory),
    hooks: { all: revision.hooks, coming: post },
  };
  const rollout = restoration
    ? new RestoringRollout(scope, restoration, {
        ...input,
        judge: judge && judgeOfRestored(restoration, revision.objects, judge),
      })
    : new Rollout(scope, {
        ...input,
        judge,
        asFound,
        isUnchanged: current ? sharedBy(before) : () => false,
        isRepair: before.some((each) => each !== current && each !== revision),
      });
  const [gates, others] = [leaving.filter(isGate), leaving.filter((object) => !isGate(object))];

  if (pre.length > 0) {
    const absent = objects.filter((object) => !live.has(keyOf(object)));
    await rollout.layFoundations(absent, objectsOfHooks(pre));
    for (const object of identityOfHooks(pre, absent)) await rollout.wave([object]);
    await runHooks(scope, pre, onStart);
  }
  // A webhook or a policy that is leaving could refuse the new objects, or lose its backend to them.
  await prune(scope, addon, gates);
  await makeWay(scope, addon, others, objects);
  const hasRun = (job: KubeObject): boolean =>
    (asFound || sharedBy(before)(job)) && (live.has(keyOf(job)) || deletesItself(job));
  for (const job of objects.filter((object) => isOneShot(object) && !hasRun(object))) await onStart(job);
  await rollout.applyAll();
  await rollout.layFoundations([], objectsOfHooks(post));
  // A chart's post hook often makes what its workloads wait for, since Helm by default does not wait for them first.
  if (post.some(({ object }) => object.metadata.annotations?.[HOOK_ANNOTATION])) await rollout.untilAllHealthy();
  await runHooks(scope, post, onStart);
  await rollout.untilAllHealthy();
  await prune(scope, addon, others);
}

function hooksOf(
  { revision, restoration, asFound }: BegunStep,
  current: Revision | undefined,
  when: "pre" | "post",
): Hook[] {
  const isAlike = current && revision.action === "reconfigure" && rendersAlike(current, revision);
  // As in Helm, they are those of the release that comes back.
  if (restoration) return current && !revision.isRepair ? hooksAt(revision.hooks, `${when}-rollback`) : [];
  if (isAlike || asFound) return [];
  // An add-on that was running before it was adopted has been through its install hooks.
  const wasRunning = revision.found.some((object) => object.spec?.template && labelledFor(object) === undefined);
  return hooksAt(revision.hooks, `${when}-${revision.action === "install" && !wasRunning ? "install" : "upgrade"}`);
}
