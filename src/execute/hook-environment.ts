import type { Cluster } from "../cluster/cluster.ts";
import type { ConnectOptions } from "../cluster/kubeconfig/load.ts";

/** Points a Kubernetes hook at the run's cluster, so that it never upgrades the default one in its place. */
export function hookEnvironmentOf({ context }: Cluster, { kubeconfig }: ConnectOptions): Record<string, string> {
  return { ADDONCTL_CONTEXT: context, ...(kubeconfig && { KUBECONFIG: kubeconfig }) };
}
