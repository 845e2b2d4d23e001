import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openCatalogs } from "../../src/catalog/open.ts";
import { readSnapshot } from "../../src/input/user-files.ts";
import { stateOfSnapshot } from "../../src/model/state.ts";
import { supportsKubernetes } from "../../src/model/version.ts";
import { plan } from "../../src/plan/plan.ts";
import { corpus, corpusIsAbsent } from "../support/files.ts";

const catalog = await openCatalogs([], { offline: true });

test("every package reads, and pins what it fetches", () => {
  expect([catalog.warnings, [...catalog.broken.keys()]]).toEqual([[], []]);
  const releases = [...catalog.packages.values()].flatMap((pkg) => pkg.releases);
  const fetched = releases.filter(({ manifests }) => [manifests].flat().some(({ git }) => git));
  expect(fetched.length).toBeGreaterThan(100);
  for (const { manifests, evidence, kubernetes } of fetched) {
    expect([manifests].flat()[0].commit).toMatch(/^[0-9a-f]{40}$/);
    expect(evidence.url).toMatch(/^https:.*\/[0-9a-f]{40}\//);
    expect(evidence.kind === "unknown").toBe(kubernetes === undefined);
  }
});

test("a package brings what it requires", () => {
  const request = { targets: [{ name: "intel-device-plugins-operator" }] };
  const { steps } = plan(catalog, { kubernetes: "1.33", addons: [] }, request).spec;
  expect(steps.map(({ addon }) => addon)).toEqual([
    "cert-manager",
    "node-feature-discovery",
    "intel-device-plugins-operator",
  ]);
});

describe.skipIf(corpusIsAbsent())("against the corpus", () => {
  test("each upstream release is there at its commit, and claims no more than upstream", () => {
    const { addons } = JSON.parse(readFileSync(join(corpus, "addon-facts.json"), "utf8"));
    for (const { name, releases } of addons.filter(({ name }) => name !== "coredns")) {
      for (const { version, commit, kubernetes: { min, max } = {} } of releases) {
        const ours = catalog.packages.get(name).releases.find((release) => release.version === version);
        expect([ours.manifests].flat()[0].commit, `${name} ${version}`).toBe(commit);
        const beyond = [min && `1.${min.split(".")[1] - 1}`, max && `1.${Number(max.split(".")[1]) + 1}`].filter(
          Boolean,
        );
        expect(
          beyond.filter((minor) => supportsKubernetes(ours.kubernetes, minor)),
          `${name} ${version}`,
        ).toEqual([]);
      }
    }
  });

  test("a 1.29 cluster has a route to 1.34", async () => {
    const state = stateOfSnapshot(await readSnapshot(join(corpus, "upstream/snapshot-1.29.yaml")));
    const { steps } = plan(catalog, state, { toKubernetes: "1.34" }).spec;
    expect(steps.filter(({ action }) => action === "kubernetes").map(({ to }) => to)).toEqual([
      "1.30",
      "1.31",
      "1.32",
      "1.33",
      "1.34",
    ]);
  });
});
