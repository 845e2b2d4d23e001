import { describe, expect, test } from "vitest";
import { AddonctlError } from "../../src/model/errors.ts";
import { newerReleases } from "../../src/plan/newer-releases.ts";
import { upgradeability } from "../../src/plan/upgradeability.ts";
import { why } from "../../src/plan/why.ts";
import { whyText } from "../../src/report/why-text.ts";
import { catalogOf, clusterOf, failureOf, needs } from "./builders.ts";

describe("upgradeability", () => {
  const proxy = { followsKubernetes: true, "1.31.0": { kubernetes: "1.31" }, "1.32.0": { kubernetes: "1.32" } };
  const blockersOf = (packages, addons, extra = {}) =>
    upgradeability(catalogOf(packages, extra), clusterOf("v1.31.4", addons)).blockers;

  test("a follower that can follow blocks nothing, and nor does a spec that is still open", () => {
    const cluster = clusterOf("v1.31.4", {
      proxy: "1.31.0",
      open: {},
      other: { version: "1.0.0", wish: { version: "9" } },
    });
    const catalog = catalogOf({ proxy, other: { "1.0.0": {} } });
    expect(upgradeability(catalog, cluster)).toMatchObject({ next: "1.32", upgradeable: true, blockers: [] });
  });

  test("names every add-on that must move first, is invalid already, or cannot be judged", () => {
    const api = "flowcontrol.apiserver.k8s.io/v1beta3/FlowSchema";
    const packages = {
      a: { "1.0.0": { kubernetes: "<=1.31" }, "2.0.0": {} },
      b: { "1.0.0": { requires: [{ api }] } },
      c: { "1.0.0": needs("a", "2") },
    };
    const broken = new Map([["d", new AddonctlError("invalid-package", "not valid YAML")]]);
    expect(blockersOf(packages, { a: "1.0.0", b: "1.0.0", c: "1.0.0", d: "1.0.0" }, { broken })).toEqual([
      { addon: "a", message: "a 1.0.0 supports Kubernetes up to 1.31" },
      { addon: "b", message: `b 1.0.0 requires the API ${api}, which Kubernetes 1.32 no longer serves` },
      { addon: "c", message: "c 1.0.0 requires a 2, and a is at 1.0.0" },
      { addon: "d", message: "d 1.0.0 is unknown: its package cannot be read", unknown: true },
    ]);
  });

  test("a follower blocks if it is pinned, or is two hops from the next minor", () => {
    expect(blockersOf({ proxy }, { proxy: { version: "1.31.0", wish: { version: "1.31" } } })).toEqual([
      { addon: "proxy", message: "proxy is wanted at 1.31; proxy 1.31.0 supports Kubernetes 1.31" },
    ]);
    const far = {
      ...proxy,
      "1.31.5": { kubernetes: "1.31" },
      "1.32.0": { kubernetes: "1.32", upgradesFrom: ">=1.31.5" },
    };
    expect(blockersOf({ proxy: far }, { proxy: "1.31.0" })).toMatchInlineSnapshot(`
      [
        {
          "addon": "proxy",
          "message": "proxy 1.31.0 and 1.31.5 support Kubernetes 1.31; proxy 1.31.5 and 1.32.0 would have to be reached in one hop, right after Kubernetes moves; proxy 1.32.0 upgrades only from >=1.31.5; proxy is at 1.31.0, and can go up to 1.32.0",
        },
      ]
    `);
  });
});

const catalog = catalogOf({
  app: { "1.0.0": needs("base", "<2"), "2.0.0": needs("base") },
  base: { "1.0.0": {}, "2.0.0": { kubernetes: ">=1.30" }, "3.0.0-rc.1": {} },
  tool: { "1.0.0": needs("base", ">=2") },
});
const base = { version: "1.0.0", automatic: true };

