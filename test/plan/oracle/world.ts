import semver from "semver";

// The rules of planning, written out as plainly as they can be. Nothing here comes from src/.

/** A built-in API that Kubernetes 1.32 no longer serves. */
export const FLOW_SCHEMA = "flowcontrol.apiserver.k8s.io/v1beta3/FlowSchema";

const verdicts = new Map();

export function inRange(version, range) {
  const key = `${version} ${range}`;
  if (!verdicts.has(key)) verdicts.set(key, semver.satisfies(version, range ?? "*", { includePrerelease: true }));
  return verdicts.get(key);
}

const minorOf = (kubernetes) => Number(kubernetes.split(".")[1]);
const kindOf = (provided) => provided.replace(/\/v\d+\//, "/");
export const keyOf = ({ minor, versions }) => `${minor} ${versions.join()}`;
export const isSubset = (some, all) => [...some].every((each) => all.has(each));

/** What speaks for an installed version. */
function basisOf({ releases }, { version, stored }) {
  const sorted = releases.toSorted((a, b) => semver.compare(a.version, b.version));
  const listed = sorted.find((each) => each.version === version);
  if (listed) return { kind: "listed", release: listed };
  if (stored) return { kind: "stored", release: stored.release };
  const seriesOf = (each) => `${semver.major(each)}.${semver.minor(each)}`;
  const series = sorted.filter((each) => seriesOf(each.version) === seriesOf(version));
  const like = series.findLast((each) => semver.lt(each.version, version)) ?? series[0];
  if (like) return { kind: "series", release: { ...like, withdrawn: undefined } };
  return { kind: semver.lt(version, sorted[0].version) ? "older" : "unknown" };
}

/** By its own date or its series', else by that of any newer release. */
function hasEnded(pkg, version, today) {
  const isPast = ({ endOfLife }) => endOfLife === true || endOfLife <= today;
  const { release = {} } = basisOf(pkg, { version });
  if (release.endOfLife !== undefined) return isPast(release);
  return pkg.releases.some((each) => semver.gt(each.version, version) && isPast(each));
}

/** One case. A state is `{minor, versions}`, with a version or null for each add-on in name order. */
export class World {
  constructor({ packages, state, request }) {
    this.request = request;
    this.served = state.apis ?? [];
    const instances = state.addons.flatMap(({ name, package: of }) =>
      of ? { ...packages.find((pkg) => pkg.name === of), name, of } : [],
    );
    // A package that runs under another name does not come once more as a dependency.
    const isAsked = (name) =>
      [state.addons, request.wishes, request.targets].some((list) => list?.some((each) => each.name === name));
    this.addons = [
      ...packages.filter(({ name }) => isAsked(name) || !instances.some(({ of }) => of === name)),
      ...instances,
    ]
      .toSorted((a, b) => a.name.localeCompare(b.name))
      .map((pkg) =>
        this.addon(
          pkg,
          state.addons.find(({ name }) => name === pkg.name),
        ),
      );
    this.start = { minor: minorOf(state.kubernetes), versions: this.addons.map(({ start }) => start) };
    this.target = minorOf(request.toKubernetes ?? state.kubernetes);
    this.hasOwnNetwork = !this.addons.some(({ start, isWanted, releases }) =>
      (start ? [releases.get(start)] : isWanted ? [...releases.values()] : []).some((each) =>
        each.provides?.includes("cni"),
      ),
    );
    this.known = new Map();
  }

  addon(pkg, installed) {
    const { wishes = [], targets = [], remove = [], prune, latest } = this.request;
    const [document, target] = [wishes, targets].map((list) => list.find(({ name }) => name === pkg.name));
    const releases = new Map(pkg.releases.map((release) => [release.version, release]));
    const basis = installed && basisOf(pkg, installed);
    if (installed && basis.kind !== "listed") releases.set(installed.version, basis.release ?? {});
    const isNamed = Boolean(document ?? target);
    const isRemoved = remove.includes(pkg.name);
    const isPruned = Boolean(prune && installed && !isNamed && !isRemoved);
    const entries = pkg.channels?.[0].entries;
    return {
      ...{
        name: pkg.name,
        of: pkg.of ?? pkg.name,
        isFollower: pkg.followsKubernetes,
        releases,
        entries,
        isRemoved,
        isPruned,
      },
      basis: basis?.kind,
      hasEnded: (version) => Boolean(this.request.maintained && version) && hasEnded(pkg, version, this.request.today),
      order: entries?.map(({ version }) => version) ?? semver.sort([...releases.keys()]),
      offered: pkg.releases.map(({ version }) => version),
      start: installed?.version ?? null,
      pin: target?.range ?? (document ?? installed)?.wish?.version,
      isWanted: (isNamed || Boolean(installed)) && !isRemoved && !isPruned,
      isLatest: Boolean(latest) && (isNamed || wishes.length + targets.length === 0),
    };
  }

  /** Every rule that a state breaks. */
  breaches(state) {
    const key = keyOf(state);
    if (!this.known.has(key)) this.known.set(key, new Set(this.findBreaches(state)));
    return this.known.get(key);
  }

  *findBreaches({ minor, versions }) {
    const installed = this.addons
      .map(({ name, of, releases }, index) => ({
        ...releases.get(versions[index]),
        name,
        of,
        version: versions[index],
      }))
      .filter(({ version }) => version);
    const matches = ({ addon, version }) =>
      installed.some((each) => each.of === addon && inRange(each.version, version));
    const isMet = ({ addon, version, optional, anyOf, api, capability }) => {
      if (addon) return matches({ addon, version }) || (optional && !matches({ addon }));
      if (anyOf) return anyOf.some(matches);
      if (api === FLOW_SCHEMA) return minor < 32;
      if (this.served.includes(api) || (capability === "cni" && this.hasOwnNetwork)) return true;
      return installed.some(({ provides }) => provides?.includes(api ?? capability));
    };
    for (const { name, of, kubernetes, requires = [], conflicts = [], provides = [] } of installed) {
      const isWaived = this.request.allowUnsupported?.includes(name);
      if (!isWaived && !inRange(`1.${minor}.4`, kubernetes)) yield `unsupported ${name}`;
      const { releases, start } = this.addons.find((addon) => addon.name === name);
      const isTooNew = (range) => range !== undefined && semver.minVersion(range).minor > minor;
      if (!isWaived && isTooNew(kubernetes) && !isTooNew(releases.get(start)?.kubernetes)) yield `too new ${name}`;
      for (const each of requires.filter((requirement) => !isMet(requirement))) {
        const isSingle = this.addons.filter((addon) => addon.of === each.addon).length === 1;
        const what = `${name} requires ${isSingle ? each.addon : JSON.stringify(each)}`;
        if (isSingle || !each.optional) yield what;
        else for (const other of installed) if (other.of === each.addon) yield `${what} through ${other.name}`;
      }
      for (const { addon, version } of conflicts) {
        for (const other of installed)
          if (other.of === addon && inRange(other.version, version)) yield `${name} conflicts ${other.name}`;
      }
      for (const rival of installed.filter((each) => each.name > name && each.of !== of)) {
        if (rival.provides?.some((each) => provides.map(kindOf).includes(kindOf(each))))
          yield `${name} rivals ${rival.name}`;
      }
    }
  }

  /** The add-ons that are past their end of life in a state, if the request minds that. */
  unmaintained({ versions }) {
    return new Set(this.addons.filter((addon, index) => addon.hasEnded(versions[index])).map(({ name }) => name));
  }

  /** Where one step can take an add-on. */
  hops(addon, from) {
    const { start, order, releases, isWanted, isRemoved, isPruned, entries } = addon;
    const isDependency = !start && !isWanted;
    const allowed = addon.offered.filter((version) => {
      const { withdrawn, provides } = releases.get(version);
      const isHeldBack = semver.prerelease(version) && !entries;
      return !withdrawn && !isHeldBack && !(isDependency && provides?.includes("cni"));
    });
    if (!from) return start ? [] : allowed;
    const hasEdge = (older, newer) =>
      order.indexOf(older) < order.indexOf(newer) &&
      (entries
        ? entries.find(({ version }) => version === newer)?.from.includes(older)
        : inRange(older, releases.get(newer).upgradesFrom));
    const direction = start ? order.indexOf(from) - order.indexOf(start) : 1;
    return [
      ...allowed.filter((to) => direction >= 0 && hasEdge(from, to)),
      ...allowed.filter((to) => direction <= 0 && this.request.allowDowngrade && hasEdge(to, from)),
      ...(isRemoved || isPruned ? [null] : []),
    ];
  }

  /** Whether Kubernetes may leave a state, leaving only followers out of their ranges. */
  mayRaiseKubernetes(state) {
    const excused = new Set(
      this.addons.filter(({ isFollower }) => isFollower).map(({ name }) => `unsupported ${name}`),
    );
    return this.breaches(state).size === 0 && isSubset(this.breaches({ ...state, minor: state.minor + 1 }), excused);
  }

  meetsWishes({ versions }) {
    return this.addons.every(({ isWanted, isRemoved, pin }, index) =>
      versions[index] ? !isRemoved && inRange(versions[index], pin) : !isWanted,
    );
  }

  /** The add-ons, by index, that should leave a version older than the catalog before Kubernetes moves, and can. */
  get mustLeave() {
    if (this.leaving) return this.leaving;
    this.leaving = [];
    for (const [index, { basis, name }] of this.addons.entries()) {
      if (basis !== "older" || this.target === this.start.minor || this.request.allowUnsupported?.includes(name))
        continue;
      this.leaving.push(index);
      if (!this.ends().some(({ minor }) => minor === this.target)) this.leaving.pop();
    }
    return this.leaving;
  }

  hasLeft({ versions }) {
    return this.mustLeave.every((index) => versions[index] !== this.start.versions[index]);
  }

  /** Every state that meets the specs and that some plan reaches, at any minor, stopping only where it `mayStop`. */
  ends(mayStop = () => true) {
    const reached = new Map([[keyOf(this.start), this.start]]);
    for (const state of reached.values()) {
      let combinations = [[]];
      for (const [index, addon] of this.addons.entries()) {
        const choices = [
          state.versions[index],
          ...this.hops(addon, state.versions[index]).filter((to) => mayStop(index, to)),
        ];
        combinations = combinations.flatMap((earlier) => choices.map((version) => [...earlier, version]));
      }
      const mayRaise = state.minor < this.target && this.mayRaiseKubernetes(state) && this.hasLeft(state);
      for (const minor of mayRaise ? [state.minor, state.minor + 1] : [state.minor]) {
        for (const next of combinations.map((versions) => ({ minor, versions }))) {
          if (!reached.has(keyOf(next)) && isSubset(this.breaches(next), this.breaches(state)))
            reached.set(keyOf(next), next);
        }
      }
    }
    return [...reached.values()].filter((state) => this.meetsWishes(state));
  }
}
