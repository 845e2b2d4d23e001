import { isMap, type KubeObject, type Untyped } from "../../model/object.ts";
import { type LeafPath, mapLeaves } from "../values/merge.ts";

/** A text that came out differently in two renders of the same input. */
export interface GeneratedField {
  object: KubeObject;
  path: LeafPath;
  /** These two and `read` give the text itself, where the object holds it in base64. */
  first: string;
  second: string;
  read(other: KubeObject | undefined): string | undefined;
  write(text: string): void;
}

export function generatedFields(object: KubeObject, again: KubeObject): GeneratedField[] {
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
