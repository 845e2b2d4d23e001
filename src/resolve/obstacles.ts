import { compareText } from "../model/words.ts";
import { type AddonChain, isAddon } from "./problem/addon-chain.ts";
import { type Chain, listOf, only } from "./problem/chain.ts";
import { barsStops } from "./problem/demands.ts";
import { type Cause, isRule } from "./problem/problem.ts";
import { Encoding } from "./search/encoding.ts";

/** Causes that cannot all hold, though all but any one of them can. */
export type Obstacle = Cause[];

export const chainsOf = (cause: Cause): Chain[] => (isRule(cause) ? [cause.subject, ...cause.others] : [cause.subject]);

/** The add-ons that an obstacle involves, by name. */
export function addonsIn(obstacle: Obstacle): AddonChain[] {
  return [...new Set(obstacle.flatMap(chainsOf).filter(isAddon))].sort((a, b) => compareText(a.name, b.name));
}

export const namesIn = (obstacle: Obstacle): string[] => addonsIn(obstacle).map(({ name }) => name);

/** Some of the causes that already leave no plan, or nothing if they leave one. */
type Blame = (causes: Cause[]) => Obstacle | undefined;

const MOST_SHARED_OBSTACLES = 8;
/** Leaving each cause out in turn takes quadratic time, and nobody reads a chain as long as this. */
const MOST_CAUSES_SHORTENED = 150;
const MOST_RUNS = 32;

/**
 * Obstacles that have nothing in common but the target. The list is empty if a plan exists. `known` is what a failed
 * search of all the causes has blamed.
 */
export function obstaclesOf(kubernetes: Chain, causes: Cause[], checkTime: () => void, known?: Set<Cause>): Obstacle[] {
  const blame: Blame = (tried) => {
    if (known && tried.length === causes.length && tried.every((cause, index) => cause === causes[index]))
      return causes.filter((cause) => known.has(cause));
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
    const isShort = blamed.length <= MOST_CAUSES_SHORTENED;
    const obstacle = isShort ? shortened(withFewestAddons(blamed, tried, blame), blame) : blamed;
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

/** The search may have gone by way of add-ons that other causes of the rest make needless. */
function withFewestAddons(blamed: Obstacle, causes: Cause[], blame: Blame): Obstacle {
  const addons = new Set<Chain>(addonsIn(blamed));
  let among = causes.filter((cause) => chainsOf(cause).every((chain) => !isAddon(chain) || addons.has(chain)));
  let obstacle = blamed;
  for (const addon of addons) {
    const others = among.filter((cause) => !chainsOf(cause).includes(addon));
    const without = blame(others);
    if (without) [among, obstacle] = [others, without];
  }
  return obstacle;
}

function shortened(blamed: Obstacle, blame: Blame): Obstacle {
  let obstacle = blamed;
  for (const cause of blamed.toReversed()) {
    if (obstacle.includes(cause)) obstacle = blame(obstacle.filter((other) => other !== cause)) ?? obstacle;
  }
  // Then the same for the releases that each cause speaks of.
  for (const [index, cause] of obstacle.entries()) {
    const stillBlocks = (narrowed: Cause): boolean => blame(obstacle.with(index, narrowed)) !== undefined;
    if (isRule(cause) && !cause.breach) {
      obstacle[index] = narrowest(cause.cases, (cases) => ({ ...cause, cases }), stillBlocks);
    } else if (!isRule(cause) && (cause.kind === "edges" || barsStops(cause))) {
      const within = (list: number[]): Cause => ({
        ...cause,
        positions: list.reduce((all, each) => all | only(each), 0n),
      });
      obstacle[index] = narrowest(listOf(cause.positions), within, stillBlocks);
    }
  }
  return obstacle;
}

/** Leaves out ever smaller runs of a cause's parts, wherever the rest still blocks. */
function narrowest<Part>(
  parts: Part[],
  causeOf: (parts: Part[]) => Cause,
  stillBlocks: (cause: Cause) => boolean,
): Cause {
  let kept = parts;
  for (let size = kept.length >> 1; size > 0 && kept.length <= size * MOST_RUNS; size >>= 1) {
    for (let end = kept.length; end > 0; end -= size) {
      const fewer = [...kept.slice(0, Math.max(end - size, 0)), ...kept.slice(end)];
      if (fewer.length > 0 && stillBlocks(causeOf(fewer))) kept = fewer;
    }
  }
  return causeOf(kept);
}
