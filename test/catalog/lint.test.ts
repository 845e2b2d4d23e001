import { describe, expect, test } from "vitest";
import { lintCatalog } from "../../src/catalog/lint/lint.ts";
import { addonctl } from "../support/command.ts";
import { corpus, corpusIsAbsent, writeCatalog, writeTree } from "../support/files.ts";
import { configMap, crd, object } from "../support/objects.ts";

const lint = (directory) => lintCatalog(directory, { beside: [], wishes: new Map(), fetch: {} });
const release = (version, fields = {}) => ({ version, objects: [configMap("widget")], ...fields });

async function findingsOf(releases, { others = {}, ...fields } = {}) {
  const findings = await lint(writeCatalog({ widget: { releases, ...fields }, ...others }));
  return findings.map(({ severity, rule, message }) => `${severity} ${rule}: ${message}`);
}

describe("metadata against manifests", () => {
  test("names each disagreement", async () => {
    const objects = [
      crd("Widget"),
      object("monitoring.coreos.com/v1", "ServiceMonitor", "widget"),
      object("flowcontrol.apiserver.k8s.io/v1beta3", "FlowSchema", "widget"),
    ];
    const fields = { objects, kubernetes: ">=1.30", provides: ["example.com/v1/Gadget", "cni"] };
    expect((await findingsOf([release("1.0.0", fields)])).sort()).toEqual([
      "error kubernetes-range: widget 1.0.0 claims Kubernetes 1.36, but uses flowcontrol.apiserver.k8s.io/v1beta3/FlowSchema, which went in 1.32",
      "error provides: widget 1.0.0 has CRDs for example.com/v1/Widget, which provides does not list",
      "error provides: widget 1.0.0 provides example.com/v1/Gadget, but its manifests have no CRD or APIService that serves it",
      "error requires: widget 1.0.0 uses monitoring.coreos.com/v1/ServiceMonitor, which it neither provides nor requires",
    ]);
  });

  test("an API may come from a required add-on, or from an APIService", async () => {
    const objects = [
      object("example.com/v1", "Gear", "main"),
      object("apiregistration.k8s.io/v1", "APIService", "v1.metrics.example.com", {
        spec: { group: "metrics.example.com", version: "v1" },
      }),
    ];
    const others = {
      gears: { releases: [release("1.0.0", { objects: [crd("Gear")], provides: ["example.com/v1/Gear"] })] },
    };
    const fields = { objects, requires: [{ addon: "gears" }], provides: ["metrics.example.com/v1/Load"] };
    expect(await findingsOf([release("1.0.0", fields)], { others })).toEqual([]);
  });
});

test("finds releases that no edge reaches, or that lead nowhere", async () => {
  const releases = [
    release("1.0.0"),
    release("1.5.0", { withdrawn: "broken" }),
    release("2.0.0", { upgradesFrom: ">=1.8" }),
  ];
  expect(await findingsOf(releases, { defaultChannel: "fast" })).toEqual([
    "error channel: widget has no release in its default channel, fast",
    "error dead-end: widget 1.0.0 leads to no newer release",
    "error dead-end: widget 1.5.0 leads to no newer release",
    "warning unreachable: widget 2.0.0 is reached from no older release",
  ]);
});

describe("gaps in Kubernetes", () => {
  const ranges = (...all) => all.map((kubernetes, index) => release(`${index + 1}.0.0`, { kubernetes }));
  const stranded =
    "error kubernetes-gap: widget 1.0.0 strands its users on Kubernetes 1.30: no upgrade leads on to 1.31";
  test.each([
    [["1.29 - 1.30", "1.31 - 1.32"], false, [stranded]],
    [["1.29 - 1.30", "1.30 - 1.32"], false, []],
    [["1.29 - 1.30", ">=1.31"], false, [stranded]],
    [["1.30", "1.31"], true, []],
    [["1.30", "1.32"], true, [stranded]],
  ])("%j, following Kubernetes: %s", async (all, followsKubernetes, expected) => {
    expect(await findingsOf(ranges(...all), { followsKubernetes })).toEqual(expected);
  });

  test("a withdrawn release is no bridge", async () => {
    const [first, bridge, last] = ranges("1.30", "1.30 - 1.31", "1.31 - 1.32");
    expect(await findingsOf([first, { ...bridge, withdrawn: "broken" }, last])).toEqual([stranded]);
  });
});

test("finds requirements that nothing meets", async () => {
  const requires = [
    { addon: "absent" },
    { addon: "absent", optional: true },
    { addon: "base", version: ">=2" },
    { addon: "base" },
    { api: "policy/v1beta1/PodSecurityPolicy" },
    { capability: "cni" },
  ];
  const others = { base: { releases: [release("1.0.0", { kubernetes: "<=1.29" })] } };
  expect(await findingsOf([release("1.0.0", { requires, kubernetes: ">=1.30" })], { others })).toEqual([
    "error unmet-requirement: widget 1.0.0 requires absent, which no release meets",
    "error unmet-requirement: widget 1.0.0 requires base >=2, which no release meets",
    "error unmet-requirement: widget 1.0.0 requires base, but no release that meets this shares a Kubernetes version with it",
    "error unmet-requirement: widget 1.0.0 requires the API policy/v1beta1/PodSecurityPolicy, which no Kubernetes in its range serves",
    "warning unmet-requirement: widget 1.0.0 requires the capability cni, which only the cluster itself could provide",
  ]);
});

