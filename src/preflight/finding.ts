import { AddonctlError, type ErrorCode } from "../model/errors.ts";
import type { Finding } from "../model/finding.ts";

export type { Finding };

const MOST_SHOWN = 20;

/** One line of a blocker. */
export interface Problem {
  addon: string;
  problem: string;
}

/** One blocker that lists the problems, or none if there are none. */
export function blocker(problems: Problem[], code: ErrorCode, headline: string, remedies: string[]): Finding[] {
  if (problems.length === 0) return [];
  const lines = [...new Set(problems.map(({ problem }) => problem))].sort();
  const shown =
    lines.length > MOST_SHOWN ? [...lines.slice(0, MOST_SHOWN), `… and ${lines.length - MOST_SHOWN} more`] : lines;
  const addons = [...new Set(problems.map(({ addon }) => addon))].filter(Boolean);
  const message = [headline, ...shown.map((line) => `  ${line}`)].join("\n");
  return [{ severity: "blocker", code, subject: addons.join(), message, remedies, addons }];
}

export const warningsOf = (messages: string[]): Finding[] =>
  messages.map((message) => ({ severity: "warning", code: "hazard", subject: "", message, remedies: [] }));

/** Throws the first blocker, whose code is an error's: those that can be accepted are in the plan. With none, it gives the warnings. */
export function unlessBlocked(findings: Finding[]): string[] {
  for (const finding of findings) {
    if (finding.severity === "blocker") throw new AddonctlError(finding.code as ErrorCode, finding.message, finding);
  }
  return findings.map(({ message }) => message);
}
