import { formatDuration } from "../model/duration.ts";
import type { RunEvent } from "../model/events.ts";
import { eventText } from "../report/event-text.ts";
import { plain } from "../report/plain.ts";
import { say } from "./output.ts";

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;
/** In a log, a wait is told of only once it has lasted this long. */
const LOG_EVERY_MS = 5000;

export interface Progress {
  onEvent(event: RunEvent): void;
  stop(): void;
}

/** Shows a run on standard error: live on a terminal, and as plain lines elsewhere. */
export async function showProgress(): Promise<Progress> {
  const isLive = process.stderr.isTTY && process.env.TERM !== "dumb";
  const frame = isLive ? (await import("log-update")).createLogUpdate(process.stderr, { showCursor: true }) : undefined;
  const active = new Map<string, { line: string; since: number; logged: string }>();

  const draw = (): void => {
    const spinner = SPINNER[Math.floor(Date.now() / FRAME_MS) % SPINNER.length];
    const lines = [...active.values()].map(
      ({ line, since }) => `${spinner} ${formatDuration(Date.now() - since).padEnd(6)} ${line.replace(/^\w+ +/, "")}`,
    );
    if (lines.length > 0)
      frame?.(lines.map((line) => plain(line).slice(0, (process.stderr.columns || 80) - 1)).join("\n"));
  };
  const logWaits = (): void => {
    for (const entry of active.values()) {
      if (entry.line === entry.logged || Date.now() - entry.since < LOG_EVERY_MS) continue;
      say(entry.line);
      entry.logged = entry.line;
    }
  };
  const timer = setInterval(frame ? draw : logWaits, frame ? FRAME_MS : LOG_EVERY_MS / 2);

  return {
    onEvent(event) {
      const line = eventText(event);
      // A Kubernetes step's hook writes to the same terminal, so nothing is drawn over it.
      const id = event.type === "note" || event.step.action === "kubernetes" ? undefined : event.step.id;
      if (id && event.type === "step-waiting") return void Object.assign(active.get(id) ?? {}, { line });
      if (id && event.type === "step-started") active.set(id, { line, since: Date.now(), logged: line });
      else if (id) active.delete(id);
      if (frame && id && event.type === "step-started") return;
      frame?.clear();
      say(line);
    },
    stop() {
      clearInterval(timer);
      frame?.clear();
    },
  };
}
