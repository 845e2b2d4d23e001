import { createReadStream } from "node:fs";
import { type InputDocument, parseDocuments } from "../../../input/documents.ts";
import { LIMITS } from "../../../input/limits.ts";
import { inUtf8, refuseIfTooLarge } from "../../../input/text.ts";

/** In OLM's files, an unquoted `4.10` in these fields is a name or a version. */
export const OLM_FORMAT = {
  textFields: new Set(["name", "package", "packageName", "defaultChannel", "minKubeVersion", "release"]),
};

/** One document's bytes, and the line of the file at which they start. */
export interface Piece {
  bytes: Buffer;
  line: number;
  isJson: boolean;
}

const NEWLINE = 0x0a;
const SPACE = 0x20;
const [DASH, QUOTE, BACKSLASH, OPEN_MAP, CLOSE_MAP, OPEN_LIST, CLOSE_LIST] = Buffer.from('-"\\{}[]');

/** Cuts a YAML stream, or JSON objects back to back, into documents. A whole catalog may be one file of gigabytes. */
export async function* piecesOf(file: string): AsyncGenerator<Piece> {
  let scanner: Scanner | undefined;
  let held: Buffer[] = [];
  let line = 1;
  const take = (last: Buffer): Piece => {
    const piece = { bytes: Buffer.concat([...held, last]), line, isJson: scanner?.wasJson() ?? false };
    for (let at = piece.bytes.indexOf(NEWLINE); at >= 0; at = piece.bytes.indexOf(NEWLINE, at + 1)) line++;
    held = [];
    return piece;
  };
  for await (const chunk of inUtf8(createReadStream(file, { highWaterMark: 2 ** 20 }))) {
    scanner ??= chunk.toString("utf8", 0, 1024).trimStart().startsWith("{") ? jsonScanner() : yamlScanner();
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      if (!scanner.endsDocument(chunk[at] as number)) continue;
      yield take(chunk.subarray(start, at + 1));
      start = at + 1;
    }
    held.push(chunk.subarray(start));
    refuseIfTooLarge(
      held.reduce((sum, { length }) => sum + length, 0),
      `${file}:${line}`,
    );
  }
  yield take(Buffer.alloc(0));
}

interface Scanner {
  endsDocument(byte: number): boolean;
  /** Whether the document that has just ended may go to the fast JSON parser, which sets no limit on nesting. */
  wasJson(): boolean;
}

function yamlScanner(): Scanner {
  /** How many dashes the line has started with; -1 once it has anything else. */
  let dashes = 0;
  return {
    wasJson: () => false,
    endsDocument(byte) {
      const isMarker = dashes === 3 && byte <= SPACE;
      dashes = byte === NEWLINE ? 0 : byte === DASH && dashes >= 0 ? dashes + 1 : -1;
      return isMarker;
    },
  };
}

function jsonScanner(): Scanner {
  let [depth, deepest, inText, isEscaped] = [0, 0, false, false];
  return {
    wasJson: () => deepest <= LIMITS.nesting,
    endsDocument(byte) {
      if (isEscaped) isEscaped = false;
      else if (byte === QUOTE) inText = !inText;
      else if (inText) isEscaped = byte === BACKSLASH;
      else if (byte === OPEN_MAP || byte === OPEN_LIST) deepest = ++depth === 1 ? 1 : Math.max(deepest, depth);
      else if (byte === CLOSE_MAP || byte === CLOSE_LIST) return depth > 0 && --depth === 0;
      return false;
    },
  };
}

/** Parses a piece. Places count lines from the start of its file. */
export function documentsOf(text: string, { line, isJson }: Piece, file: string): InputDocument[] {
  // Padding every piece would take quadratic time, so only a fault pays for it.
  const padded = (): InputDocument[] => parseDocuments("\n".repeat(line - 1) + text, file, OLM_FORMAT);
  try {
    const contents = isJson ? [JSON.parse(text)] : parseDocuments(text, file, OLM_FORMAT).map(({ data }) => data);
    return contents.map((data, index) => ({
      data,
      file,
      placeOf: async (path) => (await padded()[index]?.placeOf(path)) ?? { file, line },
    }));
  } catch {
    return isJson && text.trim() === "" ? [] : padded();
  }
}
