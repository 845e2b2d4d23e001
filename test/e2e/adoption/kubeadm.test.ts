import { expect, test } from "vitest";
import { findBinary } from "../../../src/fetch/binaries/find.ts";
import { runBinary } from "../../../src/fetch/binaries/run.ts";
import { parseYaml } from "../../../src/input/yaml.ts";
import { refOf } from "../../../src/model/object.ts";
import { contentOf } from "../../support/helm.ts";
import { useCluster } from "../../support/live.ts";
import { upgradeHook } from "../../support/sandbox.ts";

const live = useCluster({ kubernetes: "1.33" });
live.catalog = "bundled";

test("kube-proxy is not told the address of a tunnel", async () => {
  expect(await live.refused(2, "apply kube-proxy")).toContain("--cluster apiServer");
  const { stdout } = await live.sandbox.addonctl(["scan", "-o", "json"]);
  expect(JSON.parse(stdout).cluster.apiServer).toBe(live.cluster.server);
});

test("kubeadm's CoreDNS and kube-proxy keep their configuration through an adoption and a route", async () => {
  const kubeadm = await findBinary("kubeadm", { version: "1.33" });
  const objects = [];
  for (const [name, ...flags] of [
    ["coredns", "--service-cidr=127.96.0.0/16"],
    ["kube-proxy", "--control-plane-endpoint=api.example.com"],
  ]) {
    const { stdout } = await runBinary(kubeadm, [
      "init",
      "phase",
      "addon",
      name,
      "--print-manifest",
      "--kubernetes-version=v1.33.4",
      ...flags,
    ]);
    const edited = stdout
      .replace('mode: ""', "mode: ipvs")
      .replace("Corefile: |\n", "Corefile: |\n    corp:53 {\n        forward . 10.0.0.2\n    }\n");
    objects.push(...parseYaml(edited, name).filter(Boolean));
  }
  for (const object of objects) await live.cluster.create(object, { fieldManager: "kubeadm" });
  const contents = () => Promise.all(objects.map(async (object) => contentOf(await live.cluster.get(refOf(object)))));
  const before = await contents();
  expect((await live.run(0, "scan")).stderr).toContain("installed by kubeadm");
  await live.run(0, "apply coredns kube-proxy --adopt");
  expect(await contents()).toEqual(before);

  const hook = `${upgradeHook} --dir "${live.sandbox.directory}"`;
  await live.run(0, "apply coredns kube-proxy --latest --to-kubernetes 1.34 --kubernetes-hook", hook);
  expect(await live.imageOf("kube-system/kube-proxy", "DaemonSet")).toContain("v1.34");
  const { data } = await live.get("ConfigMap", "kube-system/kube-proxy");
  expect([
    data["config.conf"],
    data["kubeconfig.conf"],
    (await live.get("ConfigMap", "kube-system/coredns")).data.Corefile,
  ]).toEqual(["mode: ipvs", "https://api.example.com:6443", "corp:53"].map((text) => expect.stringContaining(text)));
}, 180_000);
