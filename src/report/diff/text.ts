import { describeStep } from "../../model/plan.ts";
import type { StepChanges } from "../../model/step-changes.ts";
import { indented, oneLine, table } from "../plain.ts";
import { diffOf } from "./diff.ts";
import { TOPICS } from "./highlights.ts";
import { diffLines, diffSummary, lineText } from "./lines.ts";

export function diffText(changes: StepChanges[]): string {
  const steps = new Map(changes.map(({ step }) => [step.id, describeStep(step)]));
  const sections = diffOf(changes).map((diff) => {
    const highlights = table(diff.highlights.map(({ topic, message }) => [`! ${TOPICS[topic]}`, message]));
    const body = [highlights, diffLines(diff).map(lineText).join("\n")].filter(Boolean).join("\n\n");
    return `${oneLine(`Step ${diff.step}, ${steps.get(diff.step)}: ${diffSummary(diff)}`)}\n${indented(body)}`.trimEnd();
  });
  return sections.join("\n\n");
}
