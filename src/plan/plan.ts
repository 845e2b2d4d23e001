import type { Catalog } from "../model/catalog.ts";
import { API_VERSION } from "../model/object.ts";
import { type InstallPlan, isKubernetesStep } from "../model/plan.ts";
import type { ClusterState, PlanRequest } from "../model/state.ts";
import { compareText } from "../model/words.ts";
import { type Problem, problemOf } from "../resolve/problem/problem.ts";
import { leastChange } from "../resolve/search/least-change.ts";
import { timeLimit } from "../resolve/search/time-limit.ts";
import { catalogDateOf } from "./catalog-date.ts";
import { compatibilityOf } from "./compatibility.ts";
import { refusal } from "./refusal/refusal.ts";
import { Moves } from "./schedule/moves.ts";
import { reconfigurations, refuseNamespaceChanges, specChanges } from "./spec-changes.ts";
import { stepsOf } from "./steps.ts";
import { addonsUsed, warningsOf } from "./warnings.ts";

/**
 * The steps from a cluster's state to the wanted one, after each of which the cluster is valid.
 * Throws an `AddonctlError`: `no-plan` if there are none, with the reasons and with remedies that were tried.
 */
export function plan(catalog: Catalog, state: ClusterState, request: PlanRequest = {}): InstallPlan {
  const checkTime = timeLimit(request.timeLimitMs);
  const problem = problemOf(catalog, state, request);
  refuseNamespaceChanges(problem);
  const found = leastChange(problem, checkTime);
  if ("blamed" in found) throw refusal(problem, found.blamed, checkTime);
  return planOf(problem, new Moves(found.courses, found.rules));
}

function planOf(problem: Problem, moves: Moves): InstallPlan {
  const { catalog, state, intents, waived } = problem;
  const installed = [...intents.values()].flatMap(({ name, state, adopts }) =>
    state?.version && !state.halfInstalled && !adopts ? { name, version: state.version } : [],
  );
  const steps = stepsOf(problem, moves, reconfigurations(problem, moves));
  const catalogDate = catalogDateOf(catalog, addonsUsed(problem, moves));
  return {
    apiVersion: API_VERSION,
    kind: "InstallPlan",
    metadata: {},
    spec: {
      ...(state.identity && { cluster: state.identity }),
      ...(steps.some(isKubernetesStep) && { compatibility: compatibilityOf(catalog, state, steps, waived) }),
      ...(catalogDate && { catalogDate }),
      steps,
      warnings: warningsOf(problem, moves),
      start: { kubernetes: state.kubernetes, addons: installed.sort((a, b) => compareText(a.name, b.name)) },
      wishes: specChanges(problem, moves),
    },
  };
}
