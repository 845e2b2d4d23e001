// Layouts of public repositories that once gave a wrong answer, cut down to what matters.
import { expect, test } from "vitest";
import { factsCatalog, helmRelease, newRepository, PACKAGES } from "../support/repository.ts";

const ROUTE = "gateway.example.com/v1/Route";
const catalog = factsCatalog({
  ...PACKAGES,
  flux: {
    releases: ["2.3.0", "2.6.0"].map((version, at) => ({ version, kubernetes: `>=1.${30 + at} <=1.${33 + at}` })),
  },
  proxy: { releases: [{ version: "1.0.0", chartVersion: "1.0.0", requires: [{ api: ROUTE }] }] },
  "gateway-crds": { releases: [{ version: "1.0.0", chartVersion: "1.0.0", provides: [ROUTE] }] },
});
const CHECK = "check --base HEAD --kube-version 1.32";
const scanned = async (repository) => (await repository.run(0, "scan --kube-version 1.32 -o json")).json();
const route = "apiVersion: gateway.example.com/v1\nkind: Route\nmetadata: {name: shop}\n";

test("an app of apps whose values pin one cluster to a tag leaves that add-on unknown, and a new pin is a change", async () => {
  const source = `{path: widget, repoURL: "{{ .Values.url }}", targetRevision: '{{ or (index .Values "revisions" "widget") .Values.branch }}'}`;
  const repository = newRepository(
    {
      "root/Chart.yaml": { name: "root" },
      "root/values.yaml": { branch: "main" },
      "root/templates/w.yaml": `apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {name: w}\nspec:\n  source: ${source}\n`,
      "widget/Chart.yaml": {
        name: "w",
        dependencies: [{ name: "widget-chart", version: "4.1.0", repository: "https://a.example" }],
      },
      "tests/broken.yaml": "kind: {{ [",
    },
    catalog,
  );
  expect(await scanned(repository)).toMatchObject({
    addons: [{ version: "1.1.0" }],
    metadata: { scan: { warnings: [] } },
  });
  repository.commit({ "root/values-summit.yaml": { revisions: { widget: "widget-1.0.0" } } });
  expect((await scanned(repository)).metadata.scan.recognised[0].unknown).toContain("the revision widget-1.0.0");
  repository.replace("root/values-summit.yaml", "1.0.0", "0.9.0");
  await repository.run(7, CHECK);
});

test("the chart flux-instance installs Flux, at the version in its values", async () => {
  const instance = (values = "") => ({ "flux.yaml": helmRelease("flux", "flux-instance", "0.30.0", values) });
  const repository = newRepository(instance(), catalog);
  await repository.run(7, "plan --kube-version 1.32 --to-kubernetes 1.33");
  repository.commit(instance("  values: {instance: {distribution: {version: 2.3.0}}}\n"));
  await repository.run(0, "bump flux@2.6.0");
  expect(repository.read("flux.yaml")).toMatch(/version: 0\.30\.0.*version: 2\.6\.0/s);
});

test("an API whose objects the repository applies is served, unless the change removes its provider", async () => {
  const files = { "proxy.yaml": helmRelease("p", "proxy", "1.0.0") };
  const repository = newRepository(files, catalog);
  const steps = async () => (await repository.run(0, "plan --kube-version 1.32 -o json")).json().spec.steps;
  expect(await steps()).toMatchObject([{ action: "install", addon: "gateway-crds" }]);
  repository.commit({ "route.yaml": route });
  expect(await steps()).toEqual([]);
  await repository.run(0, CHECK, "--to-kubernetes", "1.33");
  repository.commit({ "crds.yaml": helmRelease("c", "gateway-crds", "1.0.0") });
  repository.write({ "crds.yaml": "" });
  await repository.run(3, CHECK);
});

test("the remedy for pinning a range leaves the new version's range checked", async () => {
  const repository = newRepository({ "w.yaml": helmRelease("w", "widget-chart", "4.x") }, catalog);
  repository.replace("w.yaml", "4.x", "4.0.0");
  const [, flag] = /accept it: (.*)/.exec((await repository.run(7, CHECK)).stdout);
  await repository.run(0, `${CHECK} ${flag}`);
  await repository.run(3, `check --base HEAD --kube-version 1.33 ${flag}`);
});

test("a route's commits go as far as a bootstrapped Flux, and pause there", async () => {
  const components = "# Flux Version: v2.3.0\napiVersion: v1\nkind: Namespace\nmetadata: {name: flux-system}\n";
  const files = {
    "gotk-components.yaml": components,
    "w.yaml": helmRelease("w", "widget-chart", "4.1.0"),
    ".gitignore": "*.json",
  };
  const repository = newRepository(files, catalog);
  const { stdout } = await repository.run(0, "plan --kube-version 1.32 --to-kubernetes 1.34 --out route.json");
  expect(stdout).toMatch(/Only the repository's files were checked.*flux has to be moved by hand/s);
  expect((await repository.run(4, "bump --plan route.json --commit")).stderr).toMatch(/upgrade flux .* by hand/);
  expect(repository.git("log", "--format=%s", "-2")).toMatch(/^Upgrade Kubernetes from 1.32 to 1.33\nUpgrade widget/);
  expect((await repository.run(0, "why widget --kube-version 1.33")).stdout).toContain(
    "1.2.0 supports Kubernetes 1.31 to 1.33",
  );
});

test("a chart from elsewhere that is named after an add-on is unknown, and no application", async () => {
  const release = helmRelease("pipelines", "./charts/v1/gadget-pipeline", "1.0.0").replace(
    "HelmRepository",
    "GitRepository",
  );
  const source =
    "apiVersion: source.toolkit.fluxcd.io/v1\nkind: GitRepository\nmetadata: {name: mirror}\nspec: {url: https://a.example/team/ours}\n";
  const repository = newRepository({ "r.yaml": `${release}---\n${source}` }, catalog);
  expect((await scanned(repository)).metadata.scan.unrecognised).toMatchObject([{ name: "pipelines" }]);
});
