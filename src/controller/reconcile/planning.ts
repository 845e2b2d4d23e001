import { isDeepStrictEqual } from "node:util";
import { type Planner, plannerFor } from "../../engine.ts";
import type { Wish } from "../../model/addon.ts";
import { addonsOf, type InstallPlan, type SpecChange } from "../../model/plan.ts";
import type { OpenCatalog } from "../../model/rendering.ts";
import type { PlanRequest } from "../../model/state.ts";
import type { Observed } from "../../observe/observe.ts";
import type { Context } from "../context.ts";
import { COMMAND, userFor } from "../policy.ts";
import type { Holds, ReconcilePass } from "./pass.ts";

/** The search blocks the process, and the leader's Lease has to be renewed before it expires. */
const SEARCH_MS = 7000;

/** One kind of work. Each is planned by itself, so that an update that nobody needs never holds up a spec. */
export interface Goal {
  kind: "remove" | "specs" | "updates";
  addons: string[];
  /** Why the add-on may not move to this release, if it may not. */
  bars?(addon: string, version: string): string | undefined;
}

/** The request for some of a goal's add-ons, under which no held one moves. */
export function requestOf(
  { offer }: Pick<ReconcilePass, "offer">,
  goal: Goal,
  names: string[],
  holds: Holds,
): PlanRequest {
  const heldBack = goal.addons.flatMap((name) => {
    const bars = (holds.has(name) ? [] : (offer.packages.get(name)?.releases ?? [])).flatMap(({ version }) => {
      const reason = goal.bars?.(name, version);
      return reason ? { version, reason } : [];
    });
    const reason = [...new Set(bars.map((bar) => bar.reason))].join(", and ");
    return bars.length > 0 ? { name, reason, versions: bars.map(({ version }) => version) } : [];
  });
  return {
    ...(goal.kind === "remove" ? { remove: names } : { targets: names.map((name) => ({ name })) }),
    latest: goal.kind === "updates",
    holds: [...[...holds].map(([name, reason]) => ({ name, reason })), ...heldBack],
    timeLimitMs: SEARCH_MS,
  };
}

/** Drift is no reason for a goal's step, since it is repaired from the stored revision, with no catalog and no approval. */
export function plannerOf(
  { settings }: Context,
  observed: Observed,
  options: { catalog?: OpenCatalog; keepsAppliedSpecs?: boolean },
): Promise<Planner> {
  const impersonate = (addon: string): string | undefined => userFor(observed.stored.addons.get(addon));
  return plannerFor(observed, COMMAND, { ...settings.rendering, ...options, impersonate, repairsDrift: false });
}

export async function planGoal(pass: ReconcilePass, planner: Planner, request: PlanRequest): Promise<InstallPlan> {
  const plan = await planner.plan(request);
  const wishes = addonsOf(plan).flatMap((name) => specChange(pass, plan, name) ?? []);
  return { ...plan, spec: { ...plan.spec, wishes } };
}

/**
 * The spec was edited before the plan was made, so the change is from the spec that was last applied. That shows a
 * reviewer what changed, lets `addonctl rollback` put it back, and keeps a later edit out of a run that is under way.
 */
function specChange(pass: ReconcilePass, { spec }: InstallPlan, name: string): SpecChange | undefined {
  const addon = pass.addon(name);
  const planned = spec.wishes?.find((change) => change.name === name);
  if (!addon?.object || (planned && !planned.to)) return planned;
  const [from, to]: (Wish | undefined)[] = [addon.current?.wish, addon.wish];
  return isDeepStrictEqual(from, to) ? undefined : { name, from, to, automatic: addon.automatic || undefined };
}
