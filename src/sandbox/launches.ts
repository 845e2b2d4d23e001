import { installedPath } from "../input/installation.ts";
import { minorNumber, satisfies } from "../model/version.ts";
import { type FindOptions, findProgram, programVersion } from "../source/programs/find.ts";
import { CERTIFICATE, SIGNING_KEY, TOKENS } from "./credentials.ts";
import { kubeconfigIn, type Settings } from "./directory.ts";
import type { Launch, ProcessName } from "./processes.ts";

/** A socket file that only the sandbox's user can reach. etcd insists on a port in its name. */
const ETCD_URL = "unix://etcd-client:0";
const ETCD_PEER_URL = "unix://etcd-peer:0";

/** Nothing here watches over nodes, so the simulated one needs no heartbeat. */
const CONTROLLERS = [
  "clusterrole-aggregation",
  "cronjob",
  "daemonset",
  "deployment",
  "disruption",
  "garbagecollector",
  "job",
  "namespace",
  "pv-protection",
  "pvc-protection",
  "replicaset",
  "root-ca-cert-publisher",
  "serviceaccount",
  "serviceaccount-token",
  "statefulset",
  "ttl-after-finished",
];

const flags = (values: Record<string, unknown>): string[] =>
  Object.entries(values).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}=${value}`]));

/** Installs those that the machine lacks. */
export async function programsOf(version: string, options: FindOptions) {
  return {
    apiServer: await findProgram("kube-apiserver", { ...options, version }),
    controllers: await findProgram("kube-controller-manager", { ...options, version }),
    etcd: await findProgram("etcd", options),
  };
}

export async function launchesOf(
  directory: string,
  settings: Settings,
  options: FindOptions,
): Promise<Record<ProcessName, Launch>> {
  const version = settings.kubernetes;
  const { apiServer, controllers, etcd } = await programsOf(version, options);
  const etcdVersion = (await programVersion("etcd", etcd)) ?? "";
  const node = [process.execPath, installedPath("dist", "addonctl.js"), "sandbox", "node", directory];
  return {
    etcd: { name: "etcd", version: "", command: [etcd, ...etcdFlags()] },
    "kube-apiserver": {
      name: "kube-apiserver",
      version,
      command: [apiServer, ...apiServerFlags(settings, etcdVersion)],
    },
    "kube-controller-manager": {
      name: "kube-controller-manager",
      version,
      command: [controllers, ...controllerFlags(directory)],
    },
    node: { name: "node", version, command: node },
  };
}

function etcdFlags(): string[] {
  return flags({
    "data-dir": "etcd",
    "listen-client-urls": ETCD_URL,
    "advertise-client-urls": ETCD_URL,
    "listen-peer-urls": ETCD_PEER_URL,
    "initial-advertise-peer-urls": ETCD_PEER_URL,
    "initial-cluster": `default=${ETCD_PEER_URL}`,
    "enable-grpc-gateway": false,
    "unsafe-no-fsync": true,
    // The lone member has to win an election before it serves.
    "heartbeat-interval": 50,
    "election-timeout": 250,
  });
}

function apiServerFlags({ kubernetes, port, webhooks }: Settings, etcdVersion: string): string[] {
  const webhookPlugins = webhooks ? [] : ["MutatingAdmissionWebhook", "ValidatingAdmissionWebhook"];
  // Streamed lists stall on an etcd that cannot report a watch's progress.
  const listsWouldStall = minorNumber(kubernetes) >= 32 && satisfies(etcdVersion, "<3.4.31 || >=3.5.0 <3.5.13");
  return flags({
    "etcd-servers": ETCD_URL,
    "bind-address": "127.0.0.1",
    "advertise-address": "127.0.0.1",
    "secure-port": port,
    "cert-dir": ".",
    "service-cluster-ip-range": "127.96.0.0/16",
    "endpoint-reconciler-type": "none",
    "token-auth-file": TOKENS,
    "authorization-mode": "RBAC",
    "service-account-issuer": "https://kubernetes.default.svc.cluster.local",
    "service-account-key-file": SIGNING_KEY,
    "service-account-signing-key-file": SIGNING_KEY,
    "allow-privileged": true,
    "disable-admission-plugins": ["TaintNodesByCondition", ...webhookPlugins],
    "feature-gates": listsWouldStall ? "WatchList=false" : undefined,
    profiling: false,
  });
}

function controllerFlags(directory: string): string[] {
  return flags({
    kubeconfig: kubeconfigIn(directory),
    controllers: CONTROLLERS,
    "secure-port": 0,
    "leader-elect": false,
    "kube-api-qps": 1000,
    "kube-api-burst": 2000,
    "root-ca-file": CERTIFICATE,
    "service-account-private-key-file": SIGNING_KEY,
  });
}
