// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it is there to find
const CONTROL = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

/** Makes control characters visible, so that text from a catalog or a cluster cannot drive the terminal. */
export function plain(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(CONTROL, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function oneLine(text: string): string {
  return plain(text).replace(/\s+/g, " ").trim();
}

export function indented(text: string, prefix = "  "): string {
  return text.replace(/^(?=.)/gm, prefix);
}

/** Left-aligned columns, as kubectl prints them. */
export function table(rows: string[][]): string {
  const cells = rows.map((row) => row.map(oneLine));
  const widths: number[] = [];
  for (const row of cells) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  }
  return cells
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

/** A paragraph with a title, or none where there are no lines. */
export function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? [`${title}:\n${indented(lines.join("\n"))}`] : [];
}
