import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { findBinary } from "../../src/fetch/binaries/find.ts";
import { runBinary } from "../../src/fetch/binaries/run.ts";
import { connect, loadCatalog, upgradeability } from "../../src/index.ts";
import { addonDocument, writeCatalog, writeTree } from "../support/files.ts";
import { configMap, crd, daemonSet, deployment } from "../support/objects.ts";
import { startProxy } from "../support/proxy.ts";
import { readerKubeconfig } from "../support/reader.ts";
import { startSandbox } from "../support/sandbox.ts";

// A cluster that addonctl did not make: Helm has installed other patches, an unknown operator and an application.
const catalog = writeCatalog({
  gateway: {
    detect: { images: ["example.com/net/gateway"], charts: ["gateway"] },
    releases: [
      { version: "1.2.9", chartVersion: "4.2.9", kubernetes: "<=1.30" },
      { version: "1.3.9", chartVersion: "4.3.9", kubernetes: "<=1.32" },
    ],
  },
  own: { releases: [{ version: "1.0.0", kubernetes: "<=1.35", objects: [configMap("own")] }] },
});
let sandbox = null;

async function helm(name, metadata, objects) {
  const chart = writeTree({ "Chart.yaml": { apiVersion: "v2", name, ...metadata }, "templates/all.yaml": objects });
  const args = [
    "upgrade",
    "--install",
    name,
    chart,
    "-n",
    name,
    "--create-namespace",
    "--kubeconfig",
    sandbox.kubeconfig,
  ];
  expect(await runBinary(await findBinary("helm"), args)).toMatchObject({ status: 0 });
}
const gatewayAt = (version) =>
  helm("gateway", { version: version.replace(/^1/, "4"), appVersion: version }, [
    deployment("gateway", { image: `example.com/net/gateway:v${version}` }),
    daemonSet("gateway-agent", { image: "example.com/agent:0.1.0" }),
  ]);

async function startCluster() {
  sandbox = await startSandbox({ kubernetes: "1.30" });
  await gatewayAt("1.2.3");
  await helm("gizmos", { version: "0.9.0", appVersion: "v3.1.0", kubeVersion: ">= 1.25.0-0, < 1.33.0-0" }, [
    crd("Gizmo", { group: "example.org" }),
    deployment("manager"),
  ]);
  await helm("shop", { version: "1.0.0", kubeVersion: ">=1.20.0-0" }, [deployment("shop")]);
}
beforeAll(startCluster);
afterAll(() => sandbox?.stop());

const run = (words, ...more) => sandbox.addonctl([...words.split(" "), ...more, "--catalog", catalog]);
const confidences = ({ compatibility }) =>
  compatibility.map(({ addon, version, confidence }) => [addon, version, confidence]);
const expected = [
  ["gateway", "1.2.3", "inferred"],
  ["gizmos", "3.1.0", "unknown"],
];

test("the first plan has the hops, names the unknown operator, and exits 7 before 6", async () => {
  const { status, json } = await run("plan --to-kubernetes 1.31 --exit-code -o json");
  expect([status, confidences(json().spec)]).toEqual([7, expected]);
  expect(json().spec.steps).toMatchObject([
    { addon: "gateway", from: "1.2.3", to: "1.3.9", chartVersion: "4.3.9", external: true },
    { action: "kubernetes" },
  ]);
});

test.each(["text", "markdown", "html", "mermaid", "dot"])("-o %s has the verdict before the steps", async (format) => {
  const { status, stdout } = await run(`plan --to-kubernetes 1.31 -o ${format}`);
  expect([status, stdout]).toEqual([7, expect.stringMatching(/Not cleared.*gizmos 3\.1\.0.*1\.3\.9/s)]);
});

test("status, why and the library give no all-clear", async () => {
  const { addons, upgradeability: verdict } = (await run("status -o json")).json();
  expect(addons.map(({ name, wish }) => [name, wish.managed])).toEqual([
    ["gateway", false],
    ["gizmos", false],
  ]);
  expect([verdict.upgradeable, confidences(verdict)]).toEqual([false, expected]);
  expect((await run("why gizmos")).stdout).toContain("the Helm release gizmos/gizmos is of the chart gizmos 0.9.0");

  const [packages, cluster] = [await loadCatalog([catalog]), await connect({ kubeconfig: sandbox.kubeconfig })];
  expect(confidences(upgradeability(packages, await cluster.state(packages)))).toEqual(expected);
  const route = await cluster.plan(packages, { toKubernetes: "1.31" });
  await expect(cluster.execute(packages, route)).rejects.toMatchObject({ code: "unchecked", exitStatus: 3 });
  cluster.close();
});

