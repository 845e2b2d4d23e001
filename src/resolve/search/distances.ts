import type { AddonChain } from "../problem/addon-chain.ts";
import { has, listOf } from "../problem/chain.ts";
import { barredPositions } from "../problem/demands.ts";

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
