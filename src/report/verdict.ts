import { type Finding, openBlockers } from "../model/finding.ts";
import { type Compatibility, describeEntry, remediesForUnknown, unchecked } from "../model/plan.ts";
import type { ClusterReport } from "../model/status.ts";
import { counted, listed } from "../model/words.ts";
import { indented, table } from "./plain.ts";

/** What a report opens with: whether the steps may be taken, and what is less than certain. */
export interface Verdict {
  level: "blocked" | "unknown" | "unconfirmed" | "supported";
  /** For a table's cell. */
  brief: string;
  headline: string;
  /** The gravest first, and none empty. */
  groups: { title: string; entries: Compatibility[]; remedies: string[] }[];
}

export function verdictOf(compatibility: Compatibility[], findings: Finding[] = []): Verdict {
  const unknown = unchecked({ compatibility });
  const accepted = compatibility.filter((entry) => entry.accepted);
  const having = (confidence: Compatibility["confidence"]): Compatibility[] =>
    compatibility.filter((entry) => entry.confidence === confidence && !entry.accepted);
  const groups = [
    { title: "Unknown", entries: unknown, remedies: remediesForUnknown(unknown) },
    { title: "Accepted by you, supported or not", entries: accepted, remedies: [] },
    { title: "Unconfirmed, since no highest Kubernetes version is stated", entries: having("unbounded"), remedies: [] },
    { title: "Inferred from a listed release", entries: having("inferred"), remedies: [] },
  ].filter(({ entries }) => entries.length > 0);
  const share = ({ length }: Compatibility[]): string => `${length} of ${counted(compatibility.length, "add-on")}`;
  const isUnknown = `what ${share(unknown)} can run on is unknown`;

  const blockers = openBlockers({ findings });
  if (blockers.length > 0) {
    const count = counted(blockers.length, "blocker");
    const headline = `Blocked: ${count} ${blockers.length > 1 ? "have" : "has"} to be settled first${unknown.length > 0 ? `, and ${isUnknown}` : ""}.`;
    const brief = `blocked: ${count}${unknown.length > 0 ? `, ${unknown.length} unknown` : ""}`;
    return { level: "blocked", brief, headline, groups };
  }
  if (unknown.length > 0) {
    return {
      level: "unknown",
      brief: `not cleared: ${unknown.length} unknown`,
      headline: `Not cleared: ${isUnknown}.`,
      groups,
    };
  }
  const unconfirmed = [...accepted, ...having("unbounded")];
  const waived = findings.filter((finding) => finding.accepted).length;
  const skipped = findings.filter(({ code, accepted }) => code === "not-checked" && !accepted).length;
  const budgets = findings.filter(({ code }) => code === "disruption-budget").length;
  const doubts = [
    [
      budgets,
      `${counted(budgets, "budget")} against a drain`,
      `${counted(budgets, "disruption budget")} would stop a drain`,
    ],
    [unconfirmed.length, `${unconfirmed.length} unconfirmed`, `nothing vouches for ${share(unconfirmed)}`],
    [skipped, `${counted(skipped, "check")} not made`, `${counted(skipped, "check")} could not be made`],
    [waived, `${counted(waived, "blocker")} accepted`, `you have accepted ${counted(waived, "blocker")}`],
  ] as const;
  const open = doubts.filter(([count]) => count > 0);
  if (open.length > 0) {
    const lead = waived + budgets > 0 ? "nothing else stands in the way" : "nothing known stands in the way";
    const headline = `Unconfirmed: ${lead}, but ${open.map(([, , clause]) => clause).join(", and ")}.`;
    return { level: "unconfirmed", brief: listed(open.map(([, brief]) => brief)), headline, groups };
  }
  const headline =
    compatibility.length > 0 ? "Cleared: every add-on is supported all the way." : "Cleared: there are no add-ons.";
  return { level: "supported", brief: "cleared", headline, groups };
}

/** A plan has a verdict if it moves Kubernetes, or has met a blocker. */
export function planVerdict({
  compatibility,
  findings,
}: {
  compatibility?: Compatibility[];
  findings?: Finding[];
}): Verdict | undefined {
  const hasBlocker = findings?.some(({ severity }) => severity === "blocker");
  return compatibility || hasBlocker ? verdictOf(compatibility ?? [], findings) : undefined;
}

/** A paragraph for each group. */
export function groupsText({ groups }: Verdict): string[] {
  return groups.map(({ title, entries, remedies }) => {
    const rows = table(entries.map((entry) => [describeEntry(entry), entry.reason]));
    return `${title}:\n${indented([rows, ...remedies.map((remedy) => `→ ${remedy}`)].join("\n"))}`;
  });
}

/** Whether Kubernetes could go to its next minor now, with no add-on moving first. */
export function statusVerdict({
  upgradeability,
  findings,
}: Pick<ClusterReport, "upgradeability" | "findings">): Verdict {
  const { next, blockers, compatibility } = upgradeability;
  const verdict = verdictOf(compatibility, findings);
  if (verdict.level === "blocked" || blockers.some(({ unknown }) => !unknown)) {
    return { ...verdict, level: "blocked", headline: `Kubernetes cannot move to ${next} yet.` };
  }
  const { level, brief } = verdict;
  if (level === "unknown") return { ...verdict, headline: `Kubernetes ${next} is ${brief}.` };
  return {
    ...verdict,
    headline: `Kubernetes could move to ${next} now${level === "supported" ? "" : `, with ${brief}`}.`,
  };
}
