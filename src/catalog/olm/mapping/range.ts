import { parseRange, parseVersion } from "../../../model/version.ts";

const TERM = /^(>=|<=|==|!=|[<>=!])?v?(\d.*)$/;
const WILDCARD = /^(\d+)\.(?:(\d+)\.x|x(?:\.x)?)$/;

/**
 * Spells a range of blang/semver, which OLM uses, so that it holds the same versions in a package. Undefined where OLM
 * could not read it. The two differ in wildcards: npm's `>=2.1.x` starts at 2.1.0's pre-releases, and blang's after them.
 */
export function rangeFromOlm(text: string): string | undefined {
  const alternatives: string[] = [];
  for (const alternative of text.split("||")) {
    let conjunctions = [""];
    for (const term of alternative.replace(/([<>=!])\s+/g, "$1").match(/\S+/g) ?? [""]) {
      const choices = choicesOf(term);
      if (!choices || conjunctions.length * choices.length > MOST_ALTERNATIVES) return undefined;
      conjunctions = conjunctions.flatMap((start) => choices.map((choice) => `${start} ${choice}`.trimStart()));
    }
    alternatives.push(...conjunctions);
  }
  const range = alternatives.join(" || ");
  return parseRange(range) ? range : undefined;
}

const MOST_ALTERNATIVES = 256;

function choicesOf(term: string): string[] | undefined {
  const [, written = "", version = ""] = TERM.exec(term) ?? [];
  const operator = { "==": "", "=": "", "!": "!=" }[written] ?? written;
  const [, major, minor] = WILDCARD.exec(version) ?? [];
  if (major === undefined) {
    const isWhole = /^\d+\.\d+\.\d/.test(version) && parseVersion(version);
    // Build metadata means nothing in OLM's ranges.
    return isWhole ? [operator + version.replace(/\+.*/, "")] : undefined;
  }
  const first = `${major}.${minor ?? 0}.0`;
  const beyond = minor === undefined ? `${Number(major) + 1}.0.0` : `${major}.${Number(minor) + 1}.0`;
  return {
    "": [`>=${first} <${beyond}`],
    "!=": [`<${first}`, `>=${beyond}`],
    ">=": [`>=${first}`],
    ">": [`>=${beyond}`],
    "<": [`<${first}`],
    "<=": [`<${beyond}`],
  }[operator];
}
