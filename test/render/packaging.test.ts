import { join } from "node:path";
import { expect, test } from "vitest";
import { openCatalogs } from "../../src/catalog/open.ts";
import { addonctl, succeeded } from "../support/command.ts";
import { addonDocument, writeCatalog, writeTree } from "../support/files.ts";
import { configMap } from "../support/objects.ts";
import { chart, failureOf, namesOf, render, template } from "../support/rendering.ts";

function twice(chartFiles = { "templates/a.yaml": configMap("from-chart") }) {
  const release = { version: "1.0.0", objects: [configMap("from-manifests")], chart: { helm: { chart: "chart" } } };
  return writeCatalog({ app: { releases: [release] } }, writeTree(chart(chartFiles, { directory: "app/chart" })));
}

test("a release in two packagings renders as either, also from a mirror", async () => {
  const mirror = join(writeTree(), "mirror");
  succeeded(await addonctl(["catalog", "mirror", twice(), mirror, "--no-images"]));
  const namesAs = async (spec) => {
    const file = join(writeTree({ "a.yaml": addonDocument("app", spec) }), "a.yaml");
    return namesOf(
      succeeded(await addonctl(["render", "app", "--catalog", mirror, "-f", file, "-o", "json"])).json().items,
    );
  };
  expect([await namesAs({}), await namesAs({ packaging: "chart" })]).toEqual([
    ["ConfigMap from-manifests"],
    ["ConfigMap from-chart"],
  ]);
});

test("lint renders both packagings", async () => {
  const { status, stdout } = await addonctl(["catalog", "lint", twice({ "templates/a.yaml": '{{ fail "broken" }}' })]);
  expect([status, stdout]).toEqual([2, expect.stringContaining("broken")]);
});

const asChart = (helm = {}) => ({ manifests: { helm: { chart: "chart", ...helm } } });

test("a chart sees the server's whole version, and the release's revision", async () => {
  const seen = {
    version: ".Capabilities.KubeVersion.Version",
    revision: 'tpl "{{ .Release.Revision }}" .',
    install: ".Release.IsInstall",
  };
  const files = {
    ...chart({ "templates/a.yaml": template("ConfigMap", "a", seen) }, { kubeVersion: ">=1.30" }),
    ...chart({ "templates/b.yaml": template("ConfigMap", "b", seen) }, { directory: "chart/charts/sub", name: "sub" }),
  };
  const { objects } = await render(files, {
    release: asChart(),
    kubernetes: "v1.34.3-gke.100",
    revision: 7,
    isUpgrade: true,
  });
  expect(objects.map(({ data }) => data)).toEqual(
    Array(2).fill({ version: "v1.34.3-gke.100", revision: "7", install: "false" }),
  );
});

test("a value that a chart does not know draws a warning", async () => {
  const files = {
    ...chart({
      "values.yaml":
        "replicaCount: 1\nimage: {tag: a}\npodLabels: {}\nresources: {limits: {cpu: 1}}\n# priority: low\n",
      "values.schema.json": JSON.stringify({ properties: { hidden: {} } }),
      "templates/a.yaml": template("ConfigMap", "a", { used: ".Values.undocumented" }),
    }),
    ...chart({ "values.yaml": "port: 1\n" }, { directory: "chart/charts/sub", name: "sub" }),
  };
  const known = {
    podLabels: { team: "a" },
    resources: { limits: { memory: "1Gi" } },
    priority: "high",
    hidden: 1,
    undocumented: 1,
    global: { any: 1 },
  };
  const values = { ...known, replicaCont: 2, image: { tga: "b" }, sub: { enabled: true, port: 2, prot: 3 } };
  const { warnings } = await render(files, { release: asChart(), wish: { values } });
  expect(warnings.map((warning) => warning.replace("The chart of app 1.0.0 does not know the value ", ""))).toEqual([
    'replicaCont. Did you mean "replicaCount"?',
    'image.tga. Did you mean "tag"?',
    'sub.prot. Did you mean "port"?',
  ]);
});

test("a package's default gives way to a value of the user's that the chart refuses beside it", async () => {
  const files = chart({
    "templates/a.yaml": template(
      "ConfigMap",
      "a",
      { on: "or .Values.installCRDs .Values.crds" },
      '{{ if and .Values.installCRDs .Values.crds }}{{ fail "not both" }}{{ end }}',
    ),
  });
  const wish = { values: { installCRDs: true } };
  expect((await failureOf(files, { release: asChart({ values: { crds: true } }), wish })).message).toContain(
    "not both",
  );
  const release = asChart({ values: { crds: true }, unlessSet: ["installCRDs"] });
  for (const each of [wish, {}, { values: { installCRDs: false } }])
    expect(Object.values((await render(files, { release, wish: each })).objects[0].data)).toEqual(["true"]);

  const { releases } = (await openCatalogs([])).packages.get("cert-manager");
  const charts = releases.map(({ manifests }) => manifests.helm).filter(({ values }) => values.crds);
  expect(new Set(charts.map(({ unlessSet }) => String(unlessSet)))).toEqual(new Set(["installCRDs"]));
});

test("flannel takes the cluster's pod range, and is refused where that is not known", async () => {
  const pkg = (await openCatalogs([])).packages.get("flannel");
  const files = { "app.yaml": configMap("kube-flannel-cfg", { "net-conf.json": "{}" }) };
  const kinds = pkg.releases
    .filter(({ manifests }) => manifests)
    .map((each) => [JSON.stringify([each.patches, each.manifests.substitute]), each]);
  for (const { patches, manifests } of new Map(kinds).values()) {
    const options = { pkg, release: { patches, manifests: { path: "app.yaml", substitute: manifests.substitute } } };
    const { objects, warnings } = await render(files, { ...options, clusterFact: async () => "10.42.0.0/16" });
    expect([JSON.parse(objects[0].data["net-conf.json"]).Network, warnings]).toEqual(["10.42.0.0/16", []]);
    expect((await failureOf(files, options)).remedies.join()).toContain("--cluster podCIDR");
  }
});
