import { expect, test } from "vitest";
import { plan } from "../../src/plan/plan.ts";
import { entangle, largeCase } from "../support/large-catalog.ts";
import { asking, clusterOf, failureOf, needs, refusalOf, specOf } from "./builders.ts";
import { World } from "./oracle/world.ts";

const LENGTH = 20_000;
const request = { toKubernetes: "1.34", timeLimitMs: 600_000 };
const names = Array.from({ length: LENGTH }, (_, index) => `p${index}`);
const catalogOf = ({ packages }) => ({ packages: new Map(packages.map((pkg) => [pkg.name, pkg])) });

function chain(last) {
  return Object.fromEntries(
    names.map((name, index) => [name, { "1.0.0": names[index + 1] ? needs(names[index + 1]) : last }]),
  );
}

const askingForFirst = { ...asking("p0"), timeLimitMs: request.timeLimitMs };

test("a dependency chain 20,000 long is installed from its far end", () => {
  const { steps } = specOf(chain({}), clusterOf("1.30"), askingForFirst);
  expect(steps.map(({ addon }) => addon)).toEqual(names.toReversed());
  expect(steps.every(({ after }, index) => after.join() === (index > 0 ? `${index}` : ""))).toBe(true);
});

test("closed into a ring, it is one group", () => {
  const { steps } = specOf(chain(needs("p0")), clusterOf("1.30"), askingForFirst);
  expect(steps.filter(({ group }) => group === "g1")).toHaveLength(LENGTH);
});

test("broken at its far end, it is refused in a few lines that show both ends", () => {
  const { message } = refusalOf(chain(needs("missing")), clusterOf("1.30"), askingForFirst);
  expect(message).toMatch(/p0 is wanted.*more like these.*missing is in no catalog/s);
  expect(message.split("\n").length).toBeLessThan(25);
});

test("a route for 60 connected add-ons is valid after each step", () => {
  const given = largeCase(300);
  const { steps } = plan(catalogOf(given), given.state, request).spec;
  const world = new World({ ...given, request });
  let { minor, versions } = world.start;
  for (const [index, { addon, from, to, group }] of steps.entries()) {
    const at = world.addons.findIndex(({ name }) => name === addon);
    expect(
      addon ? world.hops(world.addons[at], from).includes(to) : world.mayRaiseKubernetes({ minor, versions }),
    ).toBe(true);
    [minor, versions] = addon ? [minor, versions.with(at, to)] : [minor + 1, versions];
    if (!group || group !== steps[index + 1]?.group) expect([...world.breaches({ minor, versions })]).toEqual([]);
  }
  expect(minor).toBe(34);
});

test("where three of them make it impossible, the refusal names those three", () => {
  const given = largeCase(300);
  const culprits = entangle(given);
  expect(failureOf(() => plan(catalogOf(given), given.state, request))).toMatchObject({
    code: "no-plan",
    addons: culprits,
  });
});

test("a problem past the limit is refused before the search", () => {
  const releases = Object.fromEntries(
    Array.from({ length: 9 }, (_, minor) => [`1.${minor}.0`, { kubernetes: `>=1.${minor}` }]),
  );
  const wanted = names.slice(0, 5001);
  const given = Object.fromEntries(wanted.map((name) => [name, releases]));
  expect(failureOf(() => specOf(given, clusterOf("1.30"), asking(...wanted)))).toMatchObject({
    code: "limit-exceeded",
    message: "The plan would weigh 5001 add-ons with 50010 releases that differ, and the limit is 50000.",
  });
});
