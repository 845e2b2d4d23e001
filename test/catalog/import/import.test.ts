import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { readDirectoryCatalog } from "../../../src/catalog/directory.ts";
import { parseKustomizeRef } from "../../../src/catalog/import/from-installer.ts";
import { importCatalog } from "../../../src/catalog/import/import.ts";
import { openCatalogs } from "../../../src/catalog/open.ts";
import { readWantedState } from "../../../src/input/user-files.ts";
import { toYaml } from "../../../src/input/yaml.ts";
import { digestOf } from "../../../src/model/digest.ts";
import { plan } from "../../../src/plan/plan.ts";
import { addonctl } from "../../support/command.ts";
import { writeCatalog, writeTree } from "../../support/files.ts";
import { configMap, crd, object } from "../../support/objects.ts";
import { bundleFiles, csv, gvk, olmPackage, property } from "../../support/olm.ts";
import { startServer } from "../../support/registry.ts";

const newDirectory = () => join(writeTree(), "catalog");
const packagesIn = async (root) =>
  Object.fromEntries([...(await readDirectoryCatalog(root)).packages].map(([name, { pkg }]) => [name, pkg]));
const render = async (name, catalog) => {
  const { status, stdout, stderr } = await addonctl(["render", name, "--catalog", catalog]);
  expect(status, stderr).toBe(0);
  return stdout;
};

describe("from OLM", () => {
  test("a file-based catalog gives the same packages, without the broken one", async () => {
    const constraint = property("olm.constraint", { all: { constraints: [{ gvk: gvk("Gear") }] } });
    const source = writeTree({
      "a.yaml": olmPackage("a", {
        "1.10.0": {},
        "1.0.0+2": { replaces: "1.10.0", skipRange: "!1.0.0", properties: [constraint] },
      }),
      "b.yaml": olmPackage("b", { "1.0.0": { properties: [property("olm.gvk", gvk("Gear"))] } }),
      "c.yaml": olmPackage("c").slice(0, 1),
    });
    const directory = newDirectory();
    const result = await addonctl(["catalog", "import", source, directory, "-o", "json"]);
    expect(result.json()).toEqual({
      directory,
      packages: [
        { name: "a", releases: 2 },
        { name: "b", releases: 1 },
      ],
      warnings: [`The package c cannot be used: ${source}/c.yaml: c has no channel`],
    });
    expect(await packagesIn(directory)).toEqual(await packagesIn(source));
  });

  const inline = [csv("widget", "1.0.0"), crd("Widget")].map((each) =>
    property("olm.bundle.object", { data: btoa(JSON.stringify(each)) }),
  );
  test.each([
    ["in a tree", bundleFiles("widget", "1.0.0")],
    ["inlined", { "c.yaml": olmPackage("widget", { "1.0.0": { properties: inline } }) }],
  ])("a bundle %s is copied, and renders the same", async (_, files) => {
    const [source, directory] = [writeTree(files), newDirectory()];
    await importCatalog(source, directory, {});
    expect((await packagesIn(directory)).widget.releases[0].manifests).toEqual({ bundle: "./1.0.0" });
    const [copied, original] = await Promise.all([render("widget", directory), render("widget", source)]);
    expect(copied).toContain("kind: Deployment");
    expect(copied).toBe(original);
  });

  test("a native catalog is refused", async () => {
    const native = writeCatalog({ a: { releases: [{ version: "1.0.0" }] } });
    await expect(importCatalog(native, newDirectory(), {})).rejects.toThrow("is an addonctl catalog already");
  });

  test("it can be repeated, but overwrites nothing", async () => {
    const [source, directory] = [writeTree({ "b.yaml": olmPackage("b") }), newDirectory()];
    await importCatalog(source, directory, {});
    await importCatalog(source, directory, {});
    writeTree({ "b/package.yaml": "edited" }, directory);
    writeTree({ "a.yaml": olmPackage("a") }, source);
    await expect(importCatalog(source, directory, {})).rejects.toThrow(
      `would overwrite b/package.yaml in ${directory}`,
    );
    expect([readFileSync(join(directory, "b/package.yaml"), "utf8"), existsSync(join(directory, "a"))]).toEqual([
      "edited",
      false,
    ]);
  });
});

