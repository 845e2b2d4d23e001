import yaml from "js-yaml";
import { AddonctlError } from "../model/errors.ts";
import { LIMITS } from "./limits.ts";
import { holdsMoreThan } from "./text.ts";
import { KUBECTL_SCHEMA, WRITING_SCHEMA, WrittenNumber } from "./yaml-schema.ts";

export interface ParseOptions {
  /** Fields whose numbers are read as the text that was written. */
  textFields?: ReadonlySet<string>;
  /** Fields that hold the user's own data, below which `textFields` means nothing. */
  opaqueFields?: ReadonlySet<string>;
  /** A repeated key is an error. */
  uniqueKeys?: boolean;
}

/** Every document of a YAML or JSON file, read as kubectl reads it. An empty document is `null`. */
export function parseYaml(text: string, file: string, options: ParseOptions = {}): unknown[] {
  // `json` lets the last of two equal keys win, as in kubectl.
  const settings = {
    schema: KUBECTL_SCHEMA,
    json: !options.uniqueKeys,
    maxDepth: LIMITS.nesting,
    maxTotalMergeKeys: LIMITS.values,
  };
  if (holdsMoreThan(text, /\r\n?|\n|\\.|''/g, LIMITS.linesAndEscapes)) throw tooLarge(TOO_MANY_LINES, file);
  try {
    return expand(
      yaml.loadAll(withoutMarks(text), undefined, { ...settings, listener: earlyGuard(file) }),
      file,
      options,
    );
  } catch (cause) {
    throw cause instanceof yaml.YAMLException ? syntaxError(cause, file) : cause;
  }
}

/** Files that were joined keep their byte order marks, and js-yaml knows only the first. */
export function withoutMarks(text: string): string {
  return text.replace(/^\uFEFF/gm, "");
}

export function toYaml(data: unknown): string {
  return yaml.dump(data, { schema: WRITING_SCHEMA, noRefs: true, lineWidth: -1, skipInvalid: true });
}

/** Counts values and their text, and refuses the file once either is past `slack` times its limit. */
function scales(file: string, slack: number): (value: unknown, key?: string) => void {
  let values = 0;
  let characters = 0;
  return (value, key = "") => {
    characters += key.length + (typeof value === "string" ? value.length : 0);
    if (value instanceof WrittenNumber) characters += value.text.length;
    if (++values > slack * LIMITS.values) throw tooLarge(TOO_MANY_VALUES, file);
    if (characters > slack * LIMITS.fileBytes) throw tooLarge(TOO_MUCH_TEXT, file);
  };
}

/** Stops the parser before it fills the heap. It reports a value up to twice, and its key besides. */
function earlyGuard(file: string): yaml.LoadOptions["listener"] {
  const weigh = scales(file, 3);
  return (event, { result }) => event === "close" && weigh(result);
}

/** Copies what aliases share, so that changing one place never changes another, and counts it against the limits. */
function expand(documents: unknown[], file: string, { textFields, opaqueFields }: ParseOptions): unknown[] {
  const weigh = scales(file, 1);
  const copy = (value: unknown, depth: number, isText: boolean, isOpaque: boolean, name?: string): unknown => {
    weigh(value, name);
    if (typeof value !== "object" || value === null) return value ?? null;
    if (value instanceof WrittenNumber) return isText ? value.text : value.value;
    if (depth > LIMITS.nesting) throw tooLarge(TOO_DEEP, file);
    if (Array.isArray(value)) return value.map((item) => copy(item, depth + 1, isText, isOpaque));
    const map: Record<string, unknown> = { ...value };
    for (const key in map) {
      const isTextField = !isOpaque && textFields?.has(key) === true;
      map[key] = copy(map[key], depth + 1, isTextField, isOpaque || opaqueFields?.has(key) === true, key);
    }
    return map;
  };
  return documents.map((document) => copy(document, 0, false, false));
}

const TOO_DEEP = `is nested deeper than the limit of ${LIMITS.nesting} levels`;
const TOO_MANY_LINES = `holds more than the limit of ${LIMITS.linesAndEscapes} lines and escapes`;
const TOO_MANY_VALUES = `holds more than the limit of ${LIMITS.values} values once its aliases are expanded`;
const TOO_MUCH_TEXT = `is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MiB once its aliases are expanded`;

function tooLarge(problem: string, file: string): AddonctlError {
  return new AddonctlError("limit-exceeded", problem, {
    place: { file },
    remedies: ["Split the file, or look for an alias that refers to itself or is repeated many times over."],
  });
}

/** The alias, tag or handle that js-yaml's reason quotes. */
const QUOTED_TEXT = / (".*"|!<.*>)|: .*/s;

/** Leaves out all text of the file, which could be a secret. */
function syntaxError({ reason, mark }: yaml.YAMLException, file: string): AddonctlError {
  if (reason.includes("maxDepth")) return tooLarge(TOO_DEEP, file);
  if (reason.includes("maxTotalMergeKeys")) return tooLarge(TOO_MANY_VALUES, file);
  const [line = ""] = mark?.buffer.slice(mark.position - mark.column).split(/[\r\n]/, 1) ?? [];
  return new AddonctlError("invalid-input", `not valid YAML: ${reason.replace(QUOTED_TEXT, "")}`, {
    place: mark ? { file, line: mark.line + 1, column: mark.column + 1 } : { file },
    remedies: [syntaxRemedy(reason, line, mark?.buffer ?? "")],
  });
}

function syntaxRemedy(reason: string, line: string, text: string): string {
  if (reason.includes("null byte")) return "Save the file as UTF-8.";
  if (reason.includes("duplicated mapping key"))
    return "Keep one of the two keys. If another document begins here, put a line with --- before it.";
  if (/^\s*\t/.test(line)) return "Indent with spaces, not tabs.";
  if (/(^|:)\u00A0/m.test(text)) return "Replace the file's no-break spaces with plain ones.";
  if (line.startsWith("```")) return "Remove the lines of Markdown's code fence.";
  if (/^\s*[{[]/.test(text.replace(/^\s*\/\/.*/gm, "")) && /(^|\s)\/[/*]/m.test(text))
    return "Remove the comments, which JSON does not have.";
  if (/:\s+>\S*\d|:\s+\*(\s*$|\.)/.test(line)) return 'Put the range in quotes, as in version: ">=1.2.0".';
  if (/\b(alias|tag)\b/.test(reason)) return "Put a value that begins with * or ! in quotes.";
  return "Check the indentation, quotes and brackets at that line and the one before it.";
}
