import type { KubeObject, Untyped } from "../../model/object.ts";

/** How to get from a live CRD to one that lacks some of its versions, without losing an object. */
export interface Migration {
  /** A CRD that has the versions of both, and stores at `target`. */
  bridge: KubeObject;
  /** The version that every object is rewritten in. */
  target: string;
  dropped: string[];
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
  const target: string = byRunningWebhook && !versionNamed(live, storage) ? shared[0].name : storage;
  const versions = [...(byRunningWebhook ? shared : versionsOf(wanted)), ...leaving].map((version) => ({
    ...version,
    storage: version.name === target,
    served: version.served || version.name === target,
  }));
  const conversion = byRunningWebhook ? live.spec.conversion : wanted.spec.conversion;
  return {
    bridge: { ...wanted, spec: { ...wanted.spec, versions, conversion } },
    target,
    dropped: leaving.map(({ name }) => name),
    needsNewWebhook: convertsByWebhook(wanted) && !byRunningWebhook,
  };
}
