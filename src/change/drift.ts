import { isDeepStrictEqual } from "node:util";
import {
  ADDON_LABEL,
  FIELD_MANAGER,
  isMap,
  type KubeObject,
  type ManagedFieldsEntry,
  type Untyped,
} from "../model/object.ts";
import { hasOutgrown } from "./claim-size.ts";
import { isNamespace, isSecret } from "./kinds.ts";

/** A map's key, or the fields that pick one item of a list. */
export type PathPart = string | Record<string, unknown>;

export interface Difference {
  path: PathPart[];
  wanted: unknown;
  live: unknown;
  /** Who set the live value. Nobody, if the field was deleted. */
  managers: ManagedFieldsEntry[];
}

interface Claim {
  entry: ManagedFieldsEntry;
  fields: Untyped;
}

const IDENTITY = new Set(["apiVersion", "kind", "status", "metadata.name", "metadata.namespace"]);

/**
 * The fields of a manifest that someone else has changed. Whoever changes a field takes it from us in `managedFields`, so
 * only fields that we no longer hold are compared. That ignores defaults and mutating webhooks, and means that an object's
 * metadata alone can show that nothing has changed.
 */
export function differences(wanted: KubeObject, live: KubeObject): Difference[] {
  const claims = (live.metadata.managedFields ?? []).map((entry) => ({ entry, fields: entry.fieldsV1 ?? {} }));
  const found = [...compare(wanted, live, claims, [])];
  if (hasOutgrown(wanted, live))
    return found.filter(({ path }) => formatField(path) !== "spec.resources.requests.storage");
  return isNamespace(wanted) ? found.filter(({ path }) => path.at(-1) !== ADDON_LABEL) : found;
}

/** The differences that an apply takes back. */
export function driftOf(wanted: KubeObject, live: KubeObject): Difference[] {
  return differences(wanted, live).filter((difference) => !isLeftToOthers(wanted, difference));
}

/** Placeholders that the add-on fills in itself, and a replica count that an autoscaler sets. */
export function isLeftToOthers(object: KubeObject, { path, wanted, live, managers }: Difference): boolean {
  if (isEmpty(live) && live !== 0) return false;
  const isPlaceholder = wanted === "" || wanted === null || (Array.isArray(wanted) && wanted.length === 0);
  const programs = managers.filter(({ manager }) => !/^(kubectl|k9s|Mozilla|Lens)/.test(manager));
  if (path.at(-1) === "caBundle") return isPlaceholder || programs.length > 0;
  if (path.join(".") === "spec.replicas") {
    return programs.some(
      ({ manager, subresource }) =>
        subresource === "scale" || /autoscal|hpa|keda|kube-controller-manager/i.test(manager),
    );
  }
  return isPlaceholder && (isSecret(object) || programs.length > 0);
}

export function isOurs({ manager, operation }: ManagedFieldsEntry): boolean {
  return operation === "Apply" && (manager === FIELD_MANAGER || manager.startsWith(`${FIELD_MANAGER}:`));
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

function* compare(wanted: unknown, live: Untyped, claims: Claim[], path: PathPart[]): Generator<Difference> {
  const isAtomic = claims.every(({ fields }) => Object.keys(fields).length === 0);
  if (path.length > 0 && isAtomic && claims.some(({ entry }) => isOurs(entry))) return;
  const below = (key: string): Claim[] =>
    claims.flatMap(({ entry, fields }) => (fields[key] ? [{ entry, fields: fields[key] }] : []));

  if (isMap(wanted)) {
    for (const [key, value] of Object.entries(wanted)) {
      if (!IDENTITY.has([...path, key].join(".")))
        yield* compare(value, live?.[key], below(`f:${key}`), [...path, key]);
    }
    return;
  }
  const itemKeys = [...new Set(claims.flatMap(({ fields }) => Object.keys(fields)))].filter((key) =>
    /^[kv]:/.test(key),
  );
  if (Array.isArray(wanted) && itemKeys[0]?.startsWith("k:")) {
    for (const item of wanted) {
      const key = itemKeys.find((each) => hasKeys(item, JSON.parse(each.slice(2))));
      const part: PathPart = key ? JSON.parse(key.slice(2)) : keysLike(item, itemKeys[0]);
      const liveItem = childAt(live, part);
      if (key || liveItem) yield* compare(item, liveItem, key ? below(key) : [], [...path, part]);
      else yield { path: [...path, part], wanted: item, live: undefined, managers: [] };
    }
    return;
  }
  const isInSet = (item: unknown): boolean => itemKeys.includes(`v:${JSON.stringify(item)}`);
  if (Array.isArray(wanted) && itemKeys.length > 0 && wanted.every(isInSet)) return;
  if (wanted !== null && !isWithin(wanted, live))
    yield { path, wanted, live, managers: claims.map(({ entry }) => entry) };
}

/** The server's key also holds defaults that the manifest leaves out, and a port's protocol is the one that matters. */
function hasKeys(item: Untyped, keys: Record<string, unknown>): boolean {
  return Object.entries(keys).every(([name, value]) =>
    isDeepStrictEqual(item?.[name] ?? (name === "protocol" ? "TCP" : value), value),
  );
}

function keysLike(item: Untyped, example: string): Record<string, unknown> {
  const names = Object.keys(JSON.parse(example.slice(2)));
  return Object.fromEntries(names.filter((name) => name in item).map((name) => [name, item[name]]));
}

/** Whether a live value says all that the manifest says. The server adds defaults, and drops what is empty. */
export function isWithin(wanted: unknown, live: Untyped): boolean {
  if (live === undefined || live === null)
    return isMap(wanted) ? Object.values(wanted).every((value) => isWithin(value, live)) : isEmpty(wanted);
  if (isMap(wanted))
    return Object.entries(wanted).every(([key, value]) => value === null || isWithin(value, live[key]));
  if (!Array.isArray(wanted)) return wanted === live;
  return wanted.length === live.length && wanted.every((item, index) => isWithin(item, live[index]));
}

function isEmpty(value: unknown): boolean {
  return !value || (typeof value === "object" && Object.keys(value).length === 0);
}
