/**
 * The one way into a run, for the command, the controller, the rehearsal and the library:
 *
 *   observe → plan → render → check → execute
 *
 * Each stage takes values and gives new ones. Only `execute` writes to the cluster. `apply` goes through all of them;
 * the controller calls them one by one, since it plans many times for each run.
 */

import { holdInCache } from "./catalog/installed.ts";
import { withRestarts } from "./change/restarts.ts";
import type { Cluster } from "./cluster/cluster.ts";
import type { ExecuteOptions } from "./execute/context.ts";
import { execute as carryOut, type Outcome } from "./execute/execute.ts";
import { checkHooks } from "./execute/hook/check.ts";
import { refuseAfterUnhealthyStep } from "./execute/steps/external-health.ts";
import { withFindings } from "./findings/findings.ts";
import { activity } from "./input/activity.ts";
import { AddonctlError } from "./model/errors.ts";
import { consentOf, type InstallPlan, withSpec, withWarnings } from "./model/plan.ts";
import { NO_CATALOG, type OpenCatalog } from "./model/rendering.ts";
import type { ClusterState, PlanRequest } from "./model/state.ts";
import type { StepChanges } from "./model/step-changes.ts";
import { type Observed, observe } from "./observe/observe.ts";
import { plan as planRoute } from "./plan/plan.ts";
import { type PreflightOptions, preflight, review } from "./preflight/preflight.ts";
import { rolesFor } from "./preflight/rbac/roles.ts";
import { planWithFindings } from "./preflight/route.ts";
import { prepareHandOver } from "./prepare/hand-over.ts";
import { liveChanges } from "./prepare/live-changes.ts";
import { loadPlanContext, prepareRun } from "./prepare/plan-context.ts";
import { planOnCluster, planRepair, prepareRequest } from "./prepare/plan-request.ts";
import {
  hasNothingToDo,
  type PreparedRun,
  type PrepareOptions,
  withOptions,
  withOptionsOf,
} from "./prepare/prepared-run.ts";
import { renderPlan } from "./prepare/render-plan.ts";
import { asWritten, changesOf } from "./prepare/rendered-step.ts";
import { Renderer } from "./prepare/renderer.ts";
import { resume, undoOf } from "./prepare/resume.ts";
import { prepareRollback, type Rollback } from "./prepare/rollback/plan-back.ts";
import { prepareSavedPlan, restOfSavedPlan } from "./prepare/saved-plan.ts";
import { ConflictError, presentRevisions } from "./state/stored.ts";

export type { Outcome } from "./execute/execute.ts";
export { hookEnvironmentOf } from "./execute/hook/check.ts";
export { verdictOnUndoing } from "./execute/outcome.ts";
export { planWithFindings } from "./preflight/route.ts";
export { type WantedState, wantedState } from "./prepare/adoption/wanted.ts";
export { type EffectiveValues, effectiveValues } from "./prepare/effective-values.ts";
export type { PreparedRun, PrepareOptions } from "./prepare/prepared-run.ts";
export type { RenderedRevision } from "./prepare/renderer.ts";

/** A request that is still to be planned, or a saved plan. */
export type Asked = PlanRequest | InstallPlan;

export type Operation =
  { asked: Asked; catalog: OpenCatalog } | { rollback: Rollback } | { handOver: string; catalog: OpenCatalog };

/** A cluster to plan for. `observed` is absent for a snapshot. */
export interface Subject {
  catalog: OpenCatalog;
  state: ClusterState;
  observed?: Observed;
}

export interface ApplyOptions extends PrepareOptions, ExecuteOptions, Pick<PreflightOptions, "onWait"> {
  /** Stop after the checks, and make the costly ones too. */
  dryRun?: boolean;
  /** Called for a run that has something to do: before it is checked, and once it has passed. Each may refuse by throwing. */
  beforeCheck?(): void;
  confirm?(plan: InstallPlan): Promise<void>;
  /** Wraps the part that writes, and may add options for it. */
  around?(run: (options?: ExecuteOptions) => Promise<Outcome>): Promise<Outcome>;
}

