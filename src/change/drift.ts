import { isDeepStrictEqual } from "node:util";
import { ADDON_LABEL, isMap, type KubeObject, type ManagedFieldsEntry, type Untyped } from "../model/object.ts";
import { meansTheSame } from "./defaults.ts";
import { controllersAmong, fieldsTakenBack, isOurs } from "./field-managers.ts";
import { hasOutgrown, isNamespace, isSecret } from "./kinds.ts";

/** A map's key, or the fields that pick one item of a list. */
export type PathPart = string | Record<string, unknown>;

export interface Difference {
  path: PathPart[];
  /** Undefined for a field or a list item that someone has put in the place of one of the manifest's. */
  wanted: unknown;
  live: unknown;
  /** Who set the live value, or what stands in its place. Nobody, if the field was only deleted. */
  managers: ManagedFieldsEntry[];
}

/** What one manager holds, at and below some field. */
export interface FieldOwner {
  entry: ManagedFieldsEntry;
  fields: Untyped;
}

const IDENTITY = new Set(["apiVersion", "kind", "status", "metadata.name", "metadata.namespace"]);

/** A webhook's server registers these at run time, as Istio's and Knative's do. The manifest has only their first values. */
const REGISTERED =
  /^(webhooks\[[^\]]*\]\.(failurePolicy|rules|(namespace|object)Selector|clientConfig\.service\.path)|spec\.conversion\.webhook\.clientConfig\.service\.path)$/;

/** Fields of which only one may be set, each with the field that holds them. */
const EXCLUSIVE: [parent: RegExp, members: RegExp][] = [
  [/\.env\[[^\]]*\]$/, /^value(From)?$/],
  [/\.valueFrom$/, /Ref$/],
  [/(Probe|\.postStart|\.preStop)$/, /^(exec|httpGet|tcpSocket|grpc|sleep)$/],
  [/\.volumes\[[^\]]*\]$/, /^(?!name$)/],
  [/\.clientConfig$/, /^(url|service)$/],
  [/^spec$/, /^(minAvailable|maxUnavailable)$/],
];

/**
 * The fields of a manifest that someone else has changed. Whoever changes a field takes it from us in `managedFields`, so
 * only fields that we no longer hold are compared. That ignores defaults and mutating webhooks, and means that an object's
 * metadata alone can show that nothing has changed.
 */
export function differences(wanted: KubeObject, live: KubeObject): Difference[] {
  const found = [...compare(wanted, live, ownersOf(live), [])];
  if (hasOutgrown(wanted, live))
    return found.filter(({ path }) => formatField(path) !== "spec.resources.requests.storage");
  return isNamespace(wanted) ? found.filter(({ path }) => path.at(-1) !== ADDON_LABEL) : found;
}

/** The differences that an apply takes back. */
export function driftOf(wanted: KubeObject, live: KubeObject): Difference[] {
  return differences(wanted, live).filter((difference) => !isLeftToOthers(live, difference));
}

/**
 * The one rule for a field that the manifest names and another controller has set. `before` are the manifests that the object
 * had until now: a release that changes such a field is written once, since that is no fight.
 */
export function isLeftToOthers(live: KubeObject, difference: Difference, before: KubeObject[] = []): boolean {
  const { path, wanted, managers } = difference;
  const controllers = controllersAmong(managers);
  if (isFilledIn(live, difference, controllers)) return true;
  if (controllers.length === 0 || before.some((manifest) => !isDeepStrictEqual(valueAt(manifest, path), wanted)))
    return false;
  const [field, takenBack] = [formatField(path), fieldsTakenBack(live)];
  return REGISTERED.test(field) || controllers.some(({ manager }) => takenBack.get(manager)?.includes(field));
}

