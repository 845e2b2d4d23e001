import type { Cluster } from "../../cluster/cluster.ts";
import { ADDON } from "../../cluster/types.ts";
import { AddonctlError } from "../../model/errors.ts";
import { NO_CATALOG, type OpenCatalog } from "../../model/rendering.ts";
import type { ApplyFlags, RunOptions } from "../grammar/changing.ts";
import type { CatalogOptions } from "../grammar/options.ts";
import { placedIn, readAsked } from "../request.ts";
import { runOn } from "../run.ts";
import { connectTo, namesCatalogs, openChosenCatalogs, prepareOptionsOf, readCatalogFiles } from "../subject.ts";

export async function apply(names: string[], flags: ApplyFlags): Promise<void> {
  const context = [...new Set(flags.context)];
  if (context.length > 1) return (await import("./apply-fleet.ts")).applyToFleet(names, { ...flags, context });
  const options = { ...flags, context: context[0] };
  const { asked, wanted, saved } = await readAsked(names, options);
  const cluster = await connectTo(options);
  const catalog = await openChosenCatalogs(options, { wanted, cluster, saved });
  await runOn(cluster, { asked, catalog }, options, prepareOptionsOf(options)).catch(placedIn(wanted));
}

export async function remove(
  names: string[],
  options: RunOptions & CatalogOptions & { deleteData?: boolean; keepObjects?: boolean },
): Promise<void> {
  const wanted = await readCatalogFiles(options);
  const cluster = await connectTo(options);
  const catalog = namesCatalogs(options, wanted)
    ? await openChosenCatalogs(options, { wanted, cluster, stores: false })
    : await catalogOfUnmanaged(cluster, names, options);
  const removal = options.deleteData ? "delete-data" : options.keepObjects ? "keep-objects" : undefined;
  await runOn(cluster, { asked: { remove: names }, catalog }, options, { removal });
}

/** A removal needs no catalog, except to see whether what something else installed has gone. */
async function catalogOfUnmanaged(cluster: Cluster, names: string[], options: CatalogOptions): Promise<OpenCatalog> {
  const unmanaged = (await cluster.list(ADDON))
    .filter(({ metadata, spec }) => names.includes(metadata.name) && spec?.managed === false)
    .map(({ metadata, spec }) => spec.package ?? metadata.name);
  if (unmanaged.length === 0) return NO_CATALOG;
  const catalog = await openChosenCatalogs(options, { cluster, stores: false });
  return { ...catalog, packages: new Map([...catalog.packages].filter(([name]) => unmanaged.includes(name))) };
}

export async function handOver(name: string, options: RunOptions & CatalogOptions): Promise<void> {
  const wanted = await readCatalogFiles(options);
  const cluster = await connectTo(options);
  const catalog = await openChosenCatalogs(options, { wanted, cluster, stores: false });
  await runOn(cluster, { handOver: name, catalog }, options);
}

export async function rollback(name: string | undefined, options: RunOptions & { to?: number }): Promise<void> {
  if (options.to !== undefined && !name) {
    throw new AddonctlError("usage", "Each add-on has revisions of its own, so --to needs a name.", {
      remedies: [`Write addonctl rollback NAME --to ${options.to}.`],
    });
  }
  const { to, allowUnsupported } = options;
  await runOn(await connectTo(options), { rollback: { name, to, allowUnsupported } }, options);
}
