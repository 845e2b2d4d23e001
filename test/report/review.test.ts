import { describe, expect, test } from "vitest";
import { withRestarts } from "../../src/change/restarts.ts";
import { keyOf } from "../../src/model/object.ts";
import { withSpec } from "../../src/model/plan.ts";
import { plan } from "../../src/plan/plan.ts";
import { catalogLines } from "../../src/report/catalog-date.ts";
import { formatPlan } from "../../src/report/formats.ts";
import { statusText } from "../../src/report/status-text.ts";
import { verdictOf } from "../../src/report/verdict.ts";
import { catalogOf, clusterOf } from "../plan/builders.ts";
import { configMap, daemonSet, deployment } from "../support/objects.ts";

const finding = (code, severity, subject, more = {}) => ({
  code,
  severity,
  subject,
  message: more.place ? "it is so" : `${subject}: it is so`,
  remedies: [],
  ...more,
});

function reportWith(url) {
  const catalog = catalogOf({
    app: {
      checked: "2025-01-01",
      "1.0.0": { kubernetes: "<=1.31" },
      "1.1.0": { kubernetes: "<=1.31", changes: [{ kind: "action", text: "Rename the flag." }] },
      "2.0.0": {
        kubernetes: "<=1.32",
        endOfLife: "2025-05-01",
        irreversible: true,
        changes: [{ kind: "breaking", text: "Drops *snippets*.", url }],
      },
    },
    calm: { "1.0.0": { kubernetes: "<=1.32" } },
  });
  const state = clusterOf("1.31", { app: { version: "1.0.0", workloads: ["Deployment app/web"] }, calm: "1.0.0" });
  const removed = { step: "2", remedies: ["Move it to v1."] };
  const findings = [
    finding("removed-api", "blocker", "FlowSchema one", { ...removed, remedies: ["Move it to v1.", "Or accept one."] }),
    finding("removed-api", "blocker", "two.yaml", { ...removed, place: { file: "two.yaml", line: 3 } }),
    finding("disruption-budget", "warning", "PodDisruptionBudget shop/db"),
    finding("end-of-life", "warning", "app", { remedies: ["Add --maintained."] }),
  ];
  const planned = withRestarts(plan(catalog, state, { toKubernetes: "1.32" }), state);
  return { plan: withSpec(planned, { findings }), catalog, snapshot: "prod.yaml", today: "2025-06-01" };
}

test("the report has all that a change board signs for", async () => {
  expect(`\n${await formatPlan("text", reportWith("https://example.com/2.0"))}`).toMatchInlineSnapshot(`
    "
    Blocked: 2 blockers have to be settled first.
    To weigh: 1 warning, 1 breaking change, 1 required action, 1 version past end of life and 2 points of no return.

    Cluster: the snapshot prod.yaml
    Date: 2025-06-01
    Catalog: checked on 2025-01-01, over 90 days ago. Get a newer addonctl or the published catalog, or run addonctl catalog update DIR.

    Blockers:
      An API version that a step removes is in use (removed-api; step 2, upgrade Kubernetes 1.31 → 1.32):
        - FlowSchema one: it is so
          → Or accept one.
        - two.yaml:3: it is so
        → Move it to v1.
        → To go ahead all the same: --accept 'removed-api:FlowSchema one' --accept removed-api:two.yaml

    Route from Kubernetes 1.31 to 1.32, in 2 steps: 1 upgrade and 1 Kubernetes upgrade.

    On Kubernetes 1.31:
      1  upgrade  app         1.0.0 → 2.0.0  app 1.0.0 supports Kubernetes up to 1.31 (irreversible)
           Action in 1.1.0: Rename the flag.
           Breaking in 2.0.0: Drops *snippets*.
             https://example.com/2.0
           May restart what it runs now: Deployment app/web

      2  upgrade  Kubernetes  1.31 → 1.32    requested

    Restarts:
      Each Kubernetes step restarts the control plane, and every pod as its node is drained.
      An operator may also restart what it manages, which is not listed.

    Points of no return:
      Step 2: Kubernetes never moves down. Once such a step has begun, no step before it is undone either.
      Step 1: app 2.0.0 is irreversible. Once it has begun, neither it nor what it depends on is undone.

    End of life, where the route ends:
      app 2.0.0        ended on 2025-05-01  → Add --maintained.
      Kubernetes 1.32  ends on 2026-02-28
      No date is known for calm.

    Warnings:
      A PodDisruptionBudget lets no node drain (disruption-budget):
        - PodDisruptionBudget shop/db: it is so"
  `);
});

test.each(["markdown", "html"])("%s has it too", async (format) => {
  const shown = (await formatPlan(format, reportWith("https://example.com/2.0"))).replace(/[\\\u2060]/g, "");
  for (const part of [
    "Blocked: 2 blockers have to be settled first.",
    ...["prod.yaml", "Date: 2025-06-01", "Catalog: checked on 2025-01-01, over 90 days ago"],
    ...[
      "FlowSchema one: it is so",
      "Or accept one.",
      "--accept removed-api:two.yaml",
      "two.yaml:3: it is so",
      "Move it to v1.",
      "shop/db",
    ],
    ...["Rename the flag.", "Drops *snippets*.", "ended on 2025-05-01", "ends on 2026-02-28", "Add --maintained."],
    ...["Deployment app/web", "app 2.0.0 is irreversible", "Kubernetes never moves down"],
  ]) {
    expect(shown).toContain(part);
  }
});

