import { AddonctlError } from "../model/errors.ts";
import { versionsLacking } from "../model/packaging.ts";
import { addonsOf, type InstallPlan, withoutSteps, withSpec, withWarnings } from "../model/plan.ts";
import type { OpenCatalog } from "../model/rendering.ts";
import type { ClusterState, PlanRequest } from "../model/state.ts";
import { listed } from "../model/words.ts";
import { gather } from "../observe/live-objects.ts";
import type { Observed } from "../observe/observe.ts";
import { plan as planRoute } from "../plan/plan.ts";
import { isSetAside, isUnfinished } from "../state/journal.ts";
import type { Revision } from "../state/revision.ts";
import { objectsLedBy, type StoredAddon } from "../state/stored.ts";
import { staleRecordOf } from "../status/addon-health.ts";
import { canRollBack } from "../status/history.ts";
import { loadPlanContext, type PlanContext, prepareRun } from "./plan-context.ts";
import type { PreparedRun, PrepareOptions } from "./prepared-run.ts";
import { driftReason, reasonToReconfigure } from "./reconfigure.ts";
import { SIGNED_CATALOG } from "./render-plan.ts";
import { finalSpec } from "./rendered-step.ts";
import { blamingUnfinishedRun, resume } from "./resume.ts";

/** Plans a request against a live cluster, or picks up the unfinished run of the same request. */
export async function prepareRequest(
  observed: Observed,
  catalog: OpenCatalog,
  request: PlanRequest,
  options: PrepareOptions = {},
): Promise<PreparedRun> {
  // A route takes days, and its command stays the same.
  const { today: _, ...command } = request;
  const planContext = await loadPlanContext(observed, catalog, command, options, request);
  const resumed = await resume(planContext);
  if (resumed) return resumed;
  const { adopt, overwrite } = planContext.options;
  const asked = { ...request, overwrite };
  const planning = adopt
    ? (await import("./adoption/plan-adoptions.ts")).planAdopting(planContext, asked, planOnCluster)
    : planOnCluster(planContext, asked);
  return prepareRun(planContext, await planning.catch(blamingUnfinishedRun(observed.stored)));
}

/** An add-on keeps its packaging, so it cannot move to a release that lacks it. */
function packagingHolds({ observed, renderer, adoptions }: PlanContext, request: PlanRequest): PlanRequest["holds"] {
  const names = [
    ...observed.stored.addons.keys(),
    ...adoptions.keys(),
    ...(request.wishes ?? []).map(({ name }) => name),
  ];
  return [...new Set(names)].flatMap((name) => {
    const pkg = renderer.catalog.packages.get(name);
    const { current, wish } = observed.stored.addons.get(name) ?? {};
    const installed = current ?? adoptions.get(name)?.running?.revision;
    const spec = request.wishes?.find((each) => each.name === name)?.wish ?? wish;
    const packaging = spec?.packaging ?? (installed && (installed.packaging ?? "manifests"));
    const versions = pkg && packaging && spec?.managed !== false ? versionsLacking(pkg, packaging) : [];
    return versions.length > 0
      ? { name, versions, reason: `it keeps its packaging, ${packaging}, which that release lacks` }
      : [];
  });
}

