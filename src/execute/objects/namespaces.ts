import { ignoring } from "../../cluster/api-error.ts";
import { NAMESPACE } from "../../cluster/types.ts";
import type { KubeObject } from "../../model/object.ts";
import { MADE_FOR_ANNOTATION, namespacesOf } from "../../model/object.ts";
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