test.each([
  ["https://example.com/a_(b)?c=d#e", "[example.com](https://example.com/a_%28b%29?c=d#e)", true],
  [
    'https://example.com/x) ![i](https://a.example/"><b>',
    "(https://example.com/x%29%20%21%5bi%5d%28https://a.example/%22%3E%3Cb%3E)",
    true,
  ],
  ["javascript:alert(1)", " javascript:alert(1)", false],
  ["data:text/html,<b>", " data:text/html,&lt;b&gt;", false],
  ["//example.com", " //example.com", false],
])("a change's address %s is a link only if it is the web's", async (url, inMarkdown, isLink) => {
  const line = (await formatPlan("markdown", reportWith(url))).split("\n").find((each) => each.includes("Drops"));
  expect(line).toContain(inMarkdown);
  expect(line.match(/\]\(/g)?.length ?? 0).toBe(Number(isLink));
  const targets = (await formatPlan("html", reportWith(url))).match(/<a href="[^#][^"]*"/g) ?? [];
  expect(new Set(targets)).toEqual(new Set(isLink ? [`<a href="${new URL(url).href}"`] : []));
});

test.each([
  [[], "supported"],
  [[finding("webhook-down", "warning", "a")], "supported"],
  [[finding("not-checked", "warning", "a")], "unconfirmed"],
  [[finding("removed-api", "blocker", "a", { accepted: true })], "unconfirmed"],
  [[finding("removed-api", "blocker", "a")], "blocked"],
])("with the findings %j, a route and a status are %s", (findings, level) => {
  const compatibility = [{ addon: "app", confidence: "stated", reason: "" }];
  expect(verdictOf(compatibility, findings).level).toBe(level);
  const upgradeability = { next: "1.32", upgradeable: true, blockers: [], compatibility };
  const shown = statusText({ kubernetes: "1.31", addons: [], warnings: [], upgradeability, findings });
  expect(shown).toContain(
    { supported: "1.32 now.", unconfirmed: "1.32 now, with 1 ", blocked: "cannot move to 1.32" }[level],
  );
  expect(shown.includes("a: it is so")).toBe(findings.length > 0);
});

test("a catalog is old after 90 days", () => {
  expect(catalogLines("2025-01-01", "2025-04-01")).toEqual(["Catalog: checked on 2025-01-01"]);
  expect(catalogLines("2025-01-01", "2025-04-02")[0]).toMatch(/over 90 days ago.*catalog update DIR/);
  expect(catalogLines(undefined, "2025-04-02")).toEqual([]);
});

describe("the workloads that a step restarts", () => {
  const step = { id: "1", action: "upgrade", addon: "app", from: "1.0.0", to: "2.0.0", after: [], reason: "" };
  const manual = (image) => daemonSet("manual", { image, updateStrategy: { type: "OnDelete" } });
  const changes = {
    step,
    before: [
      deployment("web", { image: "a:1" }),
      deployment("scaled"),
      deployment("gone"),
      manual("a:1"),
      configMap("c"),
    ],
    after: [
      deployment("web", { image: "a:2" }),
      deployment("scaled", { replicas: 3 }),
      deployment("new"),
      manual("a:2"),
    ],
    pruned: [],
    replaced: [],
  };
  changes.pruned.push(keyOf(deployment("gone")));
  const restarts = (workloads, all) =>
    withRestarts({ spec: { steps: [step] } }, clusterOf("1.30", { app: { workloads } }), all).spec.steps[0].restarts;

  test("are those whose pods its manifests change", () => {
    const workloads = ["Deployment web", "Deployment gone (deleted)"];
    expect(restarts(undefined, [changes])).toEqual({ basis: "rendered", workloads });
    expect(restarts(["Deployment web"], [changes])).toEqual({ basis: "rendered", workloads });
  });

  test("are those that run, where the manifests are not what runs or cannot be had", () => {
    const running = { basis: "running", workloads: ["Deployment theirs"] };
    expect(restarts(running.workloads, [changes])).toEqual(running);
    expect(restarts(running.workloads, [])).toEqual(running);
  });

  test("are unknown where neither is there, and the report says so", async () => {
    expect(restarts(undefined, [{ ...changes, before: [] }])).toBeUndefined();
    const report = reportWith(undefined);
    delete report.plan.spec.steps[0].restarts;
    expect(await formatPlan("text", report)).toContain("What the steps of app restart is not known");
  });
});

test("a budget that stops every drain is in the headline", () => {
  const { headline } = verdictOf(
    [],
    [{ code: "disruption-budget", severity: "warning", subject: "a", message: "", remedies: [] }],
  );
  expect(headline).toBe("Unconfirmed: nothing else stands in the way, but 1 disruption budget would stop a drain.");
});
