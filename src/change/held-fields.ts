import { isDeepStrictEqual } from "node:util";
import { FIELD_MANAGER, isMap, type KubeObject, type ManagedFieldsEntry, type Untyped } from "../model/object.ts";
import { childAt, type PathPart } from "./drift.ts";
import { isOurs } from "./field-managers.ts";

/** A tree as `managedFields` has it: `f:name` for a field, `k:{…}` or `v:…` for a list's item, `.` for the node itself. */
export interface FieldSet {
  [key: string]: FieldSet | undefined;
}

/** A part of a live object, with what addonctl and what anyone else holds of it. */
export interface Held {
  value: Untyped;
  ours?: FieldSet;
  theirs?: FieldSet;
}

const isFromUs = (entry: ManagedFieldsEntry): boolean => isOurs(entry) || entry.manager === FIELD_MANAGER;

/** Kubernetes works these out again by itself, so nobody has to put them back. */
export const isDerived = ({ manager, subresource }: ManagedFieldsEntry): boolean =>
  subresource === "status" || (manager === "kube-controller-manager" && subresource !== "scale");

export function heldOf(object: KubeObject | undefined): Held {
  const entries = object?.metadata.managedFields ?? [];
  return {
    value: object,
    ours: fieldsOf(entries.filter(isFromUs)),
    theirs: fieldsOf(entries.filter((entry) => !isFromUs(entry) && !isDerived(entry))),
  };
}

export function fieldsOf(entries: ManagedFieldsEntry[]): FieldSet | undefined {
  return entries.map(({ fieldsV1 }) => fieldsV1).reduce(union, undefined);
}

export function union(a: FieldSet | undefined, b: FieldSet | undefined): FieldSet | undefined {
  if (!a || !b) return a ?? b;
  return Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, union(a[key], b[key])]));
}

/** The keys below a node in any of some sets. None for what is only ever written whole. */
export function keysIn(...sets: (FieldSet | undefined)[]): string[] {
  return [...new Set(sets.flatMap((set) => Object.keys(set ?? {})))].filter((key) => key !== ".");
}

export function partOf(key: string): PathPart {
  return key.startsWith("k:") ? JSON.parse(key.slice(2)) : key.slice(2);
}

export function valueBelow(parent: Untyped, key: string): Untyped {
  if (!key.startsWith("v:")) return childAt(parent, partOf(key));
  return Array.isArray(parent) ? parent.find((item) => isDeepStrictEqual(item, JSON.parse(key.slice(2)))) : undefined;
}

export function heldBelow({ value, ours, theirs }: Held, key: string): Held {
  return { value: valueBelow(value, key), ours: ours?.[key], theirs: theirs?.[key] };
}

/** The key of a list's item: one of `known`, or else one made like them. */
export function keyOfItem(item: Untyped, known: string[]): string {
  if (!known[0]?.startsWith("k:")) return `v:${JSON.stringify(item)}`;
  const names = Object.keys(partOf(known[0])).filter((name) => name in item);
  return (
    known.find((key) => valueBelow([item], key)) ??
    `k:${JSON.stringify(Object.fromEntries(names.map((name) => [name, item[name]])))}`
  );
}

/** The part of a set whose members pass a test, which is given the way down to each. */
export function filtered(set: FieldSet, test: (keys: string[]) => boolean, keys: string[] = []): FieldSet | undefined {
  if (Object.keys(set).length === 0) return test(keys) ? set : undefined;
  const kept = Object.entries(set).flatMap(([key, below = {}]) => {
    const rest = filtered(below, test, [...keys, key]);
    return rest ? [[key, rest]] : [];
  });
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** The manifest that a live object was last applied with, but for the fields that others have taken since. */
export function appliedPart(live: KubeObject): KubeObject {
  const part = (value: Untyped, set: FieldSet | undefined): Untyped => {
    const keys = keysIn(set);
    if (keys.length === 0) return value;
    if (Array.isArray(value))
      return value.flatMap((item) => {
        const key = keyOfItem(item, keys);
        return set?.[key] ? [{ item: part(item, set[key]), key }].map(withItsKey) : [];
      });
    return isMap(value)
      ? Object.fromEntries(keys.map((key) => [partOf(key), part(valueBelow(value, key), set?.[key])]))
      : value;
  };
  const { apiVersion, kind, metadata } = live;
  const { ours } = heldOf(live);
  const held = keysIn(ours).length > 0 ? part(live, ours) : {};
  return {
    ...held,
    apiVersion,
    kind,
    metadata: { ...held.metadata, name: metadata.name, namespace: metadata.namespace },
  };
}

export function withItsKey({ item, key }: { item: Untyped; key: string }): Untyped {
  return key.startsWith("k:") ? { ...JSON.parse(key.slice(2)), ...item } : item;
}
