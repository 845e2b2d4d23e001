import { formatDuration } from "../model/duration.ts";
import { describeStep, type RunEvent } from "../model/plan.ts";
import { oneLine, table } from "../report/plain.ts";
import { say } from "./output.ts";
import { FRAME_MS, fitted, isTerminal, spinning, stopShowingActivities } from "./spinner.ts";

/** In a log, a wait is told of only once it has lasted this long. */
const LOG_EVERY_MS = 5000;

export interface Progress {
  onEvent(event: RunEvent): void;
  stop(): void;
}

/** A part of the terminal that can be drawn anew, if there is one. */
async function liveFrame() {
  return isTerminal() ? (await import("log-update")).createLogUpdate(process.stderr, { showCursor: true }) : undefined;
}

/** Shows a run on standard error: live on a terminal, and as plain lines elsewhere or where `log` takes them. */
export async function showProgress(log?: (line: string) => void): Promise<Progress> {
  stopShowingActivities();
  const frame = log ? undefined : await liveFrame();
  const tell = log ?? say;
  const active = new Map<string, { line: string; since: number; logged: string }>();

  const draw = (): void => {
    const lines = [...active.values()].map(({ line, since }) => spinning(since, line.replace(/^\w+ +/, "")));
    if (lines.length > 0) frame?.(lines.map(fitted).join("\n"));
  };
  const logWaits = (): void => {
    for (const entry of active.values()) {
      if (entry.line === entry.logged || Date.now() - entry.since < LOG_EVERY_MS) continue;
      tell(entry.line);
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
      tell(line);
    },
    stop() {
      clearInterval(timer);
      frame?.clear();
    },
  };
}

export interface FleetProgress {
  /** The news of one cluster. What `lasts` stays on the terminal once its row has moved on. */
  tell(cluster: string, line: string, lasts?: boolean): void;
  stop(): void;
}

/** A row for each cluster on a terminal. Elsewhere, or if `isShared` with a hook's output, lines that name their cluster. */
export async function showFleetProgress(waves: string[][], isShared: boolean): Promise<FleetProgress> {
  stopShowingActivities();
  const frame = isShared ? undefined : await liveFrame();
  const news = new Map<string, string>();
  const rows = (): string[][] =>
    waves.flatMap((wave, index) => wave.map((name) => [`wave ${index + 1}`, name, news.get(name) ?? "not started"]));
  return {
    tell(cluster, line, lasts = false) {
      news.set(cluster, line);
      if (lasts) frame?.clear();
      if (lasts || !frame) say(`${oneLine(cluster)}: ${line}`);
      frame?.(table(rows()).split("\n").map(fitted).join("\n"));
    },
    stop: () => frame?.clear(),
  };
}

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
