import { Document, isMap, isNode, isScalar, isSeq, type Node, parseAllDocuments, type Range, type YAMLMap } from "yaml";
import { AddonctlError } from "../model/errors.ts";
import type { FieldPath } from "./locate.ts";

/** Whether a new map or list, found by these keys, goes on one line. */
export type IsOneLine = (value: object, keys: string[]) => boolean;

interface Splice {
  start: number;
  end: number;
  text: string;
}

/**
 * Changes a YAML or JSON file's text, and leaves every other byte as it was. Paths and indexes are those of the text
 * that it was made with, whatever has been inserted since.
 */
export class YamlEditor {
  readonly #text: string;
  readonly #file: string;
  readonly #top: Node | null | undefined;
  readonly #isOneLine: IsOneLine;
  readonly #splices: Splice[] = [];

  constructor(text: string, file: string, isOneLine: IsOneLine = () => false) {
    this.#text = text.replace(/\r(?!\n)/g, "\n");
    this.#file = file;
    this.#isOneLine = isOneLine;
    this.#top = [...parseAllDocuments(this.#text, { uniqueKeys: false })].find(({ contents }) =>
      isMap(contents),
    )?.contents;
  }

  /** Sets a field of a map, or removes it. A new one goes before the field `before`, or else last. */
  set(path: FieldPath, key: string, value: unknown, before?: string): void {
    const map = this.#at(path, isMap);
    const index = indexOfKey(map, key);
    const keys = [...path.filter((step) => typeof step === "string"), key];
    const column = this.#columnOf(startOf(map.items[0]?.key ?? map));
    const written = (): string =>
      map.flow
        ? this.#inFlow({ [key]: value })
            .slice(1, -1)
            .trim()
        : this.#block({ [key]: value }, keys.slice(0, -1), column);
    if (index >= 0) {
      if (value === undefined) this.#remove(map, index);
      else this.#replace(startOf(map.items[index]?.key), this.#endOf(map, index), written());
    } else if (value !== undefined) this.#add(map, before ? indexOfKey(map, before) : -1, written(), column);
  }

  /** Puts items into the list that a map has, or is to have, before the one at `index`. */
  insert(path: FieldPath, key: string, index: number, items: unknown[]): void {
    const list = this.#at(path, isMap).get(key, true);
    if (!list || (isSeq(list) && list.items.length === 0)) this.set(path, key, items);
    else {
      const seq = this.#at([...path, key], isSeq);
      const column = this.#columnOf(startOf(seq));
      const keys = [...path.filter((step) => typeof step === "string"), key];
      const written = seq.flow ? items.map((item) => this.#inFlow(item)).join(", ") : this.#block(items, keys, column);
      this.#add(seq, index < seq.items.length ? index : -1, written, column);
    }
  }

  toString(): string {
    const newline = this.#text.includes("\r\n") ? "\r\n" : "\n";
    let [result, done] = ["", 0];
    for (const { start, end, text } of this.#splices.toSorted((a, b) => a.start - b.start)) {
      result += this.#text.slice(done, start) + text.replaceAll("\n", newline);
      done = Math.max(done, end);
    }
    return result + this.#text.slice(done);
  }

  #at<T>(path: FieldPath, isExpected: (node: unknown) => node is T): T {
    const node = path.length > 0 && isMap(this.#top) ? this.#top.getIn(path, true) : this.#top;
    if (isExpected(node)) return node;
    throw new AddonctlError("invalid-input", `${path.join(".")} comes from an alias, which cannot be added to`, {
      place: { file: this.#file },
      remedies: ["Write it out in its place."],
    });
  }

  /** Before the entry at `index`, or last for -1. */
  #add(collection: Collection, index: number, text: string, column: number): void {
    const { flow, items } = collection;
    const indent = " ".repeat(column);
    if (flow && items.length === 0) this.#splice(startOf(collection) + 1, startOf(collection) + 1, text);
    else if (index < 0) {
      const end = this.#endOf(collection, items.length - 1);
      // Comments that are indented further belong to the last entry.
      const at = flow ? end : end + this.#matchAt(end, `[^\\r\\n]*(\\r?\\n {${column + 1},}#[^\\r\\n]*)*`).length;
      this.#splice(at, at, flow ? `, ${text}` : `\n${indent}${text}`);
    } else {
      const start = startOf(entryAt(collection, index).first);
      if (flow) this.#splice(start, start, `${text}, `);
      else if (isMap(collection) && index === 0) this.#splice(start, start, `${text}\n${indent}`);
      else {
        const at = this.#aboveComments(isSeq(collection) ? this.#text.lastIndexOf("-", start - 1) : start);
        this.#splice(at, at, `${indent}${text}\n`);
      }
    }
  }

  /** A comment after the old value stays on the first line of the new one. */
  #replace(start: number, end: number, text: string): void {
    const comment = text.includes("\n") ? this.#matchAt(end, "[ \\t]+#[^\\r\\n]*") : "";
    this.#splice(
      start,
      end + comment.length,
      text.replace(/$/m, () => comment),
    );
  }

  #matchAt(offset: number, pattern: string): string {
    return Object.assign(new RegExp(pattern, "y"), { lastIndex: offset }).exec(this.#text)?.[0] ?? "";
  }

  #remove(map: YAMLMap, index: number): void {
    const next = map.items[index + 1];
    if (index > 0) this.#splice(this.#endOf(map, index - 1), this.#endOf(map, index), "");
    else this.#splice(startOf(map.items[0]?.key), next ? startOf(next.key) : this.#endOf(map, 0), "");
  }

  /** Where an entry's own text ends, without the comments and line breaks after it. */
  #endOf(collection: Collection, index: number): number {
    const { last } = entryAt(collection, index);
    if ((isMap(last) || isSeq(last)) && !last.flow) return this.#endOf(last, last.items.length - 1);
    return this.#text.slice(0, (last.range as Range)[1]).trimEnd().length;
  }

  /** The comments right above an entry belong to it. */
  #aboveComments(offset: number): number {
    const start = offset - this.#columnOf(offset);
    const above = start - 1 - this.#columnOf(start - 1);
    return start > 0 && /^\s*#/.test(this.#text.slice(above, start)) ? this.#aboveComments(above) : start;
  }

  #columnOf(offset: number): number {
    const start = offset > 0 ? this.#text.lastIndexOf("\n", offset - 1) + 1 : 0;
    return offset - start - Number(start === 0 && offset > 0 && this.#text.startsWith("\uFEFF"));
  }

  #splice(start: number, end: number, text: string): void {
    this.#splices.push({ start, end, text });
  }

  #inFlow(value: unknown): string {
    if (isMap(this.#top) && this.#top.flow) return JSON.stringify(value);
    return asYaml(value, [], () => true);
  }

  /** Its first line goes where the caller puts it, and the others are indented to match. */
  #block(value: unknown, keys: string[], column: number): string {
    const isOneLine: IsOneLine = (each, at) => each !== value && this.#isOneLine(each, at);
    return asYaml(value, keys, isOneLine).replace(/\n(?=.)/g, `\n${" ".repeat(column)}`);
  }
}

