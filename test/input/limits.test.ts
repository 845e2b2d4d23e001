import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/input/limits.ts";
import { addonctl } from "../support/command.ts";
import { writeCatalog, writeTree } from "../support/files.ts";
import { configMap } from "../support/objects.ts";

const env = { NODE_OPTIONS: "--max-old-space-size=512" };
const catalog = writeCatalog({ web: { releases: [{ version: "1.0.0" }] } });
const ROOM = 1000;

/** Plans a spec whose values hold `text`, which the plan then prints. */
function planWith(text, field = "values") {
  const wanted = `apiVersion: addonctl.dev/v1\nkind: Addon\nmetadata: {name: web}\nspec:\n ${field}:\n  a: ${text}\n`;
  const args = ["plan", "-f", "wanted.yaml", "--catalog", catalog, "--kube-version", "1.34", "-o", "json"];
  return addonctl(args, { env, cwd: writeTree({ "wanted.yaml": wanted }) });
}

const items = (item, count) => `[${`${item},`.repeat(count)}]`;
const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
const longText = `&long ${"x".repeat(2 ** 20)}`;
const levels = Array.from({ length: 9 }, (_, at) => `&l${at + 1} ${items(`*l${at}`, 9)}`);

describe("within a heap of 512 MiB", () => {
  test.each([
    ["a large file", () => "x".repeat(LIMITS.fileBytes), "is larger than the limit of 32 MiB"],
    ["deep nesting", () => nested(100_000), "deeper than the limit of 200 levels"],
    ["an alias inside itself", () => "&self [*self]", "deeper than the limit of 200 levels"],
    ["a file full of values", () => items("1", LIMITS.fileBytes / 2 - ROOM), "limit of 1000000 values"],
    ["a file full of lines", () => "x\n   ".repeat(LIMITS.fileBytes / 5 - ROOM), "limit of 2000000 lines and escapes"],
    ["a file full of escapes", () => `"${"\\n".repeat(LIMITS.fileBytes / 2 - ROOM)}"`, "lines and escapes"],
    ["a tower of aliases", () => `[&l0 x, ${levels}]`, "limit of 1000000 values"],
    ["a long text with many aliases", () => `[${longText}, ${items("*long", 40)}]`, "32 MiB once its aliases"],
    ["a key made of such aliases", () => `[${longText}, {${items("*long", 500)}: x}]`, "32 MiB once its aliases"],
  ])("%s is refused", async (_, text, problem) => {
    const result = await planWith(text());
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(problem) });
    expect(result.json().error).toMatchObject({
      code: "limit-exceeded",
      message: expect.stringMatching(/^wanted.yaml: /),
    });
  });

  const lines = LIMITS.linesAndEscapes - ROOM;
  test.each([
    ["size and lines", () => `|\n${"   twelve chars\n".repeat(lines)}`, lines * 13],
    ["values", () => items("{}", LIMITS.values - ROOM), LIMITS.values - ROOM],
    ["nesting", () => nested(LIMITS.nesting - 10), 1],
  ])("input just under the limits of %s is planned", async (_, text, length) => {
    const result = await planWith(text());
    expect(result.status, result.stderr).toBe(0);
    expect(result.json().spec.wishes[0].to.values.a.length).toBe(length);
  });

  test.each([
    [LIMITS.values - ROOM, "wanted.yaml"],
    [99_000, "wanted.yaml:5:2"],
  ])("a mistake among %i values is reported at %s", async (count, place) => {
    expect(await planWith(items("1", count), "valeus")).toMatchObject({
      status: 2,
      stderr: `Error: ${place}: unknown field spec.valeus\n  → Did you mean "values"?\n`,
    });
  });

  test("a release is rendered up to the limit of objects, and no further", async () => {
    const release = (version, length) => ({
      version,
      objects: Array.from({ length }, (_, at) => configMap(`map-${at}`)),
    });
    const releases = [release("1.0.0", LIMITS.objectsInRelease), release("2.0.0", LIMITS.objectsInRelease + 1)];
    const flags = ["--catalog", writeCatalog({ web: { releases } })];
    const under = await addonctl(["render", "web@1", ...flags], { env });
    expect(under.stdout.match(/^kind: ConfigMap$/gm)).toHaveLength(LIMITS.objectsInRelease);
    expect(await addonctl(["render", "web@2", ...flags], { env })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("web has 10001 objects, more than the limit of 10000"),
    });
  });
});
