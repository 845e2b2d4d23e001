import { isDeepStrictEqual } from "node:util";
import type { Catalog, CatalogPackage } from "../../model/catalog.ts";
import { AddonctlError } from "../../model/errors.ts";
import { API_VERSION } from "../../model/object.ts";
import type { ReleaseFacts } from "../../model/package.ts";
import { type InstallPlan, isAddonStep, type Step, withSpec, withWarnings } from "../../model/plan.ts";
import { NO_CATALOG } from "../../model/rendering.ts";
import type { ClusterState, PlanRequest } from "../../model/state.ts";
import { compareVersions, minorOf, sameVersion, satisfies, supportsKubernetes } from "../../model/version.ts";
import type { Observed } from "../../observe/observe.ts";
import { plan as planRoute } from "../../plan/plan.ts";
import type { Revision } from "../../state/revision.ts";
import type { Stored } from "../../state/stored.ts";
import { loadPlanContext, prepareRun } from "../plan-context.ts";
import type { PreparedRun } from "../prepared-run.ts";
import { rendersAlike } from "../reconfigure.ts";
import { resume, undoOf } from "../resume.ts";
import { adoptionEnding, type RollbackTargets, refuseIfAllPermanent, targetsOfAddon, targetsOfRun } from "./targets.ts";

export interface Rollback {
  name?: string;
  to?: number;
  allowUnsupported?: string[];
}

/** The way back to an add-on's earlier revision or, with no name, to where the last run began. */
export async function prepareRollback(read: Observed, { name, to, allowUnsupported }: Rollback): Promise<PreparedRun> {
  const planContext = await loadPlanContext(read, NO_CATALOG, { rollback: [name, to] }, {});
  const resumed = await resume(planContext);
  if (resumed)
    return resumed.mode.kind === "undo" ? resumed : { ...resumed, mode: { kind: "rollback", remaining: [] } };
  const { observed } = planContext;
  const { stored } = observed;
  const run = stored.lastRun;
  const undoable = name || run?.status.phase === "Undone" ? undefined : run;
  if (undoable) refuseIfAllPermanent(observed, undoable);
  if (undoable && undoable.status.phase !== "Succeeded") return undoOf(planContext, undoable, true);

  const targets = name
    ? await targetsOfAddon(observed, name, to)
    : undoable && (await targetsOfRun(observed, undoable));
  const plan = planBack(
    targets ?? { ways: new Map(), wishes: [], remaining: [] },
    planContext.state,
    stored,
    allowUnsupported,
  );
  const undone = `The last run, ${run?.name}, has been undone already. addonctl rollback NAME goes further back.`;
  const warnings = targets ? [] : [run ? undone : "No run has been made here."];
  const prepared = await prepareRun(planContext, withWarnings(plan, warnings));
  return { ...prepared, mode: { kind: "rollback", remaining: targets?.remaining ?? [] } };
}

/**
 * Plans a rollback like any other move. The catalog is made of the stored revisions, with each add-on's history,
 * backwards, as its one channel.
 */
