// What a reviewer has to weigh before a plan runs. Text, Markdown and HTML each show all of it.
import { mayRestart } from "../change/restarts.ts";
import type { Catalog } from "../model/catalog.ts";
import { endOfLifeOf, isPast, kubernetesEndOfLife, pastEndOfLife } from "../model/end-of-life.ts";
import { type InstallPlan, isKubernetesStep, type Step, type UpstreamChange } from "../model/plan.ts";
import { compareText, counted, listed } from "../model/words.ts";
import { catalogLines } from "./catalog-date.ts";
import { countIn, type SortedFindings, sortFindings } from "./findings.ts";
import { planTerms } from "./route.ts";
import { planVerdict, type Verdict } from "./verdict.ts";

/** What a report knows beside its plan. */
export interface ReportContext {
  /** For ends of life and, in HTML, for descriptions, dependencies and supported Kubernetes versions. */
  catalog?: Catalog;
  /** The snapshot that it was made from. */
  snapshot?: string;
  today?: string;
}

export interface Lifetime {
  /** With the version that the route ends on. */
  subject: string;
  isPast: boolean;
  /** `ended on 2026-06-28`. */
  when: string;
  remedy: string;
}

export interface Review extends SortedFindings {
  verdict: Verdict | undefined;
  /** The cluster, the dates and the options, a line for each. */
  terms: string[];
  changes: { step: Step; change: UpstreamChange }[];
  /** For a route. */
  endOfLife?: { lifetimes: Lifetime[]; remarks: string[] };
  /** What has to be known to read the steps' `restarts` rightly. */
  aboutRestarts: string[];
  pointsOfNoReturn: { steps: Step[]; why: string }[];
  /** How much there is of each of these, where there is any. */
  tally: { section: "warnings" | "changes" | "end-of-life" | "no-return"; text: string }[];
}

export const CHANGE_KINDS = { breaking: "Breaking", action: "Action" } as const;

export function reviewOf(plan: InstallPlan, context: ReportContext = {}): Review {
  const { steps, findings = [], warnings, catalogDate, cluster } = plan.spec;
  const { catalog, snapshot, today } = context;
  const verdict = planVerdict(plan.spec);
  const isRoute = steps.some(isKubernetesStep);
  // A plan that has run is a record, and what is past by now is no news about it.
  const day = plan.status?.phase && plan.status.phase !== "Pending" ? undefined : today;
  const endOfLife = isRoute && catalog && day ? lifetimesOf(plan, catalog, day) : undefined;
  // Those findings say what that section does.
  const sorted = sortFindings(endOfLife ? findings.filter(({ code }) => code !== "end-of-life") : findings, steps);
  const changes = steps.flatMap((step) => (step.changes ?? []).map((change) => ({ step, change })));
  const ofKind = (kind: string): number => changes.filter(({ change }) => change.kind === kind).length;
  const past = endOfLife?.lifetimes.filter((each) => each.isPast).length ?? 0;
  const permanent = steps.filter((step) => isKubernetesStep(step) || step.irreversible).length;
  const warned = countIn(sorted.warnings) + warnings.length;
  const counts = [
    [warned, "warnings", counted(warned, "warning")],
    [ofKind("breaking"), "changes", counted(ofKind("breaking"), "breaking change")],
    [ofKind("action"), "changes", counted(ofKind("action"), "required action")],
    [past, "end-of-life", `${counted(past, "version")} past end of life`],
    [permanent, "no-return", `${counted(permanent, "point")} of no return`],
  ] as const;
  return {
    ...sorted,
    verdict,
    terms: [
      ...planTerms(plan),
      ...(snapshot && verdict ? [cluster ? `Snapshot: ${snapshot}` : `Cluster: the snapshot ${snapshot}`] : []),
      ...(verdict && day ? [`Date: ${day}`] : []),
      ...catalogLines(catalogDate, day),
    ],
    changes,
    endOfLife,
    // A run shows its plan with no catalog, and has not looked for restarts.
    aboutRestarts: isRoute && day && (catalog || steps.some(({ restarts }) => restarts)) ? aboutRestarts(steps) : [],
    pointsOfNoReturn: pointsOfNoReturn(steps),
    tally: counts.flatMap(([count, section, text]) => (count > 0 ? { section, text } : [])),
  };
}

