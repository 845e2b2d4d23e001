import { compareText } from "../model/words.ts";
import { type AddonChain, isAddon } from "./problem/addon-chain.ts";
import type { Chain } from "./problem/chain.ts";
import { type Cause, isRule } from "./problem/problem.ts";
import type { Case, Rule } from "./problem/rule.ts";
import { Encoding } from "./search/encoding.ts";

/** Causes that cannot all hold, though all but any one of them can. */
export type Obstacle = Cause[];

export const chainsOf = (cause: Cause): Chain[] => (isRule(cause) ? [cause.subject, ...cause.others] : [cause.subject]);

/** The add-ons that an obstacle involves, by name. */
export function addonsIn(obstacle: Obstacle): AddonChain[] {
  return [...new Set(obstacle.flatMap(chainsOf).filter(isAddon))].sort((a, b) => compareText(a.name, b.name));
}

export const namesIn = (obstacle: Obstacle): string[] => addonsIn(obstacle).map(({ name }) => name);

const MOST_SHARED_OBSTACLES = 8;
/** Leaving each cause out in turn takes quadratic time, and nobody reads a chain as long as this. */
const MOST_CAUSES_SHORTENED = 150;

/** Obstacles that have nothing in common but the target. The list is empty if a plan exists. */
export function obstaclesOf(kubernetes: Chain, causes: Cause[], checkTime: () => void): Obstacle[] {
  const blame = (tried: Cause[]): Obstacle | undefined => {
    const encoding = new Encoding(kubernetes, checkTime).state(tried);
    if (encoding.solve()) return undefined;
    const blamed = encoding.solver.blame();
    return tried.filter((cause) => blamed.has(cause));
  };
  const obstacles: Obstacle[] = [];
  const explained = new Set<Chain>();
  const look = (tried: Cause[]): boolean => {
    const blamed = blame(tried);
    if (!blamed) return false;
    const obstacle = shortened(blamed, blame);
    obstacles.push(obstacle);
    for (const { subject } of obstacle) if (subject !== kubernetes) explained.add(subject);
    return true;
  };
  // An add-on that is stuck by itself has the shortest explanation.
  const target = causes.filter(({ subject }) => subject === kubernetes);
  for (const own of ownCauses(causes)) look([...target, ...own]);
  for (let count = 0; count < MOST_SHARED_OBSTACLES; count++) {
    if (!look(causes.filter(({ subject }) => !explained.has(subject)))) break;
  }
  return obstacles;
}

/** For each add-on that has to be there, the causes that involve no other. */
function ownCauses(causes: Cause[]): Iterable<Cause[]> {
  const own = new Map<Chain, Cause[]>();
  for (const cause of causes) {
    const { subject } = cause;
    if (!isAddon(subject) || subject.intent.role === "dependency") continue;
    if (!isRule(cause) || !cause.others.some(isAddon)) own.set(subject, [...(own.get(subject) ?? []), cause]);
  }
  return own.values();
}

function shortened(blamed: Obstacle, blame: (tried: Cause[]) => Obstacle | undefined): Obstacle {
  if (blamed.length > MOST_CAUSES_SHORTENED) return blamed;
  let obstacle = blamed;
  for (const cause of blamed.toReversed()) {
    if (obstacle.includes(cause)) obstacle = blame(obstacle.filter((other) => other !== cause)) ?? obstacle;
  }
  // Then the same for the releases that each rule speaks of.
  for (const [index, rule] of obstacle.entries()) {
    if (!isRule(rule) || rule.breach || rule.cases.length === 1) continue;
    const withCases = (cases: Case[]): Obstacle => obstacle.with(index, { ...rule, cases });
    for (const dropped of rule.cases.toReversed()) {
      const fewer = withCases((obstacle[index] as Rule).cases.filter((each) => each !== dropped));
      if (blame(fewer)) obstacle = fewer;
    }
  }
  return obstacle;
}
