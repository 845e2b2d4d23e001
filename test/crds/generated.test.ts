import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { generatedFiles } from "../../scripts/schemas/files.ts";
import { installedPath } from "../../src/input/installation.ts";
import { parseYaml } from "../../src/input/yaml.ts";
import { compareVersions } from "../../src/model/version.ts";
import { ownCrds } from "../../src/state/bootstrap.ts";
import { addonDocument } from "../support/files.ts";

const read = (path) => readFileSync(installedPath(path), "utf8");

test.each(Object.entries(generatedFiles()))("%s is what `node scripts/generate.mjs` writes", (path, text) => {
  expect(parseYaml(read(path), path)).toEqual(parseYaml(text, path));
});

test("an editor accepts a spec, and marks a misspelt field", () => {
  const isValid = new Ajv().compile(JSON.parse(read("schemas/wanted-state.json")));
  expect(isValid(addonDocument("widget", { version: "1.2", values: { a: null } }))).toBe(true);
  expect(isValid(addonDocument("widget", { verison: "1.2" }))).toBe(false);
});

test("each CRD names a version after 0.1, which would otherwise put its own back and prune the new fields", () => {
  const versions = ownCrds().map(({ metadata }) => metadata.annotations["addonctl.dev/version"]);
  expect(versions.map((version) => compareVersions(version, "0.1.0"))).toEqual([1, 1, 1]);
});
