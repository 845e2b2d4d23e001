import type { Requirement } from "../../model/package.ts";
import type { AddonChain } from "./addon-chain.ts";
/**
 * Something that only ever moves forward through numbered positions, starting at 0: an add-on, Kubernetes, or a
 * breach that heals. It may skip positions.
 */
export interface Chain {
  name: string;
  last: number;
}

/** A set of one chain's positions, one bit each. */
export type Positions = bigint;

/** Consecutive positions. A chain is within a span for one stretch of time, or never. */
export interface Span {
  chain: Chain;
  first: number;
  last: number;
}

// Making a bigint is slow, and these few are asked for all the time.
const SINGLES = Array.from({ length: 64 }, (_, position) => 1n << BigInt(position));

export const only = (position: number): Positions => SINGLES[position] ?? 1n << BigInt(position);
export const between = (first: number, last: number): Positions => only(last + 1) - only(first);
export const has = (positions: Positions, position: number): boolean => (positions & only(position)) !== 0n;
export const outside = (chain: Chain, positions: Positions): Positions => between(0, chain.last) & ~positions;

// For the same reason, sets are built and read a small integer at a time.
const WORD = 30;
const WORD_SHIFT = BigInt(WORD);
const WORD_MASK = between(0, WORD - 1);

export function positionsWhere<T>(items: readonly T[], test: (item: T, position: number) => unknown): Positions {
  let positions = 0n;
  for (let start = 0; start < items.length; start += WORD) {
    let word = 0;
    for (let bit = 0; bit < WORD && start + bit < items.length; bit++) {
      if (test(items[start + bit] as T, start + bit)) word |= 1 << bit;
    }
    positions = start === 0 ? BigInt(word) : positions | (BigInt(word) << BigInt(start));
  }
  return positions;
}

export function spansOf(chain: Chain, positions: Positions): Span[] {
  // A bit that differs from the one before it starts a span, or follows one.
  const edges = listOf(positions ^ (positions << 1n));
  const spans: Span[] = [];
  for (let index = 0; index < edges.length; index += 2) {
    spans.push({ chain, first: edges[index] as number, last: (edges[index + 1] as number) - 1 });
  }
  return spans;
}

export function listOf(positions: Positions): number[] {
  const list: number[] = [];
  for (let start = 0, rest = positions; rest > 0n; start += WORD, rest >>= WORD_SHIFT) {
    for (let word = Number(rest & WORD_MASK); word !== 0; word &= word - 1) {
      list.push(start + 31 - Math.clz32(word & -word));
    }
  }
  return list;
}

/** One way to break a rule: the subject is at one of `own` while each other chain is at one of its `others`. */
export interface Case {
  own: Positions;
  others: Positions[];
  /** What those releases say, as in `cert-manager >=1.15.0`. */
  detail: string;
}

/** What one add-on asks of a valid state with regard to one thing, over all its releases. No two cases share one. */
export interface Rule {
  /**
   * The last two are no rules of validity. `waits` keeps an add-on where it is until Kubernetes has moved, and `too-old`
   * takes it to a listed release before then.
   */
  kind: "kubernetes" | "requires" | "conflicts" | "rivals" | "waits" | "too-old";
  subject: AddonChain;
  others: Chain[];
  cases: Case[];
  requirement?: Requirement;
  /** Present if the rule is broken at the start. */
  breach?: Breach;
}

/** At 0 its rule is broken, and at 1 it holds for good. Kubernetes waits for that. */
export interface Breach extends Chain {
  kubernetes: Chain;
}

/** The case by which a state breaks the rule, if it does. */
export function brokenCase({ subject, others, cases }: Rule, positionOf: (chain: Chain) => number): Case | undefined {
  const found = cases.find(({ own }) => has(own, positionOf(subject)));
  return found && others.every((chain, index) => has(found.others[index] ?? 0n, positionOf(chain))) ? found : undefined;
}
