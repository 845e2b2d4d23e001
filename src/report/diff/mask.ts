import { isSecret } from "../../change/kinds.ts";
import { MASK } from "../../change/secrets.ts";
import { isMap, type KubeObject } from "../../model/object.ts";
import type { StepChanges } from "../../model/step-changes.ts";

// Shorter text is masked only where it is a whole value: inside others, it would mostly be there by chance.
const SHORTEST_GIVEN = 4;
const SHORTEST_DERIVED = 8;

export interface Mask {
  text(text: string): string;
  /** A copy of JSON data, with its keys and values masked. */
  data(value: unknown): unknown;
}

const encoded = (text: string): string => Buffer.from(text).toString("base64");

/** A Secret's `data` as the server would store it. */
export function secretData({ data, stringData }: KubeObject): Record<string, string> {
  const written = Object.entries(stringData ?? {}).map(([key, text]) => [key, encoded(String(text ?? ""))]);
  return { ...data, ...Object.fromEntries(written) };
}

/** Hides the steps' secret text and the contents of their Secrets, also where a chart has encoded or indented them. */
export function maskFor(changes: StepChanges[]): Mask {
  const given = changes.flatMap(({ secrets = [] }) => secrets);
  const whole = new Set([...given, ...secretContents(changes)].filter(Boolean));
  const derived = [...whole].flatMap((text) => [
    text,
    encoded(text),
    JSON.stringify(text).slice(1, -1),
    encodeURIComponent(Buffer.from(text).toString()),
    ...text.split("\n").map((line) => line.trim()),
  ]);
  const parts = [
    ...new Set([
      ...given.filter(({ length }) => length >= SHORTEST_GIVEN),
      ...derived.filter(({ length }) => length >= SHORTEST_DERIVED),
    ]),
  ].sort((a, b) => b.length - a.length);
  const text = (shown: string): string =>
    whole.has(shown) ? MASK : parts.reduce((masked, part) => masked.replaceAll(part, MASK), shown);
  const data = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(data);
    if (isMap(value)) return Object.fromEntries(Object.entries(value).map(([key, each]) => [text(key), data(each)]));
    if (typeof value === "number") return whole.has(String(value)) ? MASK : value;
    return typeof value === "string" ? text(value) : value;
  };
  return { text, data };
}

function secretContents(changes: StepChanges[]): string[] {
  const objects = changes.flatMap(({ before, after }) => [...before, ...after]);
  // A Secret often repeats a name, which anyone who lists objects can see.
  const names = new Set(objects.flatMap(({ metadata }) => [metadata.name, metadata.namespace]));
  return objects
    .filter(isSecret)
    .flatMap((secret) => Object.values(secretData(secret)))
    .map((value) => Buffer.from(String(value ?? ""), "base64").toString())
    .filter((text) => !names.has(text));
}
