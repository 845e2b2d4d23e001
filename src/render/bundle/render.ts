import * as models from "@kubernetes/client-node/dist/gen/models/all.js";
import { checked } from "../../input/documents.ts";
import { formatPath } from "../../input/explain-issue.ts";
import type { FieldPath } from "../../input/locate.ts";
import type { Values } from "../../model/fields.ts";
import { describeObject, isMap, type KubeObject, keyOf, type Untyped } from "../../model/object.ts";
import { didYouMean, listed } from "../../model/words.ts";
import { type Csv, csvSchema, type Placement } from "./csv.ts";
import { deploymentOf } from "./deployment.ts";
import { readManifests } from "./manifests.ts";
import { accessObjects } from "./rbac.ts";
import { servingObjects } from "./serving.ts";
import { parseValues, VALUE_NAMES, watchedNamespaces } from "./settings.ts";

export interface BundleInput {
  name: string;
  namespace: string;
  values: Values;
  /** The add-on's objects so far, whose certificates are kept. */
  previous?: KubeObject[];
  now: Date;
}

/** Turns an OLM registry+v1 bundle into the plain objects that OLM would have made of it. */
export async function renderBundle(
  directory: string,
  input: BundleInput,
): Promise<{ objects: KubeObject[]; warnings: string[]; renewAt?: string }> {
  const { name, namespace, values } = input;
  const manifests = await readManifests(directory);
  const csv = await checked(csvSchema, manifests.csv, "invalid-package");
  const { watchNamespaces, config = {} } = parseValues(name, values);
  const placement = { name, namespace, watched: watchedNamespaces(csv, name, namespace, watchNamespaces) };

  const operator = [
    ...accessObjects(csv, placement),
    ...manifests.shipped.map((object) => relocated(object, namespace)),
    ...csv.spec.install.spec.deployments.map((each) => deploymentOf(csv, each, placement, config)),
  ];
  const serving = await servingObjects(csv, operator, placement, input);
  // The last of two wins: a shipped ServiceAccount over a generated one, and a generated Service over a shipped one.
  const identity = (object: KubeObject): string =>
    keyOf({ ...object, metadata: { ...object.metadata, namespace: object.metadata.namespace ?? namespace } });
  const distinct = new Map([...operator, ...serving.objects].map((object) => [identity(object), object]));
  const decoded = [...distinct.values()].map(withKnownFields);

  const warnings = [
    ...unusedValues(name, values),
    ...conversionWarnings(csv, placement),
    ...manifests.samples.map(
      (sample) =>
        `${csv.metadata.name}: ${describeObject(sample)} is a sample of ${sample.apiVersion}, and is left out.`,
    ),
    ...decoded
      .filter(({ dropped }) => dropped.length > 0)
      .map(
        ({ object, dropped }) =>
          `${csv.metadata.name}: ${describeObject(object)} has unknown fields, which are left out: ${listed(dropped)}.`,
      ),
  ];
  const [renewAt] = serving.renewals.map((date) => date.toISOString()).sort();
  return { objects: decoded.map(({ object }) => object), warnings, ...(renewAt && { renewAt }) };
}

/** Whatever namespace a shipped manifest names, it goes to the operator's. */
function relocated({ status: _, ...object }: KubeObject, namespace: string): KubeObject {
  return { ...object, metadata: { ...object.metadata, namespace: object.metadata.namespace ? namespace : undefined } };
}

function unusedValues(name: string, values: Values): string[] {
  return Object.keys(values)
    .filter((key) => !VALUE_NAMES.includes(key))
    .map((key) => {
      const [hint = `A bundle reads ${listed(VALUE_NAMES)}.`] = didYouMean(key, VALUE_NAMES);
      return `The bundle of ${name} does not use the value ${key}. ${hint}`;
    });
}

function conversionWarnings(csv: Csv, { watched }: Placement): string[] {
  const converted = csv.spec.webhookdefinitions.flatMap(({ type, conversionCRDs }) =>
    type === "ConversionWebhook" ? conversionCRDs : [],
  );
  if (converted.length === 0 || watched.length === 0) return [];
  return [
    `${csv.metadata.name} converts ${listed(converted)} in every namespace, but watches only ${listed(watched)}.`,
  ];
}

const TYPED_APIS =
  /^((apps|policy|(rbac\.authorization|apiextensions|admissionregistration|networking)\.k8s\.io)\/)?v1$/;
const SCHEMA = "V1JSONSchemaProps";
/** The models call these `any`, since they may also be a list or a boolean. */
const NESTED_SCHEMAS = ["items", "additionalProperties"];

/**
 * OLM decodes built-in kinds into Go types, which loses unknown fields and empty values. Published bundles rely on that,
 * and server-side apply would refuse them. Gives the object as OLM would send it, and the paths of the unknown fields.
 */
function withKnownFields(object: KubeObject): { object: KubeObject; dropped: string[] } {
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
