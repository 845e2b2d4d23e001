import { kindsDefinedBy } from "../../change/kinds.ts";
import { isBuiltinNamespaced } from "../../model/builtin-apis.ts";
import { apisOfCrd, groupKind, isCrd, type KubeObject, parseApi } from "../../model/object.ts";
import type { Observed } from "./observe.ts";

/** The APIs that a cluster serves beside the built-in ones. */
export function extensionApis({ discovery }: Observed): string[] {
  return discovery
    .all()
    .filter((resource) => isBuiltinNamespaced(resource) === undefined)
    .map(({ apiVersion, kind }) => `${apiVersion}/${kind}`);
}

/** The same, once a release has been applied. */
export function apisAfter(apis: string[], objects: KubeObject[], provides: string[] = []): string[] {
  const crds = objects.filter(isCrd);
  const redefined = kindsDefinedBy(crds);
  const kept = apis.filter((api) => !redefined.has(groupKind(parseApi(api))));
  return [...new Set([...kept, ...crds.flatMap(apisOfCrd), ...provides.filter((api) => api.includes("/"))])];
}
