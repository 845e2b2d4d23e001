import { isDeepStrictEqual } from "node:util";
import type { Catalog } from "../model/catalog.ts";
import { type ClusterIdentity, describeCluster, isSameCluster } from "../model/cluster-identity.ts";
import { AddonctlError } from "../model/errors.ts";
import { type AddonStep, type InstallPlan, isAddonStep, type Step, withSpec } from "../model/plan.ts";
import type { OpenCatalog } from "../model/rendering.ts";
import type { ClusterState } from "../model/state.ts";
import type { Observed } from "../observe/observe.ts";
import { loadPlanContext, type PlanContext, prepareRun } from "./plan-context.ts";
import { type PreparedRun, type PrepareOptions, withOptionsOf } from "./prepared-run.ts";
import { restOf, stalePlan, stepsBehind } from "./progress.ts";
import { reasonToReconfigure } from "./reconfigure.ts";
import { finalSpec } from "./rendered-step.ts";
import { resume } from "./resume.ts";

/** What is left of a saved plan. It refuses a cluster that is not on the plan's way, and inputs that have changed. */
export async function prepareSavedPlan(
  observed: Observed,
  catalog: OpenCatalog,
  saved: InstallPlan,
  options: PrepareOptions = {},
): Promise<PreparedRun> {
  refuseDisorder(saved.spec.steps);
  refuseOtherCluster(saved, observed.identity);
  const changes = saved.spec.wishes ?? [];
  const planContext = await loadPlanContext(
    observed,
    catalog,
    [saved.spec.steps, changes],
    withOptionsOf(saved, options),
    saved,
  );
  const resumed = await resume(planContext, saved);
  if (resumed) return resumed;

  const done = stepsBehind(saved, planContext.renderer.catalog, planContext.state);
  for (const step of saved.spec.steps.filter(isAddonStep)) {
    if (done.has(step.id)) continue;
    if (await isReconfigured(planContext, saved, step)) done.add(step.id);
    else if (!step.external && !isAtHand(planContext, step))
      throw stalePlan(`${step.addon} ${step.to} has left the catalog`);
  }
  const plan = restOf(saved, done, planContext.renderer.catalog, planContext.state);
  const wishes = changes.filter(({ name, from, to, automatic }) => {
    const stored = observed.stored.addons.get(name);
    const isSpec = (wish: unknown): boolean => isDeepStrictEqual(stored?.wish ?? {}, wish ?? {});
    if (!isSpec(from) && !isSpec(to)) throw stalePlan(`the spec for ${name} has changed`);
    return to
      ? !(stored?.object && isSpec(to) && stored.automatic === (automatic === true))
      : stored?.wish !== undefined;
  });
  const isInstall = (name: string): boolean =>
    plan.spec.steps.some(({ addon, action }) => addon === name && action === "install");
  const start = {
    kubernetes: observed.kubernetes,
    addons: planContext.state.addons.flatMap(({ name, version }) =>
      version && !isInstall(name) ? [{ name, version }] : [],
    ),
  };
  return prepareRun(planContext, withSpec(plan, { wishes, start }));
}

/** What is left of a saved plan, as far as versions can tell. */
export function restOfSavedPlan(saved: InstallPlan, catalog: Catalog, state: ClusterState): InstallPlan {
  refuseDisorder(saved.spec.steps);
  refuseOtherCluster(saved, state.identity);
  return restOf(saved, stepsBehind(saved, catalog, state), catalog, state);
}

function refuseOtherCluster({ spec: { cluster: planned } }: InstallPlan, here: ClusterIdentity | undefined): void {
  if (!planned || !here || isSameCluster(planned, here)) return;
  const difference =
    planned.uid && here.uid ? "is another" : "has another address, with no UID of kube-system to compare";
  throw new AddonctlError(
    "stale-plan",
    `The plan was made for the cluster ${describeCluster(planned)}, and ${describeCluster(here)} ${difference}.`,
    { remedies: ["Choose the plan's cluster with --context or --kubeconfig, or make a new plan for this one."] },
  );
}

function isAtHand({ renderer }: PlanContext, { action, addon, to, revision }: AddonStep): boolean {
  return action === "remove" || action === "reconfigure" || revision !== undefined || renderer.has(addon, to);
}

async function isReconfigured(planContext: PlanContext, plan: InstallPlan, step: AddonStep): Promise<boolean> {
  const { action, addon, digest } = step;
  const stored = planContext.observed.stored.addons.get(addon);
  if (action !== "reconfigure" || !stored?.current || (digest && digest !== stored.current.sourceDigest)) return false;
  return !(await reasonToReconfigure(planContext, stored, finalSpec(plan, planContext.state, addon).wish, true));
}

/** A file may have been edited, and steps that wait for each other would never end. */
function refuseDisorder(steps: Step[]): void {
  const seen = new Set<string>();
  for (const { id, after } of steps) {
    if (seen.has(id) || !after.every((earlier) => seen.has(earlier))) {
      const message = `Step ${id} of the plan is repeated, or waits for a step that does not come before it.`;
      throw new AddonctlError("invalid-input", message, {
        remedies: ["Make the plan again with addonctl plan --out, and do not edit its steps."],
      });
    }
    seen.add(id);
  }
}
