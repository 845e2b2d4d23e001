import { expect, test } from "vitest";
import { openCatalogs } from "../../src/catalog/open.ts";
import { parsePackage } from "../../src/catalog/package-file.ts";
import { versionOfChart } from "../../src/model/series.ts";
import { plan } from "../../src/plan/plan.ts";
import { writeTree } from "../support/files.ts";

const [commit, digest] = ["a".repeat(40), `sha256:${"1".repeat(64)}`];
const head = (name) => `apiVersion: addonctl.dev/v1\nkind: Package\nname: ${name}\n`;
const WIDGET = `${head("widget")}values: { size: 1 }
upstream: { git: { url: https://example.com/widget } }
common:
  upgradesFrom: ">={previous}"
  provides: [example.com/v1/Widget]
  manifests: { git: https://example.com/widget, path: "deploy/{version}.yaml" }
  chart: { helm: { repo: https://example.com/charts, chart: widget, values: { text: "{version}" } } }
series:
  - version: 1.10
    kubernetes: ">=1.28 <=1.31"
    endOfLife: 2025-06-30
    changes: [{ kind: breaking, text: Gone., url: https://example.com/1.10 }]
    releases:
      - { version: 1.10.0, chartVersion: 4.10.0, otherCharts: [4.10.1], digest: "${digest}", commit: ${commit} }
      - { version: 1.10.1, kubernetes: ">=1.28 <=1.32" }
  - version: "2"
    provides: []
    releases:
      - { version: 2.3.0, commit: ${commit} }
`;
const read = async (text) => (await parsePackage(text, "package.yaml")).pkg;

test("a patch takes its series' facts, and fills its pins into the sources", async () => {
  const shared = {
    upgradesFrom: ">=1.9.0",
    provides: ["example.com/v1/Widget"],
    endOfLife: "2025-06-30",
    changes: [{ kind: "breaking", text: "Gone.", url: "https://example.com/1.10", since: "1.10.0" }],
  };
  const inGit = (version) => ({ git: "https://example.com/widget", path: `deploy/${version}.yaml`, commit });
  const helm = { repo: "https://example.com/charts", chart: "widget", values: { text: "{version}" } };
  expect((await read(WIDGET)).releases).toEqual([
    {
      ...shared,
      version: "1.10.0",
      kubernetes: ">=1.28 <=1.31",
      chartVersion: "4.10.0",
      otherCharts: ["4.10.1"],
      manifests: inGit("1.10.0"),
      chart: { helm: { ...helm, version: "4.10.0", digest } },
    },
    { ...shared, version: "1.10.1", kubernetes: ">=1.28 <=1.32" },
    { version: "2.3.0", upgradesFrom: ">=1.10.0", provides: [], manifests: inGit("2.3.0") },
  ]);
});

test("sources and APIs hold from where they are written, and a range for its own series alone", async () => {
  const { releases } = await read(`${head("widget")}series:
  - version: "1.1"
    releases: [{version: 1.1.0}]
  - version: "1.0"
    kubernetes: "<=1.30"
    provides: [dns, example.com/v1: [A, B]]
    manifests: {path: "{series}/{version}.yaml"}
    releases: [{version: 1.0.0}, {version: 1.0.1, provides: [example.com/v2/A]}]
  - {version: "1.2", manifests: [], releases: [{version: 1.2.0}]}
`);
  expect(releases.map(({ kubernetes, provides, manifests }) => [kubernetes, provides, manifests?.path])).toEqual([
    ["<=1.30", ["dns", "example.com/v1/A", "example.com/v1/B"], "1.0/1.0.0.yaml"],
    ["<=1.30", ["example.com/v2/A"], "1.0/1.0.1.yaml"],
    [undefined, ["example.com/v2/A"], "1.1/1.1.0.yaml"],
    [undefined, ["example.com/v2/A"], undefined],
  ]);
});

test("any of a release's charts names it", async () => {
  const pkg = await read(WIDGET);
  expect(["4.10.0", "4.10.1", "4.10.7"].map((chart) => versionOfChart(pkg, chart))).toEqual([
    "1.10.0",
    "1.10.0",
    "1.10",
  ]);
});

test.each([
  ["version: 2.3.0", "version: 3.0.0", "package.yaml:22:11: release 3.0.0 is not of the series 2"],
  ["version: 1.10.1", "version: 1.10.0", "package.yaml:18:11: release 1.10.0 is listed twice"],
  ['version: "2"', 'version: "1"', "the series 1.10 is listed twice"],
  ["2025-06-30", "30.6.2025", "package.yaml:14:"],
  [">={previous}", ">={last}", "is not a version range"],
])("%s written as %s is refused", async (right, wrong, message) => {
  await expect(read(WIDGET.replace(right, wrong))).rejects.toThrow(message);
});

test("a series with a field of a later addonctl is skipped, and the others stay", async () => {
  const { pkg, warnings } = await parsePackage(WIDGET.replace("provides: []", "hologram: 1"), "package.yaml");
  expect(pkg.releases.map(({ version }) => version)).toEqual(["1.10.0", "1.10.1"]);
  expect(warnings).toEqual([expect.stringContaining("widget 2 is skipped")]);
});

test("an extension corrects every patch of a series at once", async () => {
  const team = `${head("widget")}extends: true\nseries: [{ version: "1.10", kubernetes: "<=1.33" }]`;
  const sources = [team, WIDGET].map((text) => ({ source: writeTree({ "widget/package.yaml": text }) }));
  const { releases } = (await openCatalogs(sources)).packages.get("widget");
  expect(releases.map(({ kubernetes }) => kubernetes)).toEqual(["<=1.33", "<=1.33", undefined]);
});

test("the charts of one add-on move in their order, a series at a time", async () => {
  const series = ["1.1", "1.2", "1.3"].map((version) => ({ version, releases: [{ version: `${version}.0` }] }));
  const file = (name, leader) => ({
    [`${name}/package.yaml`]: `${head(name)}common: {upgradesFrom: ">={previous}"}\nseries: ${JSON.stringify(series)}\nfollows: [${leader ? `{addon: ${leader}}` : ""}]`,
  });
  const source = writeTree({ ...file("crds"), ...file("core", "crds"), ...file("a-gateway", "core") });
  const addons = ["crds", "core", "a-gateway"].map((name) => ({ name, version: "1.1.0", wish: {} }));
  const request = { targets: [{ name: "a-gateway", range: "1.3" }] };
  const { steps } = plan(await openCatalogs([{ source }]), { kubernetes: "1.30", addons }, request).spec;
  expect(steps.map(({ addon, to }) => `${addon} ${to}`).filter((step) => step.endsWith("1.3.0"))).toEqual([
    "crds 1.3.0",
    "core 1.3.0",
    "a-gateway 1.3.0",
  ]);
  const at = { crds: 1, core: 1, "a-gateway": 1 };
  for (const { addon, to } of steps) {
    at[addon] = Number(to.split(".")[1]);
    for (const lead of [at.crds - at.core, at.core - at["a-gateway"]]) expect([0, 1]).toContain(lead);
  }
});
