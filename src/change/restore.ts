import { isDeepStrictEqual } from "node:util";
import {
  ADDON_LABEL,
  isMap,
  type KubeObject,
  labelledFor,
  type ManagedFieldsEntry,
  type Untyped,
} from "../model/object.ts";
import { formatField, isWithin, type PathPart } from "./drift.ts";
import { isOurs } from "./field-managers.ts";
import {
  type FieldSet,
  fieldsOf,
  filtered,
  type Held,
  heldBelow,
  heldOf,
  isDerived,
  keyOfItem,
  keysIn,
  partOf,
  union,
  valueBelow,
  withItsKey,
} from "./held-fields.ts";
import { isNamespace } from "./kinds.ts";

/** One object, before and after the steps that are being undone. */
export interface ObjectHistory {
  /** The manifest that it goes back to. */
  manifest: KubeObject;
  /** As it was before the steps. Absent: as the manifest says. */
  before?: KubeObject;
  /** The manifests that the steps applied. */
  written: KubeObject[];
  live?: KubeObject;
}

/** The same for one part of the object. */
interface Part {
  manifest: Untyped;
  before?: Held;
  written: Untyped[];
  live: Held;
  /** The steps deleted it, or what it is a part of, along with whatever others had put in it. */
  isLost: boolean;
}

/**
 * What to apply so that each field that the steps changed is as it was before them, hand edits included, and every
 * other field stays as it is now.
 */
export function restoredManifest({ manifest, before, written, live }: ObjectHistory): KubeObject {
  const isReplaced = before !== undefined && before.metadata.uid !== live?.metadata.uid;
  const hasMoved = !isNamespace(manifest) && labelledFor(live) !== labelledFor(before ?? manifest);
  const { apiVersion, kind, metadata } = manifest;
  const restored = restoredPart({
    manifest,
    before: before && heldOf(before),
    written,
    live: heldOf(live),
    isLost: !live || isReplaced || hasMoved,
  });
  // Owners are named by uid, and the garbage collector would delete an object whose owner has gone in the meantime.
  const { name, namespace, ownerReferences } = metadata;
  const object = {
    ...restored,
    apiVersion,
    kind,
    metadata: { ...restored.metadata, name, namespace, ownerReferences },
  };
  // A Namespace's label decides which manager writes it.
  if (isNamespace(manifest))
    object.metadata.labels = { ...object.metadata.labels, [ADDON_LABEL]: labelledFor(manifest) };
  return JSON.parse(JSON.stringify(object));
}

function restoredPart(part: Part): Untyped {
  const { manifest, before, written, live } = part;
  const known = keysIn(before?.ours, before?.theirs, live.ours, live.theirs);
  if (known.length === 0 || ![manifest, before?.value].some((value) => value && typeof value === "object"))
    return restoredValue(part);
  if (before && before.value === undefined) return isWithin(manifest, undefined) ? manifest : undefined;
  const isGone = live.value === undefined;
  const isLost = part.isLost || (isGone && (manifest === undefined ? written.some(isThere) : isRewritten(part)));
  if (isGone && !isLost && manifest !== undefined) return isWithin(manifest, undefined) ? manifest : undefined;

  const below = (key: string): Untyped =>
    restoredPart({
      manifest: valueBelow(manifest, key),
      before: before && heldBelow(before, key),
      written: written.map((each) => valueBelow(each, key)),
      live: heldBelow(live, key),
      isLost,
    });
  if (known[0]?.startsWith("f:")) {
    const keys = new Set([...Object.keys(manifest ?? {}).map((name) => `f:${name}`), ...known]);
    const fields = [...keys].map((key) => [partOf(key), below(key)]).filter(([, value]) => isThere(value));
    return fields.length > 0 || isMap(manifest) ? Object.fromEntries(fields) : undefined;
  }
  const keys = new Set([...(before?.value ?? []), ...(manifest ?? [])].map((item) => keyOfItem(item, known)));
  const items = [...keys].map((key) => ({ key, item: below(key) })).filter(({ item }) => isThere(item));
  return items.length > 0 || Array.isArray(manifest) ? items.map(withItsKey) : undefined;
}

function restoredValue(part: Part): Untyped {
  const { manifest, before, written, live, isLost } = part;
  const isOursAlone = live.ours !== undefined && live.theirs === undefined;
  const isGone = live.value === undefined;
  if (manifest === undefined) {
    const wasTaken = isOursAlone && written.some(isThere);
    const wasRemoved = isGone && (before?.ours || (before?.theirs && (isLost || written.some(isThere))));
    return wasTaken || wasRemoved ? before?.value : undefined;
  }
  const source = isOursAlone || (isGone && isLost) || isRewritten(part) ? before : live;
  // The manifest's spelling is kept where it can be, since the server adds defaults and rewrites quantities.
  return !source || source.ours || (!source.theirs && isWithin(manifest, source.value)) ? manifest : source.value;
}

