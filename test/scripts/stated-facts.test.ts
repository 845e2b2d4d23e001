import { expect, test, vi } from "vitest";
import { withStatedFacts } from "../../scripts/catalog/stated-facts.ts";
import { draftOf } from "../../src/catalog/update/draft.ts";

const upstream = vi.hoisted(() => new Map());
vi.mock("../../scripts/catalog/upstream-file.ts", () => ({
  readUpstreamFile: async ({ repository }) => ({ text: upstream.get(repository), url: "https://example.com/today" }),
}));

const PACKAGE = `apiVersion: addonctl.dev/v1
kind: Package
name: cert-manager
series:
  - version: "1.1"
    kubernetes: ">=1.20 <=1.22" # no longer in the table
    releases: [{version: 1.1.0}]
  - version: "1.2"
    kubernetes: ">=1.21 <=1.26"
    evidence: {kind: supported, url: "https://example.com/then"}
    releases:
      - {version: 1.2.0}
      - {version: 1.2.1, kubernetes: ">=1.22 <=1.26"}
  - version: "1.3"
    kubernetes: ">=1.22 <=1.27"
    evidence: {kind: supported, url: "https://example.com/then"}
    releases: [{version: 1.3.0}]
  - version: "1.4"
    kubernetes: ">=1.22"
    evidence: {kind: unknown}
    releases: [{version: 1.4.0}]
`;
const TABLE = `| Release | Kubernetes |
|---|:-:|
| [1.4][] | 1.25 → 1.29 |
| **1.3** | 1.22 → 1.27 |
| 1.2 | 1.21 → 1.24 |
`;
const DATES = `---
releases:
  - {releaseCycle: "1.4", eol: false}
  - {releaseCycle: "1.2", eol: 2024-01-31}
---
`;

async function amended(table, dates = DATES, text = PACKAGE) {
  upstream.set("cert-manager/website", table).set("endoflife-date/endoflife.date", dates);
  return withStatedFacts(await draftOf(text, "package.yaml"), {});
}

test("old series are read again, and a link stays for as long as its range does", async () => {
  const { pkg, text } = await amended(TABLE);
  expect(pkg.releases.map(({ kubernetes, evidence, endOfLife }) => [kubernetes, evidence?.url, endOfLife])).toEqual([
    [">=1.20 <=1.22", undefined, undefined],
    [">=1.21 <=1.24", "https://example.com/today", "2024-01-31"],
    [">=1.22 <=1.24", "https://example.com/today", "2024-01-31"],
    [">=1.22 <=1.27", "https://example.com/then", undefined],
    [">=1.25 <=1.29", "https://example.com/today", undefined],
  ]);
  expect((await amended(TABLE, DATES, text)).text).toBe(text);
});

test.each([
  ["a renamed column", TABLE.replace("Release", "Version"), DATES],
  ["rows of another kind", TABLE.replaceAll(/1\.([234])\b/g, "2024.$1"), DATES],
  ["cells that name no version", TABLE.replace("1.25 → 1.29", "the last 3"), DATES],
  ["dates elsewhere", TABLE, DATES.replaceAll("eol", "end")],
])("%s is a failure", async (_, table, dates) => {
  await expect(amended(table, dates)).rejects.toThrow("has changed its form");
});
