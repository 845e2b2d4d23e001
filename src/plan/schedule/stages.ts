import { compareText } from "../../model/words.ts";
import { isAddon } from "../../resolve/problem/addon-chain.ts";
import type { Problem } from "../../resolve/problem/problem.ts";
import { impose, Moment } from "../../resolve/solver/timeline.ts";
import { components } from "./components.ts";
import { cycles, split } from "./groups.ts";
import { append, type Move, type Moves } from "./moves.ts";
import {
  type AddonMove,
  areInstalls,
  bootstrapFirst,
  kubernetesFirst,
  neededFirst,
  type SoftOrdering,
} from "./soft-orderings.ts";

/** What counts as one step: a move, or a group of them. */
export interface Unit {
  /** The position that Kubernetes moves to, before the members do. */
  kubernetes?: number;
  members: AddonMove[];
  /** All its moves, with those that are no step. */
  groups: Move[][];
  /** How many Kubernetes steps have been taken, its own included. */
  stage: number;
  waitsFor: Set<Unit>;
  /** The order that the members keep among themselves, where it has no cycle. */
  softOrderings: SoftOrdering[];
  moment: Moment;
}

/** The moves and reconfigurations as units, in an order that can be run. */
export function scheduled(problem: Problem, moves: Moves, inPlace: Move[]): Unit[] {
  let groups = split(moves, [...cycles(moves), ...inPlace.map((move) => [move])]);
  // Where several add-ons can meet a requirement, whether a group is needed depends on what is listed before it.
  for (;;) {
    const units = staged(problem, moves, groups);
    const finer = split(
      moves,
      units.flatMap((unit) => unit.groups),
    );
    if (finer.length === groups.length) return units;
    groups = finer;
  }
}

/** Puts each group in a stage between two Kubernetes steps. */
function staged(problem: Problem, moves: Moves, groups: Move[][]): Unit[] {
  const unitOf = unitsOf(problem, groups);
  const link = (first: Move, second: Move): void => order(unitOf.get(first), unitOf.get(second));
  // In this order no unit is ever postponed after others have come to wait for it.
  const required = [...moves.successions(), ...moves.precedences()].sort((a, b) => a.second.time - b.second.time);
  for (const { first, second } of required) link(first, second);
  const units = [...new Set(unitOf.values())];
  const members = units.flatMap((unit) => unit.members);
  const needed = neededFirst(members, problem.suppliers);
  for (const ordering of [...bootstrapFirst(members), ...needed.filter(areInstalls)]) link(...ordering);
  for (const ordering of kubernetesFirst(problem, moves, members)) link(...ordering);
  assignStages(units);
  for (const ordering of needed) {
    const [first, second] = ordering.map((move) => unitOf.get(move));
    if (first === second) first?.softOrderings.push(ordering);
    else if (first?.stage === second?.stage && second?.kubernetes === undefined) order(first, second);
  }
  const rank = ({ kubernetes, moment }: Unit): number => (kubernetes === undefined ? moment.time : -1);
  const name = ({ members }: Unit): string => members[0]?.chain.name ?? "";
  return units.sort((a, b) => a.stage - b.stage || rank(a) - rank(b) || compareText(name(a), name(b)));
}

function unitsOf({ kubernetes }: Problem, groups: Move[][]): Map<Move, Unit> {
  const unitOf = new Map<Move, Unit>();
  let getsReady: Move | undefined;
  for (const group of groups) {
    const step = group.find(({ chain }) => chain === kubernetes);
    // Getting ready for the next minor is no step. What has to precede it precedes that minor's step.
    if (step && kubernetes.positions[step.to]?.readyFor) {
      getsReady = step;
      continue;
    }
    const members = group
      .filter((move): move is AddonMove => isAddon(move.chain))
      .sort((a, b) => compareText(a.chain.name, b.chain.name));
    const stage = step ? step.to / 2 : 0;
    const unit: Unit = {
      kubernetes: step?.to,
      members,
      groups: step && getsReady ? [[getsReady], group] : [group],
      stage,
      waitsFor: new Set(),
      softOrderings: [],
      moment: new Moment(),
    };
    for (const move of unit.groups.flat()) unitOf.set(move, unit);
  }
  return unitOf;
}

/** Makes one unit wait for another, unless that one already waits for it. */
function order(first: Unit | undefined, second: Unit | undefined): void {
  if (!first || !second || first === second || second.waitsFor.has(first)) return;
  const cycle = impose({ first: first.moment, second: second.moment, gap: 1 });
  if (!cycle) second.waitsFor.add(first);
}

/** What a Kubernetes step waits for comes just before it, and everything else as early as it can. */
function assignStages(units: Unit[]): void {
  const inOrder = units.toSorted((a, b) => a.moment.time - b.moment.time);
  const latest = new Map<Unit, number>();
  for (const unit of inOrder.toReversed()) {
    const limit = unit.kubernetes === undefined ? latest.get(unit) : unit.stage - 1;
    if (limit === undefined) continue;
    for (const earlier of unit.waitsFor) latest.set(earlier, Math.min(limit, latest.get(earlier) ?? limit));
  }
  for (const unit of inOrder) {
    if (unit.kubernetes !== undefined) continue;
    unit.stage = latest.get(unit) ?? [...unit.waitsFor].reduce((highest, { stage }) => Math.max(highest, stage), 0);
  }
}

/** For each unit, the fewest units that imply all that it waits for. A Kubernetes step runs alone. */
export function directWaits(units: Unit[]): Map<Unit, Unit[]> {
  const waits = new Map<Unit, Unit[]>();
  const ancestry = new Map<Unit, { own: bigint; earlier: bigint }>();
  let unfollowed = new Set<Unit>();
  let barrier: Unit[] = [];
  for (const unit of units) {
    if (unit.kubernetes !== undefined) {
      waits.set(unit, unfollowed.size > 0 ? [...unfollowed] : barrier);
      [barrier, unfollowed] = [[unit], new Set()];
      ancestry.clear();
      continue;
    }
    const inStage = [...unit.waitsFor].filter((other) => ancestry.has(other));
    const implied = inStage.reduce((all, other) => all | (ancestry.get(other)?.earlier ?? 0n), 0n);
    const direct = inStage.filter((other) => ((ancestry.get(other)?.own ?? 0n) & implied) === 0n);
    const earlier = direct.reduce((all, other) => all | (ancestry.get(other)?.own ?? 0n), implied);
    ancestry.set(unit, { own: 1n << BigInt(ancestry.size), earlier });
    waits.set(unit, direct.length > 0 ? direct : barrier);
    for (const other of direct) unfollowed.delete(other);
    unfollowed.add(unit);
  }
  return waits;
}

/** A group's members in order, each with those that it waits for. Members that need each other run side by side. */
export function memberWaits({ members, softOrderings }: Unit): Map<AddonMove, AddonMove[]> {
  const needs = new Map<AddonMove, AddonMove[]>();
  for (const [first, second] of softOrderings) append(needs, second, first);
  const waits = new Map<AddonMove, AddonMove[]>();
  for (const cycle of components(members, (member) => needs.get(member) ?? [])) {
    const inCycle = new Set(cycle);
    for (const member of cycle.length === 1 ? cycle : members.filter((each) => inCycle.has(each))) {
      waits.set(
        member,
        [...new Set(needs.get(member))].filter((needed) => !inCycle.has(needed)),
      );
    }
  }
  return waits;
}
