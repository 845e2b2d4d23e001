import { ignoring } from "../cluster/api-error.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { CATALOG, SECRET } from "../cluster/types.ts";
import { checked, documentOf } from "../input/documents.ts";
import { type CatalogObject, type CatalogSpec, catalogObjectSchema } from "../model/addon.ts";
import { digestOfData } from "../model/digest.ts";
import { AddonctlError } from "../model/errors.ts";
import { STORED_CATALOG_ANNOTATION, SYSTEM_NAMESPACE } from "../model/object.ts";
import type { OpenCatalog } from "../model/rendering.ts";

/** Undefined for a user who may not list them. */
export async function catalogsOfCluster(cluster: Cluster): Promise<CatalogObject[] | undefined> {
  const objects = await cluster.list(CATALOG).catch(ignoring(403));
  return objects && Promise.all(objects.map((object) => checked(catalogObjectSchema, documentOf(object))));
}

/** Leaves `store` only on the sources that the cluster lacks. A Catalog that someone else has put there stays theirs. */
export function withoutStored(catalog: OpenCatalog, objects: CatalogObject[] | undefined): OpenCatalog {
  const sources = catalog.sources.map(({ store, ...source }) => {
    if (!store || !objects) return source;
    const { name, digest: _, ...spec } = source;
    const live = objects.find(({ metadata }) => metadata.name === name);
    const isOutdated =
      live?.metadata.annotations?.[STORED_CATALOG_ANNOTATION] && digestOfData(live.spec) !== digestOfData(spec);
    return !live || isOutdated ? { ...source, store } : source;
  });
  return { ...catalog, sources };
}

/** Adds the contents of the pull secret that a catalog names. */
export async function withPullSecret<Source extends CatalogSpec>(
  cluster: Cluster,
  source: Source,
): Promise<Source & { dockerConfig?: string }> {
  if (!source.secretRef) return source;
  const config = (await cluster.get({ ...SECRET, namespace: SYSTEM_NAMESPACE, name: source.secretRef }))?.data?.[
    ".dockerconfigjson"
  ];
  if (config) return { ...source, dockerConfig: Buffer.from(config, "base64").toString() };
  throw new AddonctlError(
    "invalid-input",
    `A catalog names the pull secret ${source.secretRef}, and ${SYSTEM_NAMESPACE} has none of that name.`,
    { remedies: [`Create it with kubectl -n ${SYSTEM_NAMESPACE} create secret docker-registry ${source.secretRef} …`] },
  );
}
