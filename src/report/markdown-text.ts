import { oneLine } from "./plain.ts";

// GitHub finds mentions, issue numbers, emoji and links after it has read the escapes, so these are split unseen.
const LINKING = /[@#](?=\w)|:(?=\/\/|[\w+-]+:)|www(?=\.)/gi;
const WORD_JOINER = "\u2060";

/** Text that stays text in a paragraph, a list, a heading or a table's cell. */
export function markdownText(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]|~$#]/g, "\\$&")
    .replace(/^([-+=])|^(\d+)([.)])(?= |$)/, "$2\\$1$3")
    .replace(/[&<>]/g, (character) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[character] ?? "")
    .replace(LINKING, `$&${WORD_JOINER}`);
}

/** The header, the rule below it, and a line for each row. */
export function markdownTable([header = [], ...rows]: string[][]): string[] {
  const line = (cells: string[]): string => `| ${cells.map(markdownText).join(" | ")} |`;
  return [line(header), `|${"---|".repeat(header.length)}`, ...rows.map(line)];
}

export function fenced(language: string, text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${language}\n${text}\n${fence}`;
}
