import { describeStep, type Step } from "../../model/plan.ts";
import { minorOf } from "../../model/version.ts";
import type { Stage } from "../route.ts";
import { html, type Markup } from "./markup.ts";
import { followsKubernetes, type Track, type View } from "./view.ts";

const LEGEND = {
  upgrade: "upgrade",
  follower: "moves with Kubernetes",
  install: "install",
  downgrade: "downgrade",
  reconfigure: "reconfigure",
  remove: "remove",
  external: "done by something else",
};

/** Add-ons against Kubernetes minors, with a link to each step where it happens. */
export function timeline(view: View): Markup {
  const used = new Set(view.stages.flatMap((stage) => stage.steps.map((step) => styleOf(step, stage))));
  const legend = Object.entries(LEGEND).filter(([style]) => used.has(style));
  return html`<section id="${view.id("route")}" class="route">
    <header><h2>Route</h2><p class="legend">
      ${used.size > 0 && html`<span>A mark gives a step's number and version.</span>`}
      ${view.stages.length > 1 && html`<span><i class="hop kubernetes"></i>Kubernetes</span>`}
      ${legend.map(([style, label]) => html`<span><i class="hop ${style}"></i>${label}</span>`)}
      ${view.plan.spec.steps.some((step) => needsCare(step, view)) && html`<span><b class="care">!</b>breaks, migrates, replaces or cannot be undone</span>`}
    </p></header>
    <div class="card wide"><table class="timeline">
      <thead><tr><th scope="col">Add-on</th><th scope="col">Start</th>
        ${view.stages.map((stage) => stageHead(stage, view))}<th scope="col">End</th></tr></thead>
      <tbody>${view.tracks.map((track) => row(track, view))}</tbody>
    </table></div>
  </section>`;
}

function stageHead({ kubernetes, opener }: Stage, { anchor }: View): Markup {
  const minor = kubernetes ? html`<small>K8s</small> ${minorOf(kubernetes)}` : "Steps";
  const link =
    opener &&
    html`<a class="hop kubernetes" href="#${anchor(opener.id)}" aria-label="Step ${opener.id}: ${describeStep(opener)}"><span>${opener.id}</span>→</a>`;
  return html`<th scope="col" class="stage">${link}${minor}</th>`;
}

function row(track: Track, view: View): Markup {
  const cells = view.stages.map((stage, index) => {
    const { steps = [], versions = [] } = track.stages[index] ?? {};
    const hops = steps.map((step) => hop(step, stage, view));
    const isLed = followsKubernetes(steps[0], stage);
    return html`<td class="stage${versions.length > 0 && " live"}"><div${isLed && html` class="led"`}>${hops}</div></td>`;
  });
  return html`<tr data-addon="${track.name}"${!track.moves && html` class="still"`}>
    <th scope="row" title="${track.pkg?.description}">${track.name}</th>
    <td class="version">${track.start ?? "–"}</td>${cells}<td class="version end">${track.end ?? "–"}</td></tr>`;
}

function hop(step: Step, stage: Stage, view: View): Markup {
  const care = needsCare(step, view);
  const label = `Step ${step.id}: ${describeStep(step)}${care ? ", needs care" : ""}`;
  return html`<a class="hop ${styleOf(step, stage)}" href="#${view.anchor(step.id)}" aria-label="${label}" title="${step.reason}"><span>${step.id}</span>${step.to ?? "removed"}${care && html`<b class="care">!</b>`}</a>`;
}

export function styleOf(step: Step, stage: Stage): string {
  if (step.action === "kubernetes") return "kubernetes";
  return step.external ? "external" : followsKubernetes(step, stage) ? "follower" : step.action;
}

function needsCare({ id, irreversible, changes = [] }: Step, { diffs }: View): boolean {
  const highlights = diffs.get(id)?.highlights ?? [];
  return (
    irreversible === true ||
    changes.some(({ kind }) => kind === "breaking") ||
    highlights.some(({ topic }) => topic === "replace" || topic === "migration")
  );
}
