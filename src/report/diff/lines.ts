import { describeObject, isCrd } from "../../model/object.ts";
import { counted } from "../../model/words.ts";
import { plain } from "../plain.ts";
import type { ObjectDiff, StepDiff } from "./diff.ts";
import type { FieldChange } from "./object.ts";

/** One line of a diff, which each format dresses in its own way. */
export interface DiffLine {
  sign: "+" | "-" | "~" | " ";
  /** 0 for an object, 1 for its fields, 2 for the lines of a field's text. */
  depth: number;
  text: string;
}

const ACTIONS: Record<ObjectDiff["action"], { sign: DiffLine["sign"]; done: string; remark?: string }> = {
  add: { sign: "+", done: "added" },
  change: { sign: "~", done: "changed" },
  replace: { sign: "~", done: "replaced", remark: "deleted and recreated" },
  prune: { sign: "-", done: "deleted" },
  keep: { sign: " ", done: "left in the cluster", remark: "leaves the add-on, and stays in the cluster" },
};

const VERSION_MARK = /^metadata\.(labels|annotations)(\.(chart|version)|\["(helm\.sh\/chart|[^"]*[/-]version)"\])$/;

/** `2 objects added, 5 changed`. */
export function diffSummary({ objects }: StepDiff): string {
  const counts = Object.entries(ACTIONS)
    .map(([action, { done }]) => ({ done, count: objects.filter((object) => object.action === action).length }))
    .filter(({ count }) => count > 0);
  const parts = counts.map(({ count, done }, index) => `${index === 0 ? counted(count, "object") : count} ${done}`);
  return parts.join(", ") || "no object changes";
}

/** CRDs come last, being long. Objects that only get a new version label share one line. */
export function diffLines({ objects }: StepDiff): DiffLine[] {
  const isRelabelled = ({ action, fields, reworded }: ObjectDiff): boolean =>
    action === "change" && !reworded && fields.every(({ path }) => VERSION_MARK.test(path));
  const relabelled = objects.filter(isRelabelled).length;
  const lines = objects
    .filter((each) => !isRelabelled(each))
    .sort((a, b) => Number(isCrd(a.object)) - Number(isCrd(b.object)))
    .flatMap(objectLines);
  if (relabelled > 0) lines.push(line("~", 0, `${counted(relabelled, "object")} with only new version labels`));
  return lines;
}

/** The sign stands first, where a diff's highlighting looks for it. */
export function lineText({ sign, depth, text }: DiffLine): string {
  return `${sign} ${"    ".repeat(depth)}${text}`.trimEnd();
}

function line(sign: DiffLine["sign"], depth: number, text: string): DiffLine {
  return { sign, depth, text: plain(text).replaceAll("\n", "\\n") };
}

function objectLines({ action, object, fields, omitted, reworded }: ObjectDiff): DiffLine[] {
  const { sign, remark } = ACTIONS[action];
  const short = (path: string): string =>
    isCrd(object) ? path.replace(/\.(openAPIV3Schema|properties)(?=[.[])/g, "") : path;
  return [
    line(sign, 0, `${describeObject(object)}${remark ? ` (${remark})` : ""}`),
    ...fields.flatMap((field) => fieldLines({ ...field, path: short(field.path) }, sign)),
    ...(omitted > 0 ? [line(" ", 1, `… and ${counted(omitted, "more field")}`)] : []),
    ...(reworded > 0 ? [line(" ", 1, `${counted(reworded, "description")} in the schema changed`)] : []),
  ];
}

function fieldLines({ path, from, to, lines }: FieldChange, sign: DiffLine["sign"]): DiffLine[] {
  if (lines) {
    return [line(sign, 1, `${path}:`), ...lines.map((text) => line(text[0] as DiffLine["sign"], 2, text.slice(1)))];
  }
  if (from === undefined) return [line("+", 1, `${path}: ${JSON.stringify(to)}`)];
  if (to === undefined) return [line("-", 1, `${path}: ${JSON.stringify(from)}`)];
  return [line("~", 1, `${path}: ${JSON.stringify(from)} → ${JSON.stringify(to)}`)];
}
