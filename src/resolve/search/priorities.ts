import type { AddonChain, Lane } from "../problem/addon-chain.ts";
import { has, listOf } from "../problem/chain.ts";
import { barredPositions } from "../problem/demands.ts";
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
export function priorities(problem: Problem, encoding: Encoding, softRules: Literal[]): Literal[] {
  const inRole = (role: string): AddonChain[] => problem.addons.filter(({ intent }) => intent.role === role);
  const [wanted, prunable] = [inRole("wanted"), inRole("prunable")];
  // The last to be spared is the one that gets installed, so of two providers that is the first by name.
  const dependencies = inRole("dependency").reverse();
  const stays = (chain: AddonChain): Literal => encoding.of(chain).at(0).ended;
  const newest = (chain: AddonChain): Literal[] => newestEnds(encoding, chain);
  const latest = (chain: AddonChain): Literal[] => (wantsLatest(problem, chain) ? newest(chain) : []);
  const avoids = (chain: AddonChain, lanes: Pick<Lane, "positions">[]): Literal[] =>
    lanes.flatMap(({ positions }) => encoding.of(chain).stopsAt(positions)).map(({ not }) => not);
  const endsMaintained = (chain: AddonChain): Literal[] => {
    if (chain.unmaintained === 0n) return [];
    const isMet = encoding.solver.variable();
    for (const position of listOf(chain.unmaintained))
      encoding.solver.add([isMet.not, encoding.of(chain).at(position).ended.not]);
    return [isMet];
  };
  return [
    problem.rules.flatMap(({ breach }) => (breach ? encoding.of(breach).at(1).reached : [])),
    softRules,
    problem.addons.flatMap(endsMaintained),
    problem.addons.flatMap((chain) => avoids(chain, [{ positions: chain.sourceless }])),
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

/** For each position that edges lead to, the stops of a shortest way there, were nothing else to bind. */
export function shortestWays(chain: AddonChain): Map<number, number[]> {
  const barred = barredPositions(chain);
  const ways = new Map<number, number[]>([[0, []]]);
  for (const [position, { from }] of chain.positions.entries()) {
    if (has(barred, position)) continue;
    let best: number[] | undefined;
    for (const source of has(from, 0) ? [0] : listOf(from)) {
      const way = ways.get(source);
      if (way && way.length <= (best?.length ?? Number.POSITIVE_INFINITY)) best = way;
    }
    if (best) ways.set(position, best.concat(position));
  }
  return ways;
}
