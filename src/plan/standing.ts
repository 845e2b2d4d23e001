import type { Catalog } from "../model/catalog.ts";
import type { AddonState, ClusterState, PlanRequest } from "../model/state.ts";
import { satisfies } from "../model/version.ts";
import { type Problem, problemOf } from "../resolve/problem/problem.ts";

/** The cluster as it stands, for questions about it. Wishes that are still open and broken packages fail none of them. */
export function standingProblem({ packages }: Catalog, state: ClusterState, request: PlanRequest = {}): Problem {
  return problemOf({ packages }, { ...state, addons: state.addons.flatMap(withoutOpenWish) }, request);
}

function withoutOpenWish(addon: AddonState): AddonState[] {
  if (!addon.version) return [];
  const { version: pin, ...unpinned } = addon.wish ?? {};
  return [satisfies(addon.version, pin) ? addon : { ...addon, wish: unpinned }];
}
