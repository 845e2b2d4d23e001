import { diffArrays } from "diff";
import { canonicalJson } from "../../model/digest.ts";
import { isMap, type Untyped } from "../../model/object.ts";

/** Keys of maps, and for an item of a list its name or its index. */
export type Path = (string | { item: string | number })[];

export interface RawChange {
  path: Path;
  from?: unknown;
  to?: unknown;
}

// A value that comes or goes as a whole is taken apart when it would not fit on a line.
const LONGEST_WHOLE = 140;
const MOST_EDITS = 500;
const ITEM_KEYS = ["name", "mountPath", "containerPort", "port", "key"];

/** Every difference between two values. Null and an empty list are the same as an absent field, as on the server. */
export function* changesBetween(before: unknown, after: unknown, path: Path = []): Generator<RawChange> {
  const [from, to] = [before, after].map((value) =>
    value === null || (Array.isArray(value) && value.length === 0) ? undefined : value,
  );
  if (from === to) return;
  const isShort = (from === undefined || to === undefined) && JSON.stringify(from ?? to).length <= LONGEST_WHOLE;
  const [left, right] = [from ?? emptyLike(to), to ?? emptyLike(from)];
  if (!isShort && isMap(left) && isMap(right)) {
    for (const key of new Set([...Object.keys(right), ...Object.keys(left)])) {
      yield* changesBetween(own(left, key), own(right, key), [...path, key]);
    }
  } else if (!isShort && Array.isArray(left) && Array.isArray(right)) {
    const key = ITEM_KEYS.find((candidate) => [left, right].every((list) => isKeyedBy(list, candidate)));
    yield* key ? changesByKey(left, right, key, path) : changesByPosition(left, right, path);
  } else {
    yield { path, from, to };
  }
}

const emptyLike = (value: unknown): unknown => (Array.isArray(value) ? [] : isMap(value) ? {} : undefined);
const own = (map: Record<string, unknown>, key: string): unknown => (Object.hasOwn(map, key) ? map[key] : undefined);

function isKeyedBy(list: Untyped[], key: string): boolean {
  const names = list.map((item) => item?.[key]);
  return names.every((name) => ["string", "number"].includes(typeof name)) && new Set(names).size === list.length;
}

function* changesByKey(before: Untyped[], after: Untyped[], key: string, path: Path): Generator<RawChange> {
  const byKey = (list: Untyped[]): Map<string, unknown> => new Map(list.map((item) => [String(item[key]), item]));
  const [left, right] = [byKey(before), byKey(after)];
  for (const item of new Set([...right.keys(), ...left.keys()])) {
    yield* changesBetween(left.get(item), right.get(item), [...path, { item }]);
  }
  // Init containers run in their order. Elsewhere, the order of named items means little.
  if (path.at(-1) !== "initContainers") return;
  const from = [...left.keys()].filter((name) => right.has(name));
  const to = [...right.keys()].filter((name) => left.has(name));
  if (from.some((name, index) => name !== to[index])) yield { path, from, to };
}

/** Equal items are lined up first, so that one insertion does not show as a change to all that follow it. */
function* changesByPosition(before: unknown[], after: unknown[], path: Path): Generator<RawChange> {
  const runs = diffArrays(before.map(canonicalJson), after.map(canonicalJson), { maxEditLength: MOST_EDITS }) ?? [];
  let [left, right, removed, added] = [0, 0, 0, 0];
  for (const run of runs) {
    if (run.removed) removed += run.count;
    else if (run.added) added += run.count;
    else {
      yield* changesInGap(before.slice(left, left + removed), after.slice(right, right + added), path, [left, right]);
      [left, right, removed, added] = [left + removed + run.count, right + added + run.count, 0, 0];
    }
  }
  yield* changesInGap(before.slice(left), after.slice(right), path, [left, right]);
}

function* changesInGap(gone: unknown[], come: unknown[], path: Path, start: [number, number]): Generator<RawChange> {
  const isPaired = gone.length === come.length;
  for (const [index, item] of isPaired ? [] : gone.entries()) {
    yield* changesBetween(item, undefined, [...path, { item: start[0] + index }]);
  }
  for (const [index, item] of come.entries()) {
    yield* changesBetween(isPaired ? gone[index] : undefined, item, [...path, { item: start[1] + index }]);
  }
}

/** `spec.containers[app].image`, or `metadata.labels["example.com/tier"]`. */
export function formatPath(path: Path, shown: (name: string) => string): string {
  const parts = path.map((part) => {
    if (typeof part !== "string") return `[${typeof part.item === "number" ? part.item : shown(part.item)}]`;
    return /^[\w-]+$/.test(shown(part)) ? `.${part}` : `[${JSON.stringify(shown(part))}]`;
  });
  return parts.join("").replace(/^\./, "");
}
