import { readdirSync, readFileSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { readDirectoryCatalog } from "../../../src/catalog/directory.ts";
import { toYaml } from "../../../src/input/yaml.ts";
import { writeTree } from "../../support/files.ts";
import { crd } from "../../support/objects.ts";
import { csv, gvk, olmBundle, olmChannel, olmPackage, property } from "../../support/olm.ts";
import { eventually } from "../../support/wait.ts";

async function read(files) {
  const root = typeof files === "string" ? files : writeTree(files);
  const { packages, broken, warnings } = await readDirectoryCatalog(root);
  return {
    packages: Object.fromEntries([...packages].map(([name, { pkg }]) => [name, pkg])),
    broken: Object.fromEntries([...broken].map(([name, { message }]) => [name, message.replace(`${root}/`, "")])),
    warnings: warnings.map((warning) => warning.replace(`${root}/`, "")),
  };
}

const entriesOf = async (entries) =>
  (await read({ "c.yaml": olmPackage("a", entries) })).packages.a.channels[0].entries;
const yamlOf = (documents) => documents.map(toYaml).join("---\n");
const inline = (object) => property("olm.bundle.object", { data: btoa(JSON.stringify(object)) });

afterEach(() => vi.unstubAllEnvs());

/** A catalog is cached only once a further change to any file would get another ctime. */
function settled(root) {
  const times = readdirSync(root, { recursive: true }).map((name) => statSync(join(root, name)).ctimeMs);
  return eventually(() => expect(Date.now()).toBeGreaterThan(Math.max(...times) + 20));
}

test("a package maps into the one model", async () => {
  const metadata = {
    displayName: "Widgets",
    minKubeVersion: "1.25.0-0",
    nativeAPIs: [gvk("Pod", ""), gvk("Route", "route.openshift.io")],
    annotations: { "operatorframework.io/suggested-namespace": "widgets", "olm.maxOpenShiftVersion": "4.8" },
  };
  const properties = [
    property("olm.gvk", gvk("Widget")),
    property("olm.gvk.required", gvk("Gear")),
    property("olm.package.required", { packageName: "gears", versionRange: ">= 2.1.x" }),
    property("olm.csv.metadata", metadata),
    property("example.unknown", 1),
  ];
  const deprecated = (schema, name) => ({ reference: { schema, name }, message: `No more ${schema}.\n` });
  const documents = olmPackage("widget", { "1.0.0": {}, "1.1.0": { replaces: "1.0.0", properties } });
  documents[3].relatedImages = [{ image: documents[3].image }, { name: "worker", image: "example.com/worker:1" }];
  const entries = [
    deprecated("olm.package"),
    deprecated("olm.channel", "stable"),
    deprecated("olm.bundle", "widget.v1.0.0"),
  ];
  const extra = [{ schema: "olm.deprecations", package: "widget", entries }, { schema: "example.unknown" }];

  expect(await read({ "c.yaml": [...documents, ...extra] })).toEqual({
    broken: {},
    warnings: [],
    packages: {
      widget: {
        apiVersion: "addonctl.dev/v1",
        kind: "Package",
        name: "widget",
        description: "Widgets",
        deprecated: "No more olm.package.",
        defaultChannel: "stable",
        channels: [
          {
            name: "stable",
            deprecated: "No more olm.channel.",
            entries: [{ version: "1.0.0" }, { version: "1.1.0", from: ["1.0.0"] }],
          },
        ],
        releases: [
          {
            version: "1.0.0",
            deprecated: "No more olm.bundle.",
            manifests: { bundle: "example.com/widget-bundle:1.0.0" },
          },
          {
            version: "1.1.0",
            kubernetes: ">=1.25.0",
            evidence: { kind: "minimum" },
            namespace: "widgets",
            provides: ["example.com/v1/Widget"],
            requires: [
              { api: "example.com/v1/Gear" },
              { addon: "gears", version: ">=2.1.0" },
              { api: "v1/Pod" },
              { api: "route.openshift.io/v1/Route" },
            ],
            manifests: { bundle: "example.com/widget-bundle:1.1.0" },
            images: ["example.com/worker:1"],
          },
        ],
      },
    },
  });
});

describe("files", () => {
  const documents = olmPackage("a", { "1.0.0": {}, "2.0.0": { replaces: "1.0.0" } });
  documents[0].description = 'Braces } and "quotes\\" {\n---\nand a long tail'.padEnd(2 ** 20 + 9, "é");
  const json = (indent) => documents.map((each) => JSON.stringify(each, null, indent));

  test.each([
    ["JSON back to back", { "catalog.json": json(0).join("") }],
    ["indented JSON with a byte order mark", { "catalog.json": `\uFEFF${json(2).join("\r\n")}\r\n` }],
    ["YAML from Windows", { "catalog.yaml": `\uFEFF---\n${yamlOf(documents)}---`.replaceAll("\n", "\r\n") }],
    ["a file named package.yaml", { "a/package.yaml": documents[0], "a/rest.yaml": documents.slice(1) }],
    ["any name at any depth", { "x/y/z": documents.slice(2), index: documents.slice(0, 2), "README.md": "# a: b: [" }],
    [
      "what .indexignore leaves",
      {
        ".indexignore": "*.yaml\ndrafts/\n",
        "drafts/a.json": "{",
        "a/.indexignore": "!kept.yaml\n",
        "a/kept.yaml": documents,
        "a/old.yaml": documents,
      },
    ],
  ])("%s", async (_, files) => {
    const plain = await read({ "a/catalog.yaml": documents });
    expect(Object.keys(plain.packages)).toEqual(["a"]);
    expect(await read(files)).toEqual(plain);
  });

  test("an unquoted channel 4.10 is not 4.1", async () => {
    const { packages } = await read({ "c.yaml": yamlOf(olmPackage("a")).replaceAll("stable", "4.10") });
    expect([packages.a.defaultChannel, packages.a.channels[0].name]).toEqual(["4.10", "4.10"]);
  });

  test("a link that leaves the catalog is not followed", async () => {
    const root = writeTree({ "a/catalog.yaml": olmPackage("a"), "b/README": "" });
    symlinkSync(join(writeTree({ "b.yaml": olmPackage("b") }), "b.yaml"), join(root, "b/catalog.yaml"));
    const { packages, broken } = await readDirectoryCatalog(root);
    expect([[...packages.keys()], broken.get("b").code]).toEqual([["a"], "untrusted"]);
  });
});

describe("a channel's order", () => {
  test("follows its edges, and not semver or the file", async () => {
    expect(
      await entriesOf({ "0.0.5": { replaces: "1.0.1-1" }, "1.0.1": {}, "1.0.1-1": { replaces: "1.0.1" } }),
    ).toEqual([{ version: "1.0.1" }, { version: "1.0.1-1", from: ["1.0.1"] }, { version: "0.0.5", from: ["1.0.1-1"] }]);
  });

  test("keeps skips, skipRange, and edges from bundles that have left", async () => {
    const head = { replaces: "1.0.0", skips: ["1.1.0", "0.8.0"], skipRange: ">=0.1.x <2.0.0" };
    expect(await entriesOf({ "2.0.0": head, "1.1.0": {}, "1.0.0": { replaces: "0.9.0" } })).toEqual([
      { version: "1.0.0", from: ["0.9.0"] },
      { version: "1.1.0" },
      { version: "2.0.0", from: ["1.0.0", "1.1.0", "0.8.0"], fromRange: ">=0.1.0 <2.0.0" },
    ]);
  });

  test("breaks ties by build metadata, or by a release", async () => {
    const documents = olmPackage("a", {
      "1.3.0": { skips: ["1.2.0+10", "1.2.0+2", "1.2.0"] },
      "1.2.0+10": {},
      "1.2.0+2": {},
      "1.2.0": {},
    });
    documents[3].properties[0].value = { packageName: "a", version: "1.2.0", release: "10" };
    const { packages } = await read({ "c.yaml": documents });
    expect(packages.a.channels[0].entries.map(({ version }) => version)).toEqual([
      "1.2.0",
      "1.2.0+2",
      "1.2.0+10",
      "1.3.0",
    ]);
  });
});

test("what cannot be expressed is reported by name", async () => {
  const properties = [property("olm.csv.metadata", { minKubeVersion: "new" }), property("olm.colour.required", {})];
  const documents = olmPackage("a", { "1.0.0": { skipRange: "^0.9" }, "2.0.0": { replaces: "old", properties } });
  documents[0].defaultChannel = "gone";
  documents.push({ schema: "olm.template.basic" });
  const { warnings, packages } = await read({ "c.yaml": documents, "b/b.package.yaml": "packageName: b\n" });
  expect(packages.a.releases[1].requires).toEqual([
    { anyOf: [], message: "an olm.colour.required that cannot be read: its type is unknown" },
  ]);
  expect(warnings).toEqual([
    "c.yaml: documents of the schema olm.template.basic are passed over.",
    "The package b cannot be used: b is in OLM's retired package manifest format. `operator-sdk pkgman-to-bundle` converts it.",
    "In the package a, the channel stable has several heads, a.v1.0.0 and a.v2.0.0; the last counts as the newest.",
    'In the package a, the skipRange "^0.9" of a.v1.0.0 cannot be read, and is left out.',
    "In the package a, the edge from a.vold to a.v2.0.0 is left out, as no version of the former is known.",
    "In the package a, its default channel gone is missing, so stable is used.",
    "In the package a, a.v2.0.0 cannot be installed, since it has an olm.colour.required that cannot be read: its type is unknown.",
    'In the package a, the minKubeVersion "new" of a.v2.0.0 cannot be read, and bounds nothing.',
  ]);
});

describe("a broken package harms no other", () => {
  const [declaration, channel, bundle] = olmPackage("b");
  test.each([
    [`${yamlOf([declaration, channel])}---\npackage: b\n\tname: x\n`, /^c\.yaml:\d\d:1: not valid YAML/],
    [[declaration, channel], "c.yaml: the channel stable lists b.v1.0.0, but there is no such bundle"],
    [[channel, bundle], "c.yaml: no olm.package document declares b"],
    [[declaration, bundle], "c.yaml: b has no channel"],
    [[declaration, channel, bundle, bundle], "c.yaml: the bundle b.v1.0.0 is declared twice"],
    [[declaration, channel, { ...bundle, properties: null }], "c.yaml:31:1: b.v1.0.0 has no version"],
    [[declaration, channel, olmBundle("b", "one")], 'c.yaml:39:7: version "one" is not a version'],
    [[declaration, channel, bundle, { ...bundle, name: "c" }], "c.yaml: b.v1.0.0 and c both have the version 1.0.0"],
    [
      olmPackage("b", { "1.0.0": { replaces: "2.0.0" }, "2.0.0": { replaces: "1.0.0" } }),
      "c.yaml: the edges of the channel stable form a cycle among b.v2.0.0 and b.v1.0.0",
    ],
  ])("%#", async (documents, message) => {
    const text = typeof documents === "string" ? documents : yamlOf(documents);
    const { packages, broken, warnings } = await read({
      "c.yaml": [yamlOf(olmPackage("a")), text, yamlOf(olmPackage("z"))].join("---\n"),
    });
    expect(Object.keys(packages)).toEqual(["a", "z"]);
    expect(broken.b).toMatch(message);
    expect(warnings).toEqual([`The package b cannot be used: ${broken.b}`]);
  });

  test.each([
    ["cut off", '{"schema": "olm.pack', /^b\/catalog\.json:\d+:\d+: not valid YAML/],
    ["in a list", JSON.stringify(olmPackage("b")), /holds a list of catalog documents$/],
    ["after a comment", `// exported\n${JSON.stringify(declaration)}`, /has text before its JSON$/],
    ["too deep", `{"a":${"[".repeat(100_000)}${"]".repeat(100_000)}}`, /nested deeper than the limit/],
    [
      "in Latin-1",
      Buffer.from(JSON.stringify({ ...declaration, description: "café" }), "latin1"),
      /is not UTF-8 text$/,
    ],
  ])("JSON that is %s", async (_, text, message) => {
    const { packages, broken } = await read({ "a/catalog.yaml": olmPackage("a"), "b/catalog.json": text });
    expect({ names: Object.keys(packages), broken }).toEqual({
      names: ["a"],
      broken: { b: expect.stringMatching(message) },
    });
  });
});

test("a catalog is read in UTF-16, as Windows PowerShell writes it", async () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
  const json = olmPackage("b").map((document) => JSON.stringify(document));
  const { packages, warnings } = await read({
    "a.yaml": utf16(yamlOf(olmPackage("a"))),
    "b.json": utf16(json.join("\r\n")),
  });
  expect([Object.keys(packages), warnings]).toEqual([["a", "b"], []]);
});

