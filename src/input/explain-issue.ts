import type * as z from "zod";
import { isMap, type Untyped } from "../model/object.ts";
import { didYouMean, listed } from "../model/words.ts";
import type { FieldPath } from "./locate.ts";

export interface Explanation {
  path: FieldPath;
  problem: string;
  remedies: string[];
  /** The data has a field that this version does not know, and may come from a later one. */
  isUnknownField: boolean;
}

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  object: "a map",
  record: "a map",
  array: "a list",
  boolean: "true or false",
  number: "a number",
  int: "a whole number",
};

/** The one issue of a failed parse that is most worth telling, in a user's words. It never quotes free text. */
export function explainIssues(issues: z.core.$ZodIssue[], schema: z.ZodType, data: unknown): Explanation {
  const { issue, path } = mostTelling(issues, []);
  const value = path.reduce((parent: Untyped, part) => parent?.[part], data);
  const say = (problem: string, ...remedies: string[]): Explanation => ({
    path,
    problem: `${formatPath(path)} ${problem}`,
    remedies,
    isUnknownField: false,
  });

  if (issue.code === "unrecognized_keys") {
    const [key = ""] = issue.keys;
    const known = fieldsAt(schema, path);
    return {
      path: [...path, key],
      problem: `unknown field ${formatPath([...path, key])}`,
      remedies: [didYouMean(key, known)[0] ?? `Remove it. The fields here are ${listed(known, 20)}.`],
      isUnknownField: true,
    };
  }
  if (value === undefined) return say("is missing", `Add ${String(path.at(-1))}.`);
  if (issue.code === "invalid_type") {
    const needsQuotes = issue.expected === "string" && typeof value !== "object";
    const expected = TYPE_NAMES[issue.expected] ?? issue.expected;
    if (value === null)
      return say(`must be ${expected}, not empty`, "Give it a value, or remove it if it is optional.");
    const quoting =
      typeof value === "boolean" ? `Write words, or put ${value} in quotes if that is the text.` : "Put it in quotes.";
    return say(`must be ${expected}, not ${typeName(value)}`, needsQuotes ? quoting : `Write it as ${expected}.`);
  }
  if (issue.code === "invalid_value") {
    const allowed = issue.values.map(String);
    return say(`cannot be ${JSON.stringify(value)}`, `Use ${allowed.join(" or ")}.`);
  }
  if (issue.code === "invalid_union") {
    return say("has none of the forms that it can take", `The fields here are ${listed(fieldsAt(schema, path), 20)}.`);
  }
  const split = issue.message.lastIndexOf("; ");
  if (split < 0) return say(issue.message);
  const remedy = issue.message.slice(split + 2);
  return say(issue.message.slice(0, split), `${remedy.charAt(0).toUpperCase()}${remedy.slice(1)}.`);
}

export function formatPath(path: FieldPath): string {
  const text = path.map((part) => (typeof part === "number" ? `[${part}]` : `.${String(part)}`)).join("");
  return text.replace(/^\./, "") || "the document";
}

function typeName(value: unknown): string {
  if (typeof value === "boolean") return String(value);
  return TYPE_NAMES[Array.isArray(value) ? "array" : isMap(value) ? "object" : typeof value] ?? typeof value;
}

/** A misspelt field also shows up as a missing one, so it goes first. In a union, the nearest alternative speaks. */
function mostTelling(issues: z.core.$ZodIssue[], parent: FieldPath): { issue: z.core.$ZodIssue; path: FieldPath } {
  const issue = (issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0]) as z.core.$ZodIssue;
  const path = [...parent, ...issue.path];
  if (issue.code !== "invalid_union") return { issue, path };
  const distance = (branch: z.core.$ZodIssue[]): number =>
    branch.reduce((sum, each) => {
      if (each.code === "unrecognized_keys") return sum + (each.path.length === 0 ? each.keys.length : 0);
      return sum + (each.code === "invalid_type" && each.path.length === 0 ? 100 : 0.1);
    }, 0);
  const [nearest] = issue.errors.toSorted((a, b) => distance(a) - distance(b));
  return nearest ? mostTelling(nearest, path) : { issue, path };
}

function fieldsAt(schema: Untyped, path: FieldPath): string[] {
  const { innerType, options, element, shape } = schema?.def ?? {};
  if (innerType) return fieldsAt(innerType, path);
  if (options) return [...new Set<string>(options.flatMap((option: Untyped) => fieldsAt(option, path)))];
  const [part, ...rest] = path;
  if (part === undefined) return Object.keys(shape ?? {});
  return schema ? fieldsAt(typeof part === "number" ? element : shape?.[part], rest) : [];
}
