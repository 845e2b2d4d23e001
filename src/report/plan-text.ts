import type { InstallPlan, Step } from "../model/plan.ts";
import { counted, listed } from "../model/words.ts";
import { indented, oneLine, plain, table } from "./plain.ts";
import { wishLines } from "./wishes.ts";

/** A plan for people: its steps stage by stage, then the wishes that it changes, then its warnings. */
export function planText(plan: InstallPlan): string {
  const { steps, warnings } = plan.spec;
  return `${[
    ...(steps.length > 0 ? [summary(steps), ...stages(steps)] : ["No steps: the add-ons are as wanted."]),
    ...section("Wishes", wishLines(plan).map(oneLine)),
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
