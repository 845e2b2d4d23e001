import { describe, expect, test } from "vitest";
import { apisForSnapshot, blockersOfRevision, findingsOfNextMinor, withFindings } from "../../src/findings/findings.ts";
import { unsettledError } from "../../src/findings/refusal.ts";
import { isSettled } from "../../src/model/plan.ts";
import { plan } from "../../src/plan/plan.ts";
import { asking, catalogOf, clusterOf } from "../plan/builders.ts";
import { object } from "../support/objects.ts";

const FLOW = "flowcontrol.apiserver.k8s.io/v1beta3/FlowSchema";
const [OLD, NEW] = ["v1beta1", "v1"].map((version) => `example.com/${version}/Safe`);
const today = "2020-01-01";
const packages = {
  vault: {
    "1.0.0": { provides: [OLD] },
    "2.0.0": { provides: [OLD, NEW] },
    "3.0.0": { provides: [NEW], endOfLife: "2025-06-01" },
  },
  mesh: { detect: { charts: ["mesh-chart"] }, "1.0.0": { kubernetes: "<=1.31" }, "2.0.0": { kubernetes: "<=1.36" } },
  "kube-proxy": { followsKubernetes: true, "1.31.0": { kubernetes: "1.31" }, "1.32.0": { kubernetes: "1.32" } },
};
const catalog = catalogOf(packages);

async function planned(state, request, options = {}) {
  return withFindings({ catalog, state }, plan(catalog, state, request), { today, ...options });
}

async function found(state, request, options = {}) {
  const { findings, steps } = (await planned(state, request, options)).spec;
  return findings?.map(({ severity, code, subject, step }) =>
    [severity, code, subject, steps.find(({ id }) => id === step)?.to ?? "-"].join(" "),
  );
}

const use = (api, more = {}) => ({ api, source: "writer", object: { name: "a" }, writer: "kubectl", ...more });
const using = (addons, ...apiUses) => clusterOf("1.31", addons, { inspection: { addonApis: [OLD], apiUses } });

describe("a snapshot with no inspection", () => {
  test("is neither clean nor blocked", async () => {
    const route = await planned(clusterOf("1.31"), { toKubernetes: "1.32" });
    expect(route.spec.findings).toMatchObject([{ code: "not-checked", severity: "warning", step: "1" }]);
    expect(isSettled(route.spec)).toBe(true);
    expect(await found(clusterOf("1.31", { vault: "1.0.0" }), asking("vault@3"))).toEqual([
      "warning not-checked snapshot 3.0.0",
    ]);
  });

  test("has no findings where no step calls for a look, and a clean one has an empty list", async () => {
    expect(await found(clusterOf("1.31", { vault: "1.0.0" }), asking("vault@2"))).toBeUndefined();
    expect(await found(using({}), { toKubernetes: "1.32" })).toEqual([]);
  });

  test("is as good as one that did not look for the API", async () => {
    const state = clusterOf("1.31", { vault: "1.0.0" }, { inspection: {} });
    expect(await found(state, asking("vault@3"))).toEqual(["warning not-checked snapshot 3.0.0"]);
    expect(apisForSnapshot(catalog, state.addons)).toEqual(expect.arrayContaining([OLD, FLOW]));
  });
});

