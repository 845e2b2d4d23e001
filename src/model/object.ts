/** Kubernetes objects travel as raw JSON, because typed clients drop the fields that they do not know. */
// biome-ignore lint/suspicious/noExplicitAny: the shape depends on the kind, and the API server has checked it
export type Untyped = any;

export interface ManagedFieldsEntry {
  manager: string;
  operation: "Apply" | "Update";
  apiVersion: string;
  subresource?: string;
  time?: string;
  fieldsType?: string;
  fieldsV1?: Untyped;
}

export interface ObjectMeta {
  name: string;
  namespace?: string;
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
  uid?: string;
  resourceVersion?: string;
  generation?: number;
  creationTimestamp?: string;
  deletionTimestamp?: string;
  finalizers?: string[];
  ownerReferences?: { apiVersion: string; kind: string; name: string; uid: string; controller?: boolean }[];
  managedFields?: ManagedFieldsEntry[];
}

export interface KubeObject {
  apiVersion: string;
  kind: string;
  metadata: ObjectMeta;
  spec?: Untyped;
  status?: Untyped;
  [field: string]: Untyped;
}

export interface ObjectType {
  apiVersion: string;
  kind: string;
}

export interface ObjectRef {
  apiVersion: string;
  kind: string;
  namespace?: string;
  name: string;
}

export const API_VERSION = "addonctl.dev/v1";
export const RBAC_GROUP = "rbac.authorization.k8s.io";
export const SYSTEM_NAMESPACE = "addonctl-system";
export const FIELD_MANAGER = "addonctl";
export const ADDON_LABEL = "addonctl.dev/addon";
export const AUTOMATIC_LABEL = "addonctl.dev/automatic";
/** On a Catalog that `apply -f` has stored, and may update. */
export const STORED_CATALOG_ANNOTATION = "addonctl.dev/stored-by-apply";
export const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";
export const HOOK_ANNOTATION = "addonctl.dev/hook";
/** On a Namespace that no manifest holds, and that was made because this add-on's objects needed it. */
export const MADE_FOR_ANNOTATION = "addonctl.dev/made-for";

export function namespacesOf(objects: KubeObject[]): string[] {
  return [...new Set(objects.flatMap(({ metadata: { namespace } }) => (namespace ? [namespace] : [])))];
}

export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}

export function refOf({ apiVersion, kind, metadata: { namespace, name } }: KubeObject): ObjectRef {
  return namespace ? { apiVersion, kind, namespace, name } : { apiVersion, kind, name };
}

/** `apps/Deployment`, or `/ConfigMap` in the core group. */
export function groupKind({ apiVersion, kind }: ObjectType): string {
  return `${groupOf(apiVersion)}/${kind}`;
}

/** An object's identity. The API version is no part of it: one object is served under several. */
export function keyOf(object: KubeObject | ObjectRef): string {
  const ref = "metadata" in object ? refOf(object) : object;
  return `${groupKind(ref)}/${ref.namespace ?? ""}/${ref.name}`;
}

/** `Deployment kube-system/coredns`, for messages. */
export function describeObject(object: KubeObject | ObjectRef): string {
  const { kind, namespace, name } = "metadata" in object ? refOf(object) : object;
  return `${kind} ${namespace ? `${namespace}/` : ""}${name}`;
}

/** The add-on that an object is labelled with. */
export function labelledFor(object: KubeObject | undefined): string | undefined {
  return object?.metadata.labels?.[ADDON_LABEL];
}

export function isCrd(object: ObjectType): boolean {
  return groupKind(object) === "apiextensions.k8s.io/CustomResourceDefinition";
}

export function isMap(value: unknown): value is Record<string, Untyped> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Splits `example.com/v1/Widget` or `v1/ConfigMap`. */
export function parseApi(api: string): ObjectType {
  const slash = api.lastIndexOf("/");
  return { apiVersion: api.slice(0, slash), kind: api.slice(slash + 1) };
}

/** The APIs that a CRD serves, each as `group/version/Kind`. */
export function apisOfCrd(crd: KubeObject): string[] {
  const versions: Untyped[] = crd.spec?.versions ?? [];
  return versions.filter(({ served }) => served).map(({ name }) => `${crd.spec.group}/${name}/${crd.spec.names?.kind}`);
}

export function byKey(objects: KubeObject[]): Map<string, KubeObject> {
  return new Map(objects.map((object) => [keyOf(object), object]));
}

/** The items of a field that should be a list. No API server has checked a manifest yet, so it may be anything. */
export function listOf(field: unknown): Untyped[] {
  return Array.isArray(field) ? field.filter((item) => item !== null) : [];
}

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
