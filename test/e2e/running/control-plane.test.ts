import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { connect } from "../../../src/cluster/cluster.ts";
import { parseYaml } from "../../../src/input/yaml.ts";
import { refOf } from "../../../src/model/object.ts";
import { readSettings } from "../../../src/sandbox/directory.ts";
import { commandPath, succeeded } from "../../support/command.ts";
import { kubeconfigVia, startApiServer, startBalancer } from "../../support/control-plane.ts";
import { writeTree } from "../../support/files.ts";
import { releases, useCluster } from "../../support/live.ts";
import { configMap, object } from "../../support/objects.ts";
import { startSandbox } from "../../support/sandbox.ts";
import { eventually } from "../../support/wait.ts";

const upgrade = ({ directory }, minor) =>
  `"${process.execPath}" "${commandPath}" sandbox upgrade ${minor} --dir "${directory}"`;

async function sandboxOn(kubernetes) {
  const sandbox = await startSandbox({ kubernetes });
  onTestFinished(() => sandbox.stop());
  return sandbox;
}

/** The pod of an API server on 1.33 that gets no connections, as behind a virtual IP. It gives the way to delete it. */
async function showLateServer(cluster) {
  const pod = object("v1", "Pod", "kube-apiserver-cp3", {
    namespace: "kube-system",
    labels: { component: "kube-apiserver" },
    spec: { nodeName: "cp3", containers: [{ name: "kube-apiserver", image: "example.com/kube-apiserver:v1.33.4" }] },
  });
  await cluster.create(pod);
  return () => cluster.delete(refOf(pod), { gracePeriodSeconds: 0 });
}

test("a paused run stays paused until the last API server is upgraded", async () => {
  const sandbox = await sandboxOn("1.33");
  const apply = async () => (await sandbox.addonctl(["apply", "--to-kubernetes", "1.34", "--yes"])).status;
  const finishUpgrade = await showLateServer(sandbox.cluster);
  expect(await apply()).toBe(4);
  await sandbox.upgrade("1.34");
  expect(await apply()).toBe(4);
  await finishUpgrade();
  expect(await apply()).toBe(0);
});

test("a Kubernetes step ends only when every API server behind the address has the new minor", async () => {
  const sandbox = await sandboxOn("1.32");
  const late = await Promise.all([startApiServer(sandbox), startApiServer(sandbox)]);
  const first = readSettings(sandbox.directory).port;
  const ports = [first, ...late.map(({ port }) => port)];
  // The run's own connections are to the first server, and only those after the hook go round.
  let turn = 0;
  const pick = () => (run.output.stderr.includes("The sandbox runs") ? ports[turn++ % 3] : first);
  const env = { KUBECONFIG: kubeconfigVia(sandbox, await startBalancer(pick)) };
  const hook = `echo "hook for $ADDONCTL_KUBERNETES_TO"; [ $ADDONCTL_KUBERNETES_TO = 1.33 ] && ${upgrade(sandbox, "1.33")}`;
  const run = sandbox.start(["apply", "--to-kubernetes", "1.34", "--yes", "--kubernetes-hook", hook], { env });
  await eventually(() => expect(run.output.stderr).toContain("The sandbox runs Kubernetes v1.33"));
  await eventually(() => expect(run.output.stderr).toMatch(/an API server with v1\.32|hook for 1\.34/));
  for (const { port, stop } of late) {
    expect(run.output.stderr).not.toContain("hook for 1.34");
    await stop();
    await startApiServer(sandbox, { port, kubernetes: "1.33" });
  }
  expect((await run.finished).stderr).toMatch(/done +upgrade Kubernetes 1.32 → 1.33[\s\S]*hook for 1.34/);
});

test("the advised repeat closes a run whose hook has jumped two minors", async () => {
  const sandbox = await sandboxOn("1.32");
  const hook = `${upgrade(sandbox, "1.33")} && ${upgrade(sandbox, "1.34")}`;
  const command = ["apply", "--to-kubernetes", "1.34", "--yes", "--kubernetes-hook", hook];
  const unfinished = async () => succeeded(await sandbox.addonctl(["status", "-o", "json"])).json().unfinishedRun;
  expect((await sandbox.addonctl(command)).stderr).toContain("Run the same command again, to plan from there.");
  succeeded(await sandbox.addonctl([...command, "--dry-run"]));
  expect(await unfinished()).toMatchObject({ name: "run-1" });
  succeeded(await sandbox.addonctl(command));
  expect(await unfinished()).toBeUndefined();
});

