import type { ListedRelease } from "../installers/helm/outline.ts";
import { kubeVersionOf, releaseKey } from "../installers/helm/records.ts";
import { describeObject, type Image, type ObjectRef } from "../model/object.ts";
import { compareText, listed } from "../model/words.ts";
import type { Extension, Ties } from "./extensions.ts";
import { versionIn } from "./found-version.ts";
import { freeName } from "./installs.ts";
import { type ClusterListing, SHARED_NAMESPACES, type Workload } from "./listing.ts";

/** Something that ties into Kubernetes as add-ons do, and that no plan has the facts of. */
export interface Unrecognised {
  /** After its Helm release, else its workload. No package and no other add-on has it. */
  name: string;
  version?: string;
  kubeVersion?: string;
  evidence: string;
  /** Absent: nothing tells which workload is behind it. */
  workload?: ObjectRef;
  images: string[];
  /** The API groups that it serves or looks after. */
  apiGroups: string[];
  /** Its webhook configurations. */
  webhooks: string[];
}

/** One add-on that is accounted for. */
export interface Known {
  workloads: Workload[];
  /** The Helm releases of its own chart. */
  releases: ListedRelease[];
  /** The namespaces that are named after it. */
  homes: string[];
}

/** What was installed in one go, as far as can be told. */
interface Install {
  name: string;
  namespace?: string;
  release?: ListedRelease;
  workloads: Workload[];
  extensions: Extension[];
}

const OF_ADDONS =
  /^(CustomResourceDefinition|APIService|\w+WebhookConfiguration|\w+AdmissionPolicy|ClusterRole(Binding)?|DaemonSet|CSIDriver|(Storage|Ingress|Runtime)Class|FlowSchema)$/;

/**
 * Sorts what no known add-on accounts for into unknown add-ons, and applications. An application has no CRD, webhook,
 * DaemonSet or cluster-wide right, and does not run in kube-system, so it does not depend on the Kubernetes version.
 * `twinOf` gives the package that an install is a further one of.
 */
export function findUnrecognised(
  listing: ClusterListing,
  ties: Ties,
  known: Known[],
  names: { taken: Set<string>; twinOf(install: Pick<ClusterListing, "workloads" | "releases">): string | undefined },
): { unrecognised: Unrecognised[]; applications: string[] } {
  const isAddon = (install: Install): boolean => {
    const { name, release, workloads, extensions } = install;
    if (extensions.length > 0 || twinOf(install) || /operator|controller/.test(name)) return true;
    if (release && (release.chart.hasCrds || kubeVersionOf(release))) return true;
    if (release?.objects.some(({ kind }) => OF_ADDONS.test(kind))) return true;
    return workloads.some(
      (each) => each.ref.kind === "DaemonSet" || each.ref.namespace === "kube-system" || ties.hasClusterRights(each),
    );
  };
  const twinOf = ({ workloads, release }: Install): string | undefined =>
    names.twinOf({ workloads, releases: release ? [release] : [] });
  const installs = installsIn(listing, ties, known).sort(
    (a, b) => compareText(a.name, b.name) || compareText(a.namespace ?? "", b.namespace ?? ""),
  );
  const addons = new Set(installs.filter(isAddon));
  const taken = new Set(names.taken);
  return {
    unrecognised: [...addons].map((install) => described(install, freeName(install, taken), twinOf(install))),
    applications: installs.flatMap((install) =>
      install.release && !addons.has(install) ? releaseKey(install.release) : [],
    ),
  };
}

function installsIn({ workloads, releases }: ClusterListing, { extensions }: Ties, known: Known[]): Install[] {
  const knownReleases = new Set(known.flatMap((addon) => addon.releases.map(releaseKey)));
  const isKnown = partsOf(known, knownReleases);
  // What an operator has made goes with it, and so does what an add-on's maker has put in its namespace.
  const isHelper = (workload: Workload): boolean =>
    workload.isOwned === true || (!workload.release && known.some((addon) => isHousemate(workload, addon)));

  const installs = new Map<string, Install>();
  const install = (key: string, name: string, namespace?: string): Install => {
    const found = installs.get(key) ?? { name, namespace, workloads: [], extensions: [] };
    installs.set(key, found);
    return found;
  };
  const ofRelease = (key: string): Install => install(`release ${key}`, key.split("/")[1] ?? key, key.split("/")[0]);
  const installOf = ({ release, labels, ref }: Workload): Install => {
    const group =
      labels["app.kubernetes.io/instance"] ?? labels["app.kubernetes.io/part-of"] ?? `${ref.kind} ${ref.name}`;
    return release ? ofRelease(release) : install(`${ref.namespace} ${group}`, ref.name, ref.namespace);
  };
  const hasKnownMember = (key: string): boolean => workloads.some((each) => each.release === key && isKnown(each));

  const unknown = workloads.filter((workload) => !isKnown(workload));
  const behindApis = new Set(extensions.flatMap((extension) => extension.workloads));
  for (const workload of unknown.toSorted((a, b) => Number(behindApis.has(b)) - Number(behindApis.has(a)))) {
    if (behindApis.has(workload) || !isHelper(workload)) installOf(workload).workloads.push(workload);
  }
  for (const release of releases) {
    const key = releaseKey(release);
    // A chart that only wraps a known add-on adds nothing to it.
    if (knownReleases.has(key) || (hasKnownMember(key) && !installs.has(`release ${key}`))) continue;
    ofRelease(key).release = release;
  }
  for (const extension of extensions) {
    const { name, release, workloads: behind } = extension;
    const owners = behind.filter((workload) => !isKnown(workload)).map(installOf);
    if (behind.length === 0 && !(release && (knownReleases.has(release) || hasKnownMember(release))))
      owners.push(release ? ofRelease(release) : install(name, name.replace(/^\w+ /, "")));
    for (const owner of new Set(owners)) owner.extensions.push(extension);
  }
  return [...installs.values()];
}

