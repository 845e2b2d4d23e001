import { withOutsideProgress } from "../change/progress.ts";
import { digestOfData } from "../model/digest.ts";
import type { InstallPlan } from "../model/plan.ts";
import type { OpenCatalog } from "../model/rendering.ts";
import type { ClusterState, PlanRequest } from "../model/state.ts";
import { Drafter } from "./drafts/drafter.ts";
import { renderPlan } from "./drafts/render-plan.ts";
import { LiveObjects } from "./observe/live-objects.ts";
import { clusterState, type Observed } from "./observe/observe.ts";
import { addWarnings, type PreparedRun, type PrepareOptions } from "./prepared-run.ts";
import type { Tools } from "./reconfigure.ts";

/** What is known before there is a plan. */
export interface Ground extends Tools {
  state: ClusterState;
  fingerprint: string;
  options: PrepareOptions;
}

export async function groundOf(
  observed: Observed,
  catalog: OpenCatalog,
  command: unknown,
  options: PrepareOptions,
  wishes?: PlanRequest["wishes"],
): Promise<Ground> {
  const { journalDamage, lastRun } = observed.stored;
  if (journalDamage) throw journalDamage;
  const state = await clusterState(observed, catalog, wishes);
  if (lastRun) lastRun.status.steps = withOutsideProgress(lastRun.plan, lastRun.status.steps, state);
  return {
    observed,
    options,
    drafter: new Drafter(catalog, observed, options),
    live: new LiveObjects(observed.cluster),
    state,
    fingerprint: digestOfData([command, options.removal]),
  };
}

export async function rendered(ground: Ground, plan: InstallPlan): Promise<PreparedRun> {
  const { observed, live, state, fingerprint, options, drafter } = ground;
  for (const { addon } of plan.spec.steps) if (addon) refuseDamage(ground, addon);
  const works = await renderPlan(plan, ground);
  if (works.some(({ step }) => step.to && step.revision === undefined)) plan.spec.catalogs ??= drafter.catalog.sources;
  addWarnings(plan, drafter.warnings);
  return { observed, catalog: drafter.catalog, live, state, plan, works, fingerprint, options };
}

function refuseDamage({ observed, options }: Ground, name: string): void {
  const damage = observed.stored.addons.get(name)?.damage;
  const deletesNothing = options.adopt || options.removal === "keep-objects";
  if (damage && !(deletesNothing && damage.code === "damaged-state")) throw damage;
}
