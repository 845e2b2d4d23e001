// Short texts that the cache keeps under a key, such as the digest that a tag last had.
import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bareDigest, digestOf } from "../../model/digest.ts";
import { cacheDirectory, cachePath, writingCache } from "./directory.ts";

type Folder = "names" | "needs" | "holds";

export const partialIn = (folder: string): string =>
  writingCache(() => join(cacheDirectory(folder), `partial-${randomUUID()}`));

export const recordPath = (folder: Folder, key: string): string => cachePath(folder, bareDigest(digestOf(key)));

export const textAt = (file: string): string => (existsSync(file) ? readFileSync(file, "utf8") : "");

/** What `remember` last kept under this key, or else an empty text. */
export const recall = (folder: Folder, key: string): string => textAt(recordPath(folder, key));

export function remember(folder: Folder, key: string, text: string): void {
  if (recall(folder, key) === text) return;
  const partial = partialIn(folder);
  writingCache(() => {
    writeFileSync(partial, text);
    renameSync(partial, recordPath(folder, key));
  });
}
