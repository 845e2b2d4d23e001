import pLimit from "p-limit";
import { ignoring } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { NAMESPACE } from "../../cluster/types.ts";
import {
  ADDON_LABEL,
  FIELD_MANAGER,
  type KubeObject,
  labelledFor,
  MADE_FOR_ANNOTATION,
  namespacesOf,
  refOf,
} from "../../model/object.ts";
import type { StepScope } from "../step-scope.ts";
import { untilGone } from "./wait.ts";

export async function ensureNamespaces(scope: StepScope, addon: string, objects: KubeObject[]): Promise<void> {
  await scope.each(namespacesOf(objects), async (name) => {
    const live = await scope.cluster.get({ ...NAMESPACE, name });
    if (live && !live.metadata.deletionTimestamp) return;
    if (live) await untilGone(scope, live);
    const metadata = { name, annotations: { [MADE_FOR_ANNOTATION]: addon } };
    await scope.cluster.create({ ...NAMESPACE, metadata }).catch(ignoring(409));
  });
}

const oneAtATime = pLimit(1);

/** The first add-on to bring a Namespace labels it. Others write as managers of their own, so that none undoes another. */
export function putNamespace(cluster: Cluster, wanted: KubeObject): Promise<KubeObject> {
  const { [ADDON_LABEL]: addon, ...labels } = wanted.metadata.labels ?? {};
  return oneAtATime(async () => {
    const live = await cluster.get(refOf(wanted));
    if (addon && (labelledFor(live) ?? addon) !== addon) {
      const unlabelled = { ...wanted, metadata: { ...wanted.metadata, labels } };
      return cluster.apply(unlabelled, { fieldManager: `${FIELD_MANAGER}:${addon}` });
    }
    const madeFor = live ? live.metadata.annotations?.[MADE_FOR_ANNOTATION] : addon;
    const annotations = madeFor
      ? { ...wanted.metadata.annotations, [MADE_FOR_ANNOTATION]: madeFor }
      : wanted.metadata.annotations;
    return cluster.apply({ ...wanted, metadata: { ...wanted.metadata, annotations } });
  });
}
