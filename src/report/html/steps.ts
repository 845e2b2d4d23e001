import { describeStep, type Step } from "../../model/plan.ts";
import { minorOf } from "../../model/version.ts";
import type { StepDiff } from "../diff/diff.ts";
import { TOPICS } from "../diff/highlights.ts";
import { diffLines, diffSummary } from "../diff/lines.ts";
import { restartsLine } from "../review.ts";
import { outcomeOf, type Stage, stepMarks, stepNotes } from "../route.ts";
import { html, type Markup } from "./markup.ts";
import { changeKind, changeText } from "./review.ts";
import { styleOf } from "./timeline.ts";
import type { View } from "./view.ts";

const SIGN_STYLES = { "+": "added", "-": "removed", "~": "changed", " ": "same" };

export function stepList(view: View): Markup | undefined {
  if (view.plan.spec.steps.length === 0) return undefined;
  return html`<section id="${view.id("steps")}" class="step-list"><header><h2>Steps</h2></header>${view.stages.map((stage) => stageCard(stage, view))}</section>`;
}

/** A Kubernetes step stands between the cards of its two minors. */
function stageCard(stage: Stage, view: View): Markup {
  const { kubernetes, opener, steps } = stage;
  const title = kubernetes && html`<h3>On Kubernetes ${minorOf(kubernetes)}</h3>`;
  return html`${opener && html`<div class="steps between">${stepEntry(opener, stage, view)}</div>`}
    ${steps.length > 0 && html`<div class="card steps">${title}${steps.map((step) => stepEntry(step, stage, view))}</div>`}`;
}

function stepEntry(step: Step, stage: Stage, view: View): Markup {
  const outcome = outcomeOf(view.plan, step);
  const result = view.plan.status?.steps?.[step.id];
  const diff = view.diffs.get(step.id);
  const after = step.after.map((id) => html` <a href="#${view.anchor(id)}">${id}</a>`);
  return html`<article id="${view.anchor(step.id)}" data-step="${step.addon}" tabindex="-1">
    <span class="hop ${styleOf(step, stage)}">${step.id}</span>
    <div class="about">
      <h4>${describeStep(step)}
        ${stepMarks(step).map((mark) => html`<span class="tag${mark === "irreversible" && " grave"}">${mark}</span> `)}
        ${outcome && html`<span class="tag ${result?.result}">${outcome}</span>`}</h4>
      <p>${step.reason} ${after.length > 0 && html`<span class="after">after${after}</span>`}</p>
      ${[...stepNotes(step), result?.message].map((note) => note && html`<p class="note">${note}</p>`)}
      ${step.changes && html`<ul>${step.changes.map((change) => html`<li>${changeKind(change)} <span>In ${change.since}: ${changeText(change)}</span></li>`)}</ul>`}
      ${diff && highlights(diff)}
      ${step.restarts && html`<p class="unchanged">${restartsLine(step)}</p>`}
    </div>
    ${diff && changes(diff)}
  </article>`;
}

function highlights({ highlights }: StepDiff): Markup | undefined {
  const items = highlights.map(
    ({ topic, message }) =>
      html`<li><span class="tag ${topic}" data-topic="${topic}">${TOPICS[topic]}</span> <span>${message}</span></li>`,
  );
  return items.length > 0 ? html`<ul>${items}</ul>` : undefined;
}

function changes(diff: StepDiff): Markup {
  if (diff.objects.length === 0) return html`<p class="unchanged">${diffSummary(diff)}</p>`;
  const lines = diffLines(diff).map(
    ({ sign, depth, text }) => html`<div class="${SIGN_STYLES[sign]} d${depth}">${sign} ${text}</div>`,
  );
  return html`<details><summary>${diffSummary(diff)}</summary><div class="diff">${lines}</div></details>`;
}
