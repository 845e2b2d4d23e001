// How an object that something else installed differs from its manifest.
import { isDeepStrictEqual } from "node:util";
import { diffArrays } from "diff";
import { ADDON_LABEL, isMap, type KubeObject, type ManagedFieldsEntry, type Untyped } from "../model/object.ts";
import { withoutDefaults } from "./defaults.ts";
import { differences, formatField, isLeftToOthers, isWithin, namesOn, type PathPart, withEdits } from "./drift.ts";
import { controllersAmong } from "./field-managers.ts";
import { type FieldSet, fieldsOf, keyOfItem, keysIn, partOf } from "./held-fields.ts";
import { holdsData, isCustomResource, isSecret } from "./kinds.ts";
import { splitValues } from "./secret-fields.ts";
import { type Edit, type EditPath, isEquivalent } from "./strict-patch.ts";

/** The reconcilers that install add-ons. What they have set is the user's, unlike what an operator or an autoscaler sets. */
const GITOPS =
  /^(helm-controller|kustomize-controller|argocd-(application-)?controller|olm|catalog|eks|kube-addon-manager)$/;

const NOT_CONTENT = new Set([
  ...["apiVersion", "kind", "status", `metadata.labels.${ADDON_LABEL}`],
  ...[
    "name",
    "namespace",
    "uid",
    "resourceVersion",
    "generation",
    "creationTimestamp",
    "managedFields",
    "ownerReferences",
  ].map((name) => `metadata.${name}`),
  "metadata.annotations.deployment.kubernetes.io/revision",
  "metadata.annotations.deprecated.daemonset.template.generation",
]);

/** The managers that installed an object or edited it by hand. Whoever else holds a field keeps it. */
export function usersOf(manifest: KubeObject, live: KubeObject): ManagedFieldsEntry[] {
  const entries = (live.metadata.managedFields ?? []).filter(
    // Taking the note of a restart from the pods would restart them again.
    ({ subresource, manager }) => subresource !== "status" && manager !== "kubectl-rollout",
  );
  const controllers = controllersAmong(entries);
  return entries.filter(
    (entry) =>
      !controllers.includes(entry) ||
      GITOPS.test(entry.manager) ||
      (entry.operation === "Update" && holdsAsWritten(manifest, live, entry.fieldsV1)),
  );
}

/** An update takes only the fields that it changes, so one that holds a field as the manifest has it created the object. */
function holdsAsWritten(wanted: Untyped, live: Untyped, set: FieldSet | undefined): boolean {
  if (!set || wanted === undefined || wanted === null) return false;
  if (keysIn(set).length === 0)
    return typeof wanted !== "number" && !isWithin(wanted, undefined) && isWithin(wanted, live);
  return isMap(wanted) && Object.keys(wanted).some((key) => holdsAsWritten(wanted[key], live?.[key], set[`f:${key}`]));
}

/** Whether writing the manifest in place of an edit would lose a setting. A release's own labels are none. */
export function isLoss({ op, path }: Edit): boolean {
  return op === "add" || (op !== "remove" && !path.includes("metadata"));
}

/** Whether an edit's value may be a secret, by the names around it and by its looks. */
export function looksSecret(object: KubeObject, { path, value }: Edit, previous?: Edit): boolean {
  if (isSecret(object) && path[0] === "data") return true;
  const [item, last] = [path.at(-2), namesOn(path).findLast((name) => name !== "-") ?? ""];
  // A flag's value may follow it as an item of its own.
  const flag =
    path.at(-1) === "-" && typeof previous?.value === "string" && !previous.value.includes("=") ? [previous.value] : [];
  return splitValues({ edit: [{ ...(isMap(item) && item), [last]: [...flag, value].flat() }] }, [])[1] !== undefined;
}

/** A part of the live object, with what its users and what anyone holds of it. Nothing is held below a whole value. */
interface Place {
  path: EditPath;
  users: FieldSet | undefined;
  all: FieldSet | undefined;
  isWhole: boolean;
}

