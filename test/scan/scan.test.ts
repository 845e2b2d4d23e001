import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openCatalogs } from "../../src/catalog/open.ts";
import { findBinary } from "../../src/fetch/binaries/find.ts";
import { runBinary } from "../../src/fetch/binaries/run.ts";
import { parseYaml } from "../../src/input/yaml.ts";
import { builtinApis, isBuiltinNamespaced } from "../../src/model/builtin-apis.ts";
import { findAddons, foundOf } from "../../src/scan/scan.ts";
import { untilEstablished } from "../../src/state/bootstrap.ts";
import { addonDocument, writeCatalog, writeTree } from "../support/files.ts";
import { configMap, crd, daemonSet, deployment, namespace, object, secret, service } from "../support/objects.ts";
import { installAsOlm, OLM_CRDS } from "../support/olm-cluster.ts";
import { readerKubeconfig, roleFor } from "../support/reader.ts";
import { startSandbox } from "../support/sandbox.ts";

const chart = {
  "Chart.yaml": { apiVersion: "v2", name: "shop-chart", version: "7.0.0", appVersion: "2.1.0" },
  "templates/all.yaml": [
    deployment("{{ .Release.Name }}", { image: "example.com/storefront:latest" }),
    secret("login", { dsn: "db://{{ .Values.database.login }}@db" }),
  ],
};
const values = { replicas: 3, database: { host: "db.local", login: "hunter2-login" }, apiToken: "t0ken-of-theirs" };

function webhookConfiguration(name, namespace) {
  const webhook = {
    name: `${name}.example.org`,
    admissionReviewVersions: ["v1"],
    sideEffects: "None",
    clientConfig: { service: { namespace, name } },
  };
  return object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", name, { webhooks: [webhook] });
}

let sandbox = null;
let catalog = null;
let builtins = null;

beforeAll(async () => {
  catalog = writeCatalog({
    shop: {
      detect: { charts: ["shop-chart"] },
      releases: [{ version: "2.1.0", manifests: { helm: { chart: "chart" } } }],
    },
    relay: { detect: { images: ["example.com/net/relayd"] }, releases: [{ version: "1.4.0" }] },
    absent: { releases: [{ version: "1.0.0" }] },
  });
  const chartPath = writeTree(chart, join(catalog, "shop/chart"));
  sandbox = await startSandbox();
  builtins = (await sandbox.cluster.discovery({ refresh: true })).all();
  const unknown = deployment("gizmo", { namespace: "apps", image: "example.com/gizmo:3.0.0" });
  unknown.spec.template.spec.serviceAccountName = "gizmo";
  for (const each of [
    namespace("apps"),
    daemonSet("agent", { namespace: "apps", image: "mirror.local:5000/cache/net/relayd:v1.4.2-eksbuild.2" }),
    deployment("website", { namespace: "apps" }),
    ...roleFor("gizmo", "apps", [{ apiGroups: ["example.org"], resources: ["gizmos"], verbs: ["update"] }]),
    unknown,
    service("gizmo", { namespace: "apps" }),
    crd("Gizmo", { group: "example.org" }),
    crd("Relic", { group: "example.net" }),
    webhookConfiguration("gizmo", "apps"),
    secret("broken", { release: "?" }, { namespace: "apps", labels: { owner: "helm", status: "deployed" } }),
  ]) {
    await sandbox.cluster.apply(each);
  }
  const file = join(writeTree({ "values.yaml": values }), "values.yaml");
  const install = ["install", "front", chartPath, "-n", "apps", "-f", file, "--kubeconfig", sandbox.kubeconfig];
  expect(await runBinary(await findBinary("helm"), install)).toMatchObject({ status: 0 });
});

afterAll(() => sandbox?.stop());

const scan = (...args) => sandbox.addonctl(["scan", "--catalog", catalog, ...args]);

test("the table of built-in APIs is what a new cluster serves", async () => {
  const served = builtins.map(({ apiVersion, kind }) => `${apiVersion}/${kind}`);
  expect(builtinApis(await sandbox.cluster.version()).sort()).toEqual(served.sort());
  expect(builtins.map(isBuiltinNamespaced)).toEqual(builtins.map(({ namespaced }) => namespaced));
});

