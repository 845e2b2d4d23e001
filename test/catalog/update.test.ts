import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { parsePackage } from "../../src/catalog/package-file.ts";
import { buildManifest, descriptorOf } from "../../src/fetch/oci/manifest.ts";
import { parseReference } from "../../src/fetch/oci/reference.ts";
import { Repository } from "../../src/fetch/oci/repository.ts";
import { toYaml } from "../../src/input/yaml.ts";
import { addonctl, newCache, succeeded } from "../support/command.ts";
import { writeTree } from "../support/files.ts";
import { repository } from "../support/git.ts";
import { configMap, crd, deployment } from "../support/objects.ts";
import { pushImage, registryIsAbsent, startRegistry, startServer, tarOf } from "../support/registry.ts";
import { chart } from "../support/rendering.ts";

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const head = (name) => `apiVersion: addonctl.dev/v1\nkind: Package\nname: ${name}\n`;
const archiveOf = ({ apis = ["v1"], ...metadata }) =>
  gzipSync(tarOf(chart({ "crds/a.yaml": crd("Widget", { versions: apis }) }, { name: "widget", ...metadata })));

/** A Helm repository on loopback. `publish` gives the chart's digest. */
async function helmRepository() {
  const [entries, files] = [[], new Map()];
  const server = await startServer(({ url }, response) =>
    response.end(url === "/index.yaml" ? toYaml({ entries: { widget: entries } }) : files.get(url)),
  );
  onTestFinished(server.stop);
  const publish = (version, appVersion, more = {}) => {
    const bytes = archiveOf({ version, appVersion, ...more });
    files.set(`/${version}.tgz`, bytes);
    entries.unshift({ version, appVersion, ...more, urls: [`${version}.tgz`], digest: sha256(bytes) });
    return sha256(bytes);
  };
  return { ...server, publish, files };
}

function catalogOf(packages) {
  const directory = writeTree(
    Object.fromEntries(Object.entries(packages).map(([name, text]) => [`${name}/package.yaml`, text])),
  );
  const env = newCache();
  const fileOf = (name) => join(directory, name, "package.yaml");
  return {
    run: (command, ...more) => addonctl([...command.split(" "), directory, ...more], { env }),
    // The date is that of the run.
    text: (name = "widget") =>
      readFileSync(fileOf(name), "utf8").replace(/checked: "\d{4}-\d\d-\d\d"/, "checked: TODAY"),
    releases: async (name = "widget") => (await parsePackage(readFileSync(fileOf(name), "utf8"), name)).pkg.releases,
  };
}

test.each(["\n", "\r\n"])("a Helm index brings patches and series, and every other byte stays: %j", async (ending) => {
  const repo = await helmRepository();
  repo.publish("3.0.0", "0.9.0");
  const first = repo.publish("4.0.0", "1.0.0");
  repo.publish("4.0.1", "v1.0.0");
  repo.publish("4.0.2", "1.0.1");
  const patch = repo.publish("4.0.3", "1.0.1", { kubeVersion: ">= 1.29.0-0" });
  repo.publish("4.1.0-rc.1", "1.1.0-rc.1");
  const next = repo.publish("4.1.0", "1.1.0", { apis: ["v1", "v2"] });
  const last = repo.publish("4.1.1", "1.1.1", { apis: ["v2"] });
  const source = `{repo: "${repo.url}", chart: widget}`;
  const marked = `# Ours.
${head("widget")}+checked: TODAY
upstream:   {helm: ${source}}   # where it comes from
common:
  manifests: {helm: ${source}}
series:
  # The first one.
  - version: "1.0"
    kubernetes: ">=1.28 <=1.31"
    provides: [dns, example.com/v1/Widget]
    releases:
      - { version: 1.0.0, chartVersion: 4.0.0, digest: "${first}"«, otherCharts: [4.0.1]» } # checked by hand
+      - {version: 1.0.1, kubernetes: ">=1.29 <=1.31", chartVersion: 4.0.3, otherCharts: [4.0.2], digest: ${patch}}
+  - version: "1.1"
+    kubernetes: ">=1.28"
+    evidence: {kind: unknown}
+    provides:
+      - dns
+      - example.com/v1: [Widget]
+      - example.com/v2: [Widget]
+    releases:
+      - {version: 1.1.0, chartVersion: 4.1.0, digest: ${next}}
+      - {version: 1.1.1, chartVersion: 4.1.1, digest: ${last}, provides: [dns, {example.com/v2: [Widget]}]}
description: Last
`;
  const before = marked.replace(/^\+.*\n|«.*»/gm, "").replaceAll("\n", ending);
  const after = marked.replace(/^\+|[«»]/gm, "").replaceAll("\n", ending);
  const catalog = catalogOf({ widget: before });

  expect(succeeded(await catalog.run("catalog update --dry-run")).stdout).toContain("Would update 1 package");
  expect(catalog.text()).toBe(before);
  const { stdout } = succeeded(await catalog.run("catalog update"));
  expect(stdout).toContain("widget: added 1.0.1, 1.1.0 and 1.1.1\n  → No upper Kubernetes bound is known for 1.1.");
  expect(catalog.text()).toBe(after);
  expect(succeeded(await catalog.run("catalog update")).stdout).toContain("widget: up to date");
  expect(catalog.text()).toBe(after);
});

