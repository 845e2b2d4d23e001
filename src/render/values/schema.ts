import { Ajv, type ErrorObject, type ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import { AddonctlError, messageOf } from "../../model/errors.ts";
import type { Values } from "../../model/fields.ts";
import { keysOf } from "../../model/json-pointer.ts";
import { didYouMean } from "../../model/words.ts";
import { refuseExternalReferences } from "./external-references.ts";

/** Its messages name places and rules, and never a value, which could be secret. */
export function checkValues(schema: Values, values: Values, addon: string): void {
  const validate = compile(schema, `the valuesSchema of ${addon}`);
  if (validate(values)) return;
  const errors = (validate.errors ?? []).slice(0, 8);
  throw new AddonctlError(
    "invalid-input",
    `the values of ${addon} do not fit its schema: ${errors.map(describe).join("; ")}`,
    {
      remedies: [
        ...errors.flatMap(({ params, parentSchema }) =>
          params.additionalProperty
            ? didYouMean(params.additionalProperty, Object.keys(parentSchema?.properties ?? {}))
            : [],
        ),
        "Change the Addon's values, or what its valuesFrom names.",
      ],
    },
  );
}

function compile({ $schema, $async: _, ...schema }: Values, what: string): ValidateFunction {
  refuseExternalReferences({ $schema, ...schema }, what);
  const Validator = $schema === undefined || String($schema).includes("draft/20") ? Ajv2020 : Ajv;
  try {
    return new Validator({ allErrors: true, verbose: true, strict: false, validateFormats: false }).compile(schema);
  } catch (cause) {
    throw new AddonctlError("invalid-package", `${what} is not a JSON Schema: ${messageOf(cause)}`, {
      remedies: ["Write it in draft 2020-12, or name draft 7 in $schema."],
      cause,
    });
  }
}

function describe({ instancePath, keyword, message, params }: ErrorObject): string {
  const path = ["values", ...keysOf(instancePath)].join(".");
  if (keyword === "additionalProperties") return `${path}.${params.additionalProperty} is unknown`;
  if (keyword === "required") return `${path}.${params.missingProperty} is missing`;
  if (keyword === "enum")
    return `${path} must be ${params.allowedValues.map((each: unknown) => JSON.stringify(each)).join(" or ")}`;
  return `${path} ${message}`;
}
