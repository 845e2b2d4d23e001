// Which workloads a step restarts, from its manifests or else from what its add-on runs now.
import { isDeepStrictEqual } from "node:util";
import { byKey, describeObject, keyOf } from "../model/object.ts";
import { type InstallPlan, type Step, withSpec } from "../model/plan.ts";
import type { ClusterState } from "../model/state.ts";
import type { StepChanges } from "../model/step-changes.ts";
import { isLongRunning } from "./kinds.ts";

/** A step that changes an add-on where it runs, and so may restart it. */
export const mayRestart = ({ action }: Step): boolean => ["upgrade", "downgrade", "reconfigure"].includes(action);

/** The plan with `restarts` in each step for which they can be told. */
export function withRestarts(plan: InstallPlan, { addons }: ClusterState, changes: StepChanges[] = []): InstallPlan {
  const running = new Map(addons.map(({ name, workloads }) => [name, workloads]));
  const rendered = new Map(changes.map((each) => [each.step.id, each]));
  const firstChanges = new Map(changes.toReversed().map((each) => [each.step.addon, each]));
  const restartsOf = (step: Step): Step["restarts"] => {
    const [own, now] = [rendered.get(step.id), running.get(step.addon ?? "")];
    // For a snapshot, the catalog's manifests stand in for what is installed, which may be another thing altogether.
    const assumed = firstChanges.get(step.addon)?.before.map(describeObject) ?? [];
    if (own && own.before.length > 0 && (now ?? []).every((workload) => assumed.includes(workload))) {
      const workloads = restarted(own);
      return mayRestart(step) || (step.to && workloads.length > 0) ? { basis: "rendered", workloads } : undefined;
    }
    return now && mayRestart(step) ? { basis: "running", workloads: now } : undefined;
  };
  const steps = plan.spec.steps.map((step) => {
    const restarts = restartsOf(step);
    return restarts ? { ...step, restarts } : step;
  });
  return withSpec(plan, { steps });
}

function restarted({ before, after, pruned, replaced }: StepChanges): string[] {
  const wanted = byKey(after);
  return before.filter(isLongRunning).flatMap((workload) => {
    const [key, name] = [keyOf(workload), describeObject(workload)];
    const next = wanted.get(key);
    if (!next) return pruned.includes(key) ? `${name} (deleted)` : [];
    const rolls = next.spec?.updateStrategy?.type !== "OnDelete" && next.spec?.paused !== true;
    const isChanged = !isDeepStrictEqual(workload.spec?.template, next.spec?.template);
    return replaced.includes(key) || (rolls && isChanged) ? name : [];
  });
}
