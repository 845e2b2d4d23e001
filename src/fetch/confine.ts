import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { AddonctlError } from "../model/errors.ts";

/** The real path of `path`, which is absolute or starts from `root`. It need not exist, but must not leave `root`. */
export const insideRoot = (root: string, path: string): string => confinedTo(root)(path);

/** `insideRoot` for many paths. */
export function confinedTo(root: string): (path: string) => string {
  const realRoot = realPath(resolve(root));
  return (path) => {
    const real = realPath(resolve(root, path));
    if (real.startsWith(`${realRoot}${sep}`) || isInside(realRoot, real)) return real;
    const shown = relative(root, resolve(root, path));
    throw new AddonctlError("untrusted", `${shown} leads out of ${root}`, {
      remedies: ["Paths and links must stay inside their catalog or repository. Copy the files into it."],
    });
  };
}

/** Judges by the spelling alone, and follows no link. */
export function isInside(root: string, path: string): boolean {
  const way = relative(root, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** Everything below a directory, sorted, as paths from it with `/`. Links are listed and not followed. */
export function entriesBelow(directory: string, prefix = ""): { path: string; isLink: boolean }[] {
  return readdirSync(join(directory, prefix), { withFileTypes: true })
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) =>
      entry.isDirectory()
        ? entriesBelow(directory, `${prefix}${entry.name}/`)
        : [{ path: `${prefix}${entry.name}`, isLink: entry.isSymbolicLink() }],
    );
}

/** The links below `root` that lead out of it. */
export function escapingLinks(root: string): string[] {
  const realRoot = realpathSync.native(root);
  return entriesBelow(root)
    .filter(({ path, isLink }) => isLink && !isInside(realRoot, realPath(join(root, path))))
    .map(({ path }) => path);
}

function realPath(path: string): string {
  // Only the native call resolves a `..` that follows a link as the system does.
  if (existsSync(path)) return realpathSync.native(path);
  return path === dirname(path) ? path : join(realPath(dirname(path)), basename(path));
}
