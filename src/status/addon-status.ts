// An Addon's status, as a run writes it. The controller knows more, and builds its status from the same conditions.
import { redactor } from "../change/secrets.ts";
import type { ConditionUpdate, StatusUpdate } from "../state/addon-objects.ts";
import type { Revision } from "../state/revision.ts";

const ofType =
  (type: string) =>
  (holds: ConditionUpdate["holds"], reason: string, message: string): ConditionUpdate => ({
    type,
    holds,
    reason,
    message,
  });

export const ready = ofType("Ready");
export const progressing = ofType("Progressing");
export const upgradeable = ofType("Upgradeable");
export const drifted = ofType("Drifted");

export const IDLE = progressing(false, "Idle", "");
export const UNMANAGED = ready("unknown", "Unmanaged", "something else manages it");
export const stepRunning = (step: string): ConditionUpdate => progressing(true, "StepRunning", step);
export const readyDuring = ({ message }: ConditionUpdate): ConditionUpdate => ready(false, "Progressing", message);

/** For an add-on that is installed and at rest. `problem` is why it is not known to be healthy. */
export function readyAt(version: string, problem: string | undefined): ConditionUpdate {
  return problem === undefined ? ready(true, "Healthy", `${version} is healthy`) : ready(false, "NotHealthy", problem);
}

export function statusDuring(step: string): StatusUpdate {
  const progress = stepRunning(step);
  return { conditions: [readyDuring(progress), progress] };
}

/** The status at a revision, or at none. */
export function statusAt(revision: Revision | undefined, problem?: string): StatusUpdate {
  const healthy = revision !== undefined && problem === undefined;
  return {
    version: revision?.release.version,
    revision: revision?.number,
    healthy,
    errors: [],
    components: revision?.objects.map((object) => ({ ...redactor([revision]).ref(object), healthy })) ?? [],
    conditions: [
      revision ? readyAt(revision.release.version, problem) : ready(false, "NotInstalled", problem ?? "not installed"),
      IDLE,
    ],
  };
}

export function failedWith(message: string): StatusUpdate {
  const conditions = [ready, progressing].map((condition) => condition(false, "StepFailed", message));
  return { healthy: false, errors: [message], conditions };
}
