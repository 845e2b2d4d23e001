// A repository's add-ons. One may be declared in several places, which then have to move together.

import { posix } from "node:path";
import { activity } from "../input/activity.ts";
import type { Catalog } from "../model/catalog.ts";
import { AddonctlError, formatPlace, type Place } from "../model/errors.ts";
import { sameVersion } from "../model/version.ts";
import { compareText, listed } from "../model/words.ts";
import { freeName } from "../scan/installs.ts";
import { asAddonName } from "../scan/listing.ts";
import { spanKey } from "./files/text.ts";
import type { Tree } from "./files/tree.ts";
import { type Identity, identify } from "./identify.ts";
import { type Contents, type Declared, readContents } from "./read.ts";

export type Identified = Declared & { identity: Identity };

export interface RepositoryAddon extends Identity {
  name: string;
  /** Where its version is decided. */
  place: Place;
  /** The first one gives the version. */
  declarations: [Identified, ...Identified[]];
}

export interface Repository extends Omit<Contents, "declarations" | "unused"> {
  tree: Tree;
  /** The directory or file that was read, from the top of the repository. */
  scope: string;
  environment?: string;
  catalog: Catalog;
  addons: RepositoryAddon[];
  applications: Declared[];
  /** Add-ons in files that nothing applies. */
  unused: Identified[];
  /** Set where what was read is several clusters that differ. */
  clusters?: string[];
}

export type Reader = Pick<Repository, "tree" | "scope" | "environment" | "catalog">;

export const clusterOf = ({ entry, environment }: Declared): string =>
  environment && environment !== "in-cluster" ? `${entry} (${environment})` : entry;

export const placeOf = ({ version, digest, anchor, entry }: Declared): Place =>
  version?.place ?? digest?.place ?? anchor.place ?? { file: entry };

export function describeDeclaration({ form, name, namespace, source, version }: Declared): string {
  const what = source.kind === "chart" && source.chart ? `the chart ${source.chart} ` : "";
  const pin = version?.certain ? ` has ${what}${version.value}` : "";
  return `the ${form} ${namespace ? `${namespace}/` : ""}${name}${pin}`;
}

export async function readRepository({ tree, scope, environment, catalog }: Reader): Promise<Repository> {
  const { declarations, unused, ...files } = await activity("Reading the repository", () => readContents(tree, scope));
  const chosen = environment === undefined ? declarations : ofEnvironment(declarations, environment);
  const identities = new Map(chosen.map((each) => [each, identify(catalog, each)]));
  const startsApplication = (each: Declared): boolean =>
    !identities.get(each)?.pkg && chosen.some((other) => bootstraps(each, other) && !identities.get(other));
  const identified = chosen
    .flatMap((each) => withIdentity(each, identities.get(each)))
    .filter((it) => !startsApplication(it));
  const places = new Set(identified.map((each) => formatPlace(placeOf(each))));
  const groups = grouped(identified);
  const repeated = groups.filter((group) => groups.some((other) => isOfOtherCluster(group[0], other[0])));
  const clusters = [...new Set(repeated.flat().map(clusterOf))].sort(compareText);
  // Only a workload that runs a known add-on's image counts for anything.
  const applications = chosen.filter((each) => !identities.get(each) && each.source.kind !== "image");
  return {
    ...{ tree, scope, environment, catalog, ...files },
    addons: withNames(groups, catalog, new Set(repeated)),
    applications: [...new Map(applications.map((each) => [`${each.namespace}/${each.name}`, each])).values()],
    unused: unused
      .flatMap((each) => withIdentity(each, identify(catalog, each)))
      .filter((each) => each.identity.pkg && !places.has(formatPlace(placeOf(each)))),
    ...(clusters.length > 0 && { clusters }),
  };
}

/** With all that may go there too: what a generator sends to any cluster, and what goes to Argo CD's own. */
function ofEnvironment(declarations: Declared[], environment: string): Declared[] {
  const own = declarations.filter((each) => each.environment === environment);
  const isDestination = own.some(({ isReconciled }) => isReconciled);
  return declarations.filter(
    (each) =>
      !each.environment ||
      each.environment === environment ||
      (each.isFleet && !own.some((other) => chartOf(other) === chartOf(each))) ||
      (each.environment === "in-cluster" && !isDestination),
  );
}

