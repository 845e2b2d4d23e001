import fc from "fast-check";
import semver from "semver";
import { expect, test } from "vitest";
import { parseYaml, toYaml } from "../../src/input/yaml.ts";
import { AddonctlError } from "../../src/model/errors.ts";
import { parseRange, satisfies } from "../../src/model/version.ts";

const settings = { seed: 1, numRuns: 2000 };
const soupOf = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 14, size: "max" }).map((all) => all.join(""));

const small = fc.nat(2);
const version = fc
  .tuple(small, small, small, fc.constantFrom("", "", "-rc.1"))
  .map(([a, b, c, tag]) => `${a}.${b}.${c}${tag}`);

test("any text is a range that means what it does to npm, or is no range", () => {
  const text = soupOf(..."012.x*^~<>= v-", "||", " - ", "1.2", "1.2.0", "-rc.1", ",", "\n", "9".repeat(20));
  const options = { includePrerelease: true };
  const property = fc.property(text, version, (range, candidate) => {
    fc.pre(!range.includes("=="));
    expect(parseRange(range) !== null).toBe(semver.validRange(range, options) !== null);
    expect(satisfies(candidate, range)).toBe(semver.satisfies(candidate, range, options));
  });
  fc.assert(property, settings);
});

test("OLM's operators mean what they say", () => {
  const term = fc.tuple(fc.constantFrom("!", "!=", "==", ">=", "<"), fc.constantFrom("", " "), version);
  const ranges = fc.array(fc.array(term, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 3 });
  const property = fc.property(ranges, version, (alternatives, candidate) => {
    const range = alternatives.map((terms) => terms.map((parts) => parts.join("")).join(" ")).join(" || ");
    const holds = ([operator, , bound]) => semver.cmp(candidate, operator === "!" ? "!=" : operator, bound);
    expect(satisfies(candidate, range)).toBe(alternatives.some((terms) => terms.every(holds)));
  });
  fc.assert(property, settings);
});

test("any text is read as plain data, or refused with a remedy", () => {
  const tags = ["!!int ", "!!binary ", "!!map ", "!!null ", "!!bool ", "!x ", "!<%> "];
  const structure = ["a: ", "- ", "? ", "\n  ", "---\n", "<<: ", "&a ", "*a ", "%YAML 1.1\n", "__proto__: "];
  const text = soupOf(..."[]{},:#|>'\"\\ \t\n\r\0", ...tags, ...structure, "1.30", "0x", "1e999", "~");
  const property = fc.property(text, (source) => {
    let documents: unknown;
    try {
      documents = parseYaml(source, "file");
    } catch (error) {
      return error instanceof AddonctlError && error.exitStatus === 2 && error.remedies.length > 0;
    }
    expect(documents).toEqual(JSON.parse(JSON.stringify(documents)));
  });
  fc.assert(property, { ...settings, numRuns: 10_000 });
});

test("what is written as YAML or JSON reads back the same", () => {
  const text = fc.oneof(
    soupOf(..."01_.:-+eEx# \n", "0o", "yes", "off", "null", "~", "<<"),
    fc.string({ unit: "grapheme" }),
  );
  const data = fc.oneof(fc.jsonValue(), fc.dictionary(text, text));
  const property = fc.property(data.map(JSON.stringify), (json) => {
    expect(parseYaml(json, "file")).toEqual([JSON.parse(json)]);
    expect(parseYaml(toYaml(JSON.parse(json)), "file")).toEqual([JSON.parse(json)]);
  });
  fc.assert(property, { ...settings, numRuns: 1000 });
});
