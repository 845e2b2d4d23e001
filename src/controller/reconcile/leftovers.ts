import { isDeepStrictEqual } from "node:util";
import { describeStep } from "../../model/plan.ts";
import type { PreparedRun } from "../../prepare/prepared-run.ts";
import { resume, undoOf } from "../../prepare/resume.ts";
import type { Run } from "../../state/journal.ts";
import { isOwn } from "../policy.ts";
import { unlessTransient } from "./blame.ts";
import { asApplied, groundIn } from "./planning.ts";
import type { Round } from "./round.ts";
import { AFTER_FAILURE, STEP_FAILED } from "./setbacks.ts";

/** The rest of a run that a leader left unfinished. Where that no longer fits, its begun steps are undone. */
export async function restOf({ context, observed, offer }: Round, run: Run): Promise<PreparedRun> {
  const ground = asApplied(await groundIn(context, observed, offer));
  return (await resume(ground).catch(unlessTransient)) ?? undoOf(ground, run, { asked: true });
}

export async function undoingOf({ context, observed, offer }: Round, run: Run): Promise<PreparedRun> {
  return undoOf(await groundIn(context, observed, offer), run, { asked: true });
}

/** Backs off from what a run that this replica did not see to its end has lately taken back, or left half done. */
export function heedEndOf(round: Round, run: Run): void {
  const { phase, finishedAt = "", steps: results = {}, message } = run.status;
  if (!(Date.now() - Date.parse(finishedAt) < AFTER_FAILURE.firstMs)) return;
  for (const step of run.plan.spec.steps) {
    const addon = round.addon(step.addon ?? "");
    if (!addon?.object || round.holds.has(addon.name)) continue;
    const wish = run.plan.spec.wishes?.find(({ name }) => name === addon.name)?.to ?? addon.current?.wish;
    const wasUndone = phase === "Undone" && isOwn(run) && results[step.id]?.result === "undone";
    const isHalfDone = phase === "Failed" && addon.halfDone.some((revision) => revision.run === run.number);
    if ((wasUndone || isHalfDone) && isDeepStrictEqual(wish, addon.wish) && !round.board.setbacks.get(addon.name))
      round.setBack(addon.name, STEP_FAILED, message || `"${describeStep(step)}" was rolled back in ${run.name}.`);
  }
}
