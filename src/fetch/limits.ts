import { AddonctlError } from "../model/errors.ts";

const MIB = 2 ** 20;

export const FETCH_LIMITS = {
  downloadBytes: 256 * MIB,
  /** One layer of a container image, as it is transferred, and once its zstd is undone. */
  layerBytes: 8192 * MIB,
  /** A registry's manifest, token or list of tags. The distribution spec asks for at least this much. */
  replyBytes: 4 * MIB,
  unpackedBytes: 1024 * MIB,
  archiveEntries: 100_000,
  redirects: 10,
  connectMs: 10_000,
  silenceMs: 30_000,
  requestMs: 30 * 60_000,
} as const;

export function tooLarge(what: string, limitBytes: number): AddonctlError {
  return new AddonctlError("limit-exceeded", `${what} is larger than the limit of ${limitBytes / MIB} MiB`, {
    remedies: ["Check that it is what you meant to fetch, or ask its publisher to split it."],
  });
}

export async function* limited(
  chunks: AsyncIterable<Uint8Array>,
  what: string,
  limitBytes: number,
): AsyncIterable<Uint8Array> {
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (bytes > limitBytes) throw tooLarge(what, limitBytes);
    yield chunk;
  }
}
