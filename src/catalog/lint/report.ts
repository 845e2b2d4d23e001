import { formatPlace } from "../../model/errors.ts";
import { counted } from "../../model/words.ts";
import type { Finding } from "./finding.ts";

export function summaryOf(findings: Finding[]): string {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  return `${counted(errors, "error")}, ${counted(findings.length - errors, "warning")}`;
}

export function findingsText(findings: Finding[]): string {
  const lines = findings.flatMap((finding) => [
    `${formatPlace(finding)}: ${finding.severity}: ${finding.message} [${finding.rule}]`,
    ...(finding.remedy ? [`  → ${finding.remedy}`] : []),
  ]);
  return [...lines, summaryOf(findings)].join("\n");
}

/** GitHub's workflow commands, escaped so that no text of a catalog can start a command of its own. */
export function githubAnnotations(findings: Finding[]): string {
  const escaped = (text: unknown, special: RegExp): string => String(text).replace(special, encodeURIComponent);
  const lines = findings.map(({ severity, rule, file, line, column, message, remedy }) => {
    const properties = Object.entries({ file, line, col: column, title: rule })
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `${name}=${escaped(value, /[%\r\n:,]/g)}`);
    return `::${severity} ${properties.join(",")}::${escaped(`${message}\n${remedy}`.trim(), /[%\r\n]/g)}`;
  });
  return [...lines, summaryOf(findings)].join("\n");
}
