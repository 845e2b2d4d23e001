import type Comparator from "semver/classes/comparator.js";
import Range from "semver/classes/range.js";
import type SemVer from "semver/classes/semver.js";
import cmp from "semver/functions/cmp.js";
import parse from "semver/functions/parse.js";
import { compareText } from "./words.ts";

const parsedVersions = new Map<string, SemVer | null>();
const parsedRanges = new Map<string, Range | null>();
const rangeTests = new Map<string, (version: string) => boolean>();
const MOST_CACHED = 100_000;
const MOST_ALTERNATIVES = 256;

function cached<T>(cache: Map<string, T>, text: string, compute: (text: string) => T): T {
  let value = cache.get(text);
  if (value === undefined) {
    if (cache.size >= MOST_CACHED) cache.clear();
    value = compute(text);
    cache.set(text, value);
  }
  return value;
}

/** A release's version. A leading `v` is accepted, and `1.30` reads as 1.30.0. */
export function parseVersion(text: string): SemVer | null {
  return cached(parsedVersions, text, readVersion);
}

function readVersion(text: string): SemVer | null {
  return parse(/^v?\d+\.\d+$/.test(text) ? `${text}.0` : text);
}

/** `1.14.4` gives `1.14`. */
export function seriesOf(version: string): string | undefined {
  const parsed = parseVersion(version);
  return parsed ? `${parsed.major}.${parsed.minor}` : undefined;
}

/** `1.14` gives `1.14.0`, and `2`, which stands for a whole major, `2.0.0`. A whole version stays as it is. */
export const firstOfSeries = (series: string): string =>
  series + [".0.0", ".0", ""].at(Math.min(series.split(".").length - 1, 2));

export const isInSeries = (version: string, series: string): boolean =>
  `${seriesOf(version)}.`.startsWith(`${series}.`);

/** Whether a range spells out a pre-release, and so asks for them. */
export function namesPrerelease(range = ""): boolean {
  return /\d-\w/.test(range);
}

export function isPrerelease(version: string): boolean {
  return Boolean(parseVersion(version)?.prerelease.length);
}

/** True for two spellings of one release, such as `v1.2.0` and `1.2.0`. Build metadata tells releases apart. */
export function sameVersion(a: string, b: string): boolean {
  return a === b || compareVersions(a, b) === 0;
}

/** Semver's order, with build metadata breaking ties. Unreadable versions come first. */
export function compareVersions(a: string, b: string): number {
  const [left, right] = [parseVersion(a), parseVersion(b)];
  if (left && right) return left.compare(right) || left.compareBuild(right);
  return left ? 1 : right ? -1 : compareText(a, b);
}

/** An npm range. OLM's `==`, `!=` and `!` are accepted too. */
export function parseRange(text: string): Range | null {
  return cached(parsedRanges, text, readRange);
}

function readRange(text: string): Range | null {
  try {
    return new Range(/!|==/.test(text) ? withoutOlmOperators(text) : text, { includePrerelease: true });
  } catch {
    return null;
  }
}

/** npm has no "not equal", so each one splits its alternative into "below" and "above". */
function withoutOlmOperators(range: string): string {
  const split = (alternative: string): string[] => {
    let expanded = [""];
    for (const term of alternative
      .trim()
      .replace(/([<>=!])\s+/g, "$1")
      .split(/\s+/)) {
      const excluded = /^!=?(.+)$/.exec(term)?.[1];
      const choices = excluded ? [`<${excluded}`, `>${excluded}`] : [term.replace(/^==/, "=")];
      expanded = expanded.flatMap((start) => choices.map((choice) => `${start} ${choice}`));
      if (expanded.length > MOST_ALTERNATIVES) throw new RangeError("too many exclusions");
    }
    return expanded;
  };
  return range.split("||").flatMap(split).join(" || ");
}

/** Whether a release's version lies in a range. No range means any version. */
export function satisfies(version: string, range: string | undefined): boolean {
  return withinRange(range)(version);
}

/** `satisfies` for many versions. Planning asks the same again and again, so the answers are kept. */
export function withinRange(range: string | undefined): (version: string) => boolean {
  if (range === undefined) return () => true;
  return cached(rangeTests, range, testFor);
}

function testFor(range: string): (version: string) => boolean {
  const verdicts = new Map<string, boolean>();
  const judge = (version: string): boolean => liesIn(version, range);
  return (version) => cached(verdicts, version, judge);
}

function liesIn(version: string, range: string): boolean {
  // Semver ignores build metadata, but `1.2.0+2` names one release.
  if (range.includes("+") && parseVersion(range)) return sameVersion(version, range);
  const parsed = parseVersion(version);
  // What `Range.test` does, except that it parses each bound again for every test.
  const holds = ({ value, operator, semver }: Comparator): boolean =>
    value === "" || cmp(parsed as SemVer, operator, semver);
  return parsed !== null && (parseRange(range)?.set.some((bounds) => bounds.every(holds)) ?? false);
}

export interface KubernetesVersion {
  major: number;
  minor: number;
  /** Absent: above every patch of the minor. */
  patch?: number;
}

/** Reads `1.30`, `v1.30.4` and `v1.30.4-eks-a737599`, whose vendor suffix means nothing here. */
export function parseKubernetesVersion(text: string): KubernetesVersion | null {
  const match = /^v?(\d{1,4})\.(\d{1,4})(?:\.(\d{1,6}))?(?:[-+][\w.+-]*)?$/.exec(text.trim());
  if (!match) return null;
  const [major, minor] = [Number(match[1]), Number(match[2])];
  return match[3] === undefined ? { major, minor } : { major, minor, patch: Number(match[3]) };
}

/** `v1.30.4+k3s1` gives `1.30`. */
export function minorOf(kubernetes: string): string {
  const version = parseKubernetesVersion(kubernetes);
  return version ? `${version.major}.${version.minor}` : kubernetes;
}

/** `v1.30.4` gives 30. */
export function minorNumber(kubernetes: string): number {
  return parseKubernetesVersion(kubernetes)?.minor ?? Number.NaN;
}

const ABOVE_EVERY_PATCH = 9_999_999;

export function supportsKubernetes(range: string | undefined, kubernetes: string): boolean {
  const version = parseKubernetesVersion(kubernetes);
  return (
    version !== null && satisfies(`${version.major}.${version.minor}.${version.patch ?? ABOVE_EVERY_PATCH}`, range)
  );
}

export function hasUpperBound(kubernetesRange: string | undefined): boolean {
  return !supportsKubernetes(kubernetesRange, "1.9999");
}

/** The versions that lie in both ranges. */
export function intersection(a: string, b: string): string {
  const alternatives = (range: string): string[] =>
    range.split("||").map((each) => (each.includes(" - ") ? parseRange(each)?.range : each.trim()) ?? "");
  return alternatives(a)
    .flatMap((left) => alternatives(b).map((right) => `${left} ${right}`))
    .join(" || ");
}

/** One of Helm's constraints as a range of ours. Helm also takes commas, `=>` for `>=`, and `1.21-0`. */
export function rangeOfConstraint(constraint: string): string {
  return constraint
    .replace(/\s*,\s*/g, " ")
    .replace(/=([<>])/g, "$1=")
    .replace(/(?<![\d.])(\d+\.\d+)-0\b/g, "$1.0-0");
}

/** Whether a range holds only later Kubernetes minors than this one. */
export function needsNewerKubernetes(range: string | undefined, kubernetes: string): boolean {
  const sofar = Array.from({ length: minorNumber(kubernetes) }, (_, minor) => `1.${minor}`);
  return ![...sofar, kubernetes].some((version) => supportsKubernetes(range, version));
}
