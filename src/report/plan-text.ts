import type { Wish } from "../model/addon.ts";
import { canonicalJson } from "../model/digest.ts";
import { type InstallPlan, type SpecChange, type Step, type UpstreamChange, verbOf } from "../model/plan.ts";
import { counted, listed } from "../model/words.ts";
import { findingLines } from "./findings.ts";
import { indented, oneLine, plain, section, table } from "./plain.ts";
import { CHANGE_KINDS, type ReportContext, restartsLine, reviewOf, stepNumbers } from "./review.ts";
import { ownerOf, STEP_NOUNS, stepNotes, withNewNotes } from "./route.ts";
import { groupsText } from "./verdict.ts";

/** A plan for people: its verdict and what stands in its way, its steps stage by stage, then what else to weigh. */
export function planText(plan: InstallPlan, context: ReportContext = {}): string {
  const { steps, warnings } = plan.spec;
  const review = reviewOf(plan, context);
  const { verdict, terms, tally, endOfLife, pointsOfNoReturn } = review;
  const toWeigh = tally.length > 0 ? [`To weigh: ${listed(tally.map(({ text }) => text))}.`] : [];
  const lifetimes = table(
    endOfLife?.lifetimes.map(({ subject, when, remedy }) => [subject, when, remedy && `→ ${remedy}`]) ?? [],
  );
  return `${[
    ...(verdict ? [[verdict.headline, ...toWeigh].join("\n")] : []),
    ...(terms.length > 0 ? [terms.map(oneLine).join("\n")] : []),
    ...section("Blockers", findingLines(review.blockers)),
    ...section("Blockers that you have accepted", findingLines(review.accepted)),
    ...(verdict ? groupsText(verdict) : []),
    ...(steps.length > 0 ? [summary(steps), ...stages(steps)] : ["No steps: the add-ons are as wanted."]),
    ...section("Spec changes", specChangeLines(plan).map(oneLine)),
    ...section("Restarts", review.aboutRestarts.map(oneLine)),
    ...section(
      "Points of no return",
      verdict ? pointsOfNoReturn.map(({ steps, why }) => oneLine(`${stepNumbers(steps)}: ${why}`)) : [],
    ),
    ...section(
      "End of life, where the route ends",
      [lifetimes, ...(endOfLife?.remarks.map(oneLine) ?? [])].filter(Boolean),
    ),
    ...section("Warnings", [
      ...findingLines(review.warnings),
      ...warnings.map((warning) => `- ${indented(plain(warning)).trimStart()}`),
    ]),
  ].join("\n\n")}\n`;
}

function summary(steps: Step[]): string {
  const kubernetes = steps.filter(({ action }) => action === "kubernetes");
  const counts = Object.entries(STEP_NOUNS).flatMap(([verb, noun]) => {
    const { length } = steps.filter((step) => verbOf(step) === verb);
    return length > 0 ? counted(length, noun) : [];
  });
  const route = kubernetes[0] ? `Route from Kubernetes ${kubernetes[0].from} to ${kubernetes.at(-1)?.to}` : "Plan";
  return oneLine(`${route}, in ${counted(steps.length, "step")}: ${listed(counts)}.`);
}

