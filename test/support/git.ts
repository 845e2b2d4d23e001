import { execFileSync } from "node:child_process";
import { writeTree } from "./files.ts";

/** A git repository, to which `commit` adds files and gives the commit's hash. */
export function repository() {
  const directory = writeTree();
  const settings = ["user.name=test", "user.email=test@example.com", "commit.gpgSign=false", "tag.gpgSign=false"];
  const git = (...args) =>
    String(
      execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], { cwd: directory }),
    ).trim();
  git("init", "--quiet", "--initial-branch=main");
  const commit = (files = {}) => {
    writeTree(files, directory);
    git("add", "--all");
    git("commit", "--quiet", "--allow-empty", "--message=Change");
    return git("rev-parse", "HEAD");
  };
  return { directory, git, commit };
}