const isThere = (value: unknown): boolean => value !== undefined;

/** The releases differ here. That goes back even if it has been edited since, or the add-on would be half of each. */
function isRewritten({ manifest, before, written }: Part): boolean {
  const wasSo = (value: unknown): boolean =>
    before !== undefined && isThere(value) && isDeepStrictEqual(value, before.value);
  return written.some((value) => !isDeepStrictEqual(value, manifest) && !wasSo(value));
}

/**
 * `managedFields` for an object that has just been restored, with each edit held by its editor again. Otherwise it would
 * no longer show as drift, and the next apply would silently drop it. Undefined if there is nothing to hand back.
 */
export function handedBack(
  { manifest, before, live }: ObjectHistory & { live: KubeObject },
  applied: KubeObject,
): ManagedFieldsEntry[] | undefined {
  const entries = live.metadata.managedFields ?? [];
  const [now, then] = [heldOf(live), heldOf(before)];
  const valueAt = (object: Untyped, keys: string[]): Untyped =>
    keys.at(-1) === "." ? isThere(valueAt(object, keys.slice(0, -1))) : keys.reduce(valueBelow, object);
  const has = (set: FieldSet | undefined, keys: string[]): boolean =>
    isThere(keys.filter((key) => key !== ".").reduce((node, key) => node?.[key], set));
  const agree = (a: Untyped, b: Untyped, keys: string[]): boolean =>
    isDeepStrictEqual(valueAt(a, keys), valueAt(b, keys));
  const staysOurs = (keys: string[]): boolean =>
    agree(applied, manifest, keys) || (has(then.ours, keys) && agree(live, before, keys));
  const wasRestored = (keys: string[]): boolean =>
    has(now.ours, keys) && !has(now.theirs, keys) && agree(live, before, keys);

  const result = entries.flatMap((entry) => {
    const fieldsV1 = isOurs(entry) ? filtered(entry.fieldsV1 ?? {}, staysOurs) : entry.fieldsV1;
    return fieldsV1 ? [{ ...entry, fieldsV1 }] : [];
  });
  for (const former of before?.metadata.managedFields ?? []) {
    const fieldsV1 = !isOurs(former) && !isDerived(former) && filtered(former.fieldsV1 ?? {}, wasRestored);
    if (!fieldsV1) continue;
    const same = result.find((entry) => identityOf(entry) === identityOf(former));
    if (same) same.fieldsV1 = union(same.fieldsV1, fieldsV1);
    else result.push({ ...former, fieldsV1 });
  }
  return isDeepStrictEqual(result, entries) ? undefined : result;
}

/** The server keeps one entry for each applier, and one for each updater and API version. */
const identityOf = ({ manager, operation, subresource, apiVersion }: ManagedFieldsEntry): string =>
  [manager, operation, subresource, operation === "Update" && apiVersion].join();

const SERVER_FIELD =
  /^(status|metadata\.(uid|resourceVersion|generation|creationTimestamp|managedFields|annotations\.(deprecated\.daemonset\.|addonctl\.dev\/).*))$/;

/** The fields in which an object is not as it was, bar those that someone else has written since. */
export function unrestoredFields(before: KubeObject, live: KubeObject): string[] {
  const derived = fieldsOf([before, live].flatMap(({ metadata }) => metadata.managedFields ?? []).filter(isDerived));
  function* compare(then: Held, now: Held, path: PathPart[]): Generator<string> {
    if (isDeepStrictEqual(then.value, now.value) || SERVER_FIELD.test(formatField(path))) return;
    const known = keysIn(then.ours, then.theirs, now.ours, now.theirs);
    const values = [then.value, now.value].filter(isThere);
    const isAtomic = known.length === 0 && [now.ours, now.theirs].some(isThere);
    const isMapOfFields = values.every(isMap) && !isAtomic && (values.length > 1 || typeof path.at(-1) === "string");
    const isListOfItems = values.every(Array.isArray) && known.length > 0;
    if (!isMapOfFields && !isListOfItems) return yield* now.theirs ? [] : [formatField(path)];
    const keys = isMapOfFields
      ? values.flatMap(Object.keys).map((name) => `f:${name}`)
      : values.flat().map((item) => keyOfItem(item, known));
    for (const key of new Set(keys)) yield* compare(heldBelow(then, key), heldBelow(now, key), [...path, partOf(key)]);
  }
  const now = heldOf(live);
  return [...compare(heldOf(before), { ...now, theirs: union(now.theirs, derived) }, [])];
}
