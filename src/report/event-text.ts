import { formatDuration } from "../model/duration.ts";
import type { RunEvent } from "../model/events.ts";
import { describeStep } from "../model/plan.ts";
import { oneLine } from "./plain.ts";

/** An event as one line of a log. */
export function eventText(event: RunEvent): string {
  if (event.type === "note") return oneLine(event.message);
  const step = `${event.undo ? "undo: " : ""}${describeStep(event.step)}`;
  switch (event.type) {
    case "step-started":
      return `started  ${step}`;
    case "step-waiting":
      return `waiting  ${step}: ${oneLine(event.message)}`;
    case "step-done":
      return `done     ${step} (${formatDuration(event.elapsedMs)})`;
    case "step-failed":
      return `FAILED   ${step}`;
    case "step-stopped":
      return `stopped  ${step}`;
  }
}
