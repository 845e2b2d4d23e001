// Adoption of what kubectl, kubeadm and reconcilers have installed.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addonDocument, writeTree } from "../../support/files.ts";
import { contentOf } from "../../support/helm.ts";
import { releases, useCluster } from "../../support/live.ts";
import { configMap, crd, deployment, namespace, secret, service, statefulSet } from "../../support/objects.ts";

const live = useCluster();

function app(version, change = () => {}) {
  const object = deployment("app", { image: `example.com/server:${version}` });
  const pod = object.spec.template.spec;
  Object.assign(pod.containers[0], { args: ["--serve", "--v=2"], resources: { limits: { memory: "1024Mi" } } });
  change(pod, object);
  return object;
}
const balancer = (options = {}) => service("app", { type: "LoadBalancer", ...options });
const TOLERATION = { key: "dedicated", operator: "Exists" };
const INTERNAL = { "service.beta.kubernetes.io/aws-load-balancer-internal": "true" };

/** As `kubectl apply` creates objects, which also takes hold of the server's defaults. */
async function install(name, objects, fieldManager = "kubectl-client-side-apply") {
  await live.create(namespace(name));
  for (const each of objects)
    await live.cluster.create(
      { ...each, metadata: { ...each.metadata, namespace: each.kind.startsWith("Custom") ? undefined : name } },
      { fieldManager },
    );
}

const contents = (name, ...kinds) =>
  Promise.all(kinds.map(async (kind) => contentOf(await live.get(kind, `${name}/app`))));
const podOf = async (name) => (await live.get("Deployment", `${name}/app`)).spec.template.spec;
const specOf = async (name) => (await live.get("Addon", name))?.spec;

async function installEdited(name) {
  const later = app("2.0.0", (pod) => {
    pod.containers.unshift({ name: "proxy", image: "example.com/proxy:1" });
    pod.containers[1].args.unshift("--new");
    pod.tolerations = [{ key: "upstream", operator: "Exists" }];
  });
  live.publish({ [name]: releases([app("1.0.0"), balancer()], [later, balancer()]) });
  const edited = app("1.0.0", (pod) => {
    pod.tolerations = [TOLERATION];
    pod.containers[0].args = ["--serve", "--v=5"];
    pod.containers[0].env = [{ name: "DB_PASSWORD", value: "hunter2-hunter2" }];
  });
  await install(name, [edited, balancer({ loadBalancerSourceRanges: ["10.0.0.0/8"], annotations: INTERNAL })]);
}

test("what the release lacks is kept, shown in the plan and the Addon, and survives an upgrade", async () => {
  await installEdited("edge");
  const before = await contents("edge", "Deployment", "Service");
  const { stdout } = await live.run(0, "apply edge --adopt");
  expect(stdout).toMatch(/adopt +edge +1\.0\.0/);
  expect(stdout).toMatch(/Carries patch of Service edge\/app: .*spec.loadBalancerSourceRanges/);
  expect(await contents("edge", "Deployment", "Service")).toEqual(before);
  const patches = (await specOf("edge")).patches.map(({ patch }) => patch).join("");
  expect(patches).toMatch(/10\.0\.0\.0\/8/);
  expect(patches).not.toMatch(/imagePullPolicy|1Gi|sessionAffinity/);
  expect(stdout + JSON.stringify([await specOf("edge"), await live.get("InstallPlan", "run-1")])).not.toContain(
    "hunter2",
  );
  expect(await live.steps("edge")).toEqual([]);

  // A file that never had what was carried does not drop it.
  const file = live.file(addonDocument("edge", { version: "2.0.0" }));
  expect((await live.run(0, "plan --diff -f", file)).stdout).not.toContain("hunter2");
  await live.run(0, "apply -f", file);
  const pod = await podOf("edge");
  expect(pod.tolerations).toEqual([{ key: "upstream", operator: "Exists" }, TOLERATION]);
  expect(pod.containers[1]).toMatchObject({ args: ["--new", "--serve", "--v=5"], env: [{ value: "hunter2-hunter2" }] });
  expect(await contents("edge", "Service")).toEqual([before[1]]);

  await live.run(0, "apply --adopt --overwrite -f", file);
  expect((await live.get("Service", "edge/app")).spec.loadBalancerSourceRanges).toBeUndefined();
});

