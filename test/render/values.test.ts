import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mergeValues, withoutNulls } from "../../src/render/values/merge.ts";
import { BadReference, Substitution, withTemplates } from "../../src/render/values/substitute.ts";
import { object } from "../support/objects.ts";
import { failureOf, load, render } from "../support/rendering.ts";

const manifests = { path: "app.yaml", substitute: true };
const widget = (spec) => ({ "app.yaml": object("example.com/v1", "Widget", "w", { spec }) });
const substituting = ({ release = {}, ...options } = {}) => ({ release: { manifests, ...release }, ...options });
const specOf = async (spec, options = {}) => (await render(widget(spec), substituting(options))).objects[0].spec;
const scopeOf = (values) => ({ values, addon: { namespace: "app", version: "1.0.0" }, cluster: {} });

describe("values", () => {
  test("merge from the package to the wish", async () => {
    const merged = await specOf("${{ values }}", {
      pkg: { values: { a: 1, b: 1, c: 1, map: { kept: 1, gone: 1 }, list: [1, 2] } },
      release: { values: { b: 2, c: 2 } },
      valuesFrom: [{ c: 3, d: 3 }],
      wish: { values: { d: 4, map: { gone: null }, list: [3] } },
    });
    expect(merged).toEqual({ a: 1, b: 2, c: 3, d: 4, map: { kept: 1 }, list: [3] });
  });

  test("treat __proto__ as any key", () => {
    const merged = withoutNulls(mergeValues({}, JSON.parse('{"__proto__": {"polluted": 1}}')));
    expect([Object.keys(merged), merged.polluted]).toEqual([["__proto__"], undefined]);
  });

  test("are checked against the schema, whose message quotes none", async () => {
    const properties = { replicas: { type: "integer" }, token: { pattern: "^t" }, tier: { enum: ["a", "b"] } };
    const valuesSchema = { properties, required: ["replicas"], additionalProperties: false };
    const valuesFrom = [{ token: "hunter2", tier: "hunter2", replica: 1 }];
    expect(await failureOf(widget({}), { pkg: { valuesSchema }, valuesFrom })).toEqual({
      code: "invalid-input",
      message:
        "the values of app do not fit its schema: values.replicas is missing; values.(hidden) is unknown; " +
        'values.token must match pattern "^t"; values.tier must be "a" or "b"',
      remedies: ['Did you mean "replicas"?', "Change the Addon's values, or what its valuesFrom names."],
    });
  });

  test.each(["http://json-schema.org/draft-07/schema#", undefined])(
    "take a schema of %s with inner references",
    async ($schema) => {
      const valuesSchema = {
        $schema,
        properties: { a: { $ref: "#/definitions/n" } },
        definitions: { n: { type: "number" } },
      };
      const { message } = await failureOf(widget({}), { pkg: { valuesSchema, values: { a: "1" } } });
      expect(message).toBe("the values of app do not fit its schema: values.a must be number");
    },
  );

  test("draw a warning where no reference reaches them", async () => {
    const spec = ["${{ values.replicas }}", "${{ values.image.tag }}", "${{ values.labels }}", "${{ values.file }}"];
    const values = { replica: 3, image: { tag: "a", tags: "b" }, labels: { any: "c" }, zone: "d", gone: null };
    const pkg = { values: { replicas: 1, file: "${{ values.zone }}", spare: 1 } };
    const options = substituting({ pkg, wish: { values }, valuesFrom: [{ hunter2: 1 }] });
    expect((await render(widget(spec), options)).warnings).toEqual([
      'app 1.0.0 does not use the value replica. Did you mean "replicas"?',
      'app 1.0.0 does not use the value image.tags. Did you mean "tag"?',
    ]);
  });

  test("draw a warning where the release takes none, and none where it takes them whole", async () => {
    const wish = { values: { replicas: 3 } };
    expect((await render(widget("${{ values.replicas }}"), { wish })).warnings).toEqual([
      "app 1.0.0 does not use the value replicas. It takes no values; patches can change its objects.",
    ]);
    expect((await render(widget("${{ values }}"), substituting({ wish }))).warnings).toEqual([]);
  });

  test("take no schema from elsewhere", async () => {
    const valuesSchema = { properties: { a: { $ref: "other.json" } } };
    expect((await failureOf(widget({}), { pkg: { valuesSchema } })).code).toBe("untrusted");
  });
});

