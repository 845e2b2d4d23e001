import * as z from "zod";
import manifest from "../../package.json" with { type: "json" };
import { API_VERSION, type KubeObject, type Untyped } from "../../src/model/object.ts";

export interface Column {
  name: string;
  type: string;
  jsonPath: string;
  priority?: number;
}

export function crdOf(kind: string, schema: z.ZodType, description: string, columns: Column[]): KubeObject {
  const [group, version] = API_VERSION.split("/");
  const singular = kind.toLowerCase();
  const { properties, required } = structural(z.toJSONSchema(schema, { io: "input" }));
  const openAPIV3Schema = {
    type: "object",
    description,
    required: required.includes("spec") ? ["spec"] : undefined,
    properties: {
      apiVersion: { type: "string" },
      kind: { type: "string" },
      metadata: { type: "object" },
      // Server-side apply turns a spec that has lost its last field into null, which is refused unless it has a default.
      spec: required.includes("spec") ? properties.spec : { ...properties.spec, default: {} },
      status: properties.status,
    },
  };
  const age = { name: "Age", type: "date", jsonPath: ".metadata.creationTimestamp" };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    // An earlier addonctl leaves a CRD of a later one alone.
    metadata: { name: `${singular}s.${group}`, annotations: { "addonctl.dev/version": manifest.version } },
    spec: {
      group,
      scope: "Cluster",
      names: { kind, listKind: `${kind}List`, singular, plural: `${singular}s`, categories: ["addonctl"] },
      versions: [
        {
          name: version,
          served: true,
          storage: true,
          subresources: { status: {} },
          additionalPrinterColumns: [...columns, age],
          schema: { openAPIV3Schema },
        },
      ],
    },
  };
}

/** A CRD allows only part of JSON Schema: each node has one type, and nothing constrains a map's keys. */
function structural(node: Untyped): Untyped {
  const { anyOf, description, type, pattern, required, properties, items, additionalProperties: values } = node;
  if (anyOf) {
    // The API server drops a null where the schema has none, which is what an empty `spec:` should come to.
    const choices = anyOf.filter((choice: Untyped) => choice.type !== "null");
    if (choices.length > 1) return { description, "x-kubernetes-preserve-unknown-fields": true };
    return structural({ description, ...choices[0] });
  }
  const own = { type, description, enum: "const" in node ? [node.const] : node.enum, pattern, required };
  if (items) return { ...own, items: structural(items) };
  if (properties) {
    const fields = Object.entries(properties).map(([name, field]) => [name, structural(field)]);
    return { ...own, properties: Object.fromEntries(fields) };
  }
  if (!values) return own;
  if (Object.keys(values).length > 0) return { ...own, additionalProperties: structural(values) };
  // Atomic, so that a spec's values are replaced whole and server-side apply does not read a null as "unset".
  return { ...own, "x-kubernetes-preserve-unknown-fields": true, "x-kubernetes-map-type": "atomic" };
}
