import { isLongRunning } from "../../change/kinds.ts";
import { barriersOf, permanentSteps } from "../../change/step-graph.ts";
import { AddonctlError } from "../../model/errors.ts";
import { labelledFor } from "../../model/object.ts";
import { describeStep, type SpecChange, type Step } from "../../model/plan.ts";
import { satisfies } from "../../model/version.ts";
import { didYouMean, listed } from "../../model/words.ts";
import type { Observed } from "../../observe/observe.ts";
import type { Run } from "../../state/journal.ts";
import type { Revision } from "../../state/revision.ts";
import { numberBefore, revisionNumbered, revisionsOfRun, type StoredAddon } from "../../state/stored.ts";
import { canRollBack } from "../../status/history.ts";
import { rendersAlike } from "../reconfigure.ts";

export interface RollbackTargets {
  /** For each add-on, its revisions from the newest back to the one to restore. It ends in `undefined` to remove it. */
  ways: Map<string, (Revision | undefined)[]>;
  wishes: SpecChange[];
  remaining: Step[];
}

export function refuseIfAllPermanent({ stored }: Observed, run: Run): void {
  const [{ steps }, results] = [run.plan.spec, run.status.steps];
  const barrier = barriersOf(steps, results).at(-1);
  if (!barrier || canRollBack(stored, run)) return;
  if (barrier.external) {
    const message = `Nothing of ${run.name} can be rolled back, since something else has moved ${barrier.addon}.`;
    throw new AddonctlError("refused", message, {
      remedies: [
        `Take ${barrier.addon} back with whatever manages it, if it has to go back.`,
        "To go on, run the same apply again. To give the route up, leave it: the next run takes its place.",
      ],
    });
  }
  throw new AddonctlError(
    "refused",
    `Nothing of ${run.name} can be rolled back, since "${describeStep(barrier)}" cannot be undone.`,
    { remedies: ["Roll one add-on back with addonctl rollback NAME, or go forward with addonctl apply."] },
  );
}

export async function targetsOfRun(observed: Observed, run: Run): Promise<RollbackTargets> {
  const { steps, wishes = [] } = run.plan.spec;
  const permanent = permanentSteps(steps, run.status.steps);
  const revisions = revisionsOfRun(observed.stored, run).filter(({ step }) => !permanent.has(step));
  const ways: RollbackTargets["ways"] = new Map();
  for (const { addon, number } of revisions) {
    const stored = observed.stored.addons.get(addon) as StoredAddon;
    if (!ways.has(addon)) ways.set(addon, await wayBack(observed, stored, (revision) => revision.number < number));
  }
  const remaining = steps.filter(({ id }) => permanent.has(id));
  const restored = wishes.filter(({ name }) => !remaining.some(({ addon }) => addon === name));
  const back = restored.map(({ name, from }) => ({
    name,
    from: observed.stored.addons.get(name)?.wish,
    to: from,
    automatic: run.automatic.includes(name) || undefined,
  }));
  return { ways, wishes: back, remaining };
}

export async function targetsOfAddon(
  observed: Observed,
  name: string,
  to: number | undefined,
): Promise<RollbackTargets> {
  const addon = observed.stored.addons.get(name);
  if (!addon?.history.length) {
    throw new AddonctlError("unknown-addon", `${name} has no revisions in this cluster.`, {
      remedies: [...didYouMean(name, observed.stored.addons.keys()), "addonctl history lists them all."],
    });
  }
  const deployed = addon.history.filter(({ state }) => state === "deployed").map(({ number }) => number);
  const noSuchRevision = (problem: string): AddonctlError =>
    new AddonctlError("usage", `${name} has ${problem}.`, {
      remedies: [
        `The revisions that turned healthy are ${listed(deployed.map(String), 12) || "none"}. addonctl remove ${name} takes it away.`,
      ],
    });
  if (to && !deployed.includes(to)) throw noSuchRevision(`no revision ${to} to go back to`);
  // Repairing drift stores the same objects again, and going back to those would change nothing.
  const { current, halfDone } = addon;
  const differs = (revision: Revision): boolean =>
    !current ||
    halfDone.length > 0 ||
    (revision.inputDigest !== current.inputDigest && !rendersAlike(revision, current));
  const isTarget = (revision: Revision): boolean =>
    to === undefined
      ? revision.action !== "remove" && differs(revision)
      : revision.number === to || (to === 0 && revision.action === "remove");
  const way = await wayBack(observed, addon, isTarget);
  const target = way.at(-1);
  const adoption = adoptionEnding(way);
  if (!target && !adoption && !to) throw noSuchRevision(to === 0 ? "no adoption to undo" : "no earlier revision");
  // A hop on the way was stored with the spec for the end of the way.
  const wish =
    target &&
    (satisfies(target.release.version, target.wish.version)
      ? target.wish
      : { ...target.wish, version: target.release.version });
  return {
    ways: new Map([[name, way]]),
    wishes: [
      { name, from: addon.wish, to: wish ?? adoption?.adopted?.spec, automatic: target?.automatic || undefined },
    ],
    remaining: [],
  };
}

/** The adoption that a way back ends before. The first release marked none, and is known by what it found. */
export function adoptionEnding(way: (Revision | undefined)[]): Revision | undefined {
  const first = way.at(-1) || way.at(-2)?.action !== "install" ? undefined : way.at(-2);
  const wasRunning = first?.adopted ?? first?.found.some((object) => isLongRunning(object) && !labelledFor(object));
  return wasRunning ? first : undefined;
}

async function wayBack(
  { cluster }: Observed,
  addon: StoredAddon,
  isTarget: (revision: Revision) => boolean,
): Promise<(Revision | undefined)[]> {
  if (addon.damage) throw addon.damage;
  for (const revision of addon.halfDone) refuseIrreversible(revision);
  const way: (Revision | undefined)[] = [];
  let number = addon.history.findLast(({ state }) => state === "deployed")?.number;
  while (number !== undefined) {
    if (number < (addon.history[0]?.number ?? 0)) {
      throw new AddonctlError("refused", `The history of ${addon.name} no longer reaches back to revision ${number}.`, {
        addons: [addon.name],
        remedies: [`Go back through the catalog, with addonctl apply ${addon.name}@VERSION --allow-downgrade.`],
      });
    }
    const revision = await revisionNumbered(cluster, addon, number);
    way.push(revision.action === "remove" ? undefined : revision);
    if (isTarget(revision)) return way;
    refuseIrreversible(revision);
    number = numberBefore(addon, revision);
  }
  return [...way, undefined];
}

function refuseIrreversible({ addon, release, action, adopted }: Revision): void {
  if (!release.irreversible || (adopted && action === "install") || action === "reconfigure" || action === "remove")
    return;
  throw new AddonctlError("refused", `${addon} ${release.version} is irreversible, so it cannot be rolled back.`, {
    addons: [addon],
    remedies: [`Go forward to a later release with addonctl apply ${addon}@VERSION.`],
  });
}
