import { symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { checkFiles } from "../../src/findings/files.ts";
import { pastRemovals, removalsOf } from "../../src/findings/removals.ts";
import { writeTree } from "../support/files.ts";

const FLOW = "flowcontrol.apiserver.k8s.io";
const steps = [{ id: "7", action: "kubernetes", from: "1.31", to: "1.32", after: [], reason: "" }];
const removals = [
  ...removalsOf({ packages: new Map() }, { kubernetes: "1.31", addons: [] }, steps),
  ...pastRemovals("1.31"),
];
const flow = (version, name = "slow") =>
  `apiVersion: ${FLOW}/${version}\nkind: FlowSchema\nmetadata:\n  name: ${name}\n`;
const chart = (files) => ({
  "app/Chart.yaml": { apiVersion: "v2", name: "app", version: "1.0.0" },
  ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`app/${name}`, text])),
});

async function found(files, prepare = (_root) => {}) {
  const root = writeTree(files);
  prepare(root);
  const findings = await checkFiles([root], removals);
  return findings.map(({ severity, code, step = "-", place }) =>
    [severity, code, step, relative(root, place.file), place.line ?? "-"].join(" "),
  );
}

test("a finding names the object, the version, its replacement, the step and the line", async () => {
  const file = join(writeTree({ "a.yaml": `${flow("v1")}---\n# old\n${flow("v1beta3")}` }), "a.yaml");
  expect(await checkFiles([file, file], removals)).toEqual([
    {
      code: "removed-api",
      severity: "blocker",
      step: "7",
      subject: file,
      place: { file, line: 7, column: 1 },
      message: `FlowSchema slow is written as ${FLOW}/v1beta3, which Kubernetes 1.32 stops serving. Its replacement is ${FLOW}/v1.`,
      remedies: [`Change it to ${FLOW}/v1, with any fields that differ there.`],
    },
  ]);
});

test("it finds objects in lists, JSON, values and files from Windows, and takes no reference for one", async () => {
  const object = { apiVersion: `${FLOW}/v1beta3`, kind: "FlowSchema", metadata: { name: "a" } };
  expect(
    await found({
      "deep/er/list.yml": { apiVersion: "v1", kind: "List", items: [object] },
      "one.json": JSON.stringify(object, null, 2),
      "values.yaml": { extraObjects: [object], target: { apiVersion: object.apiVersion, kind: "FlowSchema" } },
      "windows.yaml": Buffer.from(`\uFEFF# a\n${flow("v1beta3")}`.replaceAll("\n", "\r\n"), "utf16le"),
      "gone.yaml": flow("v1beta2"),
      "notes.md": flow("v1beta3"),
      ".git/a.yaml": flow("v1beta3"),
    }),
  ).toEqual([
    "blocker removed-api 7 deep/er/list.yml 4",
    "warning removed-api - gone.yaml 1",
    "blocker removed-api 7 one.json 2",
    "blocker removed-api 7 values.yaml 2",
    "blocker removed-api 7 windows.yaml 2",
  ]);
});

test("an unreadable file is named and hides no other, and blocks unless its text rules a removed API out", async () => {
  const files = {
    "a-binary.yaml": Buffer.from([0xff, 0x00, 0xc3]),
    "b-broken.yaml": "a: 1\nb: [\n",
    "c-half.yaml": `${flow("v1beta3")}---\n\tb: [`,
    "d.yaml": flow("v1beta3"),
  };
  const link = (root) => {
    symlinkSync(join(root, "nowhere"), join(root, "e-link.yaml"));
    symlinkSync(root, join(root, "loop"));
  };
  expect(await found(files, link)).toEqual([
    "blocker not-checked 7 a-binary.yaml -",
    "warning not-checked - b-broken.yaml 3",
    "blocker removed-api 7 c-half.yaml 1",
    expect.stringMatching(/^blocker not-checked 7 c-half.yaml \d/),
    "blocker removed-api 7 d.yaml 1",
    "blocker not-checked 7 e-link.yaml -",
  ]);
});

test("a path with nothing to read is no pass", async () => {
  expect(await found({ "notes.md": "" })).toEqual(["blocker not-checked 7  -"]);
  await expect(checkFiles([join(writeTree(), "typo")], removals)).rejects.toMatchObject({ exitStatus: 2 });
});

test("a chart is judged by what it renders after the step", async () => {
  const rest = "kind: FlowSchema\nmetadata:\n  name: a\n";
  expect(
    await found(
      chart({
        "values.yaml": { extra: false },
        "templates/_helpers.tpl": `{{- define "old" }}${FLOW}/v1beta3{{ end }}`,
        "templates/fixed.yaml": `{{- if true }}\n${flow("v1beta3", "{{ .Release.Name }}")}{{- end }}`,
        "templates/helped.yaml": `# a\n# b\napiVersion: {{ include "old" . }}\n${rest}`,
        "templates/optional.yaml": `{{- if .Values.extra }}\n${flow("v1beta3")}{{- end }}`,
        "templates/adapts.yaml": `{{- if .Capabilities.APIVersions.Has "${FLOW}/v1beta3" }}\napiVersion: ${FLOW}/v1beta3\n{{- else }}\napiVersion: ${FLOW}/v1\n{{- end }}\n${rest}`,
      }),
    ),
  ).toEqual([
    "blocker removed-api 7 app/templates/fixed.yaml 2",
    "blocker removed-api 7 app/templates/helped.yaml 3",
    "warning removed-api 7 app/templates/optional.yaml 2",
  ]);
});

test("a chart that needs values is read line by line, and matters only if it names a removed API", async () => {
  const needy = { "templates/needy.yaml": '{{ required "give a host" .Values.host }}' };
  expect(await found(chart({ ...needy, "templates/flow.yaml": flow("v1") }))).toEqual([]);
  expect(await found(chart({ ...needy, "templates/flow.yaml": flow("v1beta3") }))).toEqual([
    "blocker removed-api 7 app/templates/flow.yaml 1",
    "blocker not-checked 7 app -",
  ]);
});