describe("a removed API", () => {
  const toNext = { toKubernetes: "1.32" };
  const record = { source: "helm", writer: "mesh/mesh", partOf: "mesh-chart" };

  test("in the Helm release of an add-on that moves first is not reported, unless the user's values put it there", async () => {
    expect(await found(using({ mesh: "1.0.0" }, use(FLOW, record)), toNext)).toEqual([]);
    for (const state of [
      using({ mesh: "2.0.0" }, use(FLOW, record)),
      using({ mesh: "1.0.0" }, use(FLOW, { ...record, partOf: undefined })),
    ])
      expect(await found(state, toNext)).toEqual(["blocker removed-api helm/mesh/mesh 1.32"]);
  });

  test("of an add-on is left to its own controller, and another controller gets a warning", async () => {
    const reports = (writer) => use(OLD, { source: "status-writer", writer });
    expect(
      await found(using({ vault: "1.0.0" }, reports("vault-manager"), reports("other")), asking("vault@3")),
    ).toEqual(["warning removed-api Safe@other 3.0.0"]);
  });

  test("whose replacement is not served yet names the release that serves both", async () => {
    const { findings } = (await planned(using({ vault: "1.0.0" }, use(OLD)), asking("vault@3"))).spec;
    expect(findings[0].remedies).toEqual([
      "First go as far as vault 2.0.0, which serves both. Change it to example.com/v1 where kubectl takes it from, and apply that.",
    ]);
  });

  test("that is gone already gives a warning for a Helm record, and nothing for a writer of long ago", async () => {
    const api = "policy/v1beta1/PodDisruptionBudget";
    expect(await found(using({}, use(api), use(api, { source: "helm", writer: "a/b" })), toNext)).toEqual([
      "warning removed-api helm/a/b -",
    ]);
  });

  test("is accepted by its code, its subject or its add-on, and by nothing else", async () => {
    const settles = async (...accept) =>
      isSettled((await planned(using({ vault: "2.0.0" }, use(OLD)), asking("vault@3"), { accept })).spec);
    for (const each of ["removed-api", "removed-api:Safe/a", "removed-api:vault"])
      expect(await settles(each)).toBe(true);
    expect(await settles("version-skew", "removed-api:Safe/b", "removed-api:")).toBe(false);
  });

  test("refuses a run along with an unknown add-on, in one message", async () => {
    const error = unsettledError(await planned(using({ gizmo: "1.0.0" }, use(FLOW)), toNext));
    expect(error.message).toMatch(/gizmo 1.0.0: .*Step 1, upgrade Kubernetes 1.31 → 1.32:\n {4}FlowSchema a is/s);
    expect([error.code, error.remedies.at(-1)]).toEqual([
      "unchecked",
      "To go ahead all the same: --accept removed-api:FlowSchema/a",
    ]);
  });

  test("in an add-on's revision blocks the minor that removes it", () => {
    const objects = [object("flowcontrol.apiserver.k8s.io/v1beta3", "FlowSchema", "a")];
    const count = (next, accept = []) => blockersOfRevision("mesh", objects, next, accept).length;
    expect([count("1.31"), count("1.32"), count("1.32", ["removed-api"])]).toEqual([0, 1, 0]);
  });
});

describe("version skew", () => {
  const running = (component, version, addons = {}) =>
    clusterOf("1.31", addons, { inspection: { components: [{ component, version, where: "here" }] } });

  test("is a warning where the run would wait, at the first step that the component cannot follow", async () => {
    expect(await found(running("kubelet", "1.30"), { toKubernetes: "1.35" })).toEqual([
      "warning version-skew kubelet/1.30 1.34",
    ]);
    expect(await found(running("kube-apiserver", "v1.30.9"), { toKubernetes: "1.33" })).toEqual([
      "warning version-skew kube-apiserver 1.32",
    ]);
    expect(await found(running("kube-apiserver", "v1.31.0"), { toKubernetes: "1.35" })).toEqual([]);
  });

  test("is a blocker for a kube-proxy that nothing moves", async () => {
    expect(await found(running("kube-proxy", "1.28"), { toKubernetes: "1.32" })).toEqual([
      "blocker version-skew kube-proxy 1.32",
    ]);
    expect(await found(running("kube-proxy", "1.31", { "kube-proxy": "1.31.0" }), { toKubernetes: "1.32" })).toEqual(
      [],
    );
  });
});

test("end of life is judged where the route ends, by the day", async () => {
  const [state, request] = [using({ vault: "2.0.0" }), { ...asking("vault@3"), toKubernetes: "1.32" }];
  expect(await found(state, request, { today: "2025-05-31" })).toEqual([]);
  expect(await found(state, request, { today: "2025-06-01" })).toEqual(["warning end-of-life vault 3.0.0"]);
  expect(
    (await planned(state, request, { today: "2026-02-28" })).spec.findings.map(({ message }) => message),
  ).toContain("Kubernetes 1.32 reached its end of life on 2026-02-28.");
  const now = await findingsOfNextMinor({ catalog, state: using({ vault: "3.0.0" }) }, { today: "2026-01-01" });
  expect(now.map(({ subject }) => subject)).toEqual(["kubernetes", "vault"]);
});
