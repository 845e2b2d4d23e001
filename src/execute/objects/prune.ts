import { isCustomResource, isPrunable, isService, isWorkload } from "../../change/kinds.ts";
import { belongsTo } from "../../change/ownership.ts";
import { isGate, serviceName, servicesCalledBy } from "../../change/waves.ts";
import { ignoring } from "../../cluster/api-error.ts";
import { WEBHOOK_CONFIGURATIONS } from "../../cluster/types.ts";
import { describeObject, type KubeObject, refOf } from "../../model/object.ts";
import type { StepScope } from "../step-scope.ts";
import { spareClaims } from "./claims.ts";
import { ownedData } from "./owned-data.ts";
import { persistently } from "./persist.ts";
import { untilGone } from "./wait.ts";

/**
 * Deletes objects that have left an add-on. Custom resources go while their operator still runs, and a workload before
 * what it needs. Nothing that holds or owns data is deleted, nor what has become someone else's.
 */
export async function prune(
  scope: StepScope,
  addon: string,
  leaving: KubeObject[],
  { deletesData = false } = {},
): Promise<void> {
  const { cluster } = scope;
  const rank = (object: KubeObject): number =>
    isGate(object) ? 0 : isCustomResource(object) ? 1 : isWorkload(object) ? 2 : 3;
  const prunable = leaving.filter(isPrunable);
  const dataOf = await ownedData(cluster, deletesData ? [] : prunable);
  const remove = async (object: KubeObject): Promise<void> => {
    const live = await cluster.get(refOf(object));
    if (!live || !belongsTo(addon, live) || !isPrunable(live)) return;
    const data = dataOf(live);
    if (data) return scope.note(`${describeObject(live)} stays, since deleting it would delete ${data}.`);
    await spareClaims(cluster, live);
    await cluster.delete(refOf(live), { uid: live.metadata.uid });
    if (isCustomResource(live)) await untilGone(scope, live);
  };
  for (const wave of [0, 1, 2, 3]) {
    await scope.each(
      prunable.filter((object) => rank(object) === wave),
      (object) => persistently(scope, object, () => remove(object)),
    );
  }
  await noteStrandedWebhooks(scope, prunable.filter(isService).map(serviceName));
}

/** An operator may have registered webhooks as it ran. They are not ours to delete, and now block what they match. */
async function noteStrandedWebhooks(scope: StepScope, services: string[]): Promise<void> {
  for (const type of services.length > 0 ? WEBHOOK_CONFIGURATIONS : []) {
    for (const configuration of (await scope.cluster.list(type).catch(ignoring(403))) ?? []) {
      const service = servicesCalledBy(configuration).find((each) => services.includes(each));
      const command = `kubectl delete ${type.kind.toLowerCase()} ${configuration.metadata.name}`;
      if (service)
        scope.note(
          `${describeObject(configuration)} calls the Service ${service}, which is gone. Delete it with: ${command}`,
        );
    }
  }
}
