import { ignoring } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { CATALOG, SECRET } from "../../cluster/types.ts";
import { checked, documentOf } from "../../input/documents.ts";
import { type CatalogObject, type CatalogSpec, catalogObjectSchema } from "../../model/addon.ts";
import { AddonctlError } from "../../model/errors.ts";
import { SYSTEM_NAMESPACE } from "../../model/object.ts";

export async function catalogsOfCluster(cluster: Cluster): Promise<CatalogObject[]> {
  const objects = (await cluster.list(CATALOG).catch(ignoring(403))) ?? [];
  return Promise.all(objects.map((object) => checked(catalogObjectSchema, documentOf(object))));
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
    {
      remedies: [`Create it with kubectl -n ${SYSTEM_NAMESPACE} create secret docker-registry ${source.secretRef} …`],
    },
  );
}
