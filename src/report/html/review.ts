// The sections that a reviewer signs for.
import { describeEntry, describeStep, type Step, type UpstreamChange } from "../../model/plan.ts";
import { listed } from "../../model/words.ts";
import { type FindingGroup, findingLine } from "../findings.ts";
import { CHANGE_KINDS, stepNumbers, webAddress } from "../review.ts";
import type { Verdict } from "../verdict.ts";
import { type Content, html, type Markup } from "./markup.ts";
import type { View } from "./view.ts";

export function section(id: string, title: string, content: Content): Markup {
  return html`<section id="${id}"><header><h2>${title}</h2></header>${content}</section>`;
}

export function verdictBox({ level, headline, groups }: Verdict, id: string, tally?: Content): Markup {
  const lists = groups.map(
    ({ title, entries, remedies }) => html`<details${remedies.length > 0 && html` open`}>
      <summary><b>${title}</b>: ${listed(entries.map(({ addon }) => addon))}</summary>
      <ul>${entries.map((entry) => html`<li><b>${describeEntry(entry)}</b>: ${entry.reason}</li>`)}</ul>
      ${arrows(remedies)}</details>`,
  );
  return html`<div id="${id}" class="verdict ${level}"><h2>${headline}</h2>${tally}${lists}</div>`;
}

export const arrows = (remedies: string[]): Markup[] =>
  remedies.map((remedy) => html`<p class="remedy">→ ${remedy}</p>`);

const stepLink = (step: Step, { anchor }: Pick<View, "anchor">): Markup =>
  html`<a href="#${anchor(step.id)}">Step ${step.id}</a>`;

/** `tone` is the class that colours them. */
export function findingCards(groups: FindingGroup[], tone: string, view?: Pick<View, "anchor">): Markup[] {
  return groups.map(
    ({ code, title, step, findings, remedies }) => html`<div class="card finding ${tone}">
      <h3>${title} <span class="tag">${code}</span>${findings[0]?.accepted && html` <span class="tag">accepted by you</span>`}
        ${step && view && html`<span class="after">${stepLink(step, view)}, ${describeStep(step)}</span>`}</h3>
      <ul>${findings.map((each) => html`<li>${findingLine(each)}${arrows(each.remedies)}</li>`)}</ul>${arrows(remedies)}</div>`,
  );
}

export function warningCard(warnings: string[]): Content {
  return (
    warnings.length > 0 &&
    html`<div class="card finding unconfirmed"><ul>${warnings.map((line) => html`<li>${line}</li>`)}</ul></div>`
  );
}

export function blockers(view: View): Markup | undefined {
  const { blockers, accepted } = view.review;
  const cards = [...findingCards(blockers, "blocked", view), ...findingCards(accepted, "unconfirmed", view)];
  return cards.length > 0 ? section(view.id("blockers"), "Blockers", cards) : undefined;
}

export function warnings(view: View): Markup | undefined {
  const cards = [...findingCards(view.review.warnings, "unconfirmed", view), warningCard(view.plan.spec.warnings)];
  return cards.some(Boolean) ? section(view.id("warnings"), "Warnings", cards) : undefined;
}

export function changeKind({ kind }: UpstreamChange): Markup {
  return html`<span class="tag ${kind}">${CHANGE_KINDS[kind]}</span>`;
}

export function changeText({ text, url }: UpstreamChange): Markup {
  const address = webAddress(url);
  return html`${text} ${address ? html`<a href="${address.href}" rel="noreferrer">${address.host}</a>` : url}`;
}

function facts(head: string[], rows: Markup[], remarks: string[] = []): Markup {
  const table = html`<table><thead><tr>${head.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead><tbody>${rows}</tbody></table>`;
  return html`<div class="card facts">${rows.length > 0 && table}${remarks.map((remark) => html`<p>${remark}</p>`)}</div>`;
}

export function upstreamChanges(view: View): Markup | undefined {
  const rows = view.review.changes.map(
    ({ step, change }) => html`<tr data-addon="${step.addon}"><td>${stepLink(step, view)}</td>
      <th scope="row">${step.addon} ${change.since}</th><td>${changeKind(change)}</td><td>${changeText(change)}</td></tr>`,
  );
  if (rows.length === 0) return undefined;
  return section(
    view.id("changes"),
    "Breaking changes and required actions",
    facts(["When", "Since", "Kind", "What upstream says"], rows),
  );
}

export function endOfLife({ review, id }: View): Markup | undefined {
  if (!review.endOfLife) return undefined;
  const rows = review.endOfLife.lifetimes.map(
    ({ subject, isPast, when, remedy }) =>
      html`<tr><th scope="row">${subject}</th><td><span class="tag ${isPast ? "grave" : "done"}">${when}</span></td><td>${remedy}</td></tr>`,
  );
  return section(
    id("end-of-life"),
    "End of life",
    facts(["The route ends on", "Upstream's maintenance", "What to do"], rows, review.endOfLife.remarks),
  );
}

export function pointsOfNoReturn({ review, id }: View): Markup | undefined {
  const rows = review.pointsOfNoReturn.map(
    ({ steps, why }) => html`<tr><td class="many">${stepNumbers(steps)}</td><td>${why}</td></tr>`,
  );
  return rows.length > 0 ? section(id("no-return"), "Points of no return", facts(["When", "Why"], rows)) : undefined;
}

export function restarts(view: View): Markup | undefined {
  const rows = view.plan.spec.steps.flatMap((step) => {
    if (!step.restarts) return [];
    const { basis, workloads } = step.restarts;
    return html`<tr data-addon="${step.addon}"><td>${stepLink(step, view)}</td><th scope="row">${step.addon} ${step.to}</th>
      <td>${basis === "rendered" ? "its manifests" : "what runs now"}</td><td>${workloads.join(", ") || "none"}</td></tr>`;
  });
  const { aboutRestarts } = view.review;
  if (rows.length + aboutRestarts.length === 0) return undefined;
  return section(view.id("restarts"), "Restarts", facts(["When", "To", "Judged by", "Workloads"], rows, aboutRestarts));
}
