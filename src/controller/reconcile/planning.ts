import { isDeepStrictEqual } from "node:util";
import type { Wish } from "../../model/addon.ts";
import type { CatalogPackage } from "../../model/catalog.ts";
import { AddonctlError, messageOf } from "../../model/errors.ts";
import type { InstallPlan, WishChange } from "../../model/plan.ts";
import type { OpenCatalog } from "../../model/rendering.ts";
import type { AddonState, ClusterState, PlanRequest } from "../../model/state.ts";
import { type Ground, groundOf } from "../../prepare/ground.ts";
import type { Observed } from "../../prepare/observe/observe.ts";
import { planOnCluster } from "../../prepare/plan-request.ts";
import type { Context } from "../context.ts";
import { COMMAND } from "../policy.ts";
import type { Holds, Round } from "./round.ts";

/** The search blocks the process, and the leader's Lease has to be renewed before it expires. */
const SEARCH_MS = 7000;

/** One kind of work. Each is planned by itself, so that an update that nobody needs never holds up a wish. */
export interface Goal {
  kind: "remove" | "wishes" | "updates";
  addons: string[];
  /** Why the add-on may not move to this release, if it may not. */
  bars?(addon: string, version: string): string | undefined;
}

export function requestOf({ kind }: Goal, names: string[]): PlanRequest {
  const request = kind === "remove" ? { remove: names } : { targets: names.map((name) => ({ name })) };
  return { ...request, latest: kind === "updates", timeLimitMs: SEARCH_MS };
}

export function groundIn({ settings }: Context, observed: Observed, catalog: OpenCatalog): Promise<Ground> {
  // Drift is mended from the stored revision, which needs neither a catalog nor an approval.
  return groundOf(observed, catalog, COMMAND, { ...settings.rendering, repairsDrift: () => false });
}

/** The cluster and the catalogs, such that no plan can move a held add-on. */
export async function groundHolding({ context, observed, offer }: Round, holds: Holds, goal: Goal): Promise<Ground> {
  const packages = new Map(offer.packages);
  for (const name of new Set([...holds.keys(), ...(goal.bars ? goal.addons : [])])) {
    const [pkg, hold] = [packages.get(name), holds.get(name)];
    const { current, object } = observed.stored.addons.get(name) ?? {};
    const reasonFor = (version: string): string | undefined => {
      if (version === (current?.release.version ?? object?.status?.version)) return undefined;
      return hold ? `${name} is held (${hold})` : goal.bars?.(name, version);
    };
    if (pkg) packages.set(name, barred(pkg, reasonFor));
  }
  const load: OpenCatalog["load"] = async (name, ...rest) => {
    const loaded = await offer.load(name, ...rest).catch(faultOf(name));
    return { ...loaded, render: () => loaded.render().catch(faultOf(name)) };
  };
  const ground = await groundIn(context, observed, { ...offer, packages, load });
  return { ...ground, state: withoutWishes(ground.state, (name) => holds.has(name)) };
}

function barred(pkg: CatalogPackage, reasonFor: (version: string) => string | undefined): CatalogPackage {
  const releases = pkg.releases.map((release) => {
    const withdrawn = reasonFor(release.version);
    return withdrawn ? { ...release, withdrawn } : release;
  });
  return { ...pkg, releases };
}

const faultOf =
  (name: string) =>
  (cause: unknown): never => {
    const { code = "internal", remedies } = cause instanceof AddonctlError ? cause : {};
    throw new AddonctlError(code, messageOf(cause), { remedies, cause, addons: [name] });
  };

/** The given add-ons ask for nothing: those that are installed are content, and the others are not wanted. */
export function withoutWishes(state: ClusterState, isAmong: (name: string) => boolean): ClusterState {
  const content = (addon: AddonState): AddonState[] =>
    addon.version ? [{ ...addon, wish: { managed: addon.wish?.managed } }] : [];
  return { ...state, addons: state.addons.flatMap((addon) => (isAmong(addon.name) ? content(addon) : [addon])) };
}

export async function planGoal(round: Round, ground: Ground, request: PlanRequest): Promise<InstallPlan> {
  const plan = await planOnCluster(ground, request);
  const wishes = addonsOf(plan).flatMap((name) => wishChange(round, plan, name) ?? []);
  return { ...plan, spec: { ...plan.spec, wishes } };
}

/**
 * The spec was edited before the plan was made, so the change is from the wish that was last applied. That shows a
 * reviewer what changed, lets `addonctl rollback` put it back, and keeps a later edit out of a run that is under way.
 */
function wishChange(round: Round, { spec }: InstallPlan, name: string): WishChange | undefined {
  const addon = round.addon(name);
  const planned = spec.wishes?.find((change) => change.name === name);
  if (!addon?.object || (planned && !planned.to)) return planned;
  const [from, to]: (Wish | undefined)[] = [addon.current?.wish, addon.wish];
  return isDeepStrictEqual(from, to) ? undefined : { name, from, to, automatic: addon.automatic || undefined };
}

/** The state in which a plan with no entry for an add-on keeps the wish that its revision has. */
export function asApplied(ground: Ground): Ground {
  const { addons } = ground.observed.stored;
  const applied = ground.state.addons.map((addon) => ({
    ...addon,
    wish: (addon.wish?.managed !== false && addons.get(addon.name)?.current?.wish) || addon.wish,
  }));
  return { ...ground, state: { ...ground.state, addons: applied } };
}

export function addonsOf({ spec }: InstallPlan): string[] {
  return [...new Set(spec.steps.flatMap(({ addon }) => addon ?? []))];
}
