import { isDeepStrictEqual } from "node:util";
import type { PreparedRun } from "../../engine.ts";
import { addonsOf, describeStep } from "../../model/plan.ts";
import type { Observed } from "../../observe/observe.ts";
import { isSetAside, type Run } from "../../state/journal.ts";
import { ConflictError, type StoredAddon, supersede, whileUnchanged } from "../../state/stored.ts";
import type { Catalogs } from "../catalogs.ts";
import type { Context } from "../context.ts";
import type { Observer } from "../observer.ts";
import { foreignRun, isOwn } from "../policy.ts";
import type { StatusStore } from "../status-store.ts";
import { Proposals } from "./approval.ts";
import { AFTER_FAILURE, STEP_FAILED } from "./backoff.ts";
import { unlessTransient } from "./blame.ts";
import { DriftRepair } from "./drift-repair.ts";
import { GoalPlanner, type ReadyRun } from "./goal-planner.ts";
import { addonsAtStake, isCorrected, isDecided, isOvertaken, nextLookAt, OpenRuns, soakMessages } from "./open-runs.ts";
import { ReconcilePass } from "./pass.ts";
import { type Goal, plannerOf } from "./planning.ts";
import { keepFinalizers } from "./removal.ts";
import { Runner } from "./run.ts";
import { Updates } from "./updates.ts";

const AT_ONCE = 0;

/** Decides on the next run, and carries it out. */
export class Reconciler {
  private readonly driftRepair: DriftRepair;
  private readonly updates = new Updates();
  private readonly openRuns = new OpenRuns();
  private setAside: Run[] = [];
  /** The newest run whose end has been taken into account. */
  private lastHandledRun = 0;
  /** The unfinished run was stopped to make way for a change. */
  private wasPreempted = false;
  private hasJustRepaired = false;

  constructor(private readonly parts: { catalogs: Catalogs; observer: Observer; statusStore: StatusStore }) {
    this.driftRepair = new DriftRepair(parts.statusStore);
  }

  /** Carries out one run at most, and gives the time at which the next may be due. */
  async pass(context: Context): Promise<number> {
    const { observer, statusStore } = this.parts;
    const startedAt = Date.now();
    try {
      if (await this.act(context, await observer.observe(context.cluster))) return AT_ONCE;
    } catch (error) {
      if (error instanceof ConflictError) return AT_ONCE;
      throw error;
    }
    const retries = statusStore.backoff.entries().map(([, { retryAt }]) => retryAt);
    const openings = [...statusStore.waits.values()].flatMap(({ until }) => until ?? []);
    const times = [...retries, ...openings].filter((time) => time > startedAt);
    return Math.min(this.driftRepair.nextAt, nextLookAt(this.setAside), ...times);
  }

  private async act(context: Context, observed: Observed): Promise<boolean> {
    const { catalogs, statusStore } = this.parts;
    const { lastRun, journalDamage } = observed.stored;
    if (journalDamage) throw journalDamage;
    const removals = await keepFinalizers(observed);
    if (foreignRun(observed.stored)) return this.standBy(context, observed);
    const open = await this.openRuns.read(observed);
    const overtaken = open.find((run) => isOvertaken(run, observed.stored));
    if (overtaken) {
      await whileUnchanged(context.cluster, observed.stored, (held) => supersede(held, observed.stored, overtaken));
      return true;
    }
    const unfinished = open.find((run) => !isSetAside(run));
    this.setAside = open.filter(isSetAside);
    this.tellOfSoaks();
    // Repairing and planning take turns, so that constant drift holds up no spec.
    const mayRepair = !unfinished && !this.hasJustRepaired;
    this.hasJustRepaired = mayRepair && (await this.repair(context, observed));
    if (this.hasJustRepaired) return true;

    const offer = catalogs.areCurrent ? catalogs.offer(observed.stored) : undefined;
    if (!offer) return false;
    const pass = await ReconcilePass.begin(context, statusStore, observed, offer);
    const corrected = unfinished ? undefined : this.setAside.find((run) => isCorrected(run, observed.stored));
    for (const run of this.setAside) if (run !== corrected) pass.leaveTo(run);
    if (unfinished && !this.wasPreempted) return this.carryOut(pass, { prepared: await restOf(pass, unfinished) });
    const preempted = unfinished ?? corrected;
    if (preempted) return this.carryOut(pass, await this.inPlaceOf(pass, preempted, removals));
    if (lastRun && lastRun.number > this.lastHandledRun) backOffAfter(pass, lastRun);
    this.lastHandledRun = lastRun?.number ?? 0;
    for (const run of this.setAside)
      if (await isDecided(run, observed)) return this.carryOut(pass, { prepared: await restOf(pass, run) });
    const run = await this.nextRun(pass, removals);
    // A Catalog that came along with the Addons may be what they were meant to be installed from.
    return run !== undefined && catalogs.areCurrent && this.carryOut(pass, run);
  }

  private tellOfSoaks(): void {
    const { statusStore } = this.parts;
    const soaking = soakMessages(this.setAside);
    if (isDeepStrictEqual(soaking, statusStore.soaking)) return;
    statusStore.soaking = soaking;
    statusStore.changed();
  }

