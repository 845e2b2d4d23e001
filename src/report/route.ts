import { formatDuration } from "../model/duration.ts";
import type { InstallPlan, Step } from "../model/plan.ts";
import { minorOf } from "../model/version.ts";
import { counted } from "../model/words.ts";

/** The part of a plan that runs on one Kubernetes minor. */
export interface Stage {
  /** Absent where a plan has no Kubernetes step and does not say where it starts. */
  kubernetes: string | undefined;
  /** The Kubernetes step that opens it. The first stage has none. */
  opener?: Step;
  steps: Step[];
}

export function stagesOf({ spec: { start, steps } }: InstallPlan): Stage[] {
  const stages: Stage[] = [{ kubernetes: start?.kubernetes ?? steps.find(isKubernetesStep)?.from, steps: [] }];
  for (const step of steps) {
    if (isKubernetesStep(step)) stages.push({ kubernetes: step.to, opener: step, steps: [] });
    else stages.at(-1)?.steps.push(step);
  }
  return stages;
}

export const isKubernetesStep = ({ action }: Step): boolean => action === "kubernetes";

/** `1.29 → 1.34`, or `1.29` where Kubernetes stays. Empty where the plan does not say. */
export function kubernetesSpan(plan: InstallPlan): string {
  const stages = stagesOf(plan);
  return [...new Set([stages[0], stages.at(-1)].map((stage) => minorOf(stage?.kubernetes ?? "")))].join(" → ");
}

export function planTitle(plan: InstallPlan): string {
  const span = kubernetesSpan(plan);
  return plan.spec.steps.some(isKubernetesStep)
    ? `Kubernetes ${span}`
    : `Add-on plan${span && ` on Kubernetes ${span}`}`;
}

/** `5 Kubernetes upgrades`, `31 add-on upgrades` and so on. */
export function actionCounts({ spec: { steps } }: InstallPlan): string[] {
  const nouns: Record<Step["action"], string> = {
    kubernetes: "Kubernetes upgrade",
    install: "install",
    upgrade: "add-on upgrade",
    downgrade: "downgrade",
    reconfigure: "reconfiguration",
    remove: "removal",
  };
  return Object.entries(nouns).flatMap(([action, noun]) => {
    const count = steps.filter((step) => step.action === action).length;
    return count > 0 ? [counted(count, noun)] : [];
  });
}

/** `done (12s)`, for a step of a plan that has been run. */
export function outcomeOf({ status }: InstallPlan, { id }: Step): string | undefined {
  const outcome = status?.steps?.[id];
  if (!outcome?.result) return status?.steps && "not started";
  const time = Date.parse(outcome.finishedAt ?? "") - Date.parse(outcome.startedAt ?? "");
  return time >= 0 ? `${outcome.result} (${formatDuration(time)})` : outcome.result;
}

/** The phase, times and message of a plan that has been run. */
export function runSummary({ status }: InstallPlan): string | undefined {
  if (!status?.phase) return undefined;
  const { phase, startedAt, finishedAt, message } = status;
  const parts = [phase, startedAt && `started ${startedAt}`, finishedAt && `finished ${finishedAt}`].filter(Boolean);
  return `${parts.join(", ")}${message ? `: ${message}` : ""}`;
}

/** What sets a step apart, in a word or two each. */
export function stepMarks({ group, external, irreversible }: Step): string[] {
  return [irreversible && "irreversible", external && "external", group && `group ${group}`].filter(
    (mark): mark is string => Boolean(mark),
  );
}
