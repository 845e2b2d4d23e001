import { isDeepStrictEqual } from "node:util";
import { describeObject, type KubeObject, keyOf, refOf } from "../../model/object.ts";
import type { RenderedRelease } from "../../model/rendering.ts";
import { certificatesToRenew } from "./certificates.ts";
import { type GeneratedField, generatedFields } from "./fields.ts";
import { earlierValues, type Piece, piecesOf, restored } from "./pieces.ts";

const PASSWORD_HASH = /\$2[aby]\$\d\d\$/;
const RENEWED = "The chart's generated certificates are replaced: one has expired, is new, or is for other names.";

interface Field extends GeneratedField {
  pieces: Piece[];
  /** Its text in the installed object. */
  old: string | undefined;
}

/** Each generated value with the one that it replaces. A value that stands in several places thus stays one value. */
type Earlier = Map<string, string | undefined>;

/**
 * A chart makes new passwords and certificates at each render. What differs between two renders is what it generated,
 * and this gives those parts of `rendered` the values that they had in `previous`.
 */
export function carryOver(rendered: RenderedRelease, again: RenderedRelease, previous: KubeObject[], now: Date): void {
  const [objects, twins] = [inUse(rendered), inUse(again)];
  const predecessors = predecessorsOf(objects, twins, previous);
  const fields = objects
    .flatMap((object, index) => generatedFields(object, twins[index] ?? object))
    .map((field) => ({
      ...field,
      pieces: piecesOf(field.first, field.second),
      old: field.read(predecessors.get(field.object)),
    }));
  const contents = fields.filter((field) => !isChecksum(field));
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

/** An annotation of a pod template. */
const isChecksum = ({ path }: Field): boolean => path.at(-2) === "annotations" && path[0] !== "metadata";

/** A hook that runs only at the install generates nothing that an upgrade would use. */
function inUse({ objects, hooks }: RenderedRelease): KubeObject[] {
  const later = hooks.filter(({ events }) => events.some((event) => !event.endsWith("install")));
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
  if (!isWhole) return [`The chart generates a new value inside ${place}. To prevent that, set it in the values.`];
  return PASSWORD_HASH.test(first) ? [`${place} keeps its password hash, even if the password has changed.`] : [];
}
