import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findBinary } from "../../src/fetch/binaries/find.ts";
import { runBinary } from "../../src/fetch/binaries/run.ts";
import { readRepository } from "../../src/gitops/addons.ts";
import { bump, movesFor } from "../../src/gitops/bump.ts";
import { Tree } from "../../src/gitops/files/tree.ts";
import { parseYaml } from "../../src/input/yaml.ts";
import { formatPlace } from "../../src/model/errors.ts";
import { succeeded } from "../support/command.ts";
import { writeTree } from "../support/files.ts";
import { fluxKustomization, helmRelease, newRepository, ociRelease, PACKAGES } from "../support/repository.ts";

const packages = {
  ...PACKAGES,
  "aws-vpc-cni": { releases: [{ version: "1.19.0" }, { version: "1.20.0" }] },
  "mesh-base": { detect: { charts: ["mesh/mesh#base"] }, releases: [{ version: "1.0.0", chartVersion: "1.0.0" }] },
};
const catalog = { packages: new Map(Object.entries(packages).map(([name, pkg]) => [name, { name, ...pkg }])) };

async function open(root, { scope = ".", environment = undefined } = {}) {
  return readRepository({ ...(await Tree.around(join(root, scope))), environment, catalog });
}

const summary = ({ addons }) =>
  addons.map(({ name, version = "?", place }) => `${name} ${version} ${formatPlace(place)}`);
const read = async (files, options = {}) => summary(await open(writeTree(files), options));

const application = (name, source, destination = "{server: https://kubernetes.default.svc}") =>
  `apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {name: ${name}}\nspec:\n  destination: ${destination}\n  ${source}\n`;
const applicationSet = (generators, source, destination = "{name: in-cluster}") =>
  `apiVersion: argoproj.io/v1alpha1\nkind: ApplicationSet\nmetadata: {name: set}\nspec:\n  generators: ${generators}\n  template:\n    metadata: {name: '{{name}}'}\n    spec:\n      destination: ${destination}\n      source: ${source}\n`;
const wrapper = (version) =>
  `apiVersion: v2\nname: widget\nversion: 1.3.0\ndependencies:\n  - name: widget-chart\n    version: ${version}\n    repository: https://mirror.example.com\n`;
const variable = helmRelease("w", "widget-chart", "${WIDGET}");
const configMap = (name, data) => `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}}\ndata: ${data}\n`;
const from = (...names) =>
  `  postBuild:\n    substituteFrom: [${names.map((name) => `{kind: ConfigMap, name: ${name}}`)}]\n`;

