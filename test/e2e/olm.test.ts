import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { ADDON, CRD, SECRET, SERVICE } from "../../src/cluster/types.ts";
import { returnToOlm } from "../../src/installers/olm/adoption.ts";
import { scanOlm } from "../../src/installers/olm/detect.ts";
import { describeObject, refOf } from "../../src/model/object.ts";
import { compareVersions } from "../../src/model/version.ts";
import { renderBundle } from "../../src/render/bundle/render.ts";
import { addonDocument, corpus, corpusIsAbsent, writeTree } from "../support/files.ts";
import { crd, images, object } from "../support/objects.ts";
import { bundleFiles, kindOf, olmPackage, rule, webhookDefinition } from "../support/olm.ts";
import { cleanUpAsOlm, created, installAsExtension, installAsOlm, OLM_CRDS } from "../support/olm-cluster.ts";
import { pushImage, registryIsAbsent, startRegistry } from "../support/registry.ts";
import { startSandbox } from "../support/sandbox.ts";
import { eventually } from "../support/wait.ts";

const sandbox = await startSandbox({ webhooks: true });
const { cluster } = sandbox;
afterAll(() => sandbox.stop());
// Early, since the garbage collector takes up to half a minute to learn of a new kind.
for (const definition of OLM_CRDS) await cluster.apply(definition);

async function succeeds(...args) {
  const { status, stderr } = await sandbox.addonctl(args);
  expect(status, stderr).toBe(0);
  await cluster.discovery({ refresh: true });
}
const apply = (catalog, ...args) => succeeds("apply", "--yes", "--catalog", catalog, ...args);
const versionOf = async (name) => (await cluster.get({ ...ADDON, name }))?.status?.version;
const deploymentOf = (name) => cluster.get({ apiVersion: "apps/v1", kind: "Deployment", namespace: name, name });

test("the API server trusts webhooks that serve our certificate, which outlasts an upgrade and a rollback", async () => {
  const port = { containerPort: 18443 };
  const webhookdefinitions = [
    webhookDefinition("widget", "ValidatingAdmissionWebhook", port),
    webhookDefinition("widget", "ConversionWebhook", { ...port, conversionCRDs: ["widgets.example.com"] }),
  ];
  const options = { webhookdefinitions, shipped: [crd("Widget", { versions: ["v1beta1", "v1"] })] };
  const catalog = writeTree({ ...bundleFiles("widget", "1.0.0", options), ...bundleFiles("widget", "1.1.0", options) });
  const certificate = async () =>
    (await cluster.get({ ...SECRET, namespace: "widget", name: "widget-service-cert" })).data;
  const credentials = (data) => ({ cert: atob(data["tls.crt"]), key: atob(data["tls.key"]) });
  const create = (name) =>
    cluster.with({ patienceMs: 0 }).create(object("example.com/v1beta1", "Widget", name, { namespace: "widget" }));
  await apply(catalog, "widget@1.0.0");
  const issued = await certificate();

  const input = { name: "widget", namespace: "widget", values: {}, now: new Date() };
  const other = (await renderBundle(join(catalog, "widget/1.0.0"), input)).objects.find(
    ({ kind }) => kind === "Secret",
  );
  const server = createServer(credentials(other.data), async (request, response) => {
    const { apiVersion, kind, request: review } = await json(request);
    const convertedObjects = review.objects?.map((each) => ({ ...each, apiVersion: review.desiredAPIVersion }));
    const answer = { uid: review.uid, allowed: review.name !== "bad", convertedObjects, result: { status: "Success" } };
    response.setHeader("content-type", "application/json").end(JSON.stringify({ apiVersion, kind, response: answer }));
  });
  onTestFinished(() => void server.close().closeAllConnections());
  // The sandbox's Services have addresses on loopback.
  const { spec } = await cluster.get({ ...SERVICE, namespace: "widget", name: "widget-service" });
  await once(server.listen(port.containerPort, spec.clusterIP), "listening");
  await eventually(() => expect(create("early")).rejects.toThrow("certificate signed by unknown authority"));

  server.setSecureContext(credentials(issued));
  await eventually(() => expect(create("bad")).rejects.toThrow('"check.widget.example.com" denied the request'));
  await create("good");
  await apply(catalog, "widget@1.1.0");
  expect([await versionOf("widget"), await certificate()]).toEqual(["1.1.0", issued]);
  await succeeds("rollback", "--yes");
  expect([await versionOf("widget"), await certificate()]).toEqual(["1.0.0", issued]);
  const widgets = await cluster.list({ apiVersion: "example.com/v1beta1", kind: "Widget" });
  expect(widgets.map(({ metadata }) => metadata.name)).toEqual(["good"]);
  expect((await sandbox.addonctl(["plan", "--catalog", catalog, "-o", "json"])).json().spec.steps).toEqual([]);
});

