import { diffOf, formatPlan, type PlanFormat, type PlanReport } from "../report/formats.ts";
import { printResult } from "./output.ts";

export async function printPlan(format: string | undefined, report: PlanReport): Promise<void> {
  const { plan, changes } = report;
  const isData = format === "json" || format === "yaml";
  const text = isData ? "" : await formatPlan((format ?? "text") as PlanFormat, report);
  printResult(format, isData && changes ? { ...plan, diff: await diffOf(changes) } : plan, () => text);
}