export function planBack(
  { ways: whole, wishes }: RollbackTargets,
  state: ClusterState,
  stored: Stored,
  accepted: string[] = [],
): InstallPlan {
  // An adopted add-on goes back to the version that it was found at, and runs on, so the planner sees no removal.
  const adoptions = [...whole].flatMap(
    ([name, way]) => (stored.addons.get(name)?.current && adoptionEnding(way)) || [],
  );
  const isAdopted = (name: string): boolean => adoptions.some(({ addon }) => addon === name);
  const ways = new Map([...whole].map(([name, way]) => [name, isAdopted(name) ? way.slice(0, -1) : way]));
  const addons = state.addons
    .filter(({ version }) => version)
    .map((addon) => ({ ...addon, wish: {}, automatic: false }));
  const packages = new Map(
    addons.map(({ name, version = "", stored }) => [name, packageOf(name, [stored?.release ?? { version }])]),
  );
  const hops = new Map([...ways].map(([name, way]) => [name, hopsOf(way)]));
  const request = {
    wishes: [] as NonNullable<PlanRequest["wishes"]>,
    remove: [] as string[],
    reconfigure: {} as Record<string, string>,
    allowUnsupported: [...accepted],
  };
  for (const [name, way] of ways) {
    const [target, addon] = [way.at(-1), stored.addons.get(name)];
    if (!target) {
      if (addon?.current) request.remove.push(name);
      continue;
    }
    packages.set(
      name,
      packageOf(
        name,
        (hops.get(name) ?? []).map(({ release }) => release),
      ),
    );
    request.wishes.push({ name, wish: { version: target.release.version } });
    if (ranJustBefore(stored, state, target)) request.allowUnsupported.push(name);
    const isThere =
      target === addon?.current || (isAdopted(name) && addon?.current && rendersAlike(target, addon.current));
    if (addon?.current && (!isThere || addon.halfDone.length > 0)) request.reconfigure[name] = "rollback";
  }
  // Each instance has its own history, which stands for its package. One that was removed is known by its revisions.
  const instances = new Map([
    ...addons.flatMap((addon) => (addon.package ? [[addon.name, addon.package] as const] : [])),
    ...[...ways.values()]
      .flat()
      .flatMap((revision) => (revision?.package ? [[revision.addon, revision.package] as const] : [])),
  ]);
  for (const { name, wish } of request.wishes) wish.package = instances.get(name);
  const plan = planOrRefuse({ packages, instances }, { ...state, addons }, request);
  const steps = plan.spec.steps.filter(isAddonStep).map((step): Step => {
    if (step.action === "remove")
      return { ...step, reason: "it was not an add-on then; whatever it adopted is given back, not deleted" };
    const { addon, from, to } = step;
    const revision = hops.get(addon)?.find(({ release }) => sameVersion(release.version, to))?.number;
    const action = from && compareVersions(to, from) < 0 ? "downgrade" : step.action;
    return { ...step, revision, reason: `restores revision ${revision}`, action };
  });
  for (const { addon, release } of adoptions.toReversed()) {
    const after = steps.flatMap(({ id }) => (steps.some((later) => later.after.includes(id)) ? [] : id));
    const reason = "it runs on as it was found, under whatever installed it";
    steps.push({
      id: String(steps.length + 1),
      action: "remove",
      addon,
      from: release.version,
      givesBack: true,
      after,
      reason,
    });
  }
  const changes = wishes.filter(
    ({ name, from, to, automatic = false }) =>
      !isDeepStrictEqual(from, to) || stored.addons.get(name)?.automatic !== automatic,
  );
  return withSpec(plan, { steps, wishes: changes });
}

/** Whether the last run met the add-on at that release on this very minor. Going back is then no worse than that was. */
function ranJustBefore({ lastRun }: Stored, { kubernetes }: ClusterState, { addon, release }: Revision): boolean {
  const { start, steps = [] } = lastRun?.plan.spec ?? {};
  const met =
    start?.addons.find(({ name }) => name === addon)?.version ??
    steps.find((step) => step.addon === addon && step.adopts)?.to;
  return (
    met === release.version &&
    minorOf(start?.kubernetes ?? "") === minorOf(kubernetes) &&
    !supportsKubernetes(release.kubernetes, kubernetes)
  );
}

/** Most of the planner's remedies are about pins and flags that a rollback does not have. */
function planOrRefuse(catalog: Catalog, state: ClusterState, request: PlanRequest): InstallPlan {
  try {
    return planRoute(catalog, state, request);
  } catch (error) {
    if (!(error instanceof AddonctlError) || error.code !== "no-plan") throw error;
    throw new AddonctlError("no-plan", `Going back would leave the cluster invalid. ${error.message}`, {
      addons: error.addons,
      remedies: [
        ...error.remedies.filter((remedy) => remedy.startsWith("Accept running")),
        "Roll back what stands in the way first, or let addonctl apply NAME@VERSION --allow-downgrade find a way.",
      ],
    });
  }
}

/** One revision for each version: a history that comes back to a version need not be walked in between. */
function hopsOf(way: (Revision | undefined)[]): Revision[] {
  const hops: Revision[] = [];
  for (const revision of way[0] ? way : way.slice(-1)) {
    if (!revision) continue;
    const seen = hops.findIndex(({ release }) => sameVersion(release.version, revision.release.version));
    hops.splice(seen < 0 ? hops.length : seen, hops.length, revision);
  }
  return hops;
}

function packageOf(name: string, releases: ReleaseFacts[]): CatalogPackage {
  const hasEdge = (from: ReleaseFacts, to: ReleaseFacts): boolean =>
    compareVersions(from.version, to.version) > 0
      ? satisfies(to.version, from.upgradesFrom)
      : satisfies(from.version, to.upgradesFrom);
  const entries = releases.map((release, index) => ({
    version: release.version,
    from: releases
      .filter((earlier, at) => at === index - 1 || (at < index && hasEdge(earlier, release)))
      .map(({ version }) => version),
  }));
  return {
    apiVersion: API_VERSION,
    kind: "Package",
    name,
    channels: [{ name: "stable", entries }],
    releases: releases.map(({ notes: _notes, irreversible: _irreversible, ...facts }) => ({ ...facts, manifests: [] })),
  };
}
