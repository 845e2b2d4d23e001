import type { Wish } from "../model/addon.ts";
import { defaultChannel, findRelease } from "../model/catalog.ts";
import { canonicalJson } from "../model/digest.ts";
import { AddonctlError } from "../model/errors.ts";
import type { WishChange } from "../model/plan.ts";
import { compareText, listed } from "../model/words.ts";
import type { AddonChain } from "../resolve/problem/addon-chain.ts";
import type { Problem } from "../resolve/problem/problem.ts";
import type { Moves } from "./schedule/moves.ts";

const RENDERED_FROM = ["values", "valuesFrom", "patches", "releaseName"] as const;

const differ = (a: unknown, b: unknown): boolean => canonicalJson(a) !== canonicalJson(b);

export function wishChanges({ addons, intents, request }: Problem, moves: Moves): WishChange[] {
  const changes = addons.flatMap((chain) => changeOf(chain, moves.endOf(chain), request.prune === true) ?? []);
  const planned = new Set(addons.map(({ name }) => name));
  const pruned = request.prune ? [...intents.values()].filter(({ name }) => !planned.has(name)) : [];
  return [...changes, ...pruned.map(({ name, wish }) => ({ name, from: wish }))].sort((a, b) =>
    compareText(a.name, b.name),
  );
}

function changeOf({ name, intent, pkg, positions }: AddonChain, end: number, prunes: boolean): WishChange | undefined {
  const { role, wish, isNamed, state } = intent;
  const from = state && { from: state.wish ?? {} };
  const { release, lane } = positions[end] ?? {};
  if (!release) return state && (role !== "dependency" || prunes) ? { name, ...from } : undefined;
  if (role === "dependency") {
    const isOtherChannel = pkg && lane && lane.channel !== defaultChannel(pkg);
    return { name, ...from, to: isOtherChannel ? { ...wish, channel: lane.channel } : wish, automatic: true };
  }
  return isNamed && (!from || state.automatic || differ(from.from, wish)) ? { name, ...from, to: wish } : undefined;
}

/** The add-ons that stay at their version and must be applied again, each with the reason. */
export function reconfigurations({ addons, request }: Problem, moves: Moves): Map<AddonChain, string> {
  const reasons = new Map<AddonChain, string>();
  const given = new Map(Object.entries(request.reconfigure ?? {}));
  for (const chain of addons) {
    const { wish, state } = chain.intent;
    if (!chain.isInstalled || moves.of(chain).length > 0 || wish.managed === false) continue;
    const changed = RENDERED_FROM.filter((field) => differ(orNothing(state?.wish?.[field]), orNothing(wish[field])));
    const reason = changed.length > 0 ? `its ${listed(changed)} changed` : given.get(chain.name);
    if (reason !== undefined) reasons.set(chain, reason);
  }
  return reasons;
}

/** `values: {}` says no more than leaving it out. */
function orNothing(field: object | string | undefined): unknown {
  return field && Object.keys(field).length > 0 ? field : null;
}

export function refuseNamespaceChanges({ addons }: Problem): void {
  for (const { name, pkg, intent } of addons) {
    const { wish, state, isNamed } = intent;
    if (!state?.version || wish.managed === false || (!isNamed && wish.namespace === undefined)) continue;
    const byDefault = (pkg && findRelease(pkg, state.version)?.namespace) ?? pkg?.namespace ?? name;
    const namespaceOf = (each: Wish | undefined): string => each?.namespace ?? byDefault;
    const current = state.stored?.namespace ?? namespaceOf(state.wish);
    // With no revision, an add-on that something else installed may be anywhere.
    const isUnknown = state.wish?.managed === false && !state.stored;
    if (isUnknown || (wish.namespace ?? state.wish?.namespace) === undefined || namespaceOf(wish) === current) continue;
    throw new AddonctlError(
      "refused",
      `${name} is installed in the namespace ${current}, and cannot move to ${namespaceOf(wish)}.`,
      {
        addons: [name],
        remedies: [`Set its namespace to ${current}.`, `Or run addonctl remove ${name}, then install it again.`],
      },
    );
  }
}
