import type { Cluster } from "../cluster/cluster.ts";
import {
  type Asked,
  type PreparedRun,
  type PrepareOptions,
  planWithFindings,
  prepare,
  renderForSnapshot,
  type Subject,
} from "../engine.ts";
import { AddonctlError } from "../model/errors.ts";
import { addonsOf, withWarnings } from "../model/plan.ts";
import { listed } from "../model/words.ts";
import type { Revision } from "../state/revision.ts";
import { presentRevisions } from "../state/stored.ts";

/** A plan that is rendered for the real cluster, and what that cluster starts from. */
export interface Route extends Pick<PreparedRun, "catalog" | "state" | "plan" | "renderedSteps" | "options"> {
  installed: Revision[];
  /** It is only ever read. Absent for a snapshot. */
  source?: Cluster;
  /** What the real cluster has, and this route lacks. */
  gaps: string[];
}

export async function renderRoute(subject: Subject, asked: Asked, given: PrepareOptions): Promise<Route> {
  const { catalog, state, observed } = subject;
  if (!observed) return renderRouteOfSnapshot(subject, asked, given);
  const run = await prepare(observed, { asked, catalog }, given);
  const { renderedSteps, mode, options } = run;
  if (mode.kind === "undo") {
    throw new AddonctlError("refused", "This request's last run is still being undone, so there is no route yet.", {
      remedies: ["Finish that with addonctl rollback, then rehearse again."],
    });
  }
  const plan = await planWithFindings(run);
  const installed = [...observed.stored.addons.values()].flatMap(presentRevisions);
  return { catalog, state, plan, renderedSteps, options, installed, source: observed.cluster, gaps: [] };
}

/** A snapshot holds no objects, so the catalog's stand for them. */
async function renderRouteOfSnapshot(subject: Subject, asked: Asked, given: PrepareOptions): Promise<Route> {
  const { catalog, state } = subject;
  const requested = "spec" in asked ? asked.spec.wishes?.map(({ name, to }) => ({ name, wish: to })) : asked.wishes;
  const withValuesFrom = [...state.addons, ...(requested ?? [])].filter(({ wish }) => wish?.valuesFrom?.length);
  const lacksValues = (name: string): boolean => withValuesFrom.some((addon) => addon.name === name);
  const { plan, renderedSteps, options, renderer } = await renderForSnapshot(subject, asked, given).catch((error) => {
    throw withValuesHint(error, error instanceof AddonctlError ? error.addons.filter(lacksValues) : []);
  });
  const place = { kubernetes: state.kubernetes, apis: renderedSteps[0]?.apis ?? [], isUpgrade: false };
  const header = { number: 1, state: "deployed", run: 1, step: "", action: "install", createdAt: "" } as const;
  const installed: Revision[] = [];
  const gaps: string[] = [];
  for (const { name: addon, version, wish = {}, automatic = false } of state.addons) {
    if (!version || !renderer.has(addon, version)) {
      if (version) gaps.push(`${addon} ${version} was left out, since the catalog has no manifests of it.`);
      continue;
    }
    try {
      const rendered = await renderer.render({ addon, version, wish, ...place });
      installed.push({ ...rendered, ...header, addon, automatic, hooks: [], found: [] });
    } catch (error) {
      // It has no step, or `renderPlan` would have failed, so the route can do without it.
      if (!(error instanceof AddonctlError && lacksValues(addon))) throw error;
      gaps.push(`${addon} was left out, since it does not render without its valuesFrom.`);
    }
  }
  const partial = [...new Set([...installed.map(({ addon }) => addon), ...addonsOf(plan)])].filter(lacksValues);
  if (partial.length > 0) gaps.push(`${lackOf(partial)}, so the objects here may differ from the real ones.`);
  return { catalog, state, plan: withWarnings(plan, renderer.warnings), renderedSteps, options, installed, gaps };
}

const lackOf = (addons: string[]): string => `A snapshot lacks what the valuesFrom of ${listed(addons)} names`;

function withValuesHint(error: unknown, addons: string[]): unknown {
  if (error instanceof AddonctlError && error.code !== "no-plan" && addons.length > 0) {
    error.remedies.unshift(`${lackOf(addons)}. Rehearse on the cluster itself, or put stand-ins under values.`);
  }
  return error;
}
