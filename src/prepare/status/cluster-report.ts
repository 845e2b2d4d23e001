import { type Catalog, withdrawalOf } from "../../model/catalog.ts";
import { AddonctlError } from "../../model/errors.ts";
import { refOf } from "../../model/object.ts";
import type { AddonState, ClusterState } from "../../model/state.ts";
import type { AddonReport, ClusterReport } from "../../model/status.ts";
import { newerReleases, newerUnknown } from "../../plan/holds.ts";
import { upgradeability } from "../../plan/upgradeability.ts";
import { isUnfinished } from "../../state/journal.ts";
import type { Observed } from "../observe/observe.ts";
import { healthOfAddon } from "./addon-health.ts";

/** The state of a cluster's add-ons, or of a snapshot's. With a name, only that add-on is looked at. */
export async function clusterReport(
  catalog: Catalog,
  state: ClusterState,
  observed?: Observed,
  only?: string,
): Promise<ClusterReport> {
  const newer = newerReleases(catalog, state);
  const chosen = state.addons.filter(({ name }) => name === (only ?? name));
  const addons = await Promise.all(
    chosen.map(async (addon) => ({ ...(await addonReport(addon, observed)), newer: newer.get(addon.name) })),
  );
  const { lastRun: run, journalDamage } = observed?.stored ?? {};
  const unfinishedRun =
    run && (isUnfinished(run) || run.status.phase === "Failed")
      ? {
          name: run.name,
          phase: run.status.phase ?? "Running",
          done: Object.values(run.status.steps ?? {}).filter(({ result }) => result === "done").length,
          steps: run.plan.spec.steps.length,
          message: run.status.message || undefined,
        }
      : undefined;
  const warnings = [
    ...(catalog.warnings ?? []),
    ...chosen.filter(({ name, version }) => version && !catalog.packages.has(name)).map(newerUnknown),
    ...chosen.flatMap(({ name, version }) => (version && withdrawalOf(catalog, name, version)) || []),
    ...(journalDamage ? [[journalDamage.message, ...journalDamage.remedies].join(" ")] : []),
  ];
  return {
    kubernetes: state.kubernetes,
    addons,
    upgradeability: upgradeability(catalog, state),
    unfinishedRun,
    warnings,
  };
}

async function addonReport(
  { name, version, wish = {}, automatic = false }: AddonState,
  observed: Observed | undefined,
): Promise<AddonReport> {
  const stored = observed?.stored.addons.get(name);
  const current = wish.managed === false ? undefined : stored?.current;
  const errors = [
    ...(stored?.damage ? [stored.damage.message] : []),
    ...(stored?.wishError ? [stored.wishError] : []),
    ...(stored?.halfDone ?? []).map(
      ({ action, release }) => `Its ${action} to ${release.version} has begun and not finished.`,
    ),
  ];
  // People put passwords among their values, and a status gets pasted into tickets.
  const { values: _values, patches: _patches, ...openWish } = wish;
  const report = {
    name,
    version,
    revision: current?.number,
    namespace: current?.namespace,
    wish: openWish,
    automatic,
    errors,
    drift: [],
    components: [],
  };
  if (!observed || wish.managed === false) return report;
  if (!current) return { ...report, healthy: false };
  try {
    const health = await healthOfAddon(current, wish, (object) => observed.cluster.get(refOf(object)));
    return {
      ...report,
      ...health,
      healthy: health.healthy && errors.length === 0,
      errors: [...errors, ...health.errors],
    };
  } catch (error) {
    if (!(error instanceof AddonctlError) || error.code === "cluster-unreachable") throw error;
    return { ...report, errors: [...errors, error.message] };
  }
}
