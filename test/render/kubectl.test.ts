import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { findBinary } from "../../src/fetch/binaries/find.ts";
import { corpus, corpusIsAbsent, writeTree } from "../support/files.ts";
import { render } from "../support/rendering.ts";

const SCALARS =
  String.raw`0644 0o17 0x1F 0b11 089 1_000 +1 -0.5 .5 1. 1e3 1E-2 1.30 1e 0x 1.2.3 4294967296 12:30 190:20:30
  y Y n yes No on OFF oN true tRue ~ null Null NULL nil = 2001-12-14 2001-12-14T21:59:43Z '0644' "\x41\u00e9" a#b é`.split(
    /\s+/,
  );
const head = (name) => `apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: ${name}, namespace: app}\n`;
const json = (name) => ({
  apiVersion: "example.com/v1",
  kind: "Widget",
  metadata: { name, namespace: "app" },
  spec: { a: 1.5 },
});

const SAMPLES = {
  scalars: `${head("a")}spec:\n${SCALARS.map((scalar) => `- ${scalar}\n`).join("")}`,
  keys: `${head("a")}spec: {on: 1, n: 2, 80: 3, 0x10: 4, 1.5: 5, a: 6, a: 7}\n`,
  tags: `${head("a")}spec: [!!str 1, !!int "2", !!float 3, !!binary aGk=, !!null ""]\n`,
  blocks: `${head("a")}spec:\n  a: |+\n    x\n\n  b: >-\n    y\n    z\n\n      w\n  c: one\n    two\n  d:\n`,
  anchors: `${head("a")}spec:\n  a: &a {x: 1, z: 1}\n  b: &b {x: 2, w: 2}\n  c: {<<: [*a, *b], z: 3}\n  d: *a\n`,
  "empty documents": `---\n# comment\n---\n${head("a")}---\n\n--- # comment\n${head("b")}...\n---\n`,
  "a byte order mark and CRLF": `\uFEFF${head("a")}spec: |\n  x\n  z\n---\n${head("b")}`.replaceAll("\n", "\r\n"),
  "a list": `apiVersion: v1\nkind: List\nitems:\n- ${JSON.stringify(json("a"))}\n- ${JSON.stringify(json("b"))}\n`,
  "JSON with tabs": JSON.stringify(json("a"), null, "\t"),
};

async function expectSameAsKubectl(text) {
  const file = join(writeTree({ "app.yaml": text }), "app.yaml");
  const args = ["label", "--local", "--overwrite", "-f", file, "addonctl.dev/addon=app", "-o", "json"];
  const printed = String(execFileSync(await findBinary("kubectl"), args, { maxBuffer: 2 ** 28 }));
  const expected = JSON.parse(`[${printed.replaceAll("\n}\n{", "\n},{")}]`).flatMap((each) => each.items ?? each);
  const { objects } = await render({ "app.yaml": text });
  const written = ({ status: _, metadata: { name, labels }, ...rest }) => ({ name, labels, ...rest });
  expect(objects.map(written)).toEqual(expected.map(written));
}

test.each(Object.entries(SAMPLES))("%s read as in kubectl", (_, text) => expectSameAsKubectl(text));

test.skipIf(corpusIsAbsent()).each(["calico/3.27.5", "contour/1.28.8", "ingress-nginx/1.9.6"])(
  "%s reads as in kubectl",
  (name) => expectSameAsKubectl(readFileSync(join(corpus, "upstream/catalog", `${name}.yaml`))),
);
