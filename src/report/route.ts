import { describeCluster } from "../model/cluster-identity.ts";
import { formatDuration } from "../model/duration.ts";
import { formatPlace } from "../model/errors.ts";
import {
  type Consent,
  catalogsToStore,
  type InstallPlan,
  isKubernetesStep,
  type Step,
  type Verb,
  verbOf,
} from "../model/plan.ts";
import { asFlags } from "../model/render-settings.ts";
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

/** Where and how a plan is carried out, a line for each. */
export function planTerms(plan: InstallPlan): string[] {
  const { cluster, options } = plan.spec;
  return [
    ...(cluster ? [`Cluster: ${describeCluster(cluster)}`] : []),
    ...(options ? [["Options:", ...consentFlags(options), ...asFlags(options)].join(" ")] : []),
    ...catalogsToStore(plan).map(({ name, source }) => `Stores the Catalog ${name}: ${source}`),
  ];
}

function consentFlags({ accept = [], ...consent }: Consent): string[] {
  const flags = (["adopt", "overwrite", "released"] as const).filter((flag) => consent[flag]);
  return [...flags.map((flag) => `--${flag}`), ...accept.map((code) => `--accept ${code}`)];
}

export const STEP_NOUNS: Record<Verb, string> = {
  adopt: "adoption",
  install: "install",
  upgrade: "upgrade",
  downgrade: "downgrade",
  reconfigure: "reconfiguration",
  remove: "removal",
  "give back": "give-back",
  kubernetes: "Kubernetes upgrade",
};

/** `5 Kubernetes upgrades`, `31 add-on upgrades` and so on. */
export function actionCounts({ spec: { steps } }: InstallPlan): string[] {
  const { kubernetes, ...others } = STEP_NOUNS;
  const nouns = { kubernetes, ...others, upgrade: "add-on upgrade" };
  return Object.entries(nouns).flatMap(([action, noun]) => {
    const count = steps.filter((step) => verbOf(step) === action).length;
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

/** Where an external step is taken: at a line of the repository, or with whatever runs the add-on. */
export const ownerOf = ({ place, owner }: Step): string | undefined => (place ? formatPlace(place) : owner);

/** What sets a step apart, in a word or two each. */
export function stepMarks(step: Step): string[] {
  const { group, external, irreversible, chartVersion } = step;
  const chart = chartVersion && `chart ${chartVersion}`;
  return [
    irreversible && "irreversible",
    external && "external",
    ownerOf(step),
    chart,
    group && `group ${group}`,
  ].filter((mark): mark is string => Boolean(mark));
}

/** What a reviewer has to read with a step, a paragraph for each. */
export function stepNotes({ notes, carried = [] }: Step): string[] {
  return [...(notes ? [`Note: ${notes}`] : []), ...carried.map((line) => `Carries ${line}`)];
}

/** Every release of a package may carry the same note, which is said at the first step to have it. */
export function withNewNotes(step: Step, steps: Step[]): Step {
  const first = step.notes && steps.find(({ addon, notes }) => addon === step.addon && notes === step.notes);
  return first && first !== step ? { ...step, notes: undefined } : step;
}
