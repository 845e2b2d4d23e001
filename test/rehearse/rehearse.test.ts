import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ADDON, CONFIG_MAP, CRD, INSTALL_PLAN, LEASE, SECRET, SERVICE } from "../../src/cluster/types.ts";
import { addonctl } from "../support/command.ts";
import { addonDocument, writeCatalog, writeTree } from "../support/files.ts";
import { configMap, crd, deployment, job, namespace, object, secret, service } from "../support/objects.ts";
import { startSandbox } from "../support/sandbox.ts";

const PASSWORD = "correct-horse-battery";
const WIDGET = { apiVersion: "example.com/v1", kind: "Widget" };

const common = [
  secret("login", { password: "${{ values.password }}" }),
  configMap("settings", { url: "db://me:${{ values.password }}@db" }),
  service("widgets"),
  job("once"),
];
const release = (version, kubernetes, objects, fields = {}) => ({
  version,
  kubernetes,
  objects: [...common, ...objects],
  manifests: { path: `${version}.yaml`, substitute: true },
  upgradesFrom: `${Number.parseInt(version, 10) - 1}`,
  ...fields,
});

/** Three hops, with Kubernetes moving before the second. The second drops the version that widgets are stored in. */
function catalogWith(last) {
  const releases = [
    release("1.0.0", "1.33", [crd("Widget", { versions: ["v1beta1"] }), deployment("operator")]),
    release("2.0.0", ">=1.33", [crd("Widget", { versions: ["v1beta1", "v1"] }), deployment("operator")]),
    release("3.0.0", "1.34", [crd("Widget"), deployment("operator")]),
    release("4.0.0", "1.34", last),
  ];
  return writeCatalog({ widgets: { releases, values: { password: "default" } } });
}

const sound = catalogWith([crd("Widget"), deployment("operator", { replicas: 2 })]);
const request = (catalog) => ["widgets@4", "--to-kubernetes", "1.34", "--catalog", catalog];

let source = null;
beforeAll(async () => {
  source = await startSandbox({ kubernetes: "1.33" });
  const { cluster } = source;
  for (const name of ["addonctl-system", "shop"]) await cluster.apply(namespace(name));
  await cluster.apply(secret("values", { "values.yaml": `password: ${PASSWORD}` }, { namespace: "addonctl-system" }));
  const wanted = writeTree({
    "a.yaml": addonDocument("widgets", { version: "1", valuesFrom: [{ secret: "values" }] }),
  });
  expect(await source.addonctl(["apply", "-f", wanted, "--catalog", sound, "--yes"])).toMatchObject({ status: 0 });
  await cluster.discovery({ refresh: true });
  for (const name of ["big", "small"]) {
    await cluster.apply(object("example.com/v1beta1", "Widget", name, { namespace: "shop", spec: { size: name } }));
  }
});
afterAll(() => source?.stop());

async function fingerprintOfSource() {
  const types = [ADDON, INSTALL_PLAN, SECRET, CONFIG_MAP, SERVICE, CRD, WIDGET];
  const lists = await Promise.all([
    ...types.map((type) => source.cluster.list(type)),
    source.cluster.list(LEASE, { namespace: "addonctl-system" }),
  ]);
  return [await source.cluster.version(), lists.flat().map(({ metadata }) => [metadata.uid, metadata.resourceVersion])];
}

