import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { findBinary } from "../../src/fetch/binaries/find.ts";
import { writeTree } from "../support/files.ts";
import { crd, job, serviceAccount } from "../support/objects.ts";
import { registryIsAbsent, startRegistry, startServer, tarOf } from "../support/registry.ts";
import { chart, failureOf, load, namesOf, render, template } from "../support/rendering.ts";

const release = { manifests: { helm: { chart: "chart" } } };
const showing = (entries, metadata = {}) =>
  chart({ "templates/a.yaml": template("ConfigMap", "a", entries) }, metadata);
const helm = async (...args) => execFileSync(await findBinary("helm"), args, { stdio: "pipe" });

describe("a chart", () => {
  test("sees its release, the step's cluster and the merged values", async () => {
    const files = {
      ...showing({
        release: "list .Release.Name .Release.Namespace .Release.IsUpgrade",
        kubernetes: ".Capabilities.KubeVersion.Version",
        apis: 'list (.Capabilities.APIVersions.Has "m.io/v1") (.Capabilities.APIVersions.Has "example.com/v1/Widget") (.Capabilities.APIVersions.Has "apps/v1/Deployment") (.Capabilities.APIVersions.Has "x.io/v1")',
        values: ".Values",
      }),
      "chart/values.yaml": { a: 1, b: 1, c: 1, gone: 1 },
      "chart/crds/widget.yaml": crd("Widget"),
    };
    const { objects } = await render(files, {
      release: { manifests: { helm: { chart: "chart", values: { b: 2, c: 2 } } }, values: { c: "on" } },
      wish: { releaseName: "mine", values: { gone: null } },
      kubernetes: "v1.30.4-eks-a737599",
      apis: ["m.io/v1/Monitor"],
      isUpgrade: true,
    });
    expect(namesOf(objects)).toEqual(["CustomResourceDefinition widgets.example.com", "ConfigMap a"]);
    expect(objects[1].data).toEqual({
      release: "[mine app true]",
      kubernetes: "v1.30.4-eks-a737599",
      apis: "[true true true false]",
      values: "map[a:1 b:2 c:on]",
    });
  });

  test.each([
    ["1.24", "true"],
    ["1.25", "false"],
  ])("on Kubernetes %s is told of policy/v1beta1: %s", async (kubernetes, expected) => {
    const { objects } = await render(showing({ a: '.Capabilities.APIVersions.Has "policy/v1beta1"' }), {
      release,
      kubernetes,
    });
    expect(objects[0].data.a).toBe(expected);
  });

  test("has a digest that covers only the APIs that it names", async () => {
    const digestWith = async (apis) =>
      (await load(showing({ a: '.Capabilities.APIVersions.Has "m.io/v1"' }), { release, apis })).inputDigest;
    expect(await digestWith(["x.io/v1/Other"])).toBe(await digestWith([]));
    expect(await digestWith(["m.io/v1/Monitor"])).not.toBe(await digestWith([]));
  });

  test("runs its hooks by weight, then by kind, and never its tests", async () => {
    const hook = (events, more = {}) => ({ annotations: { "helm.sh/hook": events, ...more } });
    const written = [
      job("a", hook("pre-install,post-delete", { "helm.sh/hook-delete-policy": "hook-succeeded" })),
      serviceAccount("z", hook("pre-install")),
      job("first", hook("pre-install", { "helm.sh/hook-weight": "-5" })),
      job("test", hook("test")),
    ];
    const { objects, hooks } = await render(chart({ "templates/hooks.yaml": written }), { release });
    expect(objects).toEqual([]);
    expect(namesOf(hooks.map(({ object }) => object))).toEqual(["Job first", "ServiceAccount z", "Job a"]);
    expect(hooks[2]).toMatchObject({ events: ["pre-install", "post-remove"], deletePolicies: ["hook-succeeded"] });
  });

  test("takes references in its defaults, and none from the user", async () => {
    const manifests = { helm: { chart: "chart", values: { a: "${{ addon.version }}" } }, substitute: true };
    const { objects, warnings } = await render(showing({ all: ".Values" }), {
      release: { manifests },
      wish: { values: { b: "${{ x }}" } },
    });
    expect(objects[0].data.all).toBe("map[a:1.0.0 b:${{ x }}]");
    expect(warnings).toEqual(["The chart of app 1.0.0 does not know the value b."]);
  });

  test("fails without showing a secret", async () => {
    const failure = await failureOf(showing({ a: 'fail (print "bad " .Values.token)' }), {
      release,
      valuesFrom: [{ token: "hunter2" }],
    });
    expect(failure.message).toMatch(/^Helm cannot render app 1\.0\.0: .*templates\/a\.yaml.*: bad \(hidden\)$/);
  });

  test("that calls lookup draws a warning, which is also the remedy if it fails", async () => {
    const found = '(lookup "v1" "Secret" .Release.Namespace "a").data';
    const note =
      "The chart of app calls lookup in templates/a.yaml, which finds nothing without a cluster. On one, its objects may differ.";
    expect((await render(showing({ a: found }), { release })).warnings).toEqual([note]);
    expect((await failureOf(showing({ a: `required "no password" ${found}` }), { release })).remedies).toContain(note);
    expect((await render(showing({ a: '"a DNS lookup (slow)"' }), { release })).warnings).toEqual([]);
  });

  test("has the values of every document of values.yaml checked", async () => {
    const files = { ...showing({ a: ".Values" }), "chart/values.yaml": [{ a: 1 }, { b: 2 }] };
    const { objects } = await render(files, { release: { ...release, valuesSchema: { required: ["a", "b"] } } });
    expect(objects[0].data.a).toBe("map[a:1 b:2]");
  });

  test("may not refer to an external schema, even in a packed subchart", async () => {
    const subchart = chart({ "values.schema.json": '{"$ref": "http://127.0.0.1:1/schema.json"}' }, { name: "sub" });
    expect((await failureOf(chart({ "charts/sub.tgz": tarOf(subchart) }), { release })).code).toBe("untrusted");
  });

  test("can be assembled as its maker would", async () => {
    const files = {
      "chart/Chart.in": { apiVersion: "v2", name: "app", version: "0.0.0" },
      "more/a.yaml": template("ConfigMap", "a", { version: ".Chart.AppVersion" }),
      "more/README.md": "{{",
    };
    const build = { version: "v1.2.3", files: { "Chart.yaml": "chart/Chart.in", templates: "more" } };
    const { objects } = await render(files, { release: { manifests: { helm: { chart: "chart", build } } } });
    expect(objects).toMatchObject([{ data: { version: "v1.2.3" } }]);
  });

  test("gets the dependencies that it lacks, and honours .helmignore", async () => {
    const dependencies = [{ name: "sub", version: "1.0.0", repository: "file://../sub" }];
    const files = {
      ...chart({ ".helmignore": "*.bak", "templates/a.bak": "{{" }, { dependencies }),
      ...showing({ a: ".Chart.Name" }, { directory: "sub", name: "sub" }),
    };
    expect((await render(files, { release })).objects).toMatchObject([{ data: { a: "sub" } }]);
  });
});

