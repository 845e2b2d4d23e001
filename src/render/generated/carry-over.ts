import { isDeepStrictEqual } from "node:util";
import { describeObject, groupKind, type KubeObject, keyOf } from "../../model/object.ts";
import type { RenderedRelease } from "../../model/rendering.ts";
import { certificatesToRenew } from "./certificates.ts";
import { type GeneratedField, generatedFields } from "./fields.ts";
import { earlierValues, type Piece, piecesOf } from "./pieces.ts";

const PASSWORD_HASH = /\$2[aby]\$\d\d\$/;

type Field = GeneratedField & { pieces: Piece[] };

/**
 * A chart makes new passwords and certificates at each render. What differs between two renders is what it generated,
 * and this gives those parts of `rendered` the values that they had in `previous`.
 */
export function carryOver(rendered: RenderedRelease, again: RenderedRelease, previous: KubeObject[], now: Date): void {
  const [objects, twins] = [inUse(rendered), inUse(again)];
  const fields = objects
    .flatMap((object, index) => generatedFields(object, twins[index] ?? object))
    .map((field) => ({ ...field, pieces: piecesOf(field.first, field.second) }));
  const earlierObjects = new Map(previous.map((object) => [keyOf(object), object]));
  const predecessors = new Map(objects.map((object) => [object, earlierObjects.get(keyOf(object))]));
  for (const { object, first, pieces } of fields.filter(({ path }) => path.join(".") === "metadata.name")) {
    const isNamesake = (other: KubeObject): boolean =>
      groupKind(other) === groupKind(object) &&
      !objects.some((each) => keyOf(each) === keyOf(other)) &&
      earlierValues(pieces, first, other.metadata.name).every(Boolean);
    predecessors.set(object, previous.find(isNamesake));
  }

  const isChecksum = ({ path }: Field): boolean => path.at(-2) === "annotations" && path[0] !== "metadata";
  const contents = fields.filter((field) => !isChecksum(field));
  const earlier = learn(contents, predecessors);
  const renewed = certificatesToRenew(earlier, now);
  if (renewed.some((value) => earlier.get(value))) {
    rendered.warnings.push(
      "The chart's generated certificates are replaced: one has expired, is new, or is for other names.",
    );
  }
  for (const value of renewed) earlier.delete(value);
  for (const field of contents) {
    field.write(
      field.pieces.reduce((text, { value }) => text.replaceAll(value, () => earlier.get(value) ?? value), field.first),
    );
    rendered.warnings.push(...warningsFor(field, field.read(predecessors.get(field.object)), earlier));
  }

  // A checksum on a pod template restarts the pods when their configuration changes, so then it has to change too.
  const isSame = (object: KubeObject): boolean =>
    ["data", "binaryData"].every((part) => isDeepStrictEqual(object[part], predecessors.get(object)?.[part]));
  if (!rendered.objects.every(isSame)) return;
  for (const field of fields.filter(isChecksum)) field.write(field.read(predecessors.get(field.object)) ?? field.first);
}

/** A hook that runs only at the install generates nothing that an upgrade would use. */
function inUse({ objects, hooks }: RenderedRelease): KubeObject[] {
  return [
    ...objects,
    ...hooks.filter(({ events }) => events.some((event) => !event.endsWith("install"))).map(({ object }) => object),
  ];
}

/** Each generated value with the one that it replaces, so that a value that stands in several places stays one value. */
function learn(
  fields: Field[],
  predecessors: Map<KubeObject, KubeObject | undefined>,
): Map<string, string | undefined> {
  const earlier = new Map<string, string | undefined>();
  // The less fixed text stands around a value, the surer it is found.
  const fixedLength = ({ first, pieces }: Field): number =>
    first.length - pieces.reduce((sum, { value }) => sum + value.length, 0);
  for (const field of fields.toSorted((a, b) => fixedLength(a) - fixedLength(b))) {
    const old = field.read(predecessors.get(field.object));
    const found = old === undefined ? [] : earlierValues(field.pieces, field.first, old);
    for (const [index, { value }] of field.pieces.entries()) earlier.set(value, earlier.get(value) ?? found[index]);
  }
  return earlier;
}

function warningsFor(
  { object, path, first, pieces }: Field,
  old: string | undefined,
  earlier: Map<string, string | undefined>,
): string[] {
  if (old === undefined) return [];
  const place = `${path.join(".")} of ${describeObject(object)}`;
  if (pieces.some(({ value }) => earlier.has(value) && !earlier.get(value))) {
    return [`The chart generates a new value inside ${place}. To fix it, set it in the Addon's values.`];
  }
  return PASSWORD_HASH.test(first)
    ? [`${place} keeps its password hash, even if the password in the values has changed.`]
    : [];
}
