import type { RenderContext } from "../../model/rendering.ts";
import { leavesOf } from "./merge.ts";

/** Masks the values from `valuesFrom` in a message, as they are and as a program is likely to quote them. */
export function withoutSecrets(message: string, { valuesFrom = [] }: Pick<RenderContext, "valuesFrom">): string {
  const spellings = leavesOf(valuesFrom)
    .filter((leaf) => leaf !== null && typeof leaf !== "boolean")
    .map(String)
    .flatMap((text) => [text, Buffer.from(text).toString("base64"), ...text.split("\n")])
    .flatMap((text) => [text.trim(), JSON.stringify(text).slice(1, -1), text.replaceAll("'", "\\'")])
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((text) => {
      const escaped = text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      // Masking every "1" or "a" would leave nothing to read.
      return text.length < 4 ? `(?<!\\w)${escaped}(?!\\w)` : escaped;
    });
  return [...new Set(spellings)].reduce((text, spelling) => text.replace(new RegExp(spelling, "g"), "***"), message);
}
