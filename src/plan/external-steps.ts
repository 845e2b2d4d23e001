// Something else takes these steps, and may not offer the very release that a step names.

import { type Catalog, channelEntries, channelNames } from "../model/catalog.ts";
import { packageName, withInstances } from "../model/instances.ts";
import { type InstallPlan, isKubernetesStep, type Step } from "../model/plan.ts";
import { isKnown, knownFacts } from "../model/series.ts";
import { type AddonState, type ClusterState, specOf } from "../model/state.ts";
import { compareVersions, minorNumber, sameVersion, satisfies, seriesOf } from "../model/version.ts";
import { chainsOf } from "../resolve/obstacles.ts";
import type { Chain } from "../resolve/problem/chain.ts";
import { type Problem, problemOf } from "../resolve/problem/problem.ts";
import { breaking } from "../resolve/sentences.ts";

export interface ExternalProgress {
  /** The ids of the external steps that need not be taken any more. */
  done: Set<string>;
  /** For each add-on that is at a version from which the rest of the plan does not work, why. */
  misfits: Map<string, string>;
}

export const isAt = (a: string | undefined, b: string | undefined): boolean => (a && b ? sameVersion(a, b) : a === b);

/** The add-ons that something else moves: those with external steps, and those with none that are not addonctl's. */
export function externalAddons(steps: Step[], { addons }: ClusterState): Set<string> {
  const unmanaged = addons.filter((addon) => addon.found !== undefined || specOf(addon).managed === false);
  return new Set([
    ...steps.flatMap(({ addon, external }) => (addon && external ? addon : [])),
    ...unmanaged.flatMap(({ name }) => (steps.some(({ addon }) => addon === name) ? [] : name)),
  ]);
}

/**
 * How far the add-ons that something else moves have come. A step is done at any version with which the rest of the
 * plan is valid. `behind` are the other steps that are done, and that `state` shows.
 */
export function externalProgress(
  given: Catalog,
  state: ClusterState,
  plan: InstallPlan,
  behind: ReadonlySet<string>,
  accepted: ReadonlySet<string>,
): ExternalProgress {
  const [catalog, { spec }] = [withInstances(given, state, plan), plan];
  const movesOf = (name: string): Step[] => spec.steps.filter(({ addon }) => addon === name);
  const addons = externalAddons(spec.steps, state);
  const addonOf = (name: string): AddonState => state.addons.find((addon) => addon.name === name) ?? { name };
  const counts = new Map([...addons].map((name) => [name, possibleCounts(movesOf(name), addonOf(name))]));
  const taken = new Map([...counts].map(([name, possible]) => [name, possible.at(-1) ?? 0]));
  const doneIds = (): Set<string> =>
    new Set([...taken].flatMap(([name, count]) => movesOf(name).slice(0, count)).map(({ id }) => id));

  let problem: Problem | undefined;
  const misfitOf = (name: string): string | undefined => {
    const done = doneIds();
    const rest = spec.steps.filter(({ id }) => !behind.has(id) && !done.has(id));
    const addon = addonOf(name);
    const planned = movesOf(name)[(taken.get(name) ?? 0) - 1] ?? {
      to: spec.start?.addons.find((each) => each.name === name)?.version,
    };
    const isAsPlanned = isAt(planned.to, addon.version);
    if (isAsPlanned && !rest.some(isKubernetesStep)) return undefined;
    const pin = (spec.wishes?.find((change) => change.name === name)?.to ?? addon.wish)?.version;
    const next = rest.find((step) => step.addon === name);
    const own = isAsPlanned || movesOf(name).length === 0 ? undefined : ownMisfit(catalog, addon, next, pin, accepted);
    problem ??= problemAlong(catalog, state, spec.steps, accepted);
    return own ?? firstBreach(problem, rest, name);
  };
  const misfits = new Map<string, string>();
  for (const [name, possible] of counts) {
    const tried = possible.map((count) => ({ count, misfit: taken.set(name, count) && misfitOf(name) }));
    // With no fit, the attempt that came nearest to the plan says most.
    const { count = 0, misfit } = tried.find((each) => !each.misfit) ?? tried.at(-1) ?? {};
    if (misfit) misfits.set(name, misfit);
    taken.set(name, misfit ? 0 : count);
  }
  return { done: doneIds(), misfits };
}