test("a third hop that the API server refuses is caught, and the cluster is unchanged", async () => {
  const before = await fingerprintOfSource();
  const broken = catalogWith([crd("Widget"), deployment("operator", { replicas: -1 })]);
  const TMPDIR = writeTree();
  const result = await source.addonctl(["rehearse", ...request(broken), "-o", "json"], { env: { TMPDIR } });

  const { plan, ...report } = result.json();
  expect(plan.spec.steps.map(({ to }) => to)).toEqual(["2.0.0", "1.34", "3.0.0", "4.0.0"]);
  expect(report).toMatchObject({ passed: ["1", "2", "3"], refused: "4", copied: { customResources: 2 } });
  expect(report.error.message).toMatch(
    /^Step 4 is refused: upgrade widgets 3\.0\.0 → 4\.0\.0\n {2}Deployment widgets\/operator.*spec\.replicas: Invalid value: -1/,
  );
  expect(report.limits).toHaveLength(2);
  expect(result.status).toBe(3);
  expect(await fingerprintOfSource()).toEqual(before);
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test("a sound saved plan passes, and no secret reaches the sandbox", async () => {
  const TMPDIR = writeTree();
  const saved = join(writeTree(), "plan.json");
  expect(await source.addonctl(["plan", ...request(sound), "--out", saved])).toMatchObject({ status: 0 });
  const { child, output, finished } = source.start(["rehearse", "--plan", saved], { env: { TMPDIR } });
  // etcd's log holds every write. It is read while Kubernetes moves, when the copy and the first step are in it.
  let written = "";
  child.stderr.on("data", () => {
    if (written || !output.stderr.includes("started  upgrade Kubernetes")) return;
    const log = join(TMPDIR, readdirSync(TMPDIR)[0], "runtime/etcd/member/wal");
    const files = readdirSync(log).filter((name) => name.endsWith(".wal"));
    written = files.map((name) => readFileSync(join(log, name), "latin1")).join("");
  });
  const { status, stdout } = await finished;
  expect(stdout).toMatch(/The API server accepted 4 of 4 steps, on a copy of \d+ objects and 2 custom resources\./);
  expect(stdout).toContain("What this rehearsal cannot show:\n  - No container runs");
  expect(status).toBe(0);
  expect([
    /url..hidden[0-9a-f]{16}/s.test(written),
    ...[PASSWORD, btoa(PASSWORD)].map((text) => written.includes(text)),
  ]).toEqual([true, false, false]);
});

test("a schema that the users' own resources do not fit is caught", async () => {
  const size = { type: "string", enum: ["small"] };
  const schema = { type: "object", properties: { spec: { type: "object", properties: { size } } } };
  const releases = [{ version: "1.1.0", objects: [crd("Widget", { versions: ["v1beta1"], schema })] }];
  const result = await source.addonctl([
    "rehearse",
    "widgets@1.1",
    "--catalog",
    writeCatalog({ widgets: { releases } }),
  ]);
  expect(result).toMatchObject({ status: 3, stdout: expect.stringContaining("Widget shop/big (") });
});

function snapshotOf(...addons) {
  const snapshot = { apiVersion: "addonctl.dev/v1", kind: "ClusterSnapshot", kubernetes: "1.34", addons };
  return ["--snapshot", join(writeTree({ "s.yaml": snapshot }), "s.yaml")];
}
const withValuesFrom = (name) => ({ name, version: "1.0.0", spec: { valuesFrom: [{ secret: "values" }] } });
const needsPassword = { releases: ["1.0.0", "2.0.0"].map((version) => release(version, undefined, [])) };

test("a snapshot's step that needs values from the cluster fails, and says why", async () => {
  const args = ["vault@2", ...snapshotOf(withValuesFrom("vault")), "--catalog", writeCatalog({ vault: needsPassword })];
  expect(await addonctl(["rehearse", ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("→ A snapshot lacks what the valuesFrom of vault names. Rehearse on the cluster"),
  });
});

test("a snapshot is rehearsed on the catalog's objects, and the values that it lacks are named", async () => {
  const claim = (accessModes) =>
    object("v1", "PersistentVolumeClaim", "data", {
      spec: { accessModes, resources: { requests: { storage: "1Gi" } } },
    });
  const releases = [
    { version: "1.0.0", objects: [claim(["ReadWriteOnce"])] },
    { version: "2.0.0", objects: [claim(["ReadWriteMany"])] },
  ];
  const catalog = writeCatalog({ store: { releases }, vault: needsPassword });
  const snapshot = snapshotOf(withValuesFrom("store"), withValuesFrom("vault"));
  const result = await addonctl(["rehearse", "store@2", ...snapshot, "--catalog", catalog]);
  expect(result).toMatchObject({ status: 3, stdout: expect.stringContaining("PersistentVolumeClaim store/data") });
  expect(result.stdout).toContain(`What this rehearsal cannot show:
  - vault was left out, since it does not render without its valuesFrom.
  - A snapshot lacks what the valuesFrom of store names, so the objects here may differ from the real ones.`);
});

test("with no steps, no sandbox starts", async () => {
  const result = await source.addonctl(["rehearse", "--catalog", sound]);
  expect(result).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining("nothing to rehearse") });
});
