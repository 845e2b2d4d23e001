import { isDeepStrictEqual } from "node:util";
import { isMap, type Untyped } from "../../model/object.ts";

const OWN_FIELDS = new Set(["apiVersion", "kind", "metadata"]);

/**
 * The fields of a custom resource that the API server would drop under a new schema. A field that only holds the old
 * schema's default is not among them, since nobody wrote it.
 */
export function* prunedFields(value: unknown, schema: Untyped, former: Untyped, path = ""): Generator<string> {
  if (Array.isArray(value) && schema?.items) {
    for (const [index, item] of value.entries())
      yield* prunedFields(item, schema.items, former?.items, `${path}[${index}]`);
  }
  if (!isMap(value)) return;
  const isResource = path === "" || schema?.["x-kubernetes-embedded-resource"];
  for (const [key, child] of Object.entries(value)) {
    if (isResource && OWN_FIELDS.has(key)) continue;
    const field = path ? `${path}.${key}` : key;
    const [next, before] = [schemaOfField(schema, key), schemaOfField(former, key)];
    if (isMap(next)) yield* prunedFields(child, next, before, field);
    else if (!next && !schema?.["x-kubernetes-preserve-unknown-fields"] && !isDefault(child, before)) yield field;
  }
}

export function schemaOfField(schema: Untyped, key: string): Untyped {
  return schema?.properties && Object.hasOwn(schema.properties, key)
    ? schema.properties[key]
    : schema?.additionalProperties;
}

function isDefault(value: unknown, schema: Untyped): boolean {
  return schema?.default !== undefined && isDeepStrictEqual(value, withDefaults(schema.default, schema));
}

/** The value as the API server reads it under a schema. */
export function withDefaults(value: unknown, schema: Untyped): unknown {
  if (Array.isArray(value)) return value.map((item) => withDefaults(item, schema?.items));
  if (!isMap(value)) return value;
  const defaults = Object.entries<Untyped>(schema?.properties ?? {}).filter(([, field]) => field.default !== undefined);
  const merged = { ...Object.fromEntries(defaults.map(([key, field]) => [key, field.default])), ...value };
  return Object.fromEntries(
    Object.entries(merged).map(([key, child]) => [key, withDefaults(child, schemaOfField(schema, key))]),
  );
}
