import type { Cluster } from "../cluster/cluster.ts";
import type { KubeObject } from "../model/object.ts";
import { compareVersions, parseVersion } from "../model/version.ts";

export const SUBSCRIPTION = { apiVersion: "operators.coreos.com/v1alpha1", kind: "Subscription" };
export const CSV = { apiVersion: "operators.coreos.com/v1alpha1", kind: "ClusterServiceVersion" };
export const OPERATOR_GROUP = { apiVersion: "operators.coreos.com/v1", kind: "OperatorGroup" };
export const CLUSTER_EXTENSION = { apiVersion: "olm.operatorframework.io/v1", kind: "ClusterExtension" };

/** The label that names an object's ClusterExtension. */
export const OWNER_NAME = "olm.operatorframework.io/owner-name";

export const isLabelledByOlm = (labels: Record<string, string>): boolean =>
  "olm.owner" in labels || OWNER_NAME in labels;

/** One package in one namespace, as OLM runs it. */
export interface OlmInstall {
  name: string;
  namespace: string;
  /** Absent: asked for, and not installed yet. */
  version?: string;
  subscription?: KubeObject;
  /** The running one first. There are two while OLM upgrades. */
  csvs: KubeObject[];
  /** In place of the two above, under OLM v1. */
  extension?: KubeObject;
}

export async function olmInstalls(cluster: Cluster): Promise<OlmInstall[]> {
  const [subscriptions, csvs, extensions] = await Promise.all([
    cluster.list(SUBSCRIPTION),
    // OLM copies a ClusterServiceVersion into every namespace that it watches.
    cluster.list(CSV, { labelSelector: "!olm.copiedFrom", pageSize: 25 }),
    cluster.list(CLUSTER_EXTENSION),
  ]);
  const installs = new Map<string, OlmInstall>();
  const installOf = (name: string, { metadata: { namespace = "" } }: KubeObject): OlmInstall => {
    const install = installs.get(`${name}/${namespace}`) ?? { name, namespace, csvs: [] };
    installs.set(`${name}/${namespace}`, install);
    return install;
  };
  for (const subscription of subscriptions) installOf(subscription.spec.name, subscription).subscription = subscription;
  // The package server is a part of OLM.
  for (const csv of csvs.filter(({ metadata }) => metadata.name !== "packageserver")) {
    installOf(packageOf(csv, subscriptions), csv).csvs.push(csv);
  }
  for (const install of installs.values()) {
    const isRunning = ({ status }: KubeObject): number => Number(["Succeeded", "Replacing"].includes(status?.phase));
    install.csvs.sort(
      (a, b) => isRunning(b) - isRunning(a) || compareVersions(b.spec.version ?? "", a.spec.version ?? ""),
    );
    install.version = versionOf(install.csvs[0]?.spec);
  }
  return [
    ...installs.values(),
    ...extensions.map((extension) => ({
      name: extension.spec.source?.catalog?.packageName ?? extension.metadata.name,
      namespace: extension.spec.namespace,
      version: versionOf(extension.status?.install?.bundle),
      csvs: [],
      extension,
    })),
  ];
}

function versionOf({ version = "", release = "" } = {}): string | undefined {
  const whole = release ? `${version.replace(/\+.*/, "")}+${release}` : version;
  return parseVersion(whole) ? whole : undefined;
}

/** A ClusterServiceVersion's name need not start with its package's. */
function packageOf({ metadata: { name, namespace, labels = {} } }: KubeObject, subscriptions: KubeObject[]): string {
  const subscription = subscriptions.find(
    ({ metadata, status }) =>
      metadata.namespace === namespace && [status?.installedCSV, status?.currentCSV].includes(name),
  );
  const labelled = Object.keys(labels)
    .map((label) => /^operators\.coreos\.com\/(.+)\.([^.]+)$/.exec(label))
    .find((match) => match?.[2] === namespace);
  return subscription?.spec.name ?? labelled?.[1] ?? name.replace(/\.v?\d.*/, "");
}
