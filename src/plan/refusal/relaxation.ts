import { minorOf } from "../../model/version.ts";
import { listed } from "../../model/words.ts";
import { versionAt } from "../../resolve/problem/addon-chain.ts";
import { listOf } from "../../resolve/problem/chain.ts";
import type { Cause, Problem } from "../../resolve/problem/problem.ts";
import { Encoding } from "../../resolve/search/encoding.ts";
import type { Literal } from "../../resolve/solver/clauses.ts";
import type { Remedy } from "./remedies.ts";

type Target = { name: string; range?: string };

/** Lifts causes of the given kinds until a plan exists. */
export function relaxation(problem: Problem, relaxations: Relaxations, kinds: Cause["kind"][]): Remedy | undefined {
  const dropped = relaxations.fewestToDrop(kinds) ?? [];
  if (dropped.length === 0) return undefined;
  const names = (kind: Cause["kind"]): string[] => [
    ...new Set(dropped.filter((cause) => cause.kind === kind).map(({ subject }) => subject.name)),
  ];
  const [pins, waivers, named] = [names("pin"), names("kubernetes"), dropped.flatMap(naming)];
  const flags = waivers.map((name) => `--allow-unsupported ${name}`).join(" ");
  const spelled = named.map(({ name, range }) => (range ? `${name}@${range}` : name));
  const text = [
    pins.length > 0 && `lift the pin on ${listed(pins)} (${pins.map((name) => `'${name}@*'`).join(" ")})`,
    named.length > 0 && `ask for ${listed(spelled)} by name`,
    waivers.length > 0 && `accept running ${listed(waivers)} unsupported (${flags})`,
  ]
    .filter(Boolean)
    .join(", and ");

  const { targets = [], allowUnsupported = [] } = problem.request;
  const added = [...pins.map((name) => ({ name, range: "*" })), ...named];
  const kept = targets.filter(({ name }) => !added.some((each) => each.name === name));
  return {
    text: `${text.charAt(0).toUpperCase()}${text.slice(1)}.`,
    request: { targets: [...kept, ...added], allowUnsupported: [...allowUnsupported, ...waivers] },
    // A waiver changes nothing but its rule. Naming an add-on changes more.
    isProven: dropped.every(({ kind }) => kind === "kubernetes"),
  };
}

/** How to ask for what is only installed on request. */
function naming(cause: Cause): Target[] {
  if (cause.kind === "bootstrap") return [{ name: cause.subject.name }];
  if (cause.kind !== "pre-release") return [];
  return [{ name: cause.subject.name, range: versionAt(cause.subject, listOf(cause.positions).at(-1) ?? 0) }];
}

const NEGOTIABLE = new Set<Cause["kind"]>(["target", "pin", "kubernetes", "pre-release", "bootstrap"]);

/** Finds what a problem would allow if the user gave something up. One encoding serves every such question. */
export class Relaxations {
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
