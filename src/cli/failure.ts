import { CommanderError } from "commander";
import { AddonctlError, messageOf } from "../model/errors.ts";
import { plain } from "../report/plain.ts";

export const BUG_REMEDY = "This is a bug in addonctl. Run it again with ADDONCTL_DEBUG=1, and report the output.";

/** Tells the user of a failure, and gives the exit status. */
export function reportFailure(thrown: unknown, args: string[]): number {
  if (thrown instanceof CommanderError && thrown.exitCode === 0) return 0;
  const { code, message, remedies, exitStatus, cause } = asAddonctlError(thrown);
  // Commander has printed its own message.
  if (!(thrown instanceof CommanderError)) {
    const lines = [
      `${code === "paused" ? "Paused" : "Error"}: ${message}`,
      ...remedies.map((remedy) => `  → ${remedy}`),
    ];
    process.stderr.write(`${plain(lines.join("\n"))}\n`);
  }
  if (process.env.ADDONCTL_DEBUG && cause instanceof Error) process.stderr.write(`${cause.stack}\n`);
  // From the raw arguments, since a failure to parse them must be JSON too.
  if (/(^| )(-o ?|--output[ =])json( |$)/.test(args.join(" "))) {
    process.stdout.write(`${plain(JSON.stringify({ error: { code, message, remedies } }, null, 2))}\n`);
  }
  return exitStatus;
}

function asAddonctlError(cause: unknown): AddonctlError {
  if (cause instanceof AddonctlError) return cause;
  if (cause instanceof CommanderError) {
    return new AddonctlError("usage", cause.message.replace(/^error: /, ""), { remedies: ["See addonctl --help."] });
  }
  const isSystemError = cause instanceof Error && "syscall" in cause;
  const remedy = isSystemError ? "Check that the path exists, and that you may read or write it." : BUG_REMEDY;
  return new AddonctlError("internal", messageOf(cause), { remedies: [remedy], cause });
}
