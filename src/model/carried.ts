// What an adoption has put into a spec, and how that outlives a file which never had it.

import type { Wish } from "./addon.ts";
import { canonicalJson } from "./digest.ts";
import { keysOf, pointerTo } from "./json-pointer.ts";
import { isMap, type Untyped } from "./object.ts";

/** A spec with the parts of another that it lacks, which its `carried` then names. Its own settings win. */
export function carrying(own: Wish, { valuesFrom = [], patches = [], ...settings }: Wish): Wish {
  const spec: Untyped = structuredClone(own);
  const carried: string[] = [];
  const fill = (target: Untyped, source: Untyped, above: string): void => {
    for (const [key, value] of Object.entries(source).filter(
      ([name, each]) => each !== undefined && name !== "__proto__",
    )) {
      const pointer = `${above}${pointerTo([key])}`;
      if (isMap(value) && Object.keys(value).length > 0 && (isMap(target[key]) || target[key] === undefined)) {
        target[key] ??= {};
        fill(target[key], value, pointer);
      } else if (target[key] === undefined) {
        target[key] = value;
        carried.push(pointer);
      }
    }
  };
  fill(spec, settings, "");
  const lacking = <T>(items: T[], present: T[] = []): T[] =>
    items.filter((item) => !present.some((each) => canonicalJson(each) === canonicalJson(item)));
  const [sources, added] = [lacking(valuesFrom, own.valuesFrom), lacking(patches, own.patches)];
  if (sources.length > 0) spec.valuesFrom = [...sources, ...(own.valuesFrom ?? [])];
  if (added.length > 0) spec.patches = [...added, ...(own.patches ?? [])];
  carried.push(...sources.map((_, at) => `/valuesFrom/${at}`), ...added.map((_, at) => `/patches/${at}`));
  return carried.length > 0 ? { ...spec, carried } : own;
}

/** The part of a spec that its `carried` names, and the rest. */
export function splitCarried({ carried = [], ...spec }: Wish): { carried: Wish; own: Wish } {
  const paths = carried.map(keysOf);
  const split = (value: Untyped, open: string[][]): [unknown, unknown] => {
    if (open.some((path) => path.length === 0)) return [value, undefined];
    if (open.length === 0 || typeof value !== "object" || value === null) return [undefined, value];
    const halves = Object.entries(value).map(([key, each]) => ({
      key,
      parts: split(
        each,
        open.flatMap(([first, ...rest]) => (first === key ? [rest] : [])),
      ),
    }));
    const side = (at: 0 | 1): unknown => {
      const kept = halves.filter(({ parts }) => parts[at] !== undefined);
      if (kept.length === 0) return undefined;
      return Array.isArray(value)
        ? kept.map(({ parts }) => parts[at])
        : Object.fromEntries(kept.map(({ key, parts }) => [key, parts[at]]));
    };
    return [side(0), side(1)];
  };
  const [theirs = {}, own = {}] = split(spec, paths);
  return { carried: theirs as Wish, own: own as Wish };
}

/** A spec that replaces a stored one keeps what was carried into that, unless it has its own `carried`. */
export function keepingCarried(next: Wish, stored: Wish | undefined): Wish {
  if (!stored?.carried || next.carried || next.managed === false) return next;
  return carrying(next, splitCarried(stored).carried);
}

/** The Secret in which an adoption stores what looks secret. */
export const adoptedValuesOf = (addon: string): string => `${addon}-adopted-values`;
