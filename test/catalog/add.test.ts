import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { addRelease } from "../../src/catalog/add/add.ts";
import { lintCatalog } from "../../src/catalog/lint/lint.ts";
import { entriesBelow } from "../../src/fetch/confine.ts";
import { toYaml } from "../../src/input/yaml.ts";
import { YamlEditor } from "../../src/input/yaml-editor.ts";
import { digestOf } from "../../src/model/digest.ts";
import { addonctl } from "../support/command.ts";
import { addonDocument, writeCatalog, writeTree } from "../support/files.ts";
import { configMap, crd, object } from "../support/objects.ts";
import { startServer, tarOf } from "../support/registry.ts";

const fileOf = (...objects) => join(writeTree({ "widget.yaml": objects }), "widget.yaml");
const chart = (fields = {}) => ({
  "widget/Chart.yaml": { apiVersion: "v2", name: "widget", version: "2.0.0", description: "Runs widgets", ...fields },
  "widget/templates/flow.yaml": object("flowcontrol.apiserver.k8s.io/v1beta3", "FlowSchema", "widget"),
  "widget/crds/widget.yaml": crd("Widget"),
});

/** Whatever is added must pass lint. */
async function add(from, request = {}, catalog = writeTree()) {
  const { release } = await addRelease(catalog, { name: "widget", version: "2.0.0", from, fields: {}, ...request }, {});
  const findings = await lintCatalog(catalog, { beside: [], wishes: new Map(), fetch: {} });
  expect(findings.filter(({ severity }) => severity === "error")).toEqual([]);
  return { release, files: entriesBelow(join(catalog, "widget")).map(({ path }) => path) };
}

