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
const MOST_PAIRS = 10_000;
const LEAST_SHARE = 0.75;
const ITEM_KEYS = ["name", "mountPath", "containerPort", "port", "key"];
// The order of these lists means nothing.
const SETS = new Set<unknown>(["apiGroups", "enum", "required", "resourceNames", "resources", "verbs"]);

/** Every difference between two values. */
export function* changesBetween(before: unknown, after: unknown, path: Path = []): Generator<RawChange> {
  const [from, to] = [normalised(before, path), normalised(after, path)];
  if (from === to) return;
  const [left, right] = [from ?? emptyLike(to), to ?? emptyLike(from)];
  if ((from === undefined || to === undefined) && (isSchemaOfField(path) || isShort(from ?? to))) {
    yield { path, from, to };
  } else if (isMap(left) && isMap(right)) {
    for (const key of new Set([...Object.keys(right), ...Object.keys(left)])) {
      yield* changesBetween(own(left, key), own(right, key), [...path, key]);
    }
  } else if (Array.isArray(left) && Array.isArray(right)) {
    const key = ITEM_KEYS.find((candidate) => [left, right].every((list) => isKeyedBy(list, candidate)));
    if (key) yield* changesByKey(left, right, key, path);
    else if (![left, right].every(isShortAndFlat)) yield* changesByPosition(left, right, path);
    else if (canonicalJson(from) !== canonicalJson(to)) yield { path, from, to };
  } else {
    yield { path, from, to };
  }
}

/** Whether a path leads to the schema of one field of a custom resource. */
export function isSchemaOfField(path: Path): boolean {
  return path.at(-2) === "properties" && path.includes("openAPIV3Schema");
}

/** Null and an empty list are the same as an absent field, as on the server. */
function normalised(value: unknown, path: Path): unknown {
  if (!Array.isArray(value)) return value ?? undefined;
  if (value.length === 0) return undefined;
  return SETS.has(path.at(-1)) && value.every((item) => typeof item === "string") ? value.toSorted() : value;
}

const isShort = (value: unknown): boolean => JSON.stringify(value).length <= LONGEST_WHOLE;
const isShortAndFlat = (list: unknown[]): boolean => list.every((item) => typeof item !== "object") && isShort(list);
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

/** Between equal items, one that is much like a former one is shown as a change to it. */
function* changesInGap(gone: unknown[], come: unknown[], path: Path, start: [number, number]): Generator<RawChange> {
  const isPaired = gone.length === 1 && come.length === 1;
  const unmatched = new Map(gone.map((item, index) => [index, { item, words: wordsOf(item) }]));
  for (const [index, item] of come.entries()) {
    const former = isPaired ? 0 : gone.length * come.length <= MOST_PAIRS ? likest(wordsOf(item), unmatched) : -1;
    yield* changesBetween(unmatched.get(former)?.item, item, [...path, { item: start[1] + index }]);
    unmatched.delete(former);
  }
  for (const [index, { item }] of unmatched)
    yield* changesBetween(item, undefined, [...path, { item: start[0] + index }]);
}

const wordsOf = (item: unknown): Set<string> => new Set(JSON.stringify(item).match(/[\w.-]+/g));

/** The index of the candidate that shares most of the words, or -1 if none shares enough. */
function likest(words: Set<string>, candidates: Map<number, { words: Set<string> }>): number {
  let best = { index: -1, share: LEAST_SHARE };
  for (const [index, other] of candidates) {
    const share = [...words].filter((word) => other.words.has(word)).length / Math.max(words.size, other.words.size);
    if (share > best.share) best = { index, share };
  }
  return best.index;
}

/** `spec.containers[app].image`, or `metadata.labels["example.com/tier"]`. */
export function formatPath(path: Path, shown: (name: string) => string): string {
  const parts = path.map((part) => {
    if (typeof part !== "string") return `[${typeof part.item === "number" ? part.item : shown(part.item)}]`;
    return /^[\w-]+$/.test(shown(part)) ? `.${part}` : `[${JSON.stringify(shown(part))}]`;
  });
  return parts.join("").replace(/^\./, "");
}