function below({ path, users, all, isWhole }: Place, key: string, part: EditPath[number]): Place {
  const isInWhole = isWhole || (path.length > 0 && all !== undefined && Object.keys(all).length === 0);
  return { path: [...path, part], users: users?.[key], all: all?.[key], isWhole: isInWhole };
}

/**
 * The edits that turn a manifest into what its users have made of the live object. Defaults, and what controllers have
 * set, are no part of them. Each `replace` has its `was`.
 */
export function foundEdits(manifest: KubeObject, live: KubeObject): Edit[] {
  const left = differences(manifest, live).filter((difference) => isLeftToOthers(live, difference));
  const entries = live.metadata.managedFields ?? [];
  const root = { path: [], users: fieldsOf(usersOf(manifest, live)), all: fieldsOf(entries), isWhole: !entries.length };
  const comparison = new Comparison(manifest);
  return [...comparison.maps(withEdits(manifest, left), live, root)];
}

class Comparison {
  private readonly hasDefaults: boolean;
  /** No release ever takes a field away from such an object, so what the manifest lacks stays as it is. */
  private readonly keepsExtras: boolean;

  constructor(manifest: KubeObject) {
    this.hasDefaults = !isCustomResource(manifest);
    this.keepsExtras = holdsData(manifest) || isSecret(manifest);
  }

  *maps(wanted: Untyped, live: Untyped, place: Place): Generator<Edit> {
    for (const key of new Set([...Object.keys(wanted), ...Object.keys(live)])) {
      const at = below(place, `f:${key}`, key);
      const [ours, theirs] = [wanted[key] ?? undefined, live[key] ?? undefined];
      if (NOT_CONTENT.has(at.path.join("."))) continue;
      if (theirs === undefined) yield* this.absent(ours, at);
      else if (ours !== undefined) yield* this.values(ours, theirs, at);
      else if (["metadata", "labels", "annotations"].includes(key)) yield* this.maps({}, theirs, at);
      else {
        const value = this.extra(theirs, at, live);
        if (value !== undefined) yield { op: "add", path: at.path, value };
      }
    }
  }

  private *absent(wanted: Untyped, at: Place): Generator<Edit> {
    // Labels go one by one, so that those of a later release arrive.
    if (isMap(wanted) && /^(metadata|labels|annotations)$/.test(String(at.path.at(-1))))
      yield* this.maps(wanted, {}, at);
    // The server drops what is empty, but not an empty entry of these, nor a volume's `emptyDir: {}`.
    else if (
      !isWithin(wanted, undefined) ||
      /^(data|labels|annotations|volumes)$/.test(namesOn(at.path).at(-2) ?? "")
    ) {
      if (wanted !== undefined) yield { op: "remove", path: at.path };
    }
  }

  private *values(wanted: unknown, live: unknown, at: Place): Generator<Edit> {
    if (isMap(wanted) && isMap(live)) yield* this.maps(wanted, live, at);
    else if (Array.isArray(wanted) && Array.isArray(live)) yield* this.lists(wanted, live, at);
    else if (!isWithin(wanted, live, namesOn(at.path)) && !this.isDefault(wanted, live, at))
      yield { op: "replace", path: at.path, value: live, was: wanted };
  }

  /** The server takes an empty scalar for none, and fills it in. */
  private isDefault(wanted: unknown, live: unknown, { path }: Place): boolean {
    const isAllocated = /^spec\.(clusterIP|ports\.nodePort)$/.test(namesOn(path).join("."));
    return (
      this.hasDefaults &&
      !wanted &&
      (isAllocated || (wanted === "" && withoutDefaults(live, namesOn(path)) === undefined))
    );
  }

  /** What users have set of a value that the manifest lacks. */
  private extra(live: unknown, at: Place, parent?: Untyped): unknown {
    if (this.keepsExtras && !at.isWhole) return undefined;
    const held = usersPart(live, at);
    return this.hasDefaults && held !== undefined ? withoutDefaults(held, namesOn(at.path), parent) : held;
  }

