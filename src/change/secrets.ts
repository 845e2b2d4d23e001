import type { KubeObject } from "../model/object.ts";
import { isSecret } from "./kinds.ts";

/** Anything shorter would mask ordinary words and numbers. */
const SHORTEST_SECRET = 4;
export const MASK = "(hidden)";

/** Every string inside some secret data. */
export function stringsIn(data: unknown): string[] {
  if (typeof data === "object" && data !== null) return Object.values(data).flatMap(stringsIn);
  return typeof data === "string" && data.length >= SHORTEST_SECRET ? [data] : [];
}

/** Hides secrets in text from elsewhere. The API server, for one, quotes the values that it refuses. */
export function masked(text: string, { objects, secrets }: { objects: KubeObject[]; secrets: string[] }): string {
  const encoded = objects.filter(isSecret).flatMap(({ data }) => stringsIn(data));
  const decoded = stringsIn(encoded.map((value) => Buffer.from(value, "base64").toString()));
  const longestFirst = [...secrets, ...encoded, ...decoded].sort((a, b) => b.length - a.length);
  return longestFirst.reduce((rest, secret) => rest.replaceAll(secret, MASK), text);
}
