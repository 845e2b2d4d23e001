import { type Chain, type Positions, spansOf } from "../problem/chain.ts";
import type { Literal } from "../solver/clauses.ts";
import type { Solver } from "../solver/solver.ts";
import { impose, Moment } from "../solver/timeline.ts";

export interface PositionVariables {
  /** The chain gets at least this far, at `moment`. */
  reached: Literal;
  moment: Moment<Literal>;
  /** It stops here, for a while (`passed`) or for good (`ended`). */
  visited: Literal;
  passed: Literal;
  ended: Literal;
}

/** The statements that can be made about one chain's course, tied to each other. */
export class ChainVariables<Cause> {
  readonly positions: PositionVariables[] = [];
  private readonly spans = new Map<number, Literal>();

  constructor(
    private readonly solver: Solver<Cause>,
    readonly chain: Chain,
  ) {
    for (let position = 0; position <= chain.last; position++) this.positions.push(this.variablesFor(position));
    for (let position = 1; position < chain.last; position++) this.tie(this.at(position), this.at(position + 1));
    if (chain.last > 0) this.at(0).ended = this.at(1).reached.not;
  }

  at(position: number): PositionVariables {
    return this.positions[position] as PositionVariables;
  }

  /** The chain stops somewhere from `first` to `last`. */
  occupies(first: number, last: number): Literal {
    if (first === 0 || first === last) return this.at(first).visited;
    if (last === this.chain.last) return this.at(first).reached;
    const key = first * this.positions.length + last;
    return this.spans.get(key) ?? this.spanVariable(key, first, last);
  }

  /** One of these is true if the chain stops at any of the positions. */
  stopsAt(positions: Positions, stops: Literal[] = []): Literal[] {
    for (const { first, last } of spansOf(this.chain, positions)) stops.push(this.occupies(first, last));
    return stops;
  }

  private spanVariable(key: number, first: number, last: number): Literal {
    const shorter = this.spans.get(key - 1);
    const occupied = this.solver.variable();
    const parts = [shorter ?? this.at(first).visited];
    for (let position = shorter ? last : first + 1; position <= last; position++) parts.push(this.at(position).visited);
    for (const part of parts) this.solver.add([part.not, occupied]);
    this.solver.add([occupied.not].concat(parts));
    this.solver.add([occupied.not, this.at(first).reached]);
    this.spans.set(key, occupied);
    return occupied;
  }

  private variablesFor(position: number): PositionVariables {
    const { solver } = this;
    const reached = position === 0 ? solver.always : solver.variable();
    const moment = new Moment<Literal>();
    if (position === 0 || position === this.chain.last) {
      return { reached, moment, visited: reached, passed: solver.always.not, ended: reached };
    }
    return { reached, moment, visited: solver.variable(), passed: solver.variable(), ended: solver.variable() };
  }

  private tie({ reached, moment, visited, passed, ended }: PositionVariables, next: PositionVariables): void {
    const { solver } = this;
    solver.add([next.reached.not, reached]);
    solver.add([visited.not, reached]);
    solver.add([reached.not, next.reached, ended]);
    solver.add([ended.not, visited]);
    solver.add([ended.not, next.reached.not]);
    solver.add([visited.not, ended, passed]);
    // A stop takes time, and a skipped position takes none.
    impose({ first: moment, second: next.moment, gap: 0 });
    passed.ordering = { first: moment, second: next.moment, gap: 1, label: passed };
    visited.not.ordering = { first: next.moment, second: moment, gap: 0, label: visited.not };
  }
}
