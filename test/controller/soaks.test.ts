import { expect, test } from "vitest";
import { nextPart } from "../../src/controller/reconcile/approval.ts";
import { areTied } from "../../src/controller/reconcile/ties.ts";
import { addonsOf } from "../../src/model/plan.ts";

const upgrade = (addon, fields = {}) => ({
  id: addon,
  action: "upgrade",
  addon,
  from: "1.0.0",
  to: "2.0.0",
  after: [],
  ...fields,
});

test.each([
  ["what does not soak goes first", [upgrade("a", { soak: "1m" }), upgrade("b"), upgrade("c")], ["b", "c"]],
  ["soaks do not share a run", [upgrade("a", { soak: "1m" }), upgrade("b", { soak: "1m" })], ["a"]],
  [
    "a step stays with the soak that it waits for",
    [upgrade("a", { soak: "1m" }), upgrade("b", { after: ["a"] })],
    ["a", "b"],
  ],
])("%s", (_, steps, expected) => {
  expect(addonsOf(nextPart({ spec: { steps, warnings: [] } }))).toEqual(expected);
});

test.each([
  [{}, {}, false],
  [{ requires: [{ addon: "third" }] }, { requires: [{ addon: "third" }] }, false],
  [{ requires: [{ addon: "b", version: "<2" }] }, {}, true],
  [{}, { conflicts: [{ addon: "a" }] }, true],
  [{ provides: ["dns"] }, { requires: [{ capability: "dns" }] }, true],
  [{ provides: ["cni"] }, { provides: ["cni"] }, true],
])("a move to %j and one to %j have to wait for each other: %s", (a, b, expected) => {
  const packages = new Map(
    Object.entries({ a, b }).map(([name, facts]) => [
      name,
      { name, releases: [{ version: "1.0.0" }, { version: "2.0.0", ...facts }] },
    ]),
  );
  expect(areTied({ packages }, upgrade("a"), upgrade("b"))).toBe(expected);
});