/** How many of an add-on's moves it may have behind it, most first. */
function possibleCounts(moves: Step[], { version: now, found }: AddonState): number[] {
  const [first] = moves;
  if (!first || isAt(first.from, now)) return [0];
  const exact = now || found === undefined ? moves.findIndex(({ to }) => isAt(to, now)) : -1;
  if (exact >= 0 || !now) return [exact + 1];
  const direction = first.action === "downgrade" ? -1 : 1;
  const isPast = (version: string | undefined): boolean => !version || direction * compareVersions(now, version) > 0;
  if (!isPast(first.from)) return [0];
  const arrivals = moves.filter(({ to }) => to !== undefined);
  // A mere patch does not stand for a move to another series.
  const hasLeftSeries = !first.from || seriesOf(first.from) !== seriesOf(now);
  const most = arrivals.filter(({ to = "" }) => hasLeftSeries || seriesOf(to) === seriesOf(now)).length;
  const fewest = arrivals.filter(({ to }) => isPast(to)).length;
  return Array.from({ length: most - fewest + 1 }, (_, index) => most - index);
}

/** What speaks against a version that the plan does not name, apart from the other add-ons and Kubernetes. */
function ownMisfit(
  catalog: Catalog,
  { name, version, found }: AddonState,
  next: Step | undefined,
  pin: string | undefined,
  accepted: ReadonlySet<string>,
): string | undefined {
  const pkg = catalog.packages.get(name);
  if (!version) return found === undefined ? `${name} was not found` : `the version of ${name} cannot be read`;
  if (!isKnown(knownFacts(pkg, version)) && !accepted.has(name)) return `no catalog knows ${name} ${version}`;
  if (!next) return satisfies(version, pin) ? undefined : `${name} is at ${version}, and is wanted at ${pin}`;
  const { action, to = "" } = next;
  const entries = pkg ? channelNames(pkg).flatMap((channel) => channelEntries(pkg, channel)) : [];
  const hasEdge = entries.some((entry) => sameVersion(entry.release.version, to) && entry.upgradesFrom(version));
  return action !== "upgrade" || hasEdge ? undefined : `${name} ${to} does not upgrade from ${version}`;
}

/** The rules of a cluster in which each release that a step names has a position, whatever its channel. */
function problemAlong(catalog: Catalog, state: ClusterState, steps: Step[], accepted: ReadonlySet<string>): Problem {
  const moving = new Set(steps.flatMap(({ addon }) => addon ?? []));
  const packages = new Map(catalog.packages);
  for (const [name, pkg] of packages) {
    if (!moving.has(name)) continue;
    const releases = pkg.releases.map((release) => ({ ...release, channels: undefined }));
    packages.set(name, { ...pkg, releases, channels: undefined, defaultChannel: undefined });
  }
  const addons = state.addons
    .filter(({ version, found }) => version || found !== undefined)
    .map((addon) => ({
      ...addon,
      package: packageName(catalog, addon.name),
      wish: { managed: false, allowUnsupported: accepted.has(addon.name) },
    }));
  const isThere = (name: string): boolean => addons.some((addon) => addon.name === name);
  const wishes = [...moving]
    .filter((name) => packages.has(name) && !isThere(name))
    .map((name) => ({ name, wish: { allowUnsupported: accepted.has(name) } }));
  const remove = steps.flatMap(({ addon, to }) => (addon && !to && isThere(addon) ? addon : []));
  const last = steps.findLast(isKubernetesStep)?.to ?? "";
  const toKubernetes = minorNumber(last) > minorNumber(state.kubernetes) ? last : undefined;
  return problemOf(
    { packages, instances: catalog.instances },
    { ...state, addons },
    { wishes, remove, toKubernetes, allowDowngrade: true },
  );
}

/** The first rule about an add-on that the steps break. One that is broken already may stay so until Kubernetes moves. */
function firstBreach({ rules, addons, kubernetes }: Problem, steps: Step[], name: string): string | undefined {
  const positions = new Map<Chain, number>();
  const positionOf = (chain: Chain): number => positions.get(chain) ?? 0;
  const own = rules.filter((rule) => chainsOf(rule).some((chain) => chain.name === name));
  const breach = (isStrict: boolean): string | undefined =>
    own.flatMap((rule) => ((isStrict || !rule.breach) && breaking(rule, positionOf)) || [])[0];
  for (const [index, step] of steps.entries()) {
    const chain = addons.find((each) => each.name === step.addon);
    const position =
      chain?.positions.findIndex(({ versions }) =>
        step.to ? versions.some((each) => isAt(each, step.to)) : versions.length === 0,
      ) ?? -1;
    if (isKubernetesStep(step)) {
      positions.set(kubernetes, positionOf(kubernetes) + 1);
      const unready = breach(true);
      if (unready) return unready;
      positions.set(kubernetes, positionOf(kubernetes) + 1);
    } else if (chain && position >= 0) positions.set(chain, position);
    const endsGroup = step.group === undefined || step.group !== steps[index + 1]?.group;
    const found = endsGroup ? breach(false) : undefined;
    if (found) return found;
  }
  return breach(true);
}
