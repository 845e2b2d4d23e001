import { expect, test } from "vitest";
import { splitValues } from "../../src/change/secret-fields.ts";
import { splitImage } from "../../src/model/object.ts";
import { versionIn } from "../../src/scan/found-version.ts";
import { recognise } from "../../src/scan/recognise.ts";

const WIDGET = "widgets.example.com/v1/Widget";
const pkg = (name, fields = {}, release = {}) => ({
  name,
  ...fields,
  releases: ["1.1.0", "1.2.0"].map((version) => ({ version, manifests: { path: "." }, ...release })),
});
const running = (image, { name = "app", namespace = "ns", labels = {} } = {}) => ({
  ref: { apiVersion: "apps/v1", kind: "Deployment", namespace, name },
  labels,
  images: [splitImage(image)],
});
const widgetCrd = (metadata) => ({
  apis: [WIDGET],
  crds: new Map([["widgets.example.com/Widget", { metadata: { name: "widgets", ...metadata } }]]),
});

function found(packages, listing) {
  const warnings = [];
  const all = { workloads: [], releases: [], apis: [], crds: new Map(), ...listing };
  const detections = recognise(packages, all, (warning) => warnings.push(warning));
  return [...detections.map(({ name, version }) => `${name} ${version}`), ...warnings];
}

test.each([
  ["v1.2.0", "1.2.0"],
  ["v1.2.0-minimal-eksbuild.2", "1.2.0"],
  ["distroless-v1.10.13", "1.10.13"],
  ["1.3.0-rc.1", "1.3.0-rc.1"],
  ["1.2", undefined],
  ["1.2.0.4", undefined],
  ["latest", undefined],
])("the tag %s gives %s", (tag, version) => {
  expect(versionIn(tag, pkg("tool"))).toBe(version);
});

test("an image is known by its project's name, unless its version is another product's", () => {
  expect(found([pkg("tool")], { workloads: [running("quay.io/tool/node:v1.2.0")] })).toEqual(["tool 1.2.0"]);
  expect(found([pkg("tool")], { workloads: [running("quay.io/tool/tool-csi:v0.8.0")] })).toEqual([]);
});

test("labels give the version that a digest hides, and with neither the add-on is found with no version", () => {
  const image = "example.com/tool@sha256:00";
  const labels = { "app.kubernetes.io/name": "tool", "app.kubernetes.io/version": "v1.1.0" };
  expect(found([pkg("tool")], { workloads: [running(image, { labels })] })).toEqual(["tool 1.1.0"]);
  expect(found([pkg("tool")], { workloads: [running(image)] })).toEqual([
    "tool undefined",
    "The version of tool cannot be read: Deployment ns/app runs example.com/tool.",
  ]);
});

test.each([
  ["mirror.corp/tool-controller:v1.1.0", "tool 1.1.0"],
  ["example.com/tool/controller:latest", "tool undefined"],
  ["example.com/tool/controller@sha256:0a", "tool 1.2.0"],
])("where %s runs under labels that say 1.2.0, the finding is %s", (image, detection) => {
  const labels = { "app.kubernetes.io/name": "tool", "app.kubernetes.io/version": "1.2.0" };
  const tool = pkg("tool", { detect: { images: ["example.com/tool/controller"] } });
  expect(found([tool], { workloads: [running(image, { labels })] })[0]).toBe(detection);
});

test("what runs outweighs Helm's record, and the disagreement is told", () => {
  const releases = [{ name: "t", namespace: "ns", chart: { name: "tool", version: "9.0.0", appVersion: "1.1.0" } }];
  expect(found([pkg("tool")], { releases, workloads: [running("tool:1.2.0")] })).toEqual([
    "tool 1.2.0",
    "tool is taken to be 1.2.0 because Deployment ns/app runs tool:1.2.0, but the Helm release ns/t is of the chart tool 9.0.0.",
  ]);
});

test("a release that changed only its copied chart is not mistaken for the one before in silence", () => {
  const tool = pkg("tool", {}, { manifests: { helm: { chart: "chart" } } });
  const labels = { "helm.sh/chart": "tool-1.2.0", "app.kubernetes.io/version": "1.1.0" };
  expect(found([tool], { workloads: [running("other:1.1.0", { labels })] })).toEqual(["tool 1.2.0"]);
  expect(found([tool], { workloads: [running("tool:1.1.0", { labels })] })).toEqual([
    "tool 1.1.0",
    expect.stringContaining("but Deployment ns/app is labelled helm.sh/chart=tool-1.2.0"),
  ]);
});

