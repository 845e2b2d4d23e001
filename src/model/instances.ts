// One package may run several times, as add-ons with names of their own.
import type { Wish } from "./addon.ts";
import type { Catalog } from "./catalog.ts";
import type { InstallPlan } from "./plan.ts";
import type { OpenCatalog } from "./rendering.ts";
import type { AddonState, ClusterState, PlanRequest } from "./state.ts";

/** The name of the package that an add-on runs. */
export const packageName = ({ instances }: Catalog, name: string): string => instances?.get(name) ?? name;

/** The specs that a request or a saved plan brings. */
export function specsIn(asked: PlanRequest | InstallPlan): { name: string; wish: Wish }[] {
  if (!("spec" in asked)) return asked.wishes ?? [];
  return (asked.spec.wishes ?? []).flatMap(({ name, to }) => (to ? [{ name, wish: to }] : []));
}

/**
 * A view of a catalog in which each instance's name finds its package, so that no look-up has to know of instances.
 * What runs keeps its package, whatever a spec says. Without instances, it is the catalog itself.
 */
export function withInstances<Given extends Catalog>(
  catalog: Given,
  { addons }: Pick<ClusterState, "addons">,
  asked: PlanRequest | InstallPlan | "everything" = {},
): Given {
  const named = new Map(addons.map(({ name, wish }) => [name, wish?.package]));
  for (const { name, wish } of asked === "everything" ? [] : specsIn(asked)) named.set(name, wish.package);
  for (const addon of addons) if (runningPackage(addon)) named.set(addon.name, runningPackage(addon));
  const added = [...named].flatMap(([name, of]): [string, string][] =>
    of && of !== packageName(catalog, name) ? [[name, of]] : [],
  );
  if (added.length === 0) return catalog;

  const instances = new Map([...(catalog.instances ?? []), ...added]);
  const [packages, broken] = [new Map(catalog.packages), new Map(catalog.broken)];
  for (const [name, of] of added) {
    const [pkg, fault] = [catalog.packages.get(of), catalog.broken?.get(of)];
    if (pkg) packages.set(name, pkg);
    else packages.delete(name);
    if (fault) broken.set(name, fault);
    else broken.delete(name);
  }
  const { load } = catalog as Partial<OpenCatalog>;
  const opened: Partial<OpenCatalog> | undefined = load && {
    load: (name, version, context) => load(instances.get(name) ?? name, version, { addon: name, ...context }),
  };
  return { ...catalog, packages, broken, instances, ...opened };
}

/** Undefined where nothing is installed, or what was found is of no known package. */
export function runningPackage({ name, version, found, wish, package: known }: AddonState): string | undefined {
  return known ?? (version && found === undefined ? (wish?.package ?? name) : undefined);
}

/** The catalog's own packages, each once. */
export function distinctPackages({ packages, instances }: Catalog) {
  return [...packages].flatMap(([name, pkg]) => (instances?.has(name) ? [] : [pkg]));
}
