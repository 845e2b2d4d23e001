import { CommanderError } from "commander";
import { today } from "../input/clock.ts";
import { AddonctlError, messageOf } from "../model/errors.ts";
import { catalogLines } from "../report/catalog-date.ts";
import { plain } from "../report/plain.ts";
import { stopShowingActivities } from "./spinner.ts";

const BUG_REMEDY = "This is a bug in addonctl. Run it again with ADDONCTL_DEBUG=1, and report the output.";

/** Tells the user of a failure, and gives the exit status. */
export function reportFailure(thrown: unknown, args: string[]): number {
  if (thrown instanceof CommanderError && thrown.exitCode === 0) return 0;
  stopShowingActivities();
  const { code, message, remedies, exitStatus, catalogDate, cause } = asAddonctlError(thrown);
  // Commander has printed its own message.
  if (!(thrown instanceof CommanderError)) {
    const lines = [
      `${code === "paused" ? "Paused" : "Error"}: ${message}`,
      ...remedies.map((remedy) => `  → ${remedy}`),
      ...catalogLines(catalogDate, today()),
    ];
    process.stderr.write(`${plain(lines.join("\n"))}\n`);
  }
  if (process.env.ADDONCTL_DEBUG && cause instanceof Error) process.stderr.write(`${cause.stack}\n`);
  // From the raw arguments, since a failure to parse them must be JSON too.
  if (/(^| )(-o ?|--output[ =])json( |$)/.test(args.join(" "))) {
    process.stdout.write(`${plain(JSON.stringify({ error: { code, message, remedies, catalogDate } }, null, 2))}\n`);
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

let isChanging = false;

/** A failure that nothing catches ends the process at once, as a kill would, but with a message and a true status. */
export function reportCrashes(args: string[]): void {
  process.on("uncaughtException", (cause) => {
    const error = isChanging
      ? new AddonctlError("changes-remain", `${messageOf(cause)}\nThe run is unfinished, and its changes remain.`, {
          remedies: ["Run the same command again to finish it, or addonctl rollback to undo it.", BUG_REMEDY],
          cause,
        })
      : new AddonctlError("internal", messageOf(cause), { remedies: [BUG_REMEDY], cause });
    process.exit(reportFailure(error, args));
  });
}

/** Status 1 says that the cluster is as it was, so a crash during this work must not end with it. */
export function whileChanging<T>(work: () => Promise<T>): Promise<T> {
  isChanging = true;
  return work().finally(() => {
    isChanging = false;
  });
}
