// A JSON patch that survives upgrades: its paths pick list items by key, and it says when it no longer fits.

import { diff3Merge } from "node-diff3";
import { keysOf, pointerTo } from "../model/json-pointer.ts";
import { isMap, type KubeObject, splitImage, type Untyped } from "../model/object.ts";
import { withoutDefaults } from "./defaults.ts";
import { formatField, isWithin, namesOn, type PathPart } from "./drift.ts";

/** A number is a place in a list, and `-` its end. */
export type EditPath = (PathPart | number)[];

export interface Edit {
  op: "add" | "replace" | "remove" | "move";
  /** Empty for the whole object. */
  path: EditPath;
  /** For `remove` at a list, the item that goes. For `move`, the place that the item at `path` goes to. */
  value?: unknown;
  /** What the release had there. An edited file or a mirrored image rests on that. */
  was?: unknown;
}

const ITEM = /^\[(.+=.*)\]$/;

export function pointerOf(path: EditPath): string {
  const textOf = (part: EditPath[number]): string => (typeof part === "object" ? formatField([part]) : String(part));
  return pointerTo(path.map(textOf));
}

export function pathOf(pointer: string): EditPath {
  return keysOf(pointer).map((text) => {
    const keys = ITEM.exec(text)?.[1]?.split(",");
    return keys ? Object.fromEntries(keys.map((pair) => pair.split(/=(.*)/s, 2))) : text;
  });
}

const isInsertion = ({ op, path }: Edit): boolean =>
  op === "add" && /^(-|\d+)$/.test(String(path.at(-1))) && !isFreeMap(path.at(-2) ?? "");

/** The field that an edit is about, for people. */
export function fieldOf(edit: Edit): string {
  return formatField(
    (isInsertion(edit) ? edit.path.slice(0, -1) : edit.path).map((part) => (isMap(part) ? part : String(part))),
  );
}

/** Whether two values are the same to the API server. */
export function isEquivalent(a: unknown, b: unknown, names: string[]): boolean {
  const [first, second] = [a, b].map((value) => withoutDefaults(value, names));
  return isWithin(first, second, names) && isWithin(second, first, names);
}

export interface Edited {
  /** Undefined if the edits remove it. */
  object: KubeObject | undefined;
  misfits: Edit[];
  /** They fit, and hide a value that was not there when they were written. */
  overriding: Edit[];
}

/** Makes the edits in a copy of the object. */
export function edited(object: KubeObject, edits: Edit[]): Edited {
  const isRemoved = edits.some(({ op, path }) => op === "remove" && path.length === 0);
  const copy = structuredClone(object);
  const overriding = edits.filter((edit) => overrides(object, edit));
  const misfits = isRemoved ? [] : edits.filter((edit) => !make(copy, structuredClone(edit)));
  return { object: isRemoved ? undefined : copy, misfits, overriding };
}

function overrides(object: KubeObject, edit: Edit): boolean {
  const { op, path, was, value } = edit;
  const item = isInsertion(edit) && isMap(value) && value.name !== undefined ? { name: value.name } : undefined;
  const place = item ? [...path.slice(0, -1), item] : path;
  const current = place.reduce((parent: Untyped, part) => parent?.[keyIn(parent, part)], object);
  if (op === "add") return (item !== undefined || !isInsertion(edit)) && clashes(current, value, namesOn(path));
  return (
    "was" in edit && standsAlone(edit) && [was, value].every((each) => !isEquivalent(each, current, namesOn(path)))
  );
}

/** Whether adding a value changes any part of what is there. */
function clashes(current: Untyped, added: Untyped, names: string[]): boolean {
  if (current === undefined || current === null) return false;
  if (isMap(added)) return Object.keys(added).some((key) => clashes(current[key], added[key], [...names, key]));
  if (!Array.isArray(added) || !Array.isArray(current)) return !isEquivalent(current, added, names);
  return added.some(
    (item) =>
      item?.name &&
      clashes(
        current.find((each) => each?.name === item.name),
        item,
        names,
      ),
  );
}

const LONGEST_SETTING = 60;

/** A number or a word is a setting of its own. A file, an image or a version is an edit of what the release had. */
function standsAlone({ path, was }: Edit): boolean {
  const isEdit =
    typeof was === "string" && (was.length > LONGEST_SETTING || /\n|(?<![.\d])\d+\.\d+\.\d+(?![.\d])/.test(was));
  return typeof was !== "object" && !isEdit && path.at(-1) !== "image";
}

function keyIn(parent: Untyped, part: EditPath[number]): string | number {
  if (!isMap(part)) return Array.isArray(parent) && part === "-" ? parent.length : part;
  const has = (item: Untyped, name: string): string => String(item?.[name] ?? (name === "protocol" ? "TCP" : ""));
  return Array.isArray(parent)
    ? parent.findIndex((item) => Object.entries(part).every(([name, value]) => has(item, name) === String(value)))
    : -1;
}