// In each, widget is at 1.0.0. Its chart is 4.0.0, and every other 4.0.0 or 1.0.0 in the files is a decoy.
const FORMS = {
  "a HelmRelease": [{ "r.yaml": `# was 4.0.0\n${helmRelease("w", "widget-chart", '"4.0.0" # 4.0.0')}` }, "r.yaml:11"],
  "an OCIRepository, through a mirror": [
    { "r.yaml": ociRelease("w", "oci://mirror.example.com:5000/a/widget-chart", "tag: 4.0.0") },
    "r.yaml:7",
  ],
  "a chartRef whose source lies in another folder": [
    Object.fromEntries(
      ociRelease("w", "oci://example.com/widget-chart", "semver: 4.0.0")
        .split("---\n")
        .map((text, at) => [`${at}/r.yaml`, text]),
    ),
    "0/r.yaml:7",
  ],
  "an overlay's patch": [
    {
      "base/r.yaml": helmRelease("w", "widget-chart", "4.3.0"),
      "base/kustomization.yaml": "resources: [r.yaml]\n",
      "prod/kustomization.yaml": "resources: [../base]\npatches:\n  - path: p.yaml\n",
      "prod/p.yaml": helmRelease("w", "widget-chart", "4.0.0"),
    },
    "prod/p.yaml:10",
  ],
  "a JSON patch inside a Flux Kustomization": [
    {
      "apps/r.yaml": helmRelease("w", "widget-chart", "4.3.0"),
      "cluster/k.yaml": fluxKustomization(
        "apps",
        "./apps",
        "  patches:\n    - target: {kind: HelmRelease, name: 'w.*'}\n      patch: | # 4.0.0\n        # 4.0.0\n        - op: replace\n          path: /spec/chart/spec/version\n          value: 4.0.0\n",
      ),
    },
    "cluster/k.yaml:13",
  ],
  "a postBuild variable, which goes before a ConfigMap": [
    {
      "apps/r.yaml": variable,
      "cluster/k.yaml": fluxKustomization(
        "apps",
        "../apps",
        `${from("absent")}    substitute: {OTHER: 4.0.0,\n      WIDGET: 4.0.0}\n`,
      ),
    },
    "cluster/k.yaml:10",
  ],
  "the later of two ConfigMaps, which another Kustomization applies": [
    {
      "apps/r.yaml": variable,
      "settings/a.yaml": configMap("a", "{WIDGET: 4.3.0}"),
      "settings/b.yaml": configMap("b", "{WIDGET: 4.0.0}"),
      "cluster/k.yaml": `${fluxKustomization("apps", "apps", from("a", "b"))}---\n${fluxKustomization("settings", "settings")}`,
    },
    "settings/b.yaml:4",
  ],
  "a generated ConfigMap": [
    {
      "apps/r.yaml": variable,
      "cluster/k.yaml": fluxKustomization("apps", "apps", from("versions")),
      "cluster/kustomization.yaml":
        "resources: [k.yaml]\nconfigMapGenerator: [{name: versions, envs: [versions.env]}]\n",
      "cluster/versions.env": "# WIDGET=4.0.0\nWIDGET=4.0.0\n",
    },
    "cluster/versions.env:2",
  ],
  "a variable's default": [
    {
      "apps/r.yaml": helmRelease("w", "widget-chart", "${WIDGET:=4.0.0}"),
      "cluster/k.yaml": fluxKustomization("apps", "apps", "  postBuild: {substitute: {A: b}}\n"),
    },
    "apps/r.yaml:10",
  ],
  "an artifact that Flux cuts from the repository": [
    {
      "infra/controllers/r.yaml": helmRelease("w", "widget-chart", "4.0.0"),
      "cluster/k.yaml": fluxKustomization("infra", "./controllers").replace(
        "GitRepository, name: flux-system",
        "ExternalArtifact, name: infra",
      ),
      "cluster/a.yaml": `apiVersion: source.extensions.fluxcd.io/v1beta1\nkind: ArtifactGenerator\nmetadata: {name: a}\nspec:\n  artifacts: [{name: infra, copy: [{from: "@repo/infra/**", to: "@artifact/"}]}]\n`,
    },
    "infra/controllers/r.yaml:10",
    "cluster",
  ],
  "a chart's dependency, and not the wrapper's own version": [
    { "widget/Chart.yaml": wrapper("4.0.0") },
    "widget/Chart.yaml:6",
  ],
  "a range that a lock settles": [
    { "w/Chart.yaml": wrapper("^4.0.0"), "w/Chart.lock": "dependencies:\n- name: widget-chart\n  version: 4.0.0\n" },
    "w/Chart.lock:3",
  ],
  "a helmfile with anchors, under any name": [
    {
      "prod.yaml":
        "templates:\n  base: &base\n    version: 4.0.0\nreleases:\n  - {name: shop, chart: a/shop, version: 4.0.0}\n  - <<: *base\n    name: w\n    chart: mirror/widget-chart\n  - {name: off, chart: a/gadget, installed: false}\n",
    },
    "prod.yaml:3",
  ],
  "a helmfile's environment": [
    {
      "helmfile.yaml.gotmpl":
        'environments:\n  default:\n    values: [versions.yaml]\n---\nreleases:\n{{- if .Values.on }}\n  - name: w\n    chart: oci://example.com/widget-chart\n    version: {{ .Values.widget.version | quote }}\n    values:\n      - x: {{ exec "touch" (list "ran") }}\n{{- end }}\n',
      "versions.yaml": "other: 4.0.0\nwidget:\n  version: 4.0.0\n",
    },
    "versions.yaml:3",
  ],
  "kustomize's helmCharts": [
    {
      "kustomization.yaml": "helmCharts:\n  - name: widget-chart\n    repo: https://example.com\n    version: 4.0.0\n",
    },
    "kustomization.yaml:4",
  ],
  "remote bases, which have the release's version": [
    {
      "kustomization.yaml":
        "resources:\n  - https://github.com/maker/widget/releases/download/v1.0.0/widget-1.0.0.yaml\n  - github.com/maker/widget//config/crd?ref=v1.0.0\n",
    },
    "kustomization.yaml:2",
  ],
  "a helm_release": [
    { "main.tf": '# é 4.0.0\nresource "helm_release" "w" {\n  chart   = "widget-chart"\n  version = "4.0.0"\n}\n' },
    "main.tf:4",
  ],
  "Terraform's modules, locals, for_each and tfvars": [
    {
      "root/main.tf":
        'variable "v" { default = "4.3.0" }\nlocals {\n  charts = merge({ widget-chart = { version = var.v } }, {})\n}\nmodule "m" {\n  source   = "../module"\n  for_each = local.charts\n  chart    = each.key\n  pin      = "${each.value.version}"\n}\n',
      "root/terraform.tfvars": 'v = "4.0.0"\n',
      "module/main.tf":
        'variable "chart" {}\nvariable "pin" {}\nvariable "on" { default = false }\nresource "helm_release" "r" {\n  chart   = var.chart\n  version = var.pin\n}\nresource "helm_release" "off" {\n  count = var.on ? 1 : 0\n  chart = "gadget"\n}\n',
    },
    "root/terraform.tfvars:1",
  ],
  "an Application with several sources": [
    {
      "a.yaml": application(
        "w",
        "sources:\n    - {repoURL: https://example.com/values, targetRevision: 4.0.0, ref: values}\n    - {repoURL: example.com/charts, chart: widget-chart, targetRevision: 4.0.0}",
      ),
    },
    "a.yaml:8",
  ],
  "an app of apps that holds itself": [
    {
      "apps/root.yaml": application("root", "source: {repoURL: https://example.com/me, path: apps}"),
      "apps/w.yaml": application("w", "source: {repoURL: https://example.com/me, path: charts/w}"),
      "charts/w/Chart.yaml": wrapper("4.0.0"),
    },
    "charts/w/Chart.yaml:6",
    "apps",
  ],
  "a list of an ApplicationSet": [
    {
      "s.yaml": applicationSet(
        "\n    - list:\n        elements:\n          - {name: shop, chart: shop, version: 4.0.0}\n          - {name: w, chart: widget-chart, version: 4.0.0}",
        "{repoURL: https://example.com, chart: '{{chart}}', targetRevision: '{{ .version }}'}",
      ),
    },
    "s.yaml:9",
  ],
  "an ApplicationSet over directories": [
    {
      "sets/s.yaml": applicationSet(
        "[{git: {repoURL: https://example.com/me, directories: [{path: 'tools/*'}, {path: tools/old, exclude: true}]}}]",
        "{repoURL: https://example.com/me, path: '{{path}}'}",
      ),
      "tools/w/Chart.yaml": wrapper("4.0.0"),
      "tools/old/Chart.yaml": wrapper("4.3.0"),
    },
    "tools/w/Chart.yaml:6",
    "sets",
  ],
  "an Application in a chart's templates": [
    {
      "Chart.yaml": "name: apps\nversion: 1.0.0\n",
      "templates/w.yaml": `{{- if .Values.w }}\n${application("w", "source:\n    repoURL: {{ .Values.mirror }}\n    chart: widget-chart\n    targetRevision: 4.0.0")}{{- end }}\n`,
    },
    "templates/w.yaml:10",
  ],
};

