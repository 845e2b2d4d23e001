import type { Cluster } from "../../cluster/cluster.ts";
import type { Wish } from "../../model/addon.ts";
import * as field from "../../model/fields.ts";
import type { KubeObject, Untyped } from "../../model/object.ts";
import { compareVersions, parseRange, parseVersion } from "../../model/version.ts";
import { compareText, listed } from "../../model/words.ts";
import type { Detected } from "../installer.ts";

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

type Warn = (problem: string) => void;

/** What OLM runs, as add-ons whose specs keep each operator as it is set up now. */
export async function scanOlm(cluster: Cluster): Promise<Detected> {
  const [installs, groups] = await Promise.all([olmInstalls(cluster), cluster.list(OPERATOR_GROUP)]);
  const scan: Detected = { addons: [], warnings: [] };
  for (const name of [...new Set(installs.map((install) => install.name))].sort(compareText)) {
    const warn: Warn = (problem) => void scan.warnings.push(`OLM's ${name} ${problem}.`);
    const [install, ...others] = installs
      .filter((each) => each.name === name)
      .sort((a, b) => Number(!a.version) - Number(!b.version) || compareText(a.namespace, b.namespace));
    if (!install || !field.addonName.safeParse(name).success) {
      warn("is left out, as that cannot be an add-on's name");
      continue;
    }
    if (others.length > 0) {
      const elsewhere = listed(others.map(({ namespace }) => namespace));
      warn(`is also in ${elsewhere}. An add-on has one namespace, so only the one in ${install.namespace} is listed`);
    }
    if (install.csvs.length > 1) warn("is in the middle of an upgrade. Let it finish before you take it over");
    scan.addons.push(present({ name, version: install.version, spec: specOf(install, groups, warn) }));
  }
  return scan;
}

export function specOf(install: OlmInstall, groups: KubeObject[], warn: Warn): Wish {
  const spec = install.extension ? extensionSpec(install.extension, warn) : subscriptionSpec(install, groups, warn);
  return present({ namespace: install.namespace, ...spec });
}

function subscriptionSpec(install: OlmInstall, groups: KubeObject[], warn: Warn): Wish {
  const values = valuesOf(watchedNamespaces(install, groups, warn), install.subscription?.spec.config, warn);
  if (!install.subscription) return { values };
  const { channel, installPlanApproval } = install.subscription.spec;
  const approval = installPlanApproval === "Manual" ? "manual" : undefined;
  return { channel: channel || undefined, values, approval, updates: "latest" };
}

function watchedNamespaces({ namespace, csvs }: OlmInstall, groups: KubeObject[], warn: Warn): string[] {
  const group = groups.find(({ metadata }) => metadata.namespace === namespace);
  const named: string[] | undefined = group?.spec?.targetNamespaces?.length ? group.spec.targetNamespaces : undefined;
  const annotated = csvs[0]?.metadata.annotations?.["olm.targetNamespaces"]?.split(",");
  const watched: string[] = (named ?? group?.status?.namespaces ?? annotated ?? []).filter(Boolean);
  if (!named && group?.spec?.selector && watched.length > 0) {
    warn("watches namespaces by a selector. Its spec lists those that match now");
  }
  return watched;
}

function extensionSpec({ spec }: KubeObject, warn: Warn): Wish {
  const { channels = [], version } = spec.source?.catalog ?? {};
  const { watchNamespace, deploymentConfig } = spec.config?.inline ?? {};
  // OLM v1 also joins comparisons with commas.
  const range: string | undefined = version?.replace(/\s*,\s*/g, " ");
  if (range && !parseRange(range)) warn(`is held to ${JSON.stringify(version)}, which cannot be read and is left out`);
  if (channels.length > 1) warn(`follows the channels ${listed(channels)}. Its spec names the first`);
  return {
    version: range && parseRange(range) ? range : undefined,
    channel: channels[0],
    values: valuesOf(watchNamespace ? [watchNamespace] : [], deploymentConfig, warn),
    updates: "latest",
  };
}

function valuesOf(watched: string[], settings: Untyped, warn: Warn): Wish["values"] {
  const { selector, ...config } = settings ?? {};
  if (selector) warn("has a config.selector, which is left out");
  const values = present({
    watchNamespaces: watched.length > 0 ? watched.toSorted(compareText) : undefined,
    config: Object.keys(config).length > 0 ? config : undefined,
  });
  return Object.keys(values).length > 0 ? values : undefined;
}

function present<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}
