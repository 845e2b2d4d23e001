import { readSavedPlan } from "../../input/user-files.ts";
import { AddonctlError } from "../../model/errors.ts";
import { prepareRequest } from "../../prepare/plan-request.ts";
import { prepareSavedPlan } from "../../prepare/saved-plan.ts";
import type { RunOptions } from "../grammar/changing.ts";
import type { RequestOptions } from "../grammar/request-options.ts";
import { placedIn, readRequest } from "../request.ts";
import { runOn } from "../run.ts";
import { prepareOptionsOf } from "../settings.ts";
import { connectTo, openChosenCatalogs } from "../situation.ts";

export async function apply(names: string[], options: RequestOptions & RunOptions & { plan?: string }): Promise<void> {
  if (options.plan && names.length > 0) {
    throw new AddonctlError("usage", "A saved plan holds its own request, so no add-ons can be named beside --plan.", {
      remedies: ["Leave out one or the other."],
    });
  }
  const saved = options.plan === undefined ? undefined : await readSavedPlan(options.plan);
  const { request, wanted } = await readRequest(names, options);
  const cluster = await connectTo(options);
  const catalog = await openChosenCatalogs(options, { wanted, cluster, saved: saved?.spec.catalogs });
  const settings = prepareOptionsOf(options);
  await runOn(cluster, options, (observed) =>
    saved
      ? prepareSavedPlan(observed, catalog, saved, settings)
      : prepareRequest(observed, catalog, request, settings).catch(placedIn(wanted)),
  );
}
