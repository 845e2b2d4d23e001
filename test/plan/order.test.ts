import { expect, test } from "vitest";
import { asking, clusterOf, needs, specOf, stepsOf } from "./builders.ts";

const one = (fields = {}) => ({ "1.0.0": fields });
const empty = clusterOf("1.30");

test("`after` holds nothing that other entries imply, and nothing between strangers", () => {
  const packages = { a: one({ requires: [{ addon: "b" }, { addon: "c" }] }), b: one(needs("c")), c: one(), d: one() };
  expect(stepsOf(packages, empty, asking("a", "d"))).toEqual([
    "1 install c 1.0.0",
    "2 install d 1.0.0",
    "3 install b 1.0.0 after 1",
    "4 install a 1.0.0 after 3",
  ]);
});

test("an optional requirement installs nothing, and orders two installs", () => {
  const packages = { a: one(needs("b", undefined, { optional: true })), b: one() };
  expect(stepsOf(packages, empty, asking("a"))).toEqual(["1 install a 1.0.0"]);
  expect(stepsOf(packages, empty, asking("a", "b"))).toEqual(["1 install b 1.0.0", "2 install a 1.0.0 after 1"]);
});

test("an add-on waits for the upgrade of what it needs, unless that would break it", () => {
  const b = { "1.0.0": {}, "2.0.0": {} };
  const given = [clusterOf("1.30", { a: "1.0.0", b: "1.0.0" }), { latest: true }];
  expect(stepsOf({ a: { "1.0.0": needs("b"), "2.0.0": needs("b") }, b }, ...given)).toEqual([
    "1 upgrade b 1.0.0 → 2.0.0",
    "2 upgrade a 1.0.0 → 2.0.0 after 1",
  ]);
  expect(stepsOf({ a: { "1.0.0": needs("b", "1"), "2.0.0": needs("b") }, b }, ...given)).toEqual([
    "1 upgrade a 1.0.0 → 2.0.0",
    "2 upgrade b 1.0.0 → 2.0.0 after 1",
  ]);
});

test("dependents are removed first, optional ones too", () => {
  const packages = { a: one(), b: one(needs("a")), c: one(needs("b", undefined, { optional: true })) };
  expect(
    stepsOf(packages, clusterOf("1.30", { a: "1.0.0", b: "1.0.0", c: "1.0.0" }), { remove: ["a", "b", "c"] }),
  ).toEqual(["1 remove c 1.0.0", "2 remove b 1.0.0 after 1", "3 remove a 1.0.0 after 2"]);
});

test("a rival takes over an API in one group with the removal of its provider", () => {
  const provider = one({ provides: ["x.io/v1/Widget"] });
  const packages = { app: one({ requires: [{ api: "x.io/v1/Widget" }] }), fork: provider, origin: provider };
  const request = { wishes: ["app", "fork"].map((name) => ({ name, wish: {} })), prune: true };
  expect(stepsOf(packages, clusterOf("1.30", { app: "1.0.0", origin: "1.0.0" }), request)).toEqual([
    "1 install fork 1.0.0 [g1]",
    "2 remove origin 1.0.0 [g1]",
  ]);
});

const bootstrap = {
  app: one({ requires: [{ capability: "cni" }] }),
  coredns: one({ provides: ["dns"] }),
  network: one({ provides: ["cni"] }),
  proxy: one({ provides: ["service-proxy"] }),
};

test("the service proxy, the network and DNS come before other new add-ons", () => {
  expect(stepsOf(bootstrap, empty, asking(...Object.keys(bootstrap)))).toEqual([
    "1 install proxy 1.0.0",
    "2 install network 1.0.0 after 1",
    "3 install coredns 1.0.0 after 2",
    "4 install app 1.0.0 after 3",
  ]);
});

test("what the network requires still comes before it", () => {
  const packages = { ...bootstrap, network: one({ provides: ["cni"], ...needs("crds") }), crds: one() };
  expect(stepsOf(packages, empty, asking("coredns", "network"))).toEqual([
    "1 install crds 1.0.0",
    "2 install network 1.0.0 after 1",
    "3 install coredns 1.0.0 after 2",
  ]);
});

test("a network that no add-on provides is taken to be there, and is never installed unasked", () => {
  expect(specOf(bootstrap, empty, asking("app"))).toMatchObject({
    steps: [{ addon: "app" }],
    warnings: ["app requires cni, which no add-on provides. The cluster is taken to have it."],
  });
});

test("a reconfiguration comes after what it needs and before Kubernetes, and is left out for what moves", () => {
  const packages = { app: one(needs("base")), base: { "1.0.0": { kubernetes: "1.30" }, "2.0.0": {} } };
  const request = { reconfigure: { app: "drifted", base: "drifted" }, toKubernetes: "1.31" };
  expect(stepsOf(packages, clusterOf("1.30", { app: "1.0.0", base: "1.0.0" }), request)).toEqual([
    "1 upgrade base 1.0.0 → 2.0.0",
    "2 reconfigure app 1.0.0 after 1",
    "3 upgrade Kubernetes 1.30 → 1.31 after 2",
  ]);
});
