import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { browserIsAbsent, launchBrowser, openPage } from "../support/browser.ts";
import { addonctl } from "../support/command.ts";
import { writeCatalog, writeTree } from "../support/files.ts";

const catalog = writeCatalog({
  app: {
    checked: "2001-02-03",
    releases: [
      { version: "1.0.0", kubernetes: "<=1.30", endOfLife: "2001-01-01" },
      { version: "2.0.0", kubernetes: ">=1.30 <=1.31", changes: [{ kind: "breaking", text: "Drops a flag." }] },
    ],
  },
  stuck: { checked: "2002-02-03", releases: [{ version: "1.0.0", kubernetes: "<=1.30" }] },
});
const snapshot = (...names) => ({
  apiVersion: "addonctl.dev/v1",
  kind: "ClusterSnapshot",
  kubernetes: "v1.30.4",
  addons: names.map((name) => ({ name, version: "1.0.0" })),
});
const fleet = writeTree({
  "a-fine.yaml": snapshot("app"),
  "b-torn.yaml": "kind: [",
  "c-<i>stuck.json": JSON.stringify(snapshot("stuck")),
  "d-strange.yml": snapshot("app", "gizmo"),
  "notes.txt": "no snapshot",
});
const run = (words, path, ...more) =>
  addonctl([...words.split(" "), "--catalog", catalog, "--snapshot", path, ...more]);
const ROUTE = "plan --to-kubernetes 1.31";

test("a directory is a fleet, in which an unreadable snapshot is named and hides no other", async () => {
  const { status, json } = await run(ROUTE, fleet, "-o", "json");
  expect(status).toBe(7);
  expect(json().clusters.map(({ result, error }) => error?.code ?? result.spec.steps.length)).toEqual([
    2,
    "invalid-input",
    "no-plan",
    2,
  ]);
  const { stdout } = await run("status", fleet);
  expect(stdout).toMatch(/a-fine.yaml .* 1.31 is blocked by app\n.*b-torn.yaml .* Error: .*b-torn.yaml:\d/);
});

test("one snapshot in a directory is a fleet too, and none is bad input", async () => {
  const one = await run(ROUTE, writeTree({ "only.yaml": snapshot("app") }), "-o", "json");
  expect(one.json().clusters).toHaveLength(1);
  expect(await run(ROUTE, writeTree())).toMatchObject({ status: 2, stderr: expect.stringContaining("holds no .yaml") });
});

test("an old catalog draws one line, and changes neither the status nor the plan", async () => {
  const file = join(fleet, "a-fine.yaml");
  const old = /^Catalog: checked on 2001-02-03, over 90 days ago\. .*$/gm;
  const text = await run("plan --maintained", file);
  expect([text.status, text.stderr, text.stdout.match(old).length]).toEqual([0, "", 1]);
  expect(text.stdout).toMatch(/app +1.0.0 → 2.0.0 +app 1.0.0 reached its end of life on 2001-01-01/);
  const { status, stderr, json } = await run("plan --maintained", file, "-o", "json");
  expect([status, stderr.replace(old, "old"), json().spec.catalogDate, json().spec.warnings]).toEqual([
    0,
    "old\n",
    "2001-02-03",
    [],
  ]);
  const refused = await run("plan --to-kubernetes 1.32", file, "-o", "json");
  expect([refused.status, refused.json().error.catalogDate, refused.stderr.match(old).length]).toEqual([
    3,
    "2001-02-03",
    1,
  ]);
});

describe.skipIf(browserIsAbsent())("the fleet's page", () => {
  test("opens with the verdict, and has a row for each cluster that opens into its report", async ({
    onTestFinished,
  }) => {
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const { page, incidents } = await openPage(browser, (await run(ROUTE, fleet, "-o", "html")).stdout);
    expect(await page.locator("#verdict h2").textContent()).toBe("Not cleared: 3 of 4 clusters cannot go ahead yet.");
    expect(await page.locator(".cluster > summary b").allTextContents()).toEqual([
      "b-torn",
      "c-<i>stuck",
      "d-strange",
      "a-fine",
    ]);
    const last = page.locator(".cluster").last();
    expect(await last.getByText("Drops a flag.").first().isVisible()).toBe(false);
    await last.locator("> summary").click();
    await last.locator(".timeline tbody a").click();
    expect(await last.locator("article:target").textContent()).toContain("Drops a flag.");
    const ids = await page.evaluate(() => [...document.querySelectorAll("[id]")].map(({ id }) => id));
    expect(ids).toEqual([...new Set(ids)]);

    const status = await openPage(browser, (await run("status", fleet, "-o", "html")).stdout);
    await status.page.locator(".cluster > summary", { hasText: "a-fine" }).click();
    expect(await status.page.locator(".cluster .verdict h2:visible").textContent()).toBe(
      "Kubernetes cannot move to 1.31 yet.",
    );
    expect([...incidents, ...status.incidents]).toEqual([]);
  });
});
