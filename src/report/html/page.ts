import { createHash } from "node:crypto";
import { counted, listed } from "../../model/words.ts";
import { TOPICS } from "../diff/highlights.ts";
import type { PlanReport } from "../formats.ts";
import { actionCounts, planTitle, runSummary } from "../route.ts";
import { wishLines } from "../wishes.ts";
import { dependencies } from "./dependencies.ts";
import { html, Markup } from "./markup.ts";
import { matrix } from "./matrix.ts";
import { SCRIPT } from "./script.ts";
import { stepList } from "./steps.ts";
import { STYLE } from "./style.ts";
import { timeline } from "./timeline.ts";
import { type View, viewOf } from "./view.ts";

const MOST_OPEN_REMARKS = 4;

const allowed = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/** One page that needs no other file. Its policy lets it run its own script and style, and fetch nothing. */
export function planHtml(report: PlanReport): string {
  const view = viewOf(report);
  const sections = Object.entries({
    Route: view.tracks.length > 0 ? timeline(view) : undefined,
    Dependencies: dependencies(view),
    Compatibility: matrix(view),
    Steps: stepList(view),
  }).filter(([, section]) => section);
  const policy = `default-src 'none'; img-src data:; style-src ${allowed(STYLE)}; script-src ${allowed(SCRIPT)}`;
  return html`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="icon" href="data:,"><title>${planTitle(view.plan)} · addonctl</title>
    <style>${new Markup(STYLE)}</style></head>
    <body><nav><div><b>addonctl</b>
      ${sections.map(([title]) => html`<a href="#${title.toLowerCase()}">${title}</a>`)}
      <span id="count" role="status"></span>
      <input id="filter" type="search" aria-label="Filter add-ons and steps" placeholder="Filter add-ons and steps  ( / )" hidden>
    </div></nav>
    <main>${heading(view)}${remarks("warnings", "warning", view.plan.spec.warnings)}${remarks("wishes", "wish change", wishLines(view.plan))}${sections.map(([, section]) => section)}</main>
    <script>${new Markup(SCRIPT)}</script></body></html>`.source;
}

function heading({ plan, tracks, diffs }: View): Markup {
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
  return html`<header>
    <div><h1>${planTitle(plan)}</h1><p>${length > 0 ? summary : "No steps."}</p><p>${runSummary(plan)}</p></div>
    ${topics.some(Boolean) && html`<p class="topics">Steps to review: ${topics}</p>`}
  </header>`;
}

function remarks(kind: string, noun: string, all: string[]): Markup | undefined {
  if (all.length === 0) return undefined;
  return html`<details class="remarks ${kind}"${all.length <= MOST_OPEN_REMARKS && html` open`}>
    <summary><b>${counted(all.length, noun)}</b></summary><ul>${all.map((line) => html`<li>${line}</li>`)}</ul>
  </details>`;
}
