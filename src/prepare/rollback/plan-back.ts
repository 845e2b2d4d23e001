import { isDeepStrictEqual } from "node:util";
import type { Catalog, CatalogPackage } from "../../model/catalog.ts";
import { AddonctlError } from "../../model/errors.ts";
import { API_VERSION } from "../../model/object.ts";
import type { ReleaseFacts } from "../../model/package.ts";
import type { InstallPlan } from "../../model/plan.ts";
import type { ClusterState, PlanRequest } from "../../model/state.ts";
import { compareVersions, sameVersion, satisfies } from "../../model/version.ts";
import { plan as planRoute } from "../../plan/plan.ts";
import type { Revision } from "../../state/revision.ts";
import type { Stored } from "../../state/stored.ts";
import type { RollbackTargets } from "./targets.ts";

/**
 * Plans a rollback like any other move. The catalog is made of the stored revisions, with each add-on's history,
 * backwards, as its one channel.
 */
export function planBack({ ways, wishes }: RollbackTargets, state: ClusterState, stored: Stored): InstallPlan {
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
    if (addon?.current && (target !== addon.current || addon.halfDone.length > 0))
      request.reconfigure[name] = "rollback";
  }
  const plan = planOrRefuse({ packages }, { ...state, addons }, request);
  for (const step of plan.spec.steps) {
    const { addon = "", from, to } = step;
    step.revision = hops.get(addon)?.find(({ release }) => to && sameVersion(release.version, to))?.number;
    step.reason = to
      ? `restores revision ${step.revision}`
      : "it was not an add-on then; whatever it adopted is given back, not deleted";
    if (from && to && compareVersions(to, from) < 0) step.action = "downgrade";
  }
  plan.spec.wishes = wishes.filter(
    ({ name, from, to, automatic = false }) =>
      !isDeepStrictEqual(from, to) || stored.addons.get(name)?.automatic !== automatic,
  );
  return plan;
}

/** The planner's remedies are about pins and flags, and a rollback has neither. */
function planOrRefuse(catalog: Catalog, state: ClusterState, request: PlanRequest): InstallPlan {
  try {
    return planRoute(catalog, state, request);
  } catch (error) {
    if (!(error instanceof AddonctlError) || error.code !== "no-plan") throw error;
    throw new AddonctlError("no-plan", `Going back would leave the cluster invalid. ${error.message}`, {
      addons: error.addons,
      remedies: [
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
