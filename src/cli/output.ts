import { today } from "../input/clock.ts";
import { toYaml } from "../input/yaml.ts";
import { catalogLines, isOld } from "../report/catalog-date.ts";
import { diffOf, formatPlan, type PlanFormat, type PlanReport } from "../report/formats.ts";
import { plain } from "../report/plain.ts";
import { clearActivities } from "./spinner.ts";

/** Prints a command's result on standard output, as data or as the text that `asText` makes. */
export function printResult(format: string | undefined, data: unknown, asText: () => string): void {
  clearActivities();
  if (format === "json") process.stdout.write(`${plain(JSON.stringify(data, null, 2))}\n`);
  else if (format === "yaml") process.stdout.write(toYaml(data));
  else for (const text of [plain(asText()).trimEnd(), "\n"]) process.stdout.write(text);
}

/** Prints objects as kubectl reads them: YAML documents, or a List in JSON. */
export function printObjects(format: string | undefined, items: unknown[]): void {
  clearActivities();
  if (format === "json") printResult(format, { apiVersion: "v1", kind: "List", items }, () => "");
  else process.stdout.write(items.map((item) => `---\n${toYaml(item)}`).join(""));
}

/** Progress and messages go to standard error, so that results can be piped. */
export function say(message: string): void {
  clearActivities();
  process.stderr.write(`${plain(message)}\n`);
}

const warned = new Set<string>();

export function warn(message: string): void {
  if (!warned.has(message)) say(`Warning: ${message}`);
  warned.add(message);
}

/** For the formats that have no place for it. */
export function warnIfOld(catalogDate: string | undefined): void {
  if (isOld(catalogDate, today())) catalogLines(catalogDate, today()).forEach(say);
}

export async function printPlan(format: string | undefined, report: PlanReport): Promise<void> {
  const { plan, changes } = report;
  const isData = format === "json" || format === "yaml";
  const text = isData ? "" : await formatPlan((format ?? "text") as PlanFormat, { ...report, today: today() });
  if (isData || format === "mermaid" || format === "dot") warnIfOld(plan.spec.catalogDate);
  printResult(format, isData && changes ? { ...plan, diff: await diffOf(changes) } : plan, () => text);
}
