import { detailsText, packageDetails, searchCatalog, searchText } from "../../../catalog/browse.ts";
import { openCatalogs, unknownPackage } from "../../../catalog/open.ts";
import { chooseSources } from "../../../catalog/sources/choose.ts";
import type { Catalog } from "../../../model/catalog.ts";
import type { CatalogCommandOptions } from "../../grammar/catalog.ts";
import { printResult, warn } from "../../output.ts";
import { readInputs } from "./inputs.ts";

export async function search(word: string | undefined, options: CatalogCommandOptions): Promise<void> {
  const packages = searchCatalog(await open(options), word);
  printResult(options.output, { packages }, () => searchText(packages));
}

export async function show(name: string, options: CatalogCommandOptions): Promise<void> {
  const catalog = await open(options);
  const pkg = catalog.packages.get(name);
  if (!pkg) throw catalog.broken?.get(name) ?? unknownPackage(name, catalog.packages.keys());
  const details = packageDetails(pkg);
  printResult(options.output, details, () => detailsText(details));
}

async function open(options: CatalogCommandOptions): Promise<Catalog> {
  const { catalogs, fetch } = await readInputs(options);
  const catalog = await openCatalogs(chooseSources(options.catalog, catalogs), fetch);
  catalog.warnings?.forEach(warn);
  return catalog;
}
