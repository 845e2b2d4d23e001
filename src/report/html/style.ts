const COLOURS = `
:root { color-scheme: light; --page: #f5f6f8; --card: #fff; --ink: #1a2130; --soft: #566073; --line: #dde1e8;
  --track: #b9c3d3; --band: #f7f9fc; --blue: #1a4fc0; --blue-bg: #e4edff; --violet: #6431b8; --violet-bg: #efe7fd;
  --green: #116632; --green-bg: #def5e5; --amber: #7d4b00; --amber-bg: #fff1d2; --red: #b01e28; --red-bg: #fde6e7;
  --grey-bg: #eceff3; --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace; }
@media screen and (prefers-color-scheme: dark) {
  :root { color-scheme: dark; --page: #0e1218; --card: #171c25; --ink: #e5e9f0; --soft: #9ca7b9; --line: #2b3341;
    --track: #465269; --band: #1b212c; --blue: #9dbfff; --blue-bg: #1d3159; --violet: #cfb4ff; --violet-bg: #36265a;
    --green: #86dea3; --green-bg: #153722; --amber: #f3c871; --amber-bg: #3d2e0f; --red: #ffa3a8; --red-bg: #481b20;
    --grey-bg: #272e3a; }
}`;

const FRAME = `
* { box-sizing: border-box; }
html { scroll-padding-top: 104px; }
body { margin: 0; background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 14px/1.45 system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif; }
h1, h2, h3, h4, p, ul { margin: 0; }
h1 { font-size: 26px; letter-spacing: -.02em; }
h2 { font-size: 17px; }
h3, h4 { font-size: 14px; }
a { color: var(--blue); }
table { border-collapse: separate; border-spacing: 0; }
th { text-align: left; }
[hidden], .filtered:not(g) { display: none !important; }
:focus-visible { outline: 2px solid var(--blue); outline-offset: 2px; }
main, nav > div { max-width: 1440px; margin: auto; padding: 0 28px; }
main { padding-bottom: 48px; }
nav { position: sticky; top: 0; z-index: 3; background: var(--card); border-bottom: 1px solid var(--line); }
nav > div { display: flex; align-items: center; gap: 18px; height: 46px; white-space: nowrap; overflow-x: auto; }
nav a { color: var(--soft); text-decoration: none; }
nav a:hover { color: var(--ink); }
#count { margin-left: auto; color: var(--soft); }
#filter { width: 150px; padding: 5px 10px; font: inherit; color: inherit; background: var(--page);
  border: 1px solid var(--track); border-radius: 6px; }
header { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 6px 24px;
  margin: 28px 0 10px; break-after: avoid; }
.title { margin: 12px 0 0; justify-content: start; gap: 2px 16px; }
.title p, .legend, .after, .unchanged, .remedy { color: var(--soft); }
.terms, .tally { display: flex; flex-wrap: wrap; gap: 2px 20px; }
.terms { font-size: 13px; }
.title:not(:has(.topics)) .terms, .terms:has(:nth-child(3)) { flex-basis: 100%; }
.route > header { margin: 12px 0 8px; }
footer { display: none; }
.card { background: var(--card); border: 1px solid var(--line); border-radius: 8px; }
.legend, .legend span, .topics { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; }
.legend { gap: 4px 18px; font-size: 12px; }
.version { font: 12px var(--mono); white-space: nowrap; }
.verdict { margin-top: 10px; padding: 8px 14px; border-radius: 8px; border: 1px solid var(--line);
  border-left: 4px solid var(--tone); background: var(--card); }
.blocked, .unknown { --tone: var(--red); --wash: var(--red-bg); }
.unconfirmed { --tone: var(--amber); --wash: var(--amber-bg); }
.supported { --tone: var(--green); --wash: var(--green-bg); }
.idle { --tone: var(--soft); --wash: var(--grey-bg); }
.verdict h2 { color: var(--tone); margin: 0; font-size: 18px; }
.verdict ul, .specs ul, .finding ul { padding-left: 18px; }
.tally a { font-weight: 600; }
.specs { margin-top: 14px; padding: 8px 14px; border-radius: 8px; border: 1px solid var(--line); }
.finding { margin-bottom: 8px; padding: 8px 14px; border-left: 4px solid var(--tone); }
.finding li, .finding pre { margin: 2px 0; white-space: pre-wrap; }
.finding pre { font: 13px/1.5 var(--mono); }
.finding .after { font-weight: 400; word-spacing: 0; font-size: 13px; }
.remedy { font-size: 13px; }
.facts { padding: 6px 16px; overflow-x: auto; }
.facts table { width: 100%; }
.facts th, .facts td { padding: 4px 20px 4px 0; vertical-align: baseline; font-weight: 400; }
.facts tr > :not(:last-child) { width: 1%; white-space: nowrap; }
.facts tr > .many:first-child { width: 30%; white-space: normal; }
.facts thead { color: var(--soft); font-size: 12px; }
.facts tbody th { font-weight: 600; }
.facts tbody tr > * { border-top: 1px solid var(--line); }
.facts > p { margin: 4px 0; color: var(--soft); font-size: 13px; }
summary { cursor: pointer; width: fit-content; }
.tag { padding: 1px 7px; border-radius: 4px; font-size: 11px; font-weight: 600; white-space: nowrap;
  background: var(--grey-bg); color: var(--soft); }
button.tag { padding: 4px 9px; border: 0; font-family: inherit; font-size: 12px; cursor: pointer; }
button[aria-pressed=true] { box-shadow: 0 0 0 2px currentColor; }
.replace, .migration, .breaking, .grave, .failed, .hop.remove { background: var(--red-bg); color: var(--red); }
.action, .rbac, .privilege, .webhook, .prune, .paused, .undone, .hop.downgrade { background: var(--amber-bg); color: var(--amber); }
.crd, .running, .hop.upgrade { background: var(--blue-bg); color: var(--blue); }
.done, .hop.install { background: var(--green-bg); color: var(--green); }`;

