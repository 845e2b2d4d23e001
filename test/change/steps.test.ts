import { describe, expect, test } from "vitest";
import { permanentSteps } from "../../src/change/step-graph.ts";
import { inOrder } from "../../src/execute/schedule.ts";
import { stepsBehind, withOutsideProgress } from "../../src/prepare/progress.ts";

const upgrade = (id, addon, after, more = {}) => ({
  id,
  action: "upgrade",
  addon,
  from: "1.0.0",
  to: "2.0.0",
  after,
  ...more,
});
const steps = [
  upgrade("1", "base", []),
  upgrade("2", "top", ["1"]),
  { id: "3", action: "kubernetes", from: "1.30", to: "1.31", after: ["2"], group: "g" },
  upgrade("4", "proxy", ["3"], { group: "g" }),
  upgrade("5", "late", ["3"]),
];
const names = ["base", "top", "proxy", "late"];
const stateAt = (kubernetes, ...moved) => ({
  kubernetes,
  addons: names.map((name) => ({ name, version: moved.includes(name) ? "2.0.0" : "1.0.0" })),
});
const plan = { spec: { steps, start: stateAt("v1.30.2") } };
const results = (each) => Object.fromEntries(Object.entries(each).map(([id, result]) => [id, { result }]));

describe("how far a cluster is along a plan", () => {
  test("is read from its versions, in the middle of a group too", () => {
    expect([...stepsBehind(plan, { packages: new Map() }, stateAt("v1.31.4+k3s1", "base", "top"))].sort()).toEqual([
      "1",
      "2",
      "3",
    ]);
  });

  test.each([
    [stateAt("v1.30.9", "top"), '"upgrade top 1.0.0 → 2.0.0" has happened before "upgrade base 1.0.0 → 2.0.0"'],
    [stateAt("v1.31.0", "base", "top", "late"), 'has happened before "upgrade proxy 1.0.0 → 2.0.0"'],
    [stateAt("v1.32.0", "base", "top"), "it was made for Kubernetes 1.30, and the cluster is at 1.32"],
  ])("is refused off the plan's way (%#)", (state, why) => {
    expect(() => stepsBehind(plan, { packages: new Map() }, state)).toThrow(why);
  });
});

describe("what cannot be undone", () => {
  test.each([
    [{ 1: "done", 2: "done", 3: "paused" }, []],
    [{ 1: "done", 2: "done", 3: "failed" }, ["1", "2", "3"]],
    [{ 1: "done", 2: "done", 3: "done", 4: "failed" }, ["1", "2", "3"]],
    [{ 1: "done", 2: "done", 3: "done", 4: "done", 5: "failed" }, ["1", "2", "3", "4"]],
  ])("after %j is %j", (each, expected) => {
    expect([...permanentSteps(steps, results(each))].sort()).toEqual(expected);
  });

  test("includes a Kubernetes upgrade that someone made while the run was paused", () => {
    const paused = results({ 1: "done", 2: "done", 3: "paused" });
    expect([...permanentSteps(steps, withOutsideProgress(plan, paused, stateAt("v1.31.0")))].sort()).toEqual([
      "1",
      "2",
      "3",
    ]);
  });
});

test.each([
  ["forwards", undefined, ["1", "2", "3", "4", "5"]],
  ["backwards", undefined, ["5", "4", "3", "2", "1"]],
  ["forwards", "4", ["1", "2", "3", "4"]],
])("going %s with step %s failing, a group counts as one step", async (direction, failing, expected) => {
  const started = [];
  await inOrder(steps, direction, async ({ id }) => {
    started.push(id);
    if (id === failing) throw new Error("failed");
  });
  expect(started).toEqual(expected);
});
