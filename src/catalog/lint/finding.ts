import { formatPlace, type Place } from "../../model/errors.ts";
import type { Release } from "../../model/package.ts";
import { counted } from "../../model/words.ts";
import { githubAnnotations } from "../../report/annotations.ts";

type LintRule =
  | "format"
  | "render"
  | "provides"
  | "requires"
  | "kubernetes-range"
  | "image"
  | "channel"
  | "unreachable"
  | "dead-end"
  | "unmet-requirement"
  | "kubernetes-gap"
  | "crd-change";

interface Complaint {
  severity: "error" | "warning";
  rule: LintRule;
  message: string;
  remedy: string;
}

/** What a rule reports: a complaint about a field of a release, or of the package if it names no release. */
export interface Fault extends Complaint {
  release?: Release;
  field?: PropertyKey[];
}

export interface LintFinding extends Complaint, Place {
  package?: string;
  version?: string;
}

export function summaryOf(findings: LintFinding[]): string {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  return `${counted(errors, "error")}, ${counted(findings.length - errors, "warning")}`;
}

export function findingsText(findings: LintFinding[]): string {
  const lines = findings.flatMap((finding) => [
    `${formatPlace(finding)}: ${finding.severity}: ${finding.message} [${finding.rule}]`,
    ...(finding.remedy ? [`  → ${finding.remedy}`] : []),
  ]);
  return [...lines, summaryOf(findings)].join("\n");
}

export function findingsForGithub(findings: LintFinding[]): string {
  return [...githubAnnotations(findings), summaryOf(findings)].join("\n");
}