describe("on one cluster", () => {
  const live = useCluster({ kubernetes: "1.34" });

  test("no hook starts while the pod of an API server shows an earlier minor", async () => {
    live.publish({ shop: releases([configMap("settings")]) });
    onTestFinished(await showLateServer(live.cluster));
    const { stderr } = await live.run(4, "apply --to-kubernetes 1.35 --kubernetes-hook", "exit 9");
    expect(stderr).toContain("the API server on cp3 runs v1.33.4");
  });

  test("a kubeconfig may trust an intermediate CA alone, and then trusts no other", async () => {
    const cwd = writeTree();
    const issue = (name, issuer, extension) => {
      const key = `-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout ${name}.key`;
      const signer = issuer ? ` -CA ${issuer}.crt -CAkey ${issuer}.key` : "";
      const args = `req -x509 ${key} -out ${name}.crt -subj /CN=${name} -addext ${extension}${signer}`;
      execFileSync("openssl", args.split(" "), { cwd, stdio: "pipe" });
    };
    issue("root", undefined, "keyUsage=keyCertSign");
    for (const name of ["ours", "sibling"]) issue(name, "root", "keyUsage=keyCertSign");
    issue("server", "ours", "subjectAltName=IP:127.0.0.1");
    const trusting = (name) => ({ "certificate-authority": join(cwd, `${name}.crt`) });
    const flags = [`--tls-cert-file=${cwd}/server.crt`, `--tls-private-key-file=${cwd}/server.key`];
    const { kubeconfig, port } = await startApiServer(live.sandbox, { flags, trust: trusting("ours") });
    await live.run(0, "history --kubeconfig", kubeconfig);
    const { stderr } = await live.run(
      1,
      "history --kubeconfig",
      kubeconfigVia(live.sandbox, port, trusting("sibling")),
    );
    expect(stderr).toContain("certificate");
  });

  test("the controller's pods are admitted where critical pods need a quota, as on GKE", async () => {
    const values = ["system-node-critical", "system-cluster-critical"];
    const configuration = {
      apiVersion: "apiserver.config.k8s.io/v1",
      kind: "ResourceQuotaConfiguration",
      limitedResources: [{ resource: "pods", matchScopes: [{ scopeName: "PriorityClass", operator: "In", values }] }],
    };
    const plugins = [{ name: "ResourceQuota", configuration }];
    const directory = writeTree({
      admission: { apiVersion: configuration.apiVersion, kind: "AdmissionConfiguration", plugins },
    });
    const flags = [`--admission-control-config-file=${directory}/admission`];
    // The server refuses such a pod with a 500, which would be tried again.
    const cluster = (await connect(await startApiServer(live.sandbox, { flags }))).with({ patienceMs: 0 });
    onTestFinished(() => cluster.close());

    const objects = parseYaml(readFileSync("deploy/controller.yaml", "utf8"), "controller.yaml");
    await live.create(...objects.filter(({ kind }) => kind !== "Deployment"));
    // The sandbox runs no quota controller.
    for (const { metadata, spec } of objects.filter(({ kind }) => kind === "ResourceQuota")) {
      const status = { hard: spec.hard, used: { pods: "0" } };
      await live.patch(
        "ResourceQuota",
        `${metadata.namespace}/${metadata.name}`,
        { status },
        { subresource: "status" },
      );
    }
    const { spec } = objects.find(({ kind }) => kind === "Deployment").spec.template;
    const admit = (namespace, more) =>
      cluster.create(object("v1", "Pod", "controller", { namespace, spec: { ...spec, ...more } }), { dryRun: true });
    await expect(admit("default", { serviceAccountName: "default" })).rejects.toThrow("insufficient quota");
    await eventually(() => admit("addonctl-system"));
  });
});