describe("inlined manifests", () => {
  const operator = csv("widget", "1.0.0", { minKubeVersion: "1.28.0" });
  const catalogOf = (...objects) =>
    writeTree({ "c.yaml": olmPackage("widget", { "1.0.0": { properties: objects.map(inline) } }) });

  test("need no image, even after the cache has lost them", async () => {
    const root = catalogOf(operator, crd("Widget"));
    await settled(root);
    for (const _ of ["unpacked", "unpacked again"]) {
      const { pkg, directory } = (await readDirectoryCatalog(root)).packages.get("widget");
      const bundle = join(directory, pkg.releases[0].manifests.bundle);
      expect([pkg.releases[0].kubernetes, readdirSync(join(bundle, "manifests")).length]).toEqual([">=1.28.0", 2]);
      rmSync(bundle, { recursive: true });
    }
  });

  test("that lack an owned CRD give way to the image", async () => {
    const { packages } = await read(catalogOf(operator));
    expect(packages.widget.releases).toMatchObject([
      { kubernetes: ">=1.28.0", manifests: { bundle: "example.com/widget-bundle:1.0.0" } },
    ]);
  });
});

describe("the cache", () => {
  async function warm() {
    const home = writeTree();
    vi.stubEnv("XDG_CACHE_HOME", home);
    const root = writeTree({ "a.yaml": olmPackage("a"), "b/c.yaml": [olmChannel("b", "stable", {})] });
    utimesSync(join(root, "a.yaml"), 1, 1);
    await settled(root);
    const first = await read(root);
    const [name] = readdirSync(join(home, "addonctl/olm"));
    return { root, first, file: join(home, "addonctl/olm", name) };
  }

  test("gives the same catalog, faults included, and is rebuilt when damaged", async () => {
    const { root, first, file } = await warm();
    const sound = readFileSync(file, "utf8");
    expect(await read(root)).toEqual(first);
    writeFileSync(file, sound.replaceAll("example.com", "example.org"));
    expect(await read(root)).toEqual(first);
    expect(readFileSync(file, "utf8")).toBe(sound);
  });

  test("sees an edit that keeps a file's size and time", async () => {
    const { root } = await warm();
    const file = join(root, "a.yaml");
    writeFileSync(file, readFileSync(file, "utf8").replaceAll("1.0.0", "2.0.0"));
    utimesSync(file, 1, 1);
    expect((await read(root)).packages.a.releases[0].version).toBe("2.0.0");
  });

  test("that cannot be written is done without", async () => {
    vi.stubEnv("XDG_CACHE_HOME", join(writeTree({ file: "" }), "file"));
    const root = writeTree({ "a.yaml": olmPackage("a") });
    await settled(root);
    expect(Object.keys((await read(root)).packages)).toEqual(["a"]);
  });
});