describe("substitution", () => {
  test("gives a lone reference its value's type, and leaves keys alone", async () => {
    const spec = {
      "${{ values.n }}": "${{values.n}}",
      text: "${{ addon.namespace }}:${{ values.list.0 }}@${{ cluster.version }}",
    };
    expect(await specOf(spec, { wish: { values: { n: 2, list: [true] } } })).toEqual({
      "${{ values.n }}": 2,
      text: "app:true@1.30.4",
    });
  });

  test("happens only where it is asked for", async () => {
    expect((await render(widget("${{ values.a }}"))).objects[0].spec).toBe("${{ values.a }}");
  });

  test("reaches into defaults, and never into a user's values", async () => {
    const pkg = {
      values: { file: "${{ values.zone }} ${{ values.own }}${{ cluster.podCIDR? }}", zone: "${{ cluster.dnsDomain }}" },
    };
    const options = {
      pkg,
      wish: { values: { own: "${{ values.zone }}" } },
      clusterFact: async (name) => ({ dnsDomain: "local" })[name],
    };
    expect(await specOf("${{ values.file }}", options)).toBe("local ${{ values.zone }}");
  });

  test.each([
    ["${{ values.replica }}", "unknown reference ${{ values.replica }}", 'Did you mean "replicas"?'],
    [
      "${{ values.constructor }}",
      "unknown reference ${{ values.constructor }}",
      expect.stringMatching(/^Set constructor/),
    ],
    ["${{ cluster.dnsIP }}", "cluster.dnsIP is not known for this cluster", "Set it with --cluster dnsIP=VALUE."],
    ["${{ values.replicas }", "a reference that begins with ${{ has no end", "Add }}."],
    ["a ${{ values }}", "values is a map, and cannot stand in text", expect.any(String)],
  ])("says what is wrong with %s", async (text, problem, remedy) => {
    const { message, remedies } = await failureOf(
      widget({ a: text }),
      substituting({ pkg: { values: { replicas: 1 } } }),
    );
    expect([message, remedies[0]]).toEqual([`app/app.yaml:6:3: ${problem}`, remedy]);
  });

  test("refuses defaults that refer to themselves, or double at each step", async () => {
    const failure = (values) => failureOf(widget({}), substituting({ pkg: { values } }));
    expect((await failure({ a: "${{ values.b }}", b: "${{ values.a }}" })).message).toMatch(/leads back to itself$/);
    const doubling = Array.from({ length: 60 }, (_, n) => [`v${n}`, `\${{ values.v${n + 1} }}`.repeat(2)]);
    expect((await failure({ ...Object.fromEntries(doubling), v60: "x".repeat(1000) })).code).toBe("limit-exceeded");
  });

  const fragments = [
    "${{",
    "}}",
    "$",
    "{",
    "}",
    " ",
    ".",
    "values.",
    "cluster.",
    "a",
    "b",
    "0",
    "?",
    "\n---\n",
    ": ",
    "$&",
  ];
  const text = fc
    .array(fc.constantFrom(...fragments, "${{ values.a }}", "${{ values.b }}"))
    .map((parts) => parts.join(""));

  test("puts any user's text in place exactly", () => {
    const holds = (a) => {
      const result = new Substitution(scopeOf({ a })).in({ lone: "${{ values.a }}", inside: "<${{ values.a }}>" });
      expect(result).toEqual({ lone: a, inside: `<${a}>` });
    };
    fc.assert(fc.property(fc.oneof(text, fc.string({ unit: "binary" })), holds), { seed: 1, numRuns: 1000 });
  });

  test("on any text and defaults keeps the keys, or names a bad reference", () => {
    const holds = (scalar, a, b) => {
      try {
        expect(Object.keys(new Substitution(scopeOf(withTemplates({ a, b }))).in({ scalar }))).toEqual(["scalar"]);
      } catch (error) {
        expect(error).toBeInstanceOf(BadReference);
      }
    };
    fc.assert(fc.property(text, text, fc.oneof(text, fc.jsonValue()), holds), { seed: 1, numRuns: 3000 });
  });
});

describe("digests", () => {
  const digestsOf = async (options = {}, spec = "${{ cluster.dnsIP }}") => {
    const { sourceDigest, inputDigest } = await load(
      widget(spec),
      substituting({ clusterFact: async () => "10.0.0.10", ...options }),
    );
    return [sourceDigest, inputDigest];
  };
  const changedBy = async (...change) => {
    const [before, after] = [await digestsOf(), await digestsOf(...change)];
    return ["source", "input"].filter((_, index) => before[index] !== after[index]).join();
  };

  test.each([
    ["another directory", {}, ""],
    ["a cluster that it does not look at", { kubernetes: "1.31", apis: ["a.io/v1/A"], isUpgrade: true }, ""],
    ["a fact that it does not use", { clusterFact: async (name) => (name === "dnsIP" ? "10.0.0.10" : "other") }, ""],
    ["a fact that it uses", { clusterFact: async () => "10.0.0.11" }, "input"],
    ["a secret", { valuesFrom: [{ a: 1 }] }, "input"],
    ["a mirror", { imageMirrors: [{ from: "a.io", to: "b.io" }] }, "input"],
    ["the namespace", { installedNamespace: "other" }, "input"],
    ["a value", { wish: { values: { a: 1 } } }, "source,input"],
    ["a patch", { wish: { patches: [{ patch: "[]" }] } }, "source,input"],
  ])("with %s", async (_, options, expected) => {
    expect(await changedBy(options)).toBe(expected);
  });

  test("follow the manifests, and come without parsing them", async () => {
    expect(await changedBy({}, "other")).toBe("source,input");
    const loaded = await load({ "app.yaml": "{" });
    await expect(loaded.render()).rejects.toMatchObject({ code: "invalid-input" });
  });
});