const withIdentity = (declared: Declared, identity: Identity | undefined): Identified[] =>
  identity ? [{ ...declared, identity }] : [];

const isSameRelease = (a: Declared, b: Declared): boolean =>
  a.name === b.name && (!a.namespace || !b.namespace || a.namespace === b.namespace);

/** What Flux or Argo CD keeps up is often installed by something else the first time. */
const bootstraps = (early: Declared, kept: Declared): boolean =>
  kept.isReconciled === true && !early.isReconciled && kept.form !== early.form && isSameRelease(kept, early);

const chartOf = ({ source }: Declared): string | undefined => ("chart" in source ? source.chart : undefined);

/** No cluster has one release twice. */
function isOfOtherCluster(a: Identified, b: Identified): boolean {
  if (!a.identity.pkg || a.identity.pkg !== b.identity.pkg || clusterOf(a) === clusterOf(b)) return false;
  return (
    (a.environment && b.environment && a.environment !== b.environment) || (a.form === b.form && isSameRelease(a, b))
  );
}

function grouped(declarations: Identified[]): RepositoryAddon["declarations"][] {
  const rank = ({ isReconciled, identity, source }: Identified): number =>
    (isReconciled ? 0 : 4) + (identity.version ? 0 : 2) + (source.kind === "chart" ? 0 : 1);
  const pins = new Map(declarations.map((each) => [each, spanKey(each.version?.span) || formatPlace(placeOf(each))]));
  const belongs = (first: Identified, next: Identified): boolean => {
    const [a, b] = [first.identity, next.identity];
    if (bootstraps(next, first) && (a.pkg === b.pkg || !chartOf(next))) return true;
    if (a.pkg !== b.pkg) return false;
    if (pins.get(first) === pins.get(next) && a.version === b.version && (a.pkg || first.name === next.name))
      return true;
    // Its CRDs, or the further charts and workloads of one install.
    const isPart = chartOf(first) !== chartOf(next) || !chartOf(next);
    const isAlike =
      a.version && b.version ? sameVersion(a.version, b.version) : first.version?.value === next.version?.value;
    return (
      a.pkg !== undefined &&
      isPart &&
      isAlike &&
      !isOfOtherCluster(first, next) &&
      (first.entry === next.entry || !first.isReconciled)
    );
  };
  const groups: RepositoryAddon["declarations"][] = [];
  for (const declaration of declarations.toSorted((a, b) => rank(a) - rank(b))) {
    const group = groups.find(([first]) => belongs(first, declaration));
    if (group) group.push(declaration);
    else groups.push([declaration]);
  }
  return groups;
}

/** After its package, or else, where that runs several times, after its release or its cluster. */
function withNames(
  groups: RepositoryAddon["declarations"][],
  catalog: Catalog,
  repeated: Set<unknown>,
): RepositoryAddon[] {
  const taken = new Set([...catalog.packages.keys()]);
  const addons = groups.map((declarations): RepositoryAddon => {
    const [first] = declarations;
    const { pkg } = first.identity;
    const isAlone = groups.filter(([{ identity }]) => identity.pkg === pkg).length === 1;
    const cluster = first.environment ?? posix.basename(first.entry).replace(/\.ya?ml(\.gotmpl)?$/, "");
    const wanted = repeated.has(declarations) ? `${first.name}-${cluster}` : first.name;
    const isPackageName = pkg && (isAlone || asAddonName(wanted) === pkg.name) && !taken.has(`given ${pkg.name}`);
    if (isPackageName) taken.add(`given ${pkg.name}`);
    const name = isPackageName ? pkg.name : freeName({ name: wanted, namespace: first.namespace ?? "2" }, taken);
    return { ...first.identity, name, place: first.identity.place ?? placeOf(first), declarations };
  });
  return addons.sort((a, b) => compareText(a.name, b.name));
}

/** One Kubernetes version and one set of rules hold for one cluster only. */
export function refuseSeveralClusters({ clusters, scope }: Repository): void {
  if (!clusters) return;
  throw new AddonctlError(
    "usage",
    `${scope === "." ? "The repository" : scope} holds several clusters: ${listed(clusters)}.`,
    {
      remedies: [
        "Give --repo the entry folder or the helmfile of one of them.",
        ...(clusters.some((cluster) => cluster.endsWith(")"))
          ? ["Choose what stands in brackets with --environment."]
          : []),
      ],
    },
  );
}
