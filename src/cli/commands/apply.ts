import { prepareAsked } from "../../prepare/asked.ts";
import type { RunOptions } from "../grammar/changing.ts";
import type { RequestOptions } from "../grammar/request-options.ts";
import { placedIn, readAsked } from "../request.ts";
import { runOn } from "../run.ts";
import { prepareOptionsOf } from "../settings.ts";
import { connectTo, openChosenCatalogs } from "../situation.ts";

export async function apply(names: string[], options: RequestOptions & RunOptions & { plan?: string }): Promise<void> {
  const { asked, wanted, saved } = await readAsked(names, options);
  const cluster = await connectTo(options);
  const catalog = await openChosenCatalogs(options, { wanted, cluster, saved });
  const settings = prepareOptionsOf(options);
  await runOn(cluster, options, (observed) => prepareAsked(observed, catalog, asked, settings).catch(placedIn(wanted)));
}
