import { describe, expect, test } from "vitest";
import { openCatalogs } from "../../src/catalog/open.ts";
import { plan } from "../../src/plan/plan.ts";
import { addonctl } from "../support/command.ts";
import { writeTree } from "../support/files.ts";
import { largeCase } from "../support/large-catalog.ts";

const packageText = (name, body) => `apiVersion: addonctl.dev/v1\nkind: Package\nname: ${name}\n${body}\n`;
const released = (fields) => `releases: [{version: 1.0.0, manifests: {path: a.yaml}, ${fields}}]`;
const catalogOf = (bodies) =>
  writeTree(
    Object.fromEntries(Object.entries(bodies).map(([name, body]) => [`${name}/package.yaml`, packageText(name, body)])),
  );
const namesRead = async (source, forPackages) =>
  [...(await openCatalogs([{ source, forPackages }])).packages.keys()].sort();

describe("a catalog that is read for some packages", () => {
  test("has whatever could meet their requirements, however that is written, and no more", async () => {
    const source = catalogOf({
      app: released("requires: [{api: a.example/v1/A}, {capability: tracing}, {anyOf: [{addon: named}]}]"),
      named: released(""),
      plain: released("provides: [a.example/v1/A], requires: [{api: b.example/v1/B}]"),
      grouped:
        'series: [{version: "1", provides: [{b.example/v1: [B]}], requires: [{addon: last}], releases: [{version: 1.0.0}]}]',
      escaped: released('provides: ["trac\\x69ng"]'),
      last: released(""),
      user: released("requires: [{api: a.example/v1/A}]"),
      other: released("provides: [c.example/v1/C]"),
    });
    expect(await namesRead(source, ["app"])).toEqual(["app", "escaped", "grouped", "last", "named", "plain"]);
  });

  test.each([1, 2, 3])("gives the plan that the whole one gives (seed %i)", async (seed) => {
    const { packages, state } = largeCase(40, seed);
    const source = writeTree(Object.fromEntries(packages.map((pkg) => [`${pkg.name}/package.yaml`, pkg])));
    const [part, whole] = await Promise.all(
      [state.addons.map(({ name }) => name), undefined].map((forPackages) => openCatalogs([{ source, forPackages }])),
    );
    expect(part.packages.size).toBeLessThan(whole.packages.size / 2);
    expect(plan(part, state, { toKubernetes: "1.34" })).toEqual(plan(whole, state, { toKubernetes: "1.34" }));
  });

  test("still suggests any package for a name that is none", async () => {
    const source = catalogOf({ app: released(""), widget: released("") });
    const { stderr } = await addonctl(["plan", "app", "wigdet", "--kube-version", "1.34", "--catalog", source]);
    expect(stderr).toContain('Did you mean "widget"?');
  });
});
