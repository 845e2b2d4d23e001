import fc from "fast-check";
import semver from "semver";
import { expect, test } from "vitest";
import { rangeFromOlm } from "../../../src/catalog/olm/mapping/range.ts";
import { parseRange, satisfies } from "../../../src/model/version.ts";

const SEEDED = { seed: 6, numRuns: 3000 };

test.each([
  [">= 1.0.0 < v2.0.0", ">=1.0.0 <2.0.0"],
  ["==1.0.0 || =2.0.0+7", "1.0.0 || 2.0.0"],
  [">=2.1.x <=3.x.x", ">=2.1.0 <4.0.0"],
  [">1.0.0 !1.2.x", ">1.0.0 <1.2.0 || >1.0.0 >=1.3.0"],
  ...["", "^1.0.0", "~1.0.0", "1.2", "*", ">=1.0.0,<2.0.0", "1.0.0 - 2.0.0", "1.0.0 ||", "01.0.0"].map((text) => [
    text,
    undefined,
  ]),
])("%j is spelt %j", (text, spelled) => {
  expect(rangeFromOlm(text)).toBe(spelled);
});

const part = fc.nat(2);
const version = fc
  .tuple(part, part, part, fc.constantFrom("", "", "-0", "-rc.1", "-x"), fc.constantFrom("", "+2"))
  .map(([major, minor, patch, pre, build]) => `${major}.${minor}.${patch}${pre}${build}`);

/** An operand's text, and whether a version lies below (-1), within (0) or above (1) it. */
const span = (text, first, beyond) => ({
  text,
  side: (each) => (semver.lt(each, first) ? -1 : semver.lt(each, beyond) ? 0 : 1),
});
const operand = fc.oneof(
  version.map((text) => ({ text, side: (each) => semver.compare(each, text) })),
  fc.tuple(part, part).map(([a, b]) => span(`${a}.${b}.x`, `${a}.${b}.0`, `${a}.${b + 1}.0`)),
  part.map((a) => span(`${a}.x`, `${a}.0.0`, `${a + 1}.0.0`)),
);
const SIDES = {
  "": [0],
  "=": [0],
  "==": [0],
  "!": [-1, 1],
  "!=": [-1, 1],
  "<": [-1],
  "<=": [-1, 0],
  ">": [1],
  ">=": [0, 1],
};
const term = fc.tuple(fc.constantFrom(...Object.keys(SIDES)), fc.constantFrom("", " "), operand);
const several = (item) => fc.array(item, { minLength: 1, maxLength: 3 });

test("a range holds the versions that it holds in OLM", () => {
  const holdsTheSame = (alternatives, candidate) => {
    const text = alternatives
      .map((terms) => terms.map(([operator, gap, { text }]) => operator + gap + text).join(" "))
      .join(" || ");
    const holds = alternatives.some((terms) =>
      terms.every(([operator, , { side }]) => SIDES[operator].includes(side(candidate))),
    );
    expect(rangeFromOlm(text)).toBeDefined();
    expect(satisfies(candidate, rangeFromOlm(text))).toBe(holds);
  };
  fc.assert(fc.property(several(several(term)), version, holdsTheSame), SEEDED);
});

test("any text is either refused or spelt as a range", () => {
  const unit = fc.constantFrom(..."<>=!|. xv-+*", "1", "1.2.3", "||", "9".repeat(30), "\n");
  const isHandled = (text) => rangeFromOlm(text) === undefined || parseRange(rangeFromOlm(text)) !== null;
  fc.assert(fc.property(fc.string({ unit, maxLength: 12 }), isHandled), SEEDED);
  expect(rangeFromOlm("!1.x ".repeat(10_000))).toBeUndefined();
});
