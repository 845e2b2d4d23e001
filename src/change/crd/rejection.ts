import { Ajv, type ValidateFunction } from "ajv";
import { type CelPredicate, compileCel } from "../../health/cel.ts";
import { isMap, type Untyped } from "../../model/object.ts";
import { schemaOfField, withDefaults } from "./pruning.ts";

/** Gives the ways in which a custom resource breaks a schema, each as `field: problem`. */
export function schemaValidator(schema: Untyped): (object: unknown) => string[] {
  const validate = compile(schema);
  const rules = new Map<string, CelPredicate | undefined>();
  const holds = (rule: string, self: unknown): boolean => {
    if (!rules.has(rule)) rules.set(rule, compileRule(rule));
    // A rule that cannot be judged here, such as one with a function that only Kubernetes has, accuses nobody.
    return rules.get(rule)?.({ self }) !== false;
  };
  return (object) => {
    const read = withDefaults(object, schema);
    const errors = validate(read) ? [] : (validate.errors ?? []);
    const fieldOf = (pointer: string): string =>
      pointer
        .slice(1)
        .replace(/\/(\d+)/g, "[$1]")
        .replaceAll("/", ".");
    return [
      ...errors.map(({ instancePath, message }) => `${fieldOf(instancePath) || "the object"}: ${message}`),
      ...brokenRules(read, schema, "", holds),
    ];
  };
}

/** OpenAPI 3.0 is nearly JSON Schema. */
function compile(schema: Untyped): ValidateFunction {
  const converted = JSON.parse(JSON.stringify(schema), (_key, node) => {
    if (!isMap(node)) return node;
    for (const [flag, bound] of [
      ["exclusiveMinimum", "minimum"],
      ["exclusiveMaximum", "maximum"],
    ] as const) {
      if (typeof node[flag] === "boolean") node[flag] = node[flag] ? node[bound] : undefined;
    }
    if (typeof node.nullable === "boolean" && !node.type) node.nullable = undefined;
    return node;
  });
  const regExp = Object.assign(lenientRegExp, { code: "lenientRegExp" });
  const options = {
    strict: false,
    allErrors: true,
    validateFormats: false,
    validateSchema: false,
    logger: false,
  } as const;
  return new Ajv({ ...options, code: { regExp, optimize: false } }).compile(converted);
}

/** Go has syntax that JavaScript lacks or reads otherwise, and such a pattern accuses nobody. */
function lenientRegExp(pattern: string): RegExp {
  try {
    return /\[\[:|\\[AzQ]/.test(pattern) ? /^/ : new RegExp(pattern, pattern.includes("\\p") ? "u" : "");
  } catch {
    return /^/;
  }
}

function compileRule(rule: string): CelPredicate | undefined {
  try {
    return rule.includes("oldSelf") ? undefined : compileCel(rule);
  } catch {
    return undefined;
  }
}

function* brokenRules(
  value: unknown,
  schema: Untyped,
  path: string,
  holds: (rule: string, self: unknown) => boolean,
): Generator<string> {
  if (!isMap(schema) || value === null) return;
  for (const { rule, message } of schema["x-kubernetes-validations"] ?? []) {
    // Kubernetes escapes field names that are CEL keywords, such as `__namespace__`.
    if (!rule.includes("__") && !holds(rule, value)) yield `${path || "the object"}: ${message ?? rule}`;
  }
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* brokenRules(item, schema.items, `${path}[${index}]`, holds);
  } else if (isMap(value)) {
    for (const [key, child] of Object.entries(value))
      yield* brokenRules(child, schemaOfField(schema, key), path ? `${path}.${key}` : key, holds);
  }
}
