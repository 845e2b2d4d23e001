// A run whose steps only soak is set aside, so that the controller is free for others. Its journal is all that is kept of it.
import { finishedSteps } from "../../change/step-graph.ts";
import { judgeSoak } from "../../health/soak.ts";
import { describeStep, type Step } from "../../model/plan.ts";
import type { Observed } from "../../observe/observe.ts";
import { ignoringDamage } from "../../state/damage.ts";
import { isUnfinished, type Run, readRun, soakingSteps } from "../../state/journal.ts";
import type { Revision } from "../../state/revision.ts";
import type { Stored } from "../../state/stored.ts";
import { lookEveryMs, sightingsOf } from "../../status/soak.ts";
import { actingFor, asksAlike, isOwn } from "../policy.ts";
import { unlessTransient } from "./blame.ts";

/** Finds the controller's unfinished runs. One that has ended is read only once. */
export class OpenRuns {
  private ended = new Set<number>();

  /** Newest first. */
  async read({ cluster, stored: { runs, lastRun } }: Observed): Promise<Run[]> {
    const earlier = runs.slice(0, -1);
    const unknown = earlier.filter(({ number }) => !this.ended.has(number));
    const read = await Promise.all(unknown.map(({ name }) => readRun(cluster, name).catch(ignoringDamage)));
    const open = [...read, lastRun].flatMap((run) => (run && isUnfinished(run) && isOwn(run) ? run : []));
    this.ended = new Set(earlier.flatMap(({ number }) => (open.some((run) => run.number === number) ? [] : number)));
    return open.reverse();
  }
}

/** The steps that are still to be done, or that a failure would take back. */
export function openSteps({ plan: { spec }, status }: Run): Step[] {
  const finished = finishedSteps(spec.steps, status.steps);
  return spec.steps.filter((step) => !finished.includes(step));
}

/** Whether a later run has changed one of its add-ons, so that it can neither go on nor be undone. */
export function isOvertaken(run: Run, { addons }: Stored): boolean {
  return run.plan.spec.steps.some(({ id, addon = "" }) =>
    addons.get(addon)?.history.some((entry) => entry.run > run.number && (!entry.isRepair || hasBegunWith(run, id))),
  );
}

const hasBegunWith = (run: Run, id: string): boolean =>
  run.status.steps?.[id] !== undefined && openSteps(run).some((step) => step.id === id);

/** The add-ons that a failure would take back. A repair would be in the way of that. */
export const addonsAtStake = (run: Run): string[] =>
  run.plan.spec.steps.flatMap(({ id, addon }) => (addon && hasBegunWith(run, id) ? addon : []));

function revisionOf({ addons }: Stored, run: Run, { id, addon = "" }: Step): Revision | undefined {
  return addons.get(addon)?.halfDone.find((revision) => revision.run === run.number && revision.step === id);
}

/** Whether an add-on that soaks has been asked for something else since. */
export function isCorrected(run: Run, stored: Stored): boolean {
  const steps = soakingSteps(run).map(({ step }) => step);
  const isEdited = (step: Step): boolean => {
    const [addon, then] = [stored.addons.get(step.addon ?? ""), revisionOf(stored, run, step)?.wish];
    if (!addon?.object || addon.automatic || addon.specError || !then) return false;
    return then.version !== addon.wish?.version || then.soak !== addon.wish?.soak || !asksAlike(then, addon.wish);
  };
  return !steps.some(({ irreversible }) => irreversible) && steps.some(isEdited);
}

/** Whether one of its soaks has passed or failed, or cannot be looked at. The run itself then says which. */
export async function isDecided(run: Run, { cluster, stored }: Observed): Promise<boolean> {
  const goOn = soakingSteps(run).map(async ({ step, soak }) => {
    const revision = revisionOf(stored, run, step);
    const reader = actingFor(cluster, stored.addons.get(step.addon ?? ""));
    const sightings = revision && (await sightingsOf(reader, revision).catch(unlessTransient));
    return sightings !== undefined && judgeSoak(soak, sightings, new Date()).state === "soaking";
  });
  return goOn.length === 0 || (await Promise.all(goOn)).includes(false);
}

export const nextLookAt = (runs: Run[]): number =>
  Date.now() + Math.min(...runs.flatMap(soakingSteps).map(({ step }) => lookEveryMs(step)));

/** For each add-on that the runs have yet to finish, what its status says. */
export function soakMessages(runs: Run[]): Map<string, string> {
  const messages = new Map<string, string>();
  for (const run of runs) {
    for (const { addon = "" } of openSteps(run)) messages.set(addon, `It waits for a soak in ${run.name}.`);
    for (const { step, soak } of soakingSteps(run))
      messages.set(step.addon ?? "", `${describeStep(step)}: it soaks until ${soak.endsAt.replace(/\.\d+/, "")}`);
  }
  return messages;
}
