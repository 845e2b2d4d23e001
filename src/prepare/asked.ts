import type { Catalog } from "../model/catalog.ts";
import type { InstallPlan } from "../model/plan.ts";
import type { OpenCatalog } from "../model/rendering.ts";
import type { ClusterState, PlanRequest } from "../model/state.ts";
import { plan as planRoute } from "../plan/plan.ts";
import type { Observed } from "./observe/observe.ts";
import { prepareRequest } from "./plan-request.ts";
import type { PreparedRun, PrepareOptions } from "./prepared-run.ts";
import { prepareSavedPlan, restOfSavedPlan } from "./saved-plan.ts";

/** A request that is still to be planned, or a saved plan. */
export type Asked = PlanRequest | InstallPlan;

export function prepareAsked(
  observed: Observed,
  catalog: OpenCatalog,
  asked: Asked,
  options: PrepareOptions,
): Promise<PreparedRun> {
  return "spec" in asked
    ? prepareSavedPlan(observed, catalog, asked, options)
    : prepareRequest(observed, catalog, asked, options);
}

/** From versions and metadata alone, as for a snapshot. */
export function planAsked(catalog: Catalog, state: ClusterState, asked: Asked): InstallPlan {
  return "spec" in asked ? restOfSavedPlan(asked, state) : planRoute(catalog, state, asked);
}
