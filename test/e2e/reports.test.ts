import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { plain } from "../../src/report/plain.ts";
import { browserIsAbsent, launchBrowser, openPage } from "../support/browser.ts";
import { addonctl } from "../support/command.ts";
import { corpus, corpusIsAbsent, writeCatalog, writeTree } from "../support/files.ts";
import { configMap, deployment, object } from "../support/objects.ts";

const HOSTILE = '</div></script><img src=x onerror=alert(1)> | *b* `c` "]; [l](x) \u001b[2J\u009b\u202e';

async function output(args) {
  const { status, stdout, stderr } = await addonctl(args);
  expect(status, stderr).toBe(0);
  return stdout;
}

/** The arguments that plan these packages, each from its first release, to that Kubernetes. */
function route(packages, to) {
  const addons = Object.entries(packages).map(([name, { releases }]) => ({ name, version: releases[0].version }));
  const snapshot = { apiVersion: "addonctl.dev/v1", kind: "ClusterSnapshot", kubernetes: "v1.29.4", addons };
  const file = join(writeTree({ "snapshot.yaml": snapshot }), "snapshot.yaml");
  return ["plan", "--snapshot", file, "--catalog", writeCatalog(packages), "--to-kubernetes", to];
}

/** Hostile text as a description, a note, a warning, a value, a key, an image and an object's name. */
function hostileRoute() {
  const rules = [{ apiGroups: [""], resources: [HOSTILE], verbs: ["get"] }];
  const objects = [
    configMap("c", { [HOSTILE]: HOSTILE, lines: `\`\`\`\n${HOSTILE}\n\`\`\`\`\n` }),
    deployment("d", { image: HOSTILE }),
    object("rbac.authorization.k8s.io/v1", "ClusterRole", HOSTILE.replaceAll("/", ""), { rules }),
  ];
  const releases = [
    { version: "1.0.0", kubernetes: "1.29", objects: [configMap("c")] },
    { version: "2.0.0", notes: HOSTILE, deprecated: HOSTILE, objects },
  ];
  return [...route({ tool: { description: HOSTILE, releases } }, "1.30"), "--diff"];
}

/** A saved plan can hold any text, also where a catalog could not. */
function hostilePlan() {
  const step = { id: HOSTILE, action: "upgrade", addon: "tool", from: HOSTILE, to: HOSTILE, group: HOSTILE };
  const spec = { steps: [{ ...step, after: [], reason: HOSTILE }], warnings: [HOSTILE] };
  const plan = { apiVersion: "addonctl.dev/v1", kind: "InstallPlan", metadata: {}, spec };
  return ["show", join(writeTree({ "plan.json": JSON.stringify(plan) }), "plan.json")];
}

const HOSTILE_INPUTS = [
  ["a catalog", hostileRoute],
  ["a saved plan", hostilePlan],
];

