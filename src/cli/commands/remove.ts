import { NO_CATALOG } from "../../model/rendering.ts";
import { prepareRequest } from "../../prepare/plan-request.ts";
import type { RunOptions } from "../grammar/changing.ts";
import type { CatalogOptions } from "../grammar/options.ts";
import { runOn } from "../run.ts";
import { connectTo, namesCatalogs, openChosenCatalogs, readCatalogFiles } from "../situation.ts";

export async function remove(
  names: string[],
  options: RunOptions & CatalogOptions & { deleteData?: boolean; keepObjects?: boolean },
): Promise<void> {
  const wanted = await readCatalogFiles(options);
  const cluster = await connectTo(options);
  const catalog = namesCatalogs(options, wanted) ? await openChosenCatalogs(options, { wanted, cluster }) : NO_CATALOG;
  const removal = options.deleteData ? "delete-data" : options.keepObjects ? "keep-objects" : undefined;
  await runOn(cluster, options, (observed) => prepareRequest(observed, catalog, { remove: names }, { removal }));
}
