import { groupOf } from "../model/object.ts";
import type { Resource } from "./discovery.ts";

export function apiPath(apiVersion: string): string {
  return `/${groupOf(apiVersion) ? "apis" : "api"}/${apiVersion}`;
}

/** Of one object or, with no name, of a list. */
export function pathOf(
  { apiVersion, plural, namespaced }: Resource,
  { namespace, name }: { namespace?: string; name?: string },
): string {
  const parts = [...(namespaced && namespace ? ["namespaces", namespace] : []), plural, ...(name ? [name] : [])];
  return `${apiPath(apiVersion)}/${parts.map(encodeURIComponent).join("/")}`;
}
