import { randomUUID } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onExit } from "signal-exit";
import { findBinary } from "../../fetch/binaries/find.ts";
import { runBinary } from "../../fetch/binaries/run.ts";
import { insideRoot } from "../../fetch/confine.ts";
import type { FetchOptions } from "../../fetch/fetch-options.ts";
import type { AddonctlError } from "../../model/errors.ts";
import type { SourceFile } from "./source.ts";

const TIME_LIMIT_MS = 5 * 60_000;

export interface ScratchRun {
  binary: "helm" | "kustomize";
  args: string[];
  files: SourceFile[];
  /** For its standard input. */
  input?: string;
  fetch: FetchOptions;
  /** Makes the error from the binary's message. */
  failure(message: string): AddonctlError;
}

/**
 * Runs a binary on a private copy of the files that were checked and hashed, so it reads no other, and writes neither
 * into a catalog nor into the user's own settings.
 */
export async function runOnCopy({ binary, args, files, input, fetch, failure }: ScratchRun): Promise<string> {
  const path = await findBinary(binary, fetch);
  const cwd = join(tmpdir(), `addonctl-render-${randomUUID()}`);
  const remove = (): void => rmSync(cwd, { recursive: true, force: true });
  // A signal or an exit passes `finally` by, and the objects that are being patched may hold secrets.
  const stopListening = onExit(remove);
  try {
    mkdirSync(cwd, { mode: 0o700 });
    for (const { name, bytes } of files) {
      const file = insideRoot(cwd, name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, bytes, { mode: 0o600 });
    }
    const settings = Object.keys(process.env).filter((name) => /^(HELM|KUSTOMIZE)_/.test(name));
    const env = {
      ...Object.fromEntries(settings.map((name) => [name, undefined])),
      HELM_PLUGINS: join(cwd, "no-plugins"),
      // Never the user's own. Only a run that has put one among its files has any.
      KUBECONFIG: join(cwd, "kubeconfig"),
      KUBECACHEDIR: join(cwd, "discovery"),
    };
    const { status, stdout, stderr } = await runBinary(path, args, { cwd, env, input, timeoutMs: TIME_LIMIT_MS });
    if (status === 0) return stdout;
    const lines = stderr.split("\n").filter((line) => !/^(# Warning|level=|Use --debug)|^\s*$/.test(line));
    throw failure(
      lines
        .join("\n  ")
        .replace(/^Error: /, "")
        .replaceAll(`${cwd}/`, ""),
    );
  } finally {
    remove();
    stopListening();
  }
}
