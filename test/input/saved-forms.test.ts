import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readDirectoryCatalog } from "../../src/catalog/directory.ts";
import { readSavedPlan, readSnapshot, readWantedState } from "../../src/input/user-files.ts";
import { toYaml } from "../../src/input/yaml.ts";
import { addonDocument, writeTree } from "../support/files.ts";

const own = (kind, fields) => ({ apiVersion: "addonctl.dev/v1", kind, ...fields });
const values = { script: "one\ntwo\n", ratio: 1.3 };
const exported = {
  uid: "0b1c",
  resourceVersion: "7",
  generation: 2,
  creationTimestamp: "2025-01-01T00:00:00Z",
  annotations: { "kubectl.kubernetes.io/last-applied-configuration": "{}\n" },
  managedFields: [{ manager: "kubectl", operation: "Update", fieldsV1: { "f:spec": { ".": {} } } }],
};

const step = { id: "1", action: "kubernetes", from: "1.30", to: "1.31", after: [], reason: "requested" };
const spec = { steps: [step], warnings: [], wishes: [{ name: "web", to: { version: "1.30", values } }] };
const releases = [{ version: "1.30", kubernetes: "1.30", manifests: { path: "all.yaml" } }];
const pkg = own("Package", { name: "web", values, releases });
const snapshot = own("ClusterSnapshot", {
  kubernetes: "1.30",
  addons: [{ name: "web", version: "1.30", spec: { values } }],
});

/** Each format, with what is read from a directory that holds it as web/package.*. Each has 1.30 in two fields. */
const FORMATS = {
  "a package": {
    document: pkg,
    read: async (root) => (await readDirectoryCatalog(root)).packages.get("web")?.pkg,
    expected: pkg,
  },
  "wanted state": {
    document: addonDocument("web", { version: "1.30", channel: "1.30", values }),
    read: async (root) => (await readWantedState([join(root, "web")])).wishes.map(({ name, wish }) => [name, wish]),
    expected: [["web", { version: "1.30", channel: "1.30", values }]],
    status: { version: "1.30.0", healthy: true, conditions: [] },
  },
  "a snapshot": {
    document: snapshot,
    read: (root, file) => readSnapshot(join(root, file)),
    expected: snapshot,
  },
  "a saved plan": {
    document: own("InstallPlan", { metadata: { name: "run-1" }, spec }),
    read: async (root, file) => (await readSavedPlan(join(root, file))).spec,
    expected: spec,
    status: { phase: "Succeeded", steps: { 1: { result: "done" } } },
  },
};

const list = (item) => ({ apiVersion: "v1", kind: "List", metadata: { resourceVersion: "" }, items: [item] });
const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;
const FORMS = [
  ["a byte order mark and CRLF", "yaml", (data) => windows(toYaml(data))],
  ["empty documents and comments", "yaml", (data) => `# about\n---\n---\n${toYaml(data)}...\n---\n# nothing\n`],
  ["kind: List", "yaml", (data) => toYaml(list(data))],
  ["the name .yml", "yml", toYaml],
  ["JSON", "json", JSON.stringify],
  ["JSON with tabs, from Windows", "json", (data) => windows(JSON.stringify(data, null, "\t"))],
  ["unquoted 1.30", "yaml", (data) => toYaml(data).replaceAll("'1.30'", "1.30")],
  ["an anchor", "yaml", (data) => toYaml(data).replace("'1.30'", "&minor 1.30").replace("'1.30'", "*minor")],
  ["a merge key", "yaml", (data) => toYaml(data).replace(/^kind: .*/m, "<<: {$&}")],
];

describe.each(Object.entries(FORMATS))("%s", (_, { document, read, expected, status }) => {
  const readAs = (extension, text) => {
    const file = `web/package.${extension}`;
    return read(writeTree({ [file]: text }), file);
  };

  test.each(FORMS)("reads the same with %s", async (_, extension, write) => {
    expect(await readAs(extension, write(document))).toEqual(expected);
  });

  if (status) {
    test("reads the same as kubectl get -o yaml exports it", async () => {
      const object = { ...document, metadata: { ...document.metadata, ...exported }, status };
      expect(await readAs("yaml", toYaml(list(object)))).toEqual(expected);
    });
  }
});

test.each([
  ["apiVersion: addonctl.dev/v1\nkind:\u00A0Addon\n", "no-break spaces"],
  ["```yaml\nkind: Addon\n```\n", "code fence"],
])("%j, as pasted from a page, is refused with its cause", async (text, cause) => {
  await expect(readWantedState([writeTree({ "pasted.yaml": text })])).rejects.toMatchObject({
    remedies: [expect.stringContaining(cause)],
  });
});

describe("a directory of wanted state", () => {
  const root = writeTree({
    "some/a.yaml": addonDocument("a"),
    "some/notes/README.md": "No add-ons here.",
    "some/.git/config.json": "{}",
    "nested/a.yaml": addonDocument("a"),
    "nested/team/deep/b.yaml": addonDocument("b"),
    "none/README.md": "No add-ons here.",
    "empty.yaml": "# The generator failed.\n",
  });
  const names = async (paths, prune) => {
    const inRoot = paths.map((path) => join(root, path));
    return (await readWantedState(inRoot, { prune })).wishes.map(({ name }) => name);
  };

  test("is read one level deep", async () => {
    expect(await names(["nested", "empty.yaml"], false)).toEqual(["a"]);
  });

  test("may be pruned to once nothing in it goes unread", async () => {
    expect(await names(["some"], true)).toEqual(["a"]);
    expect(await names(["nested/", "nested/team/deep"], true)).toEqual(["a", "b"]);
  });

  test.each([
    ["nested", "nested/team: is a subdirectory that -f does not read, so --prune might remove"],
    ["none", "none: holds no .yaml, .yml or .json file"],
    ["empty.yaml", "empty.yaml: is empty, so --prune might remove"],
  ])("is not pruned to beside %s", async (path, message) => {
    await expect(names(["some", path], true)).rejects.toThrow(message);
  });
});
