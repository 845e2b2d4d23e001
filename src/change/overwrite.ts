import { isDeepStrictEqual } from "node:util";
import { isMap, type KubeObject, type ManagedFieldsEntry, type Untyped } from "../model/object.ts";
import {
  childAt,
  driftOf,
  type FieldOwner,
  hasKeys,
  itemKeysIn,
  keysLike,
  ownersBelow,
  ownersOf,
  type PathPart,
  valueAt,
} from "./drift.ts";
import { isOurs } from "./field-managers.ts";

/** A field or a list item that the manifest lacks, and that server-side apply would leave, since it is not ours alone. */
export interface Obstacle {
  path: PathPart[];
  /** The others who hold it. Nobody holds a default. */
  managers: ManagedFieldsEntry[];
  /** It is part of an edit that the plan takes back. */
  isDrift?: boolean;
}

/** What edits have put in the place of the former manifests' fields and items, unless the new manifest has it too. */
export function rivalsOf(wanted: KubeObject, live: KubeObject, before: KubeObject[]): Obstacle[] {
  return before
    .flatMap((manifest) => driftOf(manifest, live))
    .filter((edit) => edit.wanted === undefined && valueAt(wanted, edit.path) === undefined)
    .map(({ path, managers }) => ({ path, managers, isDrift: true }));
}

/**
 * What may be why the server refuses a manifest over a live object: the remains of a field that we drop, a default, or
 * someone's field beside one that we add or change. Anything else that others have added is never ours to remove.
 */
export function possibleObstacles(wanted: KubeObject, live: KubeObject): Obstacle[] {
  const search = (next: Untyped, current: Untyped, owners: FieldOwner[], path: PathPart[]): Obstacle[] => {
    const parts = partsOf(next, current, owners);
    const changesHere = parts.some((part) => {
      const [value, old] = [childAt(next, part), childAt(current, part)];
      return value !== undefined && (old === undefined || (typeof value !== "object" && value !== old));
    });
    return parts.flatMap((part) => {
      const [below, here] = [ownersBelow(owners, part), [...path, part]];
      if (childAt(current, part) === undefined || (path.length === 0 && NOT_CONTENT.includes(String(part)))) return [];
      if (childAt(next, part) !== undefined) return search(childAt(next, part), childAt(current, part), below, here);
      const managers = below.map(({ entry }) => entry).filter((entry) => !isOurs(entry));
      const isSuspect = below.length === 0 || (managers.length > 0 && (managers.length < below.length || changesHere));
      return isSuspect ? [{ path: here, managers }] : [];
    });
  };
  return search(wanted, live, ownersOf(live), []);
}

const NOT_CONTENT = ["apiVersion", "kind", "metadata", "status"];

/** A JSON patch that does what applying the manifest would, and removes some obstacles in the same write. */
export function overwritePatch(sent: KubeObject, live: KubeObject, removed: Obstacle[]): Untyped[] {
  const merge = (next: Untyped, current: Untyped, owners: FieldOwner[], path: PathPart[]): Untyped => {
    if (removed.some((obstacle) => isDeepStrictEqual(obstacle.path, path))) return undefined;
    if (next === undefined && !owners.some(({ entry }) => isOurs(entry))) return current;
    // A list item goes with its last holder, whoever else has set a field in it.
    const holdsIt = ({ entry, fields }: FieldOwner): boolean =>
      !isOurs(entry) && (!isMap(path.at(-1)) || "." in fields);
    if (next === undefined && !owners.some(holdsIt)) return undefined;
    const parts = partsOf(next, current, owners);
    if (parts.length === 0) return next === undefined ? current : next;
    const children = parts.flatMap((part) => {
      const child = merge(childAt(next, part), childAt(current, part), ownersBelow(owners, part), [...path, part]);
      return child === undefined ? [] : [[part, child]];
    });
    return Array.isArray(current) ? children.map(([, child]) => child) : Object.fromEntries(children);
  };
  const content = Object.keys({ ...live, ...sent }).filter((key) => !NOT_CONTENT.includes(key));
  return [["metadata", "labels"], ["metadata", "annotations"], ...content.map((key) => [key])].flatMap((path) => {
    const current = valueAt(live, path);
    const value = merge(valueAt(sent, path), current, path.reduce(ownersBelow, ownersOf(live)), path);
    if (isDeepStrictEqual(value, current)) return [];
    return [{ op: value === undefined ? "remove" : "add", path: `/${path.join("/")}`, value }];
  });
}

/** The fields or the items of both sides, the manifest's first. None where the value is only ever written whole. */
function partsOf(wanted: Untyped, live: Untyped, owners: FieldOwner[]): PathPart[] {
  const isAtomic = owners.length > 0 && owners.every(({ fields }) => Object.keys(fields).length === 0);
  if (isMap(live) && (wanted === undefined || isMap(wanted)))
    return isAtomic ? [] : Object.keys({ ...wanted, ...live });
  const keys = itemKeysIn(owners);
  const [example] = keys;
  if (!Array.isArray(live) || !example || !Array.isArray(wanted ?? [])) return [];
  const keyOfItem = (item: Untyped): PathPart => {
    const held = keys.find((key) => hasKeys(item, key));
    const key = held ?? keysLike(item, example);
    if (!held) keys.push(key);
    return key;
  };
  return [...new Set([...(wanted ?? []), ...live].map(keyOfItem))];
}
