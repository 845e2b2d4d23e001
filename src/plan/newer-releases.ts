import type { Catalog } from "../model/catalog.ts";
import type { AddonState, ClusterState } from "../model/state.ts";
import { satisfies } from "../model/version.ts";
import { chainsOf } from "../resolve/obstacles.ts";
import { type AddonChain, isAddon, versionAt } from "../resolve/problem/addon-chain.ts";
import { brokenCase, type Chain, has, type Rule } from "../resolve/problem/chain.ts";
import { barredPositions } from "../resolve/problem/demands.ts";
import { shortestWays } from "../resolve/search/priorities.ts";
import { breaking, sayingAt } from "../resolve/sentences.ts";
import { append } from "./schedule/moves.ts";
import { currentProblem } from "./upgradeability.ts";

export interface NewerRelease {
  newest: string;
  /** What keeps it from standing in the cluster as it is now. A plan may be able to clear these away. */
  heldBy: string[];
}

/** For each installed add-on whose channel has a newer release, the newest and what holds it back. Needs no search. */
export function newerReleases(catalog: Catalog, state: ClusterState): Map<string, NewerRelease> {
  const problem = currentProblem(catalog, state);
  const rulesOn = new Map<Chain, Rule[]>();
  for (const rule of problem.rules) for (const chain of chainsOf(rule)) append(rulesOn, chain, rule);
  const newer = new Map<string, NewerRelease>();
  for (const chain of problem.addons.filter(({ isInstalled }) => isInstalled)) {
    const barred = barredPositions(chain);
    const position = chain.positions.findLastIndex((_, each) => !has(barred, each));
    const newest = versionAt(chain, position);
    if (position === 0 || !newest) continue;
    const pin = chain.intent.wish.version;
    const heldBy = [
      satisfies(newest, pin) ? [] : `${chain.name} is pinned to ${pin}`,
      shortestWays(chain).has(position) ? [] : `no upgrade edges lead from ${versionAt(chain, 0)} to ${newest}`,
      (rulesOn.get(chain) ?? []).flatMap((rule) => holding(rule, chain, position) ?? []),
    ];
    newer.set(chain.name, { newest, heldBy: heldBy.flat() });
  }
  return newer;
}

function holding(rule: Rule, moved: AddonChain, position: number): string | undefined {
  const positionOf = (chain: Chain): number => (chain === moved ? position : 0);
  if (!brokenCase(rule, positionOf)) return undefined;
  if (rule.subject !== moved) return rule.breach ? undefined : sayingAt(rule, 0);
  // A dependency that is merely missing would be installed along with it.
  const isMissing = rule.kind === "requires" && rule.others.some(isInstallable);
  return isMissing ? undefined : breaking(rule, positionOf);
}

const isInstallable = (chain: Chain): boolean => isAddon(chain) && !chain.isInstalled && chain.last > 0;

/** For an installed add-on that no catalog has, which would otherwise pass for up to date. */
export function newerUnknown({ name, stored }: AddonState): string {
  const origin = stored?.origin ? ` It came from ${stored.origin}.` : "";
  return `${name} is in none of the catalogs at hand, so its newer releases are unknown.${origin}`;
}
