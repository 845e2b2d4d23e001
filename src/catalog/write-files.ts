import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { AddonctlError } from "../model/errors.ts";
import { insideRoot } from "../source/confine.ts";

export function writeFiles(directory: string, files: { name: string; bytes: Buffer | string }[]): void {
  for (const { name, bytes } of files) {
    const file = insideRoot(directory, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
}

/** For a directory that is about to be written, and need not exist yet. */
export function refuseUnlessDirectory(path: string): void {
  const isUrl = /^[a-z+]+:\/\//i.test(path);
  if (path !== "" && !isUrl && statSync(path, { throwIfNoEntry: false })?.isDirectory() !== false) return;
  throw new AddonctlError("invalid-input", `"${path}" is not a directory`, {
    remedies: ["Name a directory on this machine. It need not exist yet."],
  });
}
