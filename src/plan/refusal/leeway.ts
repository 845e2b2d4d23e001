import { minorOf } from "../../model/version.ts";
import type { Cause, Problem } from "../../resolve/problem/problem.ts";
import { Encoding } from "../../resolve/search/encoding.ts";
import type { Literal } from "../../resolve/solver/clauses.ts";

const NEGOTIABLE = new Set<Cause["kind"]>(["target", "pin", "kubernetes", "pre-release", "bootstrap"]);

/** Finds what a problem would allow if the user gave something up. One encoding serves every such question. */
export class Leeway {
  private readonly encoding: Encoding;
  private readonly negotiable: { cause: Cause; binds: Literal }[];

  constructor(
    private readonly problem: Problem,
    checkTime: () => void,
  ) {
    const causes = [...problem.demands, ...problem.rules];
    this.encoding = new Encoding(problem.kubernetes, checkTime).state(
      causes.filter(({ kind }) => !NEGOTIABLE.has(kind)),
    );
    // What has just been asked for by name is the last to be given up.
    const asked = new Set(problem.request.targets?.map(({ name }) => name));
    this.negotiable = causes
      .filter(({ kind }) => NEGOTIABLE.has(kind))
      .sort((a, b) => Number(asked.has(b.subject.name)) - Number(asked.has(a.subject.name)))
      .map((cause) => ({ cause, binds: this.encoding.stateSoftly(cause) }));
  }

  /** Causes of these kinds without which a plan exists, none of which could stay. The first kind is kept longest. */
  fewestToDrop(kinds: Cause["kind"][]): Cause[] | undefined {
    const offered = kinds.flatMap((kind) => this.negotiable.filter(({ cause }) => cause.kind === kind));
    if (
      !this.solveWithout(
        kinds,
        offered.map(({ binds }) => binds),
      )
    )
      return undefined;
    return offered.filter(({ binds }) => !binds.isTrue).map(({ cause }) => cause);
  }

  /** The first of the chosen minors, given as positions, at which the rest of the request can be met. */
  firstMinor(choose: (positions: number[]) => number[]): string | undefined {
    const { kubernetes } = this.problem;
    const minors = choose(kubernetes.positions.flatMap(({ readyFor }, position) => (readyFor ? [] : position)));
    const ends = minors.map((position) => this.encoding.of(kubernetes).at(position).ended);
    if (!this.solveWithout(["target"], ends)) return undefined;
    const end = kubernetes.positions[minors.find((_, index) => ends[index]?.isTrue) ?? -1];
    return end && minorOf(end.version);
  }

  private solveWithout(kinds: Cause["kind"][], preferences: Literal[]): boolean {
    const kept = this.negotiable.filter(({ cause }) => !kinds.includes(cause.kind)).map(({ binds }) => binds);
    return this.encoding.solve([...kept, ...preferences]) && kept.every(({ isTrue }) => isTrue);
  }
}
