import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openCatalogs } from "../../src/catalog/open.ts";
import { buildArtifact } from "../../src/catalog/publish/artifact.ts";
import { openDirectory } from "../../src/catalog/sources/local.ts";
import { buildManifest, descriptorOf } from "../../src/fetch/oci/manifest.ts";
import { startServer } from "../support/registry.ts";

// `source/` as addonctl 0.1 published and signed it. Never write these files again: every later version must read them.
const fixture = fileURLToPath(new URL("../fixtures/published-catalog-v1", import.meta.url));
const read = (...parts) => readFileSync(join(fixture, ...parts));
const made = new Map();
let registry: Awaited<ReturnType<typeof startServer>>;

beforeAll(async () => {
  registry = await startServer(({ url }, response) => {
    const name = url.split("/").at(-1);
    const file = name.endsWith(".sig")
      ? "signature.json"
      : name === "v1"
        ? "manifest.json"
        : name.replace("sha256:", "blobs/");
    response.end(made.get(name) ?? read(file));
  });
});
afterAll(() => registry.stop());

/** Serves a catalog with this index, as another addonctl might have written it. */
function openMade(tag, index, version = "v1") {
  const bytes = Buffer.from(JSON.stringify(index));
  const layer = descriptorOf(`application/vnd.addonctl.index.${version}+json`, bytes);
  const manifest = buildManifest({
    artifactType: `application/vnd.addonctl.catalog.${version}`,
    config: layer,
    layers: [layer],
  });
  made.set(tag, manifest.bytes).set(layer.digest, bytes);
  return openCatalogs([{ source: `oci://${registry.host}/catalog:${tag}` }]);
}

test("opens a catalog of the first format, and checks its signature", async () => {
  const catalog = await openCatalogs([
    { source: `oci://${registry.host}/catalog:v1`, publicKey: read("cosign.pub").toString() },
  ]);
  const context = { wish: {}, kubernetes: "1.34", apis: [], isUpgrade: false, now: new Date() };
  const { objects } = await (await catalog.load("widget", "1.0.0", context)).render();
  expect(objects).toMatchObject([
    { kind: "ConfigMap", metadata: { namespace: "widgets" }, data: { greeting: "hello" } },
  ]);
});

test("the same source still gives the same bytes, or publishing it again would be refused", async () => {
  const { packages } = await openDirectory(join(fixture, "source"));
  const { manifest } = await buildArtifact([...packages.values()], { selfContained: false, isLocal: true, fetch: {} });
  expect(manifest.bytes.toString()).toBe(read("manifest.json").toString());
});

test("refuses a later format", async () => {
  const refusal = {
    code: "unsupported-format",
    message: expect.stringContaining("is in the format of a later addonctl"),
  };
  await expect(openMade("later-type", {}, "v2")).rejects.toMatchObject(refusal);
  await expect(openMade("later-index", { apiVersion: "addonctl.dev/v2" })).rejects.toMatchObject(refusal);
});

test("skips a release with a later field, and keeps the rest", async () => {
  const manifests = { path: "a.yaml" };
  const releases = [
    { version: "1.0.0", manifests },
    { version: "2.0.0", manifests, later: true },
  ];
  const packages = [
    { package: { apiVersion: "addonctl.dev/v1", kind: "Package", name: "widget", releases }, files: {} },
  ];
  const catalog = await openMade("later-field", { apiVersion: "addonctl.dev/v1", kind: "CatalogIndex", packages });
  expect(catalog.packages.get("widget").releases).toEqual([releases[0]]);
  expect(catalog.warnings).toEqual([expect.stringContaining("widget 2.0.0 is skipped: unknown field later")]);
});
