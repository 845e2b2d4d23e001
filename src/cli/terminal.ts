import { setMaxListeners } from "node:events";
import { closeSync } from "node:fs";
import { isatty } from "node:tty";
import { AddonctlError } from "../model/errors.ts";

let outlivesTerminal = false;

/** A reader that has seen enough, such as `head`, is no failure. */
export function ignoreClosedPipes(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      const isOnlyProgress = outlivesTerminal && (stream === process.stderr || stream.isTTY);
      if (error.code !== "EPIPE" && !isOnlyProgress) throw error;
    });
  }
}

/** For a command that must not end half-way when its terminal goes. Node undoes `nohup` as it starts. */
export function outliveTerminal(): void {
  outlivesTerminal = true;
  process.on("SIGHUP", () => {});
  // Node restores a terminal's modes as it exits, and aborts if that terminal has gone.
  const terminals = [0, 1, 2].filter(isatty);
  process.on("exit", () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}

/** The signal fires at the first SIGINT or SIGTERM, and a second ends the process at once. */
export function onInterrupt(tell: () => void): { signal: AbortSignal; stopListening(): void } {
  const interrupt = new AbortController();
  const interrupted = new AddonctlError("interrupted", "Stopped, as asked.");
  setMaxListeners(0, interrupt.signal);
  const listener = (): void => {
    if (interrupt.signal.aborted) process.exit(interrupted.exitStatus);
    tell();
    interrupt.abort(interrupted);
  };
  process.on("SIGINT", listener).on("SIGTERM", listener);
  return { signal: interrupt.signal, stopListening: () => process.off("SIGINT", listener).off("SIGTERM", listener) };
}
