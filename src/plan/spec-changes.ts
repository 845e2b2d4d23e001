import { changedInputs, type Wish } from "../model/addon.ts";
import { defaultChannel, findRelease } from "../model/catalog.ts";
import { canonicalJson } from "../model/digest.ts";
import { AddonctlError } from "../model/errors.ts";
import type { SpecChange } from "../model/plan.ts";
import { compareText, listed } from "../model/words.ts";
import type { AddonChain } from "../resolve/problem/addon-chain.ts";
import { isVital } from "../resolve/problem/demands.ts";
import type { Intent } from "../resolve/problem/intents.ts";
import type { Problem } from "../resolve/problem/problem.ts";
import type { Moves } from "./schedule/moves.ts";
import { isExternal } from "./steps.ts";

const differ = (a: unknown, b: unknown): boolean => canonicalJson(a) !== canonicalJson(b);

export function specChanges({ addons, intents, request }: Problem, moves: Moves): SpecChange[] {
  const changes = addons.flatMap((chain) => changeOf(chain, moves.endOf(chain), request.prune === true) ?? []);
  const planned = new Set(addons.map(({ name }) => name));
  const others = [...intents.values()].flatMap((intent): SpecChange[] => {
    if (planned.has(intent.name)) return [];
    if (intent.role === "opaque") return [namedChange(intent) ?? []].flat();
    return request.prune ? [{ name: intent.name, from: intent.wish }] : [];
  });
  return [...changes, ...others].sort((a, b) => compareText(a.name, b.name));
}

/** What was only found in the cluster has no Addon. */
function formerSpec({ state }: Intent): { from: Wish } | undefined {
  return state && (state.wish || state.found === undefined) ? { from: state.wish ?? {} } : undefined;
}

function namedChange(intent: Intent): SpecChange | undefined {
  const { name, wish, isNamed, state } = intent;
  const from = formerSpec(intent);
  return isNamed && (!from || state?.automatic || differ(from.from, wish)) ? { name, ...from, to: wish } : undefined;
}

function changeOf({ name, intent, pkg, positions }: AddonChain, end: number, prunes: boolean): SpecChange | undefined {
  const { role, wish, state } = intent;
  const from = formerSpec(intent);
  const { release, lane } = positions[end] ?? {};
  if (!release) return state && (role !== "dependency" || prunes) ? { name, ...from } : undefined;
  if (role === "dependency") {
    const isOtherChannel = pkg && lane && lane.channel !== defaultChannel(pkg);
    return { name, ...from, to: isOtherChannel ? { ...wish, channel: lane.channel } : wish, automatic: true };
  }
  return namedChange(intent);
}

/** The add-ons that stay at their version and must be applied again, each with the reason. */
export function reconfigurations({ addons, request }: Problem, moves: Moves): Map<AddonChain, string> {
  const reasons = new Map<AddonChain, string>();
  const given = new Map(Object.entries(request.reconfigure ?? {}));
  for (const chain of addons) {
    const { wish, state } = chain.intent;
    if (!chain.isInstalled || moves.of(chain).length > 0 || isExternal(chain, moves)) continue;
    const changed = chain.intent.adopts ? [] : changedInputs(state?.wish, wish);
    const reason = changed.length > 0 ? `its ${listed(changed)} changed` : given.get(chain.name);
    if (reason !== undefined) reasons.set(chain, reason);
  }
  return reasons;
}

export function refuseNamespaceChanges({ addons }: Problem): void {
  for (const chain of addons) {
    const { name, pkg, intent } = chain;
    const { wish, state, isNamed } = intent;
    if (!state?.version || state.found !== undefined) continue;
    if (wish.managed === false || (!isNamed && wish.namespace === undefined)) continue;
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
        remedies: [
          `Set its namespace to ${current}.`,
          ...(isVital(chain) ? [] : [`Or run addonctl remove ${name}, then install it again.`]),
        ],
      },
    );
  }
}
