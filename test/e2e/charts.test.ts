import { afterAll, expect, test } from "vitest";
import { writeCatalog, writeTree } from "../support/files.ts";
import { crd, job, object, serviceAccount } from "../support/objects.ts";
import { chart, template } from "../support/rendering.ts";
import { startSandbox } from "../support/sandbox.ts";

const hook = (events, more = {}) => ({ annotations: { "helm.sh/hook": events, ...more } });

function shopChart(version, versions) {
  const migrate = job("migrate", hook("pre-install,pre-upgrade"));
  migrate.spec.template.spec.serviceAccountName = "migrator";
  const files = {
    "crds/order.yaml": crd("Order", { versions, storage: "v1" }),
    "templates/hooks.yaml": [
      migrate,
      serviceAccount("migrator", hook("pre-install,pre-upgrade")),
      job("announce", hook("post-install", { "helm.sh/hook-delete-policy": "hook-succeeded" })),
      job("smoke", hook("test")),
    ],
    "templates/secret.yaml": template("Secret", "shop", { password: "randAlphaNum 20" }),
    "templates/release.yaml": template("ConfigMap", "release", {
      version: ".Chart.Version",
      upgrade: ".Release.IsUpgrade",
    }),
    "templates/kept.yaml": object("v1", "ConfigMap", "kept", { annotations: { "helm.sh/resource-policy": "keep" } }),
    "templates/monitor.yaml": `{{ if .Capabilities.APIVersions.Has "example.com/v1/Monitor" }}
{apiVersion: example.com/v1, kind: Monitor, metadata: {name: shop}}
{{ end }}`,
  };
  return chart(files, { directory: `shop/${version}`, version });
}

const release = (version) => ({
  version,
  requires: [{ addon: "monitoring" }],
  manifests: { helm: { chart: version } },
});
const catalog = writeCatalog(
  {
    monitoring: { releases: [{ version: "1.0.0", provides: ["example.com/v1/Monitor"], objects: [crd("Monitor")] }] },
    shop: { releases: [release("1.0.0"), release("2.0.0")] },
  },
  writeTree({ ...shopChart("1.0.0", ["v1"]), ...shopChart("2.0.0", ["v1", "v2"]) }),
);

const sandbox = await startSandbox();
afterAll(() => sandbox.stop());

const get = (apiVersion, kind, name) => sandbox.cluster.get({ apiVersion, kind, namespace: "shop", name });
const orders = () =>
  sandbox.cluster.get({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    name: "orders.example.com",
  });
const succeeds = async (...args) => {
  const result = await sandbox.addonctl(args);
  expect(result.status, result.stderr).toBe(0);
  return result;
};
const apply = (target) => succeeds("apply", target, "--catalog", catalog, "--yes");
const stepsOf = async (target) =>
  (await succeeds("plan", target, "--catalog", catalog, "-o", "json")).json().spec.steps;

test("a chart installs, upgrades and is removed", async () => {
  await apply("shop@1.0.0");
  const [secret, migration] = [await get("v1", "Secret", "shop"), await get("batch/v1", "Job", "migrate")];
  expect(migration.status.succeeded).toBe(1);
  expect([await get("batch/v1", "Job", "announce"), await get("batch/v1", "Job", "smoke")]).toEqual([
    undefined,
    undefined,
  ]);
  await sandbox.cluster.discovery({ refresh: true });
  expect(await get("example.com/v1", "Monitor", "shop")).toMatchObject({ metadata: { namespace: "shop" } });
  expect(await stepsOf("shop")).toEqual([]);

  await apply("shop@2.0.0");
  expect((await get("v1", "ConfigMap", "release")).data).toEqual({ version: "2.0.0", upgrade: "true" });
  expect((await orders()).spec.versions.map(({ name }) => name)).toEqual(["v1", "v2"]);
  expect((await get("batch/v1", "Job", "migrate")).metadata.uid).not.toBe(migration.metadata.uid);
  expect(await get("v1", "Secret", "shop")).toEqual(secret);
  expect(await stepsOf("shop")).toEqual([]);

  await succeeds("remove", "shop", "--yes");
  expect(await get("v1", "ConfigMap", "release")).toBeUndefined();
  expect(await get("v1", "ConfigMap", "kept")).toBeDefined();
});
