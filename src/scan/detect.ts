import type { Cluster } from "../cluster/cluster.ts";
import type { Catalog } from "../model/catalog.ts";
import { readInventory, type Warn } from "./inventory.ts";
import { recognise } from "./recognise.ts";

/** The installed versions of add-ons that something else manages. One that is not found has no entry. */
export async function detectVersions(
  cluster: Cluster,
  catalog: Catalog,
  names: string[],
  warn: Warn = () => {},
): Promise<Map<string, string>> {
  const packages = names.flatMap((name) => catalog.packages.get(name) ?? []);
  if (packages.length === 0) return new Map();
  const findings = recognise(packages, await readInventory(cluster, warn), warn);
  return new Map(findings.map(({ pkg, version }) => [pkg.name, version]));
}
