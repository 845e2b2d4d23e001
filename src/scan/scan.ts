import { hasStatus } from "../cluster/api-error.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { ADDON } from "../cluster/types.ts";
import type { Snapshot, Wish } from "../model/addon.ts";
import { servesBuiltin } from "../model/builtin-apis.ts";
import { type Catalog, channelEntries, channelNames, defaultChannel } from "../model/catalog.ts";
import { API_VERSION, groupKind, parseApi } from "../model/object.ts";
import { compareText, listed } from "../model/words.ts";
import type { HelmRelease } from "./helm.ts";
import { readInventory, unlessForbidden, type Warn } from "./inventory.ts";
import { type OlmScan, scanOlm } from "./olm.ts";
import { isLabelledByOlm } from "./olm-installs.ts";
import { type Finding, recognise } from "./recognise.ts";
import { providedKinds } from "./sightings.ts";
import { findUnrecognised, type Unrecognised } from "./unrecognised.ts";

export interface ScannedAddon {
  name: string;
  /** Absent: OLM was asked for it, and has not installed it yet. */
  version: string | undefined;
  /** What keeps it as it is. The values, from OLM, may hold secrets. */
  wish: Wish;
  evidence: string[];
  /** Its values may hold secrets. */
  helm?: HelmRelease;
}

export interface Scan {
  kubernetes: string;
  addons: ScannedAddon[];
  /** Served by something that is not an add-on. */
  apis: string[];
  unrecognised: Unrecognised[];
  warnings: string[];
}

/** Finds out what a cluster runs, by reading alone. */
export async function scanCluster(cluster: Cluster, catalog: Catalog): Promise<Scan> {
  const warnings: string[] = [];
  const warn: Warn = (message) => void warnings.push(message);
  const kubernetes = await cluster.version();
  const [inventory, olm, managed] = await Promise.all([
    readInventory(cluster, warn),
    operatorsOf(cluster),
    managedBy(cluster),
  ]);
  const findings = recognise(catalog.packages.values(), inventory, warn);
  const addons = new Map(findings.map((finding) => [finding.pkg.name, addonOf(finding)]));
  for (const { name, version, spec } of olm.addons) {
    addons.set(name, { name, version, wish: spec, evidence: [`OLM runs it in ${spec.namespace}`] });
    if (!catalog.packages.has(name)) warn(`No catalog has OLM's ${name}. Add its OLM catalog with --catalog.`);
  }
  const missed = managed.filter((name) => !addons.has(name));
  if (missed.length > 0)
    warn(
      `This leaves out ${listed(missed)}, which addonctl manages here. \`addonctl snapshot\` has all that it manages.`,
    );
  const packages = [...addons.keys()].flatMap((name) => catalog.packages.get(name) ?? []);
  const kinds = new Set(packages.flatMap(providedKinds));
  const workloads = new Set([
    ...findings.flatMap((finding) => finding.workloads),
    ...inventory.workloads.filter(
      ({ ref, labels }) => isLabelledByOlm(labels) && olm.addons.some(({ spec }) => spec.namespace === ref.namespace),
    ),
  ]);
  const unrecognised = await findUnrecognised(cluster, inventory, { workloads, kinds }, warn);
  const isOthers = (api: string): boolean =>
    !servesBuiltin(api, kubernetes) && !kinds.has(groupKind(parseApi(api))) && !api.startsWith(API_VERSION);
  return {
    kubernetes,
    addons: [...addons.values()].sort((a, b) => compareText(a.name, b.name)),
    apis: inventory.apis.filter(isOthers).sort(compareText),
    unrecognised,
    warnings: [...warnings, ...olm.warnings].sort(compareText),
  };
}

/** Of each wish it holds only what planning needs, and so no values. */
export function snapshotOf({ kubernetes, addons, apis }: Scan): Snapshot {
  return {
    apiVersion: API_VERSION,
    kind: "ClusterSnapshot",
    kubernetes,
    addons: addons.map(({ name, version, wish }) => {
      const spec = { channel: wish.channel, version: wish.version };
      return { name, version, ...((spec.channel || spec.version) && { spec }) };
    }),
    ...(apis.length > 0 && { apis }),
  };
}

async function operatorsOf(cluster: Cluster): Promise<OlmScan> {
  return scanOlm(cluster).catch((error) => {
    if (!hasStatus(error, 403)) throw error;
    return { addons: [], warnings: ["You may not list OLM's objects, so the operators that it runs are unknown."] };
  });
}

/** The add-ons that addonctl itself has installed. Whoever may not list them needs no word of it. */
async function managedBy(cluster: Cluster): Promise<string[]> {
  const addons = await unlessForbidden(cluster.list(ADDON), "Addons", () => {});
  return addons.filter(({ status }) => status?.revision).map(({ metadata }) => metadata.name);
}

function addonOf({ pkg, version, namespace, sightings, release }: Finding): ScannedAddon {
  const channels = channelNames(pkg).filter((name) =>
    channelEntries(pkg, name).some((entry) => entry.release.version === version),
  );
  return {
    name: pkg.name,
    version,
    wish: { namespace, channel: channels.includes(defaultChannel(pkg)) ? undefined : channels[0] },
    evidence: sightings.map(({ evidence }) => evidence),
    helm: release,
  };
}
