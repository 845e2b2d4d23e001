import { satisfies } from "../model/version.ts";
import { versionAt } from "../resolve/problem/addon-chain.ts";
import { has } from "../resolve/problem/chain.ts";
import type { Problem } from "../resolve/problem/problem.ts";
import { wantsLatest } from "../resolve/search/priorities.ts";
import { sayingAt } from "../resolve/sentences.ts";
import { endedOn } from "./maintained.ts";
import { append, type Move, type Moves, type Precedence } from "./schedule/moves.ts";
import { type AddonMove, releaseAfter, releaseBefore } from "./schedule/soft-orderings.ts";

/** Says why each move is made: the request, else the first thing that has to wait for it, else the way onwards. */
export function reasons(problem: Problem, moves: Moves): (move: AddonMove) => string {
  const waiting = new Map<Move, Precedence[]>();
  const isOwnRule = ({ rule, first }: Precedence): number => Number(rule?.subject === first.chain);
  for (const precedence of moves
    .precedences()
    .sort((a, b) => a.second.time - b.second.time || isOwnRule(a) - isOwnRule(b))) {
    if (precedence.rule) append(waiting, precedence.first, precedence);
  }
  return (move) => {
    const [first] = waiting.get(move) ?? [];
    const next = moves.of(move.chain).find(({ from }) => from === move.to);
    const isAsked = !next || !releaseBefore(move);
    return (
      (isAsked ? asked(problem, move) : undefined) ??
      (first && forced(problem, moves, first)) ??
      (next ? undefined : maintenance(move)) ??
      onTheWay(next)
    );
  };
}

function asked(problem: Problem, move: AddonMove): string | undefined {
  const { role, wish } = move.chain.intent;
  const [start, to] = [versionAt(move.chain, 0), releaseAfter(move)];
  if (!to && move.chain.intent.state?.halfInstalled) return "its install never finished";
  if (!to) return role === "removed" ? "requested" : "not in the wanted state, and nothing needs it";
  if (role === "dependency") return undefined;
  if (!start) return move.from === 0 ? "requested" : undefined;
  if (!satisfies(start, wish.version)) return `requested: ${wish.version}`;
  return wantsLatest(problem, move.chain) ? "the newest release that fits" : undefined;
}

function forced({ kubernetes }: Problem, moves: Moves, precedence: Precedence): string | undefined {
  const { first, second, rule, overlap } = precedence;
  if (!rule) return undefined;
  const isWithKubernetes = second.chain === kubernetes && second.time === first.time;
  if (rule.kind === "kubernetes" && isWithKubernetes) return "follows Kubernetes";
  const entered = overlap.find(({ chain }) => chain === rule.subject)?.first ?? 0;
  const stops = [0, ...moves.of(rule.subject).map(({ to }) => to)];
  const position = rule.subject === first.chain ? first.from : (stops.find((stop) => stop >= entered) ?? 0);
  const said = sayingAt(rule, position);
  if (second.chain === rule.breach) return `repair: ${said}`;
  if (second.chain !== kubernetes || rule.kind !== "requires") return said;
  return `${said}, which Kubernetes ${kubernetes.positions[second.to]?.readyFor} no longer serves`;
}

function maintenance({ chain, from, to }: AddonMove): string | undefined {
  const left = versionAt(chain, from);
  return left && has(chain.unmaintained, from) && !has(chain.unmaintained, to)
    ? `${chain.name} ${left} ${endedOn(chain.pkg, left)}`
    : undefined;
}

function onTheWay(next: AddonMove | undefined): string {
  const release = next && releaseAfter(next);
  if (!next || !release) return "keeps the other steps valid";
  const { chain, from, to } = next;
  const isOnlyWay = ((chain.positions[to]?.from ?? 0n) & ((1n << BigInt(from)) - 1n)) === 0n;
  const isUpgrade = !chain.positions[to]?.lane?.isDowngrade;
  const edge = isOnlyWay && isUpgrade && release.upgradesFrom ? `, which upgrades from ${release.upgradesFrom}` : "";
  return `on the way to ${release.version}${edge}`;
}
