import { describe, expect, test } from "vitest";
import { endOfLifeOf, isPast, kubernetesEndOfLife } from "../../src/model/end-of-life.ts";
import { plan } from "../../src/plan/plan.ts";
import { why } from "../../src/plan/why.ts";
import { asking, catalogOf, clusterOf, needs, specOf } from "./builders.ts";

describe("a step's changes", () => {
  const breaking = (since) => ({
    kind: "breaking",
    text: `since ${since}`,
    url: `https://example.com/${since}`,
    since,
  });
  const [second, third] = [{ changes: [breaking("1.2.0")] }, { changes: [breaking("1.3.0"), breaking("1.3.2")] }];
  const app = {
    "1.1.0": { changes: [breaking("1.1.0")] },
    "1.2.0": second,
    "1.2.1": { changes: [...second.changes, { kind: "action", text: "its own" }] },
    "1.3.1": third,
    "1.3.4": third,
  };
  const passed = (addons, request) =>
    specOf({ app }, clusterOf("1.30", addons), request).steps.map(({ changes }) => changes?.map(({ since }) => since));

  test("are those of every series that it passes, each once, with the version that brings it", () => {
    expect(specOf({ app }, clusterOf("1.30", { app: "1.1.0" }), { latest: true }).steps[0].changes).toEqual([
      breaking("1.2.0"),
      { kind: "action", text: "its own", since: "1.2.1" },
      breaking("1.3.0"),
      breaking("1.3.2"),
    ]);
  });

  test.each([
    ["an unlisted patch", { app: "1.2.7" }, asking("app@1.3.1"), [["1.3.0"]]],
    ["a patch of one series", { app: "1.3.1" }, asking("app@1.3.4"), [["1.3.2"]]],
    ["a patch that has them behind it", { app: "1.3.2" }, asking("app@1.3.4"), [undefined]],
    ["a version older than the catalog", { app: "0.9.0" }, asking("app@1.2.0"), [["1.1.0", "1.2.0"]]],
    ["an external step", { app: { version: "1.1.0", found: "Helm" } }, asking("app@1.2.0"), [["1.2.0"]]],
    ["an instance", { twin: { version: "1.1.0", wish: { package: "app" } } }, asking("twin@1.2.0"), [["1.2.0"]]],
    ["an install", {}, asking("app"), [undefined]],
    ["a downgrade", { app: "1.3.4" }, { ...asking("app@1.1.0"), allowDowngrade: true }, [undefined]],
  ])("for %s", (_, addons, request, expected) => expect(passed(addons, request)).toEqual(expected));
});

describe("maintained releases", () => {
  const request = { maintained: true, today: "2025-06-01" };
  const app = {
    "1.0.0": { endOfLife: "2025-01-01" },
    "1.1.0": { endOfLife: "2025-06-01" },
    "1.2.0": { endOfLife: "2025-06-02", upgradesFrom: ">=1.1.0", kubernetes: ">=1.30 <=1.33" },
    "1.3.0": { upgradesFrom: ">=1.2.0", kubernetes: ">=1.30 <=1.33" },
  };
  const outcome = (packages, cluster, more = {}) => {
    const { steps, warnings } = specOf(packages, cluster, { ...request, ...more });
    return [...steps.map(({ addon, to, reason }) => `${addon ?? "Kubernetes"} ${to}: ${reason}`), ...warnings];
  };

  test("an add-on goes no further than it must, and a maintained one stays", () => {
    expect(outcome({ app, twin: app }, clusterOf("1.30", { app: "1.0.5", twin: "1.2.0" }))).toEqual([
      "app 1.1.0: on the way to 1.2.0, which upgrades from >=1.1.0",
      "app 1.2.0: app 1.1.0 reached its end of life on 2025-06-01",
    ]);
    expect(outcome({ app }, clusterOf("1.30", { app: "1.1.0" }), { today: "2025-05-31" })).toEqual([]);
    expect(outcome({ app }, clusterOf("1.30", { app: "1.1.0" }), { maintained: false })).toEqual([]);
  });

  test("a version with no date has ended once a newer one has, and a long-term release keeps its own date", () => {
    const lasting = { "1.0.0": {}, "1.1.0": { endOfLife: "2030-01-01" }, "1.2.0": { endOfLife: true } };
    for (const version of ["0.4.0", "1.0.0"]) {
      expect(outcome({ lasting }, clusterOf("1.30", { lasting: version }))[0]).toBe(
        `lasting 1.1.0: lasting ${version} is past its end of life`,
      );
    }
  });

  const missed = (cause) => [`--maintained is not met: app 1.1.0 reached its end of life on 2025-06-01, and ${cause}.`];
  test.each([
    ["it is pinned to ~1.1.0. Lift the pin with 'app@*'", { app }, "1.30", { wish: { version: "~1.1.0" } }],
    ["no maintained release supports Kubernetes 1.29 (1.2.0 supports 1.30 to 1.33)", { app }, "1.29", {}],
    [
      "the catalog has no maintained release to move to. If it is retired, replace it",
      { app: { "1.1.0": app["1.1.0"], "1.2.0": { endOfLife: true } } },
      "1.30",
      {},
    ],
  ])("where %s, it stays and the plan says so", (cause, packages, kubernetes, more) => {
    expect(outcome(packages, clusterOf(kubernetes, { app: { version: "1.1.0", ...more } }))).toEqual(missed(cause));
  });

  test("where another add-on is in the way, why says which", () => {
    const packages = { app, user: { "1.0.0": needs("app", "<1.2.0") } };
    const cluster = clusterOf("1.30", { app: "1.1.0", user: "1.0.0" });
    expect(outcome(packages, cluster)).toEqual([
      ...missed("no valid steps lead to a maintained release. addonctl why app --maintained says why"),
      "--maintained cannot vouch for user, since no catalog gives an end of life.",
    ]);
    expect(why(catalogOf(packages), cluster, "app", undefined, request)).toMatchObject({
      endOfLife: "2025-06-01",
      atVersion: expect.arrayContaining(["it reached its end of life on 2025-06-01"]),
      prospect: { version: ">=1.2.0", refusal: { message: expect.stringContaining("user 1.0.0 requires app <1.2.0") } },
    });
  });

  test("an unlisted patch has its series' date, and a Kubernetes minor its own", () => {
    expect(endOfLifeOf(catalogOf({ app }).packages.get("app"), "1.1.9")).toBe("2025-06-01");
    expect(["v1.33.2-eks-1", "1.10", "1.99"].map(kubernetesEndOfLife)).toEqual(["2026-06-28", true, undefined]);
    expect(["2026-06-27", "2026-06-28"].map((today) => isPast("2026-06-28", today))).toEqual([false, true]);
  });
});

test("the catalog's date is the oldest among the packages that a plan or a refusal concerns", () => {
  const catalog = catalogOf({
    app: { checked: "2025-03-01", "1.0.0": { kubernetes: "<=1.31" } },
    base: { checked: "2025-02-01", "1.0.0": {} },
    undated: { "1.0.0": {} },
    unused: { checked: "2020-01-01", "1.0.0": {} },
  });
  const cluster = clusterOf("1.30", { app: "1.0.0", base: "1.0.0", undated: "1.0.0" });
  expect(plan(catalog, cluster, { toKubernetes: "1.31" }).spec.catalogDate).toBe("2025-02-01");
  expect(() => plan(catalog, cluster, { toKubernetes: "1.32" })).toThrow(
    expect.objectContaining({ code: "no-plan", catalogDate: "2025-03-01" }),
  );
  expect(plan(catalog, clusterOf("1.30"), asking("undated")).spec).not.toHaveProperty("catalogDate");
});
