import type { AddonChain } from "../problem/addon-chain.ts";
import type { Chain, Rule } from "../problem/chain.ts";
import type { Cause, Problem } from "../problem/problem.ts";
import type { Literal } from "../solver/clauses.ts";
import { Encoding } from "./encoding.ts";
import { newestEnds, priorities, shortestWays } from "./priorities.ts";

/** The stops of each chain after its start. Chains that stop at the same time move together. */
export type Courses = Map<Chain, { position: number; time: number }[]>;

/** The courses of least change with the rules that they keep, or else some causes that already leave no plan. */
export function leastChange(
  problem: Problem,
  checkTime: () => void,
): { courses: Courses; rules: Rule[] } | { blamed: Set<Cause> } {
  const search = new Search(problem, checkTime);
  let courses = search.first();
  if (!courses) return { blamed: search.encoding.solver.blame() };
  courses = search.shortened(courses);
  // Raising one add-on's last hop can make a hop of another needless, and the other way round.
  for (;;) {
    const raised = search.raised(courses);
    courses = search.trimmed(raised);
    if (hopCount(courses) === hopCount(raised)) return { courses, rules: [...problem.rules, ...search.keptSoftRules] };
  }
}

const hopCount = (courses: Courses): number => [...courses.values()].reduce((sum, { length }) => sum + length, 0);
const stopsOf = (courses: Courses, chain: Chain): number[] => (courses.get(chain) ?? []).map((stop) => stop.position);

/** Each method solves once. Its first preferences are those that a known solution meets, so they act as limits. */
class Search {
  readonly encoding: Encoding;
  private readonly ways: Map<AddonChain, Map<number, number[]>>;
  private moving: AddonChain[];
  keptSoftRules: Rule[] = [];

  constructor(
    private readonly problem: Problem,
    checkTime: () => void,
  ) {
    this.encoding = new Encoding(problem.kubernetes, checkTime).state(problem.demands).state(problem.rules);
    this.moving = problem.addons;
    this.ways = new Map(problem.addons.map((chain) => [chain, shortestWays(chain)]));
  }

  /** Settles which add-ons move. Each goes no further than it must, and stops as late as it can. */
  first(): Courses | undefined {
    const { softRules } = this.problem;
    const binding = softRules.map((rule) => this.encoding.stateSoftly(rule));
    const weighty = priorities(this.problem, this.encoding, binding);
    const nearestEnds = this.each((chain) =>
      [...(this.ways.get(chain) ?? [])]
        .sort(([, a], [, b]) => a.length - b.length)
        .map(([position]) => this.encoding.of(chain).at(position).ended),
    );
    if (!this.encoding.solve([...weighty, ...nearestEnds, ...this.each((chain) => this.noPasses(chain))])) {
      return undefined;
    }
    const courses = this.read();
    this.keptSoftRules = softRules.filter((_, index) => binding[index]?.isTrue);
    for (const settled of weighty.map((literal) => (literal.isTrue ? literal : literal.not))) {
      this.encoding.solver.add([settled]);
    }
    this.moving = this.moving.filter((chain) => courses.get(chain)?.length);
    return courses;
  }

  /** The furthest hop is not always on the shortest way, so that way is tried wherever it is shorter. */
  shortened(courses: Courses): Courses {
    const { solver } = this.encoding;
    const shortcuts = this.each((chain) => {
      const stops = stopsOf(courses, chain);
      const way = this.ways.get(chain)?.get(stops.at(-1) ?? 0) ?? stops;
      if (way.length >= stops.length) return [];
      const taken = solver.variable();
      for (const skipped of this.noPasses(chain, way)) solver.add([taken.not, skipped]);
      return [taken];
    });
    if (shortcuts.length === 0) return courses;
    const shortened = this.solved([
      this.each((chain) => [this.encoding.of(chain).at(stopsOf(courses, chain).at(-1) ?? 0).ended]),
      shortcuts,
      this.each((chain) => this.noPasses(chain, stopsOf(courses, chain))),
      this.each((chain) => this.noPasses(chain)),
    ]);
    return hopCount(shortened) < hopCount(courses) ? shortened : courses;
  }

  /** Takes each last hop to the newest release that needs no further hop of any add-on. */
  raised(courses: Courses): Courses {
    return this.solved([
      this.each((chain) => this.noPasses(chain, stopsOf(courses, chain).slice(0, -1))),
      this.each((chain) => newestEnds(this.encoding, chain)),
      this.each((chain) => this.noPasses(chain)),
    ]);
  }

  /** Leaves out every hop that can be left out. */
  trimmed(courses: Courses): Courses {
    const skips = (chain: AddonChain, areTaken: boolean): Literal[] => {
      const stops = new Set(stopsOf(courses, chain));
      const { positions } = this.encoding.of(chain);
      return positions.filter((_, position) => stops.has(position) === areTaken).map(({ visited }) => visited.not);
    };
    return this.solved([this.each((chain) => skips(chain, false)), this.each((chain) => skips(chain, true))]);
  }

  private each(literalsOf: (chain: AddonChain) => Literal[]): Literal[] {
    return this.moving.flatMap(literalsOf);
  }

  private noPasses(chain: AddonChain, except: number[] = []): Literal[] {
    const { positions } = this.encoding.of(chain);
    return positions.filter((_, position) => !except.includes(position)).map(({ passed }) => passed.not);
  }

  private solved(preferences: Literal[][]): Courses {
    if (!this.encoding.solve(preferences.flat())) throw new Error("A plan that had been found was lost.");
    return this.read();
  }

  private read(): Courses {
    const { kubernetes, rules } = this.problem;
    const chains = [kubernetes, ...this.moving, ...rules.flatMap(({ breach }) => breach ?? [])];
    const stops = (chain: Chain): { position: number; time: number }[] =>
      this.encoding
        .of(chain)
        .positions.flatMap(({ visited, moment }, position) =>
          position > 0 && visited.isTrue ? [{ position, time: moment.time }] : [],
        );
    return new Map(chains.map((chain) => [chain, stops(chain)]));
  }
}
