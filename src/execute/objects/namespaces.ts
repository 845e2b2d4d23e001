import { ignoring } from "../../cluster/api-error.ts";
import { NAMESPACE } from "../../cluster/types.ts";
import type { KubeObject } from "../../model/object.ts";
import type { StepScope } from "../step-scope.ts";
import { untilGone } from "./wait.ts";

/** On a Namespace that no manifest holds, and that was made because an add-on's objects needed it. */
export const MADE_FOR_ANNOTATION = "addonctl.dev/made-for";

export function namespacesOf(objects: KubeObject[]): string[] {
  return [...new Set(objects.flatMap(({ metadata: { namespace } }) => (namespace ? [namespace] : [])))];
}

export async function ensureNamespaces(scope: StepScope, addon: string, objects: KubeObject[]): Promise<void> {
  await scope.each(namespacesOf(objects), async (name) => {
    const live = await scope.cluster.get({ ...NAMESPACE, name });
    if (live && !live.metadata.deletionTimestamp) return;
    if (live) await untilGone(scope, live);
    const metadata = { name, annotations: { [MADE_FOR_ANNOTATION]: addon } };
    await scope.cluster.create({ ...NAMESPACE, metadata }).catch(ignoring(409));
  });
}
