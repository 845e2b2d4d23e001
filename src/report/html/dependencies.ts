import { Graph, layout } from "@dagrejs/dagre";
import type { Requirement } from "../../model/package.ts";
import { html, type Markup } from "./markup.ts";
import type { Track, View } from "./view.ts";

interface Dependency {
  addon: string;
  needs: string;
  optional: boolean;
}

// A larger drawing is a tangle, and slow to lay out. The table says the same at any size.
const MOST_DRAWN = 60;
const NODE_HEIGHT = 30;

/** Which add-on needs which, in any release on its way. */
export function dependencies({ tracks, id }: View): Markup | undefined {
  if (!tracks.some(({ pkg }) => pkg)) return undefined;
  const edges = dependenciesOf(tracks);
  const linked = new Set(edges.flatMap(({ addon, needs }) => [addon, needs]));
  const names = tracks.map(({ name }) => name).filter((name) => linked.has(name));
  const alone = tracks.length - names.length;
  return html`<section id="${id("dependencies")}" class="dependencies">
    <header><h2>Dependencies</h2><p class="legend">
      ${edges.length > 0 && edges.length <= MOST_DRAWN && html`<span>An arrow points at what is needed; a dashed one binds only if that is installed.</span>`}
      ${alone > 0 && html`<span>Standing alone: ${alone} of ${tracks.length} add-ons.</span>`}
    </p></header>
    ${edges.length > 0 && html`<div class="card graph">${edges.length <= MOST_DRAWN && drawing(names, edges, id("arrow"))}${neighbours(names.sort(), edges)}</div>`}
  </section>`;
}

function dependenciesOf(tracks: Track[]): Dependency[] {
  const releasesOf = ({ releases }: Track) => [...releases.values()].filter((release) => release !== undefined);
  const providers = new Map<string, string>();
  for (const track of tracks) {
    for (const provided of releasesOf(track).flatMap(({ provides = [] }) => provides))
      providers.set(provided, track.name);
  }
  const present = new Set(tracks.map(({ name }) => name));
  const instancesOf = (of: string): string[] =>
    tracks.flatMap(({ name, packageName }) => (packageName === of ? name : []));
  const meeting = (requirement: Requirement): (string | undefined)[] => {
    if ("anyOf" in requirement) return requirement.anyOf.flatMap(({ addon }) => instancesOf(addon));
    if ("addon" in requirement) return instancesOf(requirement.addon);
    return [providers.get("api" in requirement ? requirement.api : requirement.capability)];
  };
  return tracks.flatMap((track) => {
    const needed = new Map<string, boolean>();
    for (const requirement of releasesOf(track).flatMap(({ requires = [] }) => requires)) {
      const optional = "optional" in requirement && requirement.optional === true;
      for (const name of meeting(requirement)) {
        if (name && name !== track.name && present.has(name)) needed.set(name, optional && needed.get(name) !== false);
      }
    }
    return [...needed].map(([needs, optional]) => ({ addon: track.name, needs, optional }));
  });
}

function drawing(names: string[], edges: Dependency[], arrow: string): Markup {
  // The layout keeps its nodes in plain objects, so they go by number: a name could be "constructor".
  const idOf = (name: string): string => `n${names.indexOf(name)}`;
  const graph = new Graph().setGraph({ rankdir: "LR", nodesep: 14, ranksep: 56, marginx: 2, marginy: 2 });
  for (const name of names) graph.setNode(idOf(name), { width: name.length * 7.3 + 24, height: NODE_HEIGHT });
  for (const { addon, needs } of edges) graph.setEdge(idOf(addon), idOf(needs), {});
  layout(graph);
  const arrows = edges.map(({ addon, needs, optional }) => {
    const points: { x: number; y: number }[] = graph.edge(idOf(addon), idOf(needs)).points;
    const path = points.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`).join(" ");
    return html`<polyline points="${path}" marker-end="url(#${arrow})"${optional && html` stroke-dasharray="5 4"`}/>`;
  });
  const boxes = names.map((name) => {
    const { x, y, width, height } = graph.node(idOf(name));
    return html`<g data-addon="${name}"><rect x="${Math.round(x - width / 2)}" y="${Math.round(y - height / 2)}" width="${Math.round(width)}" height="${height}" rx="6"/><text x="${Math.round(x)}" y="${Math.round(y)}">${name}</text></g>`;
  });
  const [width, height] = [Math.ceil(graph.graph().width), Math.ceil(graph.graph().height)];
  return html`<svg role="img" aria-label="The dependency graph; the table beside it says the same" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
    <marker id="${arrow}" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0 8 4 0 8z"/></marker>
    ${arrows}${boxes}</svg>`;
}

function neighbours(names: string[], edges: Dependency[]): Markup {
  const rows = names.map((name) => {
    const needs = edges
      .filter(({ addon }) => addon === name)
      .map((each) => `${each.needs}${each.optional ? " (optional)" : ""}`);
    const neededBy = edges.filter((each) => each.needs === name).map(({ addon }) => addon);
    return html`<tr data-addon="${name}"><th scope="row">${name}</th><td>${needs.join(", ")}</td><td>${neededBy.join(", ")}</td></tr>`;
  });
  return html`<table><thead><tr><th scope="col">Add-on</th><th scope="col">Needs</th><th scope="col">Needed by</th></tr></thead>
    <tbody>${rows}</tbody></table>`;
}
