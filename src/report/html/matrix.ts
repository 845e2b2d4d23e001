import { hasUpperBound, minorOf, supportsKubernetes } from "../../model/version.ts";
import { html, type Markup } from "./markup.ts";
import type { Track, View } from "./view.ts";

// Each has a sign of its own, so that none is told by colour alone.
const CELLS = {
  runs: ["●", "supported, and runs there"],
  supported: ["○", "supported"],
  unconfirmed: ["◆", "runs there, unconfirmed"],
  open: ["◇", "unconfirmed: no highest version is stated"],
  unsupported: ["", "not supported"],
  breach: ["✕", "runs there unsupported"],
  unknown: ["?", "not in the catalog"],
} as const;

/** For each add-on, the releases on its way against the Kubernetes minors. */
export function matrix(view: View): Markup | undefined {
  const minors = view.stages.flatMap(({ kubernetes }) => kubernetes ?? []);
  if (minors.length < view.stages.length || !view.tracks.some(({ pkg }) => pkg)) return undefined;
  const legend = Object.entries(CELLS).map(
    ([style, [sign, label]]) => html`<span><i class="cell ${style}">${sign}</i>${label}</span>`,
  );
  return html`<section id="${view.id("compatibility")}">
    <header><h2>Compatibility</h2><p class="legend">${legend}</p></header>
    <div class="matrices">${view.tracks.map((track) => card(track, minors))}</div>
  </section>`;
}

function card(track: Track, minors: string[]): Markup {
  const rows = [...track.releases].map(([version, release]) => {
    const cells = minors.map((kubernetes, index) => {
      const runs = track.stages[index]?.versions.includes(version);
      const isSupported = supportsKubernetes(release?.kubernetes, kubernetes);
      const within = hasUpperBound(release?.kubernetes)
        ? (["runs", "supported"] as const)
        : (["unconfirmed", "open"] as const);
      const known = isSupported ? within[runs ? 0 : 1] : runs ? "breach" : "unsupported";
      const style = release ? known : "unknown";
      return html`<td class="cell ${style}" aria-label="${CELLS[style][1]}">${CELLS[style][0]}</td>`;
    });
    const range = release && `Kubernetes ${release.kubernetes ?? "range not stated"}`;
    return html`<tr><th scope="row" class="version" title="${range}">${version}</th>${cells}</tr>`;
  });
  return html`<div class="card" data-addon="${track.name}"><h3>${track.name}</h3><p>${track.pkg?.description}</p>
    <table aria-label="${track.name} by Kubernetes minor">
      <tr><td></td>${minors.map((kubernetes) => html`<th scope="col">${minorOf(kubernetes)}</th>`)}</tr>${rows}
    </table></div>`;
}
