import type { Wish } from "../../model/addon.ts";
import { keepingCarried } from "../../model/carried.ts";
import { BUNDLED, type Catalog, channelNames } from "../../model/catalog.ts";
import { canonicalJson } from "../../model/digest.ts";
import { AddonctlError } from "../../model/errors.ts";
import { packageName, runningPackage } from "../../model/instances.ts";
import { hasManifests } from "../../model/series.ts";
import { type AddonState, type ClusterState, type PlanRequest, specOf } from "../../model/state.ts";
import { minorOf, parseRange } from "../../model/version.ts";
import { didYouMean, listed } from "../../model/words.ts";

/** What the stored specs and the request together ask of one add-on. */
export interface Intent {
  name: string;
  /**
   * `prunable` goes unless it is needed, and `dependency` comes only if it is. Nothing is known of an `opaque` one but
   * its name, so it takes no part in the search.
   */
  role: "wanted" | "removed" | "prunable" | "dependency" | "opaque";
  wish: Wish;
  isNamed: boolean;
  state: AddonState | undefined;
  /** Something else has installed it, and the plan takes it over. */
  adopts?: boolean;
  hold?: NonNullable<PlanRequest["holds"]>[number];
}

export function intentsOf(catalog: Catalog, cluster: ClusterState, request: PlanRequest): Map<string, Intent> {
  if (request.prune && !request.wishes?.length) {
    throw new AddonctlError("usage", "--prune with no Addon in -f would remove every add-on.", {
      remedies: ["Give -f the add-ons to keep.", "To remove add-ons by name, use addonctl remove."],
    });
  }
  const holds = request.holds ?? [];
  const unasked = new Set([
    ...(request.unasked ?? []),
    ...holds.flatMap(({ name, versions }) => (versions ? [] : name)),
  ]);
  const states = cluster.addons.flatMap((state) => (unasked.has(state.name) ? asItIs(state) : state));
  const intents = new Map(states.map((state) => [state.name, storedIntent(state, request)]));
  for (const [name, wish] of requestedSpecs(intents, request)) {
    const state = states.find((each) => each.name === name);
    // What something else has installed is known by its package, which the Addon has to remember.
    const found = state?.package && !state.stored && !state.halfInstalled && { package: state.package };
    intents.set(name, { name, role: "wanted", wish: { ...found, ...wish }, isNamed: true, state });
  }
  for (const name of request.remove ?? []) markRemoved(catalog, intents, name);
  for (const intent of intents.values()) {
    refusePackageChange(intent);
    settleFound(catalog, intent, request);
    checkAgainstCatalog(catalog, intent, intents, request);
  }
  for (const hold of holds) {
    const { name } = hold;
    intents.set(name, {
      name,
      role: "dependency",
      wish: {},
      isNamed: false,
      state: undefined,
      ...intents.get(name),
      hold,
    });
  }
  // Where a route is over, or part of the cluster is hidden, a name that matches nothing need not be a slip.
  const isOver = request.toKubernetes !== undefined && minorOf(request.toKubernetes) === minorOf(cluster.kubernetes);
  for (const name of isOver || cluster.unreadable?.length ? [] : (request.allowUnsupported ?? [])) {
    if (!intents.has(name) && !catalog.packages.has(name)) throw unknownAddon(name, catalog, intents.keys());
  }
  return intents;
}

function asItIs(state: AddonState): AddonState[] {
  const { managed, channel, allowUnsupported } = specOf(state);
  const of = runningPackage(state) ?? state.wish?.package ?? state.name;
  const wish = { ...(of !== state.name && { package: of }), managed, channel, allowUnsupported };
  return state.version || state.found !== undefined ? [{ ...state, wish }] : [];
}

function refusePackageChange({ name, role, wish, isNamed, state }: Intent): void {
  const [running, wanted] = [state && runningPackage(state), wish.package ?? name];
  if (role !== "wanted" || !running || running === wanted || (!isNamed && !wish.package)) return;
  throw new AddonctlError(
    "refused",
    `${name} is installed from the package ${running}, and cannot change to ${wanted}.`,
    { addons: [name], remedies: [`Set its package to ${running}.`, `Or give the add-on of ${wanted} another name.`] },
  );
}

/** The objects of an install that never finished have to go like any others. */
function asInstalled(state: AddonState): AddonState {
  const { version, halfInstalled: release } = state;
  return release && !version ? { ...state, version: release.version, stored: { release } } : state;
}

/** What something else has installed is an adoption or else an install to addonctl, if a spec asks it to take over. */
function settleFound({ packages }: Catalog, intent: Intent, { adopt }: PlanRequest): void {
  const { name, role, wish, state } = intent;
  if (state?.found === undefined) return;
  const pkg = packages.get(name);
  const isTakenOver = role !== "removed" && wish.managed !== false && pkg && hasManifests(pkg, state.version);
  if (isTakenOver && adopt && state.version) intent.adopts = true;
  else if (isTakenOver) intent.state = state.wish && { name, wish: state.wish, automatic: state.automatic };
  else if (!state.version) intent.role = "opaque";
}

/** The packages that a name may have been meant for: one with a chart of that name, or a slip away. */
export function probablyMeant(name: string, { packages }: Catalog, known: Iterable<string> = []): string[] {
  const byChart = [...packages.values()].find((pkg) => pkg.name !== name && pkg.detect?.charts?.includes(name));
  if (byChart) return [`Did you mean "${byChart.name}"? ${name} is the name of its chart.`];
  return didYouMean(name, [...packages.keys(), ...known].filter((other) => other !== name).sort());
}

