import { openBlockers } from "../../model/finding.ts";
import { unchecked } from "../../model/plan.ts";
import type { ClusterReport } from "../../model/status.ts";
import { counted, listed } from "../../model/words.ts";
import { catalogLines } from "../catalog-date.ts";
import { type FleetEntry, type FleetError, fleetCatalogDate, nextMinor } from "../fleet.ts";
import type { PlanReport } from "../formats.ts";
import { reviewOf } from "../review.ts";
import { kubernetesSpan } from "../route.ts";
import { statusVerdict } from "../verdict.ts";
import { documentOf } from "./document.ts";
import { html, type Markup } from "./markup.ts";
import { planMarkup } from "./page.ts";
import { arrows } from "./review.ts";
import { statusMarkup } from "./status.ts";

/** The gravest first, each with its word and its colour. */
const STANDINGS = {
  failed: ["failed", "blocked"],
  refused: ["no plan", "blocked"],
  blocked: ["blocked", "blocked"],
  unknown: ["unknown", "unknown"],
  unconfirmed: ["unconfirmed", "unconfirmed"],
  supported: ["cleared", "supported"],
  unjudged: ["no blocker", "supported"],
  idle: ["nothing to do", "idle"],
} as const;

interface Row {
  standing: keyof typeof STANDINGS;
  kubernetes: string;
  count: number | string;
  remark: string;
  report: Markup;
}

export function planFleetHtml(entries: FleetEntry<PlanReport>[], today: string, toKubernetes?: string): string {
  const rowOf = (report: PlanReport, prefix: string): Row => {
    const { spec } = report.plan;
    const { verdict, tally } = reviewOf(report.plan, report);
    const unknown = unchecked(spec).map(({ addon }) => addon);
    const blockers = openBlockers(spec).map(({ code }) => code);
    const remarks = [
      ...(blockers.length > 0 ? [`${counted(blockers.length, "blocker")} (${[...new Set(blockers)].join(", ")})`] : []),
      ...(unknown.length > 0 ? [`unknown: ${listed(unknown, 3)}`] : []),
      ...(verdict?.level === "unconfirmed" ? [verdict.brief] : []),
      ...tally.flatMap(({ section, text }) => (section === "no-return" ? [] : text)),
    ];
    return {
      standing: verdict?.level ?? (spec.steps.length > 0 ? "unjudged" : "idle"),
      kubernetes: kubernetesSpan(report.plan),
      count: spec.steps.length,
      remark: remarks.join(" · "),
      report: planMarkup(report, prefix),
    };
  };
  const dates = catalogLines(
    fleetCatalogDate(entries, ({ plan }) => plan),
    today,
  );
  const goal = toKubernetes ? ` to Kubernetes ${toKubernetes}` : "";
  return fleetHtml(entries, rowOf, { goal, counts: "Steps", terms: [`Date: ${today}`, ...dates] });
}

export function statusFleetHtml(entries: FleetEntry<ClusterReport>[], today: string): string {
  const rowOf = (report: ClusterReport, prefix: string): Row => {
    const unhealthy = report.addons.flatMap(({ name, healthy }) => (healthy === false ? name : []));
    return {
      standing: statusVerdict(report).level,
      kubernetes: report.kubernetes,
      count: report.addons.length,
      remark: `${nextMinor(report)}${unhealthy.length > 0 ? ` · unhealthy: ${listed(unhealthy, 3)}` : ""}`,
      report: statusMarkup(report, today, prefix),
    };
  };
  return fleetHtml(entries, rowOf, { goal: " to the next minor", counts: "Add-ons", terms: [`Date: ${today}`] });
}

function errorRow({ code, message, remedies }: FleetError): Row {
  return {
    standing: code === "no-plan" ? "refused" : "failed",
    kubernetes: "–",
    count: "–",
    remark: code === "no-plan" ? (message.match(/^Because of .*(?=:$)/gm)?.join(" · ") ?? message) : message,
    report: html`<div class="card finding blocked"><pre>${message}</pre>${arrows(remedies)}</div>`,
  };
}

function fleetHtml<T>(
  entries: FleetEntry<T>[],
  rowOf: (result: T, prefix: string) => Row,
  { goal, counts, terms }: { goal: string; counts: string; terms: string[] },
): string {
  const order = Object.keys(STANDINGS);
  const names = shortNames(entries.map(({ cluster }) => cluster));
  const rows = entries
    .map((entry, index) => ({
      name: names[index],
      ...("result" in entry ? rowOf(entry.result, `cluster-${index + 1}-`) : errorRow(entry.error)),
    }))
    .sort((a, b) => order.indexOf(a.standing) - order.indexOf(b.standing));
  const having = (...standings: string[]): number => rows.filter(({ standing }) => standings.includes(standing)).length;
  const all = counted(rows.length, "cluster");
  const [stuck, unconfirmed] = [having("failed", "refused", "blocked", "unknown"), having("unconfirmed")];
  const [level, headline] =
    stuck > 0
      ? ["blocked", `Not cleared: ${stuck} of ${all} cannot go ahead yet.`]
      : unconfirmed > 0
        ? [
            "unconfirmed",
            `Unconfirmed: nothing known stands in the way, but doubts remain for ${unconfirmed} of ${all}.`,
          ]
        : ["supported", `Cleared: nothing stands in the way of ${rows.length > 1 ? "any of " : ""}the ${all}.`];
  const tally = Object.entries(STANDINGS).map(
    ([standing, [word, tone]]) =>
      having(standing) > 0 && html`<span class="standing ${tone}">${having(standing)} ${word}</span>`,
  );
  const list = rows.map(({ name, standing, kubernetes, count, remark, report }) => {
    const [word, tone] = STANDINGS[standing];
    return html`<details class="cluster"><summary><b>${name}</b><span class="standing ${tone}">${word}</span>
      <span class="version">${kubernetes}</span><span>${count}</span><span class="remark" title="${remark}">${remark}</span></summary>
      <div>${report}</div></details>`;
  });
  const head = ["Cluster", "Verdict", "Kubernetes", counts, "To weigh"].map((title) => html`<span>${title}</span>`);
  return documentOf(
    `${all}${goal}`,
    undefined,
    html`<header class="title"><h1>${all}${goal}</h1><p>A row opens into its cluster's report.</p>
        <p class="terms">${terms.map((line) => html`<span>${line}</span>`)}</p></header>
      <div id="verdict" class="verdict ${level}"><h2>${headline}</h2><p class="tally">${tally}</p></div>
      <div class="card fleet"><div class="head">${head}</div>${list}</div>`,
  );
}

/** Snapshots go by their files' names, unless two would then be called the same. */
function shortNames(clusters: string[]): string[] {
  const short = clusters.map((cluster) => /([^/\\]+)\.(ya?ml|json)$/i.exec(cluster)?.[1] ?? cluster);
  return new Set(short).size === short.length ? short : clusters;
}
