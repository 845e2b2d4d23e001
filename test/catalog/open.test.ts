import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { openCatalogs } from "../../src/catalog/open.ts";
import { chooseSources } from "../../src/catalog/sources/choose.ts";
import { digestOf } from "../../src/model/digest.ts";
import { writeCatalog, writeTree } from "../support/files.ts";
import { configMap } from "../support/objects.ts";
import { startServer, tarOf } from "../support/registry.ts";

const widget = (version, root = undefined) =>
  writeCatalog({ widget: { releases: [{ version, objects: [configMap("widget", { version })] }] } }, root);
const open = (...sources) => openCatalogs(sources.map((source) => ({ source })));
const versionIn = (catalog) => catalog.packages.get("widget").releases[0].version;

async function rendered(catalog) {
  const context = { wish: {}, kubernetes: "1.34", apis: [], isUpgrade: false, now: new Date() };
  return (await (await catalog.load("widget", versionIn(catalog), context)).render()).objects[0].data;
}

describe("directories", () => {
  test("the first wins, and is named the same from anywhere", async () => {
    const [first, second] = [widget("1.0.0"), widget("2.0.0")];
    const catalog = await open(relative(".", first), second);
    expect(catalog.packages.get("widget").origin).toBe(first);
    expect(catalog.sources).toEqual([{ source: first }, { source: second }]);
    expect(await rendered(catalog)).toEqual({ version: "1.0.0" });
  });

  test("a broken package does not fall through to the next catalog", async () => {
    const catalog = await open(writeTree({ "widget/package.yaml": "name: [" }), widget("2.0.0"));
    expect([[...catalog.packages.keys()], [...catalog.broken.keys()]]).toEqual([[], ["widget"]]);
    await expect(catalog.load("widget", "2.0.0", {})).rejects.toThrow("not valid YAML");
  });

  test("no source means the bundled catalog, which opens again by its recorded name", async () => {
    const { sources } = await open();
    expect(sources).toEqual([{ source: "bundled" }]);
    expect((await openCatalogs(sources)).packages.get("coredns").origin).toBe("bundled");
  });

  const template = { "templates/all.yaml": "{{- if .Values.on }}\nschema: {{ .Values.a }}: [\n{{- end }}\n" };
  test.each([
    ["does not exist", () => join(writeTree(), "absent")],
    ["holds no packages", () => writeTree()],
    ["is one package, not a catalog", () => writeTree(template, join(widget("1.0.0"), "widget"))],
    ["is a Helm chart, not a catalog", () => writeTree({ ...template, "Chart.yaml": { name: "widget" } })],
    ["is a file, not a directory", () => join(widget("1.0.0"), "widget/package.yaml")],
    ["cannot come from s3://", () => "s3://bucket/catalog"],
  ])("says when a source %s", async (problem, source) => {
    await expect(open(source())).rejects.toMatchObject({
      code: "invalid-input",
      message: expect.stringContaining(problem),
    });
  });
});

describe("trust", () => {
  test.each(["", "git+", "git+file://"])("a Catalog in a cluster cannot name the local %spath", async (prefix) => {
    await expect(openCatalogs([{ source: prefix + widget("1.0.0"), fromCluster: true }])).rejects.toMatchObject({
      code: "untrusted",
    });
  });

  test("a public key is never ignored", async () => {
    const spec = { source: widget("1.0.0"), publicKey: "key" };
    const sources = chooseSources([spec.source], [{ metadata: { name: "signed" }, spec }]);
    await expect(openCatalogs(sources)).rejects.toMatchObject({ code: "untrusted" });
  });
});

describe("a .tgz", () => {
  test("is pinned by its digest, keeps its password to itself, and outlives its server", async () => {
    const wrapped = writeTree();
    widget("1.0.0", join(wrapped, "catalog-main"));
    const old = gzipSync(tarOf(wrapped));
    let archive = old;
    const server = await startServer((_, response) => response.end(archive));
    const source = `http://me:hunter2@${server.host}/catalog.tgz?token=hunter2`;
    const { sources } = await open(source);
    expect(sources).toEqual([{ source: `${server.url}/catalog.tgz`, digest: digestOf(old) }]);
    archive = gzipSync(tarOf(widget("2.0.0")));
    expect([versionIn(await open(source)), versionIn(await openCatalogs(sources))]).toEqual(["2.0.0", "1.0.0"]);
    await server.stop();
    const cached = await open(source, widget("3.0.0"));
    expect(await rendered(cached)).toEqual({ version: "2.0.0" });
    expect(cached.warnings).toEqual([expect.stringContaining(`Using the cached copy of ${server.url}/catalog.tgz,`)]);
    await expect(open(`${server.url}/other.tgz`, widget("3.0.0"))).rejects.toMatchObject({ code: "fetch-failed" });
  });
});

describe("git", () => {
  function commit(directory) {
    const git = (...args) =>
      execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], {
        cwd: directory,
        encoding: "utf8",
      });
    git("-c", "init.defaultBranch=main", "init", "--quiet");
    git("add", "--all");
    git("commit", "--quiet", "--message=release");
    return git("rev-parse", "HEAD").trim();
  }

  test("follows a branch, and is pinned by its commit", async () => {
    const repository = widget("1.0.0");
    const [source, first] = [`git+file://${repository}#main`, commit(repository)];
    const { sources } = await open(source);
    expect(sources).toEqual([{ source, digest: first }]);
    commit(widget("2.0.0", repository));
    expect(await rendered(await open(source))).toEqual({ version: "2.0.0" });
    expect(await rendered(await openCatalogs(sources))).toEqual({ version: "1.0.0" });
  });

  test("may hold no link that leads out", async () => {
    const repository = writeTree();
    symlinkSync(join(widget("1.0.0"), "widget"), join(repository, "widget"));
    commit(repository);
    await expect(open(`git+${repository}`)).rejects.toThrow("holds the link widget, which leads out of it");
  });

  test("may not name a local repository, as a directory may", async () => {
    const files = writeTree({ "widget.yaml": configMap("widget", { from: "git" }) });
    const manifests = { git: files, commit: commit(files), path: "widget.yaml" };
    const repository = writeCatalog({ widget: { releases: [{ version: "1.0.0", manifests }] } });
    commit(repository);
    expect(await rendered(await open(repository))).toEqual({ from: "git" });
    await expect(rendered(await open(`git+${repository}`))).rejects.toMatchObject({ code: "untrusted" });
  });
});
