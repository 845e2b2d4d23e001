import type { Cluster } from "../cluster/cluster.ts";
import { AddonctlError } from "../model/errors.ts";
import type { OpenCatalog } from "../model/rendering.ts";
import type { ClusterState } from "../model/state.ts";
import { listed } from "../model/words.ts";
import { type Asked, planAsked, prepareAsked } from "../prepare/asked.ts";
import { Drafter } from "../prepare/drafts/drafter.ts";
import { renderPlan } from "../prepare/drafts/render-plan.ts";
import { finalWish } from "../prepare/drafts/work.ts";
import type { Observed } from "../prepare/observe/observe.ts";
import { addWarnings, type PreparedRun, type PrepareOptions } from "../prepare/prepared-run.ts";
import type { Revision } from "../state/revision.ts";
import { standingRevisions } from "../state/stored.ts";

/** A plan that is rendered for the real cluster, and what that cluster starts from. */
export interface Route extends Pick<PreparedRun, "catalog" | "state" | "plan" | "works" | "options"> {
  installed: Revision[];
  /** It is only ever read. Absent for a snapshot. */
  source?: Cluster;
  /** What the real cluster has, and this route lacks. */
  gaps: string[];
}

export async function routeOf(
  { catalog, state, observed }: { catalog: OpenCatalog; state: ClusterState; observed?: Observed },
  asked: Asked,
  options: PrepareOptions,
): Promise<Route> {
  if (!observed) return routeOfSnapshot(catalog, state, asked, options);
  const { plan, works, undoing } = await prepareAsked(observed, catalog, asked, options);
  if (undoing) {
    throw new AddonctlError("refused", "This request's last run is still being undone, so there is no route yet.", {
      remedies: ["Finish that with addonctl rollback, then rehearse again."],
    });
  }
  const installed = [...observed.stored.addons.values()].flatMap(standingRevisions);
  return { catalog, state, plan, works, options, installed, source: observed.cluster, gaps: [] };
}

/** A snapshot holds no objects, so the catalog's stand for them. */
async function routeOfSnapshot(
  catalog: OpenCatalog,
  state: ClusterState,
  asked: Asked,
  options: PrepareOptions,
): Promise<Route> {
  const plan = planAsked(catalog, state, asked);
  const drafter = Drafter.forSnapshot(catalog, state, options);
  const lacksValues = (name: string): boolean =>
    [state.addons.find((each) => each.name === name), finalWish(plan, state, name)].some(
      (each) => each?.wish?.valuesFrom?.length,
    );
  const moving = [...new Set(plan.spec.steps.flatMap(({ addon }) => addon ?? []))];
  const works = await renderPlan(plan, { state, drafter }).catch((error) => {
    throw withValuesHint(error, moving.filter(lacksValues));
  });
  const place = { kubernetes: state.kubernetes, apis: works[0]?.apis ?? [], isUpgrade: false };
  const header = { number: 1, state: "deployed", run: 1, step: "", action: "install", createdAt: "" } as const;
  const installed: Revision[] = [];
  const gaps: string[] = [];
  for (const { name: addon, version, wish = {}, automatic = false } of state.addons) {
    if (!version || !drafter.has(addon, version)) continue;
    try {
      const draft = await drafter.draft({ addon, version, wish, ...place });
      installed.push({ ...draft, ...header, addon, automatic, hooks: [], found: [] });
    } catch (error) {
      // It has no step, or `renderPlan` would have failed, so the route can do without it.
      if (!(error instanceof AddonctlError && lacksValues(addon))) throw error;
      gaps.push(`${addon} was left out, since it does not render without its valuesFrom.`);
    }
  }
  const partial = [...new Set([...installed.map(({ addon }) => addon), ...moving])].filter(lacksValues);
  if (partial.length > 0) gaps.push(`${lackOf(partial)}, so the objects here may differ from the real ones.`);
  addWarnings(plan, drafter.warnings);
  return { catalog, state, plan, works, options, installed, gaps };
}

const lackOf = (addons: string[]): string => `A snapshot lacks what the valuesFrom of ${listed(addons)} names`;

function withValuesHint(error: unknown, addons: string[]): unknown {
  if (error instanceof AddonctlError && addons.length > 0) {
    error.remedies.unshift(`${lackOf(addons)}. Rehearse on the cluster itself, or put stand-ins under values.`);
  }
  return error;
}