type Collection = YAMLMap | Extract<Node, { items: unknown[] }>;

const startOf = (node: unknown): number => ((node as Node).range as Range)[0];

const indexOfKey = ({ items }: YAMLMap, name: string): number =>
  items.findLastIndex(({ key }) => isScalar(key) && key.value === name);

function entryAt(collection: Collection, index: number): { first: Node; last: Node } {
  if (!isMap(collection)) return { first: collection.items[index] as Node, last: collection.items[index] as Node };
  const { key, value } = collection.items[index] ?? {};
  return { first: key as Node, last: (isNode(value) ? value : key) as Node };
}

function asYaml(value: unknown, keys: string[], isOneLine: IsOneLine): string {
  // Version 1.1 quotes what kubectl would read as something else.
  const document = new Document(value, { version: "1.1", aliasDuplicateObjects: false });
  const style = (node: unknown, data: unknown, at: string[]): void => {
    if (!isMap(node) && !isSeq(node)) return;
    node.flow = isOneLine(data as object, at);
    if (isSeq(node)) for (const [index, item] of node.items.entries()) style(item, (data as unknown[])[index], at);
    else
      for (const { key, value } of node.items)
        style(value, (data as Record<string, unknown>)[String(key)], [...at, String(key)]);
  };
  style(document.contents, value, keys);
  return document.toString({ lineWidth: 0, directives: false, flowCollectionPadding: false }).trimEnd();
}