describe.each(Object.entries(FORMS))("%s", (_, [files, place, scope = "."]) => {
  test("is read with the line that decides it, and a bump changes that alone", async () => {
    const repository = await open(scope === "." ? writeTree(files) : newRepository(files).root, { scope });
    expect([summary(repository), repository.problems]).toEqual([[`widget 1.0.0 ${place}`], []]);
    const bumped = await bump(repository, movesFor(repository, "widget@1.1.0"), { fetch: {} });
    const [file, line] = place.split(":");
    const isUrl = files[file].includes("releases/download");
    const expected = files[file]
      .split("\n")
      .map((text, at) =>
        isUrl ? text.replaceAll("1.0.0", "1.1.0") : at + 1 === Number(line) ? text.replace("4.0.0", "4.1.0") : text,
      );
    expect([...bumped.files].map(([name, bytes]) => [name, String(bytes)])).toEqual([[file, expected.join("\n")]]);
  });
});

describe("what cannot be worked out is unknown, with its place", () => {
  const flux = (rest, more = {}) => ({
    "apps/r.yaml": variable,
    "c/k.yaml": fluxKustomization("apps", "apps", rest),
    ...more,
  });
  const release = (version, rest = "") => ({ "r.yaml": helmRelease("w", "widget-chart", version, rest) });
  test.each([
    ["a range", release('">=4.0.0"'), "r.yaml:10", "is a range"],
    ["a minor, which Helm takes for a range", release("4.10"), "r.yaml:10", '"4.10" is a range'],
    ["no version", release(""), "r.yaml:2", "no version is given"],
    ["a chart of no listed series", release("9.0.0"), "r.yaml:10", "no listed release has a chart like 9.0.0"],
    ["an image of the user's own", release("4.0.0", "  values: {image: {tag: nightly}}\n"), "r.yaml:10", "nightly"],
    [
      "semver, which goes before the tag",
      { "r.yaml": ociRelease("w", "oci://a.b/widget-chart", "{tag: 4.0.0, semver: 4.x}") },
      "r.yaml:7",
      "4.x",
    ],
    [
      "another maker's chart",
      { "r.yaml": ociRelease("w", "oci://a.b/bitnamicharts/widget-chart", "tag: 4.0.0") },
      "r.yaml:7",
      "bitnami",
    ],
    [
      "a variable that nothing sets",
      flux("  postBuild: {substitute: {A: b}}\n"),
      "apps/r.yaml:10",
      "nothing sets WIDGET",
    ],
    [
      "a variable that an absent ConfigMap may replace",
      flux(from("a", "absent"), { "c/a.yaml": configMap("a", "{WIDGET: 4.0.0}") }),
      "apps/r.yaml:10",
      "the ConfigMap absent",
    ],
    [
      "a variable from a Secret",
      flux(from("a").replace("ConfigMap", "Secret"), {
        "c/a.yaml": configMap("a", "{WIDGET: 4.0.0}").replace("ConfigMap", "Secret"),
      }),
      "apps/r.yaml:10",
      "the Secret a",
    ],
    [
      "a template's choice",
      {
        "helmfile.yaml":
          "releases:\n  - name: w\n    chart: a/widget-chart\n{{ if .Values.x }}\n    version: 4.0.0\n{{ else }}\n    version: 4.1.0\n{{ end }}\n",
      },
      "helmfile.yaml:7",
      "condition",
    ],
    [
      "a branch",
      { "kustomization.yaml": "resources: [https://github.com/maker/widget/config?ref=main]\n" },
      "kustomization.yaml:1",
      "main",
    ],
    [
      "a Terraform variable with no value",
      { "a.tf": 'variable "v" {}\nresource "helm_release" "w" {\n  chart = "widget-chart"\n  version = var.v\n}\n' },
      "a.tf:4",
      "the variable v",
    ],
    [
      "a default that a file of variables elsewhere may replace",
      {
        "m/a.tf":
          'variable "v" { default = "4.0.0" }\nresource "helm_release" "w" {\n  chart = "widget-chart"\n  version = var.v\n}\n',
        "variables/prod.tfvars": 'v = "4.1.0"\n',
      },
      "m/a.tf:2",
      "variables/prod.tfvars may set it",
    ],
    [
      "a transformer that is not run",
      {
        ...release("4.0.0"),
        "kustomization.yaml": "resources: [r.yaml]\ntransformers: [t.yaml]\n",
        "t.yaml": "apiVersion: a/v1\nkind: Magic\n",
      },
      "r.yaml:10",
      "Magic",
    ],
    [
      "a tag of this repository",
      {
        "a.yaml": application("w", "source: {repoURL: https://a.b/me, path: w, targetRevision: v3.1.0}"),
        "w/Chart.yaml": wrapper("4.0.0"),
      },
      "w/Chart.yaml:6",
      "v3.1.0",
    ],
  ])("%s", async (_, files, place, words) => {
    const repository = await open(writeTree(files));
    expect(summary(repository)).toEqual([`widget ? ${place}`]);
    expect(repository.addons[0].doubt).toContain(words);
  });
});