/** All that runs as a part of one known add-on, with what its operator has started there. */
export function workloadsOf(addon: Known, { workloads }: ClusterListing): Workload[] {
  const isPart = partsOf([addon], new Set(addon.releases.map(releaseKey)));
  return workloads.filter((each) => isPart(each) || (!each.release && isHousemate(each, addon)));
}

/** A known add-on also has its chart's other workloads, and those that run its maker's other images of that version. */
function partsOf(known: Known[], releases: Set<string>): (workload: Workload) => boolean {
  const seen = new Set(known.flatMap(({ workloads }) => workloads));
  // Sidecars are shared between makers, so only the first image speaks for a workload.
  const marksOf = ({ ref, images, labels, release = ref.namespace }: Workload): string[] =>
    [...images.slice(0, 1).flatMap(familyOf), labels["helm.sh/chart"] ?? []].flat().map((mark) => `${release} ${mark}`);
  const marks = new Set([...seen].flatMap(marksOf));
  const isSibling = (workload: Workload): boolean => marksOf(workload).some((mark) => marks.has(mark));
  return (workload) => seen.has(workload) || releases.has(workload.release ?? "") || isSibling(workload);
}

function isHousemate(
  { ref: { namespace = "" }, images, serviceAccount }: Workload,
  { homes, workloads }: Known,
): boolean {
  if (!homes.includes(namespace) || SHARED_NAMESPACES.includes(namespace)) return false;
  const makers = workloads.flatMap((each) => each.images.slice(0, 1).flatMap(makerOf));
  const sharesAccount =
    serviceAccount !== "default" && workloads.some((each) => each.serviceAccount === serviceAccount);
  return sharesAccount || images.flatMap(makerOf).some((maker) => makers.includes(maker));
}

/** `quay.io/metallb/speaker` gives `quay.io/metallb`. A registry alone is no maker. */
function makerOf({ repository }: Image): string[] {
  const maker = repository.slice(0, Math.max(0, repository.lastIndexOf("/")));
  return maker && !/^[^/]*[.:][^/]*$/.test(maker) ? [maker] : [];
}

const familyOf = (image: Image): string[] =>
  versionIn(image.tag) ? makerOf(image).map((maker) => `${maker} ${image.tag}`) : [];

function described({ release, workloads, extensions }: Install, name: string, twin: string | undefined): Unrecognised {
  const [first] = workloads;
  const images = first?.images.map(({ repository, tag }) => (tag ? `${repository}:${tag}` : repository)) ?? [];
  const named = (field: Extension["field"]): string[] => [
    ...new Set(extensions.filter((each) => each.field === field).map((each) => each.name)),
  ];
  const [apiGroups, webhooks] = [named("apiGroups"), named("webhooks")];
  const { chart } = release ?? {};
  const versions = [
    chart?.appVersion,
    chart?.version,
    first?.images[0]?.tag,
    first?.labels["app.kubernetes.io/version"],
  ];
  const what = release
    ? `the Helm release ${releaseKey(release)} is of the chart ${chart?.name} ${chart?.version}`
    : first
      ? `${describeObject(first.ref)} runs ${listed(images, 2)}`
      : `no workload was found for ${listed([...apiGroups, ...webhooks], 3)}`;
  return {
    name,
    version: versions.map((text) => versionIn(text)).find(Boolean),
    kubeVersion: release && kubeVersionOf(release),
    evidence: twin
      ? `${what}; it looks like a further install of ${twin}, and cannot be told apart from the first`
      : what,
    workload: first?.ref,
    images,
    apiGroups,
    webhooks,
  };
}
