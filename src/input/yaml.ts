import yaml from "js-yaml";
import { AddonctlError } from "../model/errors.ts";
import { LIMITS } from "./limits.ts";
import { KUBECTL_SCHEMA, WRITING_SCHEMA, WrittenNumber } from "./yaml-schema.ts";

export interface ParseOptions {
  /** Fields whose numbers are read as the text that was written. */
  textFields?: ReadonlySet<string>;
  /** Fields that hold the user's own data, below which `textFields` means nothing. */
  opaqueFields?: ReadonlySet<string>;
}

/** Every document of a YAML or JSON file, read as kubectl reads it. An empty document is `null`. */
export function parseYaml(text: string, file: string, options: ParseOptions = {}): unknown[] {
  // `json` lets the last of two equal keys win, as in kubectl.
  const settings = { schema: KUBECTL_SCHEMA, json: true, maxDepth: LIMITS.nesting, maxTotalMergeKeys: LIMITS.values };
  try {
    return expand(yaml.loadAll(text, undefined, settings), file, options);
  } catch (cause) {
    throw cause instanceof yaml.YAMLException ? syntaxError(cause, file) : cause;
  }
}

export function toYaml(data: unknown): string {
  return yaml.dump(data, { schema: WRITING_SCHEMA, noRefs: true, lineWidth: -1, skipInvalid: true });
}

/** Copies what aliases share, so that changing one place never changes another, and counts it against the limits. */
function expand(documents: unknown[], file: string, { textFields, opaqueFields }: ParseOptions): unknown[] {
  let count = 0;
  const copy = (value: unknown, depth: number, isText: boolean, isOpaque: boolean): unknown => {
    if (++count > LIMITS.values)
      throw tooLarge(`holds more than ${LIMITS.values} values once its aliases are expanded`, file);
    if (typeof value !== "object" || value === null) return value ?? null;
    if (value instanceof WrittenNumber) return isText ? value.text : value.value;
    if (depth > LIMITS.nesting) throw tooLarge(TOO_DEEP, file);
    if (Array.isArray(value)) return value.map((item) => copy(item, depth + 1, isText, isOpaque));
    const map: Record<string, unknown> = { ...value };
    for (const key in map) {
      const isTextField = !isOpaque && textFields?.has(key) === true;
      map[key] = copy(map[key], depth + 1, isTextField, isOpaque || opaqueFields?.has(key) === true);
    }
    return map;
  };
  return documents.map((document) => copy(document, 0, false, false));
}

const TOO_DEEP = `is nested deeper than the limit of ${LIMITS.nesting} levels`;

function tooLarge(problem: string, file: string): AddonctlError {
  return new AddonctlError("limit-exceeded", problem, {
    place: { file },
    remedies: ["Split the file, or look for an alias that refers to itself or is repeated many times over."],
  });
}

/** Leaves out js-yaml's excerpt of the file, which could hold a secret. */
function syntaxError({ reason, mark }: yaml.YAMLException, file: string): AddonctlError {
  if (reason.includes("maxDepth")) return tooLarge(TOO_DEEP, file);
  const line = mark?.buffer.split(/\r\n?|\n/)[mark.line] ?? "";
  return new AddonctlError("invalid-input", `not valid YAML: ${reason}`, {
    place: mark ? { file, line: mark.line + 1, column: mark.column + 1 } : { file },
    remedies: [syntaxRemedy(reason, line)],
  });
}

function syntaxRemedy(reason: string, line: string): string {
  if (reason.includes("null byte")) return "Save the file as UTF-8.";
  if (/^\s*\t/.test(line)) return "Indent with spaces, not tabs.";
  if (/:\s+[>*]\S*\d|:\s+\*\s*$/.test(line)) return 'Put the range in quotes, as in version: ">=1.2.0".';
  return "Check the indentation, quotes and brackets at that line and the one before it.";
}
