import { caCoverage, caJobsOf, hooksBeside } from "../../change/ca-jobs.ts";
import { isOneShot, isPrunable } from "../../change/kinds.ts";
import { type HealthJudge, healthJudge } from "../../health/health.ts";
import { describeObject, type KubeObject, keyOf, refOf } from "../../model/object.ts";
import type { Hook, HookEvent } from "../../model/rendering.ts";
import { ObjectFailure, type StepScope } from "../step-scope.ts";
import { put } from "./put.ts";
import { deleteAndWait, persistently, untilHealthy } from "./wait.ts";

export const hooksAt = (hooks: Hook[], event: HookEvent): Hook[] =>
  hooks.filter(({ events }) => events.includes(event));

export const objectsOfHooks = (hooks: Hook[]): KubeObject[] => hooks.map(({ object }) => object);

/** Runs hooks one after another. As in Helm, those that succeeded are deleted only at the end, since later ones use them. */
export async function runHooks(
  scope: StepScope,
  hooks: Hook[],
  onStart?: (hook: KubeObject) => Promise<void>,
): Promise<void> {
  if (hooks.length === 0) return;
  const judge = await healthJudge({});
  for (const hook of hooks) {
    if (isOneShot(hook.object)) await onStart?.(hook.object);
    const applied = await persistently(scope, hook.object, () => start(scope, hook));
    try {
      if (isOneShot(applied)) await untilHealthy(scope, applied, applied.kind === "Pod" ? podCompletion : judge);
    } catch (error) {
      if (error instanceof ObjectFailure && hook.deletePolicies.includes("hook-failed"))
        await scope.cluster.delete(refOf(applied), { uid: applied.metadata.uid });
      throw error;
    }
  }
  const spent = hooks.filter(
    ({ object, deletePolicies }) => deletePolicies.includes("hook-succeeded") && isPrunable(object),
  );
  for (const { object } of spent.toReversed()) await scope.cluster.delete(refOf(object));
}

async function start(scope: StepScope, { object, deletePolicies }: Hook): Promise<KubeObject> {
  const live = await scope.cluster.get(refOf(object));
  // It only seeds an object that is kept, and that holds its users' data by now.
  if (live && deletePolicies.length === 0 && !isPrunable(object)) return live;
  // A Job or a Pod that is left from an earlier run would never run again.
  const isAnew = isOneShot(object) || (deletePolicies.includes("before-hook-creation") && isPrunable(object));
  if (live && isAnew) await deleteAndWait(scope, live);
  return put(scope, object, isAnew ? undefined : live);
}

const podCompletion: HealthJudge = ({ status }) => {
  if (status?.phase === "Succeeded") return { state: "healthy" };
  return status?.phase === "Failed"
    ? { state: "failed", message: "it has failed" }
    : { state: "progressing", message: "it has not finished" };
};

/** The release's own objects that a hook cannot run without: its service account, and what that may do. */
export function identityOfHooks(hooks: Hook[], objects: KubeObject[]): KubeObject[] {
  const names = new Set(hooks.map(({ object: { spec } }) => (spec?.template?.spec ?? spec)?.serviceAccountName));
  const accounts = objects.filter(({ kind, metadata }) => kind === "ServiceAccount" && names.has(metadata.name));
  const bindings = objects.filter(({ subjects }) =>
    subjects?.some(({ name }: { name: string }) => accounts.some(({ metadata }) => metadata.name === name)),
  );
  const roles = objects.filter(({ kind, metadata }) =>
    bindings.some(({ roleRef }) => roleRef?.kind === kind && roleRef.name === metadata.name),
  );
  return [...accounts, ...roles, ...bindings];
}

interface CaSources {
  objects: KubeObject[];
  hooks: Hook[];
  /** Those of the hooks that the step goes on to run anyway. */
  coming: Hook[];
  /** The objects as the step found them, and as it has written them, by key. */
  found: Map<string, KubeObject>;
  written: Map<string, Promise<KubeObject | undefined>>;
}

/** A webhook that was created again lacks the CA that a one-shot Job once wrote into it, so that Job runs again. */
export async function restoreCas(scope: StepScope, sources: CaSources): Promise<void> {
  const { objects, hooks, coming, found, written } = sources;
  const { cluster } = scope;
  for (const target of objects) {
    const candidates = caJobsOf(target, objects, hooks);
    if (candidates.length === 0 || coming.some(({ object }) => candidates.includes(object))) continue;
    const applied = await Promise.all(candidates.map((job) => written.get(keyOf(job))));
    const areNew = applied.every((job) => job && job.metadata.uid !== found.get(keyOf(job))?.metadata.uid);
    const live = await cluster.get(refOf(target));
    const coverage = live ? caCoverage(live) : "all";
    // New Jobs see to it. If some endpoints have a CA and others do not, they came too early for the new ones.
    if (coverage === "all" || (coverage === "none" && areNew)) continue;
    for (const job of applied) if (job) await untilHealthy(scope, job, await healthJudge({}));
    scope.note(`${describeObject(target)} has no caBundle, so the Jobs that write it run again.`);
    const absent: Hook[] = [];
    for (const hook of hooksBeside(candidates, hooks))
      if (!(await cluster.get(refOf(hook.object), { metadataOnly: true }))) absent.push(hook);
    const jobs = candidates.map(
      (object) => hooks.find((hook) => hook.object === object) ?? { object, events: [], deletePolicies: [] },
    );
    await runHooks(scope, [...absent, ...jobs]);
  }
}
