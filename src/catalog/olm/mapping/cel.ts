import { type CelInput, CelScalar, celEnv, celFunc, parse, plan } from "@bufbuild/cel";
import { isMap } from "../../../model/object.ts";
import { parseVersion } from "../../../model/version.ts";
import type { Property } from "../source.ts";

const semverCompare = celFunc("semver_compare", [CelScalar.DYN, CelScalar.DYN], CelScalar.INT, (a, b) => {
  // OLM is tolerant here, and reads `4` and `4.8` as versions.
  const [left, right] = [a, b].map((value) => parseVersion(String(value).replace(/^v?\d+$/, "$&.0")));
  if (!left || !right) throw new RangeError("semver_compare takes two versions");
  return BigInt(left.compare(right));
});

const environment = celEnv({ funcs: [semverCompare] });

/** Throws on a syntax error. An error while it runs counts as false. */
export function compileRule(rule: string): (properties: Property[]) => boolean {
  const evaluate = plan(environment, parse(rule));
  return (properties) => evaluate({ properties: withMaps(properties) }) === true;
}

function withMaps(value: unknown): CelInput {
  if (Array.isArray(value)) return value.map(withMaps);
  if (!isMap(value)) return (value ?? null) as CelInput;
  return new Map(Object.entries(value).map(([key, inner]) => [key, withMaps(inner)]));
}
