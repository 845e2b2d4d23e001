import type { KubeObject, Untyped } from "./object.ts";

export interface Image {
  /** With the registry's host, if the reference has one. */
  repository: string;
  tag?: string;
}

/** The `metadata` and `spec` of the pods that an object makes, or of a Pod itself. */
export function podTemplateOf(object: KubeObject): Untyped {
  return object.kind === "Pod" ? object : (object.spec?.jobTemplate?.spec ?? object.spec)?.template;
}

/** Containers and init containers. */
export function podContainers(object: KubeObject): Untyped[] {
  const spec = podTemplateOf(object)?.spec;
  return [spec?.containers, spec?.initContainers].filter(Array.isArray).flat().filter(Boolean);
}

/** Each container's image, by the container's name. */
export function podImages(object: KubeObject): Map<string, string> {
  const containers = podContainers(object).filter(({ image }) => typeof image === "string");
  return new Map(containers.map(({ name, image }) => [name, image]));
}

export function splitImage(reference: string): Image {
  const [named = ""] = reference.split("@");
  const colon = named.lastIndexOf(":");
  return colon > named.lastIndexOf("/")
    ? { repository: named.slice(0, colon), tag: named.slice(colon + 1) }
    : { repository: named };
}
