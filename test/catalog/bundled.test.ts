import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openCatalogs } from "../../src/catalog/open.ts";
import { installedPath } from "../../src/input/installation.ts";
import { readSnapshot } from "../../src/input/user-files.ts";
import { NEWEST_KNOWN_MINOR } from "../../src/model/builtin-apis.ts";
import { everProvided } from "../../src/model/catalog.ts";
import { stateOfSnapshot } from "../../src/model/state.ts";
import { hasUpperBound } from "../../src/model/version.ts";
import { plan } from "../../src/plan/plan.ts";
import { corpus, corpusIsAbsent } from "../support/files.ts";

const catalog = await openCatalogs([], { offline: true });

const releases = [...catalog.packages.values()].flatMap(({ name, releases }) =>
  releases.map((each) => ({ name, ...each })),
);
const namesOf = (test) => [...new Set(releases.filter(test).map(({ name }) => name))];
const routeOf = (kubernetes, addons, request) =>
  plan(
    catalog,
    { kubernetes, addons: Object.entries(addons).map(([name, version]) => ({ name, version, wish: {} })) },
    request,
  ).spec;
const hopsOf = ({ steps }, name) => steps.filter(({ addon }) => addon === name);

test("what the build has compiled is what the directory holds", async () => {
  const read = await openCatalogs([{ source: installedPath("catalog") }]);
  expect([read.warnings, [...read.packages.keys()]]).toEqual([[], [...catalog.packages.keys()]]);
  for (const name of ["cert-manager", "istio", "kube-proxy"])
    expect({ ...catalog.packages.get(name) }).toEqual({ ...read.packages.get(name), origin: "bundled" });
});

test("every package can be detected, and pins what it fetches", () => {
  expect([...catalog.packages.values()].filter(({ detect, checked }) => !detect || !checked)).toEqual([]);
  const isUnpinned = ({ git, commit, helm }) => (git ? !commit : helm?.repo && !helm.digest);
  const unpinned = namesOf(({ manifests = [], chart = [] }) => [manifests, chart].flat().some(isUnpinned));
  expect(["kube-prometheus-stack", "kube-state-metrics"]).toEqual(expect.arrayContaining(unpinned));
});

test("a chart whose values hold a reference has them replaced", () => {
  const refers = (...data) => JSON.stringify(data).includes("${{");
  const isLeft = ({ name, values, manifests = [] }) =>
    [manifests]
      .flat()
      .some(
        ({ helm, substitute }) => helm && !substitute && refers(helm.values, values, catalog.packages.get(name).values),
      );
  expect(namesOf(isLeft)).toEqual([]);
});

test("every upper bound and every change has a link", () => {
  expect(namesOf(({ kubernetes, evidence }) => hasUpperBound(kubernetes) && !evidence?.url)).toEqual([]);
  expect(namesOf(({ changes = [] }) => changes.some(({ url }) => !url?.startsWith("https://")))).toEqual([]);
});

test("no two packages provide one API, unless they really are rivals", () => {
  const providers = new Map();
  for (const pkg of catalog.packages.values())
    for (const api of everProvided(pkg).filter((each) => each.includes("/")))
      providers.set(api, [...(providers.get(api) ?? []), pkg.name]);
  const rivals = new Set([...providers.values()].filter((names) => names.length > 1).map(String));
  expect([...rivals]).toEqual(["kube-prometheus-stack,prometheus-operator"]);
});

test("kube-proxy follows Kubernetes from 1.25 to the newest minor that addonctl knows", () => {
  const { steps } = routeOf("1.25.16", { "kube-proxy": "1.25.16" }, { toKubernetes: `1.${NEWEST_KNOWN_MINOR}` });
  expect(hopsOf({ steps }, "kube-proxy").map(({ to }) => to.split(".")[1])).toEqual(
    steps.filter(({ addon }) => !addon).map(({ to }) => to.split(".")[1]),
  );
});

test("cert-manager takes its documented jump, with the changes of the series that it skips", () => {
  const [hop] = hopsOf(routeOf("1.32", { "cert-manager": "1.12.17" }, { toKubernetes: "1.33" }), "cert-manager");
  expect(hop.to).toMatch(/^1\.17\./);
  expect(hop.changes.map(({ since }) => since)).toEqual(expect.arrayContaining(["1.15.0", "1.16.0"]));
});

test("Istio's charts move in upstream's order", () => {
  const running = { "istio-gateway": "1.22.8", istio: "1.22.8", "istio-base": "1.22.8" };
  const { steps } = routeOf("1.30", running, { targets: [{ name: "istio-gateway", range: "1.23" }] });
  expect(steps.map(({ addon }) => addon)).toEqual(["istio-base", "istio", "istio-gateway"]);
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
  const read = (file) => JSON.parse(readFileSync(join(corpus, file), "utf8"));

  test("the most common add-ons are all there, and each upstream release at its commit", () => {
    expect(read("top-addons.json").filter(({ name }) => !catalog.packages.has(name))).toEqual([]);
    for (const { name, releases } of read("addon-facts.json").addons.filter(({ name }) => name !== "coredns")) {
      for (const { version, commit } of releases) {
        const ours = catalog.packages.get(name).releases.find((release) => release.version === version);
        expect([ours.manifests].flat()[0].commit, `${name} ${version}`).toBe(commit);
      }
    }
  });

  test("every real cluster has a route to 1.34, and nothing in it is unknown", async () => {
    for (const file of readdirSync(join(corpus, "real-clusters"))) {
      const state = stateOfSnapshot(await readSnapshot(join(corpus, "real-clusters", file)), catalog);
      const { compatibility } = plan(catalog, state, { toKubernetes: "1.34" }).spec;
      expect(
        compatibility.filter(({ confidence }) => confidence !== "unknown"),
        file,
      ).toHaveLength(state.addons.length);
    }
  });

  test("a 1.29 cluster has a route to 1.34", async () => {
    const state = stateOfSnapshot(await readSnapshot(join(corpus, "upstream/snapshot-1.29.yaml")), {
      packages: new Map(),
    });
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
