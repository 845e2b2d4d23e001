import { isNamespace } from "../change/kinds.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { NAMESPACE } from "../cluster/types.ts";
import { type KubeObject, MADE_FOR_ANNOTATION, namespacesOf, SYSTEM_NAMESPACE } from "../model/object.ts";

const BUILT_IN = ["default", "kube-system", "kube-public", "kube-node-lease", SYSTEM_NAMESPACE];

/**
 * The Namespaces that `--delete-data` may take along with an add-on's objects. One that addonctl did not make is never
 * among them, even if a manifest names it, since it holds what addonctl knows nothing of.
 */
export async function ownedNamespaces(cluster: Cluster, addon: string, objects: KubeObject[]): Promise<KubeObject[]> {
  const shipped = objects.filter(isNamespace).map(({ metadata }) => metadata.name);
  const names = [...new Set([...shipped, ...namespacesOf(objects)])].filter((name) => !BUILT_IN.includes(name));
  const live = await Promise.all(names.map((name) => cluster.get({ ...NAMESPACE, name }, { metadataOnly: true })));
  return live.flatMap((namespace) => {
    const madeFor = namespace?.metadata.annotations?.[MADE_FOR_ANNOTATION];
    return namespace && madeFor && (madeFor === addon || shipped.includes(namespace.metadata.name)) ? [namespace] : [];
  });
}
