// Remarks on files, for a CI system: GitHub's workflow commands, and SARIF.
import type { Place } from "../model/errors.ts";
import { acceptFlag, type Finding, titleOf } from "../model/finding.ts";
import { describeEntry, type PlanSpec, remediesForUnknown, unchecked } from "../model/plan.ts";

export interface Annotation extends Partial<Place> {
  severity: "error" | "warning" | "notice";
  rule: string;
  message: string;
  remedy: string;
}

/** With the unknown add-ons, so that whatever fails the command has an annotation. */
export function annotationsOf(spec: Pick<PlanSpec, "compatibility" | "findings">): Annotation[] {
  const ofFinding = (finding: Finding): Annotation => {
    const { code, severity, accepted, step, message, remedies, place } = finding;
    const isOpen = severity === "blocker" && !accepted;
    return {
      severity: isOpen ? "error" : accepted ? "notice" : "warning",
      rule: code,
      ...place,
      message: `${step ? `Step ${step}: ` : ""}${message}`,
      remedy: [...remedies, ...(isOpen ? [`To go ahead all the same: ${acceptFlag(finding)}`] : [])].join("\n"),
    };
  };
  const unknown = unchecked(spec).map((entry): Annotation => {
    const message = `${describeEntry(entry)} is unknown: ${entry.reason}`;
    return { severity: "error", rule: "unknown-addon", message, remedy: remediesForUnknown([entry]).join("\n") };
  });
  return [...(spec.findings ?? []).map(ofFinding), ...unknown];
}

const textOf = ({ message, remedy }: Annotation): string => `${message}\n${remedy}`.trim();

/** One line each, escaped so that no text of a file or a cluster can start a command of its own. */
export function githubAnnotations(annotations: Annotation[]): string[] {
  const escaped = (text: unknown, special: RegExp): string => String(text).replace(special, encodeURIComponent);
  return annotations.map((annotation) => {
    const { severity, rule, file, line, column } = annotation;
    const properties = Object.entries({ file, line, col: column, title: rule })
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `${name}=${escaped(value, /[%\r\n:,]/g)}`);
    return `::${severity} ${properties.join(",")}::${escaped(textOf(annotation), /[%\r\n]/g)}`;
  });
}

/** SARIF 2.1.0. Code scanning refuses a result with no file, so what was found in the cluster is a notification. */
export function sarifOf(annotations: Annotation[]): unknown {
  // Brackets would make a link, and braces a placeholder.
  const entryOf = (annotation: Annotation) => ({
    level: annotation.severity === "notice" ? "note" : annotation.severity,
    message: {
      text: textOf(annotation)
        .replace(/[[\]\\]/g, "\\$&")
        .replace(/[{}]/g, "$&$&"),
    },
  });
  const inFiles = annotations.filter(({ file }) => file !== undefined);
  const rules = [...new Set(inFiles.map(({ rule }) => rule))].map((id) => ({
    id,
    shortDescription: { text: titleOf(id) },
  }));
  const results = inFiles.map((annotation) => {
    const { rule, file = "", line = 1, column } = annotation;
    const path = file.split("/").map(encodeURIComponent).join("/");
    const artifactLocation = { uri: path.startsWith("/") ? `file://${path}` : path };
    const region = { startLine: line, startColumn: column };
    return { ruleId: rule, ...entryOf(annotation), locations: [{ physicalLocation: { artifactLocation, region } }] };
  });
  const toolExecutionNotifications = annotations
    .filter(({ file }) => file === undefined)
    .map((annotation) => ({ descriptor: { id: annotation.rule }, ...entryOf(annotation) }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "addonctl", rules } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
        results,
      },
    ],
  };
}