test("the newest release of each add-on comes with what holds it back", () => {
  const cluster = clusterOf("1.29", { app: { version: "1.0.0", wish: { version: "1" } }, base });
  expect(Object.fromEntries(newerReleases(catalog, cluster))).toEqual({
    app: { newest: "2.0.0", heldBy: ["app is pinned to 1"] },
    base: {
      newest: "2.0.0",
      heldBy: [
        "app 1.0.0 requires base <2",
        "base 2.0.0 supports Kubernetes 1.30 and later, and the cluster is on 1.29",
      ],
    },
  });
});

describe("why", () => {
  const told = (addons, ...asked) => `\n${whyText(why(catalog, clusterOf("1.30", addons), ...asked))}`;

  test("a dependency whose newest release takes another add-on's upgrade", () => {
    expect(told({ app: "1.0.0", base }, "base")).toMatchInlineSnapshot(`
      "
      base 1.0.0 is installed:
        - it was installed as a dependency
        - app 1.0.0 requires base <2

      Why 1.0.0:
        - an add-on moves only when it is asked to, or has to

      Its Kubernetes range is unbounded:
        - 1.0.0 states no Kubernetes range

      What holds back 2.0.0:
        - app 1.0.0 requires base <2

      base@2.0.0 can be had in 2 steps (addonctl apply 'base@2.0.0'):
        upgrade app 1.0.0 → 2.0.0   app 1.0.0 requires base <2
        upgrade base 1.0.0 → 2.0.0  requested: 2.0.0
      "
    `);
  });

  test("a version that cannot be had", () => {
    expect(told({ app: { version: "1.0.0", wish: { version: "1" } }, base }, "base", "2.0.0")).toMatchInlineSnapshot(`
      "
      base 1.0.0 is installed:
        - it was installed as a dependency
        - app 1.0.0 requires base <2

      Why 1.0.0:
        - an add-on moves only when it is asked to, or has to

      Its Kubernetes range is unbounded:
        - 1.0.0 states no Kubernetes range

      What holds back 2.0.0:
        - app 1.0.0 requires base <2

      base@2.0.0 cannot be had:
        No plan exists.

        Because of app and base:
          - base is wanted at 2.0.0
          - app is wanted at 1
          - app 1.0.0 requires base <2
        → Lift the pin on app ('app@*').
        → Do without app (first run addonctl remove app).
      "
    `);
  });

  test("a dependency at its newest release that nothing needs any more", () => {
    expect(told({ base: { ...base, version: "2.0.0" } }, "base")).toMatchInlineSnapshot(`
      "
      base 2.0.0 is installed:
        - it was installed as a dependency
        - nothing needs it now, so --prune would remove it

      Why 2.0.0:
        - the channel stable offers nothing newer

      Its Kubernetes range is unbounded:
        - 2.0.0 states only a minimum (Kubernetes 1.30 and later)
      "
    `);
  });

  test("an add-on that is not installed", () => {
    expect(told({}, "tool")).toMatchInlineSnapshot(`
      "
      tool is not installed:
        - no Addon names it, and nothing has installed it

      tool can be had in 2 steps (addonctl apply 'tool'):
        install base 2.0.0  tool 1.0.0 requires base >=2
        install tool 1.0.0  requested
      "
    `);
  });

  test("an unknown name or an unreadable version is bad input", () => {
    expect(failureOf(() => told({}, "tol"))).toMatchObject({
      code: "unknown-addon",
      remedies: ['Did you mean "tool"?', expect.anything()],
    });
    expect(failureOf(() => told({}, "tool", "new"))).toMatchObject({
      code: "invalid-input",
      message: 'tool: "new" is not a version.',
    });
  });
});

test("why leaves out the repairs of what something else has installed, unless the answer needs them", () => {
  const dated = { "1.0.0": { kubernetes: "<=1.29" }, "2.0.0": {} };
  const catalog = catalogOf({ app: { "1.0.0": {}, "2.0.0": {}, "3.0.0": needs("dated", "2") }, dated });
  const cluster = clusterOf("v1.31.4", { app: "1.0.0", dated: { version: "1.0.0", found: "Helm" } });
  const moved = (version) => why(catalog, cluster, "app", version).prospect.steps.map(({ addon }) => addon);
  expect([moved("2.0.0"), moved("3.0.0")]).toEqual([["app"], ["dated", "app"]]);
});
