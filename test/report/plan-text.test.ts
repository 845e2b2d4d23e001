import { expect, test } from "vitest";
import { plan } from "../../src/plan/plan.ts";
import { planText } from "../../src/report/plan-text.ts";
import { asking, catalogOf, clusterOf, needs } from "../plan/builders.ts";

const textOf = (packages, cluster, request = {}) => `\n${planText(plan(catalogOf(packages), cluster, request))}`;

test("a route reads stage by stage", () => {
  const packages = {
    app: {
      "1.0.0": { kubernetes: "<=1.29" },
      "2.0.0": { kubernetes: ">=1.29 <=1.30", notes: "Renames the metrics port.\nUpdate your dashboards." },
      "3.0.0": { upgradesFrom: "2", kubernetes: ">=1.30", irreversible: true, ...needs("base") },
    },
    base: { "1.0.0": {} },
    proxy: { followsKubernetes: true, "1.29.0": { kubernetes: "1.29" }, "1.31.0": { kubernetes: ">=1.30" } },
  };
  const cluster = clusterOf("1.29", { app: "1.0.0", proxy: { version: "1.29.0", wish: { managed: false } } });
  expect(textOf(packages, cluster, { toKubernetes: "1.31" })).toMatchInlineSnapshot(`
    "
    Unconfirmed: nothing known stands in the way, but nothing vouches for 3 of 3 add-ons.
    To weigh: 3 points of no return.

    Unconfirmed, since no highest Kubernetes version is stated:
      app 1.0.0     3.0.0 states only a minimum (Kubernetes 1.30 and later)
      base 1.0.0    1.0.0 states no Kubernetes range
      proxy 1.29.0  1.31.0 states only a minimum (Kubernetes 1.30 and later)

    Route from Kubernetes 1.29 to 1.31, in 6 steps: 1 install, 3 upgrades and 2 Kubernetes upgrades.

    On Kubernetes 1.29:
      1  upgrade  app         1.0.0 → 2.0.0    app 1.0.0 supports Kubernetes up to 1.29
           Note: Renames the metrics port.
           Update your dashboards.

      2  upgrade  Kubernetes  1.29 → 1.30      requested (together with 3)

    On Kubernetes 1.30:
      3  upgrade  proxy       1.29.0 → 1.31.0  follows Kubernetes (together with 2; external: addonctl waits for it)
      4  install  base        1.0.0            app 3.0.0 requires base
      5  upgrade  app         2.0.0 → 3.0.0    app 2.0.0 supports Kubernetes 1.29 to 1.30 (after 4; irreversible)

      6  upgrade  Kubernetes  1.30 → 1.31      requested

    Points of no return:
      Steps 2 and 6: Kubernetes never moves down. Once such a step has begun, no step before it is undone either.
      Step 5: app 3.0.0 is irreversible. Once it has begun, neither it nor what it depends on is undone.
      Step 3: addonctl undoes no external step. Whatever has taken one has to take it back.
    "
  `);
});

test("changed specs are shown, though never their values", () => {
  const cluster = clusterOf("1.30", {
    a: { version: "1.0.0", wish: { version: "1" } },
    b: { version: "0.1.0", automatic: true },
  });
  const request = { wishes: [{ name: "a", wish: { values: { password: "hunter2" } } }], ...asking("b") };
  expect(textOf({ a: { "1.0.0": {} } }, cluster, request)).toMatchInlineSnapshot(`
    "
    Plan, in 1 step: 1 reconfiguration.

      1  reconfigure  a  1.0.0  its values changed

    Spec changes:
      a: values set, version 1 → (none)
      b: now wanted in its own right

    Warnings:
      - What b 0.1.0 supports, provides and requires is not checked, since no catalog has it. Did you mean "a"?
    "
  `);
});

test("an empty plan says so", () => {
  expect(textOf({}, clusterOf("1.30"))).toBe("\nNo steps: the add-ons are as wanted.\n");
});

test("a catalog's text cannot drive the terminal", () => {
  const text = textOf(
    { a: { "1.0.0": { notes: "\u001b[2J", deprecated: "\u001b[31m" } } },
    clusterOf("1.30"),
    asking("a"),
  );
  expect(text).toContain("Note: \\u001b[2J");
  expect(text).not.toContain("\u001b");
});
