import {
  type Breach,
  between,
  type Case,
  type Chain,
  has,
  outside,
  type Positions,
  type Rule,
  type Span,
  spansOf,
} from "./chain.ts";

/**
 * Spans that must never all be occupied at once. Stretches of time that meet in pairs all meet in one point, so it
 * is enough that one span is skipped, or that one is left no later than another is entered.
 */
export type Overlap = Span[];

/** Narrows a search for overlaps to those whose every span holds one of the given positions. */
export type Stops = (chain: Chain) => Positions;

const positionsOf = ({ first, last }: Span): Positions => between(first, last);
const isPartial = ({ chain, first, last }: Span): boolean => first > 0 || last < chain.last;

const remembered = new WeakMap<Rule, Overlap[]>();

/** Every overlap that breaks a rule. They are kept, since explaining a refusal states a rule many times. */
export function allOverlapsOf(rule: Rule): Overlap[] {
  const overlaps = remembered.get(rule) ?? overlapsOf(rule);
  remembered.set(rule, overlaps);
  return overlaps;
}

/** The overlaps that break a rule. */
export function overlapsOf(rule: Rule, stops?: Stops): Overlap[] {
  const { subject, breach, cases } = rule;
  const healed = breach ? spansWithin(breach, between(1, 1), stops?.(breach)) : [];
  if (breach && healed.length === 0) return [];
  const overlaps = new Map<string, Overlap>();
  for (const { own, others } of cases) {
    const occupied = stops ? own & stops(subject) : own;
    if (occupied === 0n) continue;
    const choices: Span[][] = [];
    for (const chain of rule.others) choices.push(spansWithin(chain, others[choices.length] ?? 0n, stops?.(chain)));
    for (const spans of product(choices)) {
      for (const span of spansWithin(subject, widened(cases, spans), occupied)) {
        const overlap = [span].concat(spans, healed);
        overlaps.set(keyOf(overlap), overlap.every(isPartial) ? overlap : overlap.filter(isPartial));
      }
    }
  }
  return [...overlaps.values()];
}

/**
 * The overlaps that hold a breach to the truth. It is over as soon as its rule holds, so no later step can bring it
 * back, and Kubernetes does not move before then.
 */
export function breachOverlapsOf({ subject, others, cases }: Rule, breach: Breach, stops?: Stops): Overlap[] {
  const { kubernetes } = breach;
  const whileBroken = (...terms: [Chain, Positions][]): Overlap[] =>
    product([
      [{ chain: breach, first: 0, last: 0 }],
      ...terms.map(([chain, positions]) => spansWithin(chain, positions, stops?.(chain))),
    ]);
  const breakable = cases.filter((each) =>
    others.every((chain, index) => chain !== kubernetes || has(each.others[index] ?? 0n, 0)),
  );
  const heldByOthers = breakable.flatMap((each) =>
    others.flatMap((chain, index) =>
      chain === kubernetes ? [] : whileBroken([subject, each.own], [chain, outside(chain, each.others[index] ?? 0n)]),
    ),
  );
  return [
    ...whileBroken([kubernetes, between(1, kubernetes.last)]),
    ...whileBroken([subject, outside(subject, ownOf(breakable))]),
    ...heldByOthers,
  ];
}

/** How many overlaps the worst case of a rule has. It doubles with each add-on that could meet a requirement. */
export function overlapCount({ others, cases }: Rule): number {
  const count = (each: Case): number =>
    others.reduce((total, chain, index) => total * spansOf(chain, each.others[index] ?? 0n).length, 1);
  return Math.max(...cases.map(count));
}

export function ownOf(cases: Case[]): Positions {
  return cases.reduce((all, { own }) => all | own, 0n);
}

/** Every position of the subject that these spans fail. Wide spans leave the search few orderings to choose from. */
function widened(cases: Case[], spans: Span[]): Positions {
  let failing = cases;
  spans.forEach((span, index) => {
    const wanted = positionsOf(span);
    failing = failing.filter(({ others }) => ((others[index] ?? 0n) & wanted) === wanted);
  });
  return ownOf(failing);
}

function spansWithin(chain: Chain, positions: Positions, holding: Positions | undefined): Span[] {
  const spans = spansOf(chain, positions);
  return holding === undefined ? spans : spans.filter((span) => (positionsOf(span) & holding) !== 0n);
}

function keyOf(overlap: Overlap): string {
  return overlap.reduce((key, { first, last }) => `${key} ${first}-${last}`, "");
}

function product(choices: Span[][]): Span[][] {
  let combinations: Span[][] = [[]];
  for (const spans of choices) {
    const longer: Span[][] = [];
    for (const start of combinations) for (const span of spans) longer.push(start.concat(span));
    combinations = longer;
  }
  return combinations;
}
