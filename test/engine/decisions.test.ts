import { describe, expect, test } from "vitest";
import { openCatalogs } from "../../src/catalog/open.ts";
import { independentParts } from "../../src/controller/reconcile/approval.ts";
import { culprits } from "../../src/controller/reconcile/blame.ts";
import { requestOf } from "../../src/controller/reconcile/planning.ts";
import { preview } from "../../src/engine.ts";
import { changedInputs } from "../../src/model/addon.ts";
import { AddonctlError } from "../../src/model/errors.ts";
import { healthUnder } from "../../src/model/fields.ts";
import { plan } from "../../src/plan/plan.ts";
import { blocker, unlessBlocked, warningsOf } from "../../src/preflight/finding.ts";
import { asking, catalogOf, clusterOf, needs } from "../plan/builders.ts";
import { writeCatalog } from "../support/files.ts";
import { configMap } from "../support/objects.ts";

function frozen(value) {
  for (const each of Object.values(value)) if (each && typeof each === "object") frozen(each);
  return Object.freeze(value);
}

test("rendering gives a new plan, and leaves the given one as it was", async () => {
  const source = writeCatalog({ web: { releases: [{ version: "1.0.0", objects: [configMap("web")] }] } });
  const [catalog, state] = [await openCatalogs([{ source }]), frozen(clusterOf("1.30"))];
  const saved = frozen(plan(catalog, state, asking("web")));
  const { plan: rendered } = await preview({ catalog, state }, saved, { mustRender: true, adopt: true });
  expect([saved.spec.steps[0].digest, rendered.spec.steps[0].digest]).toEqual([
    undefined,
    expect.stringMatching(/^sha256:/),
  ]);
  expect(rendered.spec.options).toEqual({ adopt: true });
});

test("a corrected health check replaces the one that the add-on was applied with", () => {
  const [own, wrong, right] = [
    ["Job", "true"],
    ["Widget", "false"],
    ["Widget", "true"],
  ].map(([kind, ready]) => ({ kind, ready }));
  const applied = { ignore: ["APIService"], checks: [wrong] };
  const revision = { health: { ...applied, checks: [own, wrong] }, wish: { health: applied } };
  expect(healthUnder(revision, { health: { checks: [right] } })).toEqual({ checks: [own, right] });
  expect(healthUnder(revision, undefined)).toEqual(revision.health);
});

test("the order of keys, and an empty map, change no input", () => {
  expect(changedInputs({ values: { a: 1, b: 2 }, patches: [] }, { values: { b: 2, a: 1 } })).toEqual([]);
  expect(changedInputs({ values: { a: 1 } }, { values: { a: 2 }, releaseName: "x" })).toEqual([
    "values",
    "releaseName",
  ]);
});

test("a blocker refuses the run wherever it stands among warnings", () => {
  const refusal = blocker([{ addon: "web", problem: "no" }], "not-owned", "Taken:", ["Adopt it."]);
  expect(unlessBlocked([...warningsOf(["careful"]), ...blocker([], "refused", "", [])])).toEqual(["careful"]);
  expect(() => unlessBlocked([...warningsOf(["careful"]), ...refusal])).toThrow(
    expect.objectContaining({ code: "not-owned", message: "Taken:\n  no", addons: ["web"] }),
  );
});

describe("the controller", () => {
  const catalog = catalogOf({
    base: { "1.0.0": {}, "2.0.0": {} },
    older: { "1.0.0": needs("base", "1") },
    newer: { "1.0.0": needs("base", "2") },
    hopeless: { "1.0.0": needs("base", "3") },
    alone: { "1.0.0": {} },
  });

  async function blamed(...suspects) {
    const state = clusterOf("1.30", Object.fromEntries(suspects.map((name) => [name, { wish: {} }])));
    const planOnly = async (names, unasked) => plan(catalog, state, { ...asking(...names), unasked });
    const attempt = { state, suspects, createdAt: (name) => String(suspects.indexOf(name)), plan: planOnly };
    return [...(await culprits(await planOnly(suspects).catch((error) => error), attempt)).keys()];
  }

  test("blames a spec that cannot be met alone, else the youngest of those that cannot be met together", async () => {
    expect(await blamed("hopeless", "alone")).toEqual(["hopeless"]);
    expect(await blamed("newer", "older", "alone")).toEqual(["older"]);
  });

  test("finds by halving whose fault an error is that names nobody", async () => {
    const fault = new AddonctlError("cluster-error", "no");
    const trial = async (names) => (names.includes("c") ? Promise.reject(fault) : undefined);
    expect([...(await culprits(fault, { suspects: ["a", "b", "c", "d"], trial })).keys()]).toEqual(["c"]);
  });

  test("states its holds in the request, and changes no catalog", () => {
    const bars = (_, version) => (version === "2.0.0" ? "it takes patches only" : undefined);
    const goal = { kind: "updates", addons: ["base"], bars };
    expect(requestOf({ offer: catalog }, goal, ["base"], new Map([["alone", "it is suspended"]])).holds).toEqual([
      { name: "alone", reason: "it is suspended" },
      { name: "base", reason: "it takes patches only", versions: ["2.0.0"] },
    ]);
  });

  test("cuts a plan into the parts that can be approved apart", () => {
    const parts = independentParts(frozen(plan(catalog, clusterOf("1.30"), asking("newer", "alone"))));
    expect(parts.map(({ spec }) => spec.wishes.map(({ name }) => name))).toEqual([["alone"], ["base", "newer"]]);
  });
});
