import { describeCluster } from "../../model/cluster-identity.ts";
import type { ClusterReport } from "../../model/status.ts";
import { sortFindings } from "../findings.ts";
import { addonRows, addonTrouble, runRemarks } from "../status-text.ts";
import { statusVerdict } from "../verdict.ts";
import { documentOf } from "./document.ts";
import { html, type Markup } from "./markup.ts";
import { findingCards, section, verdictBox, warningCard } from "./review.ts";

export function statusHtml(report: ClusterReport, today: string): string {
  return documentOf(`Kubernetes ${report.kubernetes}`, undefined, statusMarkup(report, today, ""));
}

/** Each of its ids begins with `prefix`. */
export function statusMarkup(report: ClusterReport, today: string, prefix: string): Markup {
  const { cluster, kubernetes, addons, upgradeability, findings } = report;
  const sorted = sortFindings(findings);
  const inTheWay = upgradeability.blockers.flatMap(({ message, unknown }) =>
    unknown ? [] : html`<li>${message}</li>`,
  );
  const blockers = [
    inTheWay.length > 0 &&
      html`<div class="card finding blocked"><h3>Add-ons that have to move first</h3><ul>${inTheWay}</ul>
        <p class="remedy">→ addonctl plan --to-kubernetes ${upgradeability.next} looks for a way.</p></div>`,
    ...findingCards(sorted.blockers, "blocked"),
    ...findingCards(sorted.accepted, "unconfirmed"),
  ].filter(Boolean);
  const remarks = [
    ...runRemarks(report),
    ...addons.flatMap((addon) => addonTrouble(addon).map((line) => `${addon.name}: ${line}`)),
    ...report.warnings,
  ];
  const warnings = [...findingCards(sorted.warnings, "unconfirmed"), warningCard(remarks)].filter(Boolean);
  const head = ["Add-on", "Version", "Wanted", "Health", "Newest"].map((title) => html`<th scope="col">${title}</th>`);
  const rows = addonRows(addons).map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`);
  const table = html`<div class="card facts"><table><thead><tr>${head}</tr></thead><tbody>${rows}</tbody></table></div>`;
  return html`<header class="title"><h1>Kubernetes ${kubernetes}</h1>
      <p class="terms">${cluster && html`<span>Cluster: ${describeCluster(cluster)}</span>`}<span>Date: ${today}</span></p></header>
    ${verdictBox(statusVerdict(report), `${prefix}verdict`)}
    ${blockers.length > 0 && section(`${prefix}blockers`, "Blockers", blockers)}
    ${warnings.length > 0 && section(`${prefix}warnings`, "Warnings", warnings)}
    ${rows.length > 0 && section(`${prefix}addons`, "Add-ons", table)}`;
}
