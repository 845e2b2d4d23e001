// What eviction has to leave. A hold names keys, such as a release's, and each key's record lists its entries.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { cachePath, unlessSystemError } from "./directory.ts";
import { recall, recordPath, remember, textAt } from "./records.ts";

export interface Hold {
  /** For people, such as `the cluster prod`. */
  holder: string;
  /** As paths from the cache's directory. */
  entries: Set<string>;
}

const linesOf = (text: string): string[] => text.split("\n").filter(Boolean);
const KEY = "key ";

/** `alongWith` are the keys of what it cannot be used without, such as a release's catalogs. */
export function recordNeeds(key: string, entries: string[], alongWith: string[] = []): void {
  const lines = [...entries.sort(), ...alongWith.map((other) => `${KEY}${other}`)];
  unlessSystemError(() => remember("needs", key, lines.join("\n")));
}

/** Keeps what these keys need, in place of whatever was held under this id before. */
export function hold(id: string, holder: string, keys: string[]): void {
  unlessSystemError(() => {
    const recorded = [...new Set(keys)].filter((key) => existsSync(recordPath("needs", key))).sort();
    if (recorded.length > 0) remember("holds", id, [JSON.stringify(holder).slice(1, -1), ...recorded].join("\n"));
    else rmSync(recordPath("holds", id), { force: true });
  });
}

export function allHolds(): Hold[] {
  const directory = cachePath("holds");
  return (existsSync(directory) ? readdirSync(directory) : []).flatMap((name) => {
    const [holder, ...keys] = name.startsWith("partial-") ? [] : linesOf(textAt(join(directory, name)));
    return holder ? { holder, entries: entriesFor(keys) } : [];
  });
}

function entriesFor(given: string[]): Set<string> {
  const [keys, entries] = [new Set(given), new Set<string>()];
  for (const key of keys) {
    for (const line of linesOf(recall("needs", key))) {
      if (line.startsWith(KEY)) keys.add(line.slice(KEY.length));
      else entries.add(line);
      // Other work may have moved a name on since, and --offline takes what it stands for now.
      if (line.startsWith("names")) entries.add(join("blobs", textAt(cachePath(line)).replace("sha256:", "")));
    }
  }
  return entries;
}