describe("catalog add", () => {
  test("works out what manifests provide, require and support", async () => {
    const from = fileOf(
      crd("Widget", { versions: ["v1beta1", "v1"] }),
      object("example.com/v1", "Widget", "default"),
      object("monitoring.coreos.com/v1", "ServiceMonitor", "widget"),
      object("flowcontrol.apiserver.k8s.io/v1beta3", "FlowSchema", "widget"),
    );
    expect(await add(from)).toEqual({
      files: ["2.0.0/widget.yaml", "package.yaml"],
      release: {
        version: "2.0.0",
        kubernetes: ">=1.26 <=1.31",
        provides: ["example.com/v1/Widget", "example.com/v1beta1/Widget"],
        requires: [{ api: "monitoring.coreos.com/v1/ServiceMonitor" }],
        manifests: { path: "2.0.0/widget.yaml" },
      },
    });
  });

  test("warns of a release with no Kubernetes range, where earlier ones have one", async () => {
    const catalog = writeTree();
    const warningOf = async (...args) =>
      (await addonctl(["catalog", "add", catalog, "--from", fileOf(configMap("widget")), ...args])).stderr;
    expect(await warningOf("widget@1.0.0")).not.toContain("Warning");
    expect(await warningOf("widget@2.0.0", "--kubernetes", "<=1.33")).not.toContain("Warning");
    expect(await warningOf("widget@3.0.0")).toContain("widget 3.0.0 counts as supporting every Kubernetes");
  });

  test("narrows a chart's range by the APIs that it uses", async () => {
    const { release } = await add(join(writeTree(chart({ kubeVersion: ">= 1.28.0-0, < 2.0.0" })), "widget"));
    expect(release).toEqual({
      version: "2.0.0",
      chartVersion: "2.0.0",
      kubernetes: ">=1.28.0-0 <2.0.0 <=1.31",
      provides: ["example.com/v1/Widget"],
      manifests: { helm: { chart: "2.0.0" } },
    });
  });

  test("copies a kustomization with its bases, and nothing else", async () => {
    const project = writeTree({
      "config/default/kustomization.yaml": { resources: ["../base"] },
      "config/base/kustomization.yaml": { resources: ["map.yaml"] },
      "config/base/map.yaml": configMap("widget"),
      "config/base/passwords.yaml": "",
    });
    expect(await add(join(project, "config/default"))).toEqual({
      release: { version: "2.0.0", manifests: { kustomize: "2.0.0/default" } },
      files: [
        "2.0.0/base/kustomization.yaml",
        "2.0.0/base/map.yaml",
        "2.0.0/default/kustomization.yaml",
        "package.yaml",
      ],
    });
  });

  test("reads what an OLM bundle states", async () => {
    const spec = {
      version: "2.0.0",
      minKubeVersion: "1.27.0",
      installModes: [{ type: "AllNamespaces", supported: true }],
      install: { strategy: "deployment", spec: { deployments: [] } },
      customresourcedefinitions: { required: [{ name: "gears.example.com", version: "v1", kind: "Gear" }] },
    };
    const annotations = { "operators.operatorframework.io.bundle.package.v1": "widget" };
    const bundle = writeTree({
      "manifests/csv.yaml": object("operators.coreos.com/v1alpha1", "ClusterServiceVersion", "widget.v2.0.0", { spec }),
      "metadata/annotations.yaml": { annotations },
    });
    expect((await add(bundle)).release).toEqual({
      version: "2.0.0",
      kubernetes: ">=1.27.0",
      requires: [{ api: "example.com/v1/Gear" }],
      manifests: { bundle: "./2.0.0" },
    });
  });

  test("pins a URL, names a chart's repository, and writes no password", async () => {
    const [manifest, packed] = [toYaml(configMap("widget")), gzipSync(tarOf(chart()))];
    const index = toYaml({
      apiVersion: "v1",
      entries: { widget: [{ version: "2.0.0", urls: ["widget.tgz"], digest: digestOf(packed).slice(7) }] },
    });
    const replies = { "/widget.yaml": manifest, "/widget.tgz": packed, "/index.yaml": index };
    const { url, host, stop } = await startServer((request, response) => response.end(replies[request.url]));
    const sourceOf = async (...args) => (await add(...args)).release.manifests;
    expect(await sourceOf(`${url}/widget.yaml`)).toEqual({
      url: `${url}/widget.yaml`,
      sha256: digestOf(manifest).slice(7),
    });
    expect(await sourceOf(`http://me:hunter2@${host}/widget.yaml`)).toEqual({ path: "2.0.0/manifests.yaml" });
    expect(await sourceOf(`${url}/widget.tgz`)).toEqual({ helm: { chart: "2.0.0" } });
    expect(await sourceOf(url, { chart: "widget" })).toEqual({
      helm: { chart: "widget", repo: url, version: "2.0.0" },
    });
    await stop();
  });

  test("pins a git branch to its commit", async () => {
    const git = writeTree({ "deploy/map.yaml": configMap("widget") });
    const script =
      "git init -qb main && git add . && git -c user.name=t -c user.email=t@example.com commit -qm m && git rev-parse HEAD";
    const commit = execFileSync("sh", ["-c", script], { cwd: git, encoding: "utf8" }).trim();
    expect((await add(`git+${git}#main`, { path: "deploy" })).release.manifests).toEqual({
      git,
      commit,
      path: "deploy",
    });
  });

  test("carries over what only a person could know, and names files that are in place", async () => {
    const facts = { provides: ["cni"], requires: [{ addon: "base" }], conflicts: [{ addon: "rival" }] };
    const catalog = writeCatalog({
      widget: { releases: [{ version: "1.0.0", objects: [configMap("widget")], ...facts }] },
      base: { releases: [{ version: "1.0.0", objects: [configMap("base")] }] },
    });
    const { release } = await add(join(catalog, "widget/1.0.0.yaml"), {}, catalog);
    expect(release).toEqual({ version: "2.0.0", ...facts, manifests: { path: "1.0.0.yaml" } });
  });

  test.each([
    ["widget@v1.0.0", () => fileOf(configMap("other")), 3, "has the release v1.0.0 already"],
    ["widget@2.0.0", () => fileOf({ kind: "ConfigMap" }), 2, "apiVersion"],
    ["widget@2.0.0", () => "absent.yaml", 2, '--from "absent.yaml" does not exist'],
    ["../widget@2.0.0", () => fileOf(configMap("a")), 2, "is not an add-on's name"],
    ["widget", () => fileOf(configMap("a")), 2, "names no version"],
  ])("changes nothing when it refuses %s", async (release, from, status, problem) => {
    const catalog = writeCatalog({ widget: { releases: [{ version: "1.0.0" }] } });
    const before = readFileSync(join(catalog, "widget/package.yaml"), "utf8");
    const result = await addonctl(["catalog", "add", catalog, release, "--from", from()]);
    expect(result).toMatchObject({ status, stderr: expect.stringContaining(problem) });
    expect(readFileSync(join(catalog, "widget/package.yaml"), "utf8")).toBe(before);
    expect(existsSync(join(catalog, "widget/2.0.0"))).toBe(false);
  });

  test("says what -f takes when it is given plain values, or another add-on's", async () => {
    const addWith = (document) =>
      addonctl([
        "catalog",
        "add",
        writeTree(),
        "widget@1.0.0",
        "--from",
        fileOf(configMap("a")),
        "-f",
        fileOf(document),
      ]);
    expect(await addWith({ replicas: 2 })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("kind: Addon, metadata: {name: NAME}, spec: {values: {…}}}"),
    });
    expect(await addWith(addonDocument("other"))).toMatchObject({
      status: 0,
      stderr: "Warning: -f holds no Addon named widget, so its values are not used.\n",
    });
  });
});

