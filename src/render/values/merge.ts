import type { Values } from "../../model/fields.ts";
import { isMap } from "../../model/object.ts";

/** A map that came from YAML or JSON, as against an instance of one of our classes. */
export function isPlainMap(value: unknown): value is Values {
  return isMap(value) && Object.getPrototypeOf(value) === Object.prototype;
}

/** The last layer wins: maps merge and lists replace. A `null` stays, since Helm must see it to drop a chart's default. */
export function mergeValues(...layers: (Values | undefined)[]): Values {
  const merged = new Map<string, unknown>();
  for (const [key, value] of layers.flatMap((layer) => Object.entries(layer ?? {}))) {
    const below = merged.get(key);
    merged.set(key, isPlainMap(below) && isPlainMap(value) ? mergeValues(below, value) : value);
  }
  return Object.fromEntries(merged);
}

export function withoutNulls(values: Values): Values {
  return Object.fromEntries(
    Object.entries(values)
      .filter(([, value]) => value !== null)
      .map(([key, value]) => [key, isPlainMap(value) ? withoutNulls(value) : value]),
  );
}

export type LeafPath = (string | number)[];

/** A copy of the data in which `change` has replaced everything that is neither a map nor a list. */
export function mapLeaves<T>(data: T, change: (leaf: unknown, path: LeafPath) => unknown): T {
  const path: LeafPath = [];
  const below = (value: unknown, key: string | number): unknown => {
    path.push(key);
    const result = copy(value);
    path.pop();
    return result;
  };
  const copy = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(below);
    if (!isPlainMap(value)) return change(value, [...path]);
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, below(item, key)]));
  };
  return copy(data) as T;
}

export function leavesOf(data: unknown): unknown[] {
  return Array.isArray(data) || isPlainMap(data) ? Object.values(data).flatMap(leavesOf) : [data];
}
