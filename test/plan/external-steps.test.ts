import { expect, test } from "vitest";
import { describeStep } from "../../src/model/plan.ts";
import { plan } from "../../src/plan/plan.ts";
import { restOfSavedPlan } from "../../src/prepare/saved-plan.ts";
import { catalogOf, clusterOf, needs } from "./builders.ts";

const catalog = catalogOf({
  proxy: {
    followsKubernetes: true,
    "1.30.3": { kubernetes: "1.30" },
    "1.31.4": { kubernetes: "1.31" },
    "1.32.3": { kubernetes: "1.32" },
  },
  app: {
    "1.0.5": { kubernetes: "<=1.30" },
    "2.0.5": { kubernetes: "<=1.31" },
    "3.0.5": { kubernetes: "<=1.32" },
    "4.0.5": { kubernetes: "<=1.33" },
  },
  steep: {
    "1.0.5": { kubernetes: "<=1.30" },
    "2.0.5": { kubernetes: "<=1.31" },
    "3.0.5": { kubernetes: "<=1.32", upgradesFrom: ">=2.0.3" },
  },
  top: { "1.0.0": needs("app", "!=3.0.1") },
});
const running = (kubernetes, versions) =>
  clusterOf(
    kubernetes,
    Object.fromEntries(Object.entries(versions).map(([name, version]) => [name, { version, found: "it runs" }])),
  );

/** What is left of the route from `before` to 1.32, once the cluster is as `now` says. */
function rest(before, now, kubernetes = "1.30") {
  const route = plan(catalog, running("1.30", before), { toKubernetes: "1.32" });
  try {
    return restOfSavedPlan(route, catalog, running(kubernetes, { ...before, ...now })).spec.steps.map(describeStep);
  } catch (error) {
    return error.message;
  }
}
const kubernetesAlone = ["upgrade Kubernetes 1.30 → 1.31", "upgrade Kubernetes 1.31 → 1.32"];

test.each(["4.0.5", "4.0.1", "4.0.9", "3.0.2"])("a step to 4.0.5 is done at %s, which serves the route", (app) => {
  expect(rest({ app: "1.0.5" }, { app })).toEqual(kubernetesAlone);
});

test("a mere patch of the old series leaves the step to be taken", () => {
  expect(rest({ app: "1.0.5" }, { app: "1.0.6" })).toEqual(["upgrade app 1.0.5 → 4.0.5", ...kubernetesAlone]);
});

test("a version that does not serve the route is never taken for done", () => {
  expect(rest({ app: "1.0.5" }, { app: "2.0.5" })).toEqual(["upgrade app 1.0.5 → 4.0.5", ...kubernetesAlone]);
  expect(rest({ app: "1.0.5", top: "1.0.0" }, { app: "3.0.1" })).toContain("upgrade app 1.0.5 → 4.0.5");
  expect(rest({ app: "1.0.5" }, { app: "5.0.0" })).toBe("The plan is stale: no catalog knows app 5.0.0.");
});

test("the next hop has to upgrade from it", () => {
  expect(rest({ steep: "1.0.5" }, { steep: "2.0.4" })).not.toContain("upgrade steep 1.0.5 → 2.0.5");
  expect(rest({ steep: "1.0.5" }, { steep: "2.0.1" })).toContain("upgrade steep 1.0.5 → 2.0.5");
});

test("a version that serves the whole route settles the later hops too", () => {
  expect(rest({ steep: "1.0.5" }, { steep: "3.0.0" })).toEqual(kubernetesAlone);
});

test("a follower is done at the cloud's own patch of the minor", () => {
  expect(rest({ proxy: "1.30.3" }, { proxy: "1.31.0" }, "1.31")).toEqual([
    "upgrade Kubernetes 1.31 → 1.32",
    "upgrade proxy 1.31.4 → 1.32.3",
  ]);
});

test("what has turned up since the plan was made is checked against the rest of it", () => {
  expect(rest({}, { app: "3.0.0" })).toEqual(kubernetesAlone);
  expect(rest({}, { app: "2.0.0" })).toBe("The plan is stale: app 2.0.0 supports Kubernetes up to 1.31.");
  const route = plan(catalog, running("1.30", {}), { toKubernetes: "1.32" });
  expect(restOfSavedPlan(route, catalog, running("1.30", { gizmo: "1.0.0" })).spec.compatibility).toMatchObject([
    { addon: "gizmo", confidence: "unknown" },
  ]);
});
