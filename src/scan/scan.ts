import { ignoring } from "../cluster/api-error.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { ADDON } from "../cluster/types.ts";
import { parentChart } from "../installers/helm/helm.ts";
import type { ListedRelease } from "../installers/helm/outline.ts";
import { kubeVersionOf, releaseKey } from "../installers/helm/records.ts";
import type { Installer, Maker } from "../installers/installer.ts";
import { INSTALLERS } from "../installers/installers.ts";
import type { Snapshot, Wish } from "../model/addon.ts";
import { servesBuiltin } from "../model/builtin-apis.ts";
import { type Catalog, channelEntries, channelNames, defaultChannel } from "../model/catalog.ts";
import { distinctPackages } from "../model/instances.ts";
import { API_VERSION, describeObject, groupKind, type KubeObject, type ObjectRef, parseApi } from "../model/object.ts";
import type { Package } from "../model/package.ts";
import { isKnown, knownFacts } from "../model/series.ts";
import { type AddonState, installsIn } from "../model/state.ts";
import { compareText } from "../model/words.ts";
import { readTies } from "./extensions.ts";
import type { Declared } from "./installs.ts";
import { type ClusterListing, Gaps, listCluster, type Warn } from "./listing.ts";
import { type Detection, recognise } from "./recognise.ts";
import { providedKinds, sightingsOf } from "./sightings.ts";
import { findUnrecognised, type Known, type Unrecognised, workloadsOf } from "./unrecognised.ts";

export interface ScannedAddon {
  name: string;
  /** Absent: it has the add-on's name. */
  package?: string;
  /** Other installs of its package run too. */
  hasSiblings?: boolean;
  /** Absent: it cannot be read or, with `isPending`, OLM has not installed it yet. */
  version: string | undefined;
  isPending?: boolean;
  /** addonctl has installed it. */
  isOwn?: boolean;
  /** What keeps it as it is. The values, from OLM, may hold secrets. */
  wish: Wish;
  evidence: string[];
  helm?: ListedRelease;
  /** What installed it. */
  maker?: Maker;
  workloads?: ObjectRef[];
  /** Those, and the other workloads that count as parts of it. */
  runs?: ObjectRef[];
  /** Helm has a record of it, or its workloads are labelled with a chart. */
  fromChart?: boolean;
}

export interface Scan {
  kubernetes: string;
  addons: ScannedAddon[];
  /** Served by something that is not an add-on. */
  apis: string[];
  unrecognised: Unrecognised[];
  /** The Helm releases that are no add-ons, as `namespace/name`. */
  applications: string[];
  unreadable: Gaps["all"];
  listing: ClusterListing;
  warnings: string[];
}

/** What runs and was not installed by addonctl, by name. */
export type Found = Map<
  string,
  Pick<AddonState, "package" | "version" | "found" | "kubeVersion" | "fromChart" | "workloads" | "owner">
>;

export interface Survey {
  found: Found;
  listing: ClusterListing;
  unreadable: Gaps["all"];
}

/** Finds out what a cluster runs, by reading alone. */
export async function scanCluster(cluster: Cluster, catalog: Catalog): Promise<Scan> {
  // Whoever may not list Addons finds addonctl's own add-ons as any others.
  const objects = (await cluster.list(ADDON).catch(ignoring(403))) ?? [];
  const own = objects.filter(({ spec, status }) => status?.revision && status.version && spec?.managed !== false);
  const reader = new Reader(
    cluster,
    catalog,
    objects.map((object) => ({ name: object.metadata.name, wish: object.spec, isOwn: own.includes(object) })),
  );
  const [kubernetes, known] = await Promise.all([cluster.version(), reader.known()]);
  if (reader.gaps.blindness) throw reader.gaps.blindness;
  const rest = await reader.rest(known);
  const addons = [...known.addons, ...own.map((object) => ownAddon(object, known.listing))].sort((a, b) =>
    compareText(a.name, b.name),
  );
  // Where no release speaks for a version, only the cluster says what it serves.
  const kinds = new Set(
    addons.flatMap(({ name, package: of = name, version }) => {
      const pkg = catalog.packages.get(of);
      return pkg && version && isKnown(knownFacts(pkg, version)) ? providedKinds(pkg) : [];
    }),
  );
  const isOthers = (api: string): boolean =>
    !servesBuiltin(api, kubernetes) && !kinds.has(groupKind(parseApi(api))) && !api.startsWith(API_VERSION);
  return {
    kubernetes,
    addons,
    apis: known.listing.apis.filter(isOthers).sort(compareText),
    ...rest,
    unreadable: reader.unreadable(),
    listing: known.listing,
    warnings: reader.warnings.sort(compareText),
  };
}

