import { describeObject } from "../model/object.ts";
import type { AddonReport, ClusterReport, History } from "../model/status.ts";
import { listed } from "../model/words.ts";
import { indented, oneLine, table } from "./plain.ts";

const MOST_ERRORS = 5;

export function statusText(
  { kubernetes, addons, upgradeability, unfinishedRun: run, warnings }: ClusterReport,
  { detailed = false } = {},
): string {
  const rows = addons.map((addon) => [
    addon.name,
    addon.version ?? "-",
    wanted(addon),
    health(addon),
    addon.newer?.newest ?? "-",
  ]);
  const { next, upgradeable, blockers } = upgradeability;
  const sections = [
    `Kubernetes ${kubernetes}`,
    rows.length > 0 ? table([["ADD-ON", "VERSION", "WANTED", "HEALTH", "NEWEST"], ...rows]) : "No add-ons.",
    ...addons.map((addon) => remarks(addon, detailed)),
    upgradeable
      ? `Kubernetes could move to ${next} now.`
      : [
          `Kubernetes cannot move to ${next} yet:`,
          ...blockers.map(({ message }) => `  ${oneLine(message)}`),
          `addonctl plan --to-kubernetes ${next} looks for a way.`,
        ].join("\n"),
    run &&
      [
        `The run ${run.name} is unfinished (${run.phase}), with ${run.done} of ${run.steps} steps done.`,
        ...(run.message ? [indented(run.message)] : []),
        "Unless it is still going, the same command finishes it, and addonctl rollback undoes what can be undone.",
      ].join("\n"),
    warnings.map((warning) => `Warning: ${warning}`).join("\n"),
  ];
  return sections.filter(Boolean).join("\n\n");
}

function wanted({ wish, automatic }: AddonReport): string {
  const marks = [
    wish.channel,
    automatic && "dependency",
    wish.managed === false && "unmanaged",
    wish.suspend && "suspended",
  ].filter(Boolean);
  return `${wish.version ?? "any"}${marks.length > 0 ? ` (${marks.join(", ")})` : ""}`;
}

function health({ version, healthy, drift }: AddonReport): string {
  if (!version) return "not installed";
  return `${healthy === undefined ? "-" : healthy ? "healthy" : "unhealthy"}${drift.length > 0 ? ", drifted" : ""}`;
}

function remarks({ name, errors, drift, newer, components }: AddonReport, detailed: boolean): string {
  const lines = [
    ...(detailed ? errors : errors.slice(0, MOST_ERRORS)),
    ...drift.map(
      ({ object, missing, fields }) => `Drift: ${object} ${missing ? "is missing" : `was edited: ${listed(fields)}`}`,
    ),
    ...(newer?.heldBy.length ? [`${newer.newest} is held back: ${newer.heldBy.join("; ")}`] : []),
  ].map(oneLine);
  const parts = components.map((component) => [
    describeObject(component),
    component.healthy ? "healthy" : "unhealthy",
    component.message ?? "",
  ]);
  if (detailed && parts.length > 0) lines.push(table(parts));
  return lines.length > 0 ? `${name}:\n${indented(lines.join("\n"))}` : "";
}

export function historyText({ revisions, runs }: History): string {
  if (revisions.length === 0 && runs.length === 0) return "No history.";
  const time = (iso: string | undefined): string => iso?.replace("T", " ").replace(/\.\d+/, "") ?? "-";
  const revisionRows = revisions.map(({ addon, revision, version, action, state, run, createdAt }) => [
    addon,
    String(revision),
    version ?? "-",
    action ?? "-",
    state,
    run ?? "-",
    time(createdAt),
  ]);
  const overwritten = revisions.flatMap(({ addon, revision, overwritten }) =>
    overwritten.map(({ object, field, value }) =>
      oneLine(`Revision ${revision} of ${addon} overwrote ${field} of ${object}, which was ${JSON.stringify(value)}`),
    ),
  );
  return [
    table([["ADD-ON", "REVISION", "VERSION", "ACTION", "STATE", "RUN", "CREATED"], ...revisionRows]),
    overwritten.join("\n"),
    table([
      ["RUN", "PHASE", "STEPS", "STARTED"],
      ...runs.map(({ name, phase, steps, startedAt }) => [name, phase, String(steps), time(startedAt)]),
    ]),
  ]
    .filter(Boolean)
    .join("\n\n");
}
