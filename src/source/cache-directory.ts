import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** A directory in addonctl's cache, created if need be. Only its owner may enter: it can hold private catalogs. */
export function cacheDirectory(...parts: string[]): string {
  const directory = resolve(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "addonctl", ...parts);
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  return directory;
}
