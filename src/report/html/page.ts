import { counted, listed } from "../../model/words.ts";
import { auditLines } from "../audit.ts";
import { TOPICS } from "../diff/highlights.ts";
import type { PlanReport } from "../formats.ts";
import { specChangeLines } from "../plan-text.ts";
import { actionCounts, planTitle, runSummary } from "../route.ts";
import { dependencies } from "./dependencies.ts";
import { documentOf } from "./document.ts";
import { html, type Markup } from "./markup.ts";
import { matrix } from "./matrix.ts";
import { blockers, endOfLife, pointsOfNoReturn, restarts, upstreamChanges, verdictBox, warnings } from "./review.ts";
import { SCRIPT } from "./script.ts";
import { stepList } from "./steps.ts";
import { timeline } from "./timeline.ts";
import { type View, viewOf } from "./view.ts";

const MOST_OPEN_REMARKS = 4;

export function planHtml(report: PlanReport): string {
  const view = viewOf(report);
  const sections = sectionsOf(view);
  const nav = html`${sections.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}
    <span id="count" role="status"></span>
    <input id="filter" type="search" aria-label="Filter add-ons and steps" placeholder="Filter  ( / )" hidden>`;
  return documentOf(planTitle(view.plan), nav, [opening(view), sections.map(({ content }) => content)], SCRIPT);
}

/** The same, to stand in a page with others. Each of its ids begins with `prefix`. */
export function planMarkup(report: PlanReport, prefix: string): Markup {
  const view = viewOf(report, prefix);
  return html`${opening(view)}${sectionsOf(view).map(({ content }) => content)}`;
}

function sectionsOf(view: View): { id: string; title: string; content: Markup }[] {
  const sections = [
    ["blockers", "Blockers", blockers(view)],
    ["route", "Route", view.tracks.length > 0 ? timeline(view) : undefined],
    ["warnings", "Warnings", warnings(view)],
    ["changes", "Changes", upstreamChanges(view)],
    ["end-of-life", "End of life", endOfLife(view)],
    ["no-return", "No return", pointsOfNoReturn(view)],
    ["restarts", "Restarts", restarts(view)],
    ["dependencies", "Dependencies", dependencies(view)],
    ["compatibility", "Compatibility", matrix(view)],
    ["steps", "Steps", stepList(view)],
  ] as const;
  return sections.flatMap(([id, title, content]) => (content ? { id, title, content } : []));
}

function opening(view: View): Markup {
  const { plan, review, id } = view;
  const links = review.tally.map(({ section, text }) => html`<a href="#${id(section)}">${text}</a>`);
  const tally = links.length > 0 && html`<p class="tally">${links}</p>`;
  const verdict = review.verdict ? verdictBox(review.verdict, id("verdict"), tally) : tally;
  return html`${heading(view)}${verdict}${specChanges(specChangeLines(plan))}`;
}

function heading({ plan, tracks, diffs, review }: View): Markup {
  const { length } = plan.spec.steps;
  const moving = `${tracks.filter(({ moves }) => moves).length} of ${counted(tracks.length, "add-on")}`;
  const summary = `${counted(length, "step")} for ${moving}: ${listed(actionCounts(plan))}.`;
  const topics = Object.entries(TOPICS).map(([topic, label]) => {
    const steps = [...diffs.values()].filter(({ highlights }) => highlights.some((each) => each.topic === topic));
    const title = `Show the ${counted(steps.length, "step")} with this`;
    return (
      steps.length > 0 &&
      html`<button class="tag ${topic}" data-topic="${topic}" aria-pressed="false" title="${title}">${label} ${steps.length}</button>`
    );
  });
  return html`<header class="title">
    <h1>${planTitle(plan)}</h1><p>${length > 0 ? summary : "No steps."}</p>
    <p class="terms">${[...review.terms, runSummary(plan), ...auditLines(plan.status?.audit)].map((line) => line && html`<span>${line}</span>`)}</p>
    ${topics.some(Boolean) && html`<p class="topics">Steps to review: ${topics}</p>`}
  </header>`;
}

function specChanges(all: string[]): Markup | undefined {
  if (all.length === 0) return undefined;
  return html`<details class="specs"${all.length <= MOST_OPEN_REMARKS && html` open`}>
    <summary><b>${counted(all.length, "spec change")}</b></summary><ul>${all.map((line) => html`<li>${line}</li>`)}</ul>
  </details>`;
}
