import { isJob, isPrunable } from "../../change/kinds.ts";
import { type HealthJudge, healthJudge } from "../../health/health.ts";
import { type KubeObject, refOf } from "../../model/object.ts";
import type { Hook, HookEvent } from "../../model/rendering.ts";
import { ObjectFailure, type StepScope } from "../step-scope.ts";
import { persistently } from "./persist.ts";
import { put } from "./put.ts";
import { deleteAndWait, untilHealthy } from "./wait.ts";

export const hooksAt = (hooks: Hook[], event: HookEvent): Hook[] =>
  hooks.filter(({ events }) => events.includes(event));

export const objectsOfHooks = (hooks: Hook[]): KubeObject[] => hooks.map(({ object }) => object);

/** Runs hooks one after another. As in Helm, those that succeeded are deleted only at the end, since later ones use them. */
export async function runHooks(scope: StepScope, hooks: Hook[]): Promise<void> {
  if (hooks.length === 0) return;
  const judge = await healthJudge({});
  for (const hook of hooks) {
    const applied = await persistently(scope, hook.object, () => start(scope, hook));
    try {
      if (isJob(applied) || applied.kind === "Pod")
        await untilHealthy(scope, applied, applied.kind === "Pod" ? podCompletion : judge);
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
  // A Job or a Pod that is left from an earlier run would never run again.
  const isAnew =
    isJob(object) || object.kind === "Pod" || (deletePolicies.includes("before-hook-creation") && isPrunable(object));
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
