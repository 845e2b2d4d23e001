import { caJobsOf } from "../../change/ca-jobs.ts";
import { redactor } from "../../change/secrets.ts";
import { inWaves } from "../../change/waves.ts";
import type { PreparedRun } from "../../engine.ts";
import { messageOf } from "../../model/errors.ts";
import { describeObject } from "../../model/object.ts";
import { LiveObjects } from "../../observe/live-objects.ts";
import type { Observed } from "../../observe/observe.ts";
import type { Revision } from "../../state/revision.ts";
import { objectsLedBy } from "../../state/stored.ts";
import type { Context } from "../context.ts";
import { actingFor, mayRepair } from "../policy.ts";
import type { StatusStore } from "../status-store.ts";
import { recordEvent } from "../telemetry/events.ts";
import { delayMs } from "./backoff.ts";
import { isTransient } from "./blame.ts";
import { check } from "./goal-planner.ts";
import { plannerOf } from "./planning.ts";

/** An add-on that drifts more often than this is being fought over, and is repaired ever more slowly. */
const PROMPT_REPAIRS = 5;
const CALM_MS = 10 * 60_000;
const DEFERRAL_MS = 10_000;

/** Takes drifted add-ons back to their stored revisions. */
export class DriftRepair {
  private readonly recent = new Map<string, { count: number; nextAt: number }>();
  /** An add-on that lacks an object which only a run can create is not looked at again at every pass. */
  private readonly deferredUntil = new Map<string, number>();

  constructor(private readonly statusStore: StatusStore) {}

  /** When an add-on that has drifted may next be repaired. */
  get nextAt(): number {
    const times = [...this.statusStore.drifted.keys()].map((name) => this.recent.get(name)?.nextAt ?? 0);
    // Drift that comes back before a report has seen it go is no news, and so wakes nobody.
    return Math.max(Date.now() + 2000, Math.min(...times));
  }

  /** A run that repairs what is due. It is a run so that history keeps the values that it overwrites. */
  async prepare(context: Context, observed: Observed, except: string[]): Promise<PreparedRun | undefined> {
    const due = this.due(observed).filter(({ addon }) => !except.includes(addon));
    if (due.length === 0) return undefined;
    const planner = await plannerOf(context, observed, { keepsAppliedSpecs: true });
    // Each is checked alone, so that one whose repair is refused holds up no other.
    const names = await this.each(context, due, async ({ addon }) => {
      const plan = await planner.planRepair([addon]);
      return plan.spec.steps.length > 0 ? (await check(await planner.render(plan))) && addon : undefined;
    });
    return names.length > 0 ? planner.render(await planner.planRepair(names)) : undefined;
  }

  /** For while another run has the cluster. Creating what is missing overwrites nothing, so it needs no journal. */
  async recreateMissing(context: Context, observed: Observed): Promise<void> {
    await this.each(context, this.incomplete(observed), async (current) => {
      const addon = observed.stored.addons.get(current.addon);
      const cluster = actingFor(context.cluster, addon);
      const drifts = await new LiveObjects(context.cluster).drift(objectsLedBy(observed.stored, current));
      const missing = drifts.flatMap(({ object, edits }) => (edits.length === 0 ? [object] : []));
      // Without its CA a webhook refuses everything, and only a run sees to it that the Job which writes the CA ends.
      const due = missing.filter((object) => caJobsOf(object, current.objects, current.hooks).length === 0);
      if (due.length < missing.length) this.deferredUntil.set(current.addon, Date.now() + DEFERRAL_MS);
      for (const wave of Object.values(inWaves(due))) {
        for (const object of wave) await cluster.apply(object, { dryRun: true, metadataOnly: true });
        for (const object of wave) {
          await cluster.apply(object, { metadataOnly: true });
          const message = `Recreated ${describeObject(redactor([current]).ref(object))}.`;
          context.log.info({ addon: current.addon }, message);
          await recordEvent(context, addon?.object, "Normal", "Recreated", message);
        }
      }
      if (due.length > 0) this.count(current.addon);
    });
  }

  /** Notes an attempt at repairing, and what it failed on. */
  count(name: string, error?: string): void {
    const before = this.recent.get(name);
    const count = 1 + (before && Date.now() - before.nextAt < CALM_MS ? before.count : 0);
    const attempts = error ? count : count - PROMPT_REPAIRS;
    this.recent.set(name, { count, nextAt: Date.now() + (attempts > 0 ? delayMs(attempts) : 0) });
    if (error) this.statusStore.repairErrors.set(name, `It could not be repaired: ${error}`);
    else this.statusStore.repairErrors.delete(name);
    this.statusStore.changed();
  }

  /** The add-ons that lack objects, and that no step is about to change. */
  incomplete(observed: Observed): Revision[] {
    const { drifted, steps } = this.statusStore;
    return this.due(observed).filter(
      ({ addon }) =>
        drifted.get(addon)?.lacksObjects && !steps.has(addon) && (this.deferredUntil.get(addon) ?? 0) <= Date.now(),
    );
  }

  private due({ stored }: Observed): Revision[] {
    return [...this.statusStore.drifted].flatMap(([name, { revision }]) => {
      const addon = stored.addons.get(name);
      const isDue = addon && mayRepair(addon) && (this.recent.get(name)?.nextAt ?? 0) <= Date.now();
      return isDue && addon.current && addon.current.number === revision ? [addon.current] : [];
    });
  }

  private async each<T>(
    context: Context,
    due: Revision[],
    repair: (current: Revision) => Promise<T | undefined>,
  ): Promise<T[]> {
    const attempt = async (current: Revision): Promise<T[]> => {
      try {
        const result = await repair(current);
        return result ? [result] : [];
      } catch (error) {
        if (isTransient(error) || context.signal.aborted) throw error;
        const message = redactor([current]).text(messageOf(error));
        context.log.warn({ addon: current.addon }, message);
        this.count(current.addon, message);
        return [];
      }
    };
    return (await Promise.all(due.map(attempt))).flat();
  }
}
