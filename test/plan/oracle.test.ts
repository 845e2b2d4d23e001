import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { plan } from "../../src/plan/plan.ts";
import { upgradeability } from "../../src/plan/upgradeability.ts";
import { randomCase, shuffledCase } from "./oracle/cases.ts";
import { confidences } from "./oracle/confidence.ts";
import { checkBestEnd, checkHops } from "./oracle/least-change.ts";
import { checkSound } from "./oracle/soundness.ts";
import { World } from "./oracle/world.ts";

const CASES = Number(process.env.ORACLE_CASES ?? 2000);
const FIRST_SEED = Number(process.env.ORACLE_SEED ?? 1);
const BATCH = 500;

const catalogOf = (packages) => ({ packages: new Map(packages.map((pkg) => [pkg.name, pkg])) });

function outcomeOf({ packages, state, request }) {
  try {
    const { steps, compatibility } = plan(catalogOf(packages), state, request).spec;
    return { steps, compatibility };
  } catch (error) {
    if (error.code !== "no-plan") throw error;
    return { refusal: [error.message, ...error.remedies].join("\n"), addons: error.addons };
  }
}

function checkRefusal({ refusal, addons }, world, ends) {
  assert(addons.length > 0 && !refusal.includes("undefined"), `the refusal explains nothing: ${refusal}`);
  const furthest = Math.max(...ends.map(({ minor }) => minor));
  const told = /(?:can go is|cannot leave) 1\.(\d+)/.exec(refusal)?.[1];
  assert(furthest < world.target, "a plan exists");
  assert.equal(Number(told ?? -Infinity), furthest, "the furthest Kubernetes is another");
}

function checkUpgradeability({ packages, state }) {
  const addons = state.addons.map((addon) => ({ ...addon, wish: {} }));
  const { next, upgradeable } = upgradeability(catalogOf(packages), { ...state, addons });
  const world = new World({ packages, state: { ...state, addons }, request: { toKubernetes: next } });
  let combinations = [[]];
  for (const addon of world.addons) {
    const choices = [addon.start, ...world.hops(addon, addon.start)];
    combinations = combinations.flatMap((earlier) => choices.map((version) => [...earlier, version]));
  }
  const settles = combinations.some((versions) => world.breaches({ minor: world.target, versions }).size === 0);
  const isKnown = !Object.values(confidences(world, [])).includes("unknown");
  assert.equal(upgradeable, isKnown && world.mayRaiseKubernetes(world.start) && settles, "upgradeability is wrong");
}

/** Checks one case, and says what kinds of thing its outcome holds. */
function check(seed) {
  const given = randomCase(seed);
  const world = new World(given);
  const ends = world.ends();
  const outcome = outcomeOf(given);
  assert.deepEqual(outcomeOf(shuffledCase(given, seed)), outcome, "the order of the input matters");
  checkUpgradeability(given);
  if (outcome.refusal) {
    checkRefusal(outcome, world, ends);
    return ["refusal"];
  }
  const end = checkSound(world, outcome.steps);
  checkBestEnd(
    world,
    end,
    ends.filter(({ minor }) => minor === world.target),
  );
  checkHops(world, end, outcome.steps);
  const told = outcome.compatibility?.map(({ addon, confidence }) => [addon, confidence]);
  const expected = world.target > world.start.minor ? Object.entries(confidences(world, outcome.steps)) : undefined;
  assert.deepEqual(told, expected, "a confidence is wrong");
  const isRepair = world.breaches(end).size < world.breaches(world.start).size;
  return [
    ...outcome.steps.flatMap(({ action, group }) => (group ? [action, "group"] : action)),
    ...(world.unmaintained(end).size < world.unmaintained(world.start).size ? ["maintained"] : []),
    ...(isRepair ? ["repair"] : []),
    ...(told ?? []).map(([, confidence]) => confidence),
    ...(world.mustLeave.length > 0 ? ["too old"] : []),
  ];
}

const batches = Array.from({ length: Math.ceil(CASES / BATCH) }, (_, index) => FIRST_SEED + index * BATCH);

test.each(batches)("plans are sound, complete, least and deterministic, by brute force from seed %i", (first) => {
  const seen = new Set();
  for (let seed = first; seed < first + BATCH; seed++) {
    try {
      for (const kind of check(seed)) seen.add(kind);
    } catch (cause) {
      throw new Error(`Seed ${seed}: ${cause.message}\n${JSON.stringify(randomCase(seed))}`, { cause });
    }
  }
  // Cases that had stopped reaching some kind of outcome would agree for nothing.
  expect([...seen]).toEqual(
    expect.arrayContaining([
      ...["refusal", "install", "upgrade", "remove", "kubernetes", "group", "repair", "too old", "maintained"],
      ...["stated", "inferred", "unbounded", "unknown"],
    ]),
  );
});
