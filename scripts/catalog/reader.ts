// What a reader of an upstream's support table is, and the pieces that most of them need.

export interface Subject {
  /** Such as `1.14.4`. */
  version: string;
  /** Such as `1.14`. */
  series: string;
}

/** A file on GitHub. Its ref and path may hold `{version}` and `{series}`. */
export interface UpstreamFile {
  /** `OWNER/NAME`. */
  repository: string;
  /** Default: the default branch, at its present commit. */
  ref?: string;
  path: string;
}

export interface Reader extends UpstreamFile {
  kind: "supported" | "tested" | "minimum";
  /** Nothing if the file does not speak of this release. Throws if the file no longer has its form. */
  range(text: string, release: Subject): string | undefined;
  /** Goes before endoflife.date. True: past, on a day that is not known. */
  endOfLife?(text: string, release: Subject): string | true | undefined;
}

const cellsOf = (line: string): string[] =>
  line
    .trim()
    .replace(/^\||\|$/g, "")
    .split(/(?<!\\)\|/)
    .map((cell) =>
      cell
        .replace(/\[([^\]]*)\]\([^)]*\)/g, "$1")
        .replace(/[*`[\]]/g, "")
        .trim(),
    );

/** The rows of every Markdown table that has these columns, each as its cells in them, without links and emphasis. */
export function rowsOf(text: string, ...columns: RegExp[]): string[][] {
  const tables = tablesOf(text).flatMap(([head = [], ...rows]) => {
    const places = columns.map((column) => head.findIndex((cell) => column.test(cell)));
    return places.includes(-1) ? [] : [rows.map((row) => places.map((place) => row[place] ?? ""))];
  });
  if (tables.length === 0) throw new Error(`no table has the columns ${columns.join(" ")}`);
  return tables.flat();
}

/** Each Markdown table as its head and its rows. */
export function tablesOf(text: string): string[][][] {
  const tables = text.matchAll(/^(.*\|.*)\r?\n[ \t|:]*-[-\t |:]*\r?\n((?:.*\|.*(?:\r?\n|$))*)/gm);
  return [...tables].map(([, head = "", body = ""]) => [head, ...body.split("\n").filter(Boolean)].map(cellsOf));
}

/** The minors of Kubernetes that a text names: 29 and 31 for `v1.29.4 - 1.31`. */
export function minorsIn(text: string): number[] {
  return [...text.matchAll(/(?<![\d.])1\.(\d+)/g)].map(([, minor]) => Number(minor));
}

/** From the lowest minor that a text names to the highest. */
export function span(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  const minors = minorsIn(text);
  if (minors.length === 0) throw new Error(`"${text}" names no Kubernetes version`);
  return `>=1.${Math.min(...minors)} <=1.${Math.max(...minors)}`;
}

/** From the lowest minor that a text names. */
export const atLeast = (text: string | undefined): string | undefined => span(text)?.replace(/ .*/, "");

/** Whether a cell such as `v1.14`, `1.14.x` or `1.14 LTS` is about this series. */
export const namesSeries = (cell: string, series: string): boolean => /\d+\.\d+/.exec(cell)?.[0] === series;

/** The first group of a pattern that the file has to hold. */
export function matched(text: string, pattern: RegExp): string {
  const found = pattern.exec(text)?.[1];
  if (found === undefined) throw new Error(`nothing in it is like ${pattern}`);
  return found;
}
