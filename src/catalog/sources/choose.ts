import type { CatalogObject } from "../../model/addon.ts";
import { compareText } from "../../model/words.ts";
import type { CatalogSource } from "./source.ts";

/**
 * The catalogs that `--catalog` names, or else the declared ones by priority. Naming a declared catalog keeps its
 * public key, so that no check is lost by accident.
 */
export function chooseSources(named: string[] | undefined, objects: CatalogObject[]): CatalogSource[] {
  const declared = objects
    .map(({ metadata, spec }) => ({ ...spec, name: metadata.name }))
    .sort((a, b) => (b.priority ?? 0) - (a.priority ?? 0) || compareText(a.name, b.name));
  return named?.map((source) => declared.find((each) => each.source === source) ?? { source }) ?? declared;
}