test("an adoption and its upgrade can be rehearsed", async () => {
  await installEdited("tried");
  const { stdout, stderr } = await live.run(0, "rehearse tried@2.0.0 --adopt --catalog", live.catalog);
  expect([live.proxy.writes(), stdout + stderr]).toEqual([
    [],
    expect.stringMatching(/adopt tried 1\.0\.0[\s\S]*upgrade tried/),
  ]);
});

test("--overwrite gives the edits up, and the diff shows each field that goes", async () => {
  await installEdited("plain");
  const { stdout } = await live.run(0, "plan plain --adopt --overwrite --diff");
  for (const field of ["loadBalancerSourceRanges", "aws-load-balancer-internal", "tolerations", "env"])
    expect(stdout).toMatch(new RegExp(`^ *- .*${field}`, "m"));
  expect(stdout).not.toContain("hunter2");
  await live.run(0, "apply plain --adopt --overwrite");
  expect((await podOf("plain")).tolerations).toBeUndefined();
  expect((await live.get("Service", "plain/app")).metadata.annotations).toBeUndefined();
});

test("scan --wanted writes what an adoption would carry, and a saved plan adopts with it", async () => {
  await installEdited("server");
  const file = join(writeTree(), "addons.yaml");
  await live.run(0, "scan --wanted", file);
  const wanted = readFileSync(file, "utf8");
  expect(wanted).toMatch(/10\.0\.0\.0\/8/);
  expect(wanted).not.toContain("hunter2");
  expect(readFileSync(`${file}.secrets`, "utf8")).toContain("hunter2");

  const saved = join(writeTree(), "plan.json");
  await live.run(0, "plan server --adopt --out", saved);
  expect(readFileSync(saved, "utf8")).not.toContain("hunter2");
  await live.patch("Service", "server/app", { spec: { loadBalancerSourceRanges: ["10.1.0.0/16"] } });
  expect(await live.refused(3, "apply --plan", saved)).toContain(
    "what would be carried into the Addon server has changed",
  );
  await live.patch("Service", "server/app", { spec: { loadBalancerSourceRanges: ["10.0.0.0/8"] } });
  const before = await contents("server", "Deployment", "Service");
  await live.run(0, "apply --plan", saved);
  expect(await contents("server", "Deployment", "Service")).toEqual(before);
  for (const kind of ["Deployment", "Service"])
    await live.cluster.delete({ ...before[kind === "Service" ? 1 : 0], namespace: "server" });
});

test("an edited file follows the release's own changes, and an upgrade that it no longer fits stops", async () => {
  const corefile = (...lines) =>
    configMap("app", { Corefile: `.:53 {\n${lines.map((line) => `  ${line}\n`).join("")}}\n` });
  const usual = ["errors", "health", "ready", "forward . /etc/resolv.conf", "cache 30", "loop", "reload"];
  const mine = (object) =>
    configMap("app", {
      Corefile: object.data.Corefile.replace("cache 30", "cache 60").replace(
        "reload",
        "reload\n}\ncorp:53 {\n  forward . 10.0.0.2",
      ),
    });
  const second = corefile("log", ...usual);
  live.publish({
    dns: releases([app("1.0.0"), corefile(...usual)], [app("2.0.0"), second], [app("3.0.0"), corefile("other")]),
  });
  const mirrored = app("1.0.0", (pod) =>
    Object.assign(pod.containers[0], { image: "mirror.example.com/server:1.0.0" }),
  );
  await install("dns", [mirrored, mine(corefile(...usual))], "kubeadm");
  await live.run(0, "apply dns@2.0.0 --adopt");
  expect((await live.get("ConfigMap", "dns/app")).data).toEqual(mine(second).data);
  expect(await live.imageOf("dns/app")).toBe("mirror.example.com/server:2.0.0");
  expect(await live.refused(3, "apply dns@3.0.0")).toMatch(
    /no longer fit 3\.0\.0.*\n.*data\.Corefile of ConfigMap dns\/app/,
  );
});

