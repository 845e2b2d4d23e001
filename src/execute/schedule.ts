import { stepGraph } from "../change/step-graph.ts";
import type { Step } from "../model/plan.ts";

export interface StepFailure {
  step: Step;
  error: unknown;
}

/**
 * Starts each step as soon as those that it waits for have succeeded, and resolves once nothing is under way any more.
 * Going backwards, a step waits for those that waited for it.
 */
export async function inOrder(
  steps: Step[],
  direction: "forwards" | "backwards",
  perform: (step: Step) => Promise<void>,
): Promise<StepFailure[]> {
  const graph = stepGraph(steps);
  const succeeded = new Map<string, Promise<boolean>>();
  const failures: StepFailure[] = [];
  for (const step of direction === "forwards" ? steps : steps.toReversed()) {
    const awaited = (direction === "forwards" ? graph.predecessors(step.id) : graph.successors(step.id)) ?? [];
    const attempt = async (): Promise<boolean> => {
      if ((await Promise.all(awaited.map((id) => succeeded.get(id)))).includes(false)) return false;
      try {
        await perform(step);
        return true;
      } catch (error) {
        failures.push({ step, error });
        return false;
      }
    };
    succeeded.set(step.id, attempt());
  }
  await Promise.all(succeeded.values());
  return failures;
}
