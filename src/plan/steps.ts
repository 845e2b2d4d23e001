import type { Step } from "../model/plan.ts";
import { minorOf } from "../model/version.ts";
import type { AddonChain } from "../resolve/problem/addon-chain.ts";
import type { Problem } from "../resolve/problem/problem.ts";
import { reasons } from "./reasons.ts";
import { type AddonMove, releaseAfter, releaseBefore } from "./schedule/courtesies.ts";
import type { Moves } from "./schedule/moves.ts";
import { scheduled, type Unit } from "./schedule/stages.ts";
import { directWaits, memberWaits } from "./schedule/waiting.ts";

/** The steps that make the moves, and that reconfigure the given add-ons, each for its reason. */
export function stepsOf(problem: Problem, moves: Moves, reconfigured: Map<AddonChain, string>): Step[] {
  const inPlace = [...reconfigured.keys()].map((chain) => ({ chain, from: 0, to: 0, time: 0 }));
  const units = scheduled(problem, moves, inPlace);
  const reasonFor = reasons(problem, moves);
  const waits = directWaits(units);

  const steps: Step[] = [];
  const lastSteps = new Map<Unit, string[]>();
  let groupCount = 0;
  for (const unit of units) {
    const start = steps.length;
    const isGroup = unit.members.length > (unit.kubernetes === undefined ? 1 : 0);
    const group = isGroup ? { group: `g${++groupCount}` } : {};
    const add = ({ reason, ...step }: Omit<Step, "id" | "after">, after: string[]): string => {
      const id = String(steps.length + 1);
      steps.push({ id, ...step, after: after.toSorted((a, b) => Number(a) - Number(b)), ...group, reason });
      return id;
    };
    let after = (waits.get(unit) ?? []).flatMap((other) => lastSteps.get(other) ?? []);
    if (unit.kubernetes !== undefined) after = [add(kubernetesStep(problem, unit.kubernetes), after)];
    const ids = new Map<AddonMove, string>();
    for (const [member, earlier] of memberWaits(unit)) {
      const reason = reconfigured.get(member.chain) ?? reasonFor(member);
      const own = earlier.flatMap((other) => ids.get(other) ?? []);
      ids.set(member, add({ ...addonStep(member), reason }, own.length > 0 ? own : after));
    }
    const followed = new Set(steps.slice(start).flatMap((step) => step.after));
    lastSteps.set(
      unit,
      steps.slice(start).flatMap(({ id }) => (followed.has(id) ? [] : id)),
    );
  }
  return steps;
}

function kubernetesStep({ kubernetes }: Problem, position: number): Omit<Step, "id" | "after"> {
  const [from, to] = [position - 1, position].map((each) => minorOf(kubernetes.positions[each]?.version ?? ""));
  return { action: "kubernetes", from, to, reason: "requested" };
}

function addonStep(move: AddonMove): Omit<Step, "id" | "after" | "reason"> {
  const [before, after] = [releaseBefore(move), releaseAfter(move)];
  const arrival = before === after ? undefined : after;
  return {
    action: actionOf(move),
    addon: move.chain.name,
    ...(before && { from: before.version }),
    ...(after && { to: after.version }),
    ...(move.chain.intent.wish.managed === false && { external: true }),
    ...(arrival?.notes && { notes: arrival.notes }),
    ...(arrival?.irreversible && { irreversible: true }),
  };
}

function actionOf(move: AddonMove): Step["action"] {
  if (move.from === move.to) return "reconfigure";
  if (!releaseBefore(move)) return "install";
  if (!releaseAfter(move)) return "remove";
  return move.chain.positions[move.to]?.lane?.isDowngrade ? "downgrade" : "upgrade";
}
