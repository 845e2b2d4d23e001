import { spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { Resolver } from "node:dns/promises";
import { once } from "node:events";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { openCatalogs } from "../../src/catalog/open.ts";
import { findBinary } from "../../src/fetch/binaries/find.ts";
import { runBinary } from "../../src/fetch/binaries/run.ts";
import { readText } from "../../src/input/text.ts";
import { parseYaml } from "../../src/input/yaml.ts";
import { keyOf } from "../../src/model/object.ts";
import { seriesOf } from "../../src/model/version.ts";
import { freePort } from "../../src/sandbox/processes.ts";
import { BROKEN_COREFILE, withZone } from "../support/corefiles.ts";
import { writeTree } from "../support/files.ts";
import { startSandbox } from "../support/sandbox.ts";
import { eventually } from "../support/wait.ts";

const FACTS = { dnsIP: "127.96.0.10", dnsDomain: "cluster.test", apiServer: "https://127.0.0.1:6443" };
const catalog = await openCatalogs([]);
let sandbox = null;
beforeAll(async () => {
  sandbox = await startSandbox();
});
afterAll(() => sandbox?.stop());

async function renderWhole(name, version, { values = {}, facts = {}, patches = [], imageMirrors = [] } = {}) {
  const clusterFact = async (fact) => ({ ...FACTS, ...facts })[fact];
  const context = {
    wish: { values, patches },
    kubernetes: "1.34",
    clusterFact,
    apis: [],
    isUpgrade: false,
    now: new Date(),
  };
  return (await catalog.load(name, version, { ...context, imageMirrors })).render();
}
const render = async (...args) => (await renderWhole(...args)).objects;

const ofKind = (objects, kind) => objects.find((object) => object.kind === kind);
const asStored = (object) => sandbox.cluster.apply(object, { dryRun: true });

test.each(["kube-proxy", "coredns", "node-local-dns"])("the API server takes every series of %s", async (name) => {
  const releases = catalog.packages.get(name).releases.filter(({ manifests }) => manifests);
  const distinct = new Map(
    releases.map(({ version, values }) => [seriesOf(version) + JSON.stringify(values), version]),
  );
  for (const version of distinct.values()) {
    const stored = await Promise.all((await render(name, version)).map(asStored));
    expect(stored.flatMap(({ spec }) => spec?.template?.spec.containers[0].image ?? [])).toEqual([
      expect.stringMatching(new RegExp(`^registry\\.k8s\\.io/.*:v?${version}$`)),
    ]);
  }
});

describe.each(["1.29.4", "1.31.4", "1.33.4", "1.34.3"])("beside kubeadm %s", (kubernetes) => {
  async function both(name, kind, ...flags) {
    const kubeadm = await findBinary("kubeadm", { version: kubernetes.slice(0, 4) });
    const args = ["init", "phase", "addon", name, "--print-manifest", `--kubernetes-version=v${kubernetes}`, ...flags];
    const { stdout, stderr } = await runBinary(kubeadm, args);
    const theirs = parseYaml(stdout, "kubeadm").filter(Boolean);
    expect(theirs, stderr).not.toEqual([]);
    const ours = await render(name, ofKind(theirs, kind).spec.template.spec.containers[0].image.split(":v")[1]);
    expect(ours.map(keyOf).sort()).toEqual(theirs.map(keyOf).sort());
    return Promise.all([ours, theirs].map(async (objects) => (await asStored(ofKind(objects, kind))).spec));
  }

  test("coredns has the same objects, and the same pods", async () => {
    const [ours, theirs] = await both("coredns", "Deployment");
    expect(ours).toEqual(theirs);
  });

  test("kube-proxy has the same objects, and the same pods but for their annotations", async () => {
    const [ours, theirs] = await both("kube-proxy", "DaemonSet");
    delete ours.template.metadata.annotations;
    expect(ours).toEqual(theirs);
  });
});

test.each([
  [undefined, ""],
  ["10.244.0.0/16,fd00::/56", "10.244.0.0/16,fd00::/56"],
])("kube-proxy's configuration on a cluster whose pod range is %s", async (podCIDR, clusterCIDR) => {
  const { data } = ofKind(await render("kube-proxy", "1.34.3", { facts: { podCIDR } }), "ConfigMap");
  expect(parseYaml(data["config.conf"], "config")).toMatchObject([{ mode: "iptables", clusterCIDR }]);
  expect(parseYaml(data["kubeconfig.conf"], "kubeconfig")[0].clusters[0].cluster.server).toBe(FACTS.apiServer);
});

test("a whole Corefile and the replicas are values", async () => {
  const objects = await render("coredns", "1.12.1", { values: { corefile: ". {\n  whoami\n}\n", replicas: 5 } });
  expect(ofKind(objects, "ConfigMap").data).toEqual({ Corefile: ". {\n  whoami\n}\n" });
  expect(ofKind(objects, "Deployment").spec.replicas).toBe(5);
});

test("CoreDNS's probe has the Deployment's image and pull secrets, and a patch turns it off", async () => {
  const strict = (kind, name, operation) => ({
    target: { kind, name },
    strict: true,
    patch: JSON.stringify([operation]),
  });
  const secrets = { op: "add", path: "/spec/template/spec/imagePullSecrets", value: [{ name: "login" }] };
  const { hooks } = await renderWhole("coredns", "1.12.1", {
    patches: [strict("Deployment", "coredns", secrets)],
    imageMirrors: [{ from: "registry.k8s.io", to: "mirror.example.com" }],
  });
  const { metadata, spec } = (await asStored(hooks[0].object)).spec.template;
  expect([hooks[0].events, metadata.labels["k8s-app"]]).toEqual([["verify"], undefined]);
  expect(spec).toMatchObject({
    imagePullSecrets: [{ name: "login" }],
    containers: [{ image: "mirror.example.com/coredns/coredns:v1.12.1", args: ["-conf", "/etc/coredns/Corefile"] }],
  });
  const off = strict("Job", "coredns-verify", { op: "remove", path: "" });
  expect((await renderWhole("coredns", "1.12.1", { patches: [off] })).hooks).toEqual([]);
});

/** Runs a Corefile with its listeners moved to free ports on loopback, and gives the port that serves DNS and the process. */
async function serve(corefile) {
  const ports = {};
  for (const port of [53, 8080, 8181, 9153, 9253]) ports[port] = await freePort();
  const moved = corefile
    .replace(/:53\b/g, `:${ports[53]}`)
    .replace(/ (127\.0\.0\.1)?:(8080|8181|9153|9253)\b/g, (_, __, port) => ` 127.0.0.1:${ports[port]}`)
    // Newer than the CoreDNS on conda-forge.
    .replace(/^ *disable .*\n/gm, "");
  const conf = join(writeTree({ Corefile: moved }), "Corefile");
  const server = spawn(await findBinary("coredns"), ["-conf", conf], { stdio: ["ignore", "ignore", "inherit"] });
  onTestFinished(() => void server.kill("SIGKILL"));
  await eventually(async () => expect((await fetch(`http://127.0.0.1:${ports[8080]}/health`)).status).toBe(200));
  return { port: ports[53], server };
}

/** Stands in for the node's resolver, and answers that no name exists. */
async function outsideResolver() {
  const socket = createSocket("udp4").on("message", (query, { port, address }) => {
    query.writeUInt16BE(0x8183, 2);
    socket.send(query, port, address);
  });
  await once(socket.bind(0, "127.0.0.1"), "listening");
  onTestFinished(() => void socket.close());
  return `127.0.0.1:${socket.address().port}`;
}

async function kubeconfigOf(serviceAccount) {
  const path = `/api/v1/namespaces/kube-system/serviceaccounts/${serviceAccount}/token`;
  const { status } = await sandbox.cluster.request(path, { method: "POST", body: { spec: {} } });
  const [config] = parseYaml(readText(sandbox.kubeconfig), "kubeconfig");
  config.users[0].user = { token: status.token };
  return `${join(writeTree({ config }), "config")} ${config["current-context"]}`;
}

test("real CoreDNS, with the package's permissions, resolves a Service through both Corefiles", async () => {
  const objects = await render("coredns", "1.12.1");
  for (const object of objects) await sandbox.cluster.apply(object);
  const outside = await outsideResolver();
  const { port: corednsPort } = await serve(
    ofKind(objects, "ConfigMap")
      .data.Corefile.replace("/etc/resolv.conf", outside)
      .replace("{\n", "{\nbind 127.0.0.1\n")
      .replace("pods insecure", `pods insecure\nkubeconfig ${await kubeconfigOf("coredns")}`),
  );
  const cache = await render("node-local-dns", "1.26.4", { values: { localIP: "127.0.0.1" } });
  const { port: cachePort } = await serve(
    ofKind(cache, "ConfigMap")
      .data.Corefile.replace("__PILLAR__CLUSTER__DNS__", `127.0.0.1:${corednsPort}`)
      .replace("__PILLAR__UPSTREAM__SERVERS__", outside),
  );

  for (const server of [`127.0.0.1:${corednsPort}`, `127.0.0.1:${cachePort}`, `${FACTS.dnsIP}:${cachePort}`]) {
    const resolver = new Resolver();
    resolver.setServers([server]);
    const name = "kube-dns.kube-system.svc.cluster.test";
    expect(await eventually(() => resolver.resolve4(name))).toEqual([FACTS.dnsIP]);
    expect(await resolver.resolvePtr("10.0.96.127.in-addr.arpa")).toEqual([name]);
    await expect(resolver.resolve4("elsewhere.example")).rejects.toMatchObject({ code: "ENOTFOUND" });
  }
});

test("real CoreDNS answers for the zones that a Corefile forwards, ends as the probe needs, and refuses a broken one", async () => {
  const corefileOf = async (values) => ofKind(await render("coredns", "1.12.1", { values }), "ConfigMap").data.Corefile;
  const knowing = async (entry) =>
    `127.0.0.1:${(await serve(`.:53 {\nbind 127.0.0.1\nhealth :8080\nhosts /dev/null {\n${entry}\n}\n}\n`)).port}`;
  const [corp, outside] = [await knowing("10.0.0.7 wiki.corp.example"), await knowing("192.0.2.1 www.example")];
  const usual = (await corefileOf({}))
    .replace("/etc/resolv.conf", outside)
    .replace("{\n", "{\nbind 127.0.0.1\n")
    .replace("pods insecure", `pods insecure\nkubeconfig ${sandbox.kubeconfig} ${sandbox.cluster.context}`)
    .replace("lameduck 5s", "lameduck 10ms");
  const { port, server } = await serve(await corefileOf({ corefile: withZone(usual, corp) }));
  const resolver = new Resolver();
  resolver.setServers([`127.0.0.1:${port}`]);
  expect(await eventually(() => resolver.resolve4("wiki.corp.example"))).toEqual(["10.0.0.7"]);
  expect(await resolver.resolve4("www.example")).toEqual(["192.0.2.1"]);
  server.kill("SIGTERM");
  expect(await once(server, "exit")).toEqual([0, null]);

  const conf = join(writeTree({ Corefile: await corefileOf({ corefile: BROKEN_COREFILE }) }), "Corefile");
  const { status, stdout, stderr } = await runBinary(await findBinary("coredns"), ["-conf", conf]);
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining("Unknown directive 'forwrd'")]);
});
