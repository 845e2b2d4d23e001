import { formatPlace } from "../model/errors.ts";
import { acceptFlag, type Finding, titleOf } from "../model/finding.ts";
import { describeStep, type Step } from "../model/plan.ts";
import { indented, oneLine, plain } from "./plain.ts";

const MOST_FLAGS = 4;

/** The findings of one kind at one step. */
export interface FindingGroup {
  code: string;
  title: string;
  step?: Step;
  /** Each with the remedies that are its alone. */
  findings: Finding[];
  /** Those that every finding has. */
  remedies: string[];
}

export interface SortedFindings {
  blockers: FindingGroup[];
  accepted: FindingGroup[];
  warnings: FindingGroup[];
}

export function sortFindings(findings: Finding[] = [], steps: Step[] = []): SortedFindings {
  const where = (test: (finding: Finding) => unknown): FindingGroup[] => grouped(findings.filter(test), steps);
  return {
    blockers: where(({ severity, accepted }) => severity === "blocker" && !accepted).map(withWayPast),
    accepted: grouped(
      findings.flatMap((finding) => (finding.accepted ? { ...finding, remedies: [] } : [])),
      steps,
    ),
    warnings: where(({ severity, accepted }) => severity === "warning" && !accepted),
  };
}

function withWayPast(group: FindingGroup): FindingGroup {
  const flags = [...new Set(group.findings.map(acceptFlag))];
  const some = flags.length > MOST_FLAGS ? `${flags[0]}, and so on for each` : flags.join(" ");
  return { ...group, remedies: [...group.remedies, `To go ahead all the same: ${some}`] };
}

function grouped(all: Finding[], steps: Step[]): FindingGroup[] {
  const groups = new Map<string, Finding[]>();
  for (const finding of all) {
    const key = `${finding.code} ${finding.step}`;
    groups.set(key, [...(groups.get(key) ?? []), finding]);
  }
  return [...groups.values()].map((findings) => {
    const [{ code, step, remedies: first }] = findings as [Finding];
    const remedies = first.filter((remedy) => findings.every((each) => each.remedies.includes(remedy)));
    return {
      code,
      title: titleOf(code),
      step: steps.find(({ id }) => id === step),
      findings: findings.map((each) => ({ ...each, remedies: each.remedies.filter((one) => !remedies.includes(one)) })),
      remedies,
    };
  });
}

export const countIn = (groups: FindingGroup[]): number =>
  groups.reduce((sum, { findings }) => sum + findings.length, 0);

export function findingLine({ place, message }: Finding): string {
  return place ? `${formatPlace(place)}: ${message}` : message;
}

export const atStep = (step: Step): string => `step ${step.id}, ${describeStep(step)}`;

export function findingLines(groups: FindingGroup[]): string[] {
  const arrows = (remedies: string[]): string[] => remedies.map((remedy) => `→ ${oneLine(remedy)}`);
  return groups.flatMap(({ code, title, step, findings, remedies }) => [
    oneLine(`${title} (${code}${step ? `; ${atStep(step)}` : ""}):`),
    ...findings.map(
      (each) => `  - ${indented([plain(findingLine(each)), ...arrows(each.remedies)].join("\n"), "    ").trimStart()}`,
    ),
    ...arrows(remedies).map((line) => `  ${line}`),
  ]);
}
