import { type Document, isAlias, isMap, isScalar, isSeq, parseAllDocuments, type Scalar } from "yaml";
import { holdsMoreThan } from "../../input/text.ts";
import { type ParseOptions, parseYaml } from "../../input/yaml.ts";
import { isMap as isPlainMap } from "../../model/object.ts";
import type { Data } from "./data.ts";
import { type Span, Text } from "./text.ts";

type Path = (string | number)[];

const AS_WRITTEN: ParseOptions = {
  textFields: new Set(["version", "tag", "semver", "targetRevision", "value", "newTag", "name"]),
};
/** The parser that keeps positions takes a kilobyte or two for each line. */
const MOST_LINES = 100_000;

/**
 * A text's documents, which may itself be a scalar of another, as a patch is. `keep` picks what is needed of each, so
 * that a large repository fits in memory.
 */
export function readYaml(source: Text, file: string, keep = (document: unknown): unknown => document): Data[] {
  let positioned: Document[] | undefined;
  const rawRange = (index: number, path: Path, value: string): [number, number] | undefined => {
    const first = source.value.indexOf(value);
    if (first >= 0 && !source.value.includes(value, first + 1)) return [first, first + value.length];
    if (holdsMoreThan(source.value, /\n/g, MOST_LINES)) return undefined;
    positioned ??= parseAllDocuments(source.value, { uniqueKeys: false, schema: "failsafe" });
    const scalar = positioned[index] && scalarAt(positioned[index], positioned[index].contents, path);
    if (!scalar?.range || scalar.value !== value) return undefined;
    const [start, end] = scalar.range;
    return [scalar.type?.startsWith("BLOCK") ? source.value.indexOf("\n", start) : start, end];
  };
  const locate = (range: [number, number] | undefined, value: string, start: number, end: number): Span | undefined => {
    if (!range) return undefined;
    // Quotes and indentation shift the offsets, and leave the order of a word's occurrences as it is.
    const word = value.slice(start, end);
    if (!word) return source.locate(range[0], range[0]);
    const [inValue, inSource] = [offsetsOf(word, value), offsetsOf(word, source.value.slice(...range))];
    const offset = inValue.length === inSource.length ? inSource[inValue.indexOf(start)] : undefined;
    return offset === undefined ? undefined : source.locate(range[0] + offset, range[0] + offset + word.length);
  };
  const trace = (data: unknown, index: number, path: Path): Data => {
    if (data === null || data === undefined) return undefined;
    if (Array.isArray(data)) return data.map((item, at) => trace(item, index, [...path, at]));
    if (isPlainMap(data))
      return Object.fromEntries(Object.entries(data).map(([key, item]) => [key, trace(item, index, [...path, key])]));
    const value = String(data);
    return Text.of(value, (start, end) => locate(rawRange(index, path, value), value, start, end));
  };
  return parseYaml(source.value, file, AS_WRITTEN).flatMap((document, index) => {
    const data = trace(keep(document), index, []);
    return data === undefined ? [] : [data];
  });
}

function offsetsOf(word: string, text: string): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) offsets.push(at);
  return offsets;
}

/** It follows aliases and merge keys to where the value is written. */
function scalarAt(document: Document, given: unknown, path: Path): Scalar | undefined {
  const node = isAlias(given) ? given.resolve(document) : given;
  const [key, ...rest] = path;
  if (key === undefined) return isScalar(node) ? node : undefined;
  if (isSeq(node)) return scalarAt(document, node.items[Number(key)], rest);
  if (!isMap(node)) return undefined;
  const named = (name: string | number) => node.items.filter((pair) => isScalar(pair.key) && pair.key.value === name);
  const own = named(key).at(-1);
  if (own) return scalarAt(document, own.value, rest);
  const bases = named("<<").flatMap(({ value }) => (isSeq(value) ? value.items : [value]));
  return bases.map((base) => scalarAt(document, base, path)).find(Boolean);
}
