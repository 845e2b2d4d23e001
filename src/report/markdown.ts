import { describeStep, type InstallPlan } from "../model/plan.ts";
import type { StepChanges } from "../model/step-changes.ts";
import { counted, listed } from "../model/words.ts";
import { diffOf, type StepDiff } from "./diff/diff.ts";
import { TOPICS } from "./diff/highlights.ts";
import { diffLines, diffSummary, lineText } from "./diff/lines.ts";
import { escapeMarkup } from "./html/markup.ts";
import { fenced, markdownTable, markdownText } from "./markdown-text.ts";
import { oneLine } from "./plain.ts";
import { actionCounts, outcomeOf, planTitle, runSummary, stepMarks } from "./route.ts";
import { wishLines } from "./wishes.ts";

// GitHub takes 65,536 characters in a comment. The rest is for headings, and for what a pipeline puts around it.
const BUDGET = 62_000;

/** A pull request comment. Where it would be too long, diffs give way first, and it says what was left out. */
export function planMarkdown(plan: InstallPlan, changes: StepChanges[] = []): string {
  const diffs = diffOf(changes);
  const titles = new Map(changes.map(({ step }) => [step.id, `Step ${step.id}: ${describeStep(step)}`]));
  const titleOf = ({ step }: StepDiff): string => titles.get(step) ?? "";
  const head = heading(plan);
  let room = BUDGET - sizeOf(head);
  const section = (title: string, noun: string, items: string[], share: number, start: string[] = []): string[] => {
    if (items.length === 0) return [];
    const lines = [...start, ...fitted(items, noun, room * share)];
    room -= sizeOf(lines);
    return ["", `### ${title}`, "", ...lines];
  };
  const [header = "", rule = "", ...rows] = stepTable(plan);
  const lines = [
    ...head,
    ...section("Warnings", "warning", plan.spec.warnings.map(bullet), 0.2),
    ...section("Wishes", "wish change", wishLines(plan).map(bullet), 0.2),
    ...section("Release notes", "note", notes(plan), 0.2),
    ...section("Steps", "step", rows, diffs.length > 0 ? 0.6 : 1, [header, rule]),
    ...section("To review", "point", reviewPoints(diffs), 0.8),
  ];
  const details = fittedDiffs(diffs, titleOf, room);
  return [...lines, ...section("Changes", "step", details, 1)].join("\n");
}

const sizeOf = (lines: string[]): number => Buffer.byteLength(lines.join("\n")) + 1;
const bullet = (text: string): string => `- ${markdownText(text)}`;

function fitted(items: string[], noun: string, room: number): string[] {
  let used = 0;
  const end = items.findIndex((item) => {
    used += sizeOf([item]);
    return used > room;
  });
  if (end < 0) return items;
  const left = counted(items.length - end, `more ${noun}`);
  return [...items.slice(0, end), "", `… ${left} left out to fit a comment; -o html has them.`];
}

function heading(plan: InstallPlan): string[] {
  const { length } = plan.spec.steps;
  const summary = length > 0 ? `${counted(length, "step")}: ${listed(actionCounts(plan))}.` : "No steps.";
  const run = runSummary(plan)?.slice(0, 1000);
  const title = markdownText(planTitle(plan).slice(0, 200));
  return [`## ${title}`, "", summary, ...(run ? ["", markdownText(run)] : [])];
}

function notes({ spec }: InstallPlan): string[] {
  return spec.steps.flatMap(({ addon, to, notes }) => (notes ? [bullet(`${addon} ${to}: ${notes}`)] : []));
}

function stepTable(plan: InstallPlan): string[] {
  const hasRun = plan.status?.steps !== undefined;
  const rows = plan.spec.steps.map((step) => {
    const marks = stepMarks(step).join(", ");
    const result = [outcomeOf(plan, step), plan.status?.steps?.[step.id]?.message].filter(Boolean).join(": ");
    const change = `${describeStep(step)}${marks && ` (${marks})`}`;
    return [step.id, change, step.after.join(", "), step.reason, ...(hasRun ? [result] : [])];
  });
  return markdownTable([["Step", "Change", "After", "Why", ...(hasRun ? ["Result"] : [])], ...rows]);
}

/** By topic across the steps, gravest first, so that a cut takes the least important points. */
function reviewPoints(diffs: StepDiff[]): string[] {
  return Object.entries(TOPICS).flatMap(([topic, label]) =>
    diffs.flatMap((diff) =>
      diff.highlights
        .filter((highlight) => highlight.topic === topic)
        .map(({ message }) => `- **${label}** ${markdownText(`(step ${diff.step}) ${message}`)}`),
    ),
  );
}

/** Short diffs are shown whole, and the long ones share what room is left. */
function fittedDiffs(diffs: StepDiff[], titleOf: (diff: StepDiff) => string, room: number): string[] {
  const blocks = diffs
    .filter(({ objects }) => objects.length > 0)
    .map((diff) => ({
      title: `${titleOf(diff)}: ${diffSummary(diff)}`,
      lines: diffLines(diff).map(lineText),
      text: "",
    }));
  let left = room;
  for (const [index, block] of blocks.toSorted((a, b) => sizeOf(a.lines) - sizeOf(b.lines)).entries()) {
    const wrap = (lines: string[]): string =>
      `<details><summary><code>${escapeMarkup(oneLine(block.title))}</code></summary>\n\n${fenced("diff", lines.join("\n"))}\n\n</details>`;
    const share = left / (blocks.length - index) - sizeOf([wrap([])]) - 150;
    block.text = wrap(fitted(block.lines, "line", share).filter(Boolean));
    left -= sizeOf([block.text]);
  }
  return blocks.map(({ text }) => text);
}
