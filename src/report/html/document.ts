import { createHash } from "node:crypto";
import { type Content, html, Markup } from "./markup.ts";
import { STYLE } from "./style.ts";

const allowed = (source: string): string => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;

/** One page that needs no other file. Its policy lets it run its own script and style, and fetch nothing. */
export function documentOf(title: string, nav: Content, main: Content, script?: string): string {
  const policy = `default-src 'none'; img-src data:; style-src ${allowed(STYLE)}${script ? `; script-src ${allowed(script)}` : ""}`;
  return html`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="icon" href="data:,"><title>${title} · addonctl</title>
    <style>${new Markup(STYLE)}</style></head>
    <body><nav><div><b>addonctl</b>${nav}</div></nav>
    <main>${main}<footer><span>Approved by</span><span>Date</span><span>Signature</span></footer></main>
    ${script && html`<script>${new Markup(script)}</script>`}</body></html>`.source;
}
