import type { AddonChain } from "../problem/addon-chain.ts";
import {
  between,
  type Chain,
  has,
  listOf,
  only,
  outside,
  positionsWhere,
  type Rule,
  spansOf,
} from "../problem/chain.ts";
import { barsStops, type Demand } from "../problem/demands.ts";
import { allOverlapsOf, breachOverlapsOf, type Overlap, overlapCount, overlapsOf, ownOf } from "../problem/overlaps.ts";
import { type Cause, isRule } from "../problem/problem.ts";
import type { Literal } from "../solver/clauses.ts";
import { Solver } from "../solver/solver.ts";
import { ChainVariables, type PositionVariables } from "./chain-variables.ts";

/** A rule with more overlaps than this is stated only as far as a solution needs. */
const MOST_OVERLAPS_AT_ONCE = 16;

/** States causes as clauses. It knows nothing of how they are searched. */
export class Encoding {
  readonly solver: Solver<Cause>;
  private readonly chains = new Map<Chain, ChainVariables<Cause>>();
  private readonly orderings = new Map<PositionVariables, Map<PositionVariables, Literal>>();
  private readonly switches = new Map<Cause, Literal>();
  private readonly deferred = new Map<Rule, Set<string>>();

  constructor(
    private readonly kubernetes: Chain,
    checkTime: () => void,
  ) {
    this.solver = new Solver(checkTime);
    for (const { reached, visited } of this.of(kubernetes).positions) this.solver.add([reached.not, visited]);
  }

  of(chain: Chain): ChainVariables<Cause> {
    let variables = this.chains.get(chain);
    if (!variables) {
      variables = new ChainVariables(this.solver, chain);
      this.chains.set(chain, variables);
    }
    return variables;
  }

  state(causes: Iterable<Cause>): this {
    for (const cause of causes) {
      if (isRule(cause)) this.stateRule(cause);
      else if (cause.kind === "edges") this.stateEdges(cause.subject, cause);
      else this.stateDemand(cause);
    }
    return this;
  }

  /** States a cause that binds only while the returned literal is true. */
  stateSoftly(cause: Cause): Literal {
    const binds = this.solver.variable();
    this.switches.set(cause, binds);
    this.state([cause]);
    return binds;
  }

  solve(preferences?: Literal[]): boolean {
    while (this.solver.solve(preferences)) if (!this.stateDeferred()) return true;
    return false;
  }

  private add(literals: Literal[], cause: Cause): void {
    const binds = this.switches.get(cause);
    this.solver.add(binds ? [...literals, binds.not] : literals, cause);
  }

  private stateDemand(demand: Demand): void {
    const variables = this.of(demand.subject);
    for (const position of listOf(demand.positions)) {
      const { visited, ended } = variables.at(position);
      this.add([barsStops(demand) ? visited.not : ended.not], demand);
    }
  }

  /** The stop before each stop is one that it upgrades from. */
  private stateEdges(chain: AddonChain, demand: Demand): void {
    const variables = this.of(chain);
    for (const position of listOf(demand.positions)) {
      const from = chain.positions[position]?.from ?? 0n;
      for (const { first, last } of spansOf(chain, between(0, position - 1) & ~from)) {
        const later = variables.stopsAt(from & ~between(0, last));
        this.add([variables.at(position).visited.not, variables.occupies(first, last).not, ...later], demand);
      }
    }
    // That follows too, but says early that getting this far takes a stop on the way.
    let sources = 0n;
    for (let position = chain.last; position > 1; position--) {
      sources |= has(demand.positions, position) ? (chain.positions[position]?.from ?? 0n) : only(0);
      const lowest = spansOf(chain, sources)[0]?.first ?? 0;
      if (lowest === 0 || lowest >= position) continue;
      const { reached, moment } = variables.at(position);
      const waits = this.solver.variable();
      waits.ordering = { first: variables.at(lowest).moment, second: moment, gap: 1, label: waits };
      this.add([reached.not, waits], demand);
    }
  }