const TIMELINE = `
.hop { position: relative; display: inline-flex; align-items: center; gap: 6px; padding: 2px 8px; border-radius: 11px;
  font: 600 12px/16px var(--mono); white-space: nowrap; text-decoration: none; border: 1px solid; }
.hop span { font-size: 10px; font-weight: 400; padding-right: 5px; border-right: 1px solid; line-height: 11px; }
a.hop:hover { box-shadow: 0 0 0 1px currentColor; }
i.hop { width: 20px; height: 12px; }
.hop.follower { background: var(--violet-bg); color: var(--violet); border-radius: 3px 11px 11px 3px; }
.hop.kubernetes { background: var(--violet); color: var(--card); border-color: var(--violet); }
.hop.reconfigure { background: var(--grey-bg); color: var(--soft); }
.hop.external { background: var(--card); color: var(--ink); border-style: dashed; }
.care { width: 14px; border-radius: 50%; background: var(--red); color: var(--card); font: 700 10px/14px var(--mono);
  text-align: center; }
.hop .care { position: absolute; top: -5px; right: -6px; }
.wide { width: fit-content; min-width: 100%; }
.timeline { width: 100%; }
.timeline th, .timeline td { padding: 0 12px; height: 28px; white-space: nowrap; }
.timeline thead th { position: sticky; top: 47px; z-index: 2; height: 38px; background: var(--card); color: var(--soft);
  border-bottom: 1px solid var(--line); font-size: 12px; }
.timeline thead th:first-child { border-top-left-radius: 8px; }
.timeline thead th:last-child { border-top-right-radius: 8px; }
.timeline thead .stage { color: var(--ink); font: 600 13px var(--mono); }
.timeline thead .stage:has(a) { padding-left: 0; }
.timeline thead .hop { width: 44px; margin: 0 8px 0 -22px; padding: 2px 0; justify-content: center; gap: 4px; }
.timeline thead .stage:has(+ .stage) { padding-right: 30px; }
.timeline small { font: 11px system-ui, "Liberation Sans", sans-serif; }
.timeline tbody th { font-weight: 500; }
.timeline tbody th, .timeline .version { width: 1%; }
.timeline .version, .still th { color: var(--soft); }
.timeline tr:not(.still) .end { color: var(--ink); font-weight: 600; }
.timeline .stage, .timeline .stage + * { border-left: 1px solid var(--line); }
.timeline .stage + .stage { border-left-color: var(--violet); }
.timeline td.stage { padding: 3px 12px 3px 0; }
.timeline td.live { background: linear-gradient(var(--track), var(--track)) center / 100% 2px no-repeat; }
.timeline td div { display: flex; flex-wrap: wrap; justify-content: end; gap: 4px 8px; padding-left: 12px; }
.timeline td .led { justify-content: space-between; padding-left: 0; margin-left: -1px; }
.timeline tbody tr:nth-child(even) { background: var(--band); }
.timeline tbody tr:hover { background: var(--grey-bg); }`;

