// A run over a fleet, before and after.
import type { InstallPlan } from "../model/plan.ts";
import { counted, listed } from "../model/words.ts";
import { type FleetEntry, planFleetText } from "./fleet.ts";
import { indented, oneLine, table } from "./plain.ts";
import { planText } from "./plan-text.ts";

const NOT_STARTED = "not-started";
type Entry = FleetEntry<InstallPlan>;

export function notStarted(cluster: string, why: string): Entry {
  return { cluster, error: { code: NOT_STARTED, message: `Nothing was written, since ${why}.`, remedies: [] } };
}

/** What there is to confirm: each cluster's plan, a row for each, and the waves. */
export function wavesText(waves: string[][], entries: Entry[], today: string): string {
  const plans = entries.flatMap((entry) =>
    "result" in entry ? `${oneLine(entry.cluster)}:\n${indented(planText(entry.result, { today }).trimEnd())}` : [],
  );
  const lines = waves.map((wave, index) => {
    const failing = entries.flatMap((entry) => ("error" in entry && wave.includes(entry.cluster) ? entry.cluster : []));
    const remark = failing.length > 0 ? `. It will fail, because of ${listed(failing)}` : "";
    return oneLine(`Wave ${index + 1}: ${listed(wave, wave.length)}${remark}.`);
  });
  return [...plans, planFleetText(entries), lines.join("\n")].join("\n\n");
}

/** How each cluster has ended. */
export function rolloutText(waves: string[][], entries: Entry[]): string {
  const rows = entries.map((entry) => [
    entry.cluster,
    String(1 + waves.findIndex((wave) => wave.includes(entry.cluster))),
    endingOf(entry),
  ]);
  const onwards = entries.some((entry) => "error" in entry)
    ? ["Once the cause is fixed, the same command goes on with what is left."]
    : [];
  return [table([["CLUSTER", "WAVE", "RESULT"], ...rows]), ...onwards].join("\n\n");
}

function endingOf(entry: Entry): string {
  if ("result" in entry) {
    const { metadata, spec, status } = entry.result;
    return status?.startedAt ? `done: ${counted(spec.steps.length, "step")} (${metadata.name})` : "nothing to do";
  }
  const { code } = entry.error;
  return { [NOT_STARTED]: "not started", paused: "paused", "step-failed": "failed, undone" }[code] ?? `failed: ${code}`;
}

/** The whole message of each cluster that has failed. */
export function errorsIn(entries: Entry[]): string[] {
  return entries.flatMap((entry) => {
    if (!("error" in entry) || entry.error.code === NOT_STARTED) return [];
    const { message, remedies } = entry.error;
    return [`${oneLine(entry.cluster)}: ${message}`, ...remedies.map((remedy) => `  → ${remedy}`)].join("\n");
  });
}
