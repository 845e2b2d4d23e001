import { Overtaken } from "../../execute/execute.ts";
import type { Observed } from "../../prepare/observe/observe.ts";
import { isUnfinished, type Run } from "../../state/journal.ts";
import { Lease } from "../../state/lease.ts";
import { hasChanged, type StoredAddon } from "../../state/stored.ts";
import type { Board } from "../board.ts";
import type { Catalogs } from "../catalogs.ts";
import type { Context } from "../context.ts";
import type { Observer } from "../observer.ts";
import { foreignRun } from "../policy.ts";
import { Proposals } from "./approval.ts";
import { heedEndOf, restOf, undoingOf } from "./leftovers.ts";
import { Mender } from "./mender.ts";
import { addonsOf, type Goal } from "./planning.ts";
import { Pursuit, type ReadyRun } from "./pursuit.ts";
import { keepFinalizers } from "./removal.ts";
import { Round } from "./round.ts";
import { Runner } from "./run.ts";
import { STEP_FAILED } from "./setbacks.ts";
import { Updates } from "./updates.ts";

const AT_ONCE = 0;

/** Decides on the next run, and carries it out. */
export class Reconciler {
  private readonly mender: Mender;
  private readonly updates = new Updates();
  /** The newest run whose end has been taken into account. */
  private heeded = 0;
  /** The unfinished run was stopped to make way for a change. */
  private gaveWay = false;
  private hasJustMended = false;

  constructor(private readonly parts: { catalogs: Catalogs; observer: Observer; board: Board }) {
    this.mender = new Mender(parts.board);
  }

  /** Carries out one run at most, and gives the time at which the next may be due. */
  async pass(context: Context): Promise<number> {
    const { observer, board } = this.parts;
    const startedAt = Date.now();
    try {
      if (await this.act(context, await observer.observe(context.cluster))) return AT_ONCE;
    } catch (error) {
      if (error instanceof Overtaken) return AT_ONCE;
      throw error;
    }
    const retries = board.setbacks.entries().map(([, { retryAt }]) => retryAt);
    return Math.min(this.mender.nextAt, ...retries.filter((time) => time > startedAt));
  }

  private async act(context: Context, observed: Observed): Promise<boolean> {
    const { catalogs, board } = this.parts;
    const { lastRun, journalDamage } = observed.stored;
    if (journalDamage) throw journalDamage;
    const removals = await keepFinalizers(observed);
    if (foreignRun(observed.stored)) return this.standBy(context, observed);
    const unfinished = lastRun && isUnfinished(lastRun) ? lastRun : undefined;
    // Mending and planning take turns, so that constant drift holds up no wish.
    const mayMend = !unfinished && !this.hasJustMended;
    this.hasJustMended = mayMend && (await this.mend(context, observed));
    if (this.hasJustMended) return true;

    const offer = catalogs.areCurrent ? catalogs.offer(observed.stored) : undefined;
    if (!offer) return false;
    const round = await Round.begin(context, board, observed, offer);
    if (unfinished) return this.carryOut(round, await this.after(round, unfinished, removals));
    if (lastRun && lastRun.number > this.heeded) heedEndOf(round, lastRun);
    this.heeded = lastRun?.number ?? 0;
    const run = await this.nextRun(round, removals);
    // A Catalog that came along with the Addons may be what they were meant to be installed from.
    return run !== undefined && catalogs.areCurrent && this.carryOut(round, run);
  }

  /** A run that gave way is replaced by one that takes up all that it left half done, or else is undone. */
  private async after(round: Round, unfinished: Run, removals: Goal): Promise<ReadyRun> {
    if (!this.gaveWay) return { prepared: await restOf(round, unfinished) };
    const next = await this.nextRun(round, removals);
    const taken = next ? addonsOf(next.prepared.plan) : [];
    const isLeft = ({ name, halfDone }: StoredAddon): boolean =>
      halfDone.some(({ run }) => run === unfinished.number) && !taken.includes(name);
    return next && !round.addons.some(isLeft) ? next : { prepared: await undoingOf(round, unfinished) };
  }

  private async nextRun(round: Round, removals: Goal): Promise<ReadyRun | undefined> {
    const { board } = round;
    const proposals = await Proposals.read(round);
    const unsettled = round.addons.filter(
      (addon) => addon.object && (addon.current || !addon.automatic) && !round.isSettled(addon),
    );
    const towards = (goal: Goal): Promise<ReadyRun | undefined> => new Pursuit(round, goal, proposals).next();
    const run =
      (await towards(removals)) ??
      (await towards({ kind: "wishes", addons: unsettled.map(({ name }) => name) })) ??
      (await towards(await this.updates.goal(round)));
    if (run) return run;
    await proposals.conclude();
    for (const [name] of board.setbacks.entries()) {
      // A dependency has no Addon to be asked for by, so its failure is kept for whoever needs it next.
      const isIdleDependency = !round.addon(name)?.object && board.setbacks.get(name)?.reason === STEP_FAILED;
      if (!round.troubled.has(name) && !isIdleDependency) board.setbacks.clear(name);
    }
    board.changed();
    return undefined;
  }

  private async carryOut(round: Round, run: ReadyRun): Promise<true> {
    const { context, board, observed } = round;
    for (const name of addonsOf(run.prepared.plan)) board.proposals.delete(name);
    const runner = new Runner(context, board, run);
    await runner.carryOut(this.mender, (failures) => {
      for (const [name, message] of failures) round.setBack(name, STEP_FAILED, message);
    });
    this.gaveWay = runner.gaveWay;
    this.heeded = (observed.stored.lastRun?.number ?? 0) + (run.prepared.resumes ? 0 : 1);
    return true;
  }

  private async mend(context: Context, observed: Observed): Promise<boolean> {
    const { mender } = this;
    const prepared = await mender.prepare(context, observed);
    if (!prepared) return false;
    const conclude = (failures: Map<string, string>): void => {
      for (const name of addonsOf(prepared.plan)) mender.count(name, failures.get(name));
    };
    // There is nothing better to go back to, so waiting for health would only hold up the other add-ons.
    await new Runner(context, this.parts.board, { prepared }).carryOut(mender, conclude, { wait: false });
    this.heeded = (observed.stored.lastRun?.number ?? 0) + 1;
    return true;
  }

  /** A run can pause for days. Recreating objects changes no record, so it goes on afterwards as if nothing had happened. */
  private async standBy(context: Context, observed: Observed): Promise<false> {
    if (this.mender.incomplete(observed).length === 0) return false;
    const lease = await Lease.acquire(context.cluster);
    try {
      const cluster = context.cluster.with({ beforeWrite: () => lease.confirm() });
      if (await hasChanged(cluster, observed.stored)) throw new Overtaken();
      await this.mender.recreateMissing({ ...context, cluster }, observed);
    } finally {
      await lease.release();
    }
    return false;
  }
}