/** Placeholders that the add-on fills in itself, and a replica count that an autoscaler sets. */
function isFilledIn(
  object: KubeObject,
  { path, wanted, live }: Difference,
  controllers: ManagedFieldsEntry[],
): boolean {
  if (isEmpty(live) && live !== 0) return false;
  const isPlaceholder = wanted === "" || wanted === null || (Array.isArray(wanted) && wanted.length === 0);
  if (path.at(-1) === "caBundle") return isPlaceholder || controllers.length > 0;
  if (path.join(".") === "spec.replicas") {
    return controllers.some(
      ({ manager, subresource }) =>
        subresource === "scale" || /autoscal|hpa|keda|kube-controller-manager/i.test(manager),
    );
  }
  return isPlaceholder && (isSecret(object) || controllers.length > 0);
}

/** The manifest with someone's edits made in it. */
export function withEdits(manifest: KubeObject, edits: Pick<Difference, "path" | "live">[]): KubeObject {
  const edited = structuredClone(manifest);
  for (const { path, live } of edits) {
    const [parent, last = ""] = [valueAt(edited, path.slice(0, -1)), path.at(-1)];
    if (typeof last !== "string") {
      const index = parent.indexOf(childAt(parent, last));
      parent.splice(index < 0 ? parent.length : index, 1, ...(live === undefined ? [] : [live]));
    } else if (live === undefined) delete parent[last];
    else parent[last] = live;
  }
  return edited;
}

/** `spec.containers[name=app].image` */
export function formatField(path: PathPart[]): string {
  const item = (keys: Record<string, unknown>): string => `[${Object.entries(keys).map((pair) => pair.join("="))}]`;
  return path.map((part, index) => (typeof part === "string" ? `${index ? "." : ""}${part}` : item(part))).join("");
}

export function childAt(parent: Untyped, part: PathPart): Untyped {
  if (typeof part === "string") return parent?.[part];
  return Array.isArray(parent) ? parent.find((item) => hasKeys(item, part)) : undefined;
}

export function valueAt(object: KubeObject, path: PathPart[]): Untyped {
  return path.reduce(childAt, object);
}

export function ownersOf(live: KubeObject): FieldOwner[] {
  return (live.metadata.managedFields ?? []).map((entry) => ({ entry, fields: entry.fieldsV1 ?? {} }));
}

export function ownersBelow(owners: FieldOwner[], part: PathPart): FieldOwner[] {
  const key = typeof part === "string" ? `f:${part}` : `k:${JSON.stringify(part)}`;
  return owners.flatMap(({ entry, fields }) => (fields[key] ? [{ entry, fields: fields[key] }] : []));
}

/** The keys of the items that anyone holds. None for a list that is only ever written whole. */
export function itemKeysIn(owners: FieldOwner[]): Record<string, unknown>[] {
  return heldIn(owners, "k:").map((key) => JSON.parse(key));
}

function heldIn(owners: FieldOwner[], prefix: string): string[] {
  const keys = new Set(owners.flatMap(({ fields }) => Object.keys(fields)));
  return [...keys].flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
}

function* compare(wanted: unknown, live: Untyped, owners: FieldOwner[], path: PathPart[]): Generator<Difference> {
  const isAtomic = owners.every(({ fields }) => Object.keys(fields).length === 0);
  if (path.length > 0 && isAtomic && owners.some(({ entry }) => isOurs(entry))) return;
  if (isMap(wanted)) {
    for (const [key, value] of Object.entries(wanted)) {
      if (IDENTITY.has([...path, key].join("."))) continue;
      const below = ownersBelow(owners, key);
      const rival = below.length === 0 && value !== null ? rivalField(key, wanted, owners, path) : undefined;
      if (rival) yield* replacement(path, [key, value], rival, live, owners);
      else yield* compare(value, live?.[key], below, [...path, key]);
    }
    return;
  }
  const keys = itemKeysIn(owners);
  if (Array.isArray(wanted) && keys[0]) {
    let foreign = keys.filter((key) => !wanted.some((item) => hasKeys(item, key)) && isForeign(owners, key));
    for (const item of wanted) {
      const key = keys.find((each) => hasKeys(item, each));
      const part = key ?? keysLike(item, keys[0]);
      const liveItem = childAt(live, part);
      if (key || liveItem) {
        yield* compare(item, liveItem, key ? ownersBelow(owners, key) : [], [...path, part]);
        continue;
      }
      const rival = foreign.find((each) => isSameItem(item, childAt(live, each), each));
      foreign = foreign.filter((each) => each !== rival);
      if (rival) yield* replacement(path, [part, item], rival, live, owners);
      else yield { path: [...path, part], wanted: item, live: undefined, managers: [] };
    }
    return;
  }
  const members = heldIn(owners, "v:");
  if (Array.isArray(wanted) && members.length > 0 && wanted.every((item) => members.includes(JSON.stringify(item))))
    return;
  if (wanted !== null && !isWithin(wanted, live, namesOn(path)))
    yield { path, wanted, live, managers: owners.map(({ entry }) => entry) };
}

