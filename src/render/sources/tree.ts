import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { insideRoot } from "../../fetch/confine.ts";
import { LIMITS } from "../../input/limits.ts";
import { readBytes } from "../../input/text.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { ReleaseLocation, SourceFile } from "./source.ts";

const MOST_BYTES = 4 * LIMITS.fileBytes;

export interface TreeFile extends SourceFile {
  path: string;
}

export class MissingFile extends AddonctlError {
  constructor(file: string, problem = "no such file or directory") {
    super("invalid-package", problem, {
      place: { file },
      remedies: [
        "Check the release's manifests. A path starts from package.yaml, or from the top of a git repository.",
      ],
    });
  }
}

/** The real path of something that a release names, which must exist inside its catalog or repository. */
export function locate({ root, directory }: Pick<ReleaseLocation, "root" | "directory">, path: string): string {
  const real = insideRoot(root, resolve(directory, path));
  if (existsSync(real)) return real;
  throw new MissingFile(resolve(directory, path));
}

/** A file, or the files below a directory in name order. Links are followed while they stay inside `root`. */
export function readTree(
  root: string,
  top: string,
  wants: (name: string, isDirectory: boolean) => boolean,
): TreeFile[] {
  if (!statSync(top).isDirectory()) return [{ name: basename(top), path: top, bytes: readBytes(top) }];
  const files: TreeFile[] = [];
  let [entries, size] = [0, 0];
  const walk = (directory: string, prefix: string, above: string[]): void => {
    for (const entry of readdirSync(directory).sort()) {
      const name = prefix + entry;
      const stats = statSync(join(directory, entry), { throwIfNoEntry: false });
      if (!wants(name, stats?.isDirectory() ?? false)) continue;
      const path = locate({ root, directory }, entry);
      size += stats?.size ?? 0;
      if (++entries > LIMITS.objectsInRelease || size > MOST_BYTES) throw tooManyFiles(top);
      if (stats?.isFile()) files.push({ name, path, bytes: readBytes(path) });
      else if (stats?.isDirectory() && !above.includes(path)) walk(path, `${name}/`, [...above, path]);
    }
  };
  walk(top, "", [top]);
  return files;
}

export function tooManyFiles(file: string): AddonctlError {
  const limit = `${LIMITS.objectsInRelease} files or ${MOST_BYTES / 2 ** 20} MiB`;
  return new AddonctlError("limit-exceeded", `holds more than the limit of ${limit}`, {
    place: { file },
    remedies: ["Name a directory that holds only this release's manifests."],
  });
}
