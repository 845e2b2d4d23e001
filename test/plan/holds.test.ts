import { expect, test } from "vitest";
import { asking, clusterOf, needs, refusalOf, specOf, stepsOf } from "./builders.ts";

const packages = { base: { "1.0.0": {}, "1.0.1": {}, "2.0.0": {} }, app: { "1.0.0": needs("base", ">=2") } };
const suspended = [{ name: "base", reason: "it is suspended" }];

test.each([[{ base: "1.0.0" }], [{}]])(
  "a refusal says that an add-on is held and why, not that it was withdrawn",
  (addons) => {
    const { message } = refusalOf(packages, clusterOf("1.30", addons), { ...asking("app"), holds: suspended });
    expect(message).toContain("base is held: it is suspended");
    expect(message).not.toContain("withdrawn");
  },
);

test("a held add-on's own spec asks nothing", () => {
  const cluster = clusterOf("1.30", { base: { version: "1.0.0", wish: { version: "2", values: { a: 1 } } } });
  expect(specOf(packages, cluster, { holds: suspended })).toMatchObject({ steps: [], wishes: [] });
});

test("a hold of some versions leaves the others", () => {
  const holds = [{ name: "base", reason: "it takes patches only", versions: ["2.0.0"] }];
  expect(stepsOf(packages, clusterOf("1.30", { base: "1.0.0" }), { latest: true, holds })).toEqual([
    "1 upgrade base 1.0.0 → 1.0.1",
  ]);
});

test("an add-on that is not asked for is not installed, and may still move for another", () => {
  const cluster = clusterOf("1.30", { app: { wish: {} }, base: { version: "1.0.0", wish: { version: "1" } } });
  expect(stepsOf(packages, cluster, { unasked: ["app"] })).toEqual([]);
  expect(stepsOf(packages, cluster, { unasked: ["base"] })[0]).toBe("1 upgrade base 1.0.0 → 2.0.0");
});

test("an install that never finished is removed before what it requires", () => {
  const halfInstalled = { version: "1.0.0", ...needs("base") };
  const cluster = clusterOf("1.30", { base: "2.0.0", app: { wish: {}, halfInstalled } });
  const { steps, start } = specOf(packages, cluster, { remove: ["app", "base"] });
  expect(steps.map(({ addon, after, reason }) => [addon, after, reason])).toEqual([
    ["app", [], "its install never finished"],
    ["base", ["1"], "requested"],
  ]);
  expect(start.addons).toEqual([{ name: "base", version: "2.0.0" }]);
});
