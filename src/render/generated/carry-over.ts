import { createPrivateKey, X509Certificate } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { compareSync } from "bcryptjs";
import { contentsOf } from "../../change/secrets.ts";
import { describeObject, isMap, type KubeObject, keyOf, refOf, type Untyped } from "../../model/object.ts";
import type { RenderedObjects } from "../../model/rendering.ts";
import { type LeafPath, mapLeaves } from "../values/merge.ts";
import { earlierValues, type Piece, piecesOf, restored } from "./pieces.ts";

const PASSWORD_HASH = /\$2[aby]\$\d\d\$[./A-Za-z0-9]{53}/;
/** Bcrypt reads no more of a password. */
const LONGEST_PASSWORD = 72;
const RENEWED = "The chart's generated certificates are replaced: one has expired, is new, or is for other names.";

interface Field extends GeneratedField {
  pieces: Piece[];
  /** Its text in the installed object. */
  old: string | undefined;
}

/** Each generated value with the one that it replaces. A value that stands in several places thus stays one value. */
type Earlier = Map<string, string | undefined>;

/** What an add-on had before a render. */
export interface Previous {
  objects: KubeObject[];
  /** They were rendered from the same files and values. */
  isSameInput: boolean;
  /** What the chart has looked up this time. */
  lookedUp: KubeObject[];
}

/**
 * A chart makes new passwords and certificates at each render. What differs between two renders is what it generated,
 * and this gives those parts of `rendered` the values that they had in `previous`.
 */
export function carryOver(rendered: RenderedObjects, again: RenderedObjects, before: Previous, now: Date): void {
  const previous = before.objects;
  const [objects, twins] = [inUse(rendered, previous), inUse(again, previous)];
  const predecessors = predecessorsOf(objects, twins, previous);
  const fields = objects
    .flatMap((object, index) => generatedFields(object, twins[index] ?? object))
    .map((field) => ({
      ...field,
      pieces: piecesOf(field.first, field.second),
      old: field.read(predecessors.get(field.object)),
    }));
  const generated = fields.filter((field) => !isChecksum(field));
  const passwords = learn(generated.filter(({ first }) => !PASSWORD_HASH.test(first)));
  const contents = generated.filter((field) => !hashesAnotherPassword(field, passwords, before));
  const earlier = learn(contents);
  const renewed = certificatesToRenew(earlier, now);
  if (renewed.some((value) => earlier.get(value))) rendered.warnings.push(RENEWED);
  for (const value of renewed) earlier.set(value, value);
  for (const field of contents) rendered.warnings.push(...restore(field, earlier));

  // A checksum restarts the pods when their configuration changes, so then it has to change too.
  const hasSameData = (object: KubeObject): boolean =>
    ["data", "binaryData"].every((part) => isDeepStrictEqual(object[part], predecessors.get(object)?.[part]));
  if (!rendered.objects.every(hasSameData)) return;
  for (const { write, old, first } of fields.filter(isChecksum)) write(old ?? first);
}

/** A hash differs at each render for its salt alone, and has to follow its password all the same. */
function hashesAnotherPassword({ first, old = "" }: Field, generated: Earlier, before: Previous): boolean {
  const [fresh, stale] = [first, old].map((text) => PASSWORD_HASH.exec(text)?.[0]);
  if (!fresh || !stale) return false;
  const known = [...generated.keys(), ...before.lookedUp.flatMap(contentsOf)];
  const password = known.find((each) => each.length <= LONGEST_PASSWORD && compareSync(each, fresh));
  return password === undefined ? !before.isSameInput : !compareSync(generated.get(password) ?? password, stale);
}

/** An annotation of a pod template. */
const isChecksum = ({ path }: Field): boolean => path.at(-2) === "annotations" && path[0] !== "metadata";

/** A hook that runs only at the install generates nothing that an upgrade would use. Its Secret may outlive a removal, though. */
function inUse({ objects, hooks }: RenderedObjects, previous: KubeObject[]): KubeObject[] {
  const secrets = new Set(previous.filter(({ kind }) => kind === "Secret").map(keyOf));
  const later = hooks.filter(
    ({ object, events }) => secrets.has(keyOf(object)) || events.some((event) => !event.endsWith("install")),
  );
  return [...objects, ...later.map(({ object }) => object)];
}

/** An object with a random name follows the one that has left and whose name has the same fixed parts. */
function predecessorsOf(
  objects: KubeObject[],
  twins: KubeObject[],
  previous: KubeObject[],
): Map<KubeObject, KubeObject | undefined> {
  const byKey = new Map(previous.map((object) => [keyOf(object), object]));
  const keys = new Set(objects.map(keyOf));
  const gone = new Set(previous.filter((object) => !keys.has(keyOf(object))));
  const predecessorOf = (object: KubeObject, twin = object): KubeObject | undefined => {
    const { name } = object.metadata;
    if (name === twin.metadata.name) return byKey.get(keyOf(object));
    const pieces = piecesOf(name, twin.metadata.name);
    const found = [...gone].find(
      (other) =>
        keyOf({ ...refOf(other), name }) === keyOf(object) &&
        earlierValues(pieces, name, other.metadata.name).every(Boolean),
    );
    if (found) gone.delete(found);
    return found;
  };
  return new Map(objects.map((object, index) => [object, predecessorOf(object, twins[index])]));
}

