// Charts go from the real Helm to addonctl and back, and addonctl's objects are compared with Helm's.
// ADDONCTL_CHARTS names a directory of further charts, each as NAME/old, NAME/new and NAME/values.yaml.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { POD } from "../../../src/cluster/types.ts";
import { parseYaml } from "../../../src/input/yaml.ts";
import { placedObjectsOf } from "../../../src/installers/helm/helm.ts";
import { decodeRelease, recordsIn } from "../../../src/installers/helm/records.ts";
import { describeObject, refOf } from "../../../src/model/object.ts";
import { addonDocument, writeCatalog, writeTree } from "../../support/files.ts";
import { contentOf, helm as runHelm } from "../../support/helm.ts";
import { useCluster } from "../../support/live.ts";
import { crd, deployment, service } from "../../support/objects.ts";
import { chart, template } from "../../support/rendering.ts";

const live = useCluster();

function ownCharts() {
  const files = {
    "templates/app.yaml": [
      deployment("{{ .Release.Name }}", { image: "example.com/probe:{{ .Chart.Version }}" }),
      service("{{ .Release.Name }}"),
    ],
    "templates/seen.yaml": template("ConfigMap", "seen", {
      release: "toJson .Release",
      version: "toJson .Capabilities.KubeVersion",
      apis: 'list (.Capabilities.APIVersions.Has "apps/v1/Deployment") (.Capabilities.APIVersions.Has "policy/v1beta1")',
      found: '(lookup "v1" "Service" "default" "kubernetes").spec.clusterIP',
      value: ".Values.word",
    }),
  };
  const at = (age, version) => chart(files, { directory: `probe/${age}`, name: "probe", version, appVersion: version });
  return writeTree({
    ...at("old", "1.0.0"),
    ...at("new", "2.0.0"),
    "probe/new/templates/crd.yaml": crd("Probe"),
    "probe/values.yaml": "word: mine\n",
  });
}

const cases = [ownCharts(), process.env.ADDONCTL_CHARTS].flatMap((root) =>
  root ? readdirSync(root).map((name) => [name, join(root, name)]) : [],
);

describe.each(cases)("%s", (name, directory) => {
  const read = (file) => parseYaml(readFileSync(join(directory, file), "utf8"), file)[0];
  const [old, next] = ["old", "new"].map((age) => read(`${age}/Chart.yaml`));
  const [from, to] = [old, next].map(({ appVersion }) => appVersion.replace(/^v/, ""));
  const [release, namespace] = ["mine", `own-${name}`];
  const helm = (verb, ...more) => runHelm(live.sandbox, [verb, release, ...more, "-n", namespace]);
  const install = () =>
    helm("install", join(directory, "old"), "--create-namespace", "-f", join(directory, "values.yaml"));

  function publish() {
    const root = writeTree();
    cpSync(directory, join(root, name), { recursive: true });
    const releases = [
      [from, "old", old],
      [to, "new", next],
    ].map(([version, path, chart]) => ({ version, chartVersion: chart.version, manifests: { helm: { chart: path } } }));
    // No container runs in a sandbox, so nothing answers behind an APIService.
    live.catalog = writeCatalog({ [name]: { health: { ignore: ["APIService"] }, releases } }, root);
  }
  async function recorded() {
    await live.cluster.discovery({ refresh: true });
    return placedObjectsOf(live.cluster, decodeRelease((await recordsIn(live.cluster, namespace, release))[0]));
  }
  const contents = async (objects) =>
    Object.fromEntries(
      await Promise.all(
        objects.map(async (each) => [describeObject(each), contentOf(await live.cluster.get(refOf(each)))]),
      ),
    );
  const pods = async () =>
    (await live.cluster.list(POD, { namespace }))
      .filter(({ status }) => status.phase === "Running")
      .map(({ metadata }) => metadata.uid);
  /** Without what the server allots, and what a chart generates. */
  const comparable = (all) =>
    JSON.parse(
      JSON.stringify(all, (key, value) =>
        /^(uid|clusterIPs?|nodePort|admin-password|checksum\/secret|deprecated\.daemonset.*)$/.test(key)
          ? undefined
          : value,
      ),
    );
  async function uninstall() {
    await helm("uninstall", "--wait", "--no-hooks");
    // What Helm keeps is deleted too, so that the next install starts from nothing.
    const crds = await live.cluster.list(
      { apiVersion: "apiextensions.k8s.io/v1", kind: "CustomResourceDefinition" },
      { metadataOnly: true },
    );
    for (const kept of crds.filter(({ metadata }) => !metadata.name.endsWith("addonctl.dev"))) {
      await live.cluster.delete(refOf(kept));
      await expect
        .poll(() => live.cluster.get(refOf(kept), { metadataOnly: true }), { timeout: 60_000 })
        .toBeUndefined();
    }
  }

  test("is adopted with a hand edit, upgraded, rolled back and handed to Helm", async () => {
    publish();
    await install();
    const objects = await recorded();
    const workload = objects.find(({ spec }) => spec?.template?.spec && spec.selector);
    const toleration = { key: "by-hand", operator: "Exists" };
    const tolerations = [...(workload.spec.template.spec.tolerations ?? []), toleration];
    const edited = () => live.cluster.get(refOf(workload));
    await live.cluster.patch(
      refOf(workload),
      { spec: { template: { spec: { tolerations } } } },
      { fieldManager: "kubectl-edit" },
    );
    const isSettled = ({ metadata, status }) =>
      status.observedGeneration === metadata.generation &&
      status.updatedReplicas === status.replicas &&
      status.readyReplicas === status.replicas;
    await expect.poll(async () => isSettled(await edited()), { timeout: 60_000 }).toBe(true);
    const [before, running] = [await contents(objects), await pods()];

    const { stdout } = await live.run(0, `apply ${name} --adopt`);
    expect(stdout.match(/Carries patch.*/g)).toEqual([
      `Carries patch of ${describeObject(workload)}: spec.template.spec.tolerations`,
    ]);
    expect(stdout).not.toMatch(/marker|does not know/);
    expect(await contents(objects)).toEqual(before);
    expect(running).toEqual(expect.arrayContaining(await pods()));
    expect(await live.steps(name)).toEqual([]);

    await live.run(0, `apply ${name}@${to}`);
    expect((await edited()).spec.template.spec.tolerations).toContainEqual(toleration);
    await live.run(0, "rollback");
    expect(comparable(await contents(objects))).toEqual(comparable(before));
    await live.run(0, `hand-over ${name}`);
    await helm("upgrade", join(directory, "new"));
    expect(
      parseYaml(await runHelm(live.sandbox, ["get", "values", release, "-n", namespace, "-o", "json"]), "values")[0],
    ).toEqual(read("values.yaml"));
    await uninstall();
  }, 300_000);

  test("gets the objects of helm install and helm upgrade", async () => {
    publish();
    await install();
    const first = await recorded();
    const installed = await contents(first);
    await helm("upgrade", join(directory, "new"));
    const second = await recorded();
    const upgraded = await contents(second);
    await uninstall();

    const apply = (version) =>
      live.run(
        0,
        "apply -f",
        live.file(addonDocument(name, { version, namespace, releaseName: release, values: read("values.yaml") })),
      );
    await apply(from);
    expect(comparable(await contents(first))).toEqual(comparable(installed));
    await apply(to);
    expect(comparable(await contents(second))).toEqual(comparable(upgraded));
    await live.run(0, `hand-over ${name}`);
    await uninstall();
  }, 300_000);
});
