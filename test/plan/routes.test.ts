import { expect, test } from "vitest";
import { asking, clusterOf, needs, specOf, stepsOf } from "./builders.ts";

const FLOW_SCHEMA = "flowcontrol.apiserver.k8s.io/v1beta3/FlowSchema";
const proxy = { followsKubernetes: true, "1.29.0": { kubernetes: "1.29" }, "1.30.0": { kubernetes: "1.30" } };
const reasonsOf = (...given) => specOf(...given).steps.map(({ reason }) => reason);

test("an add-on hops between Kubernetes steps when no release supports both ends", () => {
  const keda = {
    "1.0.0": { kubernetes: "<=1.29" },
    "2.0.0": { kubernetes: ">=1.29 <=1.30" },
    "3.0.0": { kubernetes: ">=1.30" },
  };
  expect(specOf({ keda }, clusterOf("v1.29.4", { keda: "1.0.0" }), { toKubernetes: "1.31" }).steps).toEqual([
    {
      id: "1",
      action: "upgrade",
      addon: "keda",
      from: "1.0.0",
      to: "2.0.0",
      after: [],
      reason: "keda 1.0.0 supports Kubernetes up to 1.29",
    },
    { id: "2", action: "kubernetes", from: "1.29", to: "1.30", after: ["1"], reason: "requested" },
    {
      id: "3",
      action: "upgrade",
      addon: "keda",
      from: "2.0.0",
      to: "3.0.0",
      after: ["2"],
      reason: "keda 2.0.0 supports Kubernetes 1.29 to 1.30",
    },
    { id: "4", action: "kubernetes", from: "1.30", to: "1.31", after: ["3"], reason: "requested" },
  ]);
});

test("a dependency climbs two hops before its dependent takes one", () => {
  const packages = {
    app: { "1.0.0": needs("base"), "2.0.0": needs("base", ">=3") },
    base: { "1.0.0": {}, "2.0.0": {}, "3.0.0": { upgradesFrom: ">=2" } },
  };
  const given = [packages, clusterOf("1.30", { app: "1.0.0", base: "1.0.0" }), asking("app@2")];
  expect(stepsOf(...given)).toEqual([
    "1 upgrade base 1.0.0 → 2.0.0",
    "2 upgrade base 2.0.0 → 3.0.0 after 1",
    "3 upgrade app 1.0.0 → 2.0.0 after 2",
  ]);
  expect(reasonsOf(...given)).toEqual([
    "on the way to 3.0.0, which upgrades from >=2",
    "app 2.0.0 requires base >=3",
    "requested: 2",
  ]);
});

test("add-ons that pin each other move side by side in one group, and what follows waits for both", () => {
  const packages = {
    a: { "1.0.0": needs("b", "1"), "2.0.0": needs("b", "2") },
    b: { "1.0.0": needs("a", "1"), "2.0.0": needs("a", "2") },
    c: { "1.0.0": needs("a", "2") },
  };
  expect(stepsOf(packages, clusterOf("1.30", { a: "1.0.0", b: "1.0.0" }), asking("c"))).toEqual([
    "1 upgrade a 1.0.0 → 2.0.0 [g1]",
    "2 upgrade b 1.0.0 → 2.0.0 [g1]",
    "3 install c 1.0.0 after 1,2",
  ]);
});

test("within a group, what is needed goes first", () => {
  const packages = { a: { "1.0.0": needs("b", "1"), "2.0.0": needs("b", "2") }, b: { "1.0.0": {}, "2.0.0": {} } };
  expect(stepsOf(packages, clusterOf("1.30", { a: "1.0.0", b: "1.0.0" }), asking("a@2"))).toEqual([
    "1 upgrade b 1.0.0 → 2.0.0 [g1]",
    "2 upgrade a 1.0.0 → 2.0.0 [g1] after 1",
  ]);
});

test("a Kubernetes step's group holds its followers and only what must move with them", () => {
  const packages = {
    proxy: { ...proxy, "1.30.0": { kubernetes: "1.30", ...needs("early", "2") } },
    early: { "1.0.0": {}, "2.0.0": {} },
    tied: { "1.0.0": needs("proxy", "1.29"), "2.0.0": needs("proxy", "1.30") },
    late: { "1.0.0": { kubernetes: ">=1.30" } },
  };
  const cluster = clusterOf("1.29", { proxy: "1.29.0", early: "1.0.0", tied: "1.0.0" });
  expect(stepsOf(packages, cluster, { ...asking("late"), toKubernetes: "1.30" })).toEqual([
    "1 upgrade early 1.0.0 → 2.0.0",
    "2 upgrade Kubernetes 1.29 → 1.30 [g1] after 1",
    "3 upgrade proxy 1.29.0 → 1.30.0 [g1] after 2",
    "4 upgrade tied 1.0.0 → 2.0.0 [g1] after 3",
    "5 install late 1.0.0 after 4",
  ]);
});