describe("a published chart", () => {
  async function packaged(...versions) {
    const directory = writeTree();
    for (const version of versions) {
      await helm(
        "package",
        join(writeTree(showing({ version: ".Chart.Version" }, { version })), "chart"),
        "-d",
        directory,
      );
    }
    return directory;
  }
  const versionOf = async (source, fetch = {}) =>
    (await render({}, { release: { manifests: { helm: source } }, location: { fetch } })).objects[0].data.version;

  test("comes from a repository, checked by digest, and then from the cache", async () => {
    const directory = await packaged("1.0.0", "1.1.0", "1.2.0");
    await helm("repo", "index", directory);
    writeTree({ "app-1.2.0.tgz": readFileSync(join(directory, "app-1.0.0.tgz")) }, directory);
    const server = await startServer((request, response) =>
      response.end(readFileSync(join(directory, request.url.replace("/charts", "")))),
    );
    onTestFinished(server.stop);
    const source = { chart: "app", repo: `${server.url}/charts` };

    expect(await versionOf({ ...source, version: "<1.2" })).toBe("1.1.0");
    await expect(versionOf(source)).rejects.toMatchObject({ code: "untrusted" });
    await expect(versionOf({ ...source, version: "2.0.0" })).rejects.toThrow("has no version 2.0.0");
    await expect(versionOf(source, { allowHosts: ["example.com"] })).rejects.toThrow("--allow-host");
    await server.stop();
    expect(await versionOf({ ...source, version: "1.1.0" }, { offline: true })).toBe("1.1.0");
  });

  test("is fetched with its repository's query, and from an index that has changed", async () => {
    let directory: string;
    const server = await startServer(({ url }, response) => {
      const [file, query] = url.split("?");
      if (query === "signature=1") response.end(readFileSync(join(directory, file)));
      else response.writeHead(403).end();
    });
    onTestFinished(server.stop);
    for (const version of ["1.0.0", "1.1.0"]) {
      directory = await packaged(version);
      await helm("repo", "index", directory);
      expect(await versionOf({ chart: "app", repo: `${server.url}?signature=1` })).toBe(version);
    }
  });

  test.skipIf(registryIsAbsent())("comes from a registry, then from the cache, and by way of an index", async () => {
    const registry = await startRegistry();
    onTestFinished(registry.stop);
    const repo = `oci://${registry.host}/charts`;
    await helm("push", join(await packaged("1.0.0+a"), "app-1.0.0+a.tgz"), repo, "--plain-http");
    expect(await versionOf({ chart: `${repo}/app`, version: "1.0.0+a" })).toBe("1.0.0+a");
    expect(await versionOf({ chart: "app", repo })).toBe("1.0.0+a");
    expect(await versionOf({ chart: "app", repo }, { offline: true })).toBe("1.0.0+a");

    const index = { apiVersion: "v1", entries: { app: [{ version: "1.0.0+a", urls: [`${repo}/app:1.0.0_a`] }] } };
    const server = await startServer((_, response) => response.end(JSON.stringify(index)));
    onTestFinished(server.stop);
    expect(await versionOf({ chart: "app", repo: server.url })).toBe("1.0.0+a");
  });
});
