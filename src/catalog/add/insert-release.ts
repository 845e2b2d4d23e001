import { isMap, isNode, isSeq, parseAllDocuments, type Range, stringify } from "yaml";
import { AddonctlError } from "../../model/errors.ts";
import type { Release } from "../../model/package.ts";

/** Quotes what kubectl's YAML would read as something else. */
const STYLE = { lineWidth: 0, version: "1.1", aliasDuplicateObjects: false } as const;

/** A package file's text with one more release, first or last. Its comments, order and layout stay as they were. */
export function withRelease(original: string, release: Release, isFirst: boolean): string {
  const text = original.replace(/\r(?!\n)/g, "\n");
  const document = [...parseAllDocuments(text, { uniqueKeys: false })].find(({ contents }) => isMap(contents));
  const releases = document?.get("releases", true);
  if (!document || !isSeq(releases)) {
    throw new AddonctlError("invalid-package", "the package's releases come from an alias, which cannot be added to", {
      remedies: ["Write the list right below `releases:`."],
    });
  }
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const [start, end] = releases.range as Range;
  const isJson = isMap(document.contents) && document.contents.flow;
  if (isJson || (releases.flow && releases.items.length > 0)) {
    const item = JSON.stringify(release);
    const comma = releases.items.length > 0 ? ", " : "";
    const last = releases.items.at(-1);
    const at = !isFirst && isNode(last) ? (last.range as Range)[1] : start + 1;
    return text.slice(0, at) + (isFirst ? item + comma : comma + item) + text.slice(at);
  }
  const block = (indent: string): string =>
    stringify([release], STYLE)
      .replace(/^(?=.)/gm, indent)
      .replaceAll("\n", newline);
  if (releases.flow) {
    const [, comment = "", rest = ""] = /^([^\r\n]*)\r?\n?(.*)$/s.exec(text.slice(end)) ?? [];
    return text.slice(0, start).trimEnd() + comment + newline + block("  ") + rest;
  }
  const lineStart = text.lastIndexOf("\n", start) + 1;
  const at = isFirst ? aboveComments(text, lineStart) : endOfLine(text, end);
  const before = text.slice(0, at);
  return before + (before.endsWith("\n") ? "" : newline) + block(text.slice(lineStart, start)) + text.slice(at);
}

/** The comments right above an item belong to it. */
function aboveComments(text: string, lineStart: number): number {
  const lines = text.slice(0, lineStart).split(/(?<=\n)/);
  return lines.slice(0, lines.findLastIndex((line) => !/^\s*#/.test(line)) + 1).join("").length;
}

function endOfLine(text: string, offset: number): number {
  return text.indexOf("\n", offset - 1) + 1 || text.length;
}
