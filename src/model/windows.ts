// Maintenance windows. The time is always an input.
import { Cron } from "croner";
import * as z from "zod";
import { parseDuration } from "./duration.ts";
import * as field from "./fields.ts";

const nextAfter = (schedule: string, timezone: string, time: number): Date | null =>
  new Cron(schedule, { timezone, mode: "5-part" }).nextRun(new Date(time));

/** Croner throws on what it cannot read, and takes text with a colon for a single date. */
function everOpens(schedule: string, timeZone: string): boolean {
  try {
    return !schedule.includes(":") && nextAfter(schedule, timeZone, Date.UTC(2000, 0)) !== null;
  } catch {
    return false;
  }
}

export const windowSchema = z.strictObject({
  schedule: z
    .string()
    .refine(
      (schedule) => everOpens(schedule, "UTC"),
      field.isNot("a cron schedule that ever comes due", 'write five fields, like "0 2 * * SAT"'),
    )
    .describe("When it opens: minute, hour, day of month, month and day of week, as in cron."),
  duration: field.duration
    .refine((text) => parseDuration(text) !== 0, "is no time at all; write one like 4h")
    .describe("How long it stays open."),
  timeZone: z
    .string()
    .refine(
      (zone) => zone !== "" && everOpens("0 0 * * *", zone),
      field.isNot("a time zone", "write one like Europe/Berlin"),
    )
    .optional()
    .describe("Of the schedule, by its IANA name. Default: UTC."),
});

export type Window = z.infer<typeof windowSchema>;

/** When the next of some windows opens. Undefined if one is open now, or if there are none. */
export function closedUntil(windows: Window[] | undefined, now: Date): Date | undefined {
  // The first opening since a window's length ago has either not closed yet, or is the next.
  const openings = (windows ?? []).flatMap(
    ({ schedule, duration, timeZone = "UTC" }) =>
      nextAfter(schedule, timeZone, now.getTime() - (parseDuration(duration) ?? 0))?.getTime() ?? [],
  );
  const first = Math.min(...openings);
  return openings.length > 0 && first > now.getTime() ? new Date(first) : undefined;
}
