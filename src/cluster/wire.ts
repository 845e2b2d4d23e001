import { groupOf, type KubeObject, type ObjectType, type Untyped } from "../model/object.ts";
import type { Resource } from "./discovery.ts";

/** The `Accept` header for the metadata alone, from a server that can do that. */
export function acceptFor(metadataOnly: boolean | undefined, suffix: "List" | "" = ""): string | undefined {
  return metadataOnly
    ? `application/json;as=PartialObjectMetadata${suffix};g=meta.k8s.io;v=v1,application/json`
    : undefined;
}

/** The items of a list, and metadata-only answers, do not carry their own type. */
export function typed(object: KubeObject, { apiVersion, kind }: ObjectType): KubeObject {
  return Object.assign(object, { apiVersion, kind });
}

/** The server reads an apply as YAML, which refuses some characters that JSON leaves bare, and folds others as line breaks. */
export function encodeBody(body: unknown): string {
  return JSON.stringify(body).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** The version in the answer to `/version`. A server that emulates an older minor has that one's APIs and skew. */
export function versionIn({ gitVersion, minor, emulationMajor, emulationMinor }: Untyped): string {
  const isEmulating = Number.parseInt(emulationMinor, 10) < Number.parseInt(minor, 10);
  return isEmulating ? `v${emulationMajor}.${Number.parseInt(emulationMinor, 10)}` : gitVersion;
}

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
