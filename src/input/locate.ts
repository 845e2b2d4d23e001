import { isMap, isNode, isScalar, isSeq, LineCounter, parseAllDocuments } from "yaml";
import type { Place } from "../model/errors.ts";
import { holdsMoreThan } from "./text.ts";

export type FieldPath = readonly PropertyKey[];

/** This parser takes a kilobyte or two for each line or item, so in a file with more, a field is named and not placed. */
const MOST_ITEMS = 100_000;

/**
 * Finds where a field stands in a file, or else its nearest parent. It parses the file again with a slower parser that
 * keeps positions, so load it only once there is something to report.
 */
export function locator(text: string, file: string): (document: number, path: FieldPath) => Place {
  if (holdsMoreThan(text, /[\n,[{]|[-?] /g, MOST_ITEMS)) return () => ({ file });
  const lineCounter = new LineCounter();
  const documents = parseAllDocuments(text, { lineCounter, uniqueKeys: false });
  return (document, path) => {
    let node: unknown = documents[document]?.contents;
    let offset = isNode(node) ? node.range?.[0] : undefined;
    for (const part of path) {
      const pair = isMap(node)
        ? node.items.findLast(({ key }) => isScalar(key) && String(key.value) === part)
        : undefined;
      node = isSeq(node) ? node.items[Number(part)] : pair?.value;
      const marker = pair?.key ?? node;
      if (isNode(marker)) offset = marker.range?.[0] ?? offset;
    }
    if (offset === undefined) return { file };
    const { line, col } = lineCounter.linePos(offset);
    return { file, line, column: col };
  };
}
