import { AddonctlError } from "../model/errors.ts";
import type { InstallPlan } from "../model/plan.ts";
import type { OpenCatalog } from "../model/rendering.ts";
import type { ClusterState } from "../model/state.ts";
import type { StepChanges } from "../model/step-changes.ts";
import { type Asked, planAsked, prepareAsked } from "./asked.ts";
import { review } from "./checks/preflight.ts";
import { Drafter } from "./drafts/drafter.ts";
import { liveChanges } from "./drafts/live-changes.ts";
import { renderPlan } from "./drafts/render-plan.ts";
import { changesOf } from "./drafts/work.ts";
import type { Observed } from "./observe/observe.ts";
import { addWarnings, type PrepareOptions } from "./prepared-run.ts";

/** A plan with its manifests rendered and, on a live cluster, with what the reading checks have found. It writes nothing. */
export async function preview(
  { catalog, state, observed }: { catalog: OpenCatalog; state: ClusterState; observed?: Observed },
  asked: Asked,
  options: PrepareOptions & { mustRender: boolean },
): Promise<{ plan: InstallPlan; changes: StepChanges[] }> {
  if (!observed) {
    const [plan, drafter] = [planAsked(catalog, state, asked), Drafter.forSnapshot(catalog, state, options)];
    const works = await renderPlan(plan, { state, drafter });
    addWarnings(plan, drafter.warnings);
    plan.spec.catalogs = catalog.sources;
    return { plan, changes: changesOf(works) };
  }
  try {
    const prepared = await prepareAsked(observed, catalog, asked, options);
    await review(prepared);
    return { plan: prepared.plan, changes: await liveChanges(prepared) };
  } catch (error) {
    // The route is worth seeing even where the manifests cannot be fetched.
    if (
      options.mustRender ||
      !(error instanceof AddonctlError) ||
      !["fetch-failed", "program-missing"].includes(error.code)
    )
      throw error;
    const plan = planAsked(catalog, state, asked);
    addWarnings(plan, [`This plan rests on metadata alone, with no check of manifests or drift: ${error.message}`]);
    return { plan, changes: [] };
  }
}