test("a release that uses a built-in API is upgraded before the minor that removes it", () => {
  const packages = { app: { "1.0.0": { requires: [{ api: FLOW_SCHEMA }] }, "2.0.0": {} } };
  const cluster = clusterOf("1.30", { app: "1.0.0" }, { apis: [FLOW_SCHEMA] });
  expect(reasonsOf(packages, cluster, { toKubernetes: "1.32" })).toEqual([
    "requested",
    `app 1.0.0 requires the API ${FLOW_SCHEMA}, which Kubernetes 1.32 no longer serves`,
    "requested",
  ]);
});

test.each(["v1.30.4-eks-a737599", "v1.30.5-gke.1014001", "v1.30.4+k3s1"])("%s reads as a patch of 1.30", (version) => {
  expect(stepsOf({ a: { "1.0.0": { kubernetes: ">=1.30.4 <=1.30" } } }, clusterOf(version), asking("a"))).toEqual([
    "1 install a 1.0.0",
  ]);
});

test("a cluster whose control plane moved unannounced is repaired, through unsupported releases if need be", () => {
  const a = {
    "1.0.0": { kubernetes: "1.29" },
    "2.0.0": { kubernetes: "1.30" },
    "3.0.0": { kubernetes: "1.31", upgradesFrom: "2" },
  };
  const spec = specOf(
    { a, stuck: { "1.0.0": { kubernetes: "1.29" } } },
    clusterOf("1.31", { a: "1.0.0", stuck: "1.0.0" }),
  );
  expect(spec.steps.map(({ to, reason }) => [to, reason])).toEqual([
    ["2.0.0", "on the way to 3.0.0, which upgrades from 2"],
    ["3.0.0", "repair: a 2.0.0 supports Kubernetes 1.30"],
  ]);
  expect(spec.warnings).toEqual([
    "This stays unrepaired: stuck 1.0.0 supports Kubernetes 1.29, and the cluster is on 1.31.",
  ]);
});

test("--allow-unsupported waives one add-on's range, with a warning", () => {
  const request = { toKubernetes: "1.30", allowUnsupported: ["a"] };
  const spec = specOf({ a: { "1.0.0": { kubernetes: "<=1.29" } } }, clusterOf("1.29", { a: "1.0.0" }), request);
  expect(spec.steps.map(({ action }) => action)).toEqual(["kubernetes"]);
  expect(spec.warnings).toEqual([
    "--allow-unsupported: a may run on Kubernetes versions that it does not support. It ends on 1.30 at 1.0.0, which supports up to 1.29.",
  ]);
});

test("an accepted add-on does not run ahead of Kubernetes, unless another step needs it to", () => {
  const a = {
    "1.0.0": { kubernetes: "1.29" },
    "2.0.0": { kubernetes: "1.30" },
    "3.0.0": { kubernetes: "1.35", upgradesFrom: ">=2.0.0" },
  };
  const request = { toKubernetes: "1.31", latest: true, allowUnsupported: ["a"] };
  const ends = (packages, addons) => specOf(packages, clusterOf("1.29", addons), request).steps.map(({ to }) => to);
  expect(ends({ a }, { a: "1.0.0" })).toEqual(["1.30", "2.0.0", "1.31", "3.0.0"]);
  const b = { "1.0.0": { kubernetes: "1.29" }, "1.1.0": { requires: [{ addon: "a", version: ">=2.0.0" }] } };
  expect(ends({ a, b }, { a: "1.0.0", b: "1.0.0" })).toEqual(["2.0.0", "1.1.0", "1.30", "1.31", "3.0.0"]);
});

test("a minor newer than any known, and a target that is only a patch away, draw warnings", () => {
  expect(specOf({}, clusterOf("1.60"), {}).warnings).toEqual([expect.stringMatching(/^Kubernetes 1.60 is newer than/)]);
  expect(specOf({}, clusterOf("1.30.2"), { toKubernetes: "1.30.5" })).toMatchObject({
    steps: [],
    warnings: ["The cluster is on 1.30 already. Moving to the patch 1.30.5 is no step."],
  });
});

test("a downgrade walks the edges backwards", () => {
  const a = { "1.0.0": {}, "2.0.0": {}, "3.0.0": { upgradesFrom: "2", irreversible: true } };
  const given = [{ a }, clusterOf("1.30", { a: "3.0.0" }), { ...asking("a@1"), allowDowngrade: true }];
  expect(stepsOf(...given)).toEqual(["1 downgrade a 3.0.0 → 2.0.0", "2 downgrade a 2.0.0 → 1.0.0 after 1"]);
  expect(specOf(...given).warnings).toEqual([
    "a 3.0.0 is marked irreversible, so an older release may not cope with what it changed.",
  ]);
});

test("steps carry a release's notes, whether it is irreversible, and whether something else makes them", () => {
  const a = { "1.0.0": {}, "2.0.0": { notes: "Renames a port", irreversible: true } };
  const cluster = clusterOf("1.30", { a: { version: "1.0.0", wish: { managed: false } } });
  expect(specOf({ a }, cluster, { latest: true }).steps).toMatchObject([
    {
      to: "2.0.0",
      notes: "Renames a port",
      irreversible: true,
      external: true,
      reason: "the newest release that fits",
    },
  ]);
});
