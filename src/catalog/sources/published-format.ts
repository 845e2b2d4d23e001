import * as z from "zod";
import { AddonctlError } from "../../model/errors.ts";
import { API_VERSION } from "../../model/object.ts";
import { DIGEST } from "../../source/cache.ts";
import { parseJson } from "../../source/json.ts";
import type { Descriptor, Manifest } from "../../source/oci/manifest.ts";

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
      /** Where in a release's archive the package's paths start. */
      directory: z.string(),
      /** The digest of each release's archive, by version. */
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

export function indexLayer({ layers }: Manifest, origin: string): Descriptor {
  const layer = layers.find(({ mediaType }) => mediaType === INDEX_TYPE);
  if (layer) return layer;
  throw laterFormat(origin);
}

export function parseIndex(text: string, origin: string): CatalogIndex {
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