test("a mirror takes the releases in a range, and fetches no other", async () => {
  const repo = await helmRepository();
  const patches = [
    { version: "1.0.0", chartVersion: "3.0.0" },
    { version: "1.0.1", chartVersion: "3.0.1", digest: repo.publish("3.0.1", "1.0.1") },
  ];
  const common = { manifests: { helm: { repo: repo.url, chart: "widget" } } };
  const catalog = catalogOf({
    widget: head("widget") + toYaml({ common, series: [{ version: "1.0", releases: patches }] }),
  });
  const mirror = join(writeTree(), "mirror");
  expect((await catalog.run("catalog mirror", mirror, "widget@2", "--no-images")).stderr).toContain(
    "no release 2 of widget",
  );
  succeeded(await catalog.run("catalog mirror", mirror, "widget@>=1.0.1", "--no-images"));
  expect(readdirSync(join(mirror, "widget"))).toEqual(["1.0.1", "package.yaml"]);
});

test("a pinned chart that its repository has replaced is refused", async () => {
  const repo = await helmRepository();
  repo.publish("1.0.0", "1.0.0");
  const helm = { repo: repo.url, chart: "widget", version: "1.0.0", digest: "1".repeat(64) };
  const catalog = catalogOf({
    widget: head("widget") + toYaml({ releases: [{ version: "1.0.0", manifests: { helm } }] }),
  });
  const { status, stderr } = await catalog.run("render widget --kube-version 1.33 --catalog");
  expect([status, stderr]).toEqual([2, expect.stringContaining("is not the one that is pinned")]);
});

test("an upstream that is down or has changed fails its own package, whatever the cache has", async () => {
  const [up, down] = [await helmRepository(), await helmRepository()];
  const untagged = repository();
  untagged.commit();
  untagged.git("tag", "release-1.0.0");
  const facts = (name, upstream) => head(name) + toYaml({ upstream, series: [{ version: "1.0" }] });
  const catalog = catalogOf({
    alone: `${head("alone")}releases: []`,
    broken: "name: [",
    down: facts("down", { helm: { repo: down.url, chart: "widget" } }),
    renamed: facts("renamed", { git: { url: untagged.directory } }),
    up: facts("up", { helm: { repo: up.url, chart: "widget" } }),
  });
  for (const repo of [up, down]) repo.publish("1.0.0", "1.0.0");
  succeeded(await catalog.run("catalog update", "down"));
  await down.stop();
  const texts = () => ["alone", "broken", "down", "renamed"].map((name) => catalog.text(name));
  const before = texts();

  const result = await catalog.run("catalog update -o json");
  expect(result.json().packages.map(({ name, outcome }) => `${name} ${outcome}`)).toEqual([
    "alone no-upstream",
    "broken failed",
    "down failed",
    "renamed failed",
    "up updated",
  ]);
  expect(result.json().packages[3].error.message).toContain("has no tag like v{version}");
  expect([result.status, result.json().error.message]).toEqual([1, "broken, down and renamed could not be updated"]);
  expect(texts()).toEqual(before);
  expect((await catalog.run("catalog update", "dwon")).stderr).toContain('Did you mean "down"?');
});

test("git tags bring releases like the nearest listed one, to a package with no series that lists its newest first", async () => {
  const { directory, git, commit } = repository();
  const tagged = (version, objects) => {
    const made = commit({ [`deploy/${version}.yaml`]: objects });
    git("tag", "--annotate", "--message=Release", `v${version}`);
    return made;
  };
  const commits = [
    tagged("1.0.0", configMap("a")),
    tagged("1.0.1", configMap("a")),
    tagged("1.1.0", crd("Widget")),
    tagged("1.2.0-beta.1", configMap("a")),
  ];
  const at = (version, index) => ({ git: directory, commit: commits[index], path: `deploy/${version}.yaml` });
  const facts = { kubernetes: ">=1.28 <=1.31", evidence: { kind: "tested" }, upgradesFrom: ">=0.9.0" };
  const releases = [{ version: "1.0.0", ...facts, notes: "Once.", manifests: at("1.0.0", 0) }, { version: "0.9.0" }];
  const catalog = catalogOf({ widget: head("widget") + toYaml({ upstream: { git: { url: directory } }, releases }) });
  succeeded(await catalog.run("catalog update"));
  expect(await catalog.releases()).toEqual([
    {
      version: "1.1.0",
      kubernetes: ">=1.28",
      evidence: { kind: "unknown" },
      upgradesFrom: ">=1.0.0",
      provides: ["example.com/v1/Widget"],
      manifests: at("1.1.0", 2),
    },
    { version: "1.0.1", ...facts, manifests: at("1.0.1", 1) },
    ...releases,
  ]);
});