  private stateRule(rule: Rule): void {
    for (const chain of [rule.subject, ...rule.others]) this.of(chain);
    if (rule.others.length > 1 && overlapCount(rule) > MOST_OVERLAPS_AT_ONCE) this.deferred.set(rule, new Set());
    else for (const overlap of allOverlapsOf(rule)) this.forbid(overlap, rule);
    if (rule.breach) for (const overlap of breachOverlapsOf(rule, rule.breach)) this.forbid(overlap, rule);
    else this.stateCompany(rule);
    if (rule.kind === "kubernetes") this.stateSupport(rule);
  }

  private forbid(overlap: Overlap, rule: Rule): void {
    const leftFirst: Literal[] = [];
    for (const left of overlap) {
      if (left.last === left.chain.last) continue;
      for (const entered of overlap) {
        if (entered === left || entered.first === 0) continue;
        leftFirst.push(this.noLater(this.of(left.chain).at(left.last + 1), this.of(entered.chain).at(entered.first)));
      }
    }
    // What is never reached comes after everything, so a lone ordering into a chain's tail covers skipping it.
    const isCovered = overlap.length === 2 && leftFirst.length === 1;
    const skipped: Literal[] = [];
    for (const { chain, first, last } of overlap) {
      if (!isCovered || last < chain.last) skipped.push(this.of(chain).occupies(first, last).not);
    }
    this.add(skipped.concat(leftFirst), rule);
  }

  private noLater(first: PositionVariables, second: PositionVariables): Literal {
    const known = this.orderings.get(first) ?? new Map<PositionVariables, Literal>();
    if (known.size === 0) this.orderings.set(first, known);
    let literal = known.get(second);
    if (!literal) {
      literal = this.solver.variable();
      literal.ordering = { first: first.moment, second: second.moment, gap: 0, label: literal };
      this.solver.add([literal.not, second.reached.not, first.reached]);
      known.set(second, literal);
    }
    return literal;
  }

  /** Follows from the overlaps, and spares most of the search: a stop needs some stop of another chain that suits it. */
  private stateCompany(rule: Rule): void {
    for (const { own, others } of rule.cases) {
      if (others.some((failing) => !has(failing, 0))) continue;
      const company: Literal[] = [];
      for (let index = 0; index < others.length; index++) {
        const chain = rule.others[index] as Chain;
        this.of(chain).stopsAt(outside(chain, others[index] ?? 0n), company);
      }
      for (const stop of this.of(rule.subject).stopsAt(own)) this.add([stop.not].concat(company), rule);
    }
  }

  /** Likewise, each position of Kubernetes needs a stop at some release that supports it. */
  private stateSupport(rule: Rule): void {
    for (let position = 1; position <= this.kubernetes.last; position++) {
      const failing = ownOf(rule.cases.filter(({ others }) => has(others[0] ?? 0n, position)));
      const supporting = this.of(rule.subject).stopsAt(outside(rule.subject, failing));
      this.add([this.of(this.kubernetes).at(position).reached.not, ...supporting], rule);
    }
  }

  /** States the deferred overlaps that the last solution could run into, and says whether there were any. */
  private stateDeferred(): boolean {
    const stops = (chain: Chain): bigint => positionsWhere(this.of(chain).positions, ({ visited }) => visited.isTrue);
    const found = [...this.deferred].flatMap(([rule, stated]) =>
      overlapsOf(rule, stops).flatMap((overlap) => {
        const key = overlap.map(({ chain, first, last }) => `${chain.name} ${first} ${last}`).join();
        return stated.has(key) ? [] : [{ rule, overlap, stated, key }];
      }),
    );
    for (const { rule, overlap, stated, key } of found) {
      stated.add(key);
      this.forbid(overlap, rule);
    }
    return found.length > 0;
  }
}
