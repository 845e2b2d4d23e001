import { randomBytes } from "node:crypto";
import { EVENT } from "../../cluster/types.ts";
import { messageOf } from "../../model/errors.ts";
import { type KubeObject, refOf } from "../../model/object.ts";
import type { Context } from "../context.ts";

const LONGEST_MESSAGE = 1024;

/** Never fails, since nothing rests on an Event. */
export async function recordEvent(
  { cluster, settings, log }: Context,
  subject: KubeObject | undefined,
  type: "Normal" | "Warning",
  reason: string,
  message: string,
): Promise<void> {
  if (!subject || settings.statusOnly) return;
  const { name, uid } = subject.metadata;
  const now = new Date().toISOString();
  const event = {
    ...EVENT,
    // The API server takes the Events of an object with no namespace in this one only.
    metadata: { namespace: "default", name: `${name}.${randomBytes(8).toString("hex")}` },
    involvedObject: { ...refOf(subject), uid },
    source: { component: "addonctl" },
    type,
    reason,
    message: message.slice(0, LONGEST_MESSAGE),
    count: 1,
    firstTimestamp: now,
    lastTimestamp: now,
  };
  // Few callers wait for this, and their signal fires as soon as their own work ends.
  await cluster
    .with({ patienceMs: 0, signal: undefined })
    .create(event, { metadataOnly: true })
    .catch((error) => log.debug(`An Event was not recorded: ${messageOf(error)}`));
}
