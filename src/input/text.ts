import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { AddonctlError, messageOf } from "../model/errors.ts";
import { LIMITS } from "./limits.ts";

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
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new AddonctlError("invalid-input", "is not UTF-8 text", {
      place: { file },
      remedies: ["Save it as UTF-8."],
      cause,
    });
  }
}

/** The chunks of a file that is too large to decode at once, with UTF-16 turned into UTF-8. */
export async function* inUtf8(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    yield decoder.encoding === "utf-8" ? chunk : Buffer.from(decoder.decode(chunk, { stream: true }));
  }
}

export function readBytes(file: string): Buffer {
  try {
    refuseIfTooLarge(statSync(file).size, file);
    return readFileSync(file);
  } catch (cause) {
    if (cause instanceof AddonctlError) throw cause;
    const { code } = cause as NodeJS.ErrnoException;
    if (code === "EISDIR") {
      const remedies = [`Name a file in it, such as ${join(file, "NAME.yaml")}.`];
      throw new AddonctlError("invalid-input", "is a directory, not a file", { place: { file }, remedies, cause });
    }
    const problem = code === "ENOENT" ? "no such file" : messageOf(cause);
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
