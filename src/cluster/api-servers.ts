import type { ClusterIdentity } from "../model/cluster-identity.ts";
import { minorNumber } from "../model/version.ts";
import { ignoring } from "./api-error.ts";
import type { Cluster } from "./cluster.ts";
import { NAMESPACE, POD } from "./types.ts";
import { versionIn } from "./wire.ts";

/** A balancer that picks at random misses one of five servers in this many connections once in 45,000 times. */
const CONNECTIONS = 48;

export interface ApiServer {
  version: string;
  /** The node that it runs on, where the cluster shows that. */
  node?: string;
}

/** Behind a balancer, each call may reach another server. */
export async function anyServerVersion(cluster: Cluster): Promise<string> {
  return versionIn(await cluster.request("/version", { closesConnection: true }));
}

/**
 * The API server with the oldest minor, of all that stand behind the cluster's address. No API lists their versions.
 * A balancer shows them to new connections, and where one server has the address to itself, the others' pods do.
 */
export async function oldestApiServer(cluster: Cluster, connections = CONNECTIONS): Promise<ApiServer> {
  const ask = async (): Promise<ApiServer> => ({ version: await anyServerVersion(cluster) });
  const [fromPods, answers] = await Promise.all([
    serversInPods(cluster),
    Promise.all(Array.from({ length: connections }, ask)),
  ]);
  return [...answers, ...fromPods].reduce(older);
}

const older = (a: ApiServer, b: ApiServer): ApiServer => (minorNumber(b.version) < minorNumber(a.version) ? b : a);

async function serversInPods(cluster: Cluster): Promise<ApiServer[]> {
  const labelled = (label: string) =>
    cluster.list(POD, { namespace: "kube-system", labelSelector: `${label}=kube-apiserver` }).catch(ignoring(403));
  const pods = (await Promise.all(["component", "k8s-app"].map(labelled))).flatMap((list) => list ?? []);
  return pods.flatMap(({ spec }) => {
    const image: string = spec.containers.find(({ name }: { name: string }) => name === "kube-apiserver")?.image ?? "";
    const version = /:(v1\.\d+\.\d+)[^/]*$/.exec(image)?.[1];
    return version ? [{ version, node: spec.nodeName }] : [];
  });
}

/** Kubernetes gives a cluster no id, but kube-system can never be deleted, so its UID serves as one. */
export async function identify(cluster: Cluster): Promise<ClusterIdentity> {
  const system = await cluster.get({ ...NAMESPACE, name: "kube-system" }, { metadataOnly: true }).catch(ignoring(403));
  // Without the password that a URL may hold.
  const { origin, pathname } = new URL(cluster.server);
  const server = origin + pathname.replace(/\/$/, "");
  return { context: cluster.context, server, ...(system && { uid: system.metadata.uid }) };
}
