import { chainsOf, type Obstacle } from "../../resolve/obstacles.ts";
import { isAddon } from "../../resolve/problem/addon-chain.ts";
import type { Chain } from "../../resolve/problem/chain.ts";
import { type Cause, isRule, type Problem } from "../../resolve/problem/problem.ts";
import { append } from "../schedule/moves.ts";
import { ofDemand, whatThereIs } from "./demand-sentences.ts";
import { ofRule } from "./rule-sentences.ts";

/** What is asked of an add-on, then what limits its own moves, then what ties it to others. */
const READING_ORDER: Cause["kind"][] = [
  ...(["target", "wanted", "removed", "pin"] as const),
  ...(["kubernetes", "waits", "edges", "withdrawn", "pre-release", "bootstrap"] as const),
  ...(["requires", "conflicts", "rivals"] as const),
];

/** An obstacle as a chain of sentences: from what was asked, along the rules, to where it ends. */
export function explained(problem: Problem, obstacle: Obstacle): string[] {
  const causes = inReadingOrder(obstacle);
  const lastMention = new Map(causes.flatMap((cause) => chainsOf(cause).map((chain) => [chain, cause] as const)));
  const subjects = new Set(causes.map(({ subject }) => subject));
  const bound = new Set(
    causes.filter(({ kind }) => kind === "pin" || kind === "removed").map(({ subject }) => subject),
  );
  return causes
    .filter(({ kind, subject }) => kind !== "wanted" || !bound.has(subject))
    .flatMap((cause) => [
      ...(isRule(cause) ? ofRule(problem, cause) : ofDemand(cause)),
      ...chainsOf(cause)
        .filter(isAddon)
        .filter((chain) => lastMention.get(chain) === cause && !bound.has(chain))
        .filter((chain) => chain.isInstalled || chain.last === 0 || !subjects.has(chain))
        .map((chain) => whatThereIs(problem, chain)),
    ]);
}

/** Add-on by add-on, each leading to those that its rules name. */
function inReadingOrder(obstacle: Obstacle): Cause[] {
  const bySubject = new Map<Chain, Cause[]>();
  for (const cause of obstacle.toSorted((a, b) => READING_ORDER.indexOf(a.kind) - READING_ORDER.indexOf(b.kind))) {
    append(bySubject, cause.subject, cause);
  }
  const mentioned = new Set(obstacle.flatMap((cause) => chainsOf(cause).slice(1)));
  const isAskedFor = (chain: Chain): boolean => isAddon(chain) && chain.intent.isNamed;
  const lateness = (chain: Chain): number => (isAskedFor(chain) ? 0 : 2) + Number(mentioned.has(chain));
  const pending = [...bySubject.keys()].sort((a, b) => lateness(a) - lateness(b)).reverse();
  const ordered: Cause[] = [];
  for (let chain = pending.pop(); chain; chain = pending.pop()) {
    const causes = bySubject.get(chain) ?? [];
    bySubject.delete(chain);
    ordered.push(...causes);
    pending.push(...causes.flatMap((cause) => chainsOf(cause).slice(1)).reverse());
  }
  return ordered;
}
