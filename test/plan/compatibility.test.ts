import { describe, expect, test } from "vitest";
import { stateOfSnapshot } from "../../src/model/state.ts";
import { plan } from "../../src/plan/plan.ts";
import { upgradeability } from "../../src/plan/upgradeability.ts";
import { why } from "../../src/plan/why.ts";
import { asking, catalogOf, clusterOf, needs, refusalOf, specOf, stepsOf } from "./builders.ts";

const app = {
  detect: { charts: ["app-chart"] },
  "1.4.2": { kubernetes: ">=1.28 <=1.30", chartVersion: "7.4.2" },
  "1.4.6": { kubernetes: ">=1.28 <=1.31", chartVersion: "7.4.6" },
  "1.6.1": { kubernetes: ">=1.30 <=1.33", chartVersion: "7.6.1", upgradesFrom: ">=1.4.0" },
};
const route = { toKubernetes: "1.32" };
const entryOf = (addons, request = route, packages = { app }) =>
  specOf(packages, clusterOf("1.30", addons), request).compatibility[0];
const hops = (addons, request = route, packages = { app }) =>
  stepsOf(packages, clusterOf("1.30", addons), request).map((step) => step.replace(/^\d+ upgrade | after.*/g, ""));
const [to31, to32] = ["Kubernetes 1.30 → 1.31", "Kubernetes 1.31 → 1.32"];

describe("a version that is not listed", () => {
  test.each([
    ["1.4.0", "1.4.2", ["app 1.4.0 → 1.6.1", to31, to32]],
    ["1.4.5", "1.4.2", ["app 1.4.5 → 1.6.1", to31, to32]],
    ["1.4.9", "1.4.6", [to31, "app 1.4.9 → 1.6.1", to32]],
  ])("%s takes the facts of %s", (version, like, steps) => {
    expect(hops({ app: version })).toEqual(steps);
    expect(entryOf({ app: version })).toMatchObject({
      version,
      confidence: "inferred",
      reason: expect.stringContaining(`like ${like}`),
    });
  });

  test("older than the catalog, it moves before Kubernetes does", () => {
    const { steps, compatibility } = specOf({ app }, clusterOf("1.30", { app: "1.2.0" }), { toKubernetes: "1.31" });
    expect(steps.map(({ to, reason }) => [to, reason])).toEqual([
      ["1.4.6", "app 1.2.0 is older than every listed release, so what it supports is unknown"],
      ["1.31", "requested"],
    ]);
    expect(compatibility).toMatchObject([{ confidence: "inferred" }]);
  });

  test.each([
    [{ version: "1.2.0", wish: { version: "1.2.0" } }, "it is older than the first listed release, 1.4.2"],
    ["1.5.3", "the catalog has no release of its series"],
    ["1.7.0", "the catalog ends at 1.6.1"],
    ["7.4.6", "7.4.6 is the version of its chart, which installs app 1.4.6. Give it as chartVersion"],
    ["7.4.3", "7.4.3 is the version of its chart, which installs app 1.4. Give it as chartVersion"],
    [{ found: "it runs app:latest" }, "its version cannot be read (it runs app:latest)"],
  ])("%j is unknown, and the rest is planned", (state, reason) => {
    expect(entryOf({ app: state })).toMatchObject({ confidence: "unknown", reason });
    expect(hops({ app: state })).toEqual([to31, to32]);
    expect(upgradeability(catalogOf({ app }), clusterOf("1.30", { app: state })).upgradeable).toBe(false);
  });

  test("a stored revision speaks before the series", () => {
    const stored = { release: { version: "1.4.3", kubernetes: "<=1.35" } };
    expect(entryOf({ app: { version: "1.4.3", stored } }).confidence).toBe("stated");
    expect(hops({ app: { version: "1.4.3", stored } })).toEqual([to31, to32]);
  });
});

test("an add-on that is out of its range is not moved to a release that needs a newer Kubernetes", () => {
  const tool = { "1.0.0": { kubernetes: "<=1.29" }, "2.0.0": { kubernetes: ">=1.33 <=1.35" } };
  expect(refusalOf({ tool }, clusterOf("1.30", { tool: "1.0.2" }), asking("tool@2")).message).toContain(
    "tool 2.0.0 supports Kubernetes 1.33 to 1.35, and the cluster is on 1.30",
  );
});