const SECTIONS = `
.graph { display: flex; flex-wrap: wrap; align-items: center; gap: 16px 40px; padding: 16px; }
.graph svg { max-width: 100%; height: auto; }
.graph rect { fill: var(--blue-bg); stroke: var(--blue); }
.graph text { fill: var(--ink); font: 12px var(--mono); text-anchor: middle; dominant-baseline: central; }
.graph polyline { fill: none; stroke: var(--soft); stroke-width: 1.3; stroke-linejoin: round; }
.graph marker { fill: var(--soft); }
.graph g.filtered { opacity: .3; }
.graph table { flex: 1 1 480px; font-size: 13px; }
.graph th, .graph td { padding: 4px 16px 4px 0; vertical-align: top; overflow-wrap: normal; }
.graph th { font-weight: 500; white-space: nowrap; }
.graph thead { color: var(--soft); font-size: 12px; }
.graph tbody tr > * { border-top: 1px solid var(--line); }
.matrices { display: grid; grid-template-columns: repeat(auto-fill, minmax(280px, 1fr)); gap: 12px; }
.matrices .card { padding: 10px 12px; overflow-x: auto; break-inside: avoid; }
.matrices p { color: var(--soft); font-size: 12px; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
.matrices table { width: 100%; border-spacing: 2px; margin-top: 4px; }
.matrices th[scope=col] { color: var(--soft); font: 10px var(--mono); text-align: center; white-space: nowrap; }
.matrices .version { width: 1%; min-width: 60px; }
.cell { border-radius: 3px; text-align: center; font: normal 10px/18px var(--mono); background: var(--grey-bg); }
i.cell { width: 22px; height: 18px; }
.cell.runs { background: var(--green); color: var(--card); }
.cell.supported { background: var(--green-bg); color: var(--green); }
.cell.unconfirmed { background: var(--amber); color: var(--card); }
.cell.open { background: var(--amber-bg); color: var(--amber); }
.cell.breach { background: var(--red); color: var(--card); }
.steps { margin-bottom: 14px; }
.between article { border: 1px dashed var(--violet); border-radius: 8px; background: var(--violet-bg); }
.steps h3 { padding: 9px 16px; color: var(--violet); break-after: avoid; }
article { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 4px 12px; padding: 10px 16px;
  border-top: 1px solid var(--line); }
article:target { background: var(--band); box-shadow: inset 3px 0 var(--blue); outline: 0; }
article > .hop { align-self: start; justify-content: center; min-width: 38px; }
article > :not(.hop) { grid-column: 2; }
article h4::first-letter { text-transform: uppercase; }
.after { margin-left: 8px; font-size: 12px; word-spacing: 3px; }
.note { margin-top: 4px; padding-left: 10px; border-left: 3px solid var(--amber); white-space: pre-wrap; }
article ul { margin-top: 6px; padding: 0; font-size: 13px; }
article li { display: grid; grid-template-columns: 72px minmax(0, 1fr); gap: 10px; align-items: baseline; margin: 3px 0; }
article li .tag { text-align: center; padding: 1px 0; }
article summary { color: var(--blue); font-size: 13px; }
.diff { margin-top: 6px; border: 1px solid var(--line); border-radius: 6px; overflow: hidden; font: 12px/1.55 var(--mono); }
.diff div { padding: 0 10px 0 calc(10px + 2ch); text-indent: -2ch; white-space: pre-wrap; }
.diff .d0 { padding-block: 3px; font-weight: 700; background: var(--grey-bg); }
.diff .d1 { padding-left: calc(10px + 4ch); }
.diff .d2 { padding-left: calc(10px + 8ch); }
.diff .added { background: var(--green-bg); color: var(--green); }
.diff .removed { background: var(--red-bg); color: var(--red); }
.diff .changed:not(.d0) { background: var(--band); }
.diff .same { color: var(--soft); }`;

const FLEET = `
.fleet { margin-top: 12px; }
.fleet > .head, .cluster > summary { display: grid; grid-template-columns: minmax(120px, 230px) 112px 120px 56px minmax(0, 1fr);
  gap: 14px; align-items: center; width: auto; padding: 3px 14px 3px 30px; }
.fleet > .head { color: var(--soft); font-size: 12px; padding-block: 6px; }
.cluster { border-top: 1px solid var(--line); }
.cluster > summary { position: relative; }
.cluster > summary::before { content: "▸"; position: absolute; left: 12px; color: var(--soft); }
.cluster > summary:hover, .cluster[open] > summary { background: var(--band); }
.cluster[open] > summary::before { content: "▾"; }
.cluster > div { padding: 4px 18px 24px; background: var(--page); border-top: 1px solid var(--line); overflow-x: auto; }
.cluster .timeline thead th { position: static; }
.cluster h1 { font-size: 20px; }
.remark { color: var(--soft); font-size: 13px; white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
.standing { padding: 1px 8px; border-radius: 4px; font-size: 12px; font-weight: 600; text-align: center; white-space: nowrap;
  background: var(--wash); color: var(--tone); }
.tally:has(.standing) { gap: 6px; margin-top: 4px; }`;

const PRINT = `
@page { size: landscape; margin: 12mm; }
@media print {
  body { background: none; print-color-adjust: exact; }
  main { padding: 0; zoom: .8; }
  nav { display: none; }
  .timeline thead th { position: static; }
  tr, .about, .finding, .dependencies:has(svg) { break-inside: avoid; }
  .step-list { break-before: page; }
  a[rel]::after { content: " (" attr(href) ")"; font-size: 10px; }
  footer { display: flex; gap: 32px; margin-top: 72px; break-inside: avoid; }
  footer span { flex: 1; border-top: 1px solid var(--ink); color: var(--soft); }
}`;

export const STYLE = [COLOURS, FRAME, TIMELINE, SECTIONS, FLEET, PRINT].join("");
