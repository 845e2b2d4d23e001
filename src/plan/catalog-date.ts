import type { Catalog } from "../model/catalog.ts";

/** The oldest day on which one of these add-ons' packages was checked, if any says. */
export function catalogDateOf({ packages }: Catalog, addons: string[]): string | undefined {
  return addons.flatMap((name) => packages.get(name)?.checked ?? []).sort()[0];
}