test("a tag whose manifests still name the last release's image is not taken", async () => {
  const { directory, git, commit } = repository();
  commit({ "app.yaml": deployment("app", { image: "example.com/widget:v1.0.0" }) });
  git("tag", "v1.0.0");
  const fields = {
    detect: { images: ["example.com/widget"] },
    upstream: { git: { url: directory } },
    common: { manifests: { git: directory, path: "app.yaml" } },
    series: [{ version: "1.0" }],
  };
  const catalog = catalogOf({ widget: head("widget") + toYaml(fields) });
  succeeded(await catalog.run("catalog update"));
  git("tag", "v1.0.1");
  const { status, stdout } = await catalog.run("catalog update");
  expect([status, stdout]).toEqual([1, expect.stringContaining("widget 1.0.1 run example.com/widget:v1.0.0")]);
  expect(await catalog.releases()).toHaveLength(1);
});

test("a chart's own tags are read for the release that each installs", async () => {
  const { directory, git, commit } = repository();
  const commits = [
    ["4.0.0", "1.0.0"],
    ["4.0.1", "1.0.0"],
    ["5.0.0", "2.0.0"],
  ].map(([version, appVersion]) => {
    const made = commit(chart({ "templates/a.yaml": configMap("a") }, { version, appVersion }));
    git("tag", `widget-${version}`);
    return made;
  });
  const catalog = catalogOf({
    widget: `${head("widget")}upstream: {git: {url: ${directory}, tags: "widget-{chartVersion}", chart: chart}}
common: {kubernetes: "<=1.30", manifests: {git: ${directory}, helm: {chart: chart}}}
series: [{version: "1"}]
`,
  });
  succeeded(await catalog.run("catalog update"));
  expect(await catalog.releases()).toMatchObject([
    {
      version: "1.0.0",
      kubernetes: "<=1.30",
      chartVersion: "4.0.1",
      otherCharts: ["4.0.0"],
      manifests: { commit: commits[1] },
    },
    { version: "2.0.0", kubernetes: "*", chartVersion: "5.0.0", manifests: { commit: commits[2] } },
  ]);
});

describe.skipIf(registryIsAbsent())("a registry", () => {
  test("gives charts by their tags, pinned by their manifests, and images by theirs", async () => {
    const registry = await startRegistry();
    onTestFinished(registry.stop);
    const target = new Repository(parseReference(`${registry.host}/charts/widget`), {}, "pull,push");
    const put = async (mediaType, bytes) => {
      await target.putBlob(descriptorOf(mediaType, bytes), async () => bytes);
      return descriptorOf(mediaType, bytes);
    };
    const metadata = { version: "4.0.0", appVersion: "1.0.3", kubeVersion: ">=1.30.0-0" };
    const manifest = buildManifest({
      config: await put("application/vnd.cncf.helm.config.v1+json", Buffer.from(JSON.stringify(metadata))),
      layers: [await put("application/vnd.cncf.helm.chart.content.v1.tar+gzip", archiveOf(metadata))],
    });
    await target.putManifest("4.0.0", manifest);
    for (const tag of ["v1.0.7", "latest"]) await pushImage(`${registry.host}/tool:${tag}`, [{ a: "" }]);

    const helm = { repo: `oci://${registry.host}/charts`, chart: "widget" };
    const series = [{ version: "1.0" }];
    const catalog = catalogOf({
      widget: head("widget") + toYaml({ upstream: { helm }, common: { manifests: { helm } }, series }),
      tool: head("tool") + toYaml({ upstream: { oci: { repository: `${registry.host}/tool` } }, series }),
    });
    succeeded(await catalog.run("catalog update"));
    expect(await catalog.releases("tool")).toEqual([{ version: "1.0.7" }]);
    expect(await catalog.releases()).toMatchObject([
      {
        version: "1.0.3",
        kubernetes: ">=1.30",
        manifests: { helm: { version: "4.0.0", digest: manifest.digest.slice(7) } },
      },
    ]);
    expect(succeeded(await catalog.run("catalog update")).stdout).toContain("Updated 0 packages");
  });
});
