// Which of the cache's entries a piece of work uses.
import { utimesSync } from "node:fs";
import { relative } from "node:path";
import { cachePath, unlessSystemError } from "./directory.ts";

const watchers = new Set<Set<string>>();

/** Marks an entry as used now. Its modification time serves, since many file systems keep no access times. */
export function used(path: string): void {
  for (const entries of watchers) entries.add(relative(cachePath(), path));
  unlessSystemError(() => utimesSync(path, new Date(), new Date()));
}

/**
 * Does the work, and records what it used as the needs of `key`, for a hold to name. What other work uses meanwhile
 * counts too, which errs on the side of keeping.
 */
export async function recordingNeeds<T>(
  key: (result: T) => string,
  work: () => Promise<T>,
  alongWith: string[] = [],
): Promise<T> {
  const entries = new Set<string>();
  watchers.add(entries);
  const result = await work().finally(() => watchers.delete(entries));
  if (entries.size > 0 || alongWith.length > 1)
    (await import("./holds.ts")).recordNeeds(key(result), [...entries], alongWith);
  return result;
}

export const catalogKey = (origin: string): string => `catalog ${origin}`;

export const releaseKey = (
  origin: string | undefined,
  name: string,
  version: string,
  packaging = "manifests",
): string => `release ${origin} ${name} ${version} ${packaging}`;
