import { detailsText, packageDetails, searchCatalog, searchText } from "../../../catalog/browse.ts";
import { unknownPackage } from "../../../catalog/open.ts";
import type { Cluster } from "../../../cluster/cluster.ts";
import type { Catalog } from "../../../model/catalog.ts";
import { AddonctlError } from "../../../model/errors.ts";
import type { CatalogCommandOptions } from "../../grammar/catalog.ts";
import type { ClusterOptions } from "../../grammar/options.ts";
import { printResult, warn } from "../../output.ts";
import { connectTo, openChosenCatalogs, readCatalogFiles } from "../../subject.ts";

type BrowseOptions = CatalogCommandOptions & ClusterOptions;

export async function search(word: string | undefined, options: BrowseOptions): Promise<void> {
  const packages = searchCatalog(await open(options), word);
  printResult(options.output, { packages }, () => searchText(packages));
}

export async function show(name: string, options: BrowseOptions): Promise<void> {
  const catalog = await open(options);
  const pkg = catalog.packages.get(name);
  if (!pkg) throw catalog.broken?.get(name) ?? unknownPackage(name, catalog.packages.keys());
  const details = packageDetails(pkg);
  printResult(options.output, details, () => detailsText(details));
}

/** The catalogs that a plan would use. */
async function open(options: BrowseOptions): Promise<Catalog> {
  const wanted = await readCatalogFiles(options);
  const cluster = options.catalog ? undefined : await reachableCluster(options);
  const catalog = await openChosenCatalogs(options, { wanted, cluster });
  catalog.warnings?.forEach(warn);
  return catalog;
}

/** Browsing needs no cluster, unless the user has named one. */
async function reachableCluster(options: ClusterOptions): Promise<Cluster | undefined> {
  let cluster: Cluster | undefined;
  try {
    cluster = await connectTo(options);
    await cluster.discovery();
    return cluster;
  } catch (error) {
    if (!(error instanceof AddonctlError) || options.kubeconfig || options.context) throw error;
    if (cluster) warn(`The cluster's Catalog objects are left out: ${error.message}`);
    return undefined;
  }
}
