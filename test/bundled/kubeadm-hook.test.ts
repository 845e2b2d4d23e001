import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadProfile } from "../../src/cluster/kubeconfig/load.ts";
import { findBinary } from "../../src/fetch/binaries/find.ts";
import { runBinary } from "../../src/fetch/binaries/run.ts";
import { toYaml } from "../../src/input/yaml.ts";
import { succeeded } from "../support/command.ts";
import { writeTree } from "../support/files.ts";
import { configMap, object } from "../support/objects.ts";
import { startSandbox } from "../support/sandbox.ts";

const COMPONENTS = ["kube-apiserver", "kube-controller-manager", "kube-scheduler"];
const [HOOK, EARLY_HOOK] = [...readFileSync("docs/upgrading.md", "utf8").matchAll(/```bash\n(.*?)```/gs)].map(
  ([, text]) => text,
);

/** Gives a sandbox the records that `kubeadm init` leaves, and returns the root directory of its node. */
async function asKubeadmLeftIt({ cluster, kubeconfig }) {
  const [version, namespace] = [await cluster.version(), "kube-system"];
  const settings = { apiVersion: "kubeadm.k8s.io/v1beta3", kind: "ClusterConfiguration", kubernetesVersion: version };
  const kubelet = { apiVersion: "kubelet.config.k8s.io/v1beta1", kind: "KubeletConfiguration" };
  for (const record of [
    configMap("kubeadm-config", { ClusterConfiguration: toYaml(settings) }, { namespace }),
    configMap("kubelet-config", { kubelet: toYaml(kubelet) }, { namespace }),
    configMap("cluster-info", {}, { namespace: "kube-public" }),
    object("v1", "Node", "sandbox", { annotations: { "kubeadm.alpha.kubernetes.io/cri-socket": "unix:///none" } }),
    object("v1", "Pod", "kube-apiserver-sandbox", {
      namespace,
      labels: { component: "kube-apiserver", tier: "control-plane" },
      annotations: { "kubeadm.kubernetes.io/kube-apiserver.advertise-address.endpoint": "192.0.2.1:6443" },
      spec: { nodeName: "sandbox", containers: [{ name: "kube-apiserver", image: `example.com/server:${version}` }] },
    }),
  ])
    await cluster.apply(record, { fieldManager: "kubeadm" });

  const root = writeTree({
    ...Object.fromEntries(COMPONENTS.map((name) => [`etc/kubernetes/manifests/${name}.yaml`, ""])),
    "tmp/.keep": "",
    "var/lib/kubelet/config.yaml": kubelet,
  });
  // kubeadm reads the node's name from the kubelet's certificate.
  const request = "req -x509 -newkey rsa:2048 -nodes -keyout key -out certificate -subj /CN=system:node:sandbox";
  execFileSync("openssl", request.split(" "), { cwd: root, stdio: "pipe" });
  const { cluster: address, user } = loadProfile({ kubeconfig });
  const data = (path) => readFileSync(path, "base64");
  const config = {
    "current-context": "node",
    contexts: [{ name: "node", context: { cluster: "c", user: "u" } }],
    clusters: [
      {
        name: "c",
        cluster: { server: address.server, "certificate-authority-data": data(address["certificate-authority"]) },
      },
    ],
    users: [
      {
        name: "u",
        user: {
          ...user,
          "client-certificate-data": data(`${root}/certificate`),
          "client-key-data": data(`${root}/key`),
        },
      },
    ],
  };
  return writeTree({ "etc/kubernetes/admin.conf": config, "etc/kubernetes/kubelet.conf": config }, root);
}

const isRoot = process.getuid() === 0;
if (!isRoot) console.warn("Skipping the kubeadm hook's tests: only root can confine kubeadm to a directory.");

test.runIf(isRoot).each([
  ["1.30", "1.31"],
  ["1.33", "1.34"],
])("the documented hook passes kubeadm's dry run from %s to %s, with the newest CoreDNS", async (from, to) => {
  const sandbox = await startSandbox({ kubernetes: from });
  onTestFinished(() => sandbox.stop());
  succeeded(await sandbox.addonctl(["apply", "coredns", "kube-proxy", "--yes"]));
  const [root, kubeadm] = [await asKubeadmLeftIt(sandbox), await findBinary("kubeadm", { version: to })];
  // The node has no kernel to verify, and runs no Jobs.
  const lenient = '[ "$3" = phase ] || set -- "$@" --ignore-preflight-errors=SystemVerification,CreateJob';
  const confined = `${lenient}; set -- "$@" --dry-run --rootfs ${root}`;
  const bin = writeTree({
    hook: to < "1.32" ? EARLY_HOOK : HOOK,
    ssh: '#!/bin/sh\nexec sh -c "$2"',
    sudo: '#!/bin/sh\nexec "$@"',
    "install-kubeadm": "#!/bin/sh",
    kubeadm: `#!/bin/sh\n[ $1 = version ] || { ${confined}; }\nexec ${kubeadm} "$@"`,
  });
  for (const name of readdirSync(bin)) chmodSync(join(bin, name), 0o755);
  const env = { PATH: [bin, process.env.PATH].join(delimiter), TMPDIR: undefined, ADDONCTL_KUBERNETES_TO: to };
  const { stdout, stderr } = succeeded(await runBinary(join(bin, "hook"), [], { env }));
  expect(stdout + stderr).toContain("[WARNING CoreDNSMigration]");
  expect(stdout).not.toMatch(to < "1.32" ? "essential addon: CoreDNS" : "essential addon");
  await sandbox.cluster.delete({
    apiVersion: "v1",
    kind: "ConfigMap",
    namespace: "kube-system",
    name: "kubeadm-config",
  });
  expect((await runBinary(join(bin, "hook"), [], { env })).status).not.toBe(0);
});
