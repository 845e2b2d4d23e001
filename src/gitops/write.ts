// Puts edits into the work tree, or onto the branch. Either all of them arrive, or none.
import { chmodSync, mkdtempSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decodeText } from "../input/text.ts";
import { AddonctlError, messageOf } from "../model/errors.ts";
import { listed } from "../model/words.ts";
import { placeOf, type Repository } from "./addons.ts";
import type { Git } from "./files/git.ts";
import type { Tree } from "./files/tree.ts";

export interface Commit {
  message: string;
  /** Empty for one that only marks an upgrade of Kubernetes. */
  files: Map<string, Buffer>;
}

/** A file that Git does not know counts only if an add-on comes from it, so a saved plan may lie about. */
export function refuseDirty({ tree: { git }, addons }: Repository): void {
  if (!git) return;
  const declaring = new Set(
    addons.flatMap(({ declarations }) => declarations.flatMap((each) => [placeOf(each).file, each.anchor.place?.file])),
  );
  const changed = [
    ...git.fields(["status", "--porcelain", "-z", "--no-renames", "--untracked-files=no"]).map((line) => line.slice(3)),
    ...git.untracked().filter((file) => declaring.has(file)),
  ];
  if (changed.length === 0) return;
  throw new AddonctlError(
    "refused",
    `The work tree has changes that are not committed: ${listed(changed, 5)}. Nothing was written.`,
    {
      remedies: ["Commit or stash them, and run the same command again."],
    },
  );
}

/** Asking a registry takes a while, in which somebody may have saved a file. */
function refuseChanged(tree: Tree, files: Iterable<string>): void {
  for (const file of files) {
    if (decodeText(tree.bytes(file), file) === tree.text(file).value) continue;
    throw new AddonctlError("refused", "has changed since it was read. Nothing was written.", {
      place: { file },
      remedies: ["Run the same command again."],
    });
  }
}

export function writeFiles(tree: Tree, files: Map<string, Buffer>): void {
  refuseChanged(tree, files.keys());
  const paths = [...files].map(([file, bytes]) => ({ path: join(tree.root, file), bytes }));
  const beside = (path: string): string => `${path}.addonctl-${process.pid}`;
  try {
    for (const { path, bytes } of paths) {
      writeFileSync(beside(path), bytes);
      chmodSync(beside(path), statSync(path).mode);
    }
  } catch (cause) {
    for (const { path } of paths) rmSync(beside(path), { force: true });
    throw new AddonctlError("refused", `Nothing was written: ${messageOf(cause)}`, {
      remedies: ["See that you may write there, and that the disk has room."],
      cause,
    });
  }
  for (const { path } of paths) renameSync(beside(path), path);
}

export function cloneOf({ git }: Tree, flag: string): Git {
  if (git) return git;
  throw new AddonctlError("usage", `${flag} needs a Git repository, and --repo lies in none.`, {
    remedies: ["Give --repo a path in a clone."],
  });
}

/** The commits are made aside, and the branch moves once all of them exist. Gives their ids. */
export function writeCommits(tree: Tree, commits: Commit[]): string[] {
  const git = cloneOf(tree, "--commit");
  refuseChanged(
    tree,
    commits.flatMap(({ files }) => [...files.keys()]),
  );
  const scratch = mkdtempSync(join(tmpdir(), "addonctl-index-"));
  const env = { GIT_INDEX_FILE: join(scratch, "index") };
  const signing = git.ask(["config", "--bool", "commit.gpgSign"]) === "true" ? ["-S"] : [];
  try {
    let head = git.text(["rev-parse", "HEAD"]);
    git.text(["read-tree", head], { env });
    const ids = commits.map(({ message, files }) => {
      for (const [file, input] of files) {
        const [mode] = git.text(["ls-files", "--stage", "--", `:(literal)${file}`], { env }).split(" ");
        if (!mode) {
          throw new AddonctlError("refused", "is in a submodule, or Git does not track it. Nothing was written.", {
            place: { file },
            remedies: ["Leave out --commit, and commit it yourself."],
          });
        }
        const blob = git.text(["hash-object", "-w", "--stdin", `--path=${file}`], { input });
        git.text(["update-index", "--cacheinfo", mode, blob, file], { env });
      }
      head = git.text(["commit-tree", ...signing, "-p", head, git.text(["write-tree"], { env })], { input: message });
      return head;
    });
    git.text(["merge", "--ff-only", "--quiet", "--no-verify-signatures", head]);
    return ids;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
