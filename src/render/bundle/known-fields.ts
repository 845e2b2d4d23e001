import * as models from "@kubernetes/client-node/dist/gen/models/all.js";
import { formatPath } from "../../input/explain-issue.ts";
import type { FieldPath } from "../../input/locate.ts";
import { isMap, type KubeObject, type Untyped } from "../../model/object.ts";

const TYPED_APIS =
  /^((apps|policy|(rbac\.authorization|apiextensions|admissionregistration|networking)\.k8s\.io)\/)?v1$/;
const SCHEMA = "V1JSONSchemaProps";
/** The models call these `any`, since they may also be a list or a boolean. */
const NESTED_SCHEMAS = ["items", "additionalProperties"];

/**
 * OLM decodes built-in kinds into Go types, which loses unknown fields and empty values. Published bundles rely on that,
 * and server-side apply would refuse them. Gives the object as OLM would send it, and the paths of the unknown fields.
 */
export function withKnownFields(object: KubeObject): { object: KubeObject; dropped: string[] } {
  const dropped: string[] = [];
  const decode = (value: Untyped, type: string, path: FieldPath): unknown => {
    const element = /^(?:Array<(.+)>|\{ \[key: string\]: (.+); \})$/.exec(type)?.slice(1).join("");
    if (element && Array.isArray(value)) return value.map((item, index) => decode(item, element, [...path, index]));
    const fields = fieldsOf(type);
    if (!isMap(value) || !(element || fields)) return value;
    const entries = Object.entries(value).flatMap(([key, inner]) => {
      if (element) return [[key, decode(inner ?? (element === "string" ? "" : {}), element, [...path, key])]];
      const innerType = type === SCHEMA && NESTED_SCHEMAS.includes(key) ? SCHEMA : fields?.get(key);
      if (inner === null || inner === undefined) return [];
      if (!innerType) dropped.push(formatPath([...path, key]));
      return !innerType || isEmptyCollection(inner, innerType) ? [] : [[key, decode(inner, innerType, [...path, key])]];
    });
    return Object.fromEntries(entries);
  };
  const isTyped = TYPED_APIS.test(object.apiVersion) && fieldsOf(`V1${object.kind}`);
  const decoded = isTyped
    ? decode(object, `V1${object.kind}`, [])
    : { ...object, metadata: decode(object.metadata, "V1ObjectMeta", ["metadata"]) };
  return { object: decoded as KubeObject, dropped };
}

/** An empty structure such as `emptyDir: {}` means something; an empty list or map does not. */
function isEmptyCollection(value: unknown, type: string): boolean {
  return /^(Array<|\{)/.test(type) && typeof value === "object" && Object.keys(value ?? {}).length === 0;
}

const fieldsByType = new Map<string, Map<string, string> | undefined>();

function fieldsOf(type: string): Map<string, string> | undefined {
  if (!fieldsByType.has(type)) {
    const attributes: { baseName: string; type: string }[] | undefined = (models as Untyped)[type]?.attributeTypeMap;
    fieldsByType.set(type, attributes && new Map(attributes.map((each) => [each.baseName, each.type])));
  }
  return fieldsByType.get(type);
}
