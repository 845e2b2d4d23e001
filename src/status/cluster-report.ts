import { type FindingOptions, findingsOfNextMinor } from "../findings/findings.ts";
import { type Catalog, withdrawalOf } from "../model/catalog.ts";
import { warningsAbout } from "../model/catalog-warnings.ts";
import { AddonctlError } from "../model/errors.ts";
import { type Finding, openBlockers } from "../model/finding.ts";
import { type AddonState, type ClusterState, specOf } from "../model/state.ts";
import type { AddonReport, ClusterReport } from "../model/status.ts";
import { batchedReads, type ReadObject } from "../observe/batched-reads.ts";
import { gather } from "../observe/live-objects.ts";
import type { Observed } from "../observe/observe.ts";
import { newerReleases, newerUnknown } from "../plan/newer-releases.ts";
import { upgradeability } from "../plan/upgradeability.ts";
import { type Stored, sharingIn } from "../state/stored.ts";
import { healthOfAddon, staleRecordOf } from "./addon-health.ts";
import { lastRunReport } from "./history.ts";

/** The state of a cluster's add-ons, or of a snapshot's. With a name, only that add-on is looked at. */
export async function clusterReport(
  catalog: Catalog,
  state: ClusterState,
  observed?: Observed,
  only?: string,
  options: FindingOptions = {},
): Promise<ClusterReport> {
  const newer = newerReleases(catalog, state);
  const chosen = state.addons.filter(({ name }) => name === (only ?? name));
  const live = observed && { stored: observed.stored, read: batchedReads(observed.cluster) };
  const [addons, found] = await Promise.all([
    Promise.all(chosen.map(async (addon) => ({ ...(await addonReport(addon, live)), newer: newer.get(addon.name) }))),
    findingsOfNextMinor({ catalog, state, observed }, options),
  ]);
  const journalDamage = observed?.stored.journalDamage;
  const stale = await gather(observed ? chosen : [], async ({ name }) => {
    const reason = observed && (await staleRecordOf(observed.cluster, observed.stored.addons.get(name)?.current));
    return reason ? [`${name} was adopted, but ${reason}. The next addonctl apply retires the record.`] : [];
  });
  const warnings = [
    ...stale,
    ...warningsAbout(
      catalog,
      chosen.map(({ name }) => name),
    ),
    ...chosen
      .filter(({ name, version, found }) => version && found === undefined && !catalog.packages.has(name))
      .map(newerUnknown),
    ...chosen.flatMap(({ name, version }) => (version && withdrawalOf(catalog, name, version)) || []),
    ...(journalDamage ? [[journalDamage.message, ...journalDamage.remedies].join(" ")] : []),
  ];
  const bearsOnIt = ({ code, severity, subject, addons: concerned = [] }: Finding): boolean =>
    !only || severity === "blocker" || code === "not-checked" || [subject, ...concerned].includes(only);
  const verdict = upgradeability(catalog, state);
  return {
    cluster: state.identity,
    kubernetes: state.kubernetes,
    addons,
    upgradeability: { ...verdict, upgradeable: verdict.upgradeable && openBlockers({ findings: found }).length === 0 },
    findings: found.filter(bearsOnIt),
    ...(observed && (await lastRunReport(observed))),
    warnings,
  };
}

async function addonReport(
  addon: AddonState,
  live: { stored: Stored; read: ReadObject } | undefined,
): Promise<AddonReport> {
  const { name, version, found, automatic = false } = addon;
  const wish = specOf(addon);
  const stored = live?.stored.addons.get(name);
  const current = wish.managed === false ? undefined : stored?.current;
  const errors = [
    ...(stored?.damage ? [stored.damage.message] : []),
    ...(stored?.specError ? [stored.specError] : []),
    ...(stored?.halfDone ?? []).map(
      ({ action, release }) => `Its ${action} to ${release.version} has begun and not finished.`,
    ),
  ];
  // People put passwords among their values, and a status gets pasted into tickets.
  const { values: _values, patches: _patches, ...openSpec } = wish;
  const report = {
    name,
    version,
    found,
    revision: current?.number,
    namespace: current?.namespace,
    wish: openSpec,
    automatic,
    remembered: current && {
      catalog: current.origin,
      signingKey: current.signingKey,
      imageMirrors: current.imageMirrors,
      clusterFacts: current.clusterFacts,
    },
    errors,
    drift: [],
    components: [],
  };
  if (!live || wish.managed === false || found !== undefined) return report;
  if (!current) return { ...report, healthy: false };
  try {
    const health = await healthOfAddon(current, wish, live.read, { sharing: sharingIn(live.stored, current) });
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
