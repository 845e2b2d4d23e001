import { expect, test } from "vitest";
import { AddonctlError } from "../../src/model/errors.ts";
import { fleetEntry, planFleetText, statusFleetText } from "../../src/report/fleet.ts";
import { formatPlan } from "../../src/report/formats.ts";
import { markdownText } from "../../src/report/markdown-text.ts";
import { configMap, deployment } from "../support/objects.ts";

const upgrade = (id, addon, more = {}) => ({
  id,
  action: "upgrade",
  addon,
  from: "1.0.0",
  to: "2.0.0",
  after: [],
  reason: "asked",
  ...more,
});
const steps = [
  upgrade("1", "keda", { notes: "Renames a port" }),
  { id: "2", action: "kubernetes", from: "1.29", to: "1.30", after: ["1"], group: "g1", reason: "requested" },
  upgrade("3", "proxy", { after: ["2"], group: "g1" }),
];
const planOf = (spec, status = undefined) => ({ metadata: {}, spec: { warnings: [], ...spec }, status });
const plan = planOf({ steps, warnings: ["Mind the gap"] });
const changed = (step, before, after) => ({ step, before, after, pruned: [], replaced: [] });

test("Markdown", async () => {
  const changes = [changed(steps[0], [deployment("w", { image: "w:1" })], [deployment("w", { image: "w:2" })])];
  expect(await formatPlan("markdown", { plan, changes })).toBe(`## Kubernetes 1.29 → 1.30

3 steps: 1 Kubernetes upgrade and 2 add-on upgrades.

### Warnings

- Mind the gap

### Points of no return

- Step 2: Kubernetes never moves down. Once such a step has begun, no step before it is undone either.

### Release notes

- keda 2.0.0: Renames a port

### Steps

| Step | Change | After | Why |
|---|---|---|---|
| 1 | upgrade keda 1.0.0 → 2.0.0 |  | asked |
| 2 | upgrade Kubernetes 1.29 → 1.30 (group g1) | 1 | requested |
| 3 | upgrade proxy 1.0.0 → 2.0.0 (group g1) | 2 | asked |

### To review

- **Image** (step 1) w 1 → 2

### Changes

<details><summary><code>Step 1: upgrade keda 1.0.0 → 2.0.0: 1 object changed</code></summary>

\`\`\`diff
~ Deployment w
~     spec.template.spec.containers[main].image: "w:1" → "w:2"
\`\`\`

</details>`);
});

test.each([30, 3000])("Markdown of %i large steps fits a comment, and says that it was cut", async (length) => {
  const many = Array.from({ length }, (_, index) =>
    upgrade(String(index), `addon-${index}`, { notes: "→".repeat(99) }),
  );
  const data = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`k${index}`, "é".repeat(200)]));
  const changes = many.slice(0, 300).map((step) => changed(step, [], [configMap("c", data), deployment("d")]));
  const warnings = many.map(({ notes }) => notes);
  const markdown = await formatPlan("markdown", { plan: planOf({ steps: many, warnings }), changes });
  expect(Buffer.byteLength(markdown)).toBeLessThan(65_536);
  expect(markdown).toContain("left out to fit a comment");
  expect(markdown.split("<details>").length).toBe(markdown.split("</details>").length);
});

test.each([
  ["a | *b* [c](d) <i> `e`", "a \\| \\*b\\* \\[c\\](d) &lt;i&gt; \\`e\\`"],
  ["1. item\n# title", "1\\. item \\# title"],
  ["www.example.com", "www\u2060.example.com"],
  ["- item", "\\- item"],
  ["@team #1 :tada: https://a.b", "@\u2060team \\#\u20601 :\u2060tada: https:\u2060//a.b"],
])("%j stays text in Markdown", (text, escaped) => {
  expect(markdownText(text)).toBe(escaped);
});