const MOST_REPLANS = 3;

/** Takes an operation from reading the cluster to its outcome. There is none after a dry run. */
export async function apply(
  cluster: Cluster,
  operation: Operation,
  options: ApplyOptions,
): Promise<{ plan: InstallPlan; isIdle: boolean; outcome?: Outcome }> {
  const { removal, clusterFacts, imageMirrors, manifests, fetch, dryRun, around = (run) => run() } = options;
  for (let replans = 0; ; replans++) {
    let run = await prepare(await observe(cluster), operation, {
      ...consentOf(options),
      removal,
      clusterFacts,
      imageMirrors,
      manifests,
      fetch,
    });
    const isIdle = hasNothingToDo(run);
    if (options.externalHook) await refuseAfterUnhealthyStep(run);
    if (!isIdle) {
      checkHooks(run.plan, options);
      options.beforeCheck?.();
      run = await check(run, { ...options, thorough: dryRun });
    }
    if (dryRun) return { plan: run.plan, isIdle };
    if (!isIdle) await options.confirm?.(run.plan);
    try {
      const outcome = await (isIdle ? execute(run, options) : around((more) => execute(run, { ...options, ...more })));
      return { plan: run.plan, isIdle, outcome };
    } catch (error) {
      if (!(error instanceof ConflictError) || replans === MOST_REPLANS) throw error;
      options.onEvent?.({ type: "note", message: "The cluster has changed in the meantime. Planning again." });
    }
  }
}

/** The plan with each step's result, for a caller to whom anything but success is an error. */
export function resultOf({ plan, error }: Outcome): InstallPlan {
  if (error) throw error;
  return plan;
}

/** Plans and renders an operation, or what is left of it where it is the unfinished run's. It writes nothing. */
export function prepare(observed: Observed, operation: Operation, options: PrepareOptions): Promise<PreparedRun> {
  if ("rollback" in operation) return prepareRollback(observed, operation.rollback);
  if ("handOver" in operation) return prepareHandOver(observed, operation.catalog, operation.handOver);
  const { asked, catalog } = operation;
  return "spec" in asked
    ? prepareSavedPlan(observed, catalog, asked, options)
    : prepareRequest(observed, catalog, asked, options);
}

/** Throws what refuses the run, and gives it with the checks' findings and warnings in its plan. */
export async function check(run: PreparedRun, options: PreflightOptions): Promise<PreparedRun> {
  return { ...run, plan: await activity("Checking the plan against the cluster", () => preflight(run, options)) };
}

/** Carries out a run that has been prepared and checked. It throws only if the run could not begin. */
export function execute(run: PreparedRun, options: ExecuteOptions = {}): Promise<Outcome> {
  const coming = run.renderedSteps.map(({ addon, rendered }) => ({ ...rendered, addon }));
  // Before, since the run may be killed, and after, since a plan may have been made meanwhile.
  const hold = (): void => holdInCache(run.observed.identity, [...installedIn(run.observed), ...coming]);
  hold();
  return carryOut(run, options).finally(hold);
}

const installedIn = ({ stored }: Observed) => [...stored.addons.values()].flatMap(presentRevisions);

/** From versions and metadata alone. */
function planFor({ catalog, state }: Subject, asked: Asked): InstallPlan {
  return "spec" in asked ? restOfSavedPlan(asked, catalog, state) : planRoute(catalog, state, asked);
}

/** A plan for a snapshot with its steps rendered. The catalog's manifests stand for what is installed. */
export async function renderForSnapshot(subject: Subject, asked: Asked, given: PrepareOptions) {
  const { catalog, state } = subject;
  const planned = planFor(subject, asked);
  const options = withOptionsOf(planned, given);
  const renderer = Renderer.forSnapshot(catalog, state, options);
  const { plan, renderedSteps } = await renderPlan(withOptions(planned, options), { state, renderer });
  const found = await planWithFindings({ catalog, state, plan, renderedSteps, options });
  return { plan: withSpec(found, { catalogs: catalog.sources }), renderedSteps, options, renderer };
}

