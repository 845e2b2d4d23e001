import { join } from "node:path";
import { satisfies } from "semver";
import { describe, expect, test } from "vitest";
import { loadCatalog } from "../../src/index.ts";
import { addonctl } from "../support/command.ts";
import { corpus, corpusIsAbsent, writeCatalog, writeTree } from "../support/files.ts";

describe("a snapshot of two add-ons", () => {
  const catalog = writeCatalog({
    app: { releases: [{ version: "1.0.0", kubernetes: "<=1.30", requires: [{ addon: "base", version: "<2" }] }] },
    base: { releases: [{ version: "1.0.0" }, { version: "2.0.0" }] },
  });
  const addons = ["app", "base"].map((name) => ({ name, version: "1.0.0" }));
  const snapshot = { apiVersion: "addonctl.dev/v1", kind: "ClusterSnapshot", kubernetes: "v1.29.4", addons };
  const given = ["--catalog", catalog, "--snapshot", join(writeTree({ "s.yaml": snapshot }), "s.yaml"), "-o", "json"];

  test("why says what holds back the newest release", async () => {
    const { status, json } = await addonctl(["why", "base", ...given]);
    expect(status).toBe(0);
    expect(json()).toEqual({
      addon: "base",
      version: "1.0.0",
      compatibility: { addon: "base", version: "1.0.0", confidence: "unbounded", reason: expect.any(String) },
      presence: ["it was asked for", "app 1.0.0 requires base <2"],
      atVersion: ["an add-on moves only when it is asked to, or has to"],
      prospect: {
        version: "2.0.0",
        heldBy: ["app 1.0.0 requires base <2"],
        refusal: { message: expect.stringContaining("Because of app and base"), remedies: expect.any(Array) },
      },
    });
  });

  test("a route that cannot be had ends with status 3 and remedies", async () => {
    const { status, json } = await addonctl(["plan", "--to-kubernetes", "1.32", ...given]);
    expect([status, json().error.code]).toEqual([3, "no-plan"]);
    expect(json().error.remedies[0]).toBe("Stop at Kubernetes 1.30 (--to-kubernetes 1.30).");
  });
});

test.skipIf(corpusIsAbsent())("13 real add-ons go from Kubernetes 1.29 to 1.34 in 36 steps", async () => {
  const [catalog, snapshot] = ["catalog", "snapshot-1.29.yaml"].map((name) => join(corpus, "upstream", name));
  const { json } = await addonctl([
    "plan",
    "--catalog",
    catalog,
    "--snapshot",
    snapshot,
    "--to-kubernetes",
    "1.34",
    "-o",
    "json",
  ]);
  expect(json().spec.steps).toHaveLength(36);
  expect(json().spec.warnings).toEqual([]);
});

test("the README's route, from the bundled catalog, moves each add-on before the minor that it does not support", async () => {
  const addons = Object.entries({ calico: "3.27.2", "cert-manager": "1.14.4", keda: "2.14.0" });
  const snapshot = {
    apiVersion: "addonctl.dev/v1",
    kind: "ClusterSnapshot",
    kubernetes: "v1.29.4",
    addons: addons.map(([name, version]) => ({ name, version })),
  };
  const file = join(writeTree({ "s.yaml": snapshot }), "s.yaml");
  const { status, json } = await addonctl(["plan", "--snapshot", file, "--to-kubernetes", "1.34", "-o", "json"]);
  expect(status).toBe(0);
  const { packages } = await loadCatalog(["bundled"]);
  const running = new Map(addons);
  const minors = [];
  for (const { action, addon, to } of json().spec.steps) {
    if (action !== "kubernetes") running.set(addon, to);
    else {
      minors.push(to);
      for (const [name, version] of running) {
        const { kubernetes } = packages.get(name).releases.find((each) => satisfies(each.version, `~${version}`));
        expect(satisfies(`${to}.0`, kubernetes), `${name} ${version} on ${to}`).toBe(true);
      }
    }
  }
  expect(minors).toEqual(["1.30", "1.31", "1.32", "1.33", "1.34"]);
});