test.skipIf(registryIsAbsent())("a catalog image names a bundle image, and both come from a registry", async () => {
  const { host, stop } = await startRegistry();
  onTestFinished(stop);
  const { digest } = await pushImage(`${host}/gear-bundle:1`, [bundleFiles("gear", "1.0.0", { at: "" })]);
  const documents = olmPackage("gear");
  documents[2].image = `${host}/gear-bundle@${digest}`;
  const files = { "catalog/gear/catalog.json": documents.map((each) => JSON.stringify(each)).join("\n") };
  await pushImage(`${host}/index:1`, [files], {
    labels: { "operators.operatorframework.io.index.configs.v1": "/catalog" },
  });
  await apply(`oci://${host}/index:1`, "gear");
  expect([await versionOf("gear"), (await deploymentOf("gear")).status.availableReplicas]).toEqual(["1.0.0", 1]);
});

describe.skipIf(corpusIsAbsent())("published bundles", () => {
  const bundles = join(corpus, "olm/bundles");
  // Kuadrant brings its three dependencies along, and so comes after them.
  const all = [
    "node-maintenance-operator",
    "authorino-operator",
    "dns-operator",
    "limitador-operator",
    "kuadrant-operator",
    "gitlab-operator-kubernetes",
    "dynatrace-operator",
  ];

  test.each(process.env.ADDONCTL_ALL_BUNDLES ? all : all.slice(0, 1))(
    "%s installs, upgrades and rolls back",
    { timeout: 900_000 },
    async (name) => {
      const [oldest, ...newer] = readdirSync(join(bundles, name)).sort(compareVersions);
      await apply(bundles, `${name}@${oldest}`);
      for (const version of newer) {
        const before = await versionOf(name);
        await apply(bundles, `${name}@${version}`);
        expect(await versionOf(name)).toBe(version);
        await succeeds("rollback", "--yes");
        expect(await versionOf(name)).toBe(before);
        if (version !== newer.at(-1)) await apply(bundles, `${name}@${version}`);
      }
      await succeeds("remove", "--yes", name);
    },
  );
});

