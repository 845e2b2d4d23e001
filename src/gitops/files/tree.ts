import { lstatSync, readdirSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { dirname, join, posix, relative, sep } from "node:path";
import { advance } from "../../input/activity.ts";
import { decodeText, readBytes } from "../../input/text.ts";
import { AddonctlError } from "../../model/errors.ts";
import { compareText } from "../../model/words.ts";
import { Git } from "./git.ts";
import { Text } from "./text.ts";

type Entry = { bytes(): Buffer } | { link: string };

const NEVER_WALKED = new Set([".git", ".terraform", "node_modules"]);
const MOST_LINKS = 40;
const MOST_FILES = 500_000;

/**
 * A repository's files, by their paths from its top: those of the work tree, of a commit, or as an edit would leave
 * them. Nothing outside the repository is reached, not even by a link.
 */
export class Tree {
  private readonly children = new Map<string, Set<string>>([[".", new Set()]]);

  private constructor(
    readonly root: string,
    readonly git: Git | undefined,
    private readonly entries: Map<string, Entry>,
    /** Shared with the trees made from this one, so that a file is parsed once. */
    private readonly parsed = new WeakMap<Entry, Map<string, unknown>>(),
  ) {
    for (const file of [...entries.keys()].sort(compareText)) {
      for (let path = file; path !== "." && !this.children.get(posix.dirname(path))?.has(path); ) {
        const parent = posix.dirname(path);
        this.children.set(parent, (this.children.get(parent) ?? new Set<string>()).add(path));
        path = parent;
      }
    }
  }

  /** The work tree that a path lies in, and where in it. */
  static async around(given: string): Promise<{ tree: Tree; scope: string }> {
    const stats = statSync(given, { throwIfNoEntry: false });
    if (!stats) {
      throw new AddonctlError("invalid-input", "no such file or directory", {
        place: { file: given },
        remedies: ["Give --repo a checkout, or one cluster's entry folder in it."],
      });
    }
    const path = realpathSync(given);
    const directory = stats.isDirectory() ? path : dirname(path);
    const clone = await Git.around(directory);
    const git = clone?.ask(["check-ignore", "--quiet", path]) === undefined ? clone : undefined;
    const root = git ? realpathSync(git.root) : directory;
    const listed = git ? [...git.fields(["ls-files", "-z"]), ...git.untracked()] : ["."];
    return { tree: new Tree(root, git, entriesAt(root, listed)), scope: posixPath(relative(root, path)) };
  }

  /** The files as they are in a commit. Only those that differ from the work tree come from git. */
  at(commit: string, git: Git): Tree {
    const entries = new Map(this.entries);
    for (const file of git.untracked()) entries.delete(file);
    const fields = git.fields(["diff", "--raw", "-z", "--no-renames", "--no-abbrev", "--no-ext-diff", commit, "--"]);
    for (let at = 0; at < fields.length; at += 2) {
      const [[mode, , id = ""], file] = [fields[at]?.split(" ") ?? [], fields[at + 1] ?? ""];
      const bytes = (): Buffer => git.bytes(["cat-file", "blob", id]);
      if (mode === ":120000") entries.set(file, { link: String(bytes()) });
      else if (mode?.startsWith(":100")) entries.set(file, { bytes });
      else entries.delete(file);
    }
    return new Tree(this.root, git, entries, this.parsed);
  }

  with(files: Map<string, Buffer>): Tree {
    const edited = [...files].map(([file, bytes]): [string, Entry] => [file, { bytes: () => bytes }]);
    return new Tree(this.root, this.git, new Map([...this.entries, ...edited]), this.parsed);
  }

  /** Where a path leads from a directory, through any links. Absent if there is nothing, or it leaves the repository. */
  resolve(from: string, path = ".", links = 0): string | undefined {
    let current: string | undefined = from;
    for (const part of path.split("/")) {
      const next: string = posix.join(current, part || ".");
      const entry = this.entries.get(next);
      if (entry && "link" in entry)
        current =
          links < MOST_LINKS && entry.link[0] !== "/" ? this.resolve(current, entry.link, links + 1) : undefined;
      else current = entry || this.children.has(next) ? next : undefined;
      if (current === undefined) return undefined;
    }
    return current;
  }

  /** Whether a file is another one than in a tree that this was made from, or that was made from this. */
  differsFrom(other: Tree, file: string): boolean {
    return this.entries.get(file) !== other.entries.get(file);
  }

  isDirectory(path: string): boolean {
    return this.children.has(path);
  }

  /** A directory's files and directories, with links not yet followed. */
  list(directory: string): string[] {
    return [...(this.children.get(directory) ?? [])];
  }

  filesUnder(path: string): string[] {
    return this.isDirectory(path) ? this.list(path).flatMap((child) => this.filesUnder(child)) : [path];
  }

  /** What matches a pattern with `*`, `?` and `**`. */
  glob(from: string, pattern: string): string[] {
    const [part, ...rest] = pattern.split("/");
    if (!part) return rest.length > 0 ? this.glob(from, rest.join("/")) : [from];
    const deeper = (paths: string[], tail: string[]): string[] =>
      paths.flatMap((path) => this.glob(path, tail.join("/")));
    if (part === "**") {
      const directories = this.list(from).filter((path) => this.isDirectory(path));
      return [...deeper([from], rest.length > 0 ? rest : ["*"]), ...deeper(directories, [part, ...rest])];
    }
    const names = /[*?]/.test(part) ? this.list(from).map((path) => posix.basename(path)) : [part];
    const matching = names.filter((name) => globPattern(part).test(name));
    return deeper(
      matching.flatMap((name) => this.resolve(from, name) ?? []),
      rest,
    );
  }

  bytes(file: string): Buffer {
    const entry = this.entries.get(file);
    if (entry && "bytes" in entry) return entry.bytes();
    throw new AddonctlError("invalid-input", "is not a file of this repository", { place: { file } });
  }

  text(file: string): Text {
    return this.parse(file, "text", () => Text.ofFile(file, decodeText(this.bytes(file), file)));
  }

  /** What `read` gives for a file, which is kept under the name of that way of reading it. */
  parse<T>(file: string, way: string, read: () => T): T {
    const entry = this.entries.get(file);
    if (!entry) return read();
    const known = this.parsed.get(entry) ?? new Map<string, unknown>();
    this.parsed.set(entry, known);
    if (!known.has(way)) {
      advance(file);
      known.set(way, read());
    }
    return known.get(way) as T;
  }
}

export function globPattern(glob: string): RegExp {
  const escaped = glob.replace(/[.+^$()|[\]\\]/g, "\\$&").replaceAll("?", ".");
  const choices = escaped.replace(/\{([^{}]*)\}|[{}]/g, (brace, list) =>
    list === undefined ? `\\${brace}` : `(${list.replaceAll(",", "|")})`,
  );
  return new RegExp(`^${choices.replace(/\*+/g, ".*")}$`);
}

export const isWithin = (directory: string, path: string): boolean =>
  directory === "." || path === directory || path.startsWith(`${directory}/`);

const posixPath = (path: string): string => path.replaceAll(sep, "/") || ".";

/** A directory among the paths is the top of a plain folder, or a submodule. */
function entriesAt(root: string, paths: string[], entries = new Map<string, Entry>()): Map<string, Entry> {
  for (const path of paths) {
    const full = join(root, path);
    const stats = lstatSync(full, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) entries.set(path, { link: posixPath(readlinkSync(full)) });
    else if (stats?.isFile()) entries.set(path, { bytes: () => readBytes(full) });
    else if (stats?.isDirectory()) {
      const names = readdirSync(full).filter((name) => !NEVER_WALKED.has(name));
      const inside = names.map((name) => posix.join(path, name));
      entriesAt(root, inside, entries);
    }
    if (entries.size > MOST_FILES) {
      throw new AddonctlError("limit-exceeded", `holds more than the limit of ${MOST_FILES} files`, {
        place: { file: root },
        remedies: ["Give --repo the checkout itself, not a directory above it."],
      });
    }
  }
  return entries;
}