test("overlays come to the version that kustomize itself builds", async () => {
  const names = ["a", "b", "c", "d", "e", "f"];
  const setTo = (version) => `'[{"op": "replace", "path": "/spec/chart/spec/version", "value": "${version}"}]'`;
  const root = writeTree({
    "base/r.yaml": names
      .map((name) => helmRelease(name, "widget-chart", "4.0.0").replace("tools", `tools\n  labels: {tier: ${name}}`))
      .join("---\n"),
    "base/kustomization.yaml": "resources: [r.yaml]\nnamePrefix: x-\n",
    "part/kustomization.yaml": `apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\npatches:\n  - {target: {labelSelector: "tier in (a,b)"}, patch: ${setTo("4.1.0")}}\n`,
    "top/versions.yaml": configMap("versions", "{widget: 4.3.0}"),
    "top/c.yaml": helmRelease("c", "widget-chart", "4.1.2"),
    "top/kustomization.yaml": `resources: [../base, versions.yaml]
components: [../part]
namespace: moved
patchesStrategicMerge: [c.yaml]
patches:
  - {target: {name: b, namespace: tools}, patch: ${setTo("4.2.0")}}
  - {target: {name: f, kind: Deployment}, patch: ${setTo("4.2.0")}}
  - target: {name: x-d}
    patch: '{$patch: delete, apiVersion: helm.toolkit.fluxcd.io/v2, kind: HelmRelease, metadata: {name: any}}'
replacements:
  - source: {kind: ConfigMap, name: versions, fieldPath: data.widget}
    targets: [{select: {name: x-e}, fieldPaths: [spec.chart.spec.version]}]
`,
  });
  const { stdout } = succeeded(await runBinary(await findBinary("kustomize"), ["build", join(root, "top")]));
  const built = parseYaml(stdout, "built").flatMap(({ metadata, spec }) =>
    spec ? `${metadata.namespace}/${metadata.name} ${spec.chart.spec.version}` : [],
  );
  const declarations = (await open(root)).addons.flatMap((addon) => addon.declarations);
  expect(built).toHaveLength(5);
  expect(declarations.map(({ namespace, name, version }) => `${namespace}/${name} ${version.value}`).sort()).toEqual(
    built.sort(),
  );
});

