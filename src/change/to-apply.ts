import { FIELD_MANAGER, type KubeObject, keyOf, type ManagedFieldsEntry } from "../model/object.ts";
import { type Difference, differences, formatField, isLeftToOthers, withEdits } from "./drift.ts";
import { controllersAmong, fieldsTakenBack, isOurs, TAKEN_BACK_ANNOTATION } from "./field-managers.ts";
import { usersOf } from "./found-edits.ts";
import { union } from "./held-fields.ts";
import { hasOutgrown, holdsData, isNamespace, isSecret } from "./kinds.ts";

/**
 * The manifest as it is sent over a live object, so that it resets nothing that is rightly someone else's. `before` are
 * the manifests that the object had until now.
 */
export function toApply(wanted: KubeObject, live: KubeObject | undefined, before: KubeObject[] = []): KubeObject {
  if (!live) return wanted;
  const all = differences(wanted, live);
  const left = all.filter((difference) => isLeftToOthers(live, difference, before));
  const takenBack = recordOfTakingBack(live, before.length > 0 ? all.filter((each) => !left.includes(each)) : []);
  // Were we to stop sending a replica count that only we hold, the server would reset it to 1.
  const holdsReplicas = live.metadata.managedFields?.some(
    (entry) => isOurs(entry) && entry.fieldsV1?.["f:spec"]?.["f:replicas"],
  );
  const keepsReplicas = holdsReplicas && wanted.spec && (wanted.spec.replicas ?? null) === null && live.spec?.selector;
  const keepsSize = hasOutgrown(wanted, live);
  if (left.length === 0 && !keepsReplicas && !keepsSize && !takenBack) return wanted;
  const object = withEdits(
    wanted,
    left.map(({ path }) => ({ path, live: undefined })),
  );
  if (takenBack) object.metadata.annotations = { ...object.metadata.annotations, [TAKEN_BACK_ANNOTATION]: takenBack };
  if (keepsReplicas) object.spec.replicas = live.spec.replicas;
  if (keepsSize) object.spec.resources.requests.storage = live.spec.resources.requests.storage;
  return object;
}

/** An object's manifests among those of some releases. */
export function manifestsOf(object: KubeObject, objects: KubeObject[]): KubeObject[] {
  return objects.filter((each) => each.metadata.name === object.metadata.name && keyOf(each) === keyOf(object));
}

/** A controller's edit is taken back once. The object remembers that, so that every later reader knows a repeat. */
function recordOfTakingBack(live: KubeObject, edits: Difference[]): string | undefined {
  const record = fieldsTakenBack(live);
  for (const { path, managers } of edits) {
    for (const { manager } of controllersAmong(managers))
      record.set(manager, [...new Set([...(record.get(manager) ?? []), formatField(path)])]);
  }
  return record.size > 0 ? JSON.stringify(Object.fromEntries(record)) : undefined;
}

/** An object that is being taken from whatever installed it. `asFound`: its manifest has all that its users had set. */
export interface Takeover {
  manifest: KubeObject;
  asFound: boolean;
}

/**
 * `managedFields` with the former users' fields made ours, so that a release can remove them. What holds data, or is taken
 * as it was found, is only released by them, so that fields which the manifest lacks stay. Undefined if there is nothing
 * to take.
 */
export function takenOver(live: KubeObject, takeover?: Takeover): ManagedFieldsEntry[] | undefined {
  const entries = live.metadata.managedFields ?? [];
  const users = takeover ? usersOf(takeover.manifest, live) : [];
  const isFormer = (entry: ManagedFieldsEntry): boolean =>
    !isOurs(entry) && (users.includes(entry) || (entry.manager === FIELD_MANAGER && !entry.subresource));
  const former = entries.filter(isFormer);
  if (former.length === 0 || isNamespace(live)) return undefined;
  const ours = entries.find(isOurs);
  const inherited =
    takeover?.asFound || holdsData(live) || isSecret(live) ? [] : former.map(({ fieldsV1 }) => fieldsV1);
  const fieldsV1 = inherited.reduce(
    union,
    ours?.fieldsV1 ?? { "f:metadata": { "f:labels": { "f:addonctl.dev/addon": {} } } },
  );
  return [
    ...entries.filter((entry) => entry !== ours && !isFormer(entry)),
    {
      manager: FIELD_MANAGER,
      operation: "Apply",
      apiVersion: live.apiVersion,
      fieldsType: "FieldsV1",
      ...ours,
      fieldsV1,
    },
  ];
}
