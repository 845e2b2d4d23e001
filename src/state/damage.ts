import { AddonctlError } from "../model/errors.ts";
import { SYSTEM_NAMESPACE } from "../model/object.ts";

export function damagedRevision({ addon, number }: { addon: string; number: number }, problem: string): AddonctlError {
  return new AddonctlError(
    "damaged-state",
    `Revision ${number} of ${addon} is damaged: ${problem}. Without it, addonctl cannot tell which objects are ${addon}'s.`,
    {
      addons: [addon],
      remedies: [
        `Restore the Secrets named ${addon}.v${number}* in ${SYSTEM_NAMESPACE} from a backup.`,
        `Or store a new revision with: addonctl apply ${addon} --adopt. That run deletes nothing, so objects that only the lost revision had stay.`,
      ],
    },
  );
}

export function laterFormat(subject: string): AddonctlError {
  return new AddonctlError(
    "unsupported-format",
    `${subject} was written by a later addonctl, in a format that this one does not know.`,
    { remedies: ["Upgrade addonctl."] },
  );
}

export function damagedJournal(problem: string, name?: string): AddonctlError {
  const forget = `kubectl -n ${SYSTEM_NAMESPACE} label secrets -l addonctl.dev/state=pending addonctl.dev/state=failed --overwrite`;
  return new AddonctlError(
    "damaged-state",
    `${problem}, so addonctl cannot tell how far the last run got, or what to undo.`,
    {
      remedies: [
        "Restore its InstallPlan from a backup.",
        `Or give that run up, and let the next apply repair what it left half done: ${name ? `kubectl delete installplan ${name}; ` : ""}${forget}`,
      ],
    },
  );
}

/** For `.catch`: reads a damaged record as none. A record in a later format is whole, and is still refused. */
export function ignoringDamage(error: unknown): undefined {
  if (error instanceof AddonctlError && error.code === "damaged-state") return undefined;
  throw error;
}
