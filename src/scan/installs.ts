// Tells several installs of one package apart, and names them.
import { releaseKey } from "../installers/helm/records.ts";
import type { Wish } from "../model/addon.ts";
import type { Package } from "../model/package.ts";
import { compareText } from "../model/words.ts";
import { asAddonName, type ClusterListing, type Workload } from "./listing.ts";
import type { Sighting } from "./sightings.ts";

/** An Addon that says which install it stands for, or an add-on that addonctl has installed. */
export interface Declared {
  name: string;
  wish?: Wish;
  isOwn?: boolean;
}

export interface Install {
  /** Its Helm release's, else its workload's. */
  name: string;
  namespace: string | undefined;
  releaseName: string | undefined;
  sightings: Sighting[];
}

const programsOf = ({ images }: Workload): string[] =>
  images.slice(0, 1).map(({ repository }) => `image ${repository.split("/").at(-1)}`);

/** What two installs have in common if they are the same thing twice, and not two parts of one. */
function marksOf({ sign, workload, release }: Sighting): string[] {
  if (release) return [`chart ${release.chart.name}`];
  if (!workload || workload.isOwned || !["declared-image", "named-image"].includes(sign)) return [];
  return programsOf(workload);
}

/**
 * Sorts a package's sightings, best first, into installs. One is a Helm release, else what has one instance label in one
 * namespace. What is no twin of another stays with the first, unless addonctl runs the package with the `own` workloads.
 */
export function installsOf(pkg: Package, ranked: Sighting[], listing: ClusterListing, own?: Workload[]): Install[] {
  const running = new Set(listing.workloads.map(({ release }) => release));
  const keyOf = ({ release, workload }: Sighting): string | undefined => {
    if (release) return running.has(releaseKey(release)) ? releaseKey(release) : `${release.namespace} `;
    if (!workload) return undefined;
    return workload.release ?? `${workload.ref.namespace} ${workload.labels["app.kubernetes.io/instance"] ?? ""}`;
  };
  const groups = new Map<string | undefined, Sighting[]>();
  for (const sighting of ranked) groups.set(keyOf(sighting), [...(groups.get(keyOf(sighting)) ?? []), sighting]);
  const marked = [...groups.values()].filter((group) => group.flatMap(marksOf).length > 0);
  const marks = new Set(own ? own.flatMap(programsOf) : marked[0]?.flatMap(marksOf));
  const isTwin = (group: Sighting[]): boolean => group.flatMap(marksOf).some((mark) => marks.has(mark));
  // What an operator has started beside itself is part of it, even with no owner reference.
  const isFurther = (group: Sighting[]): boolean =>
    group.some(({ release }) => release && running.has(releaseKey(release))) ||
    (isTwin(group) &&
      !own?.some(({ ref }) =>
        group.some(({ workload }) => workload?.ref.namespace === ref.namespace && !workload?.release),
      ));
  const installs = marked.filter(own ? isFurther : isTwin).map(installOf);

  // The order must not rest on versions, or the names would change places in the middle of a route.
  const distance = ({ name, namespace }: Install): number =>
    2 * Number(name !== pkg.name) + Number(namespace !== (pkg.namespace ?? pkg.name));
  installs.sort(
    (a, b) => distance(a) - distance(b) || compareText(`${a.namespace} ${a.name}`, `${b.namespace} ${b.name}`),
  );
  if (own) return installs;
  const [first, ...further] = installs;
  if (!first || further.length === 0)
    return ranked.length > 0 ? [{ ...(first ?? installOf(ranked)), sightings: ranked }] : [];
  // A CRD follows the newest install, so it says nothing about any one of them.
  const theirs = new Set(further.flatMap(({ sightings }) => sightings));
  const rest = ranked.filter((each) => each.sign !== "crd" && !theirs.has(each) && !first.sightings.includes(each));
  const isPart = ({ version }: Sighting): boolean => version === first.sightings[0]?.version;
  return [{ ...first, sightings: [...first.sightings, ...rest.filter(isPart)] }, ...further];
}

function installOf(sightings: Sighting[]): Install {
  const workloads = sightings.flatMap(({ workload }) => workload ?? []);
  const [release] = sightings.flatMap((each) => each.release ?? []);
  const releaseName = release?.name ?? workloads[0]?.release?.split("/")[1];
  const name = releaseName ?? workloads.map(({ ref }) => ref.name).sort(compareText)[0] ?? "";
  return { name, namespace: release?.namespace ?? workloads[0]?.ref.namespace, releaseName, sightings };
}

/** Each install gets the name of the Addon that means it. Of the rest, the first gets the package's name if that is free. */
export function named(
  pkg: Package,
  installs: Install[],
  declared: Declared[],
  taken: Set<string>,
): Map<string, Install> {
  const names = new Map<string, Install>();
  const open = new Set(installs);
  const give = (name: string, install: Install | undefined): void => {
    if (install && !names.has(name) && open.delete(install)) names.set(name, install);
  };
  const addons = declared.filter(({ isOwn }) => !isOwn);
  const fitting = ({ namespace, releaseName }: Wish = {}): Install[] =>
    [...open].filter(
      (each) =>
        (namespace ?? each.namespace) === each.namespace && (releaseName ?? each.releaseName) === each.releaseName,
    );
  for (const { name, wish } of addons) {
    const isPlaced = wish?.releaseName !== undefined || wish?.namespace !== undefined;
    const fits = fitting(wish);
    const isSure = wish?.releaseName !== undefined || (isPlaced && fits.length === 1);
    give(name, fits.find((each) => asAddonName(each.name) === name) ?? (isSure ? fits[0] : undefined));
  }
  if (addons.some(({ name }) => name === pkg.name)) give(pkg.name, [...open][0]);
  for (const { name, wish } of addons) if (wish?.managed === false) give(name, fitting(wish)[0]);
  if (!declared.some(({ name, isOwn }) => isOwn && name === pkg.name)) give(pkg.name, [...open][0]);
  for (const install of open) give(freeName(install, taken), install);
  return names;
}

export function freeName({ name, namespace }: { name: string; namespace?: string }, taken: Set<string>): string {
  let free = asAddonName(name);
  if (taken.has(free)) free = asAddonName(`${name}-${namespace ?? "api"}`);
  for (let count = 2; taken.has(free); count++) free = `${asAddonName(name).slice(0, 58)}-${count}`;
  taken.add(free);
  return free;
}