/** All that runs beside addonctl's own add-ons, recognised or not. */
export async function survey(cluster: Cluster, catalog: Catalog, declared: Declared[]): Promise<Survey> {
  const reader = new Reader(cluster, catalog, declared);
  const known = await reader.known();
  const { unrecognised } = await reader.rest(known);
  const found = foundOf(known.addons);
  for (const { name, version, evidence, kubeVersion } of unrecognised)
    found.set(name, { version, found: evidence, kubeVersion });
  return { found, listing: known.listing, unreadable: reader.unreadable() };
}

/** The same for the catalog's packages alone, which takes fewer requests. Parts of other add-ons are among them. */
export async function findAddons(cluster: Cluster, catalog: Catalog, declared: Declared[]): Promise<ScannedAddon[]> {
  const reader = new Reader(cluster, catalog, declared);
  const { addons, detections, listing } = await reader.known();
  if (reader.gaps.blindness) throw reader.gaps.blindness;
  return [...addons, ...detections.filter(({ isPart }) => isPart).map((part) => addonOf(part, listing))];
}

export function foundOf(addons: ScannedAddon[]): Found {
  return new Map(
    addons
      .filter(({ isPending }) => !isPending)
      .map((addon) => {
        const { name, package: of, version, evidence } = addon;
        return [name, { ...(of && { package: of }), version, found: evidence[0] ?? "", ...howItRuns(addon) }];
      }),
  );
}

function howItRuns({
  helm,
  fromChart,
  runs,
  maker,
}: ScannedAddon): Pick<AddonState, "kubeVersion" | "fromChart" | "workloads" | "owner"> {
  // A CronJob has no pods to restart.
  const running = runs
    ?.filter(({ kind }) => kind !== "CronJob")
    .map(describeObject)
    .sort(compareText);
  const owner = maker?.wayOut ? { owner: maker.name } : {};
  return {
    kubeVersion: helm && kubeVersionOf(helm),
    fromChart,
    workloads: running?.length ? running : undefined,
    ...owner,
  };
}

/** Of each spec it holds only what planning needs, and so no values. */
export function snapshotOf({ kubernetes, addons, unrecognised, unreadable, apis }: Scan): Snapshot {
  const recognised = addons.map(({ name, package: of, version, isPending, wish, evidence, helm }) => {
    const spec = { channel: wish.channel, version: wish.version, allowUnsupported: wish.allowUnsupported };
    const found = version || isPending ? undefined : evidence[0];
    return {
      name,
      package: of,
      version,
      kubeVersion: helm && kubeVersionOf(helm),
      found,
      ...(Object.values(spec).some(Boolean) && { spec }),
    };
  });
  const others = unrecognised.map(({ name, version, kubeVersion, evidence }) => ({
    name,
    version,
    kubeVersion,
    found: evidence,
  }));
  return {
    apiVersion: API_VERSION,
    kind: "ClusterSnapshot",
    kubernetes,
    addons: [...recognised, ...others],
    installs: installsIn(addons.map((addon) => ({ name: addon.name, ...howItRuns(addon) }))),
    ...(unreadable.length > 0 && { unreadable }),
    ...(apis.length > 0 && { apis }),
  };
}

/** An add-on that an installer's own records name. */
interface Recorded {
  addon: ScannedAddon;
  hasLabelled(labels: Record<string, string>): boolean;
}

interface Recognised {
  listing: ClusterListing;
  detections: Detection[];
  recorded: Recorded[];
  addons: ScannedAddon[];
}

/** One reading of a cluster, with what could not be seen on the way. */
class Reader {
  readonly gaps = new Gaps();
  readonly warnings: string[] = [];
  private readonly own: string[];
  private readonly warn: Warn = (message) => void this.warnings.push(message);

  constructor(
    private readonly cluster: Cluster,
    private readonly catalog: Catalog,
    private readonly declared: Declared[],
  ) {
    this.own = declared.flatMap(({ name, isOwn }) => (isOwn ? name : []));
  }

  async known(): Promise<Recognised> {
    const { cluster, catalog, own, gaps, warn } = this;
    const [listing, ...byInstaller] = await Promise.all([
      listCluster(cluster, own, gaps),
      ...INSTALLERS.map((installer) => this.detect(installer)),
    ]);
    const detections = recognise(distinctPackages(catalog), listing, warn, this.declared);
    const wholes = detections.filter(({ isPart }) => !isPart);
    const addons = new Map(wholes.map((detection) => [detection.name, addonOf(detection, listing)]));
    const recorded = byInstaller.flat();
    for (const { addon } of recorded) addons.set(addon.name, addon);
    return { listing, detections, recorded, addons: [...addons.values()] };
  }

  private async detect({ name: installer, detect }: Installer): Promise<Recorded[]> {
    if (!detect) return [];
    const { cluster, catalog, own, gaps, warn } = this;
    const [detected] = await gaps.unlessForbidden(Promise.all([detect.run(cluster)]), detect.type, detect.hidden);
    detected?.warnings.forEach(warn);
    return (detected?.addons ?? [])
      .filter(({ name }) => !own.includes(name))
      .map(({ name, version, spec }) => {
        if (!catalog.packages.has(name))
          warn(`No catalog has ${installer}'s ${name}. Add its ${installer} catalog with --catalog.`);
        const evidence = [`${installer} runs it in ${spec.namespace}`];
        const maker = { name: installer, rewrites: true };
        const addon = { name, version, isPending: !version, wish: spec, evidence, maker };
        return { addon, hasLabelled: detect.hasLabelled };
      });
  }

