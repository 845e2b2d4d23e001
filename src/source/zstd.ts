import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { AddonctlError } from "../model/errors.ts";
import { storeBlob } from "./cache.ts";
import type { FetchOptions } from "./fetch-options.ts";
import { FETCH_LIMITS, limited } from "./limits.ts";
import { findProgram } from "./programs/find.ts";

/** The path, in the cache, of a zstd file's content. */
export async function withoutZstd(file: string, name: string, options: FetchOptions): Promise<string> {
  const child = spawn(await findProgram("zstd", options), ["--decompress", "--stdout", "--quiet", "--", file]);
  const [blob, problem, [status]] = await Promise.all([
    storeBlob(limited(child.stdout, `${name}, decompressed,`, FETCH_LIMITS.layerBytes)),
    text(child.stderr),
    once(child, "close"),
  ]);
  if (status === 0) return blob.file;
  throw new AddonctlError("invalid-input", `${name} cannot be unpacked: ${problem.trim()}`, {
    remedies: ["Tell its publisher."],
  });
}
