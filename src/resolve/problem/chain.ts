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

export function positionsWhere<T>(items: readonly T[], test: (item: T, position: number) => unknown): Positions {
  let digits = "";
  for (let position = items.length - 1; position >= 0; position--) {
    digits += test(items[position] as T, position) ? "1" : "0";
  }
  return BigInt(`0b0${digits}`);
}

export function spansOf(chain: Chain, positions: Positions): Span[] {
  const digits = positions.toString(2);
  const spans: Span[] = [];
  for (let end = digits.lastIndexOf("1"); end >= 0; ) {
    const gap = digits.lastIndexOf("0", end);
    spans.push({ chain, first: digits.length - 1 - end, last: digits.length - 2 - gap });
    end = gap < 0 ? -1 : digits.lastIndexOf("1", gap);
  }
  return spans;
}

export function listOf(positions: Positions): number[] {
  const digits = positions.toString(2);
  const list: number[] = [];
  for (let position = 0; position < digits.length; position++) {
    if (digits[digits.length - 1 - position] === "1") list.push(position);
  }
  return list;
}