export function hidesBundled({ packages }: Catalog): boolean {
  const origins = new Set([...packages.values()].flatMap(({ origin }) => origin ?? []));
  return origins.size > 0 && !origins.has(BUNDLED);
}

const FURTHER_INSTALL =
  "A further install of a package needs an Addon that names it. addonctl scan --wanted FILE writes one.";

export function unknownAddon(
  name: string,
  catalog: Catalog,
  known: Iterable<string>,
  hints: string[] = [],
): AddonctlError {
  const hidden = hidesBundled(catalog) ? ` The bundled one is hidden until you name it: ${BUNDLED}.` : "";
  const of = packageName(catalog, name);
  const what = of === name ? `an add-on named ${JSON.stringify(name)}` : `${name}'s package ${JSON.stringify(of)}`;
  return new AddonctlError("unknown-addon", `No catalog has ${what}.`, {
    addons: [name],
    remedies: [
      ...probablyMeant(of, catalog, of === name ? known : []),
      ...hints,
      `List the packages with addonctl catalog search, or add a --catalog.${hidden}`,
    ],
  });
}

export function brokenPackage(name: string, catalog: Catalog): AddonctlError | undefined {
  const cause = catalog.broken?.get(name);
  return cause && new AddonctlError(cause.code, cause.message, { remedies: cause.remedies, addons: [name], cause });
}

function storedIntent(state: AddonState, { prune }: PlanRequest): Intent {
  const { name, version, automatic } = state;
  const wish = specOf(state);
  const isPruned = prune && wish.managed !== false;
  if (isPruned && state.halfInstalled)
    return { name, role: "prunable", wish, isNamed: false, state: asInstalled(state) };
  const role = version ? (isPruned ? "prunable" : "wanted") : isPruned || automatic ? "dependency" : "wanted";
  return { name, role, wish, isNamed: false, state };
}

function requestedSpecs(stored: Map<string, Intent>, request: PlanRequest): Map<string, Wish> {
  const { wishes = [], targets = [], overwrite } = request;
  const requested = new Map<string, Wish>();
  for (const { name, wish } of wishes) {
    if (canonicalJson(requested.get(name) ?? wish) !== canonicalJson(wish)) {
      throw contradiction(name, `${name} has two specs that differ`);
    }
    requested.set(name, wish);
  }
  for (const [name, wish] of overwrite ? [] : requested)
    requested.set(name, keepingCarried(wish, stored.get(name)?.wish));
  const ranges = new Map<string, string>();
  for (const { name, range } of targets) {
    const wish = requested.get(name) ?? stored.get(name)?.wish ?? {};
    requested.set(name, range === undefined ? wish : withRange(wish, range));
    if (range === undefined) continue;
    if ((ranges.get(name) ?? range) !== range) {
      throw contradiction(name, `${name}@${ranges.get(name)} and ${name}@${range} contradict each other`);
    }
    ranges.set(name, range);
  }
  return requested;
}

function withRange({ version: _, ...wish }: Wish, range: string): Wish {
  return range === "*" ? wish : { ...wish, version: range };
}

function contradiction(name: string, message: string): AddonctlError {
  return new AddonctlError("invalid-input", `${message}.`, { addons: [name], remedies: ["Keep one of the two."] });
}

function markRemoved(catalog: Catalog, intents: Map<string, Intent>, name: string): void {
  const intent = intents.get(name);
  if (intent?.isNamed) throw contradiction(name, `${name} is both asked for and to be removed`);
  if (!intent && !catalog.packages.has(name)) {
    throw new AddonctlError("unknown-addon", `No add-on named ${JSON.stringify(name)} is installed.`, {
      addons: [name],
      remedies: [...didYouMean(name, [...intents.keys()].sort()), "List the add-ons with addonctl status."],
    });
  }
  const state = intent?.state && asInstalled(intent.state);
  intents.set(name, { name, wish: {}, isNamed: false, ...intent, state, role: "removed" });
}

function checkAgainstCatalog(catalog: Catalog, intent: Intent, all: Map<string, Intent>, request: PlanRequest): void {
  const { name, role, wish, isNamed, state } = intent;
  if (role !== "wanted") return;
  if (wish.version !== undefined && !parseRange(wish.version)) {
    throw new AddonctlError("invalid-input", `${name}: ${JSON.stringify(wish.version)} is not a version range.`, {
      addons: [name],
      remedies: ['Write one like 1.2.3, ^1.2.0 or ">=1.2.0 <2.0.0", with no commas.'],
    });
  }
  const pkg = catalog.packages.get(name);
  if (pkg) {
    const channels = channelNames(pkg);
    if (!isNamed || wish.channel === undefined || channels.includes(wish.channel)) return;
    throw new AddonctlError("invalid-input", `${name} has no channel named ${JSON.stringify(wish.channel)}.`, {
      addons: [name],
      remedies: [...didYouMean(wish.channel, channels), `Its channels are ${listed(channels)}.`],
    });
  }
  const broken = brokenPackage(name, catalog);
  const concernsAll = request.toKubernetes !== undefined || (request.latest && !namesAny(request));
  if (broken && (isNamed || concernsAll)) throw broken;
  if (state?.version) return;
  // An Addon may only accept something that no catalog has, and that is not looked for in every plan.
  if (wish.allowUnsupported || (wish.managed === false && !isNamed)) intent.role = "opaque";
  // A removal may come with no catalog, and a wish that is still open must not stand in its way.
  else if (!isNamed && request.remove?.length) intent.role = "dependency";
  else throw broken ?? unknownAddon(name, catalog, all.keys(), request.adopt ? [FURTHER_INSTALL] : []);
}

export function namesAny({ wishes, targets }: PlanRequest): boolean {
  return Boolean(wishes?.length || targets?.length);
}
