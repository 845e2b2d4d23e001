import { type Chain, only, type Positions, type Rule, type Span } from "../../resolve/problem/chain.ts";
import { breachOverlapsOf, type Overlap, overlapsOf } from "../../resolve/problem/overlaps.ts";
import type { Courses } from "../../resolve/search/least-change.ts";

/** A chain goes from one stop to the next. A reconfiguration goes from a position to itself. */
export interface Move<C extends Chain = Chain> {
  chain: C;
  from: number;
  to: number;
  time: number;
}

/** An overlap whose every span is occupied at some time, so that only the order of the moves avoids it. */
export interface Hazard {
  overlap: Overlap;
  /** Absent where the overlap only keeps track of a breach. */
  rule?: Rule;
}

/** `first` must not come after `second`. */
export interface Precedence extends Hazard {
  first: Move;
  second: Move;
}

export class Moves {
  readonly all: Move[];
  readonly hazards: Hazard[];
  private readonly byChain = new Map<Chain, Move[]>();

  constructor(courses: Courses, rules: Rule[]) {
    for (const [chain, stops] of courses) {
      const moves = stops.map(({ position, time }, at) => ({
        chain,
        from: stops[at - 1]?.position ?? 0,
        to: position,
        time,
      }));
      this.byChain.set(chain, moves);
    }
    this.all = [...this.byChain.values()].flat();
    const stopped = new Map<Chain, Positions>();
    for (const { chain, to } of this.all) stopped.set(chain, (stopped.get(chain) ?? only(0)) | only(to));
    const stops = (chain: Chain): Positions => stopped.get(chain) ?? only(0);
    this.hazards = rules.flatMap((rule) => [
      ...overlapsOf(rule, stops).map((overlap) => ({ overlap, rule })),
      ...(rule.breach ? breachOverlapsOf(rule, rule.breach, stops) : []).map((overlap) => ({
        overlap,
        rule: undefined,
      })),
    ]);
  }

  of<C extends Chain>(chain: C): Move<C>[] {
    return (this.byChain.get(chain) ?? []) as Move<C>[];
  }

  endOf(chain: Chain): number {
    return this.of(chain).at(-1)?.to ?? 0;
  }

  /** Each move of a chain with the one after it. */
  successions(): { first: Move; second: Move }[] {
    return [...this.byChain.values()].flatMap((moves) =>
      moves.slice(1).map((second, index) => ({ first: moves[index] as Move, second })),
    );
  }

  /** For each hazard, one pair of moves that avoids it at their present times. */
  precedences(): Precedence[] {
    return this.hazards.map(({ overlap, rule }) => {
      let first: Move | undefined;
      let second: Move | undefined;
      for (const span of overlap) {
        const leaving = this.leaving(span);
        if (leaving && (!first || leaving.time < first.time)) first = leaving;
        const entering = this.entering(span);
        if (entering && (!second || entering.time > second.time)) second = entering;
      }
      if (!first || !second) throw new Error("No order of the moves avoids an invalid state.");
      return { overlap, rule, first, second };
    });
  }

  private entering({ chain, first }: Span): Move | undefined {
    return first === 0 ? undefined : this.of(chain).find(({ to }) => to >= first);
  }

  private leaving({ chain, last }: Span): Move | undefined {
    return this.of(chain).find(({ to }) => to > last);
  }
}

export function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
