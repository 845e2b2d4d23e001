import { ancestry, Clause, Literal, learnFrom, levelOf } from "./clauses.ts";
import { impose, retract } from "./timeline.ts";

const CONFLICTS_BETWEEN_CHECKS = 64;

/**
 * Clause learning over literals, some of which impose orderings. It knows nothing of add-ons.
 *
 * It decides in the order that the caller gives, so the first solution is the preferred one. Jumping far back would
 * only make it take the same decisions again, so a conflict undoes one level, and what was learnt keeps the level
 * that it really rests on (Nadel and Ryvchin's chronological backtracking).
 */
export class Solver<Cause = never> {
  private readonly variables: Literal[] = [];
  private readonly trail: Literal[] = [];
  private readonly decisions: { trailLength: number; choice: number }[] = [];
  private propagated = 0;
  private imposed = 0;
  private nextChoice = 0;
  private contradiction: Clause | undefined;
  readonly always = this.variable();

  /** `checkTime` throws when the search has to stop. */
  constructor(private readonly checkTime: () => void = () => {}) {
    this.add([this.always]);
  }

  variable(): Literal {
    const literal = new Literal();
    this.variables.push(literal);
    return literal;
  }

  /** Demands that one of the literals be true. The last solution can no longer be read. */
  add(literals: Literal[], cause?: Cause): void {
    if (this.decisions.length > 0) this.backtrack(0);
    let open = 0;
    for (let index = 0; index < literals.length; index++) {
      const literal = literals[index] as Literal;
      if (literal.isTrue) return;
      if (literal.not.isTrue) continue;
      // One literal cannot be watched twice.
      if (literals.indexOf(literal) < open) literals[index] = this.always.not;
      if (literals[index] !== literal) continue;
      literals[index] = literals[open] as Literal;
      literals[open++] = literal;
    }
    const clause = new Clause(literals, cause, undefined);
    if (open === 0) this.contradiction ??= clause;
    else if (open === 1) this.assign(literals[0] as Literal, 0, clause);
    else this.watch(clause);
  }

  /** Finds the solution in which each preference is true unless the earlier ones rule that out. */
  solve(preferences: Literal[] = []): boolean {
    this.backtrack(0);
    this.nextChoice = 0;
    this.checkTime();
    for (let conflicts = 0; !this.contradiction; ) {
      // Clauses come first because they are cheaper.
      const conflict = this.propagate() ?? this.imposeOrderings();
      if (conflict) {
        if (++conflicts % CONFLICTS_BETWEEN_CHECKS === 0) this.checkTime();
        this.recoverFrom(conflict);
      } else if (!this.decide(preferences)) return true;
    }
    return false;
  }

  /** After `solve` has failed: causes that cannot all hold. */
  blame(): Set<Cause> {
    return (this.contradiction ? ancestry(this.contradiction) : new Set()) as Set<Cause>;
  }

  private decide(preferences: Literal[]): boolean {
    for (; ; this.nextChoice++) {
      const choice = this.nextChoice;
      const literal =
        choice < preferences.length ? preferences[choice] : this.variables[choice - preferences.length]?.not;
      if (!literal) return false;
      if (literal.isTrue || literal.not.isTrue) continue;
      this.decisions.push({ trailLength: this.trail.length, choice });
      this.assign(literal, this.decisions.length, undefined);
      return true;
    }
  }

  private assign(literal: Literal, level: number, reason: Clause | undefined): void {
    literal.isTrue = true;
    literal.level = level;
    literal.reason = reason;
    this.trail.push(literal);
  }

  private watch(clause: Clause): void {
    const first = clause.literals[0] as Literal;
    const second = clause.literals[1] as Literal;
    clause.nextOfFirst = first.watcher;
    first.watcher = clause;
    clause.nextOfSecond = second.watcher;
    second.watcher = clause;
  }

  /** Draws every conclusion from the clauses. Returns one that is false, if any. */
  private propagate(): Clause | undefined {
    while (this.propagated < this.trail.length) {
      const conflict = this.visitWatchers((this.trail[this.propagated++] as Literal).not);
      if (conflict) return conflict;
    }
    return undefined;
  }

  private imposeOrderings(): Clause | undefined {
    for (; this.imposed < this.trail.length; this.imposed++) {
      const { ordering } = this.trail[this.imposed] as Literal;
      const cycle = ordering && impose(ordering);
      if (!cycle) continue;
      const literals = cycle.flatMap(({ label }) => label?.not ?? []);
      return new Clause(literals, undefined, []);
    }
    return undefined;
  }

  private visitWatchers(falsified: Literal): Clause | undefined {
    let kept: Clause | undefined;
    for (let clause = falsified.watcher; clause; clause = kept ? kept.nextOfSecond : falsified.watcher) {
      const { literals } = clause;
      if (literals[0] === falsified) swapWatched(clause);
      const other = literals[0] as Literal;
      let spare = other.isTrue ? literals.length : 2;
      while (spare < literals.length && (literals[spare] as Literal).not.isTrue) spare++;
      if (spare < literals.length) {
        if (kept) kept.nextOfSecond = clause.nextOfSecond;
        else falsified.watcher = clause.nextOfSecond;
        const replacement = literals[spare] as Literal;
        literals[1] = replacement;
        literals[spare] = falsified;
        clause.nextOfSecond = replacement.watcher;
        replacement.watcher = clause;
        continue;
      }
      if (other.not.isTrue) return clause;
      if (!other.isTrue) this.assign(other, levelOf(literals), clause);
      kept = clause;
    }
    return undefined;
  }

  private recoverFrom(conflict: Clause): void {
    const level = levelOf(conflict.literals);
    if (level === 0) {
      this.contradiction = conflict;
      return;
    }
    const learnt = learnFrom(conflict, level, this.trail);
    this.backtrack(level - 1);
    if (learnt.literals.length > 1) this.watch(learnt);
    this.assign(learnt.literals[0] as Literal, levelOf(learnt.literals), learnt);
  }

  private backtrack(level: number): void {
    const undone = this.decisions[level];
    if (!undone) return;
    const { trailLength, choice } = undone;
    while (this.imposed > trailLength) {
      const { ordering } = this.trail[--this.imposed] as Literal;
      if (ordering) retract(ordering);
    }
    for (const literal of this.trail.splice(trailLength)) {
      if (literal.level <= level) this.trail.push(literal);
      else literal.isTrue = false;
    }
    this.propagated = trailLength;
    this.nextChoice = choice;
    this.decisions.length = level;
  }
}

function swapWatched(clause: Clause): void {
  const { literals, nextOfFirst } = clause;
  const first = literals[0] as Literal;
  literals[0] = literals[1] as Literal;
  literals[1] = first;
  clause.nextOfFirst = clause.nextOfSecond;
  clause.nextOfSecond = nextOfFirst;
}
