// Go templates are never run. Their actions are masked, so that the YAML around them can be read.
import { type Data, mapTexts } from "./data.ts";
import { Text } from "./text.ts";
import { readYaml } from "./yaml.ts";

export const ACTION = /\{\{(?:-?\s*\/\*[\s\S]*?\*\/\s*-?|[\s\S]*?)\}\}/g;
const SILENT = /^(if|else|end|range|with|define|\/\*|\$\w+\s*:?=)/;
const TOKEN = /__action(\d+)__/g;
const DECIDING_LINE = /^ *(?:version|targetRevision|tag|chart|installed): *(\S.*)$/;

export interface Template {
  /** With a token in place of each action. */
  documents: Data[];
  /** Fills the tokens in: from `lookUp` where an action only names a value, and else with a doubt. */
  fill(data: Data, lookUp: (path: string[]) => Text | undefined): Data;
  /** An action that stands for whole entries, of which nothing can be seen. */
  hidden?: Text;
}

const bodyOf = (action: string): string => action.replace(/^\{\{-?\s*|\s*-?\}\}$/g, "");

export function readTemplate(source: Text, file: string): Template {
  const actions: Text[] = [];
  const token = (action: Text): Text => Text.of(`__action${actions.push(action) - 1}__`);
  let hidden: Text | undefined;
  const conditional = conditionalValues(source.value);
  let lastEnd = 0;
  const parts = conditional.flatMap(([start, end]) => {
    const before = source.slice(lastEnd, start);
    lastEnd = end;
    return [before, token(source.slice(start, end).doubted("a template's condition decides whether this line counts"))];
  });
  const whole = Text.join([...parts, source.slice(lastEnd)]);
  const masked = whole.replace(ACTION, (action, { index }) => {
    const lead = whole.value.slice(whole.value.lastIndexOf("\n", index) + 1, index).replace(ACTION, "");
    const [body, newlines] = [bodyOf(action.value), Text.of(action.value.replace(/[^\n]/g, ""))];
    if (SILENT.test(body)) return newlines;
    const rest = /^.*/.exec(whole.value.slice(index + action.value.length))?.[0] ?? "";
    if (lead.trim() || rest.replace(ACTION, "").trim()) return token(action);
    if (Number(/indent (\d+)/.exec(body)?.[1] ?? lead.length) <= 2) hidden ??= action;
    return newlines;
  });
  return {
    documents: readYaml(masked, file),
    hidden,
    fill: (data, lookUp) =>
      mapTexts(data, (text) => text.replace(TOKEN, (found, [, at]) => filledIn(actions[Number(at)] ?? found, lookUp))),
  };
}

/** `{{ .a.b | quote }}`, `{{ a.b }}` and `{{ index .a "b" }}` only name a value. */
export function filledIn(action: Text, lookUp: (path: string[]) => Text | undefined): Text {
  if (action.doubt) return action;
  const body = bodyOf(action.value).replace(/\s*\|\s*(quote|squote|toString)$/, "");
  const named = /^index\s+\S+(\s+("[^"]*"|\d+))+$/.test(body) ? body.slice(5) : /^[-\w.$[\]]+$/.test(body) && body;
  const path = named ? (named.match(/"[^"]*"|[-\w]+/g) ?? []).map((part) => part.replaceAll('"', "")) : [];
  return (path.length > 0 && lookUp(path)) || action.doubted("a template decides it, and no template is run");
}

/** The paths of the chart's values that some actions mention, as `.Values.a.b` or `index .Values.a "b"`. */
export function valuesNamedIn(text: string): string[][] {
  return [...text.matchAll(/\.Values((?:\.\w+)*(?:\s+"[^"]*")*)/g)].map(([, path = ""]) => path.match(/[-\w]+/g) ?? []);
}

/** The values of the keys that decide a version, where a branch holds the key and not the entry that it belongs to. */
function conditionalValues(text: string): [number, number][] {
  const found: [number, number][] = [];
  const branches: number[] = [];
  let offset = 0;
  for (const line of text.split("\n")) {
    const bodies = (line.match(ACTION) ?? []).map(bodyOf);
    const value = DECIDING_LINE.exec(line.trimEnd())?.[1];
    const indent = line.replace(ACTION, "").search(/[^\s#]/);
    const isAlone = (branches.at(-1) ?? -1) >= indent || bodies.some((body) => /^(if|with|range)\b/.test(body));
    if (value && isAlone) found.push([offset + line.trimEnd().length - value.length, offset + line.trimEnd().length]);
    for (const body of bodies) {
      if (/^(else|end)\b/.test(body)) branches.pop();
      if (/^(if|else|range|with|define|block)\b/.test(body)) branches.push(Number.POSITIVE_INFINITY);
    }
    if (indent >= 0) for (const [at, least] of branches.entries()) branches[at] = Math.min(least, indent);
    offset += line.length + 1;
  }
  return found;
}