function make(object: KubeObject, edit: Edit): boolean {
  const { op, path, value } = edit;
  let parent: Untyped = object;
  for (const [index, part] of path.slice(0, -1).entries()) {
    const key = keyIn(parent, part);
    if (key === "__proto__") return false;
    if (typeof parent[key] !== "object" || parent[key] === null) {
      if (op === "move" || (op === "remove" && value === undefined)) return true;
      const next = path[index + 1];
      if (Array.isArray(parent) || isMap(part) || isMap(next) || op === "remove") return false;
      parent[key] = index === path.length - 2 && isInsertion(edit) ? [] : {};
    }
    parent = parent[key];
  }
  const [key, names] = [keyIn(parent, path.at(-1) ?? ""), namesOn(path)];
  if (op === "remove") return remove(parent, key, value, names);
  if (op === "move") {
    if (Array.isArray(parent) && key !== -1) parent.splice(Number(value), 0, ...parent.splice(Number(key), 1));
  } else if (Array.isArray(parent) && op === "add") insert(parent, Number(key), value, names.slice(0, -1));
  else if (key === -1 || key === "__proto__") return false;
  else if (op === "add") parent[key] = merged(parent[key], value, names);
  else {
    const result = "was" in edit && !standsAlone(edit) ? rebased(edit, parent[key], names) : value;
    if (result === undefined) return false;
    parent[key] = result;
  }
  return true;
}

/** Their keys may well be numbers, as in ingress-nginx's map of TCP ports. */
const isFreeMap = (part: EditPath[number]): boolean => /^(data|binaryData|labels|annotations)$/.test(String(part));

function remove(parent: Untyped, key: string | number, item: unknown, names: string[]): boolean {
  if (item !== undefined) {
    // An item that is gone may only have been reworded, and would then come back.
    const index = Array.isArray(parent[key]) ? parent[key].findIndex((each) => isEquivalent(each, item, names)) : -1;
    return index >= 0 && remove(parent[key], index, undefined, names);
  }
  if (!Array.isArray(parent)) delete parent[key];
  else if (Number(key) >= 0) parent.splice(Number(key), 1);
  return true;
}

/** A later release may bring the same item, or one of the same name. */
function insert(list: Untyped[], index: number, item: Untyped, names: string[]): void {
  const isNamed = /\.(env|volumes|(init)?[cC]ontainers|ports|imagePullSecrets)$/.test(`.${names.join(".")}`);
  const twin = list.findIndex((each) =>
    isNamed && item?.name ? each?.name === item.name : isMap(item) && isEquivalent(each, item, names),
  );
  if (twin >= 0) list[twin] = item;
  else list.splice(index, 0, item);
}

/** What a later release has where there was nothing stays, below the edit. */
function merged(current: unknown, added: unknown, names: string[]): unknown {
  if (isMap(current) && isMap(added)) {
    const entries = Object.entries(added).map(([key, value]) => [key, merged(current[key], value, [...names, key])]);
    return { ...current, ...Object.fromEntries(entries) };
  }
  if (!Array.isArray(current) || !Array.isArray(added) || names.at(-1) === "command") return added;
  // A bare word may be another flag's value, so only a whole flag counts as there already.
  const lacking = added.filter((item) => !(String(item).includes("=") && current.includes(item)));
  for (const item of lacking) insert(current, current.length, item, names);
  return current;
}

/** The edit made anew on what the release has now. Undefined if the two cannot be put together. */
function rebased({ was, value }: Edit, current: unknown, names: string[]): unknown {
  if ([was, value].some((each) => isEquivalent(each, current, names))) return value;
  if (Array.isArray(was) && Array.isArray(value) && Array.isArray(current)) return mergedEdits(was, value, current);
  if (typeof was !== "string" || typeof value !== "string" || typeof current !== "string") return undefined;
  if (names.at(-1) === "image") {
    const [before, mine, now] = [was, value, current].map((image) => splitImage(image).repository) as string[];
    const isOnlyMoved = was.slice(before?.length).startsWith(value.slice(mine?.length)) && splitImage(value).tag;
    return isOnlyMoved && splitImage(was).tag === splitImage(value).tag ? mine + current.slice(now?.length) : undefined;
  }
  return mergedEdits(was.split("\n"), value.split("\n"), current.split("\n"))?.join("\n");
}

function mergedEdits<T>(was: T[], mine: T[], theirs: T[]): T[] | undefined {
  const regions = diff3Merge(mine, was, theirs);
  return regions.some(({ conflict }) => conflict) ? undefined : regions.flatMap(({ ok = [] }) => ok);
}
