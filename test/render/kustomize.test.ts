import { expect, test } from "vitest";
import { copySource } from "../../src/render/sources/open.ts";
import { writeTree } from "../support/files.ts";
import { configMap, deployment } from "../support/objects.ts";
import { failureOf, load, namesOf, render } from "../support/rendering.ts";

const release = { manifests: { kustomize: "overlay" } };
const files = {
  "base/kustomization.yaml": { resources: ["web.yaml"] },
  "base/web.yaml": deployment("web"),
  "overlay/kustomization.yaml": {
    resources: ["../base"],
    patches: [{ path: "replicas.yaml" }],
    transformers: [
      "{apiVersion: builtin, kind: PrefixTransformer, metadata: {name: p}, prefix: my-, fieldSpecs: [{path: metadata/name}]}",
    ],
    configMapGenerator: [{ name: "settings", files: ["a=a.txt"], options: { disableNameSuffixHash: true } }],
  },
  "overlay/replicas.yaml": deployment("web", { replicas: 3 }),
  "overlay/a.txt": "text",
};

test("an overlay builds, and so does its copy", async () => {
  const rendered = await render(files, { release });
  expect(namesOf(rendered.objects)).toEqual(["ConfigMap my-settings", "Deployment my-web"]);
  expect(rendered.objects).toMatchObject([{ data: { a: "text" } }, { spec: { replicas: 3 } }]);

  const root = writeTree(files);
  const copy = await copySource(release.manifests, { root, directory: root, isLocal: true, fetch: {} }, "copy");
  const copied = Object.fromEntries(copy.files.map(({ name, bytes }) => [name, bytes]));
  expect(await render(copied, { release: { manifests: copy.source } })).toEqual(rendered);
});

test("the digest covers the bases, and no file that is not read", async () => {
  const digestWith = async (more) => (await load({ ...files, ...more }, { release })).sourceDigest;
  expect(await digestWith({ "base/unused.yaml": configMap("a") })).toBe(await digestWith({}));
  expect(await digestWith({ "base/web.yaml": deployment("other") })).not.toBe(await digestWith({}));
});

const url = "http://127.0.0.1:1/a.yaml";

test.each([
  { resources: [url] },
  { Resources: ["ssh://127.0.0.1:1/base"] },
  { bases: ["git@127.0.0.1:base"] },
  { patchesStrategicMerge: [url] },
  { configMapGenerator: [{ name: "a", files: [`a=${url}`] }] },
  { openapi: { path: url } },
  { transformers: [`{apiVersion: builtin, kind: PatchTransformer, metadata: {name: a}, path: "${url}"}`] },
  { generators: ["{apiVersion: example.com/v1, kind: Exec, metadata: {name: a}}"] },
  { helmCharts: [{ name: "a" }] },
  { resources: ["../../.."] },
])("%j is refused, in a base too", async (kustomization) => {
  const { code } = await failureOf({ ...files, "base/kustomization.yaml": kustomization }, { release });
  expect(code).toBe("untrusted");
});

test("a failure gives kustomize's reason", async () => {
  const { message } = await failureOf({ ...files, "overlay/replicas.yaml": deployment("other") }, { release });
  expect(message).toMatch(/^the kustomization overlay does not build: no resource matches/);
});
