import { describe, expect, onTestFinished, test } from "vitest";
import { startController } from "../../support/controller.ts";
import { writeCatalog, writeTree } from "../../support/files.ts";
import { ref, releases } from "../../support/live.ts";
import { configMap, job, object, serviceAccount } from "../../support/objects.ts";
import { chart } from "../../support/rendering.ts";
import { eventually } from "../../support/wait.ts";
import { edit, hook, live, VALIDATING, validating, webhook } from "./shared.ts";

const RBAC = "rbac.authorization.k8s.io";

/** The shape of ingress-nginx, and a Job that must not run twice. */
function release(name, { annotations, ...options } = {}) {
  const certgen = job("certgen", { annotations, ...options });
  certgen.spec.template.spec.serviceAccountName = "certgen";
  certgen.spec.template.spec.containers[0].args = ["patch", `--webhook-name=${name}`];
  const rule = { apiGroups: ["admissionregistration.k8s.io"], resources: ["validatingwebhookconfigurations"] };
  return [
    validating(name, hook(name)),
    serviceAccount("certgen"),
    object(`${RBAC}/v1`, "ClusterRole", name, { rules: [{ ...rule, verbs: ["get", "update"] }] }),
    object(`${RBAC}/v1`, "ClusterRoleBinding", name, {
      roleRef: { apiGroup: RBAC, kind: "ClusterRole", name },
      subjects: [{ kind: "ServiceAccount", namespace: name, name: "certgen" }],
    }),
    certgen,
    job("migrate", { annotations }),
    configMap("c", { a: "1", b: "1" }),
  ];
}

/** The sandbox runs no containers, so this does what the Job's would, once for each time that it is created. */
function standInForJob(name) {
  const started = [];
  const patches = [];
  const patch = ({ webhooks }) => Object.assign(webhooks[0].clientConfig, webhook.clientConfig);
  live.proxy.meddle = async ({ isWrite, method, path }) => {
    const [, created] = (isWrite && method === "PATCH" && path.match(`/${name}/jobs/(.*)`)) || [];
    if (!created || (await live.get("Job", `${name}/${created}`))) return;
    started.push(created);
    if (created !== "certgen") return;
    const exists = await live.get(VALIDATING, name);
    patches.push(eventually(() => edit(VALIDATING, name, patch, "kube-webhook-certgen")));
    if (exists) await patches.at(-1);
  };
  return { started, settled: () => Promise.all(patches) };
}

const caOf = async (name) => (await live.get(VALIDATING, name))?.webhooks[0].clientConfig.caBundle;

describe("a webhook configuration whose CA a Job wrote", () => {
  const publishing = (options) => (name) => live.publish({ [name]: releases(release(name, options)) });
  const publishChart = (name) => {
    const annotations = { "helm.sh/hook": "post-install", "helm.sh/hook-delete-policy": "hook-succeeded" };
    const objects = release(name, { annotations });
    for (const { metadata } of objects.slice(1, 4)) metadata.annotations = annotations;
    const files = chart({ "templates/all.yaml": objects }, { directory: `${name}/chart` });
    live.catalog = writeCatalog({ [name]: releases({ manifests: { helm: { chart: "chart" } } }) }, writeTree(files));
  };

  test.each([
    ["stays", "staying", publishing({})],
    ["deletes itself", "fleeting", publishing({ ttlSecondsAfterFinished: 0 })],
    ["is a chart's hook, deleted along with its service account", "charted", publishChart],
  ])("has it again after a repair, where the Job %s", async (_, name, publish) => {
    publish(name);
    const { started, settled } = standInForJob(name);
    await live.run(0, `apply ${name}`);
    await settled();
    expect(started.splice(0).sort()).toEqual(["certgen", "migrate"]);
    await live.cluster.delete(ref(VALIDATING, name));
    await live.run(0, "apply");
    expect([await caOf(name), started]).toEqual([webhook.clientConfig.caBundle, ["certgen"]]);
  });

  test("has it again after the controller's repair, and the controller gives up a field that a program takes back", async () => {
    live.publish({ healed: releases(release("healed", { ttlSecondsAfterFinished: 0 })) });
    const { settled } = standInForJob("healed");
    await live.run(0, "apply healed");
    await settled();
    await live.run(4, "apply --to-kubernetes 1.35");
    for (const each of [ref(VALIDATING, "healed"), ref("ConfigMap", "healed/c")]) await live.cluster.delete(each);
    const controller = await startController(live.sandbox, ["--interval", "2s"], { KUBECONFIG: live.proxy.kubeconfig });
    onTestFinished(() => controller.stop());
    // Beside a paused run it starts no Job, and a webhook without its CA would be worse than none.
    await eventually(async () => expect(await live.get("ConfigMap", "healed/c")).toBeDefined());
    expect(await live.get(VALIDATING, "healed")).toBeUndefined();
    await live.run(0, "rollback");
    await eventually(async () => expect(await caOf("healed")).toBe(webhook.clientConfig.caBundle));

    const value = async () => (await live.get("ConfigMap", "healed/c")).data.a;
    const tune = () => live.patch("ConfigMap", "healed/c", { data: { a: "9" } }, { fieldManager: "tuner" });
    await tune();
    await eventually(async () => expect(await value()).toBe("1"));
    await tune();
    // Once a later edit of the same object is taken back, the controller has had its say about this one.
    await live.patch("ConfigMap", "healed/c", { data: { b: "2" } });
    await eventually(async () => expect((await live.get("ConfigMap", "healed/c")).data.b).toBe("1"));
    expect(await value()).toBe("9");
  });
});
