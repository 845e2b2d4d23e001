import type { KubeObject } from "../../model/object.ts";
import { ensureNamespace } from "../../state/bootstrap.ts";
import type { StepScope } from "../step-scope.ts";

/** On a Namespace that no manifest holds, and that was made because an add-on's objects needed it. */
export const MADE_FOR_ANNOTATION = "addonctl.dev/made-for";

export function namespacesOf(objects: KubeObject[]): string[] {
  return [...new Set(objects.flatMap(({ metadata: { namespace } }) => (namespace ? [namespace] : [])))];
}

export async function ensureNamespaces(scope: StepScope, addon: string, objects: KubeObject[]): Promise<void> {
  await scope.each(namespacesOf(objects), (name) =>
    ensureNamespace(scope.cluster, name, { [MADE_FOR_ANNOTATION]: addon }),
  );
}