test.each(["scan", "snapshot"])("a snapshot from %s plans alike, alone and in a fleet", async (command) => {
  const file = join(writeTree({ "cluster.yaml": (await run(command)).stdout }), "cluster.yaml");
  const alone = await run("plan --to-kubernetes 1.31 -o json --snapshot", file);
  expect([alone.status, confidences(alone.json().spec)]).toEqual([7, expected]);
  const fleet = await run("plan --to-kubernetes 1.31 --snapshot", file, file);
  expect([fleet.status, fleet.stdout]).toEqual([7, expect.stringContaining("not cleared: 1 unknown")]);
  const bare = join(
    writeTree({ "bare.yaml": { apiVersion: "addonctl.dev/v1", kind: "ClusterSnapshot", kubernetes: "1.30" } }),
    "bare.yaml",
  );
  expect(await run("plan --to-kubernetes 1.31 --allow-unsupported gizmos --snapshot", file, bare)).toMatchObject({
    status: 0,
  });
  expect((await run("status --snapshot", file, file)).stdout).toContain("1.31 is blocked by gateway; unknown: gizmos");
});

test("a Helm record's kubeVersion binds with no package", async () => {
  const { status, stderr } = await run("plan --to-kubernetes 1.33 --allow-unsupported gateway");
  expect([status, stderr]).toEqual([3, expect.stringContaining("The furthest that Kubernetes can go is 1.32.")]);
});

test("apply refuses before any write and does not start the hook, with a saved plan too", async () => {
  const [proxy, directory] = [await startProxy(sandbox), writeTree()];
  const [mark, saved] = [join(directory, "started"), join(directory, "plan.json")];
  await run("plan --to-kubernetes 1.31 --out", saved);
  for (const request of [
    ["--to-kubernetes", "1.31"],
    ["--plan", saved],
  ]) {
    const flags = ["--kubernetes-hook", `touch "${mark}"`, "--kubeconfig", proxy.kubeconfig];
    const { status, json } = await run("apply --yes -o json", ...request, ...flags);
    expect([status, json().error.code]).toEqual([3, "unchecked"]);
  }
  expect([proxy.writes(), existsSync(mark)]).toEqual([[], false]);
  expect(await run("apply --dry-run --allow-unsupported gizmos --plan", saved)).toMatchObject({ status: 0 });
  proxy.stop();
});

test("rehearse reports no pass", async () => {
  const { status, json } = await run("rehearse --to-kubernetes 1.31 -o json");
  expect([status, json().error.code, json().passed]).toEqual([7, "unchecked", ["2"]]);
});

test("a role that may not list Secrets or CRDs is told what it cannot see, and gets no pass", async () => {
  const groups = [
    "apps",
    "batch",
    "rbac.authorization.k8s.io",
    "admissionregistration.k8s.io",
    "apiregistration.k8s.io",
  ];
  const reader = ["--kubeconfig", await readerKubeconfig(sandbox, "reader", groups)];
  const accepted = ["gizmos", "gateway"].flatMap((name) => ["--allow-unsupported", name]);
  const { status, stdout } = await run("plan --to-kubernetes 1.31", ...reader, ...accepted);
  expect(status).toBe(7);
  expect(stdout).toContain('{apiGroups: [""], resources: [secrets], verbs: [list]}');
  expect(stdout).toContain(
    '{apiGroups: ["apiextensions.k8s.io"], resources: [customresourcedefinitions], verbs: [list]}',
  );
  const { blockers } = (await run("status -o json", ...reader)).json().upgradeability;
  expect(blockers.map(({ addon }) => addon)).toContain("unreadable-secrets");
});

test("a plan with no Kubernetes step lists no workloads and no Helm releases", async () => {
  const proxy = await startProxy(sandbox);
  expect(await run("plan own --to-kubernetes 1.30 --kubeconfig", proxy.kubeconfig)).toMatchObject({ status: 0 });
  expect(JSON.stringify(proxy.calls)).toContain("configmaps");
  expect(JSON.stringify(proxy.calls)).not.toMatch(/deployments|helm|clusterroles/);
  proxy.stop();
});

test("once the operator is accepted in an Addon, the run waits for Helm and goes on at another patch", async () => {
  const accepting = join(writeTree({ "a.yaml": addonDocument("gizmos", { allowUnsupported: true }) }), "a.yaml");
  const apply = () => run("apply own --yes --to-kubernetes 1.31");
  // The other tests only read, and share one cluster.
  const shared = sandbox;
  onTestFinished(async () => {
    await sandbox.stop();
    sandbox = shared;
  });
  await startCluster();
  expect(await run("apply --yes -f", accepting)).toMatchObject({ status: 0 });
  expect(await apply()).toMatchObject({
    status: 4,
    stderr: expect.stringContaining("gateway 1.2.3 → 1.3.9 (chart 4.3.9)"),
  });
  await gatewayAt("1.3.1");
  expect(await apply()).toMatchObject({
    status: 4,
    stdout: expect.stringContaining("This goes on with the unfinished run"),
    stderr: expect.stringContaining("ready for Kubernetes 1.31"),
  });
});