function learn(fields: Field[]): Earlier {
  const earlier: Earlier = new Map();
  // The less fixed text stands around a value, the surer it is found.
  const fixedLength = ({ first, pieces }: Field): number =>
    pieces.reduce((rest, { value }) => rest - value.length, first.length);
  for (const { first, old, pieces } of fields.toSorted((a, b) => fixedLength(a) - fixedLength(b))) {
    const found = old === undefined ? [] : earlierValues(pieces, first, old);
    for (const [index, { value }] of pieces.entries()) earlier.set(value, earlier.get(value) ?? found[index]);
  }
  return earlier;
}

/** Returns warnings. */
function restore({ object, path, first, old, pieces, write }: Field, earlier: Earlier): string[] {
  let text = first;
  let isWhole = true;
  for (const piece of pieces) {
    const line = restored(piece, earlier);
    if (line) text = text.replace(piece.before + piece.value + piece.after, () => line);
    else isWhole = false;
  }
  // A stale line is the lesser harm than a lost password. In a longer text, the value may well be a new one.
  const keepsOld = !isWhole && old !== undefined && !first.trim().includes("\n");
  write(keepsOld ? old : text);
  if (old === undefined) return [];
  const place = `${path.join(".")} of ${describeObject(object)}`;
  if (keepsOld) return [`${place} stays as it is, since its generated part cannot be told from the rest.`];
  return isWhole ? [] : [`The chart generates a new value inside ${place}. To prevent that, set it in the values.`];
}

function parsed<T>(parse: () => T): T | undefined {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

const certificateIn = (text: string): X509Certificate | undefined =>
  text.includes("BEGIN CERTIFICATE") ? parsed(() => new X509Certificate(text)) : undefined;

/**
 * The new certificates and their keys, if the earlier ones cannot stay: one has expired, is for other names, or has no
 * predecessor, which the earlier CA then has not signed. They sign each other, so they change together.
 */
function certificatesToRenew(earlier: Map<string, string | undefined>, now: Date): string[] {
  const certificates = [...earlier].flatMap(([text, old]) => {
    const fresh = certificateIn(text);
    return fresh ? { text, fresh, old: certificateIn(old ?? "") } : [];
  });
  const canStay = ({ fresh, old }: (typeof certificates)[number]): boolean =>
    old !== undefined &&
    new Date(old.validTo) > now &&
    old.subject === fresh.subject &&
    old.subjectAltName === fresh.subjectAltName;
  if (certificates.every(canStay)) return [];
  const isTheirKey = (text: string): boolean => {
    const key = text.includes("PRIVATE KEY") ? parsed(() => createPrivateKey(text)) : undefined;
    return key !== undefined && certificates.some(({ fresh }) => fresh.checkPrivateKey(key));
  };
  return [...certificates.map(({ text }) => text), ...[...earlier.keys()].filter(isTheirKey)];
}

/** A text that came out differently in two renders of the same input. */
interface GeneratedField {
  object: KubeObject;
  path: LeafPath;
  /** These two and `read` give the text itself, where the object holds it in base64. */
  first: string;
  second: string;
  read(other: KubeObject | undefined): string | undefined;
  write(text: string): void;
}

function generatedFields(object: KubeObject, again: KubeObject): GeneratedField[] {
  const fields: GeneratedField[] = [];
  mapLeaves(object, (leaf, path) => {
    const other = path.reduce((parent: Untyped, part) => parent?.[part], again);
    if (typeof leaf !== typeof other || leaf === other) return;
    const isEncoded = (object.kind === "Secret" && path[0] === "data") || path.at(-1) === "caBundle";
    // Latin-1 keeps every byte of a key that is not text.
    const decode = (value: unknown): string =>
      isEncoded ? Buffer.from(String(value), "base64").toString("latin1") : String(value);
    const read = (previous: KubeObject | undefined): string | undefined => {
      const value = counterpart(object, previous, path);
      return typeof value === typeof leaf && value !== "" ? decode(value) : undefined;
    };
    const write = (text: string): void => {
      const parent = path.slice(0, -1).reduce((node: Untyped, part) => node[part], object);
      parent[path.at(-1) ?? ""] = isEncoded
        ? Buffer.from(text, "latin1").toString("base64")
        : typeof leaf === "number"
          ? Number(text)
          : text;
    };
    fields.push({ object, path, first: decode(leaf), second: decode(other), read, write });
  });
  return fields;
}

/** What stands at the same place in another version of an object. Items that have names go by them. */
function counterpart(object: Untyped, other: Untyped, [part, ...rest]: LeafPath): unknown {
  if (part === undefined || other === undefined || other === null) return other;
  const child = object[part];
  const byName = Array.isArray(other) && isMap(child) && child.name !== undefined && rest[0] !== "name";
  return counterpart(child, byName ? other.find((item) => item?.name === child.name) : other[part], rest);
}