describe("taking over from OLM", () => {
  const stopOlm = new AbortController();
  const olm = cleanUpAsOlm(cluster, stopOlm.signal).catch((error) =>
    expect(stopOlm.signal.aborted, error.stack).toBe(true),
  );
  afterAll(() => {
    stopOlm.abort();
    return olm;
  });

  const modes = ["AllNamespaces", "OwnNamespace"];
  function catalogOf(name, options = {}) {
    const reader = object("rbac.authorization.k8s.io/v1", "ClusterRole", `${name}-reader`, { rules: [rule("pods")] });
    const bundle = (version) => bundleFiles(name, version, { modes, shipped: [crd(kindOf(name)), reader], ...options });
    return writeTree({ ...bundle("1.0.0"), ...bundle("1.1.0"), ...bundle("1.2.0") });
  }
  const liveOf = (objects) => Promise.all(objects.map((each) => cluster.get(refOf(each))));
  /** Those of the objects that are still the very same. */
  async function surviving(objects) {
    const live = await liveOf(objects);
    return objects.filter(({ metadata }, index) => live[index]?.metadata.uid === metadata.uid).map(describeObject);
  }
  /** Returns once the garbage collector has dealt with all that was deleted before. */
  async function collected() {
    const { metadata } = await cluster.create(object("v1", "ConfigMap", "owner", { namespace: "default" }));
    const dependent = object("v1", "ConfigMap", "dependent", { namespace: "default" });
    dependent.metadata.ownerReferences = [{ apiVersion: "v1", kind: "ConfigMap", name: "owner", uid: metadata.uid }];
    await cluster.create(dependent);
    await cluster.delete({ ...refOf(dependent), name: "owner" });
    await eventually(async () => expect(await cluster.get(refOf(dependent))).toBeUndefined());
  }

  test("an Addon with managed: false gets the version that OLM runs", async () => {
    const [operator, , subscription] = await installAsOlm(cluster, "wedge", { modes });
    onTestFinished(async () => {
      await cluster.patch(refOf(operator), { metadata: { finalizers: null } });
      for (const record of [subscription, operator]) await cluster.delete(refOf(record));
    });
    // With the workload gone, OLM's records are all that shows the version.
    await cluster.delete(refOf(await deploymentOf("wedge")));
    const file = join(writeTree({ "addons.yaml": addonDocument("wedge", { managed: false }) }), "addons.yaml");
    const args = ["plan", "--catalog", catalogOf("wedge"), "-f", file, "wedge@1.1.0", "-o", "json"];
    const { stdout, stderr } = await sandbox.addonctl(args);
    expect(JSON.parse(stdout).spec?.steps, stderr).toMatchObject([{ addon: "wedge", from: "1.0.0", to: "1.1.0" }]);
  });

  test("a failed adoption deletes nothing, and gives the operator back", async () => {
    const made = await installAsOlm(cluster, "lever", { modes });
    const catalog = catalogOf("lever", { image: images.crashing });
    const { status, stderr } = await sandbox.addonctl([
      "apply",
      "--yes",
      "--adopt",
      "--timeout",
      "3s",
      "--catalog",
      catalog,
      "lever",
    ]);
    expect(stderr).toContain("adopt lever 1.0.0");
    expect(status, stderr).toBe(1);
    await collected();
    const [operator, group, subscription, ...rest] = await liveOf(made);
    expect([operator.spec, subscription.spec, subscription.status]).toEqual([
      made[0].spec,
      made[2].spec,
      made[2].status,
    ]);
    expect(await surviving(made)).toEqual([group, ...rest].map(describeObject));
    const ties = ({ metadata }, uid) => [metadata.labels, metadata.ownerReferences?.map((each) => each.uid === uid)];
    expect(rest.map((each) => ties(each, operator.metadata.uid))).toEqual(
      made.slice(3).map((each) => ties(each, made[0].metadata.uid)),
    );
    expect((await deploymentOf("lever")).spec.template).toEqual(
      made.find(({ kind }) => kind === "Deployment").spec.template,
    );
    await cluster.patch(refOf(operator), { metadata: { finalizers: null } });
    for (const record of [subscription, operator]) await cluster.delete(refOf(record));
  });

  test("scan gives the specs, and after --adopt, removing OLM deletes nothing", async () => {
    const config = { env: [{ name: "LOG", value: "debug" }] };
    const subscription = { installPlanApproval: "Manual", config };
    const conversion = webhookDefinition("spring", "ConversionWebhook", { conversionCRDs: ["springs.example.com"] });
    const options = { modes, webhookdefinitions: [conversion] };
    const classic = await installAsOlm(cluster, "spring", { ...options, subscription, watched: ["spring"] });
    const extension = await installAsExtension(cluster, "pulley");
    const data = await eventually(() =>
      created(cluster, object("example.com/v1", "Pulley", "mine", { namespace: "default" })),
    );
    const input = { name: "spring", namespace: "spring", values: {}, now: new Date() };
    const catalogs = [catalogOf("spring", options), "--catalog", catalogOf("pulley")];
    const { objects } = await renderBundle(join(catalogs[0], "spring/1.0.0"), input);
    const secret = objects.find(({ kind }) => kind === "Secret");
    const { "ca.crt": olmCAKey, "ca.key": _, ...served } = secret.data;
    await created(cluster, { ...secret, data: { ...served, olmCAKey } });
    const copy = { name: "spring.v1.0.0", namespace: "default", labels: { "olm.copiedFrom": "spring" } };
    await created(cluster, { ...classic[0], metadata: copy });
    const following = { channel: "stable", updates: "latest" };
    expect(await scanOlm(cluster)).toEqual({
      warnings: [],
      addons: [
        { name: "pulley", version: "1.0.0", spec: { ...following, namespace: "pulley", version: ">=1.0.0 <2.0.0" } },
        {
          name: "spring",
          version: "1.0.0",
          spec: {
            ...following,
            namespace: "spring",
            approval: "manual",
            values: { watchNamespaces: ["spring"], config },
          },
        },
      ],
    });

    const wanted = join(writeTree(), "addons.yaml");
    await succeeds("scan", "--wanted", wanted, "--catalog", ...catalogs);
    await apply(...catalogs, "-f", wanted, "--adopt");
    expect([await versionOf("spring"), await versionOf("pulley"), await scanOlm(cluster)]).toEqual([
      "1.0.0",
      "1.0.0",
      { addons: [], warnings: [] },
    ]);

    for (const definition of OLM_CRDS) await cluster.delete(refOf(definition));
    await eventually(async () => expect(await liveOf(OLM_CRDS)).toEqual(OLM_CRDS.map(() => undefined)));
    await collected();
    const kept = (name) => [
      `ServiceAccount ${name}/${name}`,
      `Deployment ${name}/${name}`,
      `ConfigMap ${name}/made-by-the-operator`,
      `ClusterRole ${name}-reader`,
      `CustomResourceDefinition ${name}s.example.com`,
    ];
    const made = [...classic, ...extension, data];
    expect(await surviving(made)).toEqual([...kept("spring"), ...kept("pulley"), "Pulley default/mine"]);
    const marks = (await liveOf(made)).flatMap((each) => {
      const { labels, annotations, ownerReferences = [] } = each?.metadata ?? {};
      return [
        ...ownerReferences,
        ...Object.keys({ ...labels, ...annotations }).filter((key) => /olm|coreos|operatorframework/.test(key)),
      ];
    });
    expect(marks).toEqual([]);
    expect((await deploymentOf("spring")).spec.template.spec.containers[0].env).toEqual(config.env);
    const { conversion: live } = (await cluster.get({ ...CRD, name: "springs.example.com" })).spec;
    expect(live.webhook.clientConfig.caBundle).toBe(olmCAKey);
    expect((await cluster.get(refOf(secret))).data).toMatchObject(served);

    // With OLM gone there is no owner to return to, and an object that named one would be collected.
    const returned = [];
    await returnToOlm(cluster, { objects, found: classic }, async (found) => void returned.push(...found));
    expect(returned.filter(({ kind }) => kind === "Deployment")).toMatchObject([{ metadata: { ownerReferences: [] } }]);
  });
});
