import { describe, expect, test } from "vitest";
import { describeStep } from "../../src/model/plan.ts";
import { stateOfSnapshot } from "../../src/model/state.ts";
import { externalProgress } from "../../src/plan/external-steps.ts";
import { newerReleases } from "../../src/plan/newer-releases.ts";
import { plan } from "../../src/plan/plan.ts";
import { everyPatchCase } from "../support/every-patch.ts";
import { asking, catalogOf, clusterOf, failureOf, needs, refusalOf, specOf } from "./builders.ts";

const patches = (series, count, facts = {}) =>
  Object.fromEntries(Array.from({ length: count }, (_, patch) => [`${series}.${patch}`, facts]));
const moves = (packages, state, request) =>
  specOf(packages, state, request).steps.map((step) => `${describeStep(step)}${step.external ? " (external)" : ""}`);

describe("with every patch listed", () => {
  const app = {
    ...patches("1.0", 40, { kubernetes: "<=1.30" }),
    ...patches("1.1", 40, { kubernetes: "<=1.30" }),
    ...patches("1.2", 40, { kubernetes: "<=1.31", upgradesFrom: ">=1.1.0" }),
  };

  test("each hop lands on the newest patch of its series, and what need not move stays", () => {
    const cluster = clusterOf("1.30", { app: "1.0.3", calm: "2.0.1" });
    expect(moves({ app, calm: patches("2.0", 30) }, cluster, { toKubernetes: "1.31" })).toEqual([
      "upgrade app 1.0.3 → 1.1.39",
      "upgrade app 1.1.39 → 1.2.39",
      "upgrade Kubernetes 1.30 → 1.31",
    ]);
  });

  test.each([
    ["1.1.7", "1.1.7"],
    ["<1.1.7", "1.1.6"],
    ["<=1.1.7", "1.1.7"],
    [">1.0.38 <1.1.0", "1.0.39"],
    ["1.0.9 || 1.0.20", "1.0.20"],
    ["<1.1.0 !=1.0.39", "1.0.38"],
  ])("a pin of %s, and a requirement of it, end on %s", (range, end) => {
    const cluster = clusterOf("1.30", { app: "1.0.3" });
    expect(moves({ app }, cluster, { ...asking(`app@${range}`), latest: true })).toEqual([
      `upgrade app 1.0.3 → ${end}`,
    ]);
    expect(moves({ app, user: { "1.0.0": needs("app", range) } }, clusterOf("1.30"), asking("user"))).toEqual([
      `install app ${end}`,
      "install user 1.0.0",
    ]);
  });

  test("a downgrade and a hold tell single patches apart too", () => {
    const cluster = clusterOf("1.30", { app: "1.1.30" });
    expect(moves({ app }, cluster, { ...asking("app@<1.1.9"), allowDowngrade: true })).toEqual([
      "downgrade app 1.1.30 → 1.1.8",
    ]);
    const holds = [{ name: "app", versions: ["1.2.39", "1.2.38"], reason: "they failed" }];
    expect(moves({ app }, cluster, { latest: true, holds })).toEqual(["upgrade app 1.1.30 → 1.2.37"]);
  });

  test("a saved plan's later steps are judged at the patches that they name, which need not be the newest now", () => {
    const catalog = catalogOf({ app });
    const at = (version) => clusterOf("1.30", { app: { version, wish: { managed: false } } });
    const planned = plan(catalog, at("1.0.3"), { toKubernetes: "1.31" });
    planned.spec.steps[1].to = "1.2.4";
    expect(externalProgress(catalog, at("1.1.4"), planned, new Set(), new Set())).toEqual({
      done: new Set(["1"]),
      misfits: new Map(),
    });
  });

  test("a follower moves once for each minor, and a refusal speaks of ranges", () => {
    const { packages, state } = everyPatchCase();
    const catalog = { packages: new Map(packages.map((pkg) => [pkg.name, pkg])) };
    const { steps } = plan(catalog, state, { toKubernetes: "1.32" }).spec;
    // Its last patch, the 13th, has no chart.
    expect(steps.flatMap(({ addon, to }) => (addon === "proxy" ? to : []))).toEqual(["1.30.12", "1.31.12", "1.32.12"]);
    expect(failureOf(() => plan(catalog, state, { toKubernetes: "1.34", ...asking("stack@<50") })).message).toBe(
      `No plan reaches Kubernetes 1.34.

Because of stack:
  - stack is wanted at <50
  - stack 45.2.1 to 50.4.3 do not support Kubernetes 1.32
  - stack 50.4.3 supports Kubernetes 1.27 to 1.31

The furthest that Kubernetes can go is 1.31.`,
    );
  });
});