describe("the package file keeps its text", () => {
  const release = { version: "1.30", channels: ["on"] };
  const withRelease = (text, release, isFirst) => {
    const editor = new YamlEditor(text, "package.yaml");
    editor.insert([], "releases", isFirst ? 0 : 1, [release]);
    return String(editor);
  };
  const item = (indent) => `- version: "1.30"\n  channels:\n    - "on"\n`.replace(/^(?=.)/gm, indent);
  test.each([
    ["comments", "# top\nreleases:   # all\n    # first\n    - {version: 1.10}  # old\n@\n# end\nname:  'x'\n", "    "],
    ["a list with no indent", "releases:\n- version: 1.10\n  notes: |\n    text\n@name: x\n", ""],
    ["a comment in the last release", "releases:\n  - version: 1.10\n    # note\n@name: x\n", "  "],
    ["empty documents", "---\n---\nreleases:\n  - version: 1.10\n@---\n", "  "],
    ["a byte order mark", "\ufeffname: x\nreleases:\n  - version: 1.10\n@", "  "],
  ])("with %s", (_, marked, indent) => {
    for (const ending of ["\n", "\r\n"]) {
      const [before, after] = ["", item(indent)].map((text) => marked.replace("@", text).replaceAll("\n", ending));
      expect(withRelease(before, release, false)).toBe(after);
    }
  });

  test.each([
    ["releases:\n- version: 1.10", `releases:\n- version: 1.10\n${item("").trimEnd()}`],
    ["releases:\r- version: 1.10\r", `releases:\n- version: 1.10\n${item("")}`],
    ["releases: [] # none\nname: x\n", `releases: # none\n${item("  ")}name: x\n`],
    ["releases: [{version: 1.10}]\n", 'releases: [{version: 1.10}, {version: "1.30", channels: ["on"]}]\n'],
    ['{"releases": [\n  {"version": "1"}\n]}', `{"releases": [\n  {"version": "1"}, ${JSON.stringify(release)}\n]}`],
  ])("in %j", (before, after) => {
    expect(withRelease(before, release, false)).toBe(after);
  });

  test("when the newest release comes first", () => {
    const rest = "  # about 1.10\n  - version: 1.10\n";
    expect(withRelease(`releases:\n${rest}`, release, true)).toBe(`releases:\n${item("  ")}${rest}`);
  });
});
