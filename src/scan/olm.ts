import type { Cluster } from "../cluster/cluster.ts";
import type { Wish } from "../model/addon.ts";
import * as field from "../model/fields.ts";
import type { KubeObject, Untyped } from "../model/object.ts";
import { parseRange } from "../model/version.ts";
import { compareText, listed } from "../model/words.ts";
import { type OlmInstall, OPERATOR_GROUP, olmInstalls } from "./olm-installs.ts";

export interface OlmScan {
  addons: { name: string; version?: string; spec: Wish }[];
  warnings: string[];
}

type Warn = (problem: string) => void;

/** What OLM runs, as add-ons whose wishes keep each operator as it is set up now. */
export async function scanOlm(cluster: Cluster): Promise<OlmScan> {
  const [installs, groups] = await Promise.all([olmInstalls(cluster), cluster.list(OPERATOR_GROUP)]);
  const scan: OlmScan = { addons: [], warnings: [] };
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
    scan.addons.push(present({ name, version: install.version, spec: wishOf(install, groups, warn) }));
  }
  return scan;
}

export function wishOf(install: OlmInstall, groups: KubeObject[], warn: Warn): Wish {
  const spec = install.extension ? extensionWish(install.extension, warn) : subscriptionWish(install, groups, warn);
  return present({ namespace: install.namespace, ...spec });
}

function subscriptionWish(install: OlmInstall, groups: KubeObject[], warn: Warn): Wish {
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
    warn("watches namespaces by a selector. Its wish lists those that match now");
  }
  return watched;
}

function extensionWish({ spec }: KubeObject, warn: Warn): Wish {
  const { channels = [], version } = spec.source?.catalog ?? {};
  const { watchNamespace, deploymentConfig } = spec.config?.inline ?? {};
  // OLM v1 also joins comparisons with commas.
  const range: string | undefined = version?.replace(/\s*,\s*/g, " ");
  if (range && !parseRange(range)) warn(`is held to ${JSON.stringify(version)}, which cannot be read and is left out`);
  if (channels.length > 1) warn(`follows the channels ${listed(channels)}. Its wish names the first`);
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
