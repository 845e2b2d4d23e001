import { createHash } from "node:crypto";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openCatalogs } from "../../src/catalog/open.ts";
import { toYaml } from "../../src/input/yaml.ts";
import { writeTree } from "../support/files.ts";
import { repository } from "../support/git.ts";
import { configMap, deployment, object } from "../support/objects.ts";
import { pushImage, registryIsAbsent, startRegistry, startServer } from "../support/registry.ts";
import { chart, failureOf, namesOf, render } from "../support/rendering.ts";

const namesFrom = async (manifests, files = {}) => namesOf((await render(files, { release: { manifests } })).objects);

test("a URL must have its digest", async () => {
  const text = toYaml(configMap("from-url"));
  const server = await startServer((_, response) => response.end(text));
  onTestFinished(server.stop);
  const sha256 = createHash("sha256").update(text).digest("hex");
  expect(await namesFrom({ url: server.url, sha256 })).toEqual(["ConfigMap from-url"]);
  await expect(namesFrom({ url: server.url, sha256: "0".repeat(64) })).rejects.toMatchObject({ code: "untrusted" });
});

describe("a git commit", () => {
  const { directory: git, commit: commitFiles } = repository();
  symlinkSync("deploy", join(git, "link"));
  symlinkSync(writeTree({ "a.yaml": configMap("outside") }), join(git, "escape"));
  const commit = commitFiles({
    "deploy/a.yaml": configMap("a"),
    "deploy/kustomization.yaml": { resources: ["a.yaml"] },
    "overlays/b/kustomization.yaml": { resources: ["../../deploy"], namePrefix: "b-" },
    ...chart({ "templates/c.yaml": configMap("c") }),
  });
  commitFiles({ "deploy/a.yaml": configMap("later") });

  test.each([
    [{ path: "./deploy/" }, "a"],
    [{ path: "link/a.yaml" }, "a"],
    [{ kustomize: "overlays/b" }, "b-a"],
    [{ helm: { chart: "chart" } }, "c"],
  ])("holds %j", async (source, name) => {
    expect(await namesFrom({ git, commit, ...source })).toEqual([`ConfigMap ${name}`]);
  });

  test.each([
    [{ path: "escape/a.yaml" }, {}, "untrusted"],
    [{ path: "../.." }, {}, "untrusted"],
    [{ path: "deploy" }, { isLocal: false }, "untrusted"],
    [{ path: "absent" }, {}, "invalid-package"],
    [{ path: "deploy", commit: undefined }, {}, "invalid-package"],
  ])("refuses %j %j", async (source, location, code) => {
    expect((await failureOf({}, { release: { manifests: { git, commit, ...source } }, location })).code).toBe(code);
  });
});

describe("a submodule", () => {
  const { directory, git, commit: commitFiles } = repository();
  const first = commitFiles({
    "deploy/a.yaml": configMap("a"),
    "overlay/kustomization.yaml": { resources: ["../deploy/vendor/base"] },
    "app/package.yaml": { apiVersion: "addonctl.dev/v1", kind: "Package", name: "app", releases: [] },
  });
  for (const path of ["deploy/vendor", "other-app"])
    git("update-index", "--add", "--cacheinfo", `160000,${first},${path}`);
  git("commit", "--quiet", "--message=Add submodules");
  const at = (source) => ({ manifests: { git: directory, commit: git("rev-parse", "HEAD"), ...source } });
  const notFetched = (path, origin = directory) =>
    `${path} in ${origin} is a submodule, and submodules are not fetched`;

  test.each([{ path: "deploy/vendor" }, { helm: { chart: "deploy/vendor/chart" } }, { kustomize: "overlay" }])(
    "is named when %j needs it",
    async (source) => {
      await expect(render({}, { release: at(source) })).rejects.toThrow(notFetched("deploy/vendor"));
    },
  );

  test("draws a warning among a release's files, or where a package could be", async () => {
    const warn = vi.fn();
    const { objects } = await render({}, { release: at({ path: "deploy" }), location: { fetch: { warn } } });
    expect([namesOf(objects), warn.mock.calls]).toEqual([["ConfigMap a"], [[`${notFetched("deploy/vendor")}.`]]]);
    const source = `git+${directory}`;
    expect((await openCatalogs([{ source }])).warnings).toEqual([`${notFetched("other-app", source)}.`]);
  });
});

describe("a bundle", () => {
  const spec = {
    version: "1.0.0",
    installModes: [{ type: "AllNamespaces", supported: true }],
    install: {
      strategy: "deployment",
      spec: { deployments: [{ name: "operator", spec: deployment("operator").spec }] },
    },
  };
  const files = {
    "manifests/csv.yaml": object("operators.coreos.com/v1alpha1", "ClusterServiceVersion", "app.v1.0.0", { spec }),
  };

  test("is a directory", async () => {
    expect(await namesFrom({ bundle: "." }, files)).toContain("Deployment operator");
  });

  test.skipIf(registryIsAbsent())("or an image", async () => {
    const registry = await startRegistry();
    onTestFinished(registry.stop);
    await pushImage(`${registry.host}/bundle:1`, [files]);
    expect(await namesFrom({ bundle: `${registry.host}/bundle:1` })).toEqual(await namesFrom({ bundle: "." }, files));
  });
});
