import { chartVersionOf, type Release } from "../model/package.ts";
import type { AddonStep, KubernetesStep, Step } from "../model/plan.ts";
import { hasManifests } from "../model/series.ts";
import { changesBetween } from "../model/upstream-changes.ts";
import { minorOf } from "../model/version.ts";
import { type AddonChain, versionAt } from "../resolve/problem/addon-chain.ts";
import type { Problem } from "../resolve/problem/problem.ts";
import { reasons } from "./reasons.ts";
import type { Moves } from "./schedule/moves.ts";
import { type AddonMove, releaseAfter, releaseBefore } from "./schedule/soft-orderings.ts";
import { directWaits, memberWaits, scheduled, type Unit } from "./schedule/stages.ts";

/** The steps that make the moves, and that reconfigure the given add-ons, each for its reason. */
export function stepsOf(problem: Problem, moves: Moves, reconfigured: Map<AddonChain, string>): Step[] {
  const inPlace = [...reconfigured.keys()].map((chain) => ({ chain, from: 0, to: 0, time: 0 }));
  const units = scheduled(problem, moves, inPlace);
  const reasonFor = reasons(problem, moves);
  const waits = directWaits(units);

  const steps = adoptions(problem, moves);
  const adopted = steps.slice(-1).map(({ id }) => id);
  const lastSteps = new Map<Unit, string[]>();
  const lastOfPackage = new Map<string, { addon?: string; id: string }>();
  let groupCount = 0;
  for (const unit of units) {
    const start = steps.length;
    const isGroup = unit.members.length > (unit.kubernetes === undefined ? 1 : 0);
    const group = isGroup ? { group: `g${++groupCount}` } : {};
    const add = (step: Unplaced<Step>, after: string[], reason: string): string => {
      const id = String(steps.length + 1);
      steps.push({ id, ...step, after: after.toSorted((a, b) => Number(a) - Number(b)), ...group, reason });
      return id;
    };
    let after = (waits.get(unit) ?? []).flatMap((other) => lastSteps.get(other) ?? []);
    if (after.length === 0) after = adopted;
    if (unit.kubernetes !== undefined) after = [add(kubernetesStep(problem, unit.kubernetes), after, "requested")];
    const ids = new Map<AddonMove, string>();
    for (const [member, earlier] of memberWaits(unit)) {
      const reason = reconfigured.get(member.chain) ?? reasonFor(member);
      const own = earlier.flatMap((other) => ids.get(other) ?? []);
      const step = addonStep(member, moves);
      // Instances may share objects, so they take turns.
      const last = step.external ? undefined : lastOfPackage.get(member.chain.packageName);
      const turn = last && last.addon !== step.addon ? [last.id] : [];
      const id = add(step, [...new Set([...(own.length > 0 ? own : after), ...turn])], reason);
      ids.set(member, id);
      if (!step.external) lastOfPackage.set(member.chain.packageName, { addon: step.addon, id });
    }
    const followed = new Set(steps.slice(start).flatMap((step) => step.after));
    lastSteps.set(
      unit,
      steps.slice(start).flatMap(({ id }) => (followed.has(id) ? [] : id)),
    );
  }
  return steps;
}

/** They change no version, so they come before all else. They take turns, since instances may share objects. */
function adoptions({ addons }: Problem, moves: Moves): Step[] {
  return addons
    .filter((chain) => chain.intent.adopts && !isExternal(chain, moves))
    .map(({ name, intent }, index) => ({
      id: String(index + 1),
      action: "install",
      addon: name,
      to: intent.state?.version ?? "",
      adopts: true,
      after: index > 0 ? [String(index)] : [],
      reason: intent.state?.found ?? "",
    }));
}

type Unplaced<Kind> = Kind extends Step ? Omit<Kind, "id" | "after" | "reason"> : never;

function kubernetesStep({ kubernetes }: Problem, position: number): Unplaced<KubernetesStep> {
  const minorAt = (index: number): string => minorOf(kubernetes.positions[index]?.version ?? "");
  return { action: "kubernetes", from: minorAt(position - 1), to: minorAt(position) };
}

/** An add-on that passes a release with no manifests is left to something else for its whole way. */
export function isExternal(chain: AddonChain, moves: Moves): boolean {
  const { pkg, intent } = chain;
  if (intent.wish.managed === false) return true;
  if (!pkg || intent.state?.stored) return false;
  const versions = [0, ...moves.of(chain).map(({ to }) => to)].flatMap((stop) => versionAt(chain, stop) ?? []);
  return versions.some((version) => !hasManifests(pkg, version));
}

function addonStep(move: AddonMove, moves: Moves): Unplaced<AddonStep> {
  const [before, after] = [releaseBefore(move), releaseAfter(move)];
  const arrival = before === after ? undefined : after;
  const chartVersion = after && chartVersionOf(after as Release);
  const subject = { addon: move.chain.name, ...(before && { from: before.version }) };
  const { pkg, intent } = move.chain;
  const owner = intent.state?.owner;
  const changes = pkg && before && after ? changesBetween(pkg, before.version, after.version) : [];
  return {
    ...(after ? { action: actionOf(move), ...subject, to: after.version } : { action: "remove", ...subject }),
    ...(chartVersion && { chartVersion }),
    ...(isExternal(move.chain, moves) && { external: true, ...(owner && { owner }) }),
    ...(arrival?.notes && { notes: arrival.notes }),
    ...(changes.length > 0 && { changes }),
    ...(arrival?.irreversible && { irreversible: true }),
  };
}

function actionOf(move: AddonMove): Exclude<AddonStep["action"], "remove"> {
  if (move.from === move.to) return "reconfigure";
  if (!releaseBefore(move)) return "install";
  return move.chain.positions[move.to]?.lane?.isDowngrade ? "downgrade" : "upgrade";
}
