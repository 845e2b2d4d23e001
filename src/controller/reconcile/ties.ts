import { type Catalog, findRelease } from "../../model/catalog.ts";
import type { ReleaseFacts, Requirement } from "../../model/package.ts";
import type { Step } from "../../model/plan.ts";

interface Move {
  name: string;
  /** Where it starts and ends, as far as the catalog has them. */
  releases: ReleaseFacts[];
}

/**
 * Whether one step could make the other invalid, in some order or if either is undone. A plan that is made while a run is
 * set aside knows only the releases that the run started from.
 */
export function areTied(catalog: Catalog, ...steps: [Step, Step]): boolean {
  const [a, b] = steps.map(({ addon = "", from, to }): Move => {
    const pkg = catalog.packages.get(addon);
    const releases = [from, to].flatMap((version) => (pkg && version && findRelease(pkg, version)) || []);
    return { name: pkg?.name ?? addon, releases };
  }) as [Move, Move];
  return steps.every(({ action }) => action !== "reconfigure") && (speaksOf(a, b) || speaksOf(b, a));
}

function speaksOf({ releases }: Move, other: Move): boolean {
  const provided = new Set(other.releases.flatMap(({ provides = [] }) => provides));
  const concerns = (requirement: Requirement): boolean => {
    if ("anyOf" in requirement) return requirement.anyOf.some(concerns);
    if ("addon" in requirement) return requirement.addon === other.name;
    return provided.has("api" in requirement ? requirement.api : requirement.capability);
  };
  return releases.some(
    ({ requires = [], conflicts = [], provides = [] }) =>
      [...requires, ...conflicts].some(concerns) || provides.some((each) => provided.has(each)),
  );
}