function lifetimesOf({ spec }: InstallPlan, { packages }: Catalog, today: string): Review["endOfLife"] {
  const ends = new Map<string, string | undefined>(spec.compatibility?.map(({ addon, version }) => [addon, version]));
  for (const { addon, to } of spec.steps) {
    if (addon && to) ends.set(addon, to);
    else if (addon) ends.delete(addon);
  }
  const kubernetes = spec.steps.findLast(isKubernetesStep)?.to ?? "";
  const own = kubernetesEndOfLife(kubernetes);
  const all = [
    { name: "Kubernetes", version: kubernetes, day: own, isPast: isPast(own, today) },
    ...[...ends]
      .sort(([a], [b]) => compareText(a, b))
      .map(([name, version = ""]) => {
        const pkg = version ? packages.get(name) : undefined;
        return { name, version, day: endOfLifeOf(pkg, version), isPast: pastEndOfLife(pkg, today)({ version }) };
      }),
  ];
  const lifetimes = all
    .filter(({ day, isPast }) => isPast || day !== undefined)
    .map(({ name, version, day, isPast }) => {
      const when = typeof day === "string" ? `${isPast ? "ended" : "ends"} on ${day}` : "has ended";
      const finding = spec.findings?.find(
        ({ code, subject }) => code === "end-of-life" && subject === name.toLowerCase(),
      );
      return { subject: `${name} ${version}`, isPast, when, remedy: finding?.remedies.join(" ") ?? "" };
    })
    .sort((a, b) => Number(b.isPast) - Number(a.isPast));
  const undated = all.flatMap(({ name, day, isPast }) => (isPast || day !== undefined ? [] : name));
  return { lifetimes, remarks: undated.length > 0 ? [`No date is known for ${listed(undated, 30)}.`] : [] };
}

/** Nothing where it is not known what a step restarts. */
export function restartsLine({ restarts }: Step): string | undefined {
  if (!restarts) return undefined;
  const names = listed(restarts.workloads, 20);
  if (restarts.basis === "running") return `May restart what it runs now: ${names}`;
  return `Restarts, by its manifests: ${names || "nothing"}`;
}

function aboutRestarts(steps: Step[]): string[] {
  const unknown = [...new Set(steps.flatMap((step) => (mayRestart(step) && !step.restarts && step.addon) || []))];
  return [
    "Each Kubernetes step restarts the control plane, and every pod as its node is drained.",
    ...(steps.some(({ restarts }) => restarts)
      ? ["An operator may also restart what it manages, which is not listed."]
      : []),
    ...(unknown.length > 0
      ? [
          `What the steps of ${listed(unknown, 30)} restart is not known, since there are neither manifests to compare nor running workloads to name.`,
        ]
      : []),
  ];
}

function pointsOfNoReturn(steps: Step[]): Review["pointsOfNoReturn"] {
  const points = [
    {
      steps: steps.filter(isKubernetesStep),
      why: "Kubernetes never moves down. Once such a step has begun, no step before it is undone either.",
    },
    ...steps
      .filter(({ irreversible }) => irreversible)
      .map((step) => ({
        steps: [step],
        why: `${step.addon}${step.to ? ` ${step.to}` : "'s removal"} is irreversible. Once it has begun, neither it nor what it depends on is undone.`,
      })),
    {
      steps: steps.filter(({ external, irreversible }) => external && !irreversible),
      why: "addonctl undoes no external step. Whatever has taken one has to take it back.",
    },
  ];
  return points.filter((point) => point.steps.length > 0);
}

/** `Steps 1 to 4 and 7`. */
export function stepNumbers(steps: Step[]): string {
  const runs: string[][] = [];
  for (const { id } of steps) {
    if (Number(runs.at(-1)?.at(-1)) + 1 === Number(id)) runs.at(-1)?.push(id);
    else runs.push([id]);
  }
  const parts = runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run));
  return `Step${steps.length > 1 ? "s" : ""} ${listed(parts, 30)}`;
}

/** A catalog may put anything where a link belongs. Only the web's addresses become links. */
export function webAddress(url: string | undefined): URL | undefined {
  const parsed = url !== undefined && URL.canParse(url) ? new URL(url) : undefined;
  return parsed && ["http:", "https:"].includes(parsed.protocol) ? parsed : undefined;
}