describe("from the kubeadm add-on installer", () => {
  const configuration = (...addons) => ({
    apiVersion: "addons.config.x-k8s.io/v1alpha1",
    kind: "AddonInstallerConfiguration",
    addons,
  });
  const kustomization = {
    "base/kustomization.yaml": { resources: ["map.yaml"] },
    "base/map.yaml": configMap("settings"),
    "dev/kustomization.yaml": { resources: ["../base"], namePrefix: "dev-" },
  };

  test("each kind of reference is copied or pinned, and the order is kept", async () => {
    const repository = writeTree(kustomization);
    const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
    const git = (...args) => execFileSync("git", [...identity, ...args], { cwd: repository, encoding: "utf8" }).trim();
    for (const command of ["init -q", "add .", "commit -qm first", "tag v1.0.6"]) git(...command.split(" "));
    const served = toYaml(object("example.com/v1", "Widget", "first"));
    const server = await startServer((_, response) => response.end(served));
    onTestFinished(server.stop);
    const url = `${server.url}/releases/v2.1.0/all.yaml`;
    const home = writeTree({
      ...kustomization,
      "plain/deep/crd.yaml": crd("Widget"),
      "installer.yaml": configuration(
        { name: "plain", manifestRef: "plain" },
        { name: "helloWorld", kustomizeRef: "dev" },
        { name: "fetched", manifestRef: url },
        { name: "cloned", kustomizeRef: `file://${repository}//dev/?ref=v1.0.6` },
      ),
    });
    const directory = newDirectory();
    const { wantedState, warnings } = await importCatalog(join(home, "installer.yaml"), directory, {});

    const after = (addon) => ({ addon, optional: true });
    const packages = await packagesIn(directory);
    expect(warnings).toEqual(["helloWorld is named hello-world, as an add-on's name is in lower case."]);
    expect(Object.values(packages).flatMap(({ releases }) => releases)).toEqual([
      {
        version: "1.0.6",
        requires: [after("fetched")],
        manifests: { git: `file://${repository}`, commit: git("rev-parse", "HEAD"), kustomize: "dev" },
      },
      {
        version: "2.1.0",
        requires: [after("hello-world"), { api: "example.com/v1/Widget" }],
        manifests: { url, sha256: digestOf(served).slice(7) },
      },
      { version: "0.0.0", requires: [after("plain")], manifests: { kustomize: "0.0.0/dev" } },
      { version: "0.0.0", provides: ["example.com/v1/Widget"], manifests: { path: "0.0.0/deep/crd.yaml" } },
    ]);
    expect(await render("hello-world", directory)).toMatch(/name: dev-settings\n(.|\n)*namespace: default/);
    const catalog = await openCatalogs([{ source: directory }]);
    const { steps } = plan(catalog, { kubernetes: "1.34", addons: [] }, await readWantedState([wantedState])).spec;
    expect(steps.map(({ addon, after }) => [addon, after.length])).toEqual([
      ["plain", 0],
      ["hello-world", 1],
      ["fetched", 1],
      ["cloned", 1],
    ]);
  });

  test.each([
    [[{ name: "a" }], /:4:5: addons\[0\] names no single source$/],
    [[{ name: "a", manifestRef: "absent.yaml" }], /:4:5: absent\.yaml does not exist$/],
    [[{ name: "a", manifestRef: "https://me:secret@example.invalid/a.yaml" }], /:4:5: the address holds a password$/],
    [["myApp", "my-app"].map((name) => ({ name, manifestRef: "map.yaml" })), /:6:5: two add-ons are named my-app$/],
  ])("%j is refused with nothing written", async (addons, message) => {
    const home = writeTree({ "installer.yaml": configuration(...addons), "map.yaml": configMap("a") });
    const directory = newDirectory();
    await expect(importCatalog(join(home, "installer.yaml"), directory, { offline: true })).rejects.toThrow(message);
    expect(existsSync(directory)).toBe(false);
  });

  test.each([
    ["example.com/org/repo//a/b/?ref=v1.0.6", "https://example.com/org/repo", "a/b", "v1.0.6"],
    ["https://example.com/org/repo/a?version=v1+x", "https://example.com/org/repo", "a", "v1+x"],
    ["git::https://example.com/group/sub/repo.git/a", "https://example.com/group/sub/repo.git", "a", ""],
    ["git@example.com:org/repo.git", "git@example.com:org/repo.git", ".", ""],
    ["https://example.com/org/project/_git/repo/a", "https://example.com/org/project/_git/repo", "a", ""],
  ])("%s", (text, repository, path, ref) => {
    expect(parseKustomizeRef(text)).toEqual({ repository, path, ref });
  });
});
