import { type Compatibility, describeEntry, describeStep, type InstallPlan } from "../model/plan.ts";
import { counted, listed } from "../model/words.ts";
import { auditLines } from "./audit.ts";
import { diffOf, type StepDiff } from "./diff/diff.ts";
import { TOPICS } from "./diff/highlights.ts";
import { diffLines, diffSummary, lineText } from "./diff/lines.ts";
import { atStep, type FindingGroup, findingLine } from "./findings.ts";
import type { PlanReport } from "./formats.ts";
import { escapeMarkup } from "./html/markup.ts";
import { fenced, markdownTable, markdownText } from "./markdown-text.ts";
import { oneLine } from "./plain.ts";
import { specChangeLines } from "./plan-text.ts";
import { CHANGE_KINDS, type Review, restartsLine, reviewOf, stepNumbers, webAddress } from "./review.ts";
import { actionCounts, outcomeOf, planTitle, runSummary, stepMarks, stepNotes, withNewNotes } from "./route.ts";

// GitHub takes 65,536 characters in a comment. The rest is for headings, and for what a pipeline puts around it.
const BUDGET = 62_000;
const LONGEST_REMEDY = 1000;

/** A pull request comment. Where it would be too long, diffs give way first, and it says what was left out. */
export function planMarkdown(report: PlanReport): string {
  const { plan, changes = [] } = report;
  const diffs = diffOf(changes);
  const titles = new Map(changes.map(({ step }) => [step.id, `Step ${step.id}: ${describeStep(step)}`]));
  const titleOf = ({ step }: StepDiff): string => titles.get(step) ?? "";
  const review = reviewOf(plan, report);
  const { verdict, endOfLife } = review;
  const head = heading(plan, review);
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
    ...section("Blockers", "line", findingBullets(review.blockers), 0.3),
    ...section("Blockers that you have accepted", "line", findingBullets(review.accepted), 0.1),
    ...(verdict?.groups ?? []).flatMap(({ title, entries, remedies }) => [
      ...section(title, "add-on", entries.map(entryBullet), 0.15),
      ...remedies.flatMap((remedy) => ["", markdownText(remedy.slice(0, LONGEST_REMEDY))]),
    ]),
    ...section("Warnings", "line", [...findingBullets(review.warnings), ...plan.spec.warnings.map(bullet)], 0.2),
    ...section("Breaking changes and required actions", "change", review.changes.map(changeBullet), 0.4),
    ...section(
      "End of life, where the route ends",
      "line",
      [
        ...(endOfLife?.lifetimes ?? []).map(
          ({ subject, isPast, when, remedy }) =>
            `${bullet(subject)} ${isPast ? `**${when}**` : when}${remedy && ` → ${markdownText(remedy)}`}`,
        ),
        ...(endOfLife?.remarks ?? []).map(bullet),
      ],
      0.1,
    ),
    ...section(
      "Points of no return",
      "point",
      review.pointsOfNoReturn.map(({ steps, why }) => bullet(`${stepNumbers(steps)}: ${why}`)),
      0.1,
    ),
    ...section("Spec changes", "spec change", specChangeLines(plan).map(bullet), 0.2),
    ...section("Release notes", "note", notes(plan), 0.2),
    ...section("Steps", "step", rows, diffs.length > 0 ? 0.6 : 0.9, [header, rule]),
    ...section("Restarts", "line", [...restarts(plan), ...review.aboutRestarts].map(bullet), 0.3),
    ...section("To review", "point", reviewPoints(diffs), 0.8),
  ];
  const details = fittedDiffs(diffs, titleOf, room);
  return [...lines, ...section("Changes", "step", details, 1)].join("\n");
}

const sizeOf = (lines: string[]): number => Buffer.byteLength(lines.join("\n")) + 1;
const bullet = (text: string): string => `- ${markdownText(text)}`;
const entryBullet = (entry: Compatibility): string =>
  `- **${markdownText(describeEntry(entry))}**: ${markdownText(entry.reason)}`;

function findingBullets(groups: FindingGroup[]): string[] {
  return groups.flatMap(({ code, title, step, findings, remedies }) => [
    `- **${markdownText(title)}** ${markdownText(`(${code}${step ? `; ${atStep(step)}` : ""})`)}`,
    ...findings.map((each) => `  ${bullet([findingLine(each), ...each.remedies].join(" → "))}`),
    ...remedies.map((remedy) => `  ${bullet(`→ ${remedy}`)}`),
  ]);
}

function changeBullet({ step, change: { kind, since, text, url } }: Review["changes"][number]): string {
  const address = webAddress(url);
  const target = address?.href.replace(
    /[^\w:/?#@=&%+.,;~-]/g,
    (character) => `%${character.charCodeAt(0).toString(16)}`,
  );
  const source = address ? `[${markdownText(address.host)}](${target})` : markdownText(url ?? "");
  return `- **${CHANGE_KINDS[kind]}** ${markdownText(`(step ${step.id}) ${step.addon} ${since}: ${text}`)} ${source}`.trimEnd();
}

function restarts({ spec }: InstallPlan): string[] {
  return spec.steps.flatMap((step) =>
    step.restarts ? `Step ${step.id}, ${step.addon} ${step.to}. ${restartsLine(step)}` : [],
  );
}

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

function heading(plan: InstallPlan, { verdict, tally, terms: lines }: Review): string[] {
  const { length } = plan.spec.steps;
  const summary = length > 0 ? `${counted(length, "step")}: ${listed(actionCounts(plan))}.` : "No steps.";
  const run = runSummary(plan)?.slice(0, 1000);
  const title = markdownText(planTitle(plan).slice(0, 200));
  const toWeigh = tally.length > 0 ? ` To weigh: ${listed(tally.map(({ text }) => text))}.` : "";
  const lead = verdict ? [`**${markdownText(verdict.headline)}**${toWeigh}`, ""] : [];
  const terms = lines.slice(0, 10).flatMap((line) => [markdownText(line.slice(0, 500)), ""]);
  const audit = auditLines(plan.status?.audit?.slice(0, 10)).flatMap((line) => ["", markdownText(line.slice(0, 200))]);
  return [`## ${title}`, "", ...lead, ...terms, summary, ...(run ? ["", markdownText(run)] : []), ...audit];
}

function notes({ spec }: InstallPlan): string[] {
  return spec.steps.flatMap((step) =>
    stepNotes(withNewNotes(step, spec.steps)).map((note) =>
      bullet(`${step.addon} ${step.to}: ${note.replace(/^Note: /, "")}`),
    ),
  );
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
