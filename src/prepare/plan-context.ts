import { digestOfData } from "../model/digest.ts";
import { withInstances } from "../model/instances.ts";
import { catalogsToStore, type InstallPlan, withSpec } from "../model/plan.ts";
import type { OpenCatalog } from "../model/rendering.ts";
import type { AddonState, ClusterState } from "../model/state.ts";
import { LiveObjects } from "../observe/live-objects.ts";
import { clusterState, type Observed, type Purpose } from "../observe/observe.ts";
import { isUnfinished } from "../state/journal.ts";
import type { Adoption } from "./adoption/adopter.ts";
import { type PreparedRun, type PrepareOptions, withOptions, withOptionsOf } from "./prepared-run.ts";
import { withOutsideProgress } from "./progress.ts";
import { renderPlan } from "./render-plan.ts";
import { Renderer } from "./renderer.ts";
/** One reading of a cluster, with what planning and rendering for it need. `loadPlanContext` makes it. */
export interface PlanContext {
  observed: Observed;
  renderer: Renderer;
  live: LiveObjects;
  state: ClusterState;
  fingerprint: string;
  options: PrepareOptions;
  /** What has been found out about the add-ons that the run takes over, by name. */
  adoptions: Map<string, Adoption>;
}

export async function loadPlanContext(
  read: Observed,
  catalog: OpenCatalog,
  command: unknown,
  given: PrepareOptions,
  purpose?: Purpose,
): Promise<PlanContext> {
  const { journalDamage, lastRun: journal, addons } = read.stored;
  if (journalDamage) throw journalDamage;
  const found = await clusterState(read, catalog, purpose);
  const asApplied = (addon: AddonState): AddonState => {
    const applied = addon.wish?.managed !== false && addons.get(addon.name)?.current?.wish;
    return applied ? { ...addon, wish: applied } : addon;
  };
  const state = given.keepsAppliedSpecs ? { ...found, addons: found.addons.map(asApplied) } : found;
  const steps = journal && withOutsideProgress(journal.plan, journal.status.steps, state);
  const lastRun = journal && { ...journal, status: { ...journal.status, steps } };
  const observed = { ...read, stored: { ...read.stored, lastRun } };
  const fingerprint = digestOfData([command, given.removal]);
  const repeated = lastRun && isUnfinished(lastRun) && lastRun.fingerprint === fingerprint ? lastRun : undefined;
  const options = withOptionsOf(repeated?.plan, given);
  return {
    observed,
    options,
    renderer: new Renderer(withInstances(catalog, state, purpose), observed, options),
    live: new LiveObjects(observed.cluster),
    state,
    fingerprint,
    adoptions: new Map(),
  };
}

export async function prepareRun(planContext: PlanContext, given: InstallPlan): Promise<PreparedRun> {
  const { observed, live, state, fingerprint, options, renderer } = planContext;
  for (const { addon } of given.spec.steps) if (addon) refuseDamage(planContext, addon);
  if (options.adopt) await (await import("./adoption/plan-adoptions.ts")).examineAgain(planContext, given);
  const { plan: digested, renderedSteps } = await renderPlan(given, planContext);
  const { catalog } = renderer;
  // Only the catalogs at hand know whether the cluster has them by now.
  const storesCatalogs = catalog.sources.some(({ store }) => store) || catalogsToStore(given).length > 0;
  const readsCatalogs =
    !given.spec.catalogs && given.spec.steps.some(({ to, revision }) => to && revision === undefined);
  const catalogs = (storesCatalogs || readsCatalogs) && { catalogs: catalog.sources };
  const plan = withOptions(withSpec(digested, { ...catalogs, cluster: observed.identity }), options);
  const values = renderer.pendingValues;
  return { observed, catalog, live, state, plan, renderedSteps, values, fingerprint, options, mode: { kind: "apply" } };
}

function refuseDamage({ observed, options }: PlanContext, name: string): void {
  const damage = observed.stored.addons.get(name)?.damage;
  const deletesNothing = options.adopt || options.removal === "keep-objects";
  if (damage && !(deletesNothing && damage.code === "damaged-state")) throw damage;
}
