import { expect, test } from "vitest";
import { stateOfSnapshot } from "../../src/model/state.ts";
import { why } from "../../src/plan/why.ts";
import { asking, catalogOf, clusterOf, needs, refusalOf, specOf, stepsOf } from "./builders.ts";

const provides = ["x.io/v1/Route"];
const ingress = {
  "1.0.0": { provides, kubernetes: "<=1.30", chartVersion: "4.1.0" },
  "2.0.0": { provides, kubernetes: "<=1.31" },
  "3.0.0": { provides, kubernetes: "<=1.32", upgradesFrom: ">=2" },
};
const instance = (version) => ({ version, wish: { package: "ingress" } });

test("instances are no rivals, and each has its own hops and confidence", () => {
  const state = clusterOf("1.30.0", { ingress: "2.0.0", inner: instance("1.0.0") });
  const { steps, compatibility, warnings } = specOf({ ingress }, state, { toKubernetes: "1.32" });
  const way = (name) => steps.flatMap(({ addon, to }) => (addon === name ? to : []));
  expect([way("ingress"), way("inner"), warnings]).toEqual([["3.0.0"], ["2.0.0", "3.0.0"], []]);
  expect(compatibility.map(({ addon, confidence }) => `${addon} ${confidence}`)).toEqual([
    "ingress stated",
    "inner stated",
  ]);
});

test("instances take turns", () => {
  const wishes = ["a", "b"].map((name) => ({ name, wish: { package: "ingress" } }));
  expect(stepsOf({ ingress }, clusterOf("1.30.0"), { wishes })).toEqual([
    "1 install a 3.0.0",
    "2 install b 3.0.0 after 1",
  ]);
});

test.each([needs("ingress", ">=2"), { requires: [{ anyOf: [{ addon: "ingress", version: ">=2" }] }] }])(
  "any instance meets a requirement, and none is added for it: %j",
  (release) => {
    const packages = { ingress, app: { "1.0.0": release } };
    const both = clusterOf("1.30.0", { ingress: "1.0.0", inner: instance("2.0.0") });
    expect(stepsOf(packages, both, asking("app"))).toEqual(["1 install app 1.0.0"]);
    expect(stepsOf(packages, clusterOf("1.30.0", { inner: instance("1.0.0") }), asking("app"))).toEqual([
      "1 upgrade inner 1.0.0 → 2.0.0",
      "2 install app 1.0.0 after 1",
    ]);
  },
);

test("the last instance that is needed cannot be removed, with or without a catalog", () => {
  const app = { version: "1.0.0", stored: { release: { version: "1.0.0", ...needs("ingress") } } };
  for (const packages of [{}, { ingress }]) {
    const state = clusterOf("1.30.0", { app, a: instance("1.0.0"), b: instance("2.0.0") });
    expect(stepsOf(packages, state, { remove: ["a"] })).toEqual(["1 remove a 1.0.0"]);
    expect(refusalOf(packages, state, { remove: ["a", "b"] }).message).toContain("app 1.0.0 requires ingress");
    expect(why(catalogOf(packages), state, "a").presence).toContain("app 1.0.0 requires ingress");
  }
});

test("a conflict holds against any instance", () => {
  const packages = { ingress, app: { "1.0.0": { conflicts: [{ addon: "ingress", version: "<2" }] } } };
  const state = clusterOf("1.30.0", { ingress: "2.0.0", inner: instance("1.0.0") });
  expect(stepsOf(packages, state, asking("app"))).toEqual([
    "1 upgrade inner 1.0.0 → 2.0.0",
    "2 install app 1.0.0 after 1",
  ]);
});

test("an installed add-on keeps its package, and an unknown package is named", () => {
  const [packages, state] = [{ ingress, other: { "1.0.0": {} } }, clusterOf("1.30.0", { inner: instance("1.0.0") })];
  const wanting = (name, of) => ({ wishes: [{ name, wish: { package: of } }] });
  expect(refusalOf(packages, state, wanting("inner", "other"))).toMatchObject({
    message: "inner is installed from the package ingress, and cannot change to other.",
    remedies: ["Set its package to ingress.", "Or give the add-on of other another name."],
  });
  expect(stepsOf(packages, state, wanting("inner", "ingress"))).toEqual([]);
  expect(stepsOf(packages, state, wanting("third", "other"))).toEqual(["1 install third 1.0.0"]);
  const { message, remedies } = refusalOf(packages, state, wanting("third", "ingres"));
  expect([message, remedies[0]]).toEqual([`No catalog has third's package "ingres".`, 'Did you mean "ingress"?']);
});

test("a snapshot's entry finds its chart in its package", () => {
  const addons = [{ name: "inner", package: "ingress", chartVersion: "4.1.0" }];
  const state = stateOfSnapshot({ kubernetes: "1.30.0", addons }, catalogOf({ ingress }));
  const { steps, wishes } = specOf({ ingress }, state, asking("inner@2"));
  expect([steps[0].from, wishes[0].to]).toEqual(["1.0.0", { package: "ingress", version: "2" }]);
});