test("an adoption is at the running version, then come the hops, and a rollback walks back and gives it back", async () => {
  const hop = (version) => deployment("app", { image: `example.com/hop:${version}` });
  const hops = releases([hop("1.0.0")], [hop("2.0.0"), configMap("added")], {
    objects: [hop("3.0.0")],
    upgradesFrom: "2",
  });
  live.publish({ hop: { detect: { images: ["example.com/hop"] }, ...hops } });
  await install("hop", [hop("1.0.0")]);
  await live.run(0, "apply -f", live.file(addonDocument("hop", { managed: false })));
  const before = await live.get("Deployment", "hop/app");
  const { stdout } = await live.run(0, "apply hop@3.0.0 --adopt");
  expect(stdout).toMatch(
    /adopt +hop +1\.0\.0.*\n.*upgrade +hop +1\.0\.0 → 2\.0\.0.*\n.*upgrade +hop +2\.0\.0 → 3\.0\.0/,
  );

  expect((await live.run(0, "rollback")).stdout).toMatch(/2\.0\.0 → 1\.0\.0.*\n.*give back +hop +1\.0\.0/);
  const after = await live.get("Deployment", "hop/app");
  expect([after.spec, after.metadata.uid, after.metadata.labels]).toEqual([
    before.spec,
    before.metadata.uid,
    undefined,
  ]);
  expect(after.metadata.managedFields.map(({ manager }) => manager)).not.toContain("addonctl");
  expect([await specOf("hop"), await live.get("ConfigMap", "hop/added")]).toEqual([{ managed: false }, undefined]);
});

test("a patch that the catalog does not list is adopted as it is, and its image does not stay behind", async () => {
  live.publish({ patchy: releases([app("1.0.0")], [app("2.0.0")]) });
  await install("patchy", [app("1.0.7")]);
  const before = await contents("patchy", "Deployment");
  await live.run(0, "apply patchy --adopt");
  expect([await live.versions(), await contents("patchy", "Deployment")]).toEqual([{ patchy: "1.0.7" }, before]);
  await live.run(0, "apply patchy@2.0.0");
  expect(await live.imageOf("patchy/app")).toBe("example.com/server:2.0.0");
});

test("what the user's own spec changes is a step of its own, after the adoption", async () => {
  const sized = app("1.0.0", (_, object) => Object.assign(object.spec, { replicas: "${{ values.replicas }}" }));
  const release = { objects: [sized], manifests: { path: "1.0.0.yaml", substitute: true } };
  live.publish({ sized: { values: { replicas: 1 }, ...releases(release) } });
  await install("sized", [
    app("1.0.0", (pod, object) =>
      Object.assign(object.spec, { replicas: 2 }, Object.assign(pod, { tolerations: [TOLERATION] }) && {}),
    ),
  ]);
  const { stdout } = await live.run(
    0,
    "apply --adopt -f",
    live.file(addonDocument("sized", { values: { replicas: 3 } })),
  );
  expect(stdout).toMatch(/adopt +sized[\s\S]*reconfigure +sized/);
  expect((await live.get("Deployment", "sized/app")).spec).toMatchObject({
    replicas: 3,
    template: { spec: { tolerations: [TOLERATION] } },
  });
});

test("a failed run gives every object back as it was found, a CRD of Kubernetes' own groups too", async () => {
  const guarded = (...versions) => {
    const object = crd("Gate", { group: "gateway.networking.k8s.io", versions, storage: "v1" });
    object.metadata.annotations = { "api-approved.kubernetes.io": "https://example.com/approval" };
    return object;
  };
  live.publish({ gates: releases([app("1.0.0"), guarded("v1")], [app("unpullable"), guarded("v1", "v2")]) });
  await install("gates", [app("1.0.0"), guarded("v1")]);
  const state = async () => {
    const objects = [
      await live.get("Deployment", "gates/app"),
      await live.get("CustomResourceDefinition", "gates.gateway.networking.k8s.io"),
    ];
    return objects.map(({ spec, metadata }) => [
      spec,
      metadata.uid,
      metadata.labels,
      metadata.annotations?.["api-approved.kubernetes.io"],
    ]);
  };
  const before = await state();
  for (const flags of ["--adopt", "--adopt --overwrite"]) {
    expect((await live.run(1, `apply gates@2.0.0 --timeout 2s ${flags}`)).stderr).toContain("has been rolled back");
    expect([await state(), await live.versions()]).toEqual([before, {}]);
  }
});

