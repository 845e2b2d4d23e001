import { AddonctlError, messageOf } from "../model/errors.ts";
import type { HealthRules } from "../model/fields.ts";
import type { KubeObject } from "../model/object.ts";
import { type CelPredicate, compileCel } from "./cel.ts";
import { failed, healthy, progressing, type Verdict } from "./verdict.ts";

type HealthCheck = NonNullable<HealthRules["checks"]>[number];

export function compileCheck(check: HealthCheck): (object: KubeObject) => Verdict {
  const isReady = compile(check.kind, check.ready);
  const hasFailed = check.failed === undefined ? undefined : compile(check.kind, check.failed);
  return (object) => {
    if (hasFailed?.({ object }) === true) return failed(`its health check found that ${check.failed}`);
    // An error mostly means that the controller has not written the status yet.
    const ready = isReady({ object });
    if (ready === true) return healthy();
    return progressing(`its health check waits for ${check.ready}${ready ? ` (${ready.message})` : ""}`);
  };
}

function compile(kind: string, expression: string): CelPredicate {
  try {
    return compileCel(expression);
  } catch (cause) {
    const problem = `The health check for ${kind} is not valid CEL: ${JSON.stringify(expression)}`;
    throw new AddonctlError("invalid-input", `${problem} (${messageOf(cause)})`, {
      remedies: ["Write an expression over `object`, such as object.status.phase == 'Running'."],
      cause,
    });
  }
}