describe.each(HOSTILE_INPUTS)("hostile text from %s", (_, argsOf) => {
  const print = (format) => output([...argsOf(), "-o", format]);

  test.each(["text", "json", "yaml", "markdown", "mermaid", "dot", "html"])(
    "drives no terminal in %s",
    async (format) => {
      // YAML can escape a mark of writing direction only in quotes, so there it stays as the data that it is.
      const printed = format === "yaml" ? (await print(format)).replaceAll("\u202e", "") : await print(format);
      expect(printed).toContain("tool");
      expect(printed).toBe(plain(printed));
    },
  );

  test("is inert in Markdown", async () => {
    const prose = (await print("markdown")).replace(/^(`{3,})diff\n[\s\S]*?\n\1$/gm, "");
    expect(prose).toContain("&lt;img src=x onerror=alert(1)&gt; \\| \\*b\\* \\`c\\`");
    expect(prose.replace(/<\/?(details|summary|code)>/g, "")).not.toMatch(/<|(?<!\\)[`[]/);
    for (const row of prose.match(/^\|.*/gm)) expect(row.match(/(?<!\\)\|/g)).toHaveLength(5);
  });

  test("stays inside its label in Mermaid and DOT", async () => {
    for (const node of (await print("mermaid")).match(/^ +s\d+[[{].*/gm)) {
      expect(node).toMatch(/^ +s\d+(\[|\{\{)"[^"<>|*`\]]+"(\]|\}\})$/);
    }
    for (const node of (await print("dot")).match(/^ +s\d+ \[.*/gm)) {
      expect(node).toMatch(/^ +s\d+ \[label="([^"\\]|\\["\\])+"[\w=, ]*\];$/);
    }
  });
});

describe.skipIf(browserIsAbsent())("the HTML report", () => {
  let browser = null;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  const open = async (args, options = {}) => openPage(browser, await output([...args, "-o", "html"]), options);
  const visible = (page, selector) => page.locator(`${selector}:visible`).allTextContents();
  const widthOf = (page) => page.evaluate(() => document.documentElement.scrollWidth);

  /** Each needs the one with half its number, and has to move every other minor. */
  function fleetOf(count) {
    const nameOf = (index) => `addon-${String(index).padStart(3, "0")}`;
    const packages = Array.from({ length: count }, (_, index) => {
      const releases = [0, 1, 2, 3].map((major) => ({
        version: `${major + 1}.0.0`,
        kubernetes: `>=1.${27 + (index % 2) + 2 * major} <=1.${29 + (index % 2) + 2 * major}`,
        requires: index > 0 ? [{ addon: nameOf(index >> 1) }] : [],
        objects: [deployment("d", { image: `example.com/app:${major}` })],
      }));
      return [nameOf(index), { releases }];
    });
    return route(Object.fromEntries(packages), "1.34");
  }

  test.each(HOSTILE_INPUTS)("shows hostile text from %s as text, and requests nothing", async (_, argsOf) => {
    const { page, incidents } = await open(argsOf());
    expect(await page.locator("#steps").textContent()).toContain(plain(HOSTILE));
    expect([await page.locator("img").count(), await page.locator("script").count()]).toEqual([0, 1]);
    expect(incidents).toEqual([]);
  });

  test("works by keyboard", async () => {
    const { page } = await open([...fleetOf(3), "--diff"]);
    await page.keyboard.type("/addon-001");
    expect(await visible(page, ".timeline tbody th")).toEqual(["addon-001"]);
    expect(await visible(page, "#count")).toEqual(["2 of 13 steps"]);
    while (!(await page.locator(".timeline tbody a:focus").count())) await page.keyboard.press("Tab");
    for (const key of ["Enter", "Tab"]) await page.keyboard.press(key);
    while (!(await page.locator("summary:focus").count())) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    expect(await visible(page, "article:target .diff .d1")).toEqual([
      '~ spec.template.spec.containers[main].image: "example.com/app:0" → "example.com/app:1"',
    ]);
    await page.keyboard.press("Escape");
    expect(await visible(page, "article")).toHaveLength(13);
    await page.locator("button[data-topic=image]").press("Space");
    expect(await visible(page, "article")).toHaveLength(8);
  });

  test("follows the colour scheme, prints dark on light, and needs no script", async () => {
    const { page } = await open(fleetOf(3), { colorScheme: "dark" });
    const ink = () => page.evaluate(() => getComputedStyle(document.body).color);
    expect(await ink()).toBe("rgb(229, 233, 240)");
    await page.emulateMedia({ media: "print" });
    expect([await ink(), await page.locator("nav").isVisible()]).toEqual(["rgb(26, 33, 48)", false]);
    const scriptless = await open(fleetOf(3), { javaScriptEnabled: false });
    expect(await visible(scriptless.page, "article")).toHaveLength(13);
  });

  test("keeps its heading in view and filters with 200 add-ons", async () => {
    const { page, incidents } = await open(fleetOf(200));
    expect(await widthOf(page)).toBe(1280);
    await page.locator(".timeline tbody tr").nth(150).scrollIntoViewIfNeeded();
    expect((await page.locator(".timeline thead th").first().boundingBox()).y).toBeCloseTo(47, 0);
    await page.locator("#filter").fill("addon-042");
    expect(await visible(page, ".matrices h3")).toEqual(["addon-042"]);
    expect(await visible(page, ".graph tbody td")).toEqual(["addon-021", "addon-084, addon-085"]);
    expect(incidents).toEqual([]);
  });

  test.skipIf(corpusIsAbsent())("shows the whole route of the real add-ons on one screen", async () => {
    const from = (name) => join(corpus, "upstream", name);
    const args = [
      "plan",
      "--snapshot",
      from("snapshot-1.29.yaml"),
      "--catalog",
      from("catalog"),
      "--to-kubernetes",
      "1.34",
    ];
    const { page, incidents } = await open([...args, "--diff"]);
    const { y, height } = await page.locator(".timeline").boundingBox();
    expect(y + height).toBeLessThan(800);
    expect(await widthOf(page)).toBe(1280);
    expect(await page.locator(".timeline a").count()).toBe(36);
    expect(await page.locator("td.breach").count()).toBe(0);
    expect(incidents).toEqual([]);
  });
});