  private *lists(wanted: Untyped[], all: Untyped[], place: Place): Generator<Edit> {
    const [names, keys] = [namesOn(place.path), keysIn(place.all)];
    const placeOf = (item: Untyped, part: EditPath[number]): Place => below(place, keyOfItem(item, keys), part);
    const keyOf = itemKeys([wanted, all], keys);
    const isSame = (a: Untyped, b: Untyped): boolean =>
      keyOf ? isDeepStrictEqual(keyOf(a), keyOf(b)) : isEquivalent(a, b, names);
    const extraOf = (item: Untyped): unknown =>
      this.extra(item, { ...placeOf(item, 0), path: place.path }) ?? (placeOf(item, 0).users && item);
    const live = all.filter((item) => wanted.some((each) => isSame(each, item)) || extraOf(item) !== undefined);
    const { path } = place;
    const at = (index: number, isLast: boolean): EditPath => [...path, isLast ? "-" : index];
    if (keyOf) {
      const has = (items: Untyped[]) => (item: Untyped) => items.some((each) => isSame(each, item));
      for (const item of wanted.filter((each) => !has(live)(each)))
        yield { op: "remove", path: [...path, keyOf(item)] };
      const order = wanted.filter(has(live));
      for (const [index, item] of live.filter(has(wanted)).entries()) {
        const from = order.findIndex((each) => isSame(each, item));
        if (from !== index) yield { op: "move", path: [...path, keyOf(item)], value: index };
        order.splice(index, 0, ...order.splice(from, 1));
        yield* this.values(order[index], item, placeOf(item, keyOf(item)));
      }
      for (const [index, item] of live.entries())
        if (!has(wanted)(item))
          yield { op: "add", path: at(index, !live.slice(index).some(has(wanted))), value: extraOf(item) };
      return;
    }
    const runs = diffArrays(wanted, live, { comparator: isSame });
    const appended = runs.at(-1)?.added && !runs.at(-2)?.removed ? (runs.pop()?.value ?? []) : [];
    const isChanged = runs.some(({ added, removed }) => added || removed);
    // Words such as a container's arguments mean something only in their places, and so are edited like a file.
    if (isChanged && !wanted.some(isMap))
      yield { op: "replace", path, was: wanted, value: live.slice(0, live.length - appended.length) };
    else if (isChanged) {
      for (const item of runs.flatMap(({ removed, value }) => (removed ? value : [])))
        yield { op: "remove", path, value: item };
      const kept = runs.flatMap(({ added, removed, value }) => (removed ? [] : value.map((item) => ({ item, added }))));
      for (const [index, { item, added }] of kept.entries())
        if (added) yield { op: "add", path: at(index, false), value: extraOf(item) };
    }
    for (const item of appended) yield { op: "add", path: at(0, true), value: extraOf(item) };
  }
}

/** What tells a list's items apart, if anything does: their names, or else the server's keys. */
function itemKeys(lists: Untyped[][], held: string[]): ((item: Untyped) => PathPart) | undefined {
  const serverKey = held[0]?.startsWith("k:") ? Object.keys(partOf(held[0])) : undefined;
  for (const names of [["name"], ...(serverKey ? [serverKey] : [])]) {
    const keyOf = (item: Untyped): Record<string, unknown> =>
      Object.fromEntries(names.map((name) => [name, item?.[name] ?? (name === "protocol" ? "TCP" : undefined)]));
    const fits = (items: Untyped[]): boolean =>
      items.every((item) => Object.values(keyOf(item)).every((value) => /^[^,]+$/.test(String(value ?? "")))) &&
      new Set(items.map((item) => formatField([keyOf(item)]))).size === items.length;
    if (lists.every(fits)) return keyOf;
  }
  return undefined;
}

function usersPart(live: Untyped, place: Place): unknown {
  if (place.isWhole || !place.users) return place.isWhole ? live : undefined;
  const keys = keysIn(place.all);
  if (keys.length === 0 || typeof live !== "object" || live === null) return live;
  const parts = Object.entries(live).flatMap(([name, value]): [string, unknown][] => {
    const part = usersPart(value, below(place, Array.isArray(live) ? keyOfItem(value, keys) : `f:${name}`, name));
    return part === undefined ? [] : [[name, part]];
  });
  if (parts.length === 0) return undefined;
  return Array.isArray(live) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
}
