import { dirname, resolve } from "node:path";
import type { WantedState } from "../../input/user-files.ts";
import type { CatalogObject } from "../../model/addon.ts";
import { BUNDLED } from "../../model/catalog.ts";
import { STORED_CATALOG_ANNOTATION } from "../../model/object.ts";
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
  if (named) return named.map((source) => declared.find((each) => each.source === source) ?? { source });
  // Remembering a Catalog must not take away the catalog that a command with no `-f` had before.
  const keepsBundled =
    objects.length > 0 &&
    objects.every(({ metadata, spec }) => metadata.annotations?.[STORED_CATALOG_ANNOTATION] && spec.source !== BUNDLED);
  return keepsBundled ? [...declared, { source: BUNDLED }] : declared;
}

/** Whether a source means the same on every machine, and holds no credentials for a Catalog object to show. */
export function isStorable(source: string): boolean {
  const remote = /^(oci:\/\/|git\+(ssh:\/\/([\w.-]+@)?[^@/]+\/|[\w.-]+@[\w.-]+:)|(git\+)?https?:\/\/[^@/]+\/[^?]*$)/i;
  return source === BUNDLED || remote.test(source);
}

/** The Catalog documents of `-f`. A directory that one names starts from its file. */
export function declaredIn(wanted: WantedState | undefined): CatalogObject[] {
  return (wanted?.catalogs ?? []).map(({ object, file }) => {
    const { source } = object.spec;
    const isPath = source !== BUNDLED && !/^(git\+|[a-z]+:\/\/)/i.test(source);
    return { ...object, spec: { ...object.spec, source: isPath ? resolve(dirname(file), source) : source } };
  });
}
