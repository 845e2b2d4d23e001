import { describeStep, type InstallPlan } from "../model/plan.ts";
import type { StepChanges } from "../model/step-changes.ts";
import { auditLines } from "./audit.ts";
import type { StepDiff } from "./diff/diff.ts";
import { indented, oneLine, plain, table } from "./plain.ts";
import { planText } from "./plan-text.ts";
import type { ReportContext } from "./review.ts";
import { outcomeOf, runSummary } from "./route.ts";

export type PlanFormat = "text" | "markdown" | "mermaid" | "dot" | "html";

export interface PlanReport extends ReportContext {
  plan: InstallPlan;
  changes?: StepChanges[];
}

/** Each format's code loads only when it is asked for, which keeps a plain plan quick. */
export async function formatPlan(format: PlanFormat, report: PlanReport): Promise<string> {
  const { plan, changes = [] } = report;
  switch (format) {
    case "text": {
      const diff = changes.length > 0 && (await import("./diff/diff.ts")).diffText(changes);
      return [planText(plan, report).trimEnd(), diff, resultsText(plan)].filter(Boolean).join("\n\n");
    }
    case "markdown":
      return (await import("./markdown.ts")).planMarkdown(report);
    case "mermaid":
      return (await import("./graphs.ts")).planMermaid(plan);
    case "dot":
      return (await import("./graphs.ts")).planDot(plan);
    case "html":
      return (await import("./html/page.ts")).planHtml(report);
  }
}

/** The diff as plain data, with no secret in it. */
export async function diffOf(changes: StepChanges[]): Promise<StepDiff[]> {
  return (await import("./diff/diff.ts")).diffOf(changes);
}

function resultsText(plan: InstallPlan): string {
  const summary = runSummary(plan);
  const rows = plan.spec.steps.flatMap((step) => {
    const outcome = outcomeOf(plan, step);
    const message = oneLine(plan.status?.steps?.[step.id]?.message ?? "");
    const isSaid = oneLine(summary ?? "").includes(message);
    return outcome ? [[step.id, describeStep(step), outcome, isSaid ? "" : message]] : [];
  });
  return [summary && plain(summary), indented(table(rows)), ...auditLines(plan.status?.audit)]
    .filter(Boolean)
    .join("\n");
}
