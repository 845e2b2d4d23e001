import { type CelInput, celEnv, isCelError, parse, plan } from "@bufbuild/cel";
import { strings } from "@bufbuild/cel/ext";
import { isMap } from "../model/object.ts";

/** Gives the expression's answer, or an Error where it has none: a missing field, an unknown function, no boolean. */
export type CelPredicate = (variables: Record<string, unknown>) => boolean | Error;

const environment = celEnv({ funcs: strings });

/** Throws on a syntax error. The library is slow to load, so import this module late. */
export function compileCel(expression: string): CelPredicate {
  const evaluate = plan(environment, parse(expression));
  return (variables) => {
    const result = evaluate(Object.fromEntries(celEntries(variables)));
    if (typeof result === "boolean") return result;
    return new Error(isCelError(result) ? result.message : "its result is neither true nor false");
  };
}

function celEntries(map: Record<string, unknown>): [string, CelInput][] {
  return Object.entries(map).flatMap(([key, value]) => (value === undefined ? [] : [[key, toCel(value)]]));
}

/** As in Kubernetes, a whole number is an int. CEL cannot add an int to a double. */
function toCel(value: unknown): CelInput {
  if (Array.isArray(value)) return value.map(toCel);
  if (isMap(value)) return new Map(celEntries(value));
  return Number.isSafeInteger(value) ? BigInt(value as number) : (value as CelInput);
}
