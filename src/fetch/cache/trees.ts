import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { rename } from "node:fs/promises";
import { join } from "node:path";
import { digestOf } from "../../model/digest.ts";
import { entriesBelow } from "../confine.ts";
import { hexOf } from "./blobs.ts";
import { cacheDirectory, cacheFault, cachePath, writingCache } from "./directory.ts";
import { claimCache } from "./eviction.ts";
import { used } from "./use.ts";

/**
 * The cached directory that `fill` makes, for a key that fixes its content. It is filled again if it has changed since.
 * Nobody may write into it.
 */
export async function cachedTree(key: string, fill: (directory: string) => Promise<void>): Promise<string> {
  const home = cachePath("trees", hexOf(digestOf(key)));
  used(home);
  if (isIntact(home)) return join(home, "files");
  claimCache();
  const partial = writingCache(() => mkdtempSync(join(cacheDirectory("trees"), "partial-")));
  try {
    mkdirSync(join(partial, "files"));
    await fill(join(partial, "files"));
    writeFileSync(join(partial, "digest"), digestOfTree(join(partial, "files")));
    if (existsSync(home) && !isIntact(home)) rmSync(home, { recursive: true, force: true });
    // Another run may have finished the same work first.
    await rename(partial, home).catch((error) => {
      if (!isIntact(home)) throw error;
    });
    return join(home, "files");
  } catch (error) {
    throw cacheFault(error);
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
}

function isIntact(home: string): boolean {
  const [files, digest] = [join(home, "files"), join(home, "digest")];
  return existsSync(files) && existsSync(digest) && readFileSync(digest, "utf8") === digestOfTree(files);
}

function digestOfTree(directory: string): string {
  const hash = createHash("sha256");
  for (const { path, isLink } of entriesBelow(directory)) {
    const file = join(directory, path);
    hash.update(JSON.stringify([path, isLink, digestOf(isLink ? readlinkSync(file) : readFileSync(file))]));
  }
  return hash.digest("hex");
}
