import type { Cluster } from "../cluster/cluster.ts";
import { changedInputs, type Wish } from "../model/addon.ts";
import type { Catalog } from "../model/catalog.ts";
import { digestOfData } from "../model/digest.ts";
import { SYSTEM_NAMESPACE } from "../model/object.ts";
import { hasManifests } from "../model/series.ts";
import { closedUntil } from "../model/windows.ts";
import { isUnfinished, type Run } from "../state/journal.ts";
import type { Stored, StoredAddon } from "../state/stored.ts";
import type { Wait } from "./status-store.ts";

/** Stands for the command in all of the controller's runs, so that any replica knows them as its own. */
export const COMMAND = "controller";

export const isOwn = ({ fingerprint }: Run): boolean => fingerprint === digestOfData([COMMAND, undefined]);

/** A run of the command line that is under way, paused or killed. Only a person may finish or undo it. */
export function foreignRun({ lastRun }: Stored): Run | undefined {
  return lastRun && isUnfinished(lastRun) && !isOwn(lastRun) ? lastRun : undefined;
}

/** The API server checks the fields that steer the controller, so they hold even where the rest of the spec is bad. */
export function policyOf(addon: StoredAddon | undefined): Wish {
  return addon?.object?.spec ?? {};
}

/** Whether two specs would make the same objects of one release. */
export function asksAlike(a: Wish | undefined, b: Wish | undefined): boolean {
  return changedInputs(a, b).length === 0 && a?.namespace === b?.namespace && a?.channel === b?.channel;
}

export function isDeleted({ object }: StoredAddon): boolean {
  return !object || object.metadata.deletionTimestamp !== undefined;
}

/** Whether addonctl leaves the add-on to something else: because its spec says so, or for want of manifests. */
export function isExternal(addon: StoredAddon, catalog: Catalog | undefined): boolean {
  const { managed, allowUnsupported } = policyOf(addon);
  if (managed === false) return true;
  if (addon.current || !catalog) return false;
  const pkg = catalog.packages.get(addon.name);
  return pkg ? !hasManifests(pkg) : allowUnsupported === true;
}

/** Why the controller takes no step of an add-on, whatever else happens. */
export function reasonToLeave(addon: StoredAddon): string | undefined {
  if (policyOf(addon).managed === false) return "something else manages it";
  if (policyOf(addon).suspend) return "it is suspended";
  return addon.damage && "its stored revision is damaged";
}

export function waitForWindow(addon: StoredAddon | undefined, now: Date): Wait | undefined {
  const opening = closedUntil(addon?.wish?.windows, now);
  if (!opening) return undefined;
  const message = `The next window of ${addon?.name} opens at ${opening.toISOString().replace(/\.\d+/, "")}.`;
  return { reason: "OutsideWindow", message, until: opening.getTime() };
}

export function mayRepair(addon: StoredAddon): boolean {
  return !isDeleted(addon) && !reasonToLeave(addon) && policyOf(addon).selfHeal !== false && !addon.halfDone.length;
}

export function userFor(addon: StoredAddon | undefined): string | undefined {
  const { serviceAccount } = addon?.object ? policyOf(addon) : (addon?.wish ?? {});
  return serviceAccount && `system:serviceaccount:${SYSTEM_NAMESPACE}:${serviceAccount}`;
}

export function actingFor(cluster: Cluster, addon: StoredAddon | undefined): Cluster {
  return cluster.with({ impersonate: userFor(addon) });
}
