import { isMap } from "./object.ts";
import { compareText } from "./words.ts";

export function digestOf(bytes: string | Uint8Array): string {
  // Loaded on first use, since it is slow to load and a plan of a snapshot hashes nothing.
  const { createHash } = process.getBuiltinModule("node:crypto");
  return `sha256:${createHash("sha256").update(bytes).digest("hex")}`;
}

/** Of a PEM key, however its lines are broken. */
export function digestOfKey(pem: string | undefined): string | undefined {
  return pem === undefined ? undefined : digestOf(pem.replace(/\s/g, ""));
}

/** JSON with sorted keys, so that equal data gives equal text. */
export function canonicalJson(data: unknown): string {
  return JSON.stringify(data, (_key, value) =>
    isMap(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b))) : value,
  );
}

export function digestOfData(data: unknown): string {
  return digestOf(canonicalJson(data));
}

/** Its digits alone, since people write it with or without `sha256:`, and in either case. */
export const bareDigest = (digest: string): string => digest.toLowerCase().replace(/^sha256:/, "");
