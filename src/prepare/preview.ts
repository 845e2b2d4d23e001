import { ignoring } from "../cluster/api-error.ts";
import { AddonctlError } from "../model/errors.ts";
import { isMap, keyOf, type Untyped } from "../model/object.ts";
import type { InstallPlan } from "../model/plan.ts";
import type { OpenCatalog } from "../model/rendering.ts";
import type { ClusterState, PlanRequest } from "../model/state.ts";
import type { StepChanges } from "../model/step-changes.ts";
import { plan as planRoute } from "../plan/plan.ts";
import { review } from "./checks/preflight.ts";
import { gather } from "./checks/refusal.ts";
import { Drafter } from "./drafter.ts";
import type { LiveObjects } from "./live-objects.ts";
import type { Observed } from "./observe.ts";
import { prepareRequest } from "./plan-request.ts";
import { addWarnings, type PrepareOptions } from "./prepared-run.ts";
import { renderPlan } from "./render-plan.ts";
import { byKey, changesOf } from "./work.ts";

/** A plan with its manifests rendered and, on a live cluster, with what the reading checks have found. It writes nothing. */
export async function preview(
  { catalog, state, observed }: { catalog: OpenCatalog; state: ClusterState; observed?: Observed },
  request: PlanRequest,
  options: PrepareOptions & { mustRender: boolean },
): Promise<{ plan: InstallPlan; changes: StepChanges[] }> {
  if (!observed) {
    const [plan, drafter] = [planRoute(catalog, state, request), new Drafter(catalog, undefined, options)];
    const works = await renderPlan(plan, { state, drafter });
    addWarnings(plan, drafter.warnings);
    plan.spec.catalogs = catalog.sources;
    return { plan, changes: changesOf(works) };
  }
  try {
    const prepared = await prepareRequest(observed, catalog, request, options);
    await review(prepared);
    const changes = await Promise.all(changesOf(prepared.works).map((each) => withFoundObjects(each, prepared.live)));
    return { plan: prepared.plan, changes };
  } catch (error) {
    // The route is worth seeing even where the manifests cannot be fetched.
    if (
      options.mustRender ||
      !(error instanceof AddonctlError) ||
      !["fetch-failed", "program-missing"].includes(error.code)
    )
      throw error;
    const plan = planRoute(catalog, state, request);
    addWarnings(plan, [`This plan rests on metadata alone, with no check of manifests or drift: ${error.message}`]);
    return { plan, changes: [] };
  }
}

/** An object that is there already is changed, not added. Only the fields that its manifest names are compared. */
async function withFoundObjects(changes: StepChanges, live: LiveObjects): Promise<StepChanges> {
  const known = byKey(changes.before);
  const found = await gather(changes.after, async (object) => {
    const existing = !known.has(keyOf(object)) && (await live.whole(object).catch(ignoring(403)));
    return existing ? [shapedLike(object, existing)] : [];
  });
  return { ...changes, before: [...changes.before, ...found] };
}

function shapedLike(wanted: Untyped, live: Untyped): Untyped {
  if (Array.isArray(wanted) && Array.isArray(live)) {
    const counterpart = (item: Untyped, index: number): unknown =>
      item?.name ? wanted.find((each) => each?.name === item.name) : wanted[index];
    return live.map((item, index) => shapedLike(counterpart(item, index), item));
  }
  if (!isMap(wanted) || !isMap(live)) return live;
  return Object.fromEntries(
    Object.keys(wanted).flatMap((key) => (key in live ? [[key, shapedLike(wanted[key], live[key])]] : [])),
  );
}
