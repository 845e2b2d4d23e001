import { components } from "./components.ts";
import type { AddonMove } from "./courtesies.ts";
import { append } from "./moves.ts";
import type { Unit } from "./stages.ts";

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
export function memberWaits({ members, courtesies }: Unit): Map<AddonMove, AddonMove[]> {
  const needs = new Map<AddonMove, AddonMove[]>();
  for (const [first, second] of courtesies) append(needs, second, first);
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
