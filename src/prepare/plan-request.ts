import { AddonctlError } from "../model/errors.ts";
import type { InstallPlan } from "../model/plan.ts";
import type { OpenCatalog } from "../model/rendering.ts";
import type { AddonState, ClusterState, PlanRequest } from "../model/state.ts";
import { listed } from "../model/words.ts";
import { plan as planRoute } from "../plan/plan.ts";
import { isUnfinished } from "../state/journal.ts";
import type { Revision } from "../state/revision.ts";
import type { StoredAddon } from "../state/stored.ts";
import { SIGNED_CATALOG } from "./checks/signatures.ts";
import { finalWish } from "./drafts/work.ts";
import { type Ground, groundOf, rendered } from "./ground.ts";
import type { Observed } from "./observe/observe.ts";
import { addWarnings, type PreparedRun, type PrepareOptions } from "./prepared-run.ts";
import { reasonToReconfigure } from "./reconfigure.ts";
import { resume } from "./resume.ts";

/** Plans a request against a live cluster, or picks up the unfinished run of the same request. */
export async function prepareRequest(
  observed: Observed,
  catalog: OpenCatalog,
  request: PlanRequest,
  options: PrepareOptions = {},
): Promise<PreparedRun> {
  const ground = await groundOf(observed, catalog, request, options, request.wishes);
  return (await resume(ground)) ?? rendered(ground, await planOnCluster(ground, request));
}

/** The planner's steps, and a reconfigure for each add-on that keeps its version and yet is not as it should be. */
export async function planOnCluster(ground: Ground, request: PlanRequest): Promise<InstallPlan> {
  const { observed, drafter, options } = ground;
  const { addons } = observed.stored;
  const state = forRemoval(pastIrreversibleSteps(ground), request.remove);
  const remove = request.remove?.filter(
    (name) => !addons.get(name)?.history.length || state.addons.some((addon) => addon.name === name),
  );
  const named = [...(request.wishes ?? []), ...(request.targets ?? [])].map(({ name }) => name);
  const isNamed = (name: string): boolean => named.includes(name) || (named.length === 0 && !request.remove);

  const first = planNamingOrigins(ground, state, { ...request, remove });
  const moving = new Set(first.spec.steps.map(({ addon }) => addon));
  const reconfigure = { ...request.reconfigure };
  await Promise.all(
    state.addons.map(async ({ name, version }) => {
      const [addon, { wish }] = [addons.get(name), finalWish(first, state, name)];
      if (!addon || !version || moving.has(name) || wish.managed === false || !isNamed(name)) return;
      const reason = await reasonToReconfigure(ground, addon, wish, options.repairsDrift?.(name) ?? true);
      if (reason) reconfigure[name] = reason;
    }),
  );
  const plan =
    Object.keys(reconfigure).length > 0
      ? planRoute(drafter.catalog, state, { ...request, remove, reconfigure })
      : first;
  removeHalfInstalled(ground, plan);
  for (const step of plan.spec.steps) {
    const deletesData = step.action === "remove" && options.removal === "delete-data";
    // Undoing this step would restore the release from before the irreversible one.
    if (deletesData || begunIrreversible(addons.get(step.addon ?? ""))) step.irreversible = true;
  }
  addWarnings(plan, storedWarnings(ground, plan));
  return plan;
}

/** An add-on that cannot move often only lacks the catalog that it was installed from. */
function planNamingOrigins(
  { drafter: { catalog }, observed }: Ground,
  state: ClusterState,
  request: PlanRequest,
): InstallPlan {
  try {
    return planRoute(catalog, state, request);
  } catch (error) {
    if (!(error instanceof AddonctlError) || request.remove) throw error;
    const given = catalog.sources.map(({ source }) => source);
    const stranded = state.addons.filter(
      ({ name, stored }) => error.addons.includes(name) && stored?.origin && !given.includes(stored.origin),
    );
    if (stranded.length === 0) throw error;
    const flags = [...new Set([...given, ...stranded.map(({ stored }) => stored?.origin)])].map(
      (source) => `--catalog ${source}`,
    );
    const names = stranded.map(({ name }) => name);
    const isSigned = names.some((name) => observed.stored.addons.get(name)?.current?.signed);
    const how = isSigned ? SIGNED_CATALOG : flags.join(" ");
    error.remedies.unshift(`Add the catalog that ${listed(names)} came from (${how}).`);
    throw error;
  }
}

function begunIrreversible(addon: StoredAddon | undefined): Revision | undefined {
  return addon?.halfDone.findLast(({ release, action }) => release.irreversible && action === "upgrade");
}

/** Once an irreversible release's step has begun, the add-on counts as being on it, so that no plan goes back. */
function pastIrreversibleSteps({ state, observed }: Ground): ClusterState {
  const addons = state.addons.map((addon) => {
    const begun = begunIrreversible(observed.stored.addons.get(addon.name));
    return begun
      ? { ...addon, version: begun.release.version, stored: { ...addon.stored, release: begun.release } }
      : addon;
  });
  return { ...state, addons };
}

/** A removal is not the time to meet other wishes, such as those that a failed or paused run has left unmet. */
function forRemoval(state: ClusterState, remove: string[] | undefined): ClusterState {
  const asItIs = (addon: AddonState): AddonState[] =>
    addon.version ? [{ ...addon, wish: { ...addon.wish, version: undefined } }] : [];
  return remove
    ? { ...state, addons: state.addons.flatMap((addon) => (remove.includes(addon.name) ? [addon] : asItIs(addon))) }
    : state;
}

/** To the planner, an install that never finished is only a wish. Dropping that wish must take its objects away too. */
function removeHalfInstalled({ observed }: Ground, { spec }: InstallPlan): void {
  for (const { name, to } of spec.wishes ?? []) {
    const from = observed.stored.addons.get(name)?.halfDone.at(-1)?.release.version;
    if (to || !from || spec.steps.some(({ addon }) => addon === name)) continue;
    const after = spec.steps.slice(-1).map(({ id }) => id);
    spec.steps.push({
      id: String(spec.steps.length + 1),
      action: "remove",
      addon: name,
      from,
      after,
      reason: "its install never finished",
    });
  }
}

function storedWarnings({ observed: { stored } }: Ground, { spec }: InstallPlan): string[] {
  const warnings = [...stored.addons.values()].flatMap(({ name, damage, wishError, halfDone }) => {
    const isLeft = halfDone.length > 0 && !spec.steps.some(({ addon }) => addon === name);
    return [
      ...(damage ? [damage.message] : []),
      ...(wishError ? [`The Addon ${name} is passed over, since its ${wishError}`] : []),
      ...(isLeft ? [`An earlier run left ${name} half done. addonctl apply ${name} mends it.`] : []),
    ];
  });
  const { lastRun } = stored;
  if (lastRun && isUnfinished(lastRun)) {
    const fate =
      spec.steps.length > 0
        ? "This plan starts from where it stopped, and takes its place"
        : "Its own command finishes it";
    warnings.push(`The run ${lastRun.name} is unfinished. ${fate}; addonctl rollback would undo it instead.`);
  }
  return warnings;
}
