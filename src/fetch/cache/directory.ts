import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { AddonctlError } from "../../model/errors.ts";

const FULL = "there is no room left";
const WRITE_FAULTS: Record<string, string> = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EFBIG: FULL,
  EROFS: "its file system is read-only",
  EACCES: "you may not write there",
  ENOTDIR: "a file is in the way",
};

/** A path in addonctl's cache, to read from. */
export function cachePath(...parts: string[]): string {
  return resolve(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "addonctl", ...parts);
}

/** A directory in the cache, created if need be. Only its owner may enter: it can hold private catalogs. */
export function cacheDirectory(...parts: string[]): string {
  const directory = cachePath(...parts);
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  return directory;
}

/** Names the cache as the cause where a write to it fails. */
export function writingCache<T>(write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw cacheFault(error);
  }
}

/** What to throw for an error from writing to the cache. It is the error itself, unless the disk is its cause. */
export function cacheFault(error: unknown): unknown {
  for (let cause = error; cause instanceof Error; cause = cause.cause) {
    const why = WRITE_FAULTS[String((cause as NodeJS.ErrnoException).code)];
    // A connection can be refused with EACCES too.
    if (!why || "address" in cause) continue;
    return new AddonctlError("fetch-failed", `Cannot write to the cache in ${cachePath()}: ${why}.`, {
      remedies: [
        `${why === FULL ? "Make room there" : "Make it writable"}, or set XDG_CACHE_HOME to another directory.`,
      ],
      cause,
    });
  }
  return error;
}

/** For what only saves time or room, and must not fail a command where the cache is full or read-only. */
export function unlessSystemError<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    const cause = error instanceof AddonctlError ? error.cause : error;
    if (cause instanceof Error && "syscall" in cause) return undefined;
    throw error;
  }
}
