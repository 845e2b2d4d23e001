import type { Cluster } from "../../cluster/cluster.ts";
import { NODE } from "../../cluster/types.ts";

export const NODE_NAME = "sandbox";
export const NODE_IP = "127.0.0.1";
export const POD_NETWORK = "127.244";

/** Creates the simulated node, or reports it Ready with this kubelet version. */
export async function registerNode(cluster: Cluster, kubeletVersion: string): Promise<void> {
  const architecture = process.arch === "x64" ? "amd64" : process.arch;
  const labels = {
    "kubernetes.io/hostname": NODE_NAME,
    "kubernetes.io/os": "linux",
    "kubernetes.io/arch": architecture,
  };
  const capacity = { cpu: "1k", memory: "1Ti", pods: "10k" };
  const now = new Date().toISOString();
  const ready = { type: "Ready", status: "True", reason: "KubeletReady", message: "simulated by addonctl" };
  const status = {
    capacity,
    allocatable: capacity,
    addresses: [{ type: "InternalIP", address: NODE_IP }],
    conditions: [{ ...ready, lastHeartbeatTime: now, lastTransitionTime: now }],
    nodeInfo: { kubeletVersion, operatingSystem: "linux", architecture },
  };
  const options = { fieldManager: "kubelet" };
  const spec = { podCIDR: `${POD_NETWORK}.0.0/16` };
  await cluster.apply({ ...NODE, metadata: { name: NODE_NAME, labels }, spec }, options);
  await cluster.patch({ ...NODE, name: NODE_NAME }, { status }, { ...options, subresource: "status" });
}
