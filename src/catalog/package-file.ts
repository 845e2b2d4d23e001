import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type * as z from "zod";
import { checked, type InputDocument, onlyDocument } from "../input/documents.ts";
import { explainIssues } from "../input/explain-issue.ts";
import type { FieldPath } from "../input/locate.ts";
import { readText } from "../input/text.ts";
import { AddonctlError, formatPlace, type Place } from "../model/errors.ts";
import { expandPackage, patchesOf } from "../model/expand-package.ts";
import { isMap, type Untyped } from "../model/object.ts";
import { type Package, releaseSchema } from "../model/package.ts";
import { type PackageFile, packageFileSchema, seriesSchema } from "../model/package-file.ts";
import { compareVersions, firstOfSeries, isInSeries, sameVersion } from "../model/version.ts";

export interface ParsedPackage {
  written: PackageFile;
  pkg: Package;
  warnings: string[];
}

/** Reads one `package.yaml`. A release or series with a field from a later addonctl is skipped, with a warning. */
export async function parsePackage(text: string, file: string): Promise<ParsedPackage> {
  const document = await onlyDocument(text, file, "Package");
  const whole = packageFileSchema.safeParse(document.data).data;
  const { written, warnings } = whole ? { written: whole, warnings: [] } : await withoutUnknown(document);
  const pkg = expandPackage(written);
  const fault = misplaced(written, document.data) ?? repeated(pkg, document.data);
  if (!fault) return { written, pkg, warnings };
  const place = await document.placeOf([...fault.path, "version"]);
  throw new AddonctlError("invalid-package", fault.problem, { place, remedies: [fault.remedy] });
}

interface Misfit {
  path: FieldPath;
  problem: string;
  remedy: string;
}

function repeated({ releases }: Package, data: Untyped): Misfit | undefined {
  const versions = releases.map(({ version }) => version).sort(compareVersions);
  const twice = versions.find((version, index) => index > 0 && sameVersion(version, versions[index - 1] ?? ""));
  if (!twice) return undefined;
  const remedy = "Keep one entry for each version.";
  return { path: pathOfRelease(data, twice), problem: `release ${twice} is listed twice`, remedy };
}

function misplaced({ series: all = [] }: PackageFile, data: Untyped): Misfit | undefined {
  for (const series of all) {
    const stray = series.releases?.find(({ version }) => !isInSeries(version, series.version))?.version;
    const problem = `release ${stray} is not of the series ${series.version}`;
    if (stray) return { path: pathOfRelease(data, stray), problem, remedy: "List it under its own series." };
    const twin = all.find((other) => other !== series && `${series.version}.`.startsWith(`${other.version}.`));
    if (!twin) continue;
    const path = ["series", data.series.findLastIndex(({ version }: Untyped) => version === series.version)];
    return { path, problem: `the series ${series.version} is listed twice`, remedy: "Keep one entry for each series." };
  }
  return undefined;
}

const listIn = (value: unknown): Untyped[] => (Array.isArray(value) ? value : []);

/** Where a release is written or, given one of its fields, the entry from which it has that field. */
export function pathOfRelease(data: Untyped, version: string, field?: PropertyKey): FieldPath {
  const indexIn = (list: unknown): number => listIn(list).findLastIndex((each) => sameVersion(each.version, version));
  const at = listIn(data.series).findLastIndex(({ releases }) => indexIn(releases) >= 0);
  if (at < 0) return ["releases", indexIn(data.releases)];
  const series = data.series[at];
  const line = indexIn(series.releases);
  if (field === undefined || field in series.releases[line]) return ["series", at, "releases", line];
  // A lasting field may be written on any earlier series or patch.
  const own = patchesOf(data).find(({ line }) => sameVersion(line.version, version))?.lasting as Untyped;
  const isOrigin = (entry: Untyped): boolean => own?.[field] !== undefined && entry?.[field] === own[field];
  const origin = listIn(data.series).findIndex((each) => isOrigin(each) || listIn(each.releases).some(isOrigin));
  if (origin < 0) return field in series || !(field in (data.common ?? {})) ? ["series", at] : ["common"];
  const patch = listIn(data.series[origin].releases).findIndex(isOrigin);
  return patch < 0 ? ["series", origin] : ["series", origin, "releases", patch];
}

export interface UnreadableEntry {
  entry: Untyped;
  /** Such as `releases[2]`. */
  name: string;
  place: Place;
  problem: string;
  remedies: string[];
  isUnknownField: boolean;
}

/** The releases and series of a file that do not fit their schema. */
export async function unreadableEntries({ data, placeOf }: InputDocument): Promise<UnreadableEntry[]> {
  const entries: UnreadableEntry[] = [];
  for (const [list, entrySchema] of Object.entries<z.ZodType>({ releases: releaseSchema, series: seriesSchema })) {
    for (const [index, entry] of listIn(data[list]).entries()) {
      const { error } = entrySchema.safeParse(entry);
      if (!error) continue;
      const { path, problem, remedies, isUnknownField } = explainIssues(error.issues, entrySchema, entry);
      const place = await placeOf([list, index, ...path]);
      entries.push({ entry, name: `${list}[${index}]`, place, problem, remedies, isUnknownField });
    }
  }
  return entries;
}

async function withoutUnknown(document: InputDocument): Promise<{ written: PackageFile; warnings: string[] }> {
  const skipped = await unreadableEntries(document);
  const warnings = skipped.map(({ entry, name, place, problem, remedies, isUnknownField }) => {
    if (!isUnknownField) throw new AddonctlError("invalid-package", `${name}: ${problem}`, { place, remedies });
    const what = `${document.data.name} ${entry.version ?? name}`;
    return `${formatPlace(place)}: ${what} is skipped: ${problem}. ${remedies.join(" ")}`;
  });
  const data = isMap(document.data) ? { ...document.data } : document.data;
  for (const list of ["releases", "series"].filter((name) => Array.isArray(data[name])))
    data[list] = listIn(data[list]).filter((each) => !skipped.some(({ entry }) => entry === each));
  return { written: await checked(packageFileSchema, { ...document, data }, "invalid-package"), warnings };
}

/** A file's text with its byte order mark, so that the mark is written back. UTF-16 is written back as UTF-8. */
export function readForEditing(file: string): string {
  const text = readText(file);
  return readFileSync(file, "utf8").startsWith("\uFEFF") ? `\uFEFF${text}` : text;
}

/** Which way round its author keeps a list of releases or of series. */
export function isNewestFirst([first, second]: { version: string }[]): boolean {
  return Boolean(first && second && compareVersions(firstOfSeries(first.version), firstOfSeries(second.version)) > 0);
}

export interface PackageDocument extends InputDocument {
  text: string;
}

export function packageFileIn(directory: string): string | undefined {
  const name = ["package.yaml", "package.yml", "package.json"].find((each) => existsSync(`${directory}/${each}`));
  return name && join(directory, name);
}

/** A package's file as it was written, or nothing if it has none, as in OLM's formats. */
export async function readPackageDocument(directory: string): Promise<PackageDocument | undefined> {
  const file = packageFileIn(directory);
  if (!file) return undefined;
  const text = readText(file);
  const document = await onlyDocument(text, file, "Package").catch(() => undefined);
  return document?.data.kind === "Package" ? { ...document, text } : undefined;
}
