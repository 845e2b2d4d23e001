import { runInNewContext } from "node:vm";
import * as z from "zod";
import { explainIssues } from "../../../input/explain-issue.ts";
import { messageOf } from "../../../model/errors.ts";
import { satisfies } from "../../../model/version.ts";
import { type Gvk, gvkSchema, optionalText } from "../../../render/bundle/csv.ts";
import type { OlmBundle } from "../source.ts";
import { rangeFromOlm } from "./range.ts";

/** OLM's own limit. */
const MOST_BYTES = 65_536;
/** Nested loops in CEL can take for ever, and its evaluator has no budget of its own. */
const TIME_LIMIT_MS = 20_000;

const compound = z.object({
  get constraints() {
    return z.array(constraintSchema);
  },
});

const constraintSchema: z.ZodType<Constraint> = z
  .strictObject({
    failureMessage: optionalText,
    package: z.object({ packageName: z.string(), versionRange: optionalText }).optional(),
    gvk: gvkSchema.optional(),
    cel: z.object({ rule: z.string() }).optional(),
    all: compound.optional(),
    any: compound.optional(),
    not: compound.optional(),
  })
  .refine(
    ({ failureMessage: _, ...tests }) => Object.keys(tests).length === 1,
    "must hold exactly one of package, gvk, cel, all, any and not",
  );

export interface Constraint {
  failureMessage?: string;
  package?: { packageName: string; versionRange?: string };
  gvk?: Gvk;
  cel?: { rule: string };
  all?: { constraints: Constraint[] };
  any?: { constraints: Constraint[] };
  not?: { constraints: Constraint[] };
}

export interface Candidate {
  packageName: string;
  bundle: OlmBundle;
}

/** A requirement that no package can state. Its message completes "… cannot be read: ". */
export class Inexpressible extends Error {}

export const apiOf = ({ group, version, kind }: Gvk): string => [group, version, kind].filter(Boolean).join("/");

export function parseConstraint(value: unknown): Constraint {
  if (JSON.stringify(value).length > MOST_BYTES) throw new Inexpressible(`it is larger than ${MOST_BYTES} bytes`);
  const result = constraintSchema.safeParse(value);
  if (result.success) return result.data;
  throw new Inexpressible(explainIssues(result.error.issues, constraintSchema, value).problem);
}

export function requiredRange(range: string | undefined): string | undefined {
  const spelled = range && rangeFromOlm(range);
  if (range && !spelled) throw new Inexpressible(`${JSON.stringify(range)} is not one of OLM's version ranges`);
  return spelled;
}

/** The candidates that pass a constraint. The whole tree tests one bundle at a time. */
export async function passing(constraint: Constraint, candidates: Candidate[]): Promise<Candidate[]> {
  const test = await compile(constraint);
  try {
    return runInNewContext("filter()", { filter: () => candidates.filter(test) }, { timeout: TIME_LIMIT_MS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new Inexpressible(`it takes more than ${TIME_LIMIT_MS / 1000} s to evaluate`);
  }
}

async function compile(constraint: Constraint): Promise<(candidate: Candidate) => boolean> {
  const { package: wanted, gvk, cel, all, any, not } = constraint;
  if (wanted) {
    const range = requiredRange(wanted.versionRange);
    return ({ packageName, bundle }) => packageName === wanted.packageName && satisfies(bundle.version, range);
  }
  if (gvk) {
    const api = apiOf(gvk);
    return ({ bundle }) => bundle.properties.some(({ type, value }) => type === "olm.gvk" && apiOf(value) === api);
  }
  if (cel) {
    const { compileRule } = await import("./cel.ts");
    try {
      const rule = compileRule(cel.rule);
      return ({ bundle }) => rule(bundle.properties);
    } catch (error) {
      throw new Inexpressible(`its rule is not valid CEL (${messageOf(error).split("\n")[0]})`);
    }
  }
  const tests = await Promise.all((all ?? any ?? not)?.constraints.map(compile) ?? []);
  if (all) return (candidate) => tests.every((test) => test(candidate));
  return (candidate) => tests.some((test) => test(candidate)) === Boolean(any);
}

/** In words, for a constraint with no `failureMessage`. */
export function describeConstraint({ package: wanted, gvk, cel, all, any, not }: Constraint): string {
  if (wanted) return `is ${wanted.packageName} ${wanted.versionRange ?? ""}`.trim();
  if (gvk) return `provides ${apiOf(gvk)}`;
  if (cel) return `passes ${cel.rule}`;
  const parts = (all ?? any ?? not)?.constraints.map(describeConstraint) ?? [];
  return `${not ? "not " : ""}(${parts.join(all ? " and " : " or ")})`;
}
