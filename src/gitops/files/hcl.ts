// Terraform's language, as far as a version can be worked out without running anything.
import { readFileSync } from "node:fs";
import type { Node, Parser } from "web-tree-sitter";
import { installedPath } from "../../input/installation.ts";
import { AddonctlError } from "../../model/errors.ts";
import { at, type Data, doubted, type Fields, isFields } from "./data.ts";
import { Text } from "./text.ts";

/** Gives what a name such as `var.x` stands for, or nothing if it is not known. */
export type Scope = (kind: string, name: string) => { value: Data } | undefined;
export type Expression = (scope: Scope) => Data;

export interface Block {
  type: string;
  labels: Text[];
  attributes: Map<string, Expression>;
  blocks: Block[];
}

let parser: Parser | undefined;

/** Has to be awaited once before `readHcl`. Most repositories never need it. */
export async function loadHcl(): Promise<void> {
  if (parser) return;
  const { Parser, Language } = await import("web-tree-sitter");
  await Parser.init({ locateFile: (name: string) => installedPath("dist", name) });
  parser = new Parser().setLanguage(await Language.load(readFileSync(installedPath("dist", "tree-sitter-hcl.wasm"))));
}

export function readHcl(source: Text, file: string): Block {
  const tree = parser?.parse(source.value);
  if (!tree) throw new Error("the parser of HCL is not loaded");
  try {
    let fault = tree.rootNode;
    if (!fault.hasError) return blockOf(fault, source);
    for (let next: Node | undefined = fault; next; next = fault.children.find((child) => child.hasError)) fault = next;
    throw new AddonctlError("invalid-input", "not valid HCL", { place: { file, line: fault.startPosition.row + 1 } });
  } finally {
    tree.delete();
  }
}

const partsOf = (node: Node | undefined): Node[] =>
  node?.namedChildren.filter(({ type }) => type !== "comment" && !/_(start|end)$/.test(type)) ?? [];

function blockOf(node: Node, source: Text): Block {
  const [type, ...labels] = partsOf(node)
    .filter(({ type }) => type !== "body")
    .map((label) => source.slice(label.startIndex, label.endIndex).groups(/^"?([^"]*)/)[0] ?? Text.of(""));
  const members = partsOf(partsOf(node).find(({ type }) => type === "body"));
  const attributes = members
    .filter(({ type }) => type === "attribute")
    .map(partsOf)
    .map(([name, value]): [string, Expression] => [name?.text ?? "", compiled(value, source)]);
  const blocks = members.filter(({ type }) => type === "block").map((each) => blockOf(each, source));
  return { type: type?.value ?? "", labels, attributes: new Map(attributes), blocks };
}

export const isUnknown = (data: Data): data is Text => data instanceof Text && data.doubt !== undefined;
const certain = (data: Data): string | undefined => (data instanceof Text ? data.certain : undefined);
const bool = (value: boolean): Text => Text.of(String(value));

