import { spawn } from "node:child_process";
import { basename } from "node:path";
import { text } from "node:stream/consumers";
import { AddonctlError } from "../../model/errors.ts";

export interface RunOptions {
  cwd?: string;
  /** Laid over this process's environment. `undefined` takes a variable away. */
  env?: Record<string, string | undefined>;
  input?: string | Uint8Array;
  timeoutMs?: number;
}

export interface RunResult {
  /** Null if a signal or the time limit ended it; `stderr` then says which. */
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs a binary with no shell. Its failure is a result, and only one that cannot be started is an error. */
export function runBinary(path: string, args: string[], options: RunOptions = {}): Promise<RunResult> {
  const { cwd, env, input, timeoutMs } = options;
  return new Promise((resolve, reject) => {
    const child = spawn(path, args, { cwd, env: { ...process.env, ...env } });
    const output = Promise.all([text(child.stdout), text(child.stderr)]);
    const giveUp = (): void => {
      child.kill("SIGKILL");
      // Its own children may hold the pipes open for ever.
      child.stdout.destroy();
      child.stderr.destroy();
      resolve({ status: null, stdout: "", stderr: `${basename(path)} did not finish in ${timeoutMs} ms` });
    };
    const timer = timeoutMs === undefined ? undefined : setTimeout(giveUp, timeoutMs);
    output.catch(reject);
    child.on("error", (cause) => {
      clearTimeout(timer);
      const remedies = ["Check that it is a binary for this machine, and that you may run it."];
      reject(new AddonctlError("program-missing", `cannot run ${path}: ${cause.message}`, { remedies, cause }));
    });
    child.on("close", (status, signal) => {
      clearTimeout(timer);
      const ending = signal ? `${basename(path)} was ended by ${signal}` : "";
      output.then(([stdout, stderr]) => resolve({ status, stdout, stderr: stderr + ending }), reject);
    });
    // A binary may exit without reading its input.
    child.stdin.on("error", () => {}).end(input);
  });
}