  async rest({
    listing,
    detections,
    recorded,
    addons,
  }: Recognised): Promise<Pick<Scan, "unrecognised" | "applications">> {
    const { cluster, catalog, own, gaps } = this;
    const packageOf = (name: string) =>
      catalog.packages.get(
        addons.find((each) => each.name === name)?.package ??
          this.declared.find((each) => each.name === name)?.wish?.package ??
          name,
      );
    const known: Known[] = [
      ...detections.map(({ name, workloads, releases }) => ({
        workloads,
        releases,
        homes: homesOf(name, packageOf(name)),
      })),
      ...own.map((name) => ({
        workloads: listing.workloads.filter(({ addon }) => addon === name),
        releases: [],
        homes: homesOf(name, packageOf(name)),
      })),
      ...recorded.map(({ addon, hasLabelled }) => ({
        workloads: listing.workloads.filter(
          ({ ref, labels }) => hasLabelled(labels) && ref.namespace === addon.wish.namespace,
        ),
        releases: [],
        homes: [],
      })),
    ];
    const running = [...own, ...addons.map(({ name }) => name)];
    const packages = running.flatMap((name) => packageOf(name) ?? []);
    const twinOf = (install: Pick<ClusterListing, "workloads" | "releases">): string | undefined =>
      packages.find((pkg) =>
        sightingsOf(pkg, { ...install, apis: [], crds: new Map() }, []).some(({ sign }) => sign !== "labels"),
      )?.name;
    const provided = new Set([...catalog.packages.values()].flatMap(providedKinds));
    const ties = await readTies(cluster, listing, provided, gaps);
    const taken = new Set([
      ...distinctPackages(catalog).map(({ name }) => name),
      ...(catalog.broken?.keys() ?? []),
      ...running,
    ]);
    return findUnrecognised(listing, ties, known, { taken, twinOf });
  }

  unreadable(): Gaps["all"] {
    return this.gaps.all.toSorted((a, b) => compareText(a.name, b.name));
  }
}

const homesOf = (name: string, pkg: Package | undefined): string[] => [name, `${name}-system`, pkg?.namespace ?? name];

function ownAddon({ metadata: { name }, spec, status }: KubeObject, { workloads }: ClusterListing): ScannedAddon {
  const wish = { channel: spec?.channel, allowUnsupported: spec?.allowUnsupported };
  return {
    name,
    package: spec?.package,
    version: status.version,
    isOwn: true,
    wish,
    evidence: ["addonctl has installed it"],
    runs: workloads.flatMap(({ ref, addon, isOwned }) => (addon === name && !isOwned ? ref : [])),
  };
}

/** A reconciler counts before a parent chart, since it also has to let go of that. */
function makerOfInstall({ workloads, releases }: Detection, listing: ClusterListing): Maker | undefined {
  const parents = workloads.flatMap(({ release: key, ref }) => {
    const release = listing.releases.find((each) => releaseKey(each) === key && !releases.includes(each));
    const subchart = release?.objects.find(({ kind, name }) => kind === ref.kind && name === ref.name)?.subchart;
    return release && subchart ? [parentChart(release, `as its subchart ${subchart}`)] : [];
  });
  // What its own operator has started is part of it.
  const own = workloads.some(({ isOwned }) => !isOwned) ? workloads.filter(({ isOwned }) => !isOwned) : workloads;
  const makers = own.flatMap(({ maker }) => maker ?? []);
  return makers.find(({ wayOut }) => wayOut) ?? parents[0] ?? makers[0];
}

function addonOf(detection: Detection, listing: ClusterListing): ScannedAddon {
  const { name, pkg, hasSiblings, version, namespace, sightings, release, workloads } = detection;
  const channels = channelNames(pkg).filter((channel) =>
    channelEntries(pkg, channel).some((entry) => entry.release.version === version),
  );
  return {
    name,
    ...(name !== pkg.name && { package: pkg.name }),
    ...(hasSiblings && { hasSiblings }),
    version,
    wish: { namespace, channel: channels.includes(defaultChannel(pkg)) ? undefined : channels[0] },
    evidence: sightings.map(({ evidence }) => evidence),
    helm: release,
    maker: makerOfInstall(detection, listing),
    workloads: [...new Set(workloads)].flatMap(({ ref, isOwned }) => (isOwned ? [] : ref)),
    runs: workloadsOf({ ...detection, homes: homesOf(name, pkg) }, listing).map(({ ref }) => ref),
    ...((release || workloads.some(({ labels }) => labels["helm.sh/chart"])) && { fromChart: true }),
  };
}