test("EKS add-ons have the release's version, as a resource and as a module's argument", async () => {
  const resource =
    'resource "aws_eks_addon" "a" {\n  addon_name = "vpc-cni"\n  addon_version = "v1.19.0-eksbuild.2"\n}\n';
  const module =
    'module "eks" {\n  source = "terraform-aws-modules/eks/aws"\n  addons = {\n    widget = { most_recent = true }\n  }\n}\n';
  expect(await read({ "a.tf": resource, "b.tf": module })).toEqual(["aws-vpc-cni 1.19.0 a.tf:3", "widget ? b.tf:1"]);
});

test("a chart that is not listed gives its series, and an image's tag goes before the chart", async () => {
  const pinned = helmRelease("b", "widget-chart", "4.0.0", "  values: {image: {tag: v1.1.1}}\n");
  expect(await read({ "a.yaml": helmRelease("a", "widget-chart", "4.2.7"), "b.yaml": pinned })).toEqual([
    "a 1.2 a.yaml:10",
    "b 1.1.1 b.yaml:12",
  ]);
});

test("an image's tag moves with the chart, unless it is a fork's or has a digest", async () => {
  const bumped = async (image) => {
    const repository = await open(
      writeTree({ "r.yaml": helmRelease("w", "widget-chart", "4.0.0", `  values: {image: ${image}}\n`) }),
    );
    return String((await bump(repository, movesFor(repository, "widget@1.1.0"), { fetch: {} })).files.get("r.yaml"));
  };
  expect(await bumped("{tag: v1.0.0}")).toMatch(/version: 4\.1\.0.*tag: v1\.1\.0/s);
  for (const image of ["{tag: v1.0.6-fork}", "{tag: v1.0.0, digest: 'sha256:0'}"])
    await expect(bumped(image)).rejects.toThrow("r.yaml:12 pins an image of its own");
});

test("applications are counted, an operator that nothing names is unknown, and a common name needs its maker", async () => {
  const charts = { shop: "shop", db: "db-operator", "mesh-crds": "base", site: "base" };
  const files = Object.entries(charts).map(([name, chart]) => [`${name}.yaml`, helmRelease(name, chart, "1.0.0")]);
  const repository = await open(writeTree(Object.fromEntries(files)));
  expect(summary(repository)).toEqual(["db ? db.yaml:10", "mesh-base 1.0.0 mesh-crds.yaml:10"]);
  expect(repository.applications.map(({ name }) => name)).toEqual(["shop", "site"]);
});

