import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { AddonctlError } from "../../model/errors.ts";
import { insideRoot } from "../../source/confine.ts";
import type { FetchOptions } from "../../source/fetch-options.ts";
import { findProgram } from "../../source/programs/find.ts";
import { runProgram } from "../../source/programs/run.ts";
import type { SourceFile } from "./source.ts";

const TIME_LIMIT_MS = 5 * 60_000;

export interface ScratchRun {
  program: "helm" | "kustomize";
  args: string[];
  files: SourceFile[];
  fetch: FetchOptions;
  /** Makes the error from the program's message. */
  failure(message: string): AddonctlError;
}

/**
 * Runs a program on a private copy of the files that were checked and hashed, so it reads no other, and writes neither
 * into a catalog nor into the user's own settings.
 */
export async function runOnCopy({ program, args, files, fetch, failure }: ScratchRun): Promise<string> {
  const path = await findProgram(program, fetch);
  const cwd = mkdtempSync(join(tmpdir(), "addonctl-render-"));
  try {
    for (const { name, bytes } of files) {
      const file = insideRoot(cwd, name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, bytes);
    }
    const settings = Object.keys(process.env).filter((name) => /^(HELM|KUSTOMIZE)_/.test(name));
    const env = {
      ...Object.fromEntries(settings.map((name) => [name, undefined])),
      HELM_PLUGINS: join(cwd, "no-plugins"),
      KUBECONFIG: join(cwd, "no-cluster"),
    };
    const { status, stdout, stderr } = await runProgram(path, args, { cwd, env, timeoutMs: TIME_LIMIT_MS });
    if (status === 0) return stdout;
    const lines = stderr.split("\n").filter((line) => !/^(# Warning|level=|Use --debug)|^\s*$/.test(line));
    throw failure(
      lines
        .join("\n  ")
        .replace(/^Error: /, "")
        .replaceAll(`${cwd}/`, ""),
    );
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