/** One edit with two sides: a part of the manifest is gone, and a rival stands in its place. */
function* replacement(
  path: PathPart[],
  [part, wanted]: [PathPart, unknown],
  rival: PathPart,
  liveParent: Untyped,
  owners: FieldOwner[],
): Generator<Difference> {
  const managers = ownersBelow(owners, rival).map(({ entry }) => entry);
  yield { path: [...path, part], wanted, live: undefined, managers };
  yield { path: [...path, rival], wanted: undefined, live: childAt(liveParent, rival), managers };
}

function isForeign(owners: FieldOwner[], part: PathPart): boolean {
  return !ownersBelow(owners, part).some(({ entry }) => isOurs(entry));
}

function rivalField(key: string, wanted: Untyped, owners: FieldOwner[], path: PathPart[]): string | undefined {
  const [, members] = EXCLUSIVE.find(([parent, each]) => each.test(key) && parent.test(formatField(path))) ?? [];
  return heldIn(owners, "f:").find((other) => members?.test(other) && !(other in wanted) && isForeign(owners, other));
}

/** Editing a list item's key, such as a port's number, makes it another item to the server, though not to the editor. */
function isSameItem(wanted: Untyped, live: Untyped, key: Record<string, unknown>): boolean {
  if (!live) return false;
  // A Service's port can only be without a name if it is the only one.
  if ((wanted.name !== undefined && !("name" in key)) || "port" in key) return wanted.name === live.name;
  return Object.keys(wanted).every((field) => field in key || isWithin(wanted[field], live[field]));
}

/** The server's key also holds defaults that the manifest leaves out, and a port's protocol is the one that matters. */
export function hasKeys(item: Untyped, keys: Record<string, unknown>): boolean {
  return Object.entries(keys).every(([name, value]) =>
    isDeepStrictEqual(item?.[name] ?? (name === "protocol" ? "TCP" : value), value),
  );
}

/** An item's key, by the example of another's. Without its default, a TCP port's key would also pick the UDP port. */
export function keysLike(item: Untyped, example: Record<string, unknown>): Record<string, unknown> {
  const whole = { protocol: "TCP", ...item };
  return Object.fromEntries(Object.keys(example).flatMap((name) => (name in whole ? [[name, whole[name]]] : [])));
}

/** The names on the way to a field, without list items. */
export const namesOn = (path: unknown[]): string[] => path.filter((part) => typeof part === "string");

/** Whether a live value says all that the manifest says. The server adds defaults, and drops what is empty. */
export function isWithin(wanted: unknown, live: Untyped, names: string[] = []): boolean {
  if (live === undefined || live === null)
    return isMap(wanted) ? Object.values(wanted).every((value) => isWithin(value, live)) : isEmpty(wanted);
  if (isMap(wanted))
    return Object.entries(wanted).every(
      ([key, value]) => value === null || isWithin(value, live[key], [...names, key]),
    );
  if (!Array.isArray(wanted)) return meansTheSame(wanted, live, names);
  return wanted.length === live.length && wanted.every((item, index) => isWithin(item, live[index], names));
}

function isEmpty(value: unknown): boolean {
  return !value || (typeof value === "object" && Object.keys(value).length === 0);
}