test("Mermaid", async () => {
  expect(await formatPlan("mermaid", { plan })).toBe(`flowchart TD
  s1["1: upgrade keda 1.0.0 → 2.0.0"]
  subgraph g1["together"]
    s2{{"2: upgrade Kubernetes 1.29 → 1.30"}}
    s3["3: upgrade proxy 1.0.0 → 2.0.0"]
  end
  s1 --> s2
  s2 --> s3`);
});

test("DOT", async () => {
  expect(await formatPlan("dot", { plan })).toBe(`digraph plan {
  node [shape=box, style=rounded, fontname="sans-serif"];
  s1 [label="1: upgrade keda 1.0.0 → 2.0.0"];
  subgraph cluster_1 {
    label="together";
    s2 [label="2: upgrade Kubernetes 1.29 → 1.30", shape=hexagon, style=bold];
    s3 [label="3: upgrade proxy 1.0.0 → 2.0.0"];
  }
  s1 -> s2;
  s2 -> s3;
}`);
});

test("a past run shows each step's result and time", async () => {
  const startedAt = "2026-01-01T00:00:00Z";
  const results = {
    1: { result: "done", startedAt, finishedAt: "2026-01-01T00:01:05Z" },
    2: { result: "paused", startedAt, message: "upgrade Kubernetes" },
  };
  const run = planOf({ steps }, { phase: "Paused", startedAt, steps: results });
  expect((await formatPlan("text", { plan: run })).split("\n\n").at(-1)).toBe(`Paused, started ${startedAt}
  1  upgrade keda 1.0.0 → 2.0.0      done (1m5s)
  2  upgrade Kubernetes 1.29 → 1.30  paused       upgrade Kubernetes
  3  upgrade proxy 1.0.0 → 2.0.0     not started`);
  for (const format of ["markdown", "html"]) expect(await formatPlan(format, { plan: run })).toContain("done (1m5s)");
});

test("a failed run says why once, on lines of its own", async () => {
  const why = "Deployment keda is not healthy\n  its pod crashes";
  const status = { phase: "Undone", message: `Could not: ${why}`, steps: { 1: { result: "failed", message: why } } };
  expect((await formatPlan("text", { plan: planOf({ steps: steps.slice(0, 1) }, status) })).split("\n\n").at(-1)).toBe(
    `Undone: Could not: ${why}\n  1  upgrade keda 1.0.0 → 2.0.0  failed`,
  );
});

test.each(["text", "markdown", "html"])("%s shows a lifted pin, even with no steps", async (format) => {
  const wishes = [{ name: "keda", from: { version: "2" }, to: { values: { password: "hunter2" } } }];
  const shown = await formatPlan(format, { plan: planOf({ steps: [], wishes }) });
  expect(shown.replaceAll("\\", "")).toContain("keda: values set, version 2 → (none)");
  expect(shown).not.toContain("hunter2");
});

test("a fleet has a row for each cluster, and an error in place of a result", async () => {
  const down = await fleetEntry("edge", () => Promise.reject(new AddonctlError("cluster-unreachable", "no\nanswer")));
  expect(down).toEqual({
    cluster: "edge",
    error: { code: "cluster-unreachable", message: "no\nanswer", remedies: [] },
  });
  const idle = planOf({ steps: [], start: { kubernetes: "v1.30.3", addons: [] } });
  expect(planFleetText([await fleetEntry("prod", async () => plan), down, { cluster: "dev", result: idle }])).toBe(`\
CLUSTER  KUBERNETES   STEPS  WARNINGS  CHANGES
prod     1.29 → 1.30  3      1         keda and proxy
edge     -            -      -         Error: no answer
dev      1.30         0      0         nothing to do`);

  const result = {
    kubernetes: "v1.29.4",
    addons: [{ name: "keda", healthy: false }],
    upgradeability: { next: "1.30", upgradeable: false, blockers: [{ addon: "keda" }], compatibility: [] },
  };
  expect(statusFleetText([{ cluster: "prod", result }, down])).toBe(`\
CLUSTER  KUBERNETES  ADD-ONS  UNHEALTHY  NEXT MINOR
prod     v1.29.4     1        keda       1.30 is blocked by keda
edge     -           -        -          Error: no answer`);
});