/** One table, so that the columns line up from stage to stage. */
function stages(steps: Step[]): string[] {
  const width = steps.reduce((widest, { id }) => Math.max(widest, id.length), 0);
  const groups = new Map<string | undefined, string[]>();
  for (const { group, id } of steps)
    if (group)
      groups
        .set(group, groups.get(group) ?? [])
        .get(group)
        ?.push(id);
  const barriers = new Set<string>();
  const rows = table(
    steps.map((step) => {
      if (step.action === "kubernetes") for (const id of groups.get(step.group) ?? [step.id]) barriers.add(id);
      return rowOf(step, groups.get(step.group) ?? [], barriers);
    }),
  ).split("\n");

  // A Kubernetes step is a paragraph of its own, between those of the two minors.
  let minor = steps.find(({ action }) => action === "kubernetes")?.from;
  const paragraphs: string[][] = [];
  for (const [index, step] of steps.entries()) {
    if (step.action === "kubernetes") {
      paragraphs.push([]);
      minor = step.to;
    } else if (index === 0 || steps[index - 1]?.action === "kubernetes") {
      paragraphs.push(minor ? [oneLine(`On Kubernetes ${minor}:`)] : []);
    }
    const notes = remarksOn(withNewNotes(step, steps)).map((note) =>
      indented(plain(note).trim(), " ".repeat(width + 6)),
    );
    paragraphs.at(-1)?.push(`  ${oneLine(step.id).padStart(width)}  ${rows[index]}`, ...notes);
  }
  return paragraphs.map((lines) => lines.join("\n"));
}

function remarksOn(step: Step): string[] {
  return [...(step.changes ?? []).map(changeLines), ...stepNotes(step), ...[restartsLine(step) ?? []].flat()];
}

export function changeLines({ kind, since, text, url }: UpstreamChange): string {
  return `${oneLine(`${CHANGE_KINDS[kind]} in ${since}: ${text}`)}${url ? `\n  ${oneLine(url)}` : ""}`;
}

function rowOf(step: Step, group: string[], barriers: Set<string>): string[] {
  const { id, action, addon, from, to, reason } = step;
  const versions = from && to && from !== to ? `${from} → ${to}` : (to ?? from ?? "");
  // Everything waits for the Kubernetes step before it, and that waits for everything, which the stages show.
  const after = action === "kubernetes" ? [] : step.after.filter((other) => !barriers.has(other));
  const partners = group.slice(0, 10).filter((other) => other !== id);
  const remarks = [
    step.chartVersion && step.external && `chart ${step.chartVersion}`,
    after.length > 0 && `after ${listed(after)}`,
    partners.length > 0 &&
      `together with ${group.length > 10 ? `${group[0]} to ${group.at(-1)}` : listed(partners, 10)}`,
    step.external && `external: ${ownerOf(step) ?? "addonctl waits for it"}`,
    step.irreversible && "irreversible",
    step.soak && `soaks for ${step.soak}`,
  ].filter(Boolean);
  const why = remarks.length > 0 ? `${reason} (${remarks.join("; ")})` : reason;
  return action === "kubernetes"
    ? ["upgrade", "Kubernetes", versions, why]
    : [verbOf(step), addon ?? "", versions, why];
}

const SHOWN_FIELDS = new Set(["version", "channel", "namespace", "managed", "approval", "updates", "timeout", "soak"]);

/** A line for each spec that a plan changes. */
export function specChangeLines({ spec: { wishes = [], steps } }: InstallPlan): string[] {
  return wishes.flatMap((change) => specChangeLine(change, steps) ?? []);
}

/** Nothing for a spec that its step says all about. Values are never shown, since they may hold secrets. */
function specChangeLine({ name, from, to, automatic }: SpecChange, steps: Step[]): string | undefined {
  if (!to) return steps.some(({ addon }) => addon === name) ? undefined : `${name}: no longer wanted`;
  const fields = [...new Set([...Object.keys(from ?? {}), ...Object.keys(to)])]
    .filter((field) => field !== "carried")
    .sort() as (keyof Wish)[];
  const changes = fields
    .filter((field) => canonicalJson(from?.[field]) !== canonicalJson(to[field]))
    .map((field) => {
      if (!SHOWN_FIELDS.has(field))
        return `${field} ${to[field] === undefined ? "cleared" : from?.[field] === undefined ? "set" : "changed"}`;
      return from ? `${field} ${from[field] ?? "(none)"} → ${to[field] ?? "(none)"}` : `${field} ${to[field]}`;
    });
  if (changes.length > 0) return `${name}: ${changes.join(", ")}`;
  return from && !automatic ? `${name}: now wanted in its own right` : undefined;
}