describe("where some releases have no sources", () => {
  const bare = { manifests: undefined };
  const charted = (version) => ({ manifests: undefined, chart: { helm: { chart: "app", repo: "r", version } } });
  const app = {
    "1.0.0": { kubernetes: "<=1.30", chartVersion: "4.0.0" },
    "1.1.0": { kubernetes: "<=1.31", chartVersion: "4.1.0" },
    "1.1.1": { kubernetes: "<=1.31" },
    "1.1.2": { kubernetes: "<=1.31", ...bare },
    "1.2.0": { kubernetes: "<=1.32", ...bare },
  };
  const route = (addon, toKubernetes) => moves({ app }, clusterOf("1.30", { app: addon }), { toKubernetes })[0];

  test("a fresh install and an upgrade take the newest release with manifests", () => {
    expect(moves({ app }, clusterOf("1.30"), asking("app"))).toEqual(["install app 1.1.1"]);
    expect(moves({ app }, clusterOf("1.30", { app: "1.0.0" }), { latest: true })).toEqual([
      "upgrade app 1.0.0 → 1.1.1",
    ]);
    expect(route("1.0.0", "1.31")).toBe("upgrade app 1.0.0 → 1.1.1");
  });

  test("what is installed from a chart takes the newest with a chart, and anything else the newest", () => {
    expect(route({ version: "1.0.0", found: "Helm", fromChart: true }, "1.31")).toBe(
      "upgrade app 1.0.0 → 1.1.0 (external)",
    );
    expect(route({ version: "1.0.0", found: "a cloud" }, "1.31")).toBe("upgrade app 1.0.0 → 1.2.0 (external)");
  });

  test.each([
    { addons: [{ name: "app", chartVersion: "4.0.0" }] },
    { addons: [{ name: "app", version: "1.0.0" }], installs: [{ addon: "app", fromChart: true }] },
  ])("a snapshot can say that it is: %j", (snapshot) => {
    const state = stateOfSnapshot({ kubernetes: "1.30", ...snapshot }, catalogOf({ app }));
    expect(specOf({ app }, state, { toKubernetes: "1.31" }).steps[0]).toMatchObject({
      to: "1.1.0",
      chartVersion: "4.1.0",
    });
  });

  test("facts alone serve where nothing else does", () => {
    expect(route("1.0.0", "1.32")).toBe("upgrade app 1.0.0 → 1.2.0 (external)");
    expect(route({ version: "1.0.0", found: "Helm", fromChart: true }, "1.32")).toBe(
      "upgrade app 1.0.0 → 1.2.0 (external)",
    );
    expect(moves({ app }, clusterOf("1.30"), asking("app@1.1.2"))).toEqual(["install app 1.1.2 (external)"]);
  });

  test("addonctl's own add-on keeps to its packaging", () => {
    const both = {
      "1.0.0": { ...charted("4.0.0"), manifests: { path: "." } },
      "1.0.1": {},
      "1.0.2": charted("4.0.2"),
      "1.0.3": bare,
    };
    const as = (packaging) =>
      clusterOf("1.30", { both: { version: "1.0.0", stored: { release: { version: "1.0.0" }, packaging } } });
    expect(moves({ both }, as("chart"), { latest: true })).toEqual(["upgrade both 1.0.0 → 1.0.2"]);
    expect(moves({ both }, as("manifests"), { latest: true })).toEqual(["upgrade both 1.0.0 → 1.0.1"]);
    expect(newerReleases(catalogOf({ both }), as("manifests")).get("both").newest).toBe("1.0.1");
    expect(refusalOf({ both }, as("manifests"), asking("both@>=1.0.2")).message).toContain(
      "has no manifests for 1.0.2 and 1.0.3",
    );
  });
});