test("a minimum alone is unbounded, wherever on the way it is met", () => {
  const open = { "1.0.0": { kubernetes: "<=1.30" }, "2.0.0": { kubernetes: ">=1.25 <2" } };
  expect(entryOf({ open: "1.0.0" }, route, { open })).toMatchObject({ version: "1.0.0", confidence: "unbounded" });
});

test("a plan with no Kubernetes step has no compatibility", () => {
  expect(specOf({ app }, clusterOf("1.30", { other: "1.0.0" }), asking("app")).compatibility).toBeUndefined();
});

test.each([
  ["apps", 'no catalog has it. Did you mean "app"?'],
  ["app-chart", 'no catalog has it. Did you mean "app"? app-chart is the name of its chart.'],
])("the name %s gets the package that was meant", (name, reason) => {
  expect(entryOf({ [name]: "1.4.2" }).reason).toBe(reason);
});

test("a chart's version asked for as the add-on's names the release", () => {
  expect(refusalOf({ app }, clusterOf("1.30"), asking("app@7.4.6")).message).toContain(
    "7.4.6 is the version of its chart, which installs app 1.4.6",
  );
});

describe("accepting", () => {
  const found = { version: "3.0.0", found: "it runs" };

  test("the flag accepts an unknown add-on, and what could not be read", () => {
    const cluster = clusterOf("1.30", { gizmo: found }, { unreadable: [{ name: "unreadable-secrets", reason: "no" }] });
    const { compatibility } = specOf({}, cluster, { ...route, allowUnsupported: ["unreadable-secrets"] });
    expect(compatibility.map(({ addon, confidence, accepted }) => [addon, confidence, accepted])).toEqual([
      ["gizmo", "unknown", undefined],
      ["unreadable-secrets", "unknown", true],
    ]);
  });

  test("an Addon stores that, and stands in the way of no plan that does not look for the add-on", () => {
    const wish = { allowUnsupported: true };
    const stored = specOf({}, clusterOf("1.30"), { wishes: [{ name: "gizmo", wish }] });
    expect([stored.steps, stored.wishes]).toEqual([[], [{ name: "gizmo", to: wish }]]);
    expect(stepsOf({ app }, clusterOf("1.30", { gizmo: { wish } }), asking("app"))).toEqual(["1 install app 1.6.1"]);
    const cluster = clusterOf("1.30", { gizmo: { ...found, wish } });
    expect(upgradeability(catalogOf({}), cluster)).toMatchObject({ upgradeable: true, blockers: [] });
  });
});

describe("what something else has installed", () => {
  const found = { version: "1.4.2", found: "it runs" };

  test("moves by external steps that name the chart, and gets no Addon", () => {
    const { steps, wishes } = specOf({ app }, clusterOf("1.30", { app: found }), { ...route, latest: true });
    expect(steps[0]).toMatchObject({ addon: "app", to: "1.6.1", chartVersion: "7.6.1", external: true });
    expect(wishes).toEqual([]);
  });

  test("is not pruned", () => {
    const request = { prune: true, wishes: [{ name: "other", wish: {} }] };
    expect(stepsOf({ app, other: { "1.0.0": {} } }, clusterOf("1.30", { app: found }), request)).toEqual([
      "1 install other 1.0.0",
    ]);
  });

  test("is bound by its chart's kubeVersion, with a package or without", () => {
    const cluster = clusterOf("1.30", { gizmo: { ...found, kubeVersion: ">=1.20.0-0 <1.32.0-0" } });
    const { message, remedies } = refusalOf({ app }, cluster, route);
    expect(message).toContain("The furthest that Kubernetes can go is 1.31.");
    expect(remedies.join()).not.toMatch(/without|remove/);
    expect(hops({ app: { ...found, version: "1.4.6", kubeVersion: "1.20 - 1.30" } })[0]).toBe("app 1.4.6 → 1.6.1");
  });

  test("is unknown while a plan that takes it over moves Kubernetes first", () => {
    const late = { "1.4.2": { kubernetes: "<=1.30" }, "2.0.0": { kubernetes: ">=1.32 <=1.33" } };
    const request = { ...route, wishes: [{ name: "app", wish: { version: "2" } }] };
    expect(entryOf({ app: found }, request, { app: late })).toMatchObject({
      confidence: "unknown",
      reason: expect.stringContaining("adopt it first"),
    });
  });

  test("at no known version, it is not installed again for what requires it", () => {
    const cluster = clusterOf("1.30", { app: { found: "it runs app:latest" } });
    expect(stepsOf({ app, top: { "1.0.0": needs("app") } }, cluster, asking("top"))).toEqual(["1 install top 1.0.0"]);
  });

  test("why says who installed it and what is known", () => {
    expect(why(catalogOf({ app }), clusterOf("1.30", { app: { ...found, version: "1.4.3" } }), "app")).toMatchObject({
      presence: ["something else installed it: it runs"],
      compatibility: { confidence: "inferred" },
      prospect: { steps: [{ to: "1.6.1", external: true }] },
    });
  });
});

