import { AddonctlError, messageOf } from "../model/errors.ts";
import { type Finding, openBlockers } from "../model/finding.ts";
import { type InstallPlan, isKubernetesStep } from "../model/plan.ts";
import type { Upgradeability } from "../model/status.ts";
import { listed } from "../model/words.ts";
import { catalogLines } from "./catalog-date.ts";
import { markdownTable } from "./markdown-text.ts";
import { table } from "./plain.ts";
import { kubernetesSpan } from "./route.ts";
import { planVerdict, verdictOf } from "./verdict.ts";

export interface FleetError {
  code: string;
  message: string;
  remedies: string[];
  catalogDate?: string;
}

export type FleetEntry<T> = { cluster: string } & ({ result: T } | { error: FleetError });

export interface ClusterSummary {
  kubernetes: string;
  addons: { name: string; version?: string; healthy?: boolean }[];
  upgradeability?: Upgradeability;
  findings?: Finding[];
}

/** Does one cluster's work. A failure becomes its entry, so that it stops no other cluster. */
export async function fleetEntry<T>(cluster: string, work: () => Promise<T>): Promise<FleetEntry<T>> {
  try {
    return { cluster, result: await work() };
  } catch (error) {
    const { code, remedies, catalogDate } = error instanceof AddonctlError ? error : new AddonctlError("internal", "");
    return { cluster, error: { code, message: messageOf(error), remedies, catalogDate } };
  }
}

/** The oldest among the plans and the refusals. */
export function fleetCatalogDate<T>(entries: FleetEntry<T>[], planOf: (result: T) => InstallPlan): string | undefined {
  return entries
    .flatMap((entry) => ("result" in entry ? planOf(entry.result).spec : entry.error).catalogDate ?? [])
    .sort()[0];
}

export function planFleetText(
  entries: FleetEntry<InstallPlan>[],
  format: "text" | "markdown" = "text",
  today?: string,
): string {
  const isRoute = entries.some((entry) => "result" in entry && planVerdict(entry.result.spec));
  const columns = ["Kubernetes", ...(isRoute ? ["Verdict"] : []), "Steps", "Warnings", "Changes"];
  const rows = fleetRows(columns, entries, (plan) => {
    const { steps, findings = [] } = plan.spec;
    const warnings = [...plan.spec.warnings, ...findings.filter(({ severity }) => severity === "warning")];
    const verdict = isRoute ? [planVerdict(plan.spec)?.brief ?? "-"] : [];
    const addons = [...new Set(steps.flatMap(({ addon }) => addon ?? []))];
    const changes = listed(addons, 5) || (steps.some(isKubernetesStep) ? "only Kubernetes" : "nothing to do");
    return [kubernetesSpan(plan), ...verdict, String(steps.length), String(warnings.length), changes];
  });
  const dates = catalogLines(
    fleetCatalogDate(entries, (plan) => plan),
    today,
  );
  return [format === "markdown" ? markdownTable(rows).join("\n") : textTable(rows), ...dates].join("\n\n");
}

export function statusFleetText(entries: FleetEntry<ClusterSummary>[]): string {
  const rows = fleetRows(["Kubernetes", "Add-ons", "Unhealthy", "Next minor"], entries, (status) => {
    const unhealthy = status.addons.filter(({ healthy }) => healthy === false).map(({ name }) => name);
    const isJudged = status.addons.length === 0 || status.addons.some(({ healthy }) => healthy !== undefined);
    const health = listed(unhealthy, 3) || (isJudged ? "none" : "unknown");
    return [status.kubernetes, String(status.addons.length), health, nextMinor(status)];
  });
  return textTable(rows);
}

export function nextMinor({ upgradeability, findings }: ClusterSummary): string {
  if (!upgradeability) return "unknown";
  const { next, upgradeable, blockers, compatibility } = upgradeability;
  const { level, brief } = verdictOf(compatibility, findings);
  if (upgradeable && level !== "blocked") return `ready for ${next}${level === "supported" ? "" : `, with ${brief}`}`;
  const names = (isUnknown: boolean): string[] =>
    blockers.flatMap(({ addon, unknown = false }) => (unknown === isUnknown ? addon : []));
  const codes = openBlockers({ findings }).map(({ code }) => code);
  const [blocking, unknown] = [[...names(false), ...codes], names(true)].map((all) => listed([...new Set(all)], 3));
  const lead = blocking ? `${next} is blocked by ${blocking}` : `${next} is not cleared`;
  return unknown ? `${lead}; unknown: ${unknown}` : lead;
}

/** An error goes in the last column, where its length moves no other. */
function fleetRows<T>(columns: string[], entries: FleetEntry<T>[], cellsOf: (result: T) => string[]): string[][] {
  const rows = entries.map((entry) => [
    entry.cluster,
    ...("result" in entry
      ? cellsOf(entry.result)
      : [...columns.slice(1).fill("-"), `Error: ${errorCell(entry.error)}`]),
  ]);
  return [["Cluster", ...columns], ...rows];
}

/** A refusal has paragraphs, of which a row has room for the headings. */
function errorCell({ code, message }: FleetError): string {
  return code === "no-plan" ? message.replace(/^ +- .*|^The catalog ends .*/gm, "").replace(/:$/gm, ".") : message;
}

function textTable([header = [], ...rows]: string[][]): string {
  return table([header.map((title) => title.toUpperCase()), ...rows]);
}