  /** A run that gave way is replaced by one that takes up all that it left half done, or else is undone. */
  private async inPlaceOf(pass: ReconcilePass, unfinished: Run, removals: Goal): Promise<ReadyRun> {
    const next = await this.nextRun(pass, removals);
    const taken = next ? addonsOf(next.prepared.plan) : [];
    const isLeft = ({ name, halfDone }: StoredAddon): boolean =>
      halfDone.some(({ run }) => run === unfinished.number) && !taken.includes(name);
    return next && !pass.addons.some(isLeft) ? next : { prepared: await undoingOf(pass, unfinished) };
  }

  private async nextRun(pass: ReconcilePass, removals: Goal): Promise<ReadyRun | undefined> {
    const { statusStore } = pass;
    const proposals = await Proposals.read(pass);
    const unsettled = pass.addons.filter(
      (addon) => addon.object && (addon.current || !addon.automatic) && !pass.isSettled(addon),
    );
    const towards = (goal: Goal): Promise<ReadyRun | undefined> => new GoalPlanner(pass, goal, proposals).next();
    const run =
      (await towards(removals)) ??
      (await towards({ kind: "specs", addons: unsettled.map(({ name }) => name) })) ??
      (await towards(await this.updates.goal(pass)));
    if (run) return run;
    await proposals.conclude();
    statusStore.waits = pass.waits;
    for (const [name] of statusStore.backoff.entries()) {
      // A dependency has no Addon to be asked for by, so its failure is kept for whoever needs it next.
      const isIdleDependency = !pass.addon(name)?.object && statusStore.backoff.get(name)?.reason === STEP_FAILED;
      if (!pass.troubled.has(name) && !isIdleDependency && !statusStore.soaking.has(name))
        statusStore.backoff.clear(name);
    }
    statusStore.changed();
    return undefined;
  }

  private async carryOut(pass: ReconcilePass, run: ReadyRun): Promise<true> {
    const { context, statusStore, observed } = pass;
    for (const name of addonsOf(run.prepared.plan))
      for (const said of [statusStore.proposals, statusStore.waits, statusStore.soaking]) said.delete(name);
    const runner = new Runner(context, statusStore, run);
    await runner.carryOut(this.driftRepair, (failures) => {
      for (const [name, message] of failures) pass.backOff(name, STEP_FAILED, message);
    });
    this.wasPreempted = runner.wasPreempted;
    this.lastHandledRun = (observed.stored.lastRun?.number ?? 0) + (run.prepared.resumes ? 0 : 1);
    return true;
  }

  private async repair(context: Context, observed: Observed): Promise<boolean> {
    const { driftRepair } = this;
    const prepared = await driftRepair.prepare(context, observed, this.setAside.flatMap(addonsAtStake));
    if (!prepared) return false;
    const conclude = (failures: Map<string, string>): void => {
      for (const name of addonsOf(prepared.plan)) driftRepair.count(name, failures.get(name));
    };
    // There is nothing better to go back to, so waiting for health would only hold up the other add-ons.
    await new Runner(context, this.parts.statusStore, { prepared, isRepair: true }).carryOut(driftRepair, conclude, {
      wait: false,
    });
    this.lastHandledRun = (observed.stored.lastRun?.number ?? 0) + 1;
    return true;
  }

  /** A run can pause for days. Recreating objects changes no record, so it goes on afterwards as if nothing had happened. */
  private async standBy(context: Context, observed: Observed): Promise<false> {
    if (this.driftRepair.incomplete(observed).length === 0) return false;
    await whileUnchanged(context.cluster, observed.stored, (cluster) =>
      this.driftRepair.recreateMissing({ ...context, cluster }, observed),
    );
    return false;
  }
}

/** The engine resumes and undoes the last run, and one that was set aside may have been followed by others. */
const asLast = (observed: Observed, lastRun: Run): Observed => ({
  ...observed,
  stored: { ...observed.stored, lastRun },
});

/** The rest of a run that a leader left unfinished. Where that no longer fits, its begun steps are undone. */
async function restOf({ context, observed, offer }: ReconcilePass, run: Run): Promise<PreparedRun> {
  const planner = await plannerOf(context, asLast(observed, run), { catalog: offer, keepsAppliedSpecs: true });
  return (await planner.resume().catch(unlessTransient)) ?? planner.undo();
}

async function undoingOf({ context, observed, offer }: ReconcilePass, run: Run): Promise<PreparedRun> {
  return (await plannerOf(context, asLast(observed, run), { catalog: offer })).undo();
}

/** Backs off from what a run that this replica did not see to its end has lately taken back, or left half done. */
function backOffAfter(pass: ReconcilePass, run: Run): void {
  const { phase, finishedAt = "", steps: results = {}, message } = run.status;
  if (!(Date.now() - Date.parse(finishedAt) < AFTER_FAILURE.firstMs)) return;
  for (const step of run.plan.spec.steps) {
    const addon = pass.addon(step.addon ?? "");
    if (!addon?.object || pass.holds.has(addon.name)) continue;
    const wish = run.plan.spec.wishes?.find(({ name }) => name === addon.name)?.to ?? addon.current?.wish;
    const wasUndone = phase === "Undone" && isOwn(run) && results[step.id]?.result === "undone";
    const isHalfDone = phase === "Failed" && addon.halfDone.some((revision) => revision.run === run.number);
    if ((wasUndone || isHalfDone) && isDeepStrictEqual(wish, addon.wish) && !pass.statusStore.backoff.get(addon.name))
      pass.backOff(addon.name, STEP_FAILED, message || `"${describeStep(step)}" was rolled back in ${run.name}.`);
  }
}
