import { join } from "node:path";
import { expect, test } from "vitest";
import { openCatalogs } from "../../src/catalog/open.ts";
import { addonctl } from "../support/command.ts";
import { writeCatalog, writeTree } from "../support/files.ts";
import { configMap } from "../support/objects.ts";

const header = { apiVersion: "addonctl.dev/v1", kind: "Package" };
const extension = (name, fields, files = {}) =>
  writeTree({ [`${name}/package.yaml`]: { ...header, name, extends: true, ...fields }, ...files });
const evidence = { kind: "tested", url: "https://example.com/support" };
const base = writeCatalog({
  tool: {
    description: "theirs",
    releases: [
      { version: "1.0.0", kubernetes: "<=1.30", evidence, provides: ["storage"], objects: [configMap("first")] },
      { version: "1.1.0", kubernetes: "<=1.31", evidence, objects: [configMap("second")] },
    ],
  },
});
const team = extension(
  "tool",
  {
    releases: [
      { version: "1.1.0", kubernetes: "<=1.32" },
      { version: "1.0.7", manifests: { path: "seven.yaml" } },
    ],
  },
  { "tool/seven.yaml": configMap("seventh") },
);
const both = ["--catalog", team, "--catalog", base];

test("an extension corrects one field, and adds a patch that has its series' facts", async () => {
  const { packages } = await openCatalogs([{ source: team }, { source: base }]);
  const { description, origin, releases } = packages.get("tool");
  expect([description, origin]).toEqual(["theirs", base]);
  expect(
    releases.map(({ version, kubernetes, evidence, provides }) => [version, kubernetes, evidence, provides]),
  ).toEqual([
    ["1.0.0", "<=1.30", evidence, ["storage"]],
    ["1.1.0", "<=1.32", undefined, undefined],
    ["1.0.7", "<=1.30", undefined, ["storage"]],
  ]);
});

test.each([
  ["1.1.0", "second"],
  ["1.0.7", "seventh"],
])("%s renders from the catalog that has its manifests", async (version, name) => {
  const { stdout } = await addonctl(["render", `tool@${version}`, "--kube-version", "1.30", ...both]);
  expect(stdout).toContain(`name: ${name}`);
});

test("with nothing to extend, the package is unusable and says what to name", async () => {
  const { status, stderr } = await addonctl(["plan", "tool", "--kube-version", "1.30", "--catalog", team]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`--catalog ${team} --catalog bundled`)]);
});

test("named after its package, it is refused and not passed over", async () => {
  const { status, stderr } = await addonctl([
    "plan",
    "tool",
    "--kube-version",
    "1.30",
    "--catalog",
    base,
    "--catalog",
    team,
  ]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`Name it first, as in --catalog ${team}`)]);
});

test("lint judges an extension as part of its package", async () => {
  expect(await addonctl(["catalog", "lint", team, "--catalog", base])).toMatchObject({ status: 0 });
  const alone = await addonctl(["catalog", "lint", team]);
  expect([alone.status, alone.stdout]).toEqual([
    2,
    expect.stringContaining("extends a package that no later catalog has"),
  ]);
});

test("where the bundled catalog ends, the refusal's own remedy gets a route", async () => {
  const { version, kubernetes } = (await openCatalogs([])).packages.get("kube-proxy").releases.at(-1);
  const next = `1.${Number(kubernetes.split(".")[1]) + 1}`;
  const cluster = {
    apiVersion: "addonctl.dev/v1",
    kind: "ClusterSnapshot",
    kubernetes,
    addons: [{ name: "kube-proxy", version }],
  };
  const args = ["plan", "--snapshot", join(writeTree({ "c.yaml": cluster }), "c.yaml"), "--to-kubernetes", next];
  const refused = await addonctl(args);
  expect([refused.status, refused.stderr]).toEqual([
    3,
    expect.stringContaining(`The catalog ends at kube-proxy ${version}`),
  ]);
  expect(refused.stderr).not.toContain("Do without");

  const newer = extension("kube-proxy", { releases: [{ version: `${next}.0`, kubernetes: next }] });
  const planned = await addonctl([...args, "--catalog", newer, "--catalog", "bundled", "-o", "json"]);
  expect(planned.json().spec.steps).toMatchObject([{ to: next }, { to: `${next}.0`, external: true }]);
});

test("a step names the version of a chart that lies in the catalog", async () => {
  const catalog = writeTree({
    "web/package.yaml": {
      ...header,
      name: "web",
      releases: [{ version: "2.1.0", manifests: { helm: { chart: "chart" } } }],
    },
    "web/chart/Chart.yaml": { apiVersion: "v2", name: "web", version: "7.0.0" },
  });
  const { json } = await addonctl(["plan", "web", "--kube-version", "1.30", "--catalog", catalog, "-o", "json"]);
  expect(json().spec.steps).toMatchObject([{ to: "2.1.0", chartVersion: "7.0.0" }]);
});
