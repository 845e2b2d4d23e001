import type { Ordering } from "./timeline.ts";

/** A statement that is true, false (its `not` is true) or still open. */
export class Literal {
  readonly not: Literal;
  isTrue = false;
  /** How many decisions it rests on, while it is true. */
  level = 0;
  /** The clause that forced it. Absent: it was decided. */
  reason: Clause | undefined = undefined;
  /** The first of the clauses to look at when it turns false. An array for each literal would double the memory. */
  watcher: Clause | undefined = undefined;
  /** Imposed while it is true. */
  ordering: Ordering<Literal> | undefined = undefined;

  constructor(opposite?: Literal) {
    this.not = opposite ?? new Literal(this);
  }
}

/** At least one of the literals is true. The first two are watched. */
export class Clause {
  /** The next watchers of its first literal, and of its second. */
  nextOfFirst: Clause | undefined = undefined;
  nextOfSecond: Clause | undefined = undefined;

  constructor(
    readonly literals: Literal[],
    /** What the caller gave as its origin. */
    readonly cause: unknown,
    /** For a learnt clause, those that it follows from. */
    readonly parents: Clause[] | undefined,
  ) {}
}

/** The highest level among the false literals. */
export function levelOf(literals: Literal[]): number {
  let level = 0;
  for (const { not } of literals) if (not.isTrue && not.level > level) level = not.level;
  return level;
}

/**
 * Resolves a false clause with the reasons of its literals until one literal of the given level is left.
 * That literal comes first in the result, and the latest of the others second.
 */
export function learnFrom(conflict: Clause, level: number, trail: Literal[]): Clause {
  const seen = new Set<Literal>();
  const earlier: Literal[] = [];
  const parents: Clause[] = [];
  let [clause, open, index] = [conflict, 0, trail.length];
  for (;;) {
    parents.push(clause);
    for (const { not: fact } of clause.literals) {
      if (!fact.isTrue || fact.level === 0 || seen.has(fact)) continue;
      seen.add(fact);
      if (fact.level === level) open++;
      else earlier.push(fact.not);
    }
    let latest: Literal;
    do latest = trail[--index] as Literal;
    while (latest.level !== level || !seen.has(latest));
    if (--open === 0) {
      earlier.sort((a, b) => b.not.level - a.not.level);
      return new Clause([latest.not, ...earlier], undefined, parents);
    }
    clause = latest.reason as Clause;
  }
}

/** The causes of the clauses from which a contradiction follows. */
export function ancestry(contradiction: Clause): Set<unknown> {
  const causes = new Set<unknown>();
  const clauses = new Set([contradiction]);
  for (const { literals, cause, parents = [] } of clauses) {
    if (cause !== undefined) causes.add(cause);
    for (const parent of parents) clauses.add(parent);
    for (const { not } of literals) if (not.isTrue && not.level === 0 && not.reason) clauses.add(not.reason);
  }
  return causes;
}
