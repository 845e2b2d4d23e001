import * as z from "zod";
import { DIGEST } from "../../fetch/cache/blobs.ts";
import { parseJson } from "../../fetch/json.ts";
import type { Manifest } from "../../fetch/oci/manifest.ts";
import type { Repository } from "../../fetch/oci/repository.ts";
import { LIMITS } from "../../input/limits.ts";
import { readText } from "../../input/text.ts";
import { AddonctlError } from "../../model/errors.ts";
import { API_VERSION } from "../../model/object.ts";

/** A published catalog is an OCI artifact: one layer for the index, and one for each release that has files. */
export const CATALOG_TYPE = "application/vnd.addonctl.catalog.v1";
export const INDEX_TYPE = "application/vnd.addonctl.index.v1+json";
export const FILES_TYPE = "application/vnd.addonctl.release.v1.tar";

const indexSchema = z.object({
  apiVersion: z.literal(API_VERSION),
  kind: z.literal("CatalogIndex"),
  packages: z.array(
    z.object({
      /** As in `package.yaml`, and checked apart, so that one package cannot spoil the others. */
      package: z.looseObject({ name: z.string() }),
      /** The digest of each release's archive, by version. The release's paths start from the archive's top. */
      files: z.record(z.string(), z.string().regex(DIGEST)),
    }),
  ),
});

export type CatalogIndex = z.infer<typeof indexSchema>;

/** Of any version of the format. */
export function isCatalog({ artifactType, layers }: Manifest): boolean {
  const types = [artifactType, ...layers.map(({ mediaType }) => mediaType)];
  return types.some((type) => type?.startsWith("application/vnd.addonctl."));
}

export async function fetchIndex({ layers }: Manifest, repository: Repository, origin: string): Promise<CatalogIndex> {
  const layer = layers.find(({ mediaType }) => mediaType === INDEX_TYPE);
  if (!layer) throw laterFormat(origin);
  const text = readText(await repository.blob(layer, LIMITS.fileBytes));
  const index = parseJson(indexSchema, text);
  if (index) return index;
  const apiVersion = parseJson(z.object({ apiVersion: z.string() }), text)?.apiVersion;
  if (apiVersion && apiVersion !== API_VERSION) throw laterFormat(origin);
  throw new AddonctlError("invalid-input", `the index of ${origin} is damaged`, {
    remedies: ["Publish the catalog again with `addonctl catalog publish`."],
  });
}

function laterFormat(origin: string): AddonctlError {
  return new AddonctlError("unsupported-format", `${origin} is in the format of a later addonctl`, {
    remedies: [`Upgrade addonctl. This version reads ${CATALOG_TYPE}.`],
  });
}