test("a file that cannot be parsed is named, and hides no other", async () => {
  const { addons, problems } = await open(
    writeTree({
      "a.yaml": "kind: HelmRelease\nspec: [\n",
      "b.yaml": helmRelease("w", "widget-chart", "4.0.0"),
      "c.yaml": Buffer.from([0x6b, 0xff, 0x3a]),
      "docs/notes.yaml": "a: b: c\n",
      "k/kustomization.yaml": "resources:\n  - gone.yaml\n",
      "t/main.tf": "locals {\n  a = = 1\n}\n",
    }),
  );
  expect(addons.map(({ name }) => name)).toEqual(["widget"]);
  expect(problems.map(({ place, hides }) => `${formatPlace(place)} ${hides}`)).toEqual([
    "a.yaml:3 true",
    "c.yaml true",
    "docs/notes.yaml:1 false",
    "k/kustomization.yaml:2 true",
    "t/main.tf:2 true",
  ]);
});

test("what is commented out, or only a sample, is left out and named", async () => {
  const repository = await open(
    writeTree({
      "cluster/k.yaml": fluxKustomization("apps", "apps"),
      "apps/kustomization.yaml": "resources:\n  - w\n  # - g\n",
      "apps/w/r.yaml": helmRelease("w", "widget-chart", "4.0.0"),
      "apps/w/kustomization.yaml": "resources: [r.yaml]\n",
      "apps/w/old-patch.yaml":
        "apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {name: apps}\n",
      "apps/g/r.yaml": helmRelease("g", "gadget", "v2.0.0"),
      "examples/r.yaml": helmRelease("sample", "gadget", "v2.1.0"),
    }),
  );
  expect(summary(repository)).toEqual(["widget 1.0.0 apps/w/r.yaml:10"]);
  expect(repository.unused.map(({ name }) => name)).toEqual(["g", "sample"]);
});

test("links are followed inside the repository, and never out of it or in circles", async () => {
  const outside = writeTree({ "r.yaml": helmRelease("g", "gadget", "v2.0.0") });
  const root = writeTree({
    "shared/r.yaml": helmRelease("w", "widget-chart", "4.0.0"),
    "c/kustomization.yaml": "resources: [in/r.yaml, out/r.yaml, loop, .]\n",
  });
  for (const [name, target] of Object.entries({ in: "../shared", out: outside, loop: "loop" }))
    symlinkSync(target, join(root, "c", name));
  const repository = await open(root);
  expect(summary(repository)).toEqual(["widget 1.0.0 shared/r.yaml:10"]);
  expect(repository.problems.map(({ reason }) => reason)).toEqual([
    "out/r.yaml is not in the repository",
    "loop is not in the repository",
  ]);
});

test("clusters that differ are told apart, and one can be chosen", async () => {
  const root = writeTree({
    "s.yaml": applicationSet(
      "\n    - list:\n        elements:\n          - {name: prod, version: 4.0.0}\n          - {name: test, version: 4.1.0}",
      "{repoURL: https://example.com, chart: widget-chart, targetRevision: '{{version}}'}",
      "{name: '{{name}}'}",
    ),
  });
  expect((await open(root)).clusters).toEqual([". (prod)", ". (test)"]);
  const chosen = await open(root, { environment: "test" });
  expect([summary(chosen), chosen.clusters]).toEqual([["widget 1.1.0 s.yaml:9"], undefined]);
});

test("what goes to every cluster is in each environment", async () => {
  const chart = (name, version) => `{repoURL: https://example.com, chart: ${name}, targetRevision: ${version}}`;
  const files = {
    "all.yaml": applicationSet("[{clusters: {}}]", chart("gadget", "v2.0.0"), "{server: '{{server}}'}"),
    "prod.yaml": application("w", `source: ${chart("widget-chart", "4.0.0")}`, "{name: prod}"),
  };
  expect(await read(files, { environment: "prod" })).toEqual(["gadget 2.0.0 all.yaml:10", "widget 1.0.0 prod.yaml:6"]);
});

test("a helmfile that only bootstraps what Flux keeps is the same add-on, and moves with it", async () => {
  const repository = await open(
    writeTree({
      "apps/r.yaml": helmRelease("w", "widget-chart", "4.0.0"),
      "bootstrap/helmfile.yaml": "releases:\n  - {name: w, namespace: tools, chart: a/widget-chart, version: 4.0.0}\n",
    }),
  );
  expect(summary(repository)).toEqual(["widget 1.0.0 apps/r.yaml:10"]);
  const { files } = await bump(repository, movesFor(repository, "widget@1.1.0"), { fetch: {} });
  expect([...files.keys()].sort()).toEqual(["apps/r.yaml", "bootstrap/helmfile.yaml"]);
});
