import { AddonctlError, messageOf } from "../model/errors.ts";
import type { InstallPlan } from "../model/plan.ts";
import { listed } from "../model/words.ts";
import { markdownTable } from "./markdown-text.ts";
import { table } from "./plain.ts";
import { isKubernetesStep, kubernetesSpan } from "./route.ts";

export type FleetEntry<T> = { cluster: string } & (
  | { result: T }
  | { error: { code: string; message: string; remedies: string[] } }
);

export interface ClusterSummary {
  kubernetes: string;
  addons: { name: string; version?: string; healthy?: boolean }[];
  upgradeability?: { next: string; upgradeable: boolean; blockers: { addon: string }[] };
}

/** Does one cluster's work. A failure becomes its entry, so that it stops no other cluster. */
export async function fleetEntry<T>(cluster: string, work: () => Promise<T>): Promise<FleetEntry<T>> {
  try {
    return { cluster, result: await work() };
  } catch (error) {
    const { code, remedies } = error instanceof AddonctlError ? error : { code: "internal", remedies: [] };
    return { cluster, error: { code, message: messageOf(error), remedies } };
  }
}

export function planFleetText(entries: FleetEntry<InstallPlan>[], format: "text" | "markdown" = "text"): string {
  const rows = fleetRows(["Kubernetes", "Steps", "Warnings", "Changes"], entries, (plan) => {
    const { steps, warnings } = plan.spec;
    const addons = [...new Set(steps.flatMap(({ addon }) => addon ?? []))];
    const changes = listed(addons, 5) || (steps.some(isKubernetesStep) ? "only Kubernetes" : "nothing to do");
    return [kubernetesSpan(plan), String(steps.length), String(warnings.length), changes];
  });
  return format === "markdown" ? markdownTable(rows).join("\n") : textTable(rows);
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

function nextMinor({ upgradeability }: ClusterSummary): string {
  if (!upgradeability) return "unknown";
  const { next, upgradeable, blockers } = upgradeability;
  const names = [...new Set(blockers.map(({ addon }) => addon))];
  return upgradeable ? `ready for ${next}` : `${next} is blocked by ${listed(names, 3)}`;
}

/** An error goes in the last column, where its length moves no other. */
function fleetRows<T>(columns: string[], entries: FleetEntry<T>[], cellsOf: (result: T) => string[]): string[][] {
  const rows = entries.map((entry) => [
    entry.cluster,
    ...("result" in entry ? cellsOf(entry.result) : [...columns.slice(1).fill("-"), `Error: ${entry.error.message}`]),
  ]);
  return [["Cluster", ...columns], ...rows];
}

function textTable([header = [], ...rows]: string[][]): string {
  return table([header.map((title) => title.toUpperCase()), ...rows]);
}
