import { join } from "node:path";
import { expect, test } from "vitest";
import { readDirectoryCatalog } from "../../../src/catalog/directory.ts";
import { writeTree } from "../../support/files.ts";
import { crd } from "../../support/objects.ts";
import { bundleFiles, gvk, property } from "../../support/olm.ts";

const treeOf = (versions, files = {}) =>
  writeTree(
    Object.assign(
      files,
      ...Object.entries(versions).map(([version, options]) => bundleFiles("widget", version, options)),
    ),
  );
const widget = async (root) => (await readDirectoryCatalog(root)).packages.get("widget").pkg;
const edges = ({ channels }) => channels[0].entries.map(({ version, from = [] }) => `${version}<${from}`);

test("a bundle's facts come from its CSV, its CRDs and its metadata", async () => {
  const labelled = [property("olm.gvk.required", gvk("FromAnnotation"))];
  const dependencies = [
    property("olm.package", { packageName: "gears", version: ">=1.0.0 !1.5.0" }),
    property("olm.gvk", gvk("Spring")),
    property("olm.constraint", { gvk: gvk("Lever") }),
  ];
  const root = treeOf({
    "1.0.0": {
      minKubeVersion: "1.30",
      annotations: {
        "olm.skipRange": "<1.0.0",
        "olm.properties": JSON.stringify(labelled),
        "operatorframework.io/suggested-namespace": "widgets",
      },
      shipped: [crd("Widget", { versions: ["v1beta1", "v1"] })],
      nativeAPIs: [gvk("Job", "batch")],
      customresourcedefinitions: { required: [{ name: "gears.example.com", version: "v2", kind: "Gear" }] },
      apiservicedefinitions: {
        owned: [gvk("Report", "api.example.com")],
        required: [gvk("Metric", "api.example.org")],
      },
      files: {
        "metadata/dependencies.yaml": { dependencies },
        "metadata/properties.yaml": { properties: [property("olm.gvk", gvk("Extra"))] },
      },
    },
  });
  expect(await widget(root)).toEqual({
    apiVersion: "addonctl.dev/v1",
    kind: "Package",
    name: "widget",
    defaultChannel: "stable",
    channels: [{ name: "stable", entries: [{ version: "1.0.0", fromRange: "<1.0.0" }] }],
    releases: [
      {
        version: "1.0.0",
        kubernetes: ">=1.30.0",
        evidence: { kind: "minimum" },
        namespace: "widgets",
        provides: [
          "api.example.com/v1/Report",
          "example.com/v1/Extra",
          "example.com/v1/Widget",
          "example.com/v1beta1/Widget",
        ],
        requires: [
          { api: "example.com/v2/Gear" },
          { api: "api.example.org/v1/Metric" },
          { api: "batch/v1/Job" },
          { addon: "gears", version: ">=1.0.0 !=1.5.0" },
          { api: "example.com/v1/Spring" },
          { api: "example.com/v1/Lever" },
          { api: "example.com/v1/FromAnnotation" },
        ],
        manifests: { bundle: "./widget/1.0.0" },
      },
    ],
  });
});

test("metadata is found by what it holds, and not by its file's name", async () => {
  const files = {
    "metadata/created-at": "{",
    "metadata/dependency.yaml": { dependencies: [property("olm.gvk", gvk("Spring"))] },
    "metadata/more.json": JSON.stringify({ properties: [property("olm.deprecated", {})] }),
  };
  expect((await widget(treeOf({ "1.0.0": { files } }))).releases).toMatchObject([
    { requires: [{ api: "example.com/v1/Spring" }], withdrawn: "its bundle has the property olm.deprecated" },
  ]);
});

const oneHead = { "1.0.0": {}, "1.0.1": {}, "1.0.2": { replaces: "widget.v1.0.0", skips: ["widget.v1.0.1"] } };
const noEdges = { "1.0.0": {}, "1.0.1": {}, "1.0.2": {}, "1.10.0": { skips: ["widget.v1.0.0"] } };

test.each([
  [undefined, oneHead, ["1.0.0<", "1.0.1<", "1.0.2<1.0.0,1.0.1"]],
  [undefined, noEdges, ["1.0.0<", "1.0.1<1.0.0", "1.0.2<1.0.1", "1.10.0<1.0.2,1.0.0"]],
  ["replaces-mode", noEdges, ["1.0.0<", "1.0.1<", "1.0.2<", "1.10.0<1.0.0"]],
  ["semver-mode", oneHead, ["1.0.0<", "1.0.1<1.0.0", "1.0.2<1.0.1"]],
  ["semver-skippatch", noEdges, ["1.0.0<", "1.0.1<1.0.0", "1.0.2<1.0.1,1.0.0", "1.10.0<1.0.2,1.0.0"]],
])("edges with the updateGraph %s (%#)", async (updateGraph, versions, expected) => {
  expect(edges(await widget(treeOf(versions, { "widget/ci.yaml": { updateGraph } })))).toEqual(expected);
});

test("the default channel is the newest bundle's to name one, or else the first by name", async () => {
  const channels = "stable, fast";
  const named = {
    "1.9.0": { channels, defaultChannel: "fast" },
    "1.10.0": { channels, defaultChannel: "stable" },
    "2.0.0": {},
  };
  expect((await widget(treeOf(named))).defaultChannel).toBe("stable");
  expect((await widget(treeOf({ "1.0.0": { channels } }))).defaultChannel).toBe("fast");
});

test("one operator's folder, or one bundle, is a catalog too", async () => {
  const root = treeOf(
    { "1.0.0": { files: bundleFiles("widget", "1.0.0", { at: "bundle/" }) } },
    { "widget/ci.yaml": "" },
  );
  const sources = await Promise.all(
    ["", "widget", "widget/1.0.0"].map(async (path) =>
      (await widget(join(root, path))).releases.map(({ manifests }) => manifests.bundle),
    ),
  );
  expect(sources).toEqual([["./widget/1.0.0"], ["./1.0.0"], ["./"]]);
});

test("a fault belongs to the bundle's package, whatever its folder is called", async () => {
  const root = treeOf({ "1.0.0": { at: "other/1/", files: { "metadata/dependencies.yaml": "[" } } });
  expect([...(await readDirectoryCatalog(root)).broken.keys()]).toEqual(["widget"]);
});

test.each([
  [{ "metadata/dependencies.yaml": "dependencies: [" }, /dependencies\.yaml:\d+:\d+: not valid YAML/],
  [{ "metadata/annotations.yaml": "annotations: {}" }, /annotations\.yaml:1:1: annotations\..*package\.v1 is missing$/],
  [{ "manifests/operator.yml": "" }, /holds no ClusterServiceVersion$/],
])("a broken bundle breaks only its package (%#)", async (files, message) => {
  const { packages, broken } = await readDirectoryCatalog(treeOf({ "1.0.0": { files } }, bundleFiles("gear", "1.0.0")));
  expect([...packages.keys()]).toEqual(["gear"]);
  expect(broken.get("widget")).toMatchObject({ code: "invalid-package", message: expect.stringMatching(message) });
});
