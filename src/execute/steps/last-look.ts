import { blockedError } from "../../findings/refusal.ts";
import type { Step } from "../../model/plan.ts";
import { findingsOfStep } from "../../preflight/route.ts";
import type { RunContext } from "../context.ts";

/** Pauses the run if a blocker has come up since it was checked. The controller cannot pause, so its step fails unbegun. */
export async function lookAgain({ cluster, prepared, options }: RunContext, step: Step): Promise<void> {
  const found = { findings: await findingsOfStep(prepared, step, cluster), steps: [step] };
  const error = options.isolateFailures
    ? blockedError("unchecked", "these would break:", found)
    : blockedError("paused", "The run waits, since these have come up since it began, and would break:", found);
  if (error) throw error;
}
