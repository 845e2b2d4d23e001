import { describe, expect, test } from "vitest";
import { AddonctlError } from "../../src/model/errors.ts";
import { plan } from "../../src/plan/plan.ts";
import { asking, catalogOf, clusterOf, failureOf, needs, specOf, stepsOf } from "./builders.ts";

const empty = clusterOf("1.30");
const wishing = (name, wish) => ({ wishes: [{ name, wish }] });

describe("providers", () => {
  const provider = { "1.0.0": { provides: ["x.io/v1/Widget"] } };
  const packages = { app: { "1.0.0": { requires: [{ api: "x.io/v1/Widget" }] } }, zeta: provider, beta: provider };

  test("the installed one is used", () => {
    expect(specOf(packages, clusterOf("1.30", { zeta: "1.0.0" }), asking("app"))).toMatchObject({
      steps: [{ addon: "app" }],
      warnings: [],
    });
  });

  test("else the first by name, and the plan says that there was a choice", () => {
    expect(specOf(packages, empty, asking("app"))).toMatchObject({
      steps: [{ addon: "beta", reason: "app 1.0.0 requires the API x.io/v1/Widget" }, { addon: "app" }],
      warnings: [
        "app requires the API x.io/v1/Widget, and there was a choice: beta was chosen over zeta. Name another to use that one.",
      ],
    });
  });

  test.each([{ apis: ["x.io/v1/Widget"] }, { unknownApiVersions: ["x.io/v1"] }])(
    "the cluster's %o will do",
    (served) => {
      expect(stepsOf(packages, clusterOf("1.30", {}, served), asking("app"))).toEqual(["1 install app 1.0.0"]);
    },
  );

  test("forty add-ons that could each meet a requirement in their middle release do not swamp the search", () => {
    const names = Array.from({ length: 40 }, (_, index) => `p${index + 10}`);
    const many = Object.fromEntries(names.map((name) => [name, { "1.0.0": {}, "2.0.0": {}, "3.0.0": {} }]));
    const app = { "1.0.0": { requires: [{ anyOf: names.map((addon) => ({ addon, version: "2" })) }] } };
    expect(stepsOf({ app, ...many }, empty, asking("app"))).toEqual([
      "1 install p10 2.0.0",
      "2 install app 1.0.0 after 1",
    ]);
  });
});

describe("releases", () => {
  const a = { "1.9.0": { channels: ["stable", "next"] }, "2.0.0-rc.1": { channels: ["stable", "next"] } };

  test.each([
    [asking("a"), "1.9.0"],
    [asking("a@>=1.0.0"), "1.9.0"],
    [asking("a@2.0.0-rc.1"), "2.0.0-rc.1"],
    [asking("a@>=2.0.0-0"), "2.0.0-rc.1"],
    [wishing("a", { channel: "next" }), "2.0.0-rc.1"],
  ])("a pre-release is taken only if asked for: %j gives %s", (request, version) => {
    expect(stepsOf({ a }, empty, request)).toEqual([`1 install a ${version}`]);
  });

  test("a new add-on gets the newest release, even if an older one requires less", () => {
    const packages = {
      a: { "1.0.0": {}, "2.0.0": needs("b"), "3.0.0": { withdrawn: "loses data" } },
      b: { "1.0.0": {}, "2.0.0": {} },
    };
    expect(stepsOf(packages, empty, asking("a"))).toEqual(["1 install b 2.0.0", "2 install a 2.0.0 after 1"]);
  });

  test("one that has left the catalog is upgraded from, and binds by its stored revision", () => {
    const stored = { release: { version: "1.0.0", ...needs("b", "1") } };
    const packages = { a: { "2.0.0": {} }, b: { "1.0.0": {}, "2.0.0": {} } };
    expect(
      stepsOf(packages, clusterOf("1.30", { a: { version: "1.0.0", stored }, b: "1.0.0" }), asking("b@2")),
    ).toEqual(["1 upgrade a 1.0.0 → 2.0.0", "2 upgrade b 1.0.0 → 2.0.0 after 1"]);
    expect(specOf(packages, clusterOf("1.30", { a: "1.0.0" })).warnings).toEqual([
      "What a 1.0.0 supports, provides and requires is not checked, since it is older than the first listed release, 2.0.0.",
    ]);
  });

  test("a removal needs no catalog, even beside a spec that is still open", () => {
    const cluster = clusterOf("1.30", { a: { version: "1.0.0", stored: { release: { version: "1.0.0" } } }, open: {} });
    expect(specOf({}, cluster, { remove: ["a"] })).toMatchObject({
      steps: [{ action: "remove", addon: "a" }],
      wishes: [{ name: "a", from: {} }],
      warnings: [],
    });
  });

  test("deprecations and a change of catalog are warnings", () => {
    const channels = [{ name: "stable", deprecated: "Use v2.", entries: [{ version: "2.0.0", from: ["1.0.0"] }] }];
    const old = {
      deprecated: "Use b.",
      origin: "oci://new",
      channels,
      "1.0.0": {},
      "2.0.0": { deprecated: "Has a bug." },
    };
    const stored = { release: { version: "1.0.0" }, origin: "oci://old" };
    expect(
      specOf({ old }, clusterOf("1.30", { old: { version: "1.0.0", stored } }), { latest: true }).warnings,
    ).toEqual([
      "old came from the catalog oci://old, and this plan moves it by oci://new.",
      "old is deprecated: Use b.",
      "The channel stable of old is deprecated: Use v2.",
      "old 2.0.0 is deprecated: Has a bug.",
    ]);
  });
});

