import { isDeepStrictEqual } from "node:util";
import { stalePlan, stepsBehind, withoutSteps } from "../change/progress.ts";
import { AddonctlError } from "../model/errors.ts";
import type { InstallPlan, Step } from "../model/plan.ts";
import type { OpenCatalog } from "../model/rendering.ts";
import type { ClusterState } from "../model/state.ts";
import { finalWish } from "./drafts/work.ts";
import { type Ground, groundOf, rendered } from "./ground.ts";
import type { Observed } from "./observe/observe.ts";
import type { PreparedRun, PrepareOptions } from "./prepared-run.ts";
import { reasonToReconfigure } from "./reconfigure.ts";
import { resume } from "./resume.ts";

/** What is left of a saved plan. It refuses a cluster that is not on the plan's way, and inputs that have changed. */
export async function prepareSavedPlan(
  observed: Observed,
  catalog: OpenCatalog,
  saved: InstallPlan,
  options: PrepareOptions = {},
): Promise<PreparedRun> {
  refuseDisorder(saved.spec.steps);
  const changes = saved.spec.wishes ?? [];
  const wishes = changes.flatMap(({ name, to }) => (to ? [{ name, wish: to }] : []));
  const ground = await groundOf(observed, catalog, [saved.spec.steps, changes], options, wishes);
  const resumed = await resume(ground);
  if (resumed) return resumed;

  const done = stepsBehind(saved, ground.state);
  for (const step of saved.spec.steps) {
    if (done.has(step.id)) continue;
    if (await isReconfigured(ground, saved, step)) done.add(step.id);
    else if (step.addon && step.to && !step.external && !isAtHand(ground, step))
      throw stalePlan(`${step.addon} ${step.to} has left the catalog`);
  }
  const plan = withoutSteps(structuredClone(saved), done);
  plan.spec.wishes = changes.filter(({ name, from, to, automatic }) => {
    const stored = observed.stored.addons.get(name);
    const isWish = (wish: unknown): boolean => isDeepStrictEqual(stored?.wish ?? {}, wish ?? {});
    if (!isWish(from) && !isWish(to)) throw stalePlan(`the wish for ${name} has changed`);
    return to
      ? !(stored?.object && isWish(to) && stored.automatic === (automatic === true))
      : stored?.wish !== undefined;
  });
  plan.spec.start = {
    kubernetes: observed.kubernetes,
    addons: ground.state.addons.flatMap(({ name, version }) => (version ? [{ name, version }] : [])),
  };
  return rendered(ground, plan);
}

/** What is left of a saved plan, as far as versions can tell. */
export function restOfSavedPlan(saved: InstallPlan, state: ClusterState): InstallPlan {
  refuseDisorder(saved.spec.steps);
  return withoutSteps(structuredClone(saved), stepsBehind(saved, state));
}

function isAtHand({ drafter }: Ground, { action, addon = "", to = "", revision }: Step): boolean {
  return action === "reconfigure" || revision !== undefined || drafter.has(addon, to);
}

async function isReconfigured(
  ground: Ground,
  plan: InstallPlan,
  { action, addon = "", digest }: Step,
): Promise<boolean> {
  const stored = ground.observed.stored.addons.get(addon);
  if (action !== "reconfigure" || !stored?.current || (digest && digest !== stored.current.sourceDigest)) return false;
  return !(await reasonToReconfigure(ground, stored, finalWish(plan, ground.state, addon).wish, true));
}

/** A file may have been edited, and steps that wait for each other would never end. */
function refuseDisorder(steps: Step[]): void {
  const seen = new Set<string>();
  for (const { id, after, action, addon, to } of steps) {
    const isWhole = (action === "kubernetes") === (addon === undefined) && (action === "remove") === (to === undefined);
    if (seen.has(id) || !isWhole || !after.every((earlier) => seen.has(earlier))) {
      throw new AddonctlError(
        "invalid-input",
        `Step ${id} of the plan is incomplete, repeated, or waits for a step that does not come before it.`,
        {
          remedies: ["Make the plan again with addonctl plan --out, and do not edit its steps."],
        },
      );
    }
    seen.add(id);
  }
}