/** The planner's steps, and a reconfigure for each add-on that keeps its version and yet is not as it should be. */
export async function planOnCluster(planContext: PlanContext, request: PlanRequest): Promise<InstallPlan> {
  const { observed, renderer, options } = planContext;
  const { addons } = observed.stored;
  const state = pastIrreversibleSteps(planContext);
  const remove = request.remove?.filter(
    (name) => !addons.get(name)?.history.length || state.addons.some((addon) => addon.name === name),
  );
  // A removal is not the time to meet other specs, such as those that a failed or paused run has left unmet.
  const others = remove ? state.addons.flatMap(({ name }) => (remove.includes(name) ? [] : name)) : [];
  const holds = [...(packagingHolds(planContext, request) ?? []), ...(request.holds ?? [])];
  const asked = { ...request, remove, holds, unasked: [...(request.unasked ?? []), ...others] };
  const named = [...(request.wishes ?? []), ...(request.targets ?? [])].map(({ name }) => name);
  const isHeld = (name: string): boolean => request.holds?.some((hold) => hold.name === name) === true;
  const isNamed = (name: string): boolean => named.includes(name) || (named.length === 0 && !remove && !isHeld(name));

  const first = planNamingOrigins(planContext, state, asked);
  const moving = new Set(addonsOf(first));
  const reconfigure: Record<string, string> = {};
  await Promise.all(
    state.addons.map(async ({ name, version }) => {
      const [addon, { wish }] = [addons.get(name), finalSpec(first, state, name)];
      if (!addon || !version || moving.has(name) || wish.managed === false) return;
      const repairs = options.repairsDrift ?? true;
      const reason =
        (isNamed(name) && (await reasonToReconfigure(planContext, addon, wish, repairs))) ||
        ((isNamed(name) || (repairs && !remove)) && (await staleRecordOf(observed.cluster, addon.current)));
      if (reason) reconfigure[name] = reason;
    }),
  );
  const plan =
    Object.keys(reconfigure).length > 0
      ? planRoute(renderer.catalog, state, { ...asked, reconfigure: { ...request.reconfigure, ...reconfigure } })
      : first;
  const steps = plan.spec.steps.map((step) => {
    const deletesData = step.action === "remove" && options.removal === "delete-data";
    // Undoing this step would restore the release from before the irreversible one.
    return deletesData || begunIrreversible(addons.get(step.addon ?? "")) ? { ...step, irreversible: true } : step;
  });
  // To forget what something else runs is only to delete its Addon.
  const needless = steps.filter(({ external, to }) => external && !to && options.removal === "keep-objects");
  const needed = withoutSteps(withSpec(plan, { steps }), new Set(needless.map(({ id }) => id)));
  return withWarnings(needed, storedWarnings(planContext, plan, request));
}

/** A reconfigure for each of these add-ons that has drifted, with nothing else moving. */
export async function planRepair(planContext: PlanContext, names: string[]): Promise<InstallPlan> {
  const { observed, state, live } = planContext;
  const reasons = await gather(names, async (name) => {
    const current = observed.stored.addons.get(name)?.current;
    const drifts = await live.drift(objectsLedBy(observed.stored, current));
    return current && drifts.length > 0 ? [[name, driftReason(current, drifts)]] : [];
  });
  const holds = state.addons.map(({ name }) => ({ name, reason: "a repair moves nothing" }));
  return withSpec(await planOnCluster(planContext, { holds, reconfigure: Object.fromEntries(reasons) }), {
    warnings: [],
  });
}

/** An add-on that cannot move often only lacks the catalog that it was installed from. */
function planNamingOrigins(
  { renderer: { catalog }, observed }: PlanContext,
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
function pastIrreversibleSteps({ state, observed }: PlanContext): ClusterState {
  const addons = state.addons.map((addon) => {
    const begun = begunIrreversible(observed.stored.addons.get(addon.name));
    return begun
      ? { ...addon, version: begun.release.version, stored: { ...addon.stored, release: begun.release } }
      : addon;
  });
  return { ...state, addons };
}

function storedWarnings(
  { observed: { stored } }: PlanContext,
  { spec }: InstallPlan,
  { wishes }: PlanRequest,
): string[] {
  const { lastRun } = stored;
  // Any other unfinished run is closed by the next one.
  const isSoaking = ({ state, run }: Revision): boolean =>
    state === "pending" && lastRun !== undefined && (run < lastRun.number || isSetAside(lastRun));
  const warnings = [...stored.addons.values()].flatMap(({ name, damage, specError, halfDone }) => {
    const isLeft = halfDone.some((revision) => !isSoaking(revision)) && !spec.steps.some(({ addon }) => addon === name);
    return [
      ...(damage ? [damage.message] : []),
      ...(specError ? [`The Addon ${name} is passed over, since its ${specError}`] : []),
      ...(isLeft ? [`An earlier run left ${name} half done. addonctl apply ${name} repairs it.`] : []),
    ];
  });
  for (const { name, from, to } of spec.wishes ?? []) {
    if (from?.carried && to?.carried && wishes?.some((each) => each.name === name && !each.wish.carried))
      warnings.push(
        `${name} keeps what its adoption carried into its Addon, which kubectl get addon ${name} -o yaml shows. --overwrite drops what -f lacks.`,
      );
  }
  if (lastRun && isUnfinished(lastRun) && !isSetAside(lastRun)) {
    const fate =
      spec.steps.length > 0 || spec.wishes?.length
        ? "This plan starts from where it stopped, and takes its place"
        : "Its own command finishes it";
    const instead = canRollBack(stored, lastRun) ? "; addonctl rollback would undo it instead" : "";
    warnings.push(`The run ${lastRun.name} is unfinished. ${fate}${instead}.`);
  }
  return warnings;
}
