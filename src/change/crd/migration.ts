import type { KubeObject, ManagedFieldsEntry, Untyped } from "../../model/object.ts";

/** How to get from a live CRD to one that lacks some of its versions, without losing an object. */
export interface Migration {
  /** A CRD that has the versions of both, and stores at `target`. */
  bridge: KubeObject;
  /** The same, with the dropped versions no longer served. */
  closedBridge: KubeObject;
  /** The version that every object is rewritten in. */
  target: string;
  dropped: string[];
  /** Objects may be stored in a dropped version. Otherwise only those whose `managedFields` name one need a write. */
  rewritesAll: boolean;
  /** Only the new release's conversion webhook knows both sides, so the rewriting waits until that is running. */
  needsNewWebhook: boolean;
}

export const versionsOf = (crd: KubeObject): Untyped[] => crd.spec?.versions ?? [];
export const storageVersion = (crd: KubeObject): Untyped => versionsOf(crd).find(({ storage }) => storage);
export const versionNamed = (crd: KubeObject, name: string): Untyped =>
  versionsOf(crd).find((each) => each.name === name);
export const convertsByWebhook = (crd: KubeObject): boolean => crd.spec?.conversion?.strategy === "Webhook";

/** Undefined if the CRD can be applied as it is. */
export function migrationOf(wanted: KubeObject, live: KubeObject): Migration | undefined {
  const leaving = versionsOf(live).filter(({ name }) => !versionNamed(wanted, name));
  const storage = storageVersion(wanted)?.name;
  if (leaving.length === 0 || !storage) return undefined;

  const shared = versionsOf(wanted).filter(({ name }) => versionNamed(live, name));
  const hasWebhook = convertsByWebhook(live) || convertsByWebhook(wanted);
  // The webhook that is running knows only the live versions, so while one of them stays, it converts to that one.
  const byRunningWebhook = hasWebhook && shared.length > 0;
  const stored = shared.find(({ name }) => name === storageVersion(live)?.name) ?? shared[0];
  const target: string = byRunningWebhook && !versionNamed(live, storage) ? stored.name : storage;
  const versions = [...(byRunningWebhook ? shared : versionsOf(wanted)), ...leaving].map((version) => ({
    ...version,
    storage: version.name === target,
    served: version.served || version.name === target,
  }));
  const conversion = byRunningWebhook ? live.spec.conversion : wanted.spec.conversion;
  const dropped: string[] = leaving.map(({ name }) => name);
  const withVersions = (all: Untyped[]): KubeObject => ({
    ...wanted,
    spec: { ...wanted.spec, versions: all, conversion },
  });
  return {
    bridge: withVersions(versions),
    closedBridge: withVersions(
      versions.map((each) => (dropped.includes(each.name) ? { ...each, served: false } : each)),
    ),
    target,
    dropped,
    rewritesAll: dropped.some((name) => live.status?.storedVersions?.includes(name) ?? true),
    needsNewWebhook: convertsByWebhook(wanted) && !byRunningWebhook,
  };
}

/** A CRD as a dry run can try it. The server refuses one that lacks a version in which objects are still stored. */
export function withLeavingVersions(wanted: KubeObject, live: KubeObject): KubeObject {
  const leaving = versionsOf(live).filter(({ name }) => !versionNamed(wanted, name));
  const versions = [...versionsOf(wanted), ...leaving.map((each) => ({ ...each, served: false, storage: false }))];
  return leaving.length > 0 ? { ...wanted, spec: { ...wanted.spec, versions } } : wanted;
}

/** An object's `managedFields` at the version in which it was read, if any name a dropped one: their next apply would fail. */
export function movedManagers(object: KubeObject, { dropped }: Migration): ManagedFieldsEntry[] | undefined {
  const entries = object.metadata.managedFields ?? [];
  const isStale = ({ apiVersion }: ManagedFieldsEntry): boolean => dropped.includes(apiVersion.split("/")[1] ?? "");
  return entries.some(isStale)
    ? entries.map((entry) => (isStale(entry) ? { ...entry, apiVersion: object.apiVersion } : entry))
    : undefined;
}
