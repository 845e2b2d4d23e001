import { setMaxListeners } from "node:events";
import { AddonctlError } from "../model/errors.ts";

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
