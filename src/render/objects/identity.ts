import { isDeepStrictEqual } from "node:util";
import { isBuiltinNamespaced } from "../../model/builtin-apis.ts";
import { formatPlace } from "../../model/errors.ts";
import { describeObject, groupKind, isCrd, keyOf } from "../../model/object.ts";
import type { RenderContext } from "../../model/rendering.ts";
import { hookEventsOf } from "./hooks.ts";
import { faultIn, type Manifest } from "./manifest.ts";

/** Gives each namespaced object a namespace, and takes it from each cluster-scoped one. */
export function placeInNamespaces(manifests: Manifest[], namespace: string, context: RenderContext): void {
  const ownKinds = new Map(
    manifests
      .filter(({ data }) => isCrd(data))
      .map(({ data: { spec } }) => [`${spec?.group}/${spec?.names?.kind}`, spec?.scope !== "Cluster"]),
  );
  for (const { data } of manifests) {
    // The API server ignores a namespace on a cluster-scoped object, so that is the safe guess for an unknown kind.
    const isNamespaced =
      ownKinds.get(groupKind(data)) ?? isBuiltinNamespaced(data) ?? context.isNamespaced?.(data) ?? true;
    if (isNamespaced) data.metadata.namespace ||= namespace;
    else delete data.metadata.namespace;
  }
}

/** Hooks for different events may share a name, with each other or with an ordinary object. */
export async function withoutRepeats(manifests: Manifest[]): Promise<Manifest[]> {
  const seen = new Map<string, Manifest>();
  for (const manifest of manifests) {
    const key = `${keyOf(manifest.data)} ${hookEventsOf(manifest)}`;
    const first = seen.get(key);
    if (!first) seen.set(key, manifest);
    else if (!isDeepStrictEqual(first.data, manifest.data)) {
      const problem = `${describeObject(first.data)} is also defined, differently, at ${formatPlace(await first.placeOf())}`;
      throw await faultIn(manifest, [], problem, "Keep one of the two.");
    }
  }
  return [...seen.values()];
}
