import { listed } from "../../model/words.ts";
import { addonsIn, type Obstacle } from "../../resolve/obstacles.ts";
import type { AddonChain } from "../../resolve/problem/addon-chain.ts";
import { type Chain, has } from "../../resolve/problem/chain.ts";
import { isVital } from "../../resolve/problem/demands.ts";
import type { Problem } from "../../resolve/problem/problem.ts";
import { isOptional } from "../../resolve/problem/suppliers.ts";
import { append } from "../schedule/moves.ts";
import type { Remedy } from "./remedies.ts";

/** More than this is no remedy that anyone would take. */
const MOST_REMOVALS = 6;

/** Does without one add-on of each obstacle, and without whatever needs those. */
export function removal(problem: Problem, obstacles: Obstacle[]): Remedy | undefined {
  const { request, state } = problem;
  const gone = toGiveUp(problem, obstacles);
  const names = gone.map(({ name }) => name).sort();
  if (names.length === 0 || names.length > MOST_REMOVALS) return undefined;
  if (request.remove?.length) {
    const remove = [...request.remove, ...names].sort();
    return { text: `Remove ${listed(names)} as well (addonctl remove ${remove.join(" ")}).`, request: { remove } };
  }
  const isKept = ({ name }: { name: string }): boolean => !names.includes(name);
  const stored = state.addons.filter((addon) => !isKept(addon) && addon.found === undefined).map(({ name }) => name);
  const command = stored.length > 0 ? ` (first run addonctl remove ${stored.sort().join(" ")})` : "";
  return {
    text: `Do without ${listed(names)}${command}.`,
    request: { wishes: request.wishes?.filter(isKept), targets: request.targets?.filter(isKept) },
    state: { ...state, addons: state.addons.filter(isKept) },
    concerns: mayComeToNeed(problem, gone),
  };
}

function toGiveUp(problem: Problem, obstacles: Obstacle[]): AddonChain[] {
  const { addons, request } = problem;
  const named = addons.filter(({ intent }) => intent.isNamed);
  const gone = new Set<AddonChain>();
  for (const obstacle of obstacles) {
    const choices = addonsIn(obstacle)
      .filter(({ intent: { role } }) => role === "wanted" || role === "prunable")
      .slice(0, MOST_REMOVALS)
      .map((chain) => [...withDependents(problem, chain)])
      .filter((chains) => !chains.some(mayBeVital));
    const cost = (chains: AddonChain[]): number => chains.length + chains.filter((each) => named.includes(each)).length;
    const [cheapest] = choices.sort((a, b) => cost(a) - cost(b));
    if (!cheapest) return [];
    for (const chain of cheapest) gone.add(chain);
  }
  // Giving up all that was asked for always works, and helps nobody.
  const leavesNothing = named.length > 0 && named.every((chain) => gone.has(chain)) && !request.toKubernetes;
  return leavesNothing ? [] : [...gone].filter(({ intent }) => intent.role !== "removed");
}

/** An add-on that no catalog has may be the network for all that is known. */
const mayBeVital = (chain: AddonChain): boolean =>
  chain.intent.role !== "removed" && (isVital(chain) || chain.basis === "no-package");

/** The add-ons of which some release would bring one of these back, directly or through others. */
function mayComeToNeed({ rules }: Problem, gone: AddonChain[]): AddonChain[] {
  const dependents = new Map<Chain, AddonChain[]>();
  for (const { subject, others, requirement } of rules) {
    if (requirement && !isOptional(requirement)) for (const other of others) append(dependents, other, subject);
  }
  const found = new Set(gone);
  for (const needed of found) for (const dependent of dependents.get(needed) ?? []) found.add(dependent);
  return [...found];
}

function withDependents({ rules }: Problem, chain: AddonChain): Set<AddonChain> {
  const gone = new Set([chain]);
  for (const needed of gone) {
    if (!needed.isInstalled || gone.size > MOST_REMOVALS) break;
    for (const { subject, others, cases, requirement, breach } of rules) {
      const bindsNow = requirement && !isOptional(requirement) && !breach && cases.some(({ own }) => has(own, 0));
      if (bindsNow && others.includes(needed)) gone.add(subject);
    }
  }
  return gone;
}
