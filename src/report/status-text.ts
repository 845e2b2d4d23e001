import { describeCluster } from "../model/cluster-identity.ts";
import { describeObject } from "../model/object.ts";
import type { Compatibility } from "../model/plan.ts";
import { verbOf } from "../model/plan.ts";
import { asFlags } from "../model/render-settings.ts";
import type { AddonReport, ClusterReport, History } from "../model/status.ts";
import { listed } from "../model/words.ts";
import { auditLines } from "./audit.ts";
import { findingLines, sortFindings } from "./findings.ts";
import { indented, oneLine, section, table } from "./plain.ts";
import { groupsText, statusVerdict, verdictOf } from "./verdict.ts";

const MOST_ERRORS = 5;

export function addonRows(addons: AddonReport[]): string[][] {
  return addons.map((addon) => [
    addon.name,
    addon.version ?? (addon.found === undefined ? "-" : "?"),
    wanted(addon),
    health(addon),
    addon.newer?.newest ?? "-",
  ]);
}

export function runRemarks({ unfinishedRun, undoneRun }: ClusterReport): string[] {
  return [
    ...(unfinishedRun ? [unfinishedText(unfinishedRun)] : []),
    ...(undoneRun
      ? [`The last run, ${undoneRun.name}, failed and has been undone.\n${indented(undoneRun.message)}`]
      : []),
  ];
}

export function statusText(report: ClusterReport, { detailed = false } = {}): string {
  const { cluster, kubernetes, addons, findings, warnings } = report;
  const rows = addonRows(addons);
  const sorted = sortFindings(findings);
  const sections = [
    oneLine(`Kubernetes ${kubernetes}${cluster ? ` on ${describeCluster(cluster)}` : ""}`),
    rows.length > 0 ? table([["ADD-ON", "VERSION", "WANTED", "HEALTH", "NEWEST"], ...rows]) : "No add-ons.",
    ...addons.map((addon) => remarks(addon, detailed)),
    ...nextMinor(report, detailed ? addons : undefined),
    ...section("Blockers", findingLines(sorted.blockers)),
    ...section("Blockers that you have accepted", findingLines(sorted.accepted)),
    ...section("Warnings", findingLines(sorted.warnings)),
    ...runRemarks(report),
    warnings.map((warning) => `Warning: ${warning}`).join("\n"),
  ];
  return sections.filter(Boolean).join("\n\n");
}

function nextMinor(report: ClusterReport, only?: AddonReport[]): string[] {
  const { next, blockers, compatibility } = report.upgradeability;
  const known = blockers.filter(({ unknown }) => !unknown).map(({ message }) => `  ${oneLine(message)}`);
  const isShown = ({ addon }: Compatibility): boolean => only?.some(({ name }) => name === addon) ?? true;
  const lead =
    known.length > 0
      ? [`Kubernetes cannot move to ${next} yet:`, ...known, `addonctl plan --to-kubernetes ${next} looks for a way.`]
      : [statusVerdict(report).headline];
  return [lead.join("\n"), ...groupsText(verdictOf(compatibility.filter(isShown)))];
}

function unfinishedText(run: NonNullable<ClusterReport["unfinishedRun"]>): string {
  const { name, phase, interrupted, canRollBack, done, steps, message } = run;
  const states: Record<string, string> = interrupted
    ? { Running: "it was interrupted", Undoing: "it failed, and was interrupted while it was being undone" }
    : {
        Running: "it is running",
        Undoing: "it failed, and is being undone",
        Soaking: "the controller goes on with it after a soak",
        Paused: "it is paused",
        Failed: "it failed",
      };
  const isGoing = !interrupted && ["Running", "Soaking", "Undoing"].includes(phase);
  const advice =
    phase === "Undoing"
      ? `${canRollBack ? "addonctl rollback, or the same command," : "The same command"} finishes the undoing.`
      : `The same command finishes it${canRollBack ? ", and addonctl rollback undoes what can be undone" : ""}.`;
  return [
    `The run ${name} is unfinished, with ${done} of ${steps} steps done: ${states[phase] ?? phase}.`,
    ...(message ? [indented(message)] : []),
    ...(isGoing ? [] : [advice]),
  ].join("\n");
}

function phaseText({ phase, interrupted, message }: History["runs"][number]): string {
  if (interrupted) return phase === "Undoing" ? "Interrupted while undoing" : "Interrupted";
  return phase === "Undone" && message ? "Failed, undone" : phase;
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

function health({ version, found, healthy, drift }: AddonReport): string {
  if (!version && found === undefined) return "not installed";
  return `${healthy === undefined ? "-" : healthy ? "healthy" : "unhealthy"}${drift.length > 0 ? ", drifted" : ""}`;
}

export function addonTrouble({ errors, drift }: AddonReport, detailed = false): string[] {
  return [
    ...(detailed ? errors : errors.slice(0, MOST_ERRORS)),
    ...drift.map(
      ({ object, missing, fields }) => `Drift: ${object} ${missing ? "is missing" : `was edited: ${listed(fields)}`}`,
    ),
  ];
}

function remarks(addon: AddonReport, detailed: boolean): string {
  const { name, newer, components, remembered } = addon;
  const lines = [
    ...addonTrouble(addon, detailed),
    ...(newer?.heldBy.length ? [`${newer.newest} is held back: ${newer.heldBy.join("; ")}`] : []),
    ...(detailed && remembered ? rememberedLines(remembered) : []),
  ].map(oneLine);
  const parts = components.map((component) => [
    describeObject(component),
    component.healthy ? "healthy" : "unhealthy",
    component.message ?? "",
  ]);
  if (detailed && parts.length > 0) lines.push(table(parts));
  return lines.length > 0 ? `${name}:\n${indented(lines.join("\n"))}` : "";
}

function rememberedLines({ catalog, signingKey, ...settings }: NonNullable<AddonReport["remembered"]>): string[] {
  return [
    ...(catalog ? [`Catalog: ${catalog}${signingKey ? `, signed with the key ${signingKey}` : ""}`] : []),
    ...asFlags(settings).map((flag) => `Remembered: ${flag} (${flag.replace(/=.*/s, "=")} drops it)`),
  ];
}

export function historyText({ cluster, revisions, runs }: History): string {
  const where = cluster && oneLine(`Cluster: ${describeCluster(cluster)}`);
  if (revisions.length === 0 && runs.length === 0) return [where, "No history."].filter(Boolean).join("\n\n");
  const time = (iso: string | undefined): string => iso?.replace("T", " ").replace(/\.\d+/, "") ?? "-";
  const revisionRows = revisions.map(({ addon, revision, version, state, run, createdAt, ...step }) => [
    addon,
    String(revision),
    version ?? "-",
    verbOf({ action: "-", ...step }) ?? "-",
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
    where,
    table([["ADD-ON", "REVISION", "VERSION", "ACTION", "STATE", "RUN", "CREATED"], ...revisionRows]),
    overwritten.join("\n"),
    table([
      ["RUN", "PHASE", "STEPS", "STARTED", "BY"],
      ...runs.map((run) => [
        run.name,
        phaseText(run),
        String(run.steps),
        time(run.startedAt),
        run.audit?.find(({ action }) => action === "ran")?.user ?? "-",
      ]),
    ]),
    runs
      .flatMap(({ name, audit }) =>
        auditLines(audit?.filter(({ action }) => action !== "ran")).map((line) => `${name}: ${line}`),
      )
      .join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}
