import type { Catalog } from "../model/catalog.ts";
import { API_VERSION } from "../model/object.ts";
import type { InstallPlan } from "../model/plan.ts";
import type { ClusterState, PlanRequest } from "../model/state.ts";
import { compareText } from "../model/words.ts";
import { type Problem, problemOf } from "../resolve/problem/problem.ts";
import { type Courses, leastChange } from "../resolve/search/least-change.ts";
import { timeLimit } from "../resolve/search/time-limit.ts";
import { refusal } from "./refusal/refusal.ts";
import { Moves } from "./schedule/moves.ts";
import { stepsOf } from "./steps.ts";
import { warningsOf } from "./warnings.ts";
import { reconfigurations, refuseNamespaceChanges, wishChanges } from "./wish-changes.ts";

/**
 * The steps from a cluster's state to the wanted one, after each of which the cluster is valid.
 * Throws an `AddonctlError`: `no-plan` if there are none, with the reasons and with remedies that were tried.
 */
export function plan(catalog: Catalog, state: ClusterState, request: PlanRequest = {}): InstallPlan {
  const checkTime = timeLimit(request.timeLimitMs);
  const problem = problemOf(catalog, state, request);
  refuseNamespaceChanges(problem);
  const courses = leastChange(problem, checkTime);
  if (!courses) throw refusal(problem, checkTime);
  return planOf(problem, courses);
}

function planOf(problem: Problem, courses: Courses): InstallPlan {
  const moves = new Moves(courses, problem.rules);
  const { kubernetes, addons } = problem.state;
  const installed = addons.flatMap(({ name, version }) => (version ? { name, version } : []));
  return {
    apiVersion: API_VERSION,
    kind: "InstallPlan",
    metadata: {},
    spec: {
      steps: stepsOf(problem, moves, reconfigurations(problem, moves)),
      warnings: warningsOf(problem, moves),
      start: { kubernetes, addons: installed.sort((a, b) => compareText(a.name, b.name)) },
      wishes: wishChanges(problem, moves),
    },
  };
}