describe("facts alone", () => {
  const facts = (kubernetes) => ({ kubernetes, manifests: undefined });

  test("give external steps", () => {
    const cloud = { "1.0.0": facts("<=1.30"), "2.0.0": facts("<=1.33") };
    expect(specOf({ cloud }, clusterOf("1.30", { cloud: "1.0.3" }), route).steps[0].external).toBe(true);
    expect(specOf({ cloud }, clusterOf("1.30"), asking("cloud")).steps).toMatchObject([{ external: true }]);
  });

  test("are not for an add-on that addonctl manages", () => {
    const mixed = { "1.0.0": { kubernetes: "<=1.30" }, "2.0.0": facts("<=1.33") };
    const cluster = clusterOf("1.30", { mixed: { version: "1.0.0", stored: { release: { version: "1.0.0" } } } });
    expect(refusalOf({ mixed }, cluster, route).message).toContain(
      "addonctl manages mixed, and has no manifests for 2.0.0",
    );
  });
});

test.each([
  ["7.4.6", "1.4.6", "stated"],
  ["7.4.3", "1.4", "inferred"],
  ["9.0.0", undefined, "unknown"],
])("a snapshot's chartVersion %s is the version %s", (chartVersion, version, confidence) => {
  const catalog = catalogOf({ app });
  const state = stateOfSnapshot({ kubernetes: "1.30", addons: [{ name: "app", chartVersion }] }, catalog);
  const [entry] = plan(catalog, state, route).spec.compatibility;
  expect([entry.version, entry.confidence]).toEqual([version, confidence]);
});

describe("a refusal", () => {
  const ending = (provides) => ({ "1.0.0": { kubernetes: "<=1.31", provides } });

  test.each(["cni", "dns", "service-proxy"])("never advises doing without %s, or what that requires", (capability) => {
    const core = { "1.0.0": { provides: [capability], ...needs("base") } };
    const alone = refusalOf({ core: ending([capability]) }, clusterOf("1.30", { core: "1.0.4" }), route);
    const below = refusalOf({ core, base: ending([]) }, clusterOf("1.30", { core: "1.0.0", base: "1.0.0" }), route);
    const moved = { wishes: [{ name: "core", wish: { namespace: "elsewhere" } }] };
    const elsewhere = refusalOf({ core: ending([capability]) }, clusterOf("1.30", { core: "1.0.0" }), moved);
    expect([alone, below, elsewhere].flatMap(({ remedies }) => remedies).join()).not.toMatch(/without|remove/i);
  });

  test("says where the catalog ends, and how to extend it", () => {
    const { message, remedies } = refusalOf({ tool: ending([]) }, clusterOf("1.30", { tool: "1.0.0" }), route);
    expect(message).toContain("The catalog ends at tool 1.0.0, which supports Kubernetes up to 1.31.");
    expect(remedies).toContain(
      "If upstream has a newer tool, list it in a package with extends: true (--catalog DIR --catalog bundled).",
    );
  });

  test("does not blame the catalog for a pin", () => {
    const cluster = clusterOf("1.30", { app: { version: "1.4.6", wish: { version: "1.4" } } });
    expect(refusalOf({ app }, cluster, route).message).not.toContain("catalog ends");
  });
});
