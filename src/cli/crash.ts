import { AddonctlError, messageOf } from "../model/errors.ts";
import { BUG_REMEDY, reportFailure } from "./failure.ts";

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
