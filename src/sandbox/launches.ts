import { generateKeyPairSync, randomBytes } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { binaryVersion, type FindOptions, findBinary } from "../fetch/binaries/find.ts";
import { installedPath } from "../input/installation.ts";
import { toYaml } from "../input/yaml.ts";
import { minorNumber, satisfies } from "../model/version.ts";
import { kubeconfigIn, runtimeIn, type Settings } from "./directory.ts";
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
export async function binariesOf(version: string, options: FindOptions) {
  return {
    apiServer: await findBinary("kube-apiserver", { ...options, version }),
    controllers: await findBinary("kube-controller-manager", { ...options, version }),
    etcd: await findBinary("etcd", options),
  };
}

export async function launchesOf(
  directory: string,
  settings: Settings,
  options: FindOptions,
): Promise<Record<ProcessName, Launch>> {
  const version = settings.kubernetes;
  const { apiServer, controllers, etcd } = await binariesOf(version, options);
  const etcdVersion = (await binaryVersion("etcd", etcd)) ?? "";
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

/** In the runtime directory. The API server makes the certificate itself, when it first starts. */
const CERTIFICATE = "apiserver.crt";
const SIGNING_KEY = "service-accounts.key";
const TOKENS = "tokens.csv";

const NAME = "addonctl-sandbox";
const PRIVATE = { mode: 0o600 };

export function ensureCredentials(directory: string, port: number): void {
  if (existsSync(kubeconfigIn(directory))) return;
  mkdirSync(runtimeIn(directory), { recursive: true, mode: 0o700 });
  const token = randomBytes(24).toString("hex");
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const cluster = { server: `https://127.0.0.1:${port}`, "certificate-authority": runtimeIn(directory, CERTIFICATE) };
  const kubeconfig = {
    apiVersion: "v1",
    kind: "Config",
    "current-context": NAME,
    clusters: [{ name: NAME, cluster }],
    users: [{ name: NAME, user: { token } }],
    contexts: [{ name: NAME, context: { cluster: NAME, user: NAME } }],
  };
  writeFileSync(runtimeIn(directory, SIGNING_KEY), privateKey.export({ type: "sec1", format: "pem" }), PRIVATE);
  writeFileSync(runtimeIn(directory, TOKENS), `${token},admin,admin,system:masters\n`, PRIVATE);
  writeFileSync(kubeconfigIn(directory), toYaml(kubeconfig), PRIVATE);
}
