import { isIPv4 } from "node:net";
import { ignoring } from "../cluster/api-error.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { CONFIG_MAP, POD, SERVICE } from "../cluster/types.ts";
import { parseYaml } from "../input/yaml.ts";
import type { KubeObject, ObjectRef, Untyped } from "../model/object.ts";
import type { RenderContext } from "../model/rendering.ts";

type Fact = Parameters<RenderContext["clusterFact"]>[0];
type Lookup = (cluster: Cluster) => Promise<string | undefined>;

const read = (cluster: Cluster, ref: ObjectRef): Promise<KubeObject | undefined> =>
  cluster.get(ref).catch(ignoring(403));

function fromConfigMap(
  namespace: string,
  name: string,
  key: string,
  pick: (config: Untyped) => string | undefined,
): Lookup {
  return async (cluster) => {
    const text = (await read(cluster, { ...CONFIG_MAP, namespace, name }))?.data?.[key];
    return text ? pick(parseYaml(text, `ConfigMap ${namespace}/${name}`)[0] ?? {}) : undefined;
  };
}

const fromKubeadm = (pick: (config: Untyped) => string | undefined): Lookup =>
  fromConfigMap("kube-system", "kubeadm-config", "ClusterConfiguration", pick);
const fromKubelet = (pick: (config: Untyped) => string | undefined): Lookup =>
  fromConfigMap("kube-system", "kubelet-config", "kubelet", pick);

function fromFlag(component: string, flag: string): Lookup {
  return async (cluster) => {
    const pods = await cluster
      .list(POD, { namespace: "kube-system", labelSelector: `component=${component}` })
      .catch(ignoring(403));
    const words: string[] = (pods?.[0]?.spec.containers ?? []).flatMap(({ command = [], args = [] }) => [
      ...command,
      ...args,
    ]);
    return words.find((word) => word.startsWith(`${flag}=`))?.slice(flag.length + 1);
  };
}

const serviceIp = async (cluster: Cluster, namespace: string, name: string): Promise<string | undefined> =>
  (await read(cluster, { ...SERVICE, namespace, name }))?.spec.clusterIP;

/** By convention DNS has the service range's tenth address, and the API server always has its first. */
async function tenthServiceAddress(cluster: Cluster): Promise<string | undefined> {
  const first = await serviceIp(cluster, "default", "kubernetes");
  if (first && isIPv4(first)) return first.replace(/\d+$/, (last) => String(Number(last) + 9));
  return first?.replace(/[\da-f]+$/, (last) => (Number.parseInt(last, 16) + 9).toString(16));
}

/** The kubeconfig's address may be a tunnel's or a proxy's, which no node can reach, unless the server names it too. */
async function advertisedServer(cluster: Cluster): Promise<string | undefined> {
  const { serverAddressByClientCIDRs: addresses = [] } = await cluster.request("/api");
  const { hostname, port } = new URL(cluster.server);
  return addresses.some(({ serverAddress }: Untyped) => serverAddress === `${hostname}:${port || 443}`)
    ? cluster.server
    : undefined;
}

const serverIn = ({ clusters }: Untyped): string | undefined => clusters?.[0]?.cluster?.server;

/** Where each fact may be written down, most reliable first. */
const LOOKUPS: Record<Fact, Lookup[]> = {
  dnsIP: [
    (cluster) => serviceIp(cluster, "kube-system", "kube-dns"),
    // A link-local address is a node's own cache, not the Service.
    fromKubelet(({ clusterDNS }) => clusterDNS?.find((address: string) => !address.startsWith("169.254."))),
    tenthServiceAddress,
  ],
  dnsDomain: [
    fromKubelet(({ clusterDomain }) => clusterDomain),
    fromKubeadm(({ networking }) => networking?.dnsDomain),
    async () => "cluster.local",
  ],
  podCIDR: [
    fromKubeadm(({ networking }) => networking?.podSubnet),
    fromFlag("kube-controller-manager", "--cluster-cidr"),
    fromConfigMap("kube-system", "kube-proxy", "config.conf", ({ clusterCIDR }) => clusterCIDR),
  ],
  serviceCIDR: [
    fromKubeadm(({ networking }) => networking?.serviceSubnet),
    async (cluster) =>
      (
        await read(cluster, { apiVersion: "networking.k8s.io/v1", kind: "ServiceCIDR", name: "kubernetes" })
      )?.spec.cidrs.join(),
    fromFlag("kube-apiserver", "--service-cluster-ip-range"),
  ],
  apiServer: [
    fromConfigMap("kube-system", "kube-proxy", "kubeconfig.conf", serverIn),
    fromConfigMap("kube-system", "kube-proxy", "kubeconfig", serverIn),
    fromConfigMap("kube-public", "cluster-info", "kubeconfig", serverIn),
    fromKubeadm(({ controlPlaneEndpoint }) => controlPlaneEndpoint && `https://${controlPlaneEndpoint}`),
    advertisedServer,
  ],
};

/** Looks each fact up once. */
export function factsOfCluster(cluster: Cluster): RenderContext["clusterFact"] {
  const found = new Map<Fact, Promise<string | undefined>>();
  const find = async (fact: Fact): Promise<string | undefined> => {
    for (const lookup of LOOKUPS[fact]) {
      const value = await lookup(cluster);
      if (value) return value;
    }
    return undefined;
  };
  return (fact) => {
    const value = found.get(fact) ?? find(fact);
    found.set(fact, value);
    return value;
  };
}

export async function allFactsOf(cluster: Cluster): Promise<Partial<Record<Fact, string>>> {
  const find = factsOfCluster(cluster);
  return Object.fromEntries(
    await Promise.all((Object.keys(LOOKUPS) as Fact[]).map(async (fact) => [fact, await find(fact)])),
  );
}
