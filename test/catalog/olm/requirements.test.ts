import fc from "fast-check";
import { expect, test } from "vitest";
import { requirementMapper } from "../../../src/catalog/olm/mapping/requirements.ts";
import { releaseFactsSchema } from "../../../src/model/package.ts";
import { satisfies } from "../../../src/model/version.ts";
import { gvk, property } from "../../support/olm.ts";

const SEEDED = { seed: 6, numRuns: 300 };

const candidate = (packageName, version, ...properties) => ({
  packageName,
  bundle: {
    name: `${packageName}.v${version}`,
    version,
    properties: [property("olm.package", { packageName, version }), ...properties],
  },
});
const gear = property("olm.gvk", gvk("Gear"));
const others = [
  candidate("blue", "1.0.0", gear),
  candidate("blue", "2.0.0", gear, property("certified", true)),
  candidate("red", "1.0.0", property("olm.label", { label: "fast" })),
  candidate("red", "1.1.0+2", gear),
];

async function mapped(value, type = "olm.constraint") {
  const own = candidate("own", "1.0.0", property(type, value));
  const warnings = [];
  const requires = await requirementMapper([own, ...others])(own, (warning) => warnings.push(warning));
  return { requires, warnings };
}

const is = (packageName, versionRange = ">=0.0.0") => ({ package: { packageName, versionRange } });
const compound = (operator, ...constraints) => ({ [operator]: { constraints } });
const cel = (rule) => ({ cel: { rule } });
const hasGear = { gvk: gvk("Gear") };

test.each([
  [is("green", "1.x"), [["green", ">=1.0.0 <2.0.0"]]],
  [
    compound("any", is("green"), is("red")),
    [
      ["green", ">=0.0.0"],
      ["red", ">=0.0.0"],
    ],
  ],
  [
    compound("all", hasGear),
    [
      ["blue", "1.0.0 || 2.0.0"],
      ["red", "1.1.0+2"],
    ],
  ],
  [compound("all", hasGear, compound("not", is("blue", "<2.0.0"), is("red"))), [["blue", "2.0.0"]]],
  [compound("all", is("blue"), is("red")), []],
  [cel('properties.exists(p, p.type == "certified" && p.value)'), [["blue", "2.0.0"]]],
  [
    cel('properties.exists(p, p.type == "olm.package" && semver_compare(p.value.version, "1.1") >= 0)'),
    [
      ["blue", "2.0.0"],
      ["red", "1.1.0+2"],
    ],
  ],
  [cel('properties[1].value.label == "fast"'), [["red", "1.0.0"]]],
])("%j", async (constraint, alternatives) => {
  expect(await mapped({ ...constraint, failureMessage: "needs a gear" })).toEqual({
    requires: [{ anyOf: alternatives.map(([addon, version]) => ({ addon, version })), message: "needs a gear" }],
    warnings: [],
  });
});

test("a lone API stays open to the cluster, and a lone `not` is no conflict", async () => {
  expect((await mapped(hasGear)).requires).toEqual([{ api: "example.com/v1/Gear" }]);
  expect((await mapped(compound("not", is("red")))).requires).toEqual([]);
});

test("a requirement without a message is put in words", async () => {
  expect((await mapped(compound("all", hasGear, compound("not", is("red", "1.x"))))).requires[0].message).toBe(
    "an operator that (provides example.com/v1/Gear and not (is red 1.x))",
  );
  expect((await mapped({ label: "fast" }, "olm.label.required")).requires).toEqual([
    { anyOf: [{ addon: "red", version: "1.0.0" }], message: "an operator labelled fast" },
  ]);
});

test.each([
  [{ ...hasGear, ...is("red") }, "must hold exactly one of package, gvk, cel, all, any and not"],
  [{ rego: "x" }, "unknown field rego"],
  [is("red", "^1"), `"^1" is not one of OLM's version ranges`],
  [cel("properties.("), "its rule is not valid CEL"],
  [cel(`${"(".repeat(20_000)}true${")".repeat(20_000)}`), "its rule is not valid CEL"],
  [compound("any", ...Array(2000).fill(hasGear)), "it is larger than 65536 bytes"],
])("a constraint that cannot be read can never be met (%#)", async (constraint, problem) => {
  expect(await mapped(constraint)).toEqual({
    requires: [{ anyOf: [], message: expect.stringContaining(problem) }],
    warnings: [
      expect.stringContaining("own.v1.0.0 cannot be installed, since it has an olm.constraint that cannot be read"),
    ],
  });
});

test("a tree admits the bundles that pass it, one at a time", async () => {
  const leaf = (constraint, ...names) => ({ constraint, passes: (name) => names.includes(name) });
  const combine = {
    all: (results) => results.every(Boolean),
    any: (results) => results.some(Boolean),
    not: (results) => !results.some(Boolean),
  };
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(
        leaf(is("blue", ">1.0.0"), "blue.v2.0.0"),
        leaf(is("red"), "red.v1.0.0", "red.v1.1.0+2"),
        leaf(compound("all", hasGear), "blue.v1.0.0", "blue.v2.0.0", "red.v1.1.0+2"),
        leaf(cel('properties[1].value.label == "fast"'), "red.v1.0.0"),
      ),
      fc
        .tuple(fc.constantFrom("all", "any", "not"), fc.array(tie("tree"), { maxLength: 3 }))
        .map(([operator, parts]) => ({
          constraint: compound(operator, ...parts.map(({ constraint }) => constraint)),
          passes: (name) => combine[operator](parts.map(({ passes }) => passes(name))),
        })),
    ),
  }));
  const admitsThem = async ({ constraint, passes }) => {
    const { requires } = await mapped(constraint);
    if (passes("own.v1.0.0")) return void expect(requires).toEqual([]);
    const admitted = others.filter(({ packageName, bundle }) =>
      requires[0].anyOf.some(({ addon, version }) => addon === packageName && satisfies(bundle.version, version)),
    );
    expect(admitted).toEqual(others.filter(({ bundle }) => passes(bundle.name)));
  };
  await fc.assert(fc.asyncProperty(tree, admitsThem), SEEDED);
});

test("any data gives requirements that a package may hold", async () => {
  const key = fc.constantFrom(
    ..."package packageName versionRange gvk kind version cel rule all any not constraints".split(" "),
  );
  const data = fc.anything({
    key,
    values: [fc.constantFrom("red", "1.x", "true", "", 1, null)],
    maxKeys: 2,
    maxDepth: 4,
  });
  const isValid = async (value) =>
    releaseFactsSchema.safeParse({ version: "1.0.0", requires: (await mapped(value)).requires }).success;
  await fc.assert(fc.asyncProperty(data, isValid), { ...SEEDED, numRuns: 2000 });
});
