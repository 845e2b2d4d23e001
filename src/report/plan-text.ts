import type { Wish } from "../model/addon.ts";
import { canonicalJson } from "../model/digest.ts";
import type { InstallPlan, Step, WishChange } from "../model/plan.ts";
import { counted, listed } from "../model/words.ts";
import { indented, oneLine, plain, table } from "./plain.ts";

/** A plan for people: its steps stage by stage, then the wishes that it changes, then its warnings. */
export function planText({ spec: { steps, wishes = [], warnings } }: InstallPlan): string {
  const changes = wishes.flatMap((change) => wishLine(change, steps) ?? []);
  return `${[
    ...(steps.length > 0 ? [summary(steps), ...stages(steps)] : ["No steps: the add-ons are as wanted."]),
    ...section("Wishes", changes.map(oneLine)),
    ...section(
      "Warnings",
      warnings.map((warning) => `- ${indented(plain(warning)).trimStart()}`),
    ),
  ].join("\n\n")}\n`;
}

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [`${title}:\n${indented(lines.join("\n"))}`] : [];
}

const NOUNS: Record<Step["action"], string> = {
  install: "install",
  upgrade: "upgrade",
  downgrade: "downgrade",
  reconfigure: "reconfiguration",
  remove: "removal",
  kubernetes: "Kubernetes upgrade",
};

function summary(steps: Step[]): string {
  const kubernetes = steps.filter(({ action }) => action === "kubernetes");
  const counts = Object.entries(NOUNS).flatMap(([action, noun]) => {
    const { length } = steps.filter((step) => step.action === action);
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

  const first = steps.find(({ action }) => action === "kubernetes");
  const paragraphs: string[][] = [first && first !== steps[0] ? [oneLine(`On Kubernetes ${first.from}:`)] : []];
  for (const [index, step] of steps.entries()) {
    if (step.action === "kubernetes") paragraphs.push([oneLine(`On Kubernetes ${step.to}:`)]);
    const notes = step.notes ? [indented(`Note: ${plain(step.notes).trim()}`, " ".repeat(width + 6))] : [];
    paragraphs.at(-1)?.push(`  ${oneLine(step.id).padStart(width)}  ${rows[index]}`, ...notes);
  }
  return paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
}

function rowOf(step: Step, group: string[], barriers: Set<string>): string[] {
  const { id, action, addon, from, to, reason } = step;
  const versions = from && to && from !== to ? `${from} → ${to}` : (to ?? from ?? "");
  // Everything waits for the Kubernetes step before it, and that waits for everything, which the stages show.
  const after = action === "kubernetes" ? [] : step.after.filter((other) => !barriers.has(other));
  const partners = group.slice(0, 10).filter((other) => other !== id);
  const remarks = [
    after.length > 0 && `after ${listed(after)}`,
    partners.length > 0 &&
      `together with ${group.length > 10 ? `${group[0]} to ${group.at(-1)}` : listed(partners, 10)}`,
    step.external && "external: addonctl waits for it",
    step.irreversible && "irreversible",
  ].filter(Boolean);
  const why = remarks.length > 0 ? `${reason} (${remarks.join("; ")})` : reason;
  return action === "kubernetes" ? ["upgrade", "Kubernetes", versions, why] : [action, addon ?? "", versions, why];
}

const SHOWN_FIELDS = new Set(["version", "channel", "namespace", "managed", "approval", "updates", "timeout"]);

/** Nothing for a wish that its step says all about. Values are never shown, since they may hold secrets. */
function wishLine({ name, from, to, automatic }: WishChange, steps: Step[]): string | undefined {
  if (!to) return steps.some(({ addon }) => addon === name) ? undefined : `${name}: no longer wanted`;
  const fields = [...new Set([...Object.keys(from ?? {}), ...Object.keys(to)])].sort() as (keyof Wish)[];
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
