import { existsSync, lstatSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { AddonctlError } from "../../model/errors.ts";
import { cacheDirectory, cachePath, unlessSystemError } from "./directory.ts";
import { allHolds, hold, recordNeeds } from "./holds.ts";

const MIB = 2 ** 20;
const DEFAULT_MIB = 1024;
const MINUTE_MS = 60_000;
/** Another command may be reading what was used as lately as this. */
const IN_USE_MS = 60 * MINUTE_MS;
/** Measuring a full cache takes a second. */
const EVICT_EVERY_MS = 10 * MINUTE_MS;

const CONTENT = ["blobs", "trees", "git", "olm", join("olm", "bundles")];
const RECORDS = ["names", "needs", "holds"];
const STAMP = "evicted";

interface Entry {
  path: string;
  bytes: number;
  usedAt: number;
}

export interface CacheReport {
  directory: string;
  bytes: number;
  limitBytes: number;
  /** What is never evicted. Two holders may share some of it. */
  held: { holder: string; bytes: number }[];
  /** Helm and other binaries, which lie outside the limit. */
  programBytes: number;
}

function limitBytes(): number {
  const given = process.env.ADDONCTL_CACHE_MIB?.trim() || String(DEFAULT_MIB);
  if (/^\d+$/.test(given)) return Number(given) * MIB;
  throw new AddonctlError("usage", `ADDONCTL_CACHE_MIB is ${JSON.stringify(given)}, which is no number of MiB.`, {
    remedies: [`Set it to a whole number, such as ${DEFAULT_MIB}.`],
  });
}

const namesIn = (directory: string): string[] => unlessSystemError(() => readdirSync(directory)) ?? [];
const total = (entries: Entry[]): number => entries.reduce((sum, { bytes }) => sum + bytes, 0);

function bytesAt(path: string): number {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  return namesIn(path).reduce((sum, name) => sum + bytesAt(join(path, name)), 0);
}

/** The least recently used first. */
function allEntries(): Entry[] {
  return CONTENT.flatMap((folder) => namesIn(cachePath(folder)).map((name) => join(folder, name)))
    .filter((path) => !CONTENT.includes(path))
    .map((path) => ({
      path,
      bytes: bytesAt(cachePath(path)),
      usedAt: lstatSync(cachePath(path), { throwIfNoEntry: false })?.mtimeMs ?? 0,
    }))
    .sort((a, b) => a.usedAt - b.usedAt);
}

const remove = (path: string): void => rmSync(cachePath(path), { recursive: true, force: true });

function unheld(entries: Entry[]): Entry[] {
  const holds = allHolds();
  return entries.filter(({ path }) => !holds.some((each) => each.entries.has(path)));
}

/** A cache that has never been evicted from may be 0.1's, which did not record what an installed add-on needs. */
export function claimCache(): void {
  if (existsSync(cachePath(STAMP))) return;
  const entries = allEntries().flatMap(({ path }) => (/^(partial|fetch|draft)-/.test(basename(path)) ? [] : path));
  unlessSystemError(() => {
    if (entries.length > 0) recordNeeds("earlier", entries);
    hold("earlier", "what an earlier addonctl fetched", ["earlier"]);
    writeFileSync(join(cacheDirectory(), STAMP), "");
  });
}

/** For just before something is fetched, so that a command with --offline never evicts. */
export function makeRoom(): void {
  const limit = limitBytes();
  claimCache();
  unlessSystemError(() => {
    if (Date.now() - lstatSync(cachePath(STAMP)).mtimeMs < EVICT_EVERY_MS) return;
    writeFileSync(cachePath(STAMP), new Date().toISOString());
    const entries = allEntries();
    let excess = total(entries) - limit;
    for (const { path, bytes, usedAt } of excess > 0 ? unheld(entries) : []) {
      if (excess <= 0 || Date.now() - usedAt < IN_USE_MS) return;
      remove(path);
      excess -= bytes;
    }
  });
}

/** Deletes all that nothing holds or, with `all`, everything but programs and the sandbox. It gives the bytes freed. */
export function clearCache({ all = false }): number {
  claimCache();
  const entries = all ? allEntries() : unheld(allEntries());
  for (const path of [...entries.map((entry) => entry.path), ...(all ? RECORDS : [])]) remove(path);
  return total(entries);
}

export function cacheReport(): CacheReport {
  claimCache();
  const entries = allEntries();
  const held = allHolds()
    .map(({ holder, entries: paths }) => ({ holder, bytes: total(entries.filter(({ path }) => paths.has(path))) }))
    .filter(({ bytes }) => bytes > 0)
    .sort((a, b) => b.bytes - a.bytes);
  const programBytes = bytesAt(`${cachePath("programs")}/`);
  return { directory: cachePath(), bytes: total(entries), limitBytes: limitBytes(), held, programBytes };
}
