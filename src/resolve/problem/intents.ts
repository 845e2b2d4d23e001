import type { Wish } from "../../model/addon.ts";
import { BUNDLED, type Catalog, channelNames } from "../../model/catalog.ts";
import { canonicalJson } from "../../model/digest.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { AddonState, ClusterState, PlanRequest } from "../../model/state.ts";
import { parseRange } from "../../model/version.ts";
import { didYouMean, listed } from "../../model/words.ts";

/** What the stored wishes and the request together ask of one add-on. */
export interface Intent {
  name: string;
  /** `prunable` goes unless it is needed, and `dependency` comes only if it is. */
  role: "wanted" | "removed" | "prunable" | "dependency";
  wish: Wish;
  isNamed: boolean;
  state: AddonState | undefined;
}

export function intentsOf(catalog: Catalog, cluster: ClusterState, request: PlanRequest): Map<string, Intent> {
  if (request.prune && !request.wishes?.length) {
    throw new AddonctlError("usage", "--prune with no Addon in -f would remove every add-on.", {
      remedies: ["Give -f the add-ons to keep.", "To remove add-ons by name, use addonctl remove."],
    });
  }
  const intents = new Map(cluster.addons.map((state) => [state.name, storedIntent(state, request)]));
  for (const [name, wish] of requestedWishes(intents, request)) {
    const state = intents.get(name)?.state;
    intents.set(name, { name, role: "wanted", wish, isNamed: true, state });
  }
  for (const name of request.remove ?? []) markRemoved(catalog, intents, name);
  for (const intent of intents.values()) checkAgainstCatalog(catalog, intent, intents, request);
  for (const name of request.allowUnsupported ?? []) {
    if (!intents.has(name) && !catalog.packages.has(name)) throw unknownAddon(name, catalog, intents.keys());
  }
  return intents;
}

export function unknownAddon(name: string, catalog: Catalog, known: Iterable<string>): AddonctlError {
  const others = [...catalog.packages.keys(), ...known].filter((other) => other !== name).sort();
  const origins = new Set([...catalog.packages.values()].flatMap(({ origin }) => origin ?? []));
  const hidden =
    origins.size > 0 && !origins.has(BUNDLED) ? ` The bundled one is hidden until you name it: ${BUNDLED}.` : "";
  return new AddonctlError("unknown-addon", `No catalog has an add-on named ${JSON.stringify(name)}.`, {
    addons: [name],
    remedies: [
      ...didYouMean(name, others),
      `List the packages with addonctl catalog search, or add a --catalog.${hidden}`,
    ],
  });
}

export function brokenPackage(name: string, catalog: Catalog): AddonctlError | undefined {
  const cause = catalog.broken?.get(name);
  return cause && new AddonctlError(cause.code, cause.message, { remedies: cause.remedies, addons: [name], cause });
}

function storedIntent(state: AddonState, { prune }: PlanRequest): Intent {
  const { name, version, automatic, wish = {} } = state;
  const isPruned = prune && wish.managed !== false;
  const role = version ? (isPruned ? "prunable" : "wanted") : isPruned || automatic ? "dependency" : "wanted";
  return { name, role, wish, isNamed: false, state };
}

function requestedWishes(stored: Map<string, Intent>, { wishes = [], targets = [] }: PlanRequest): Map<string, Wish> {
  const requested = new Map<string, Wish>();
  for (const { name, wish } of wishes) {
    if (canonicalJson(requested.get(name) ?? wish) !== canonicalJson(wish)) {
      throw contradiction(name, `${name} has two wishes that differ`);
    }
    requested.set(name, wish);
  }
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
  intents.set(name, { name, wish: {}, isNamed: false, state: undefined, ...intent, role: "removed" });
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
  // A removal may come with no catalog, and a wish that is still open must not stand in its way.
  if (!isNamed && request.remove?.length) intent.role = "dependency";
  else throw broken ?? unknownAddon(name, catalog, all.keys());
}

export function namesAny({ wishes, targets }: PlanRequest): boolean {
  return Boolean(wishes?.length || targets?.length);
}
