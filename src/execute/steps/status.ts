import { refOf } from "../../model/object.ts";
import { type StatusUpdate, updateStatus } from "../../state/addon-objects.ts";
import type { Revision } from "../../state/revision.ts";
import type { RunContext } from "../context.ts";

export async function reportStatus(
  { cluster, options }: RunContext,
  name: string,
  update: StatusUpdate,
): Promise<void> {
  if (!options.keepStatus) await updateStatus(cluster, name, update);
}

export function progressing(message: string): StatusUpdate {
  return {
    conditions: [
      { type: "Ready", holds: false, reason: "Progressing", message },
      { type: "Progressing", holds: true, reason: "StepRunning", message },
    ],
  };
}

/** An Addon's status when it stands at a revision, or at none. `problem` is why it is not known to be healthy. */
export function standingAt(revision: Revision | undefined, problem?: string): StatusUpdate {
  const healthy = revision !== undefined && problem === undefined;
  const message = problem ?? (revision ? `${revision.release.version} is healthy` : "not installed");
  return {
    version: revision?.release.version,
    revision: revision?.number,
    healthy,
    errors: [],
    components: revision?.objects.map((object) => ({ ...refOf(object), healthy })) ?? [],
    conditions: [
      {
        type: "Ready",
        holds: healthy,
        reason: healthy ? "Healthy" : revision ? "NotHealthy" : "NotInstalled",
        message,
      },
      { type: "Progressing", holds: false, reason: "Idle", message: "" },
    ],
  };
}

export function failedWith(message: string): StatusUpdate {
  return {
    healthy: false,
    errors: [message],
    conditions: [
      { type: "Ready", holds: false, reason: "StepFailed", message },
      { type: "Progressing", holds: false, reason: "StepFailed", message },
    ],
  };
}