/** A plan with its manifests rendered and, on a live cluster, with what the reading checks have found. */
export async function preview(
  subject: Subject,
  asked: Asked,
  options: PrepareOptions & { mustRender: boolean },
): Promise<{ plan: InstallPlan; changes: StepChanges[] }> {
  const { catalog, state, observed } = subject;
  const previewOf = (plan: InstallPlan, changes: StepChanges[]) => ({
    plan: withRestarts(plan, state, changes),
    changes,
  });
  if (!observed) {
    const { plan, renderedSteps } = await renderForSnapshot(subject, asked, options);
    return previewOf(plan, changesOf(asWritten(renderedSteps)));
  }
  try {
    const run = await prepare(observed, { asked, catalog }, options);
    if (!observed.denial) holdInCache(observed.identity, installedIn(observed));
    const plan = await activity("Checking the plan against the cluster", () => review(run));
    return previewOf(plan, await liveChanges(run));
  } catch (error) {
    // The route is worth seeing even where the manifests cannot be fetched.
    const isUnfetched = error instanceof AddonctlError && ["fetch-failed", "program-missing"].includes(error.code);
    // Only the manifests tell what an adoption takes over.
    if (options.mustRender || options.adopt || !isUnfetched) throw error;
    const warning = `This plan rests on metadata alone, with no check of manifests or drift: ${error.message}`;
    return previewOf(withWarnings(await withFindings(subject, planFor(subject, asked), options), [warning]), []);
  }
}

/** The roles that a controller needs for a request. What is installed counts too, since it has to be repaired and removed. */
export async function rolesNeeded(
  { catalog, state, observed }: Subject,
  request: PlanRequest,
  options: PrepareOptions & { statusOnly?: boolean },
): Promise<ReturnType<typeof rolesFor>> {
  const renderer = observed ? new Renderer(catalog, observed, options) : Renderer.forSnapshot(catalog, state, options);
  const reconfigure = Object.fromEntries(state.addons.map(({ name }) => [name, "it is installed"]));
  const plan = planRoute(catalog, state, { ...request, reconfigure });
  const { renderedSteps } = await renderPlan(plan, { state, renderer, observed });
  return renderedSteps.length > 0 ? rolesFor(renderedSteps, observed?.discovery, options.statusOnly === true) : [];
}

/** Many plans for one observation, which share what has been read and rendered. */
export interface Planner {
  state: ClusterState;
  plan(request: PlanRequest): Promise<InstallPlan>;
  /** For those of the add-ons that have drifted. */
  planRepair(names: string[]): Promise<InstallPlan>;
  render(plan: InstallPlan): Promise<PreparedRun>;
  /** The rest of the unfinished run, if it was this command's and its plan still fits. */
  resume(): Promise<PreparedRun | undefined>;
  /** The undoing of the last run, which has to be unfinished. */
  undo(): PreparedRun;
}

/** `command` names the caller, so that it knows its own runs. Without a catalog, only stored revisions can be applied. */
export async function plannerFor(
  observed: Observed,
  command: string,
  { catalog = NO_CATALOG, ...options }: PrepareOptions & { catalog?: OpenCatalog },
): Promise<Planner> {
  const context = await loadPlanContext(observed, catalog, command, options);
  const { lastRun } = context.observed.stored;
  return {
    state: context.state,
    plan: (request) => planOnCluster(context, request),
    planRepair: (names) => planRepair(context, names),
    render: (plan) => prepareRun(context, plan),
    resume: () => resume(context),
    undo() {
      if (!lastRun) throw new Error("There is no run to undo.");
      return undoOf(context, lastRun, true);
    },
  };
}

/** What the process that looks after a Kubernetes hook runs. */
export async function superviseHook(): Promise<void> {
  await (await import("./execute/hook/supervisor.ts")).superviseHook();
}