test("of two installs, the one in the package's namespace has its name, and the other its workload's", () => {
  const workloads = [running("tool:1.2.0", { namespace: "home" }), running("tool:1.1.0")];
  expect(found([pkg("tool", { namespace: "home" })], { workloads })).toEqual(["app 1.1.0", "tool 1.2.0"]);
  expect(found([pkg("tool", { namespace: "ns" })], { workloads })).toEqual(["app 1.2.0", "tool 1.1.0"]);
});

test("a mere likeness needs the package's APIs, and is called one", () => {
  const packages = [pkg("acme", {}, { provides: [WIDGET] })];
  const workloads = [running("example.com/widgets-ctl:1.1.0", { name: "widgets" })];
  expect(found(packages, { workloads })).toEqual([]);
  expect(found(packages, { workloads, apis: [WIDGET] })).toEqual([
    "acme 1.1.0",
    "acme is taken to be 1.1.0 by likeness alone: its APIs are served, and Deployment ns/widgets runs example.com/widgets-ctl:1.1.0.",
  ]);
});

test("CRDs make an install only of a package that has no image", () => {
  const listing = widgetCrd({ labels: { "app.kubernetes.io/version": "1.1.0" } });
  expect(found([pkg("acme", { detect: { images: ["acme"] } }, { provides: [WIDGET] })], listing)).toEqual([
    "acme is left out, because only its CRDs are there: the CRD widgets is marked app.kubernetes.io/version=1.1.0.",
  ]);
  expect(found([pkg("acme", {}, { provides: [WIDGET] })], listing)).toEqual([
    "acme 1.1.0",
    "acme is taken to be 1.1.0 by its CRDs alone, which an earlier install may have left behind.",
  ]);
});

test("of rivals for the same CRDs, the closer fit counts", () => {
  const rivals = [
    pkg("extended", {}, { provides: [WIDGET, `${WIDGET}Pool`] }),
    pkg("plain", {}, { provides: [WIDGET] }),
  ];
  expect(found(rivals, widgetCrd({ annotations: { "example.com/bundle-version": "v1.2.0" } }))).toEqual([
    "plain 1.2.0",
    "extended is left out: it fits too, but provides the same APIs as plain.",
  ]);
});

test("values that look secret are kept out of a wish", () => {
  const open = {
    existingSecret: "login",
    tolerations: [{ key: "dedicated" }],
    automountToken: true,
    resources: {},
    affinity: null,
  };
  const hidden = { env: [{ name: "DB_PASSWORD", value: "x" }], url: "postgres://me:pw@db", credentials: { id: "y" } };
  expect(splitValues({ ...open, ...hidden }, [])).toEqual([open, hidden]);
});

const helmRelease = (name, chart) => ({ name, namespace: "ns", revision: 1, values: {}, manifest: "", chart });

test("a package that is numbered as its chart never takes the application's version", () => {
  const releases = [helmRelease("stack", { name: "stack", version: "88.9.0", appVersion: "1.2.0" })];
  expect(found([pkg("stack", { numbering: "chart" })], { releases })).toEqual(["stack 88.9.0"]);
});

test("a chart with a common name counts only if it comes from the package's project", () => {
  const mesh = pkg("mesh-base", { detect: { charts: ["acme/Mesh#base"] } });
  const chart = { name: "base", version: "1.2.0", appVersion: "1.2.0" };
  const from = (...homes) => found([mesh], { releases: [helmRelease("base", { ...chart, homes })] });
  expect(from("https://github.com/acme/mesh")).toEqual(["mesh-base 1.2.0"]);
  expect([from("https://example.com/our-base"), from()]).toEqual([[], []]);
});

test.each([
  ["its subchart", { release: "ns/stack" }, true],
  ["labelled as its part", { labels: { "app.kubernetes.io/part-of": "stack" } }, true],
  ["started by its operator", { isOwned: true }, true],
  ["only in the same namespace", {}, false],
])("an add-on that is %s belongs to a stack: %o", (_, marks, isPart) => {
  const [stack, operator] = ["stack", "operator"].map((name) =>
    pkg(name, { detect: { images: [`example.com/acme/${name}`] } }, { provides: isPart ? [WIDGET] : [] }),
  );
  const listing = {
    ...widgetCrd({}),
    releases: [helmRelease("stack", { name: "stack", version: "1.1.0" })],
    workloads: [
      { ...running("example.com/acme/stack:1.1.0"), release: "ns/stack" },
      { ...running("example.com/acme/operator:1.2.0", { name: "operator" }), ...marks },
    ],
  };
  const detections = recognise([stack, operator], listing, () => {});
  expect(detections.map((each) => [each.name, each.isPart ?? false])).toEqual([
    ["operator", isPart],
    ["stack", false],
  ]);
});
