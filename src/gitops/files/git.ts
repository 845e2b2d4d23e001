import { spawnSync } from "node:child_process";
import { findBinary } from "../../fetch/binaries/find.ts";
import { OTHER_REPOSITORY } from "../../fetch/git.ts";
import { AddonctlError } from "../../model/errors.ts";

/** Hook managers point `core.hooksPath` into the repository, whose programs must not run. */
const NO_PROGRAMS = ["-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=false"];

interface GitOptions {
  input?: string | Buffer;
  env?: Record<string, string>;
}

/** The user's own clone. */
export class Git {
  private constructor(
    private readonly binary: string,
    readonly root: string,
  ) {}

  /** The clone that a directory lies in, if there is one. */
  static async around(directory: string): Promise<Git | undefined> {
    const binary = await findBinary("git");
    const here = new Git(binary, directory);
    const { status, stdout, stderr } = here.spawn(["rev-parse", "--show-toplevel"]);
    if (status === 0) return new Git(binary, String(stdout).replace(/\n$/, ""));
    if (/not a git repository/i.test(String(stderr))) return undefined;
    throw failure("rev-parse", stderr);
  }

  bytes(args: string[], options?: GitOptions): Buffer {
    const { status, stdout, stderr } = this.spawn(args, options);
    if (status !== 0) throw failure(args[0], stderr);
    return stdout;
  }

  text(args: string[], options?: GitOptions): string {
    return String(this.bytes(args, options)).trim();
  }

  /** For a command with `-z`. */
  fields(args: string[]): string[] {
    return String(this.bytes(args)).split("\0").filter(Boolean);
  }

  /** For a question, to which a failure is an answer. */
  ask(args: string[]): string | undefined {
    const { status, stdout } = this.spawn(args);
    return status === 0 ? String(stdout).trim() : undefined;
  }

  untracked(): string[] {
    return this.fields(["ls-files", "-z", "--others", "--exclude-standard"]);
  }

  private spawn(args: string[], { input, env }: GitOptions = {}) {
    return spawnSync(this.binary, [...NO_PROGRAMS, ...args], {
      cwd: this.root,
      input,
      env: { ...process.env, ...OTHER_REPOSITORY, LC_ALL: "C", GIT_OPTIONAL_LOCKS: "0", ...env },
      maxBuffer: 2 ** 30,
    });
  }
}

function failure(command: string | undefined, stderr: Buffer | null): AddonctlError {
  return new AddonctlError("invalid-input", `git ${command} failed: ${String(stderr ?? "").trim()}`, {
    remedies: ["Settle what git says, and run the same command again."],
  });
}
