import { NO_CATALOG } from "../../model/rendering.ts";
import { groundOf, rendered } from "../ground.ts";
import type { Observed } from "../observe/observe.ts";
import { addWarnings, type PreparedRun } from "../prepared-run.ts";
import { resume, undoOf } from "../resume.ts";
import { planBack } from "./plan-back.ts";
import { refuseIfAllPermanent, targetsOfAddon, targetsOfRun } from "./targets.ts";

/** The way back to an add-on's earlier revision or, with no name, to where the last run began. */
export async function prepareRollback(observed: Observed, name?: string, to?: number): Promise<PreparedRun> {
  const ground = await groundOf(observed, NO_CATALOG, { rollback: [name, to] }, {});
  const resumed = await resume(ground);
  if (resumed) return { ...resumed, isRollback: true };
  const { stored } = observed;
  const run = stored.lastRun;
  const undoable = name || run?.status.phase === "Undone" ? undefined : run;
  if (undoable) refuseIfAllPermanent(observed, undoable);
  if (undoable && undoable.status.phase !== "Succeeded") return undoOf(ground, undoable, { asked: true });

  const targets = name
    ? await targetsOfAddon(observed, name, to)
    : undoable && (await targetsOfRun(observed, undoable));
  const plan = planBack(targets ?? { ways: new Map(), wishes: [], remaining: [] }, ground.state, stored);
  if (!targets) {
    const undone = `The last run, ${run?.name}, has been undone already. addonctl rollback NAME goes further back.`;
    addWarnings(plan, [run ? undone : "No run has been made here."]);
  }
  return { ...(await rendered(ground, plan)), isRollback: true, remaining: targets?.remaining };
}