test.each([
  [
    "Flux's HelmRelease flux-system/web",
    { labels: { "helm.toolkit.fluxcd.io/name": "web", "helm.toolkit.fluxcd.io/namespace": "flux-system" } },
  ],
  ["Flux's Kustomization", {}, "kustomize-controller"],
  ["Argo CD's Application web", { annotations: { "argocd.argoproj.io/tracking-id": "web:apps/Deployment:web/app" } }],
  ["Amazon EKS", { labels: { "eks.amazonaws.com/component": "kube-proxy" } }],
  ["GKE", { annotations: { "components.gke.io/component-name": "kubedns" } }],
  ["AKS", { labels: { "kubernetes.azure.com/managedby": "aks" } }],
])("what %s manages is refused by name, until it has been released", async (owner, marks, manager = undefined) => {
  const name = `owned-${owner.toLowerCase().replace(/\W+/g, "-").slice(0, 12)}x`;
  live.publish({
    [name]: {
      detect: { images: [`example.com/${name}`] },
      ...releases([deployment("app", { image: `example.com/${name}:1.0.0` })]),
    },
  });
  await install(name, [deployment("app", { image: `example.com/${name}:1.0.0`, ...marks })], manager);
  expect(await live.refused(3, `apply ${name} --adopt`)).toMatch(new RegExp(`managed by ${owner}[\\s\\S]*--released`));
  const file = join(writeTree(), "addons.yaml");
  expect((await live.run(0, "scan --wanted", file)).stderr).toContain(`managed by ${owner}`);
  expect(readFileSync(file, "utf8")).toContain("managed: false");
  await live.run(0, `apply ${name} --adopt --released`);
  expect(JSON.stringify((await live.get("Deployment", `${name}/app`)).metadata.labels)).not.toContain("fluxcd");
});

test("what an operator has made is refused, and so is an install under other names", async () => {
  const node = deployment("node", { image: "example.com/mesh:1.0.0" });
  live.publish({ mesh: releases([node]), twin: releases([deployment("twin", { image: "example.com/twin:1.0.0" })]) });
  await live.create(crd("Installation", { scope: "Cluster" }));
  await expect
    .poll(() => live.create({ apiVersion: "example.com/v1", kind: "Installation", metadata: { name: "default" } }))
    .toBeUndefined();
  const { apiVersion, kind, metadata } = await live.get("example.com/v1/Installation", "default");
  const ownerReferences = [{ apiVersion, kind, name: "default", uid: metadata.uid, controller: true }];
  await install("mesh-system", [{ ...node, metadata: { name: "node", ownerReferences } }]);
  expect(await live.refused(3, "apply mesh --adopt --released")).toContain("the operator of the Installation default");

  await install("twin", [deployment("other", { image: "example.com/twin:1.0.0" })]);
  expect(await live.refused(3, "apply twin --adopt")).toMatch(/runs as Deployment twin\/other.*second copy/);
});

test("quantities and defaults of a claim template compare by meaning", async () => {
  const set = (spec) => {
    const claim = { metadata: { name: "data" }, spec: { accessModes: ["ReadWriteOnce"], ...spec } };
    return statefulSet("app", { replicas: 0, volumeClaimTemplates: [claim] });
  };
  const first = set({ resources: { requests: { storage: "1024Mi" } } });
  live.publish({
    store: releases([first], [set({ volumeMode: "Filesystem", resources: { requests: { storage: "1Gi" } } })]),
  });
  await install("store", [first]);
  await live.run(0, "apply store@1.0.0 --adopt");
  expect((await specOf("store")).patches).toBeUndefined();
  await live.run(0, "apply store@2.0.0");
});

test("an install over objects that were made for it keeps what they have, and a later takeover that would not is refused", async () => {
  const withSecret = [app("2.0.0"), balancer(), secret("app", { key: "theirs" })];
  live.publish({ ahead: releases([app("1.0.0"), balancer()], withSecret) });
  await install("ahead", [
    balancer({ loadBalancerSourceRanges: ["10.0.0.0/8"] }),
    secret("app", { key: "my-own-key" }),
  ]);
  await live.run(0, "apply ahead@1.0.0 --adopt");
  expect((await live.get("Service", "ahead/app")).spec.loadBalancerSourceRanges).toEqual(["10.0.0.0/8"]);
  expect(await live.refused(3, "apply ahead@2.0.0 --adopt")).toContain("data.key of Secret ahead/app");
});