test("scan prints a snapshot, and says what it rests on and what it leaves out", async () => {
  const { status, stdout, stderr } = await scan();
  const kubernetes = await sandbox.cluster.version();
  expect(status).toBe(0);
  expect(parseYaml(stdout, "snapshot")).toEqual([
    {
      apiVersion: "addonctl.dev/v1",
      kind: "ClusterSnapshot",
      identity: { context: "addonctl-sandbox", server: sandbox.cluster.server, uid: expect.any(String) },
      kubernetes,
      addons: [
        { name: "relay", version: "1.4.2" },
        { name: "shop", version: "2.1.0" },
        { name: "example.net", found: "no workload was found for example.net" },
        { name: "gizmo", version: "3.0.0", found: "Deployment apps/gizmo runs example.com/gizmo:3.0.0" },
      ],
      installs: [
        { addon: "relay", workloads: ["DaemonSet apps/agent"] },
        { addon: "shop", fromChart: true, workloads: ["Deployment apps/front"] },
      ],
      unreadable: [{ name: "unreadable-broken", reason: "Helm's record in Secret apps/broken cannot be read" }],
      apis: ["example.net/v1/Relic", "example.org/v1/Gizmo"],
      cluster: expect.objectContaining({ apiServer: sandbox.cluster.server, dnsIP: "127.96.0.10" }),
      inspection: {
        components: [
          { component: "kube-apiserver", version: kubernetes },
          { component: "kubelet", version: expect.any(String), where: "1 node (sandbox)" },
        ],
        hazards: [expect.objectContaining({ code: "drain-risk", subject: "single-replica" })],
      },
    },
  ]);
  expect(stderr).toBe(`Recognised 2 add-ons on Kubernetes ${kubernetes}:
  relay  1.4.2  DaemonSet apps/agent runs mirror.local:5000/cache/net/relayd:v1.4.2-eksbuild.2
                installed by addonctl
  shop   2.1.0  the Helm release apps/front is of the chart shop-chart 7.0.0

Not recognised, so unknown to a plan that moves Kubernetes:
  example.net  ?      no workload was found for example.net
  gizmo        3.0.0  Deployment apps/gizmo runs example.com/gizmo:3.0.0
                      with example.org and ValidatingWebhookConfiguration gizmo

Not readable, and so unknown too:
  unreadable-broken  Helm's record in Secret apps/broken cannot be read
`);
});

test("with access to workloads alone, it finds what it can and says what it could not read", async () => {
  const kubeconfig = await readerKubeconfig(sandbox, "narrow", ["apps", "batch"]);
  const { addons, unreadable } = (await scan("--kubeconfig", kubeconfig, "-o", "json")).json();
  expect(addons).toContainEqual({ name: "relay", version: "1.4.2" });
  expect(unreadable).toContainEqual({
    name: "unreadable-secrets",
    reason: expect.stringContaining('{apiGroups: [""], resources: [secrets], verbs: [list]}'),
  });
});

test("with no access to workloads, it fails rather than report an empty cluster", async () => {
  const result = await scan("--kubeconfig", await readerKubeconfig(sandbox, "blind", [""]), "-o", "json");
  expect([result.status, result.json().error.code]).toEqual([3, "forbidden"]);
});

test("--wanted carries a Helm release over, and keeps its secrets apart and unprinted", async () => {
  const file = join(writeTree(), "addons.yaml");
  const { status, stdout, stderr } = await scan("--wanted", file, "-o", "json");
  expect(status).toBe(0);
  expect(stdout + stderr).not.toMatch(/hunter2|t0ken/);
  const written = readFileSync(file, "utf8");
  expect(parseYaml(written, file)).toEqual([
    addonDocument("relay", { version: "1.4.2", namespace: "apps" }),
    addonDocument("shop", {
      version: "2.1.0",
      namespace: "apps",
      releaseName: "front",
      values: { replicas: 3, database: { host: "db.local" } },
      valuesFrom: [{ secret: "shop-values" }],
    }),
  ]);
  const [, { stringData }] = parseYaml(readFileSync(`${file}.secrets`, "utf8"), file);
  expect(JSON.parse(stringData["values.yaml"])).toEqual({
    database: { login: "hunter2-login" },
    apiToken: "t0ken-of-theirs",
  });
  expect(statSync(`${file}.secrets`).mode & 0o777).toBe(0o600);

  expect(await scan("--wanted", file)).toMatchObject({ status: 2, stderr: expect.stringContaining("exists") });
  expect(readFileSync(file, "utf8")).toBe(written);
});

test("--wanted into a missing directory is bad usage", async () => {
  const file = join(writeTree(), "missing/addons.yaml");
  expect(await scan("--wanted", file)).toMatchObject({ status: 2, stdout: "" });
  expect(existsSync(file)).toBe(false);
});

test("an unmanaged add-on gets the version that runs", async () => {
  const found = foundOf(await findAddons(sandbox.cluster, await openCatalogs([{ source: catalog }]), []));
  expect([found.get("relay").version, found.has("absent")]).toEqual(["1.4.2", false]);
});

test("a workload of OLM's is recognised, whatever its ClusterServiceVersion is called", async () => {
  const { cluster } = sandbox;
  for (const definition of OLM_CRDS) {
    await cluster.apply(definition);
    await untilEstablished(cluster, definition);
  }
  await installAsOlm(cluster, "quay", { subscription: { name: "project-quay" } });
  await cluster.apply(service("quay", { namespace: "quay" }));
  await cluster.apply(webhookConfiguration("quay", "quay"));
  const { addons, metadata } = (await scan("-o", "json")).json();
  expect(addons).toContainEqual(expect.objectContaining({ name: "project-quay", version: "1.0.0" }));
  expect(metadata.scan.unrecognised.flatMap(({ webhooks }) => webhooks)).toEqual([
    "ValidatingWebhookConfiguration gizmo",
  ]);
});

test("an add-on of addonctl's own is in the snapshot, though no sign shows it", async () => {
  const own = writeCatalog({ quiet: { releases: [{ version: "1.0.0", objects: [configMap("settings")] }] } });
  expect(await sandbox.addonctl(["apply", "quiet", "--catalog", own, "--yes"])).toMatchObject({ status: 0 });
  expect((await scan("--catalog", own, "-o", "json")).json().addons).toContainEqual({
    name: "quiet",
    version: "1.0.0",
  });
});
