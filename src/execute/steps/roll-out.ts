import { isGate } from "../../change/waves.ts";
import { healthJudge } from "../../health/health.ts";
import { HOOK_ANNOTATION, type KubeObject, keyOf, labelledFor } from "../../model/object.ts";
import type { Hook } from "../../model/rendering.ts";
import { rendersAlike } from "../../prepare/reconfigure.ts";
import { footprint, type Revision } from "../../state/revision.ts";
import { recordOf } from "../context.ts";
import { hooksAt, identityOfHooks, objectsOfHooks, runHooks } from "../objects/hooks.ts";
import { prune } from "../objects/prune.ts";
import { Rollout } from "../objects/rollout.ts";
import type { BegunStep } from "./addon-step.ts";
import { sharedBy } from "./in-scope.ts";

/** Applies a revision between its hooks and, once it is healthy, prunes what has left. */
export async function rollOut(begun: BegunStep, objects: KubeObject[], live: Map<string, KubeObject>): Promise<void> {
  const { context, scope, revision, before, leaving } = begun;
  const { addon } = revision;
  const { current } = recordOf(context, addon);
  const rollout = new Rollout(scope, {
    addon,
    objects,
    live,
    isUnchanged: current ? sharedBy(before) : () => false,
    former: before.flatMap(footprint),
    judge: context.options.wait === false ? undefined : await healthJudge(revision.health),
    isRepair: context.prepared.isRollback || before.some((each) => each !== current && each !== revision),
  });
  const [pre, post] = [hooksOf(begun, current, "pre"), hooksOf(begun, current, "post")];
  const [gates, others] = [leaving.filter(isGate), leaving.filter((object) => !isGate(object))];

  if (pre.length > 0) {
    const absent = objects.filter((object) => !live.has(keyOf(object)));
    await rollout.layFoundations(absent, objectsOfHooks(pre));
    for (const object of identityOfHooks(pre, absent)) await rollout.wave([object]);
    await runHooks(scope, pre);
  }
  // A webhook or a policy that is leaving could refuse the new objects, or lose its backend to them.
  await prune(scope, addon, gates);
  await rollout.applyAll();
  await rollout.layFoundations([], objectsOfHooks(post));
  // A chart's post hook often makes what its workloads wait for, since Helm by default does not wait for them first.
  if (post.some(({ object }) => object.metadata.annotations?.[HOOK_ANNOTATION])) await rollout.untilAllHealthy();
  await runHooks(scope, post);
  await rollout.untilAllHealthy();
  await prune(scope, addon, others);
}

function hooksOf({ context, revision }: BegunStep, current: Revision | undefined, when: "pre" | "post"): Hook[] {
  const onlyMends = current && revision.action === "reconfigure" && rendersAlike(current, revision);
  if (context.prepared.isRollback || onlyMends) return [];
  // An add-on that was running before it was adopted has been through its install hooks.
  const wasRunning = revision.found.some((object) => object.spec?.template && labelledFor(object) === undefined);
  return hooksAt(revision.hooks, `${when}-${revision.action === "install" && !wasRunning ? "install" : "upgrade"}`);
}
