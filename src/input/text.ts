import { readFileSync, statSync } from "node:fs";
import { AddonctlError, messageOf } from "../model/errors.ts";
import { LIMITS } from "./limits.ts";

const utf8 = new TextDecoder("utf-8", { fatal: true });

export function refuseIfTooLarge(bytes: number, file: string): void {
  if (bytes <= LIMITS.fileBytes) return;
  throw new AddonctlError("limit-exceeded", `is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MiB`, {
    place: { file },
    remedies: ["Split it into several files."],
  });
}

export function decodeText(bytes: Uint8Array, file: string): string {
  refuseIfTooLarge(bytes.length, file);
  try {
    return utf8.decode(bytes);
  } catch (cause) {
    throw new AddonctlError("invalid-input", "is not UTF-8 text", {
      place: { file },
      remedies: ["Save it as UTF-8."],
      cause,
    });
  }
}

export function readBytes(file: string): Buffer {
  try {
    refuseIfTooLarge(statSync(file).size, file);
    return readFileSync(file);
  } catch (cause) {
    if (cause instanceof AddonctlError) throw cause;
    const problem = (cause as NodeJS.ErrnoException).code === "ENOENT" ? "no such file" : messageOf(cause);
    throw new AddonctlError("invalid-input", problem, { place: { file }, remedies: ["Check the path."], cause });
  }
}

export function readText(file: string): string {
  return decodeText(readBytes(file), file);
}

/** Whether a global pattern matches more than `most` times. It keeps none of the matches. */
export function holdsMoreThan(text: string, pattern: RegExp, most: number): boolean {
  if (text.length <= most) return false;
  let count = 0;
  for (const _ of text.matchAll(pattern)) if (++count > most) return true;
  return false;
}
