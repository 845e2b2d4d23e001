import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findBinary } from "../../src/fetch/binaries/find.ts";
import { addonctl } from "../support/command.ts";
import { writeCatalog, writeTree } from "../support/files.ts";

const head = (kind) => `apiVersion: addonctl.dev/v1\nkind: ${kind}\n`;
const addon = (name) => `${head("Addon")}metadata:\n  name: ${name}\n`;
const snapshot = `${head("ClusterSnapshot")}kubernetes: "1.34"\naddons:\n- {name: db, version: 1.0.0}\n`;
const catalog = writeCatalog({ web: { releases: [{ version: "1.0.0" }] }, db: { releases: [{ version: "1.0.0" }] } });

/** The plan's steps, or the error. */
async function planWith(files, words, input = "") {
  const args = ["plan", ...words.split(" "), "-o", "json"];
  if (!words.includes("--catalog")) args.push("--catalog", catalog);
  if (!words.includes("--snapshot")) args.push("--kube-version", "1.34");
  const { error, spec } = (await addonctl(args, { cwd: writeTree(files), input })).json();
  return error
    ? [error.message, ...error.remedies].join("\n")
    : spec.steps.map((step) => `${step.action} ${step.addon}`);
}

describe("a repeated key", () => {
  test("in two Addon files that were joined is an error, and --prune removes nothing", async () => {
    const files = { "all.yaml": addon("db") + addon("web"), "cluster.yaml": snapshot };
    expect(await planWith(files, "-f all.yaml --prune --snapshot cluster.yaml")).toBe(
      "all.yaml:5:1: not valid YAML: duplicated mapping key\n" +
        "Keep one of the two keys. If another document begins here, put a line with --- before it.",
    );
    files["all.yaml"] = `${addon("db")}---\n${addon("web")}`;
    expect(await planWith(files, "-f all.yaml --prune --snapshot cluster.yaml")).toEqual(["install web"]);
  });

  test.each([
    ["a snapshot", { "a.yaml": `${snapshot}addons: []\n` }, "web --snapshot a.yaml", "a.yaml:6:1"],
    ["JSON", { "a.json": '{"kind": "Addon",\n"kind": "Addon"}' }, "-f a.json", "a.json:2:"],
    ["values", { "a.yaml": `${addon("web")}spec:\n  values:\n    a: 1\n    a: 2\n` }, "-f a.yaml", "a.yaml:8:5"],
    ["a package", { "web/package.yaml": `${head("Package")}name: web\nname: web\n` }, "web --catalog .", "yaml:4:1"],
  ])("in %s is an error that names the line", async (_, files, words, place) => {
    expect(await planWith(files, words)).toMatch(new RegExp(`${place}.*duplicated mapping key`));
  });

  test("may override a merged one", async () => {
    const text = `${addon("web")}spec:\n  values:\n    a: &a {x: 1}\n    b: {<<: *a, x: 2}\n`;
    expect(await planWith({ "a.yaml": text }, "-f a.yaml")).toEqual(["install web"]);
  });
});

describe("text", () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");

  test("is read in UTF-16, as Windows PowerShell writes it", async () => {
    const files = { "cluster.yaml": utf16(snapshot) };
    expect(await planWith(files, "-f - --prune --snapshot cluster.yaml", utf16(addon("web")).swap16())).toEqual(
      expect.arrayContaining(["remove db", "install web"]),
    );
  });

  test.each([`---\n\uFEFF${addon("web")}`, `\uFEFF---\n${addon("web")}`])(
    "may have a byte order mark on a later document",
    async (second) => {
      const files = { "a.yaml": `\uFEFF${addon("db")}${second}` };
      expect(await planWith(files, "-f a.yaml")).toEqual(["install db", "install web"]);
    },
  );
});

describe("a kustomization in a directory of -f", () => {
  const addons = { "addons/db.yaml": addon("db"), "addons/web.yaml": addon("web") };
  const withKustomization = (text) => ({ ...addons, "addons/kustomization.yaml": text });

  test("is passed over if it only lists the files beside it", async () => {
    const files = withKustomization("kind: Kustomization\nresources: [web.yaml, ./db.yaml]");
    expect(await planWith(files, "-f addons")).toEqual(["install db", "install web"]);
  });

  test.each(["resources: [web.yaml]", "resources: [web.yaml, db.yaml]\nnameSuffix: -b"])(
    "is refused if building it would give something else: %j",
    async (text) => {
      expect(await planWith(withKustomization(text), "-f addons")).toBe(
        "addons/kustomization.yaml: is a kustomization, which -f does not build\n" +
          "Build it, and give the result to -f -, as in: kubectl kustomize addons | addonctl plan -f -",
      );
    },
  );

  test("can be built and piped, as the remedy says", async () => {
    const directory = join(writeTree(withKustomization("resources: [web.yaml]")), "addons");
    const built = execFileSync(await findBinary("kubectl"), ["kustomize", directory]);
    expect(await planWith({}, "-f -", built)).toEqual(["install web"]);
  });
});

test("an empty field and a comment in JSON are named as the cause", async () => {
  expect(await planWith({ "a.yaml": `${addon("web")}spec:\n  version:\n` }, "-f a.yaml")).toBe(
    "a.yaml:6:3: spec.version must be text, not empty\nGive it a value, or remove it if it is optional.",
  );
  expect(await planWith({ "a.json": '// mine\n{\n  "kind": "Addon"\n}' }, "-f a.json")).toMatch(
    /\nRemove the comments/,
  );
});

test("a directory as --snapshot is named as one, by a command that takes no fleet", async () => {
  const cwd = writeTree({ "clusters/a.yaml": snapshot });
  const { error } = (
    await addonctl(["why", "web", "--snapshot", "clusters", "--catalog", catalog, "-o", "json"], { cwd })
  ).json();
  expect([error.message, ...error.remedies]).toEqual([
    "clusters: is a directory, not a file",
    "Name a file in it, such as clusters/NAME.yaml.",
  ]);
});
