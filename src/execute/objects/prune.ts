import { belongsTo } from "../../change/field-managers.ts";
import {
  isCustomResource,
  isLongRunning,
  isPrunable,
  isPvc,
  isSecret,
  isService,
  isStatefulSet,
  isVolume,
  isWorkload,
} from "../../change/kinds.ts";
import { isGate, serviceName, servicesCalledBy } from "../../change/waves.ts";
import { ignoring } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { PVC, WEBHOOK_CONFIGURATIONS } from "../../cluster/types.ts";
import { describeObject, type KubeObject, listOf, podContainers, refOf, type Untyped } from "../../model/object.ts";
import { listed } from "../../model/words.ts";
import type { StepScope } from "../step-scope.ts";
import { ownedData, pvcsOf, sparePvcs } from "./owned-data.ts";
import { deleteWithPods } from "./pods.ts";
import { persistently, untilGone } from "./wait.ts";

/**
 * Deletes objects that have left an add-on. Custom resources go while their operator still runs, and a workload before
 * what it needs. Nothing that holds or owns data is deleted, nor the Secrets beside it, nor what has become someone else's.
 */
export async function prune(
  scope: StepScope,
  addon: string,
  leaving: KubeObject[],
  { deletesData = false, makesWay = false } = {},
): Promise<void> {
  const { cluster } = scope;
  const rank = (object: KubeObject): number =>
    isGate(object) ? 0 : isCustomResource(object) ? 1 : isWorkload(object) ? 2 : 3;
  const prunable = leaving.filter(isPrunable);
  const dataOf = await ownedData(cluster, deletesData ? [] : prunable);
  const volumes = deletesData || !prunable.some(mayUnlockData) ? [] : await volumesOf(cluster, leaving);
  const remove = async (object: KubeObject): Promise<void> => {
    const live = await cluster.get(refOf(object));
    if (!live || !belongsTo(addon, live) || !isPrunable(live)) return;
    const data = dataOf(live);
    if (data) volumes.push(data);
    if (data) return scope.note(`${describeObject(live)} stays, since deleting it would delete ${data}.`);
    if (mayUnlockData(live) && volumes.length > 0)
      return scope.note(`${describeObject(live)} stays, since the data in ${listed(volumes, 3)} may need it.`);
    await sparePvcs(cluster, live);
    // A pod may clean up as it ends, with the rights and the configuration that go next.
    if (isLongRunning(live) && (makesWay || prunable.some((each) => rank(each) === 3)))
      await deleteWithPods(scope, live);
    else await cluster.delete(refOf(live), { uid: live.metadata.uid });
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

/** Deletes those of the leaving objects that have something which an arriving one needs, such as a host port. */
export function makeWay(scope: StepScope, addon: string, leaving: KubeObject[], arriving: KubeObject[]): Promise<void> {
  const needed = new Set(arriving.flatMap(placesOf));
  const inTheWay = leaving.filter((object) => placesOf(object).some((place) => needed.has(place)));
  return prune(scope, addon, inTheWay, { makesWay: true });
}

/** What only one object can have at a time. */
function placesOf(object: KubeObject): string[] {
  const { spec, metadata } = object;
  if (isService(object)) {
    const nodePorts = listOf(spec?.ports).flatMap(({ nodePort }) => (nodePort ? `node port ${nodePort}` : []));
    return [
      ...nodePorts,
      ...[spec?.clusterIP, spec?.loadBalancerIP].filter((address) => address && address !== "None"),
    ];
  }
  const pod = isLongRunning(object) ? spec?.template?.spec : undefined;
  const ports = (pod ? podContainers(object) : []).flatMap((container) => listOf(container.ports));
  return [
    ...ports.flatMap(({ hostPort, containerPort, protocol = "TCP" }) =>
      hostPort || pod.hostNetwork ? `host port ${hostPort || containerPort}/${protocol}` : [],
    ),
    ...listOf(pod?.volumes).flatMap(({ persistentVolumeClaim: pvc }) =>
      pvc ? `claim ${metadata.namespace}/${pvc.claimName}` : [],
    ),
  ];
}

/** A database keeps the password that it was first started with, and the next install takes it from here. */
function mayUnlockData(object: KubeObject): boolean {
  return isSecret(object) && ["Opaque", "kubernetes.io/basic-auth"].includes(object.type || "Opaque");
}

/** The PVCs and volumes that outlive some objects: those among them, and those that their workloads use. */
async function volumesOf(cluster: Cluster, objects: KubeObject[]): Promise<string[]> {
  const mounted = objects
    .filter(isLongRunning)
    .flatMap(({ metadata: { namespace }, spec }) =>
      (spec?.template?.spec?.volumes ?? []).flatMap(({ persistentVolumeClaim: pvc }: Untyped) =>
        pvc ? [{ ...PVC, namespace, name: pvc.claimName }] : [],
      ),
    );
  const named = [...objects.filter((object) => isPvc(object) || isVolume(object)).map(refOf), ...mounted];
  // What may not be read may well be there.
  const found = await Promise.all([
    ...named.map(async (ref) =>
      (await cluster.get(ref, { metadataOnly: true }).then(Boolean, ignoring(403))) === false ? [] : [ref],
    ),
    ...objects.filter(isStatefulSet).map(async (set) => (await pvcsOf(cluster, set).catch(ignoring(403))) ?? [set]),
  ]);
  return [...new Set(found.flat().map(describeObject))];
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
