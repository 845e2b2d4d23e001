import { expect, test } from "vitest";
import { addonctl } from "../support/command.ts";
import { writeCatalog, writeTree } from "../support/files.ts";

const cwd = writeTree({
  "my apps/a,b.yaml":
    '# old\napiVersion: flowcontrol.apiserver.k8s.io/v1beta3\nkind: FlowSchema\nmetadata: {name: "x\\n::error::[y](z)"}\n',
  "cluster.yaml": { apiVersion: "addonctl.dev/v1", kind: "ClusterSnapshot", kubernetes: "1.31" },
});
const flags = [
  "--snapshot",
  "cluster.yaml",
  "--manifests",
  `${cwd}/my apps`,
  "--catalog",
  writeCatalog({ a: { releases: [] } }),
];
const plan = (...more) => addonctl(["plan", "--to-kubernetes", "1.32", ...flags, ...more], { cwd });

test("-o github annotates the line, and no name starts a command of its own", async () => {
  const { status, stdout } = await plan("-o", "github");
  const lines = stdout.trimEnd().split("\n");
  expect([status, lines.filter((line) => line.startsWith("::error"))]).toEqual([
    7,
    [
      expect.stringMatching(
        /^::error file=my apps\/a%2Cb.yaml,line=2,col=1,title=removed-api::Step 1: FlowSchema x%0A::error/,
      ),
    ],
  ]);
  expect(lines).toContainEqual(expect.stringMatching(/^::warning title=not-checked::/));
});

test("-o sarif has a result for each place in a file, and an accepted one is a note", async () => {
  const { status, json } = await plan("-o", "sarif", "--accept", "removed-api");
  const [{ tool, results, invocations }] = json().runs;
  expect([status, json().version, tool.driver.rules.map(({ id }) => id)]).toEqual([0, "2.1.0", ["removed-api"]]);
  expect(results).toMatchObject([
    {
      ruleId: "removed-api",
      level: "note",
      message: { text: expect.stringContaining("\\[y\\](z)") },
      locations: [
        { physicalLocation: { artifactLocation: { uri: "my%20apps/a%2Cb.yaml" }, region: { startLine: 2 } } },
      ],
    },
  ]);
  expect(invocations[0].toolExecutionNotifications.map(({ descriptor }) => descriptor.id)).toContain("not-checked");
});

test("standard input is checked for each cluster of a fleet, and an empty one is no pass", async () => {
  const args = ["plan", "--to-kubernetes", "1.32", "--manifests", "-", "-o", "json", "--snapshot", "cluster.yaml"];
  const blockers = async (input) => {
    const { clusters } = (await addonctl([...args, "cluster.yaml", ...flags.slice(-2)], { cwd, input })).json();
    return clusters.map(({ result }) => `${result.spec.findings[0].severity} ${result.spec.findings[0].code}`);
  };
  const input = "apiVersion: flowcontrol.apiserver.k8s.io/v1beta3\nkind: FlowSchema\n";
  expect(await blockers(input)).toEqual(Array(2).fill("blocker removed-api"));
  expect(await blockers("")).toEqual(Array(2).fill("blocker not-checked"));
});
