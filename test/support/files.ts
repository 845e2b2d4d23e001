import { existsSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { toYaml } from "../../src/input/yaml.ts";

export const corpus = fileURLToPath(new URL("../../../shared/corpus", import.meta.url));

/** For `describe.skipIf`: the corpus of real add-ons lies beside the checkout, and is not part of it. */
export function corpusIsAbsent() {
  const absent = !existsSync(corpus);
  if (absent) console.warn(`Skipping the tests that need ${corpus}, which is absent.`);
  return absent;
}

/** Writes a new directory. Text and buffers go as they are, an array as a YAML stream, anything else as one document. */
export function writeTree(files = {}, root = mkdtempSync(join(tmpdir(), "tree-"))) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    const isRaw = typeof content === "string" || Buffer.isBuffer(content);
    writeFileSync(path, isRaw ? content : [content].flat().map(toYaml).join("---\n"));
  }
  return root;
}

/**
 * Writes a catalog from `{name: {...package fields, releases: [{version, objects, ...release fields}]}}`.
 * A release's `objects` become its manifests.
 */
export function writeCatalog(packages, root = undefined) {
  const files = {};
  for (const [name, { releases, ...fields }] of Object.entries(packages)) {
    for (const { version, objects = [] } of releases) files[`${name}/${version}.yaml`] = objects;
    files[`${name}/package.yaml`] = {
      apiVersion: "addonctl.dev/v1",
      kind: "Package",
      name,
      ...fields,
      releases: releases.map(({ objects: _, ...release }) => ({
        manifests: { path: `${release.version}.yaml` },
        ...release,
      })),
    };
  }
  return writeTree(files, root);
}

export const addonDocument = (name, spec = {}) => ({
  apiVersion: "addonctl.dev/v1",
  kind: "Addon",
  metadata: { name },
  spec,
});

/** The arguments that give one Catalog document with `-f`. */
export function declaring(spec) {
  const document = { apiVersion: "addonctl.dev/v1", kind: "Catalog", metadata: { name: "vendor" }, spec };
  return ["-f", join(writeTree({ "catalog.yaml": document }), "catalog.yaml")];
}
