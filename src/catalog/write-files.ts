import { mkdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { insideRoot } from "../fetch/confine.ts";
import { AddonctlError } from "../model/errors.ts";

export function writeFiles(directory: string, files: { name: string; bytes: Buffer | string }[]): void {
  for (const { name, bytes } of files) {
    const file = insideRoot(directory, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
}

/** Whoever reads the file sees all of the old text or all of the new. */
export function replaceFile(file: string, text: string): void {
  const partial = `${file}.partial`;
  writeFiles(dirname(partial), [{ name: basename(partial), bytes: text }]);
  renameSync(partial, file);
}

/** For a directory that is about to be written, and need not exist yet. */
export function refuseUnlessDirectory(path: string): void {
  const isUrl = /^[a-z+]+:\/\//i.test(path);
  if (path !== "" && !isUrl && statSync(path, { throwIfNoEntry: false })?.isDirectory() !== false) return;
  throw new AddonctlError("invalid-input", `"${path}" is not a directory`, {
    remedies: ["Name a directory on this machine. It need not exist yet."],
  });
}
