import type { AddonChain, Lane } from "../problem/addon-chain.ts";
import { listOf } from "../problem/chain.ts";
import { namesAny } from "../problem/intents.ts";
import type { Problem } from "../problem/problem.ts";
import type { Literal } from "../solver/clauses.ts";
import type { Encoding } from "./encoding.ts";

export function wantsLatest({ request }: Problem, { intent }: AddonChain): boolean {
  return request.latest === true && (intent.isNamed || !namesAny(request));
}

/** The positions at which an add-on is installed, from the newest release to the oldest, lane by lane. */
function newestFirst({ lanes, isInstalled }: AddonChain): number[] {
  const upgrades = lanes.filter((lane) => !lane.isDowngrade).flatMap((lane) => listOf(lane.positions).reverse());
  const downgrades = lanes.filter((lane) => lane.isDowngrade).flatMap((lane) => listOf(lane.positions));
  return [...upgrades, ...(isInstalled ? [0] : []), ...downgrades];
}

export function newestEnds(encoding: Encoding, chain: AddonChain): Literal[] {
  return newestFirst(chain).map((position) => encoding.of(chain).at(position).ended);
}

/** What decides which add-ons change at all, the weightiest first. */
export function priorities(problem: Problem, encoding: Encoding): Literal[] {
  const inRole = (role: string): AddonChain[] => problem.addons.filter(({ intent }) => intent.role === role);
  const [wanted, prunable] = [inRole("wanted"), inRole("prunable")];
  // The last to be spared is the one that gets installed, so of two providers that is the first by name.
  const dependencies = inRole("dependency").reverse();
  const stays = (chain: AddonChain): Literal => encoding.of(chain).at(0).ended;
  const newest = (chain: AddonChain): Literal[] => newestEnds(encoding, chain);
  const latest = (chain: AddonChain): Literal[] => (wantsLatest(problem, chain) ? newest(chain) : []);
  const avoids = (chain: AddonChain, lanes: Lane[]): Literal[] =>
    lanes.flatMap(({ positions }) => encoding.of(chain).stopsAt(positions)).map(({ not }) => not);
  return [
    problem.rules.flatMap(({ breach }) => (breach ? encoding.of(breach).at(1).reached : [])),
    wanted.flatMap(latest),
    wanted.filter(({ isInstalled }) => isInstalled).map(stays),
    wanted.filter(({ isInstalled }) => !isInstalled).flatMap(newest),
    dependencies.flatMap((chain) => avoids(chain, chain.lanes.slice(1).reverse())),
    dependencies.map(stays),
    prunable.map((chain) => encoding.of(chain).at(chain.last).ended),
    prunable.flatMap(latest),
    prunable.map(stays),
    problem.addons.flatMap((chain) =>
      avoids(
        chain,
        chain.lanes.filter(({ isDowngrade }) => isDowngrade),
      ),
    ),
  ].flat();
}
