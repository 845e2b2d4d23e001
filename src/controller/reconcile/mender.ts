import { holdsData } from "../../change/kinds.ts";
import { masked } from "../../change/secrets.ts";
import { messageOf } from "../../model/errors.ts";
import { API_VERSION, describeObject } from "../../model/object.ts";
import type { InstallPlan, Step } from "../../model/plan.ts";
import { NO_CATALOG } from "../../model/rendering.ts";
import { listed } from "../../model/words.ts";
import { rendered } from "../../prepare/ground.ts";
import { LiveObjects } from "../../prepare/observe/live-objects.ts";
import type { Observed } from "../../prepare/observe/observe.ts";
import type { PreparedRun } from "../../prepare/prepared-run.ts";
import type { Revision } from "../../state/revision.ts";
import type { Board } from "../board.ts";
import type { Context } from "../context.ts";
import { actingFor, mayMend } from "../policy.ts";
import { recordEvent } from "../telemetry/events.ts";
import { isTransient } from "./blame.ts";
import { asApplied, groundIn } from "./planning.ts";
import { check } from "./pursuit.ts";
import { delayMs } from "./setbacks.ts";

/** An add-on that drifts more often than this is being fought over, and is mended ever more slowly. */
const PROMPT_MENDS = 5;
const CALM_MS = 10 * 60_000;

/** Takes drifted add-ons back to their stored revisions. */
export class Mender {
  private readonly recent = new Map<string, { count: number; nextAt: number }>();

  constructor(private readonly board: Board) {}

  /** When an add-on that has drifted may next be mended. */
  get nextAt(): number {
    const times = [...this.board.drifted.keys()].map((name) => this.recent.get(name)?.nextAt ?? 0);
    // Drift that comes back before a report has seen it go is no news, and so wakes nobody.
    return Math.max(Date.now() + 2000, Math.min(...times));
  }

  /** A run that mends what is due. It is a run so that history keeps the values that it overwrites. */
  async prepare(context: Context, observed: Observed): Promise<PreparedRun | undefined> {
    const due = this.due(observed);
    if (due.length === 0) return undefined;
    const ground = asApplied(await groundIn(context, observed, NO_CATALOG));
    const start = {
      kubernetes: observed.kubernetes,
      addons: ground.state.addons.flatMap(({ name, version }) => (version ? [{ name, version }] : [])),
    };
    const prepared = (steps: Step[]): Promise<PreparedRun> => {
      const spec = { steps: steps.map((step, index) => ({ ...step, id: String(index + 1) })), warnings: [], start };
      return rendered(ground, {
        apiVersion: API_VERSION,
        kind: "InstallPlan",
        metadata: {},
        spec,
      } satisfies InstallPlan);
    };
    const steps = await this.each(context, due, async (current) => {
      const step = await stepFor(current, ground.live);
      if (step) await check(await prepared([step]));
      return step;
    });
    return steps.length > 0 ? prepared(steps) : undefined;
  }

  /** For while another run has the cluster. Creating what is missing overwrites nothing, so it needs no journal. */
  async recreateMissing(context: Context, observed: Observed): Promise<void> {
    await this.each(context, this.incomplete(observed), async (current) => {
      const addon = observed.stored.addons.get(current.addon);
      const drifts = await new LiveObjects(context.cluster).drift(current.objects);
      const missing = drifts.flatMap(({ object, edits }) => (edits.length === 0 ? [object] : []));
      for (const object of missing.sort((a, b) => Number(holdsData(b)) - Number(holdsData(a)))) {
        await actingFor(context.cluster, addon).apply(object, { metadataOnly: true });
        context.log.info({ addon: current.addon }, `Made ${describeObject(object)} again.`);
        await recordEvent(context, addon?.object, "Normal", "Mended", `Made ${describeObject(object)} again.`);
      }
      if (missing.length > 0) this.count(current.addon);
    });
  }

  /** Notes an attempt at mending, and what it failed on. */
  count(name: string, error?: string): void {
    const before = this.recent.get(name);
    const count = 1 + (before && Date.now() - before.nextAt < CALM_MS ? before.count : 0);
    const attempts = error ? count : count - PROMPT_MENDS;
    this.recent.set(name, { count, nextAt: Date.now() + (attempts > 0 ? delayMs(attempts) : 0) });
    if (error) this.board.mendErrors.set(name, `It could not be mended: ${error}`);
    else this.board.mendErrors.delete(name);
    this.board.changed();
  }

  /** The add-ons that lack objects, and that no step is about to change. */
  incomplete(observed: Observed): Revision[] {
    const { drifted, steps } = this.board;
    return this.due(observed).filter(({ addon }) => drifted.get(addon)?.lacksObjects && !steps.has(addon));
  }

  private due({ stored }: Observed): Revision[] {
    return [...this.board.drifted].flatMap(([name, { revision }]) => {
      const addon = stored.addons.get(name);
      const isDue = addon && mayMend(addon) && (this.recent.get(name)?.nextAt ?? 0) <= Date.now();
      return isDue && addon.current && addon.current.number === revision ? [addon.current] : [];
    });
  }

  private async each<T>(
    context: Context,
    due: Revision[],
    mend: (current: Revision) => Promise<T | undefined>,
  ): Promise<T[]> {
    const attempt = async (current: Revision): Promise<T[]> => {
      try {
        const result = await mend(current);
        return result ? [result] : [];
      } catch (error) {
        if (isTransient(error) || context.signal.aborted) throw error;
        const message = masked(messageOf(error), current);
        context.log.warn({ addon: current.addon }, message);
        this.count(current.addon, message);
        return [];
      }
    };
    return (await Promise.all(due.map(attempt))).flat();
  }
}

async function stepFor(
  { addon, objects, number, release: { version } }: Revision,
  live: LiveObjects,
): Promise<Step | undefined> {
  const drifts = await live.drift(objects);
  if (drifts.length === 0) return undefined;
  const told = drifts.map(
    ({ object, edits }) => `${describeObject(object)} ${edits.length ? "was edited" : "is missing"}`,
  );
  const reason = `it has drifted: ${listed(told, 3)}`;
  return { id: "", action: "reconfigure", addon, from: version, to: version, revision: number, after: [], reason };
}