describe("declared channels", () => {
  const declared = (channels) => ({
    channels: Object.entries(channels).map(([name, entries]) => ({ name, entries })),
    ...Object.fromEntries(
      Object.values(channels)
        .flat()
        .map(({ version }) => [version, {}]),
    ),
  });
  const entry = (version, ...from) => ({ version, from });
  const latestFrom = (version, ...entries) =>
    stepsOf({ a: declared({ stable: entries }) }, clusterOf("1.30", { a: version }), { latest: true });

  test("newer is their order, and no entry is held back as a pre-release", () => {
    expect(latestFrom("1.0.1", entry("1.0.1"), entry("1.0.1-1", "1.0.1"))).toEqual(["1 upgrade a 1.0.1 → 1.0.1-1"]);
  });

  test("a version in no entry takes any edge that names it, but no open range downwards", () => {
    expect(latestFrom("0.1.2", entry("0.0.5", "0.1.2"))).toEqual(["1 upgrade a 0.1.2 → 0.0.5"]);
    expect(latestFrom("3.0.0", { version: "2.0.0", fromRange: ">=1.0.0" })).toEqual([]);
  });

  test("the fewest hops are taken, even if the first is not the furthest", () => {
    const long = [entry("3.0.0", "1.0.0"), entry("4.0.0", "3.0.0"), entry("5.0.0", "4.0.0", "2.0.0")];
    expect(latestFrom("1.0.0", entry("1.0.0"), entry("2.0.0", "1.0.0"), ...long)).toEqual([
      "1 upgrade a 1.0.0 → 2.0.0",
      "2 upgrade a 2.0.0 → 5.0.0 after 1",
    ]);
  });

  test.each([
    [">=1", "1.0.0", {}],
    [">=2", "2.0.0", { channel: "alpha" }],
    [">=3", "3.0.0", { channel: "beta" }],
  ])("a dependency %s is sought in the default channel, then in the others by name", (range, to, wish) => {
    const b = declared({ beta: [entry("3.0.0")], stable: [entry("1.0.0")], alpha: [entry("2.0.0")] });
    const { steps, wishes } = specOf({ a: { "1.0.0": needs("b", range) }, b }, empty, asking("a"));
    expect([steps[0].to, wishes[1]]).toEqual([to, { name: "b", to: wish, automatic: true }]);
  });
});

describe("a broken package", () => {
  const broken = new Map([["bad", new AddonctlError("invalid-package", "bad/package.yaml: not valid YAML")]]);
  const catalog = catalogOf(
    { a: { "1.0.0": {} }, user: { "1.0.0": needs("bad") } },
    { broken, warnings: ["bad cannot be used"] },
  );

  test("is a warning to requests that do not need it", () => {
    expect(plan(catalog, empty, asking("a")).spec).toMatchObject({
      steps: [{ addon: "a" }],
      warnings: ["bad cannot be used"],
    });
  });

  test.each([
    [empty, asking("bad")],
    [empty, asking("user")],
    [clusterOf("1.30", { bad: "1.0.0" }), { toKubernetes: "1.31" }],
  ])("fails those that do: %#", (cluster, request) => {
    expect(failureOf(() => plan(catalog, cluster, request))).toEqual({
      code: "invalid-package",
      message: "bad/package.yaml: not valid YAML",
      remedies: [],
      addons: ["bad"],
    });
  });
});