function compiled(node: Node | undefined, source: Text): Expression {
  if (!node) return () => undefined;
  const text = source.slice(node.startIndex, node.endIndex);
  const unknown = text.doubted("it is an expression that only Terraform can work out");
  const parts = partsOf(node);
  const all = (nodes = parts): Expression[] => nodes.map((part) => compiled(part, source));
  switch (node.type) {
    case "template_literal":
    case "numeric_lit":
    case "bool_lit":
      return () => text;
    case "null_lit":
      return () => undefined;
    case "string_lit":
    case "quoted_template": {
      const pieces = all();
      return (scope) => Text.join(pieces.map((piece) => piece(scope)).map((it) => (it instanceof Text ? it : unknown)));
    }
    case "tuple": {
      const items = all();
      return (scope) => items.map((item) => item(scope));
    }
    case "object": {
      const fields = parts.map(partsOf).map(([key, value]) => {
        const name = key?.text ?? "";
        return [/^[\w-]+$/.test(name) ? () => Text.of(name) : compiled(key, source), compiled(value, source)] as const;
      });
      return (scope) => Object.fromEntries(fields.map(([key, value]) => [certain(key(scope)) ?? "?", value(scope)]));
    }
    case "conditional": {
      const [test, yes, no] = all();
      return (scope) => {
        const answer = certain(test?.(scope));
        if (answer !== undefined) return (answer === "true" ? yes : no)?.(scope);
        const [a, b] = [yes?.(scope), no?.(scope)];
        return isFields(a) && isFields(b) ? doubted({ ...b, ...a }, "it depends on a condition") : unknown;
      };
    }
    case "function_call": {
      const [call, args] = [FUNCTIONS.get(parts[0]?.text ?? ""), all(partsOf(parts[1]))];
      if (!call || parts[1]?.text.trimEnd().endsWith("...")) return () => unknown;
      return (scope) =>
        call(
          args.map((arg) => arg(scope)),
          unknown,
        );
    }
    case "unary_operation":
    case "binary_operation": {
      const split = node.children.findIndex(({ isNamed, type }) => !isNamed && !"()".includes(type));
      const operator = node.children[split]?.type;
      const [left, right] = [node.children.slice(0, split), node.children.slice(split + 1)].map((side) =>
        term(
          side.filter(({ isNamed }) => isNamed),
          source,
          unknown,
        ),
      );
      return (scope) => {
        const [a, b] = [left?.(scope), right?.(scope)];
        if ([a, b].some((side) => side !== undefined && certain(side) === undefined)) return unknown;
        if (operator === "==" || operator === "!=") return bool((certain(a) === certain(b)) === (operator === "=="));
        const [isA, isB] = [certain(a) === "true", certain(b) === "true"];
        if (operator === "&&" || operator === "||") return bool(operator === "&&" ? isA && isB : isA || isB);
        return operator === "!" ? bool(!isB) : unknown;
      };
    }
    case "expression":
    case "literal_value":
    case "collection_value":
    case "template_expr":
    case "template_interpolation":
    case "operation":
      return term(parts, source, unknown);
    default:
      return () => unknown;
  }
}

/** A value, and the attributes and indexes that follow it. */
function term([first, ...steps]: Node[], source: Text, unknown: Text): Expression {
  const keys = steps.map((step): Expression => {
    const [inner] = partsOf(step);
    if (step.type === "index" && inner?.type === "new_index") return compiled(partsOf(inner)[0], source);
    const key = step.type === "get_attr" ? Text.of(inner?.text ?? "") : unknown;
    return () => key;
  });
  const kind = first?.type === "variable_expr" ? first.text : undefined;
  const start = kind ? undefined : compiled(first, source);
  return (scope) => {
    const path = keys.map((key) => certain(key(scope)));
    const name = kind ? (path.shift() ?? "") : "";
    const named = kind ? scope(kind, name) : { value: start?.(scope) };
    if (!named) return kind === "var" ? unset(unknown, name) : unknown;
    let { value } = named;
    for (const key of path) {
      if (isUnknown(value)) return value;
      if (key === undefined) return unknown;
      value = at(value, key);
    }
    return value;
  };
}

const unset = (unknown: Text, name: string): Text =>
  Text.of(unknown.value, (start, end) => unknown.locate(start, end)).doubted(
    `nothing in the repository sets the variable ${name}`,
  );

const firstSet = (args: Data[]): Data => args.find((arg) => arg !== undefined);

const FUNCTIONS = new Map<string, (args: Data[], unknown: Text) => Data>([
  ["try", firstSet],
  ["coalesce", (args) => firstSet(args.filter((arg) => certain(arg) !== ""))],
  ["tomap", firstSet],
  ["tostring", firstSet],
  [
    "toset",
    ([list], unknown) =>
      Array.isArray(list) ? Object.fromEntries(list.map((item) => [certain(item) ?? "?", item])) : unknown,
  ],
  [
    "lookup",
    ([map, key, fallback], unknown) => {
      const name = certain(key);
      return isFields(map) && name !== undefined ? (at(map, name) ?? fallback) : unknown;
    },
  ],
  [
    "merge",
    (maps, unknown) =>
      maps.reduce<Fields>((result, map) => {
        if (isFields(map) || map === undefined) return Object.assign(result, map);
        return { ...(doubted(result, "a map that cannot be worked out may replace it") as Fields), "?": unknown };
      }, {}),
  ],
]);