describe("changes to a CRD", () => {
  const spec = (properties, required = undefined) => ({
    schema: { type: "object", properties: { spec: { type: "object", properties, required } } },
  });
  const size = { type: "integer" };
  test.each([
    [
      { versions: ["v1beta1"] },
      { versions: ["v1"] },
      ["error: the two share no version, so every client of v1beta1 breaks at once"],
    ],
    [
      { versions: ["v1", "v1beta1"] },
      { versions: ["v1"] },
      ["warning: it drops v1beta1, so the objects stored in it have to be rewritten"],
    ],
    [{}, { scope: "Cluster" }, ["error: its scope goes from Namespaced to Cluster"]],
    [spec({ size }), spec({ size: { type: "string" } }), ["error: in v1, .spec.size goes from integer to string"]],
    [
      spec({ size }),
      spec({ count: size }, ["count"]),
      ["warning: in v1, .spec.size is removed and .spec.count becomes required"],
    ],
    [
      spec({ size: { enum: [1, 2] } }),
      spec({ size: { enum: [1], maximum: 1 } }),
      ["warning: in v1, .spec.size no longer allows 2 and .spec.size gets a maximum of 1"],
    ],
    [spec({ size }), spec({ size: { type: "number" }, count: { ...size, default: 1 } }, ["count"]), []],
  ])("%j to %j", async (before, after, expected) => {
    const releases = [before, after].map((options, index) => {
      const provides = (options.versions ?? ["v1"]).map((version) => `example.com/${version}/Widget`);
      return release(`${index + 1}.0.0`, { objects: [crd("Widget", options)], provides });
    });
    const prefix = " crd-change: widget 2.0.0 changes the CRD widgets.example.com of 1.0.0";
    expect((await findingsOf(releases)).map((line) => line.replace(prefix, ""))).toEqual(expected);
  });
});

describe("the command", () => {
  const files = {
    "widget/map.yaml": configMap("widget"),
    "widget/package.yaml": `apiVersion: addonctl.dev/v1
kind: Package
name: widget
releases:
  - version: 0.9.0
    manifest: {path: map.yaml}
  - version: 1.0.0
    manifests: {path: map.yaml}
    provides:
      - example.com/v1/Late  # lint: allow provides
    requires:
      - addon: coredns
`,
  };
  const run = (...args) => addonctl(["catalog", "lint", ".", ...args], { cwd: writeTree(files) });

  test("names file and line as text", async () => {
    expect(await run()).toMatchObject({
      status: 2,
      stdout: `widget/package.yaml:6:5: error: unknown field manifest [format]
  → Did you mean "manifests"?
widget/package.yaml:12:9: error: widget 1.0.0 requires coredns, which no release meets [unmet-requirement]
  → If another catalog has it, name that one with --catalog.
2 errors, 0 warnings
`,
    });
  });

  test("as JSON and as GitHub's annotations", async () => {
    const place = { file: "widget/package.yaml", line: 6, column: 5, package: "widget", version: "0.9.0" };
    expect((await run("--catalog", "bundled", "-o", "json")).json()).toEqual({
      findings: [
        {
          severity: "error",
          rule: "format",
          ...place,
          message: "unknown field manifest",
          remedy: 'Did you mean "manifests"?',
        },
      ],
      error: {
        code: "invalid-package",
        message: "1 error, 0 warnings",
        remedies: ["Follow the remedy of each finding."],
      },
    });
    expect((await run("--catalog", "bundled", "-o", "github")).stdout).toBe(
      '::error file=widget/package.yaml,line=6,col=5,title=format::unknown field manifest%0ADid you mean "manifests"?\n1 error, 0 warnings\n',
    );
  });

  test("fails on a warning only with --strict", async () => {
    const statusWith = async (...flags) => (await addonctl(["catalog", "lint", writeTree(), ...flags])).status;
    expect([await statusWith(), await statusWith("--strict")]).toEqual([0, 2]);
  });
});

test("reports a broken package once, and a release that does not render", async () => {
  const catalog = writeCatalog({
    widget: { releases: [release("1.0.0", { manifests: { path: "../../outside.yaml" } })] },
  });
  expect(await lint(writeTree({ "gadget/package.yaml": "a: 1\nb: [\n" }, catalog))).toMatchObject([
    { rule: "format", package: "gadget", line: 3, message: expect.stringMatching(/^not valid YAML/) },
    { rule: "render", package: "widget", line: 5, message: expect.stringContaining("leads out of") },
  ]);
});

test.skipIf(corpusIsAbsent())("in real add-ons, the only errors are CRDs that share no version", async () => {
  const errors = (await lint(`${corpus}/upstream/catalog`)).filter(({ severity }) => severity === "error");
  expect(errors).toMatchObject(
    Array(3).fill({ package: "external-snapshotter", version: "8.2.1", rule: "crd-change" }),
  );
});
