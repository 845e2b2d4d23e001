import { clearLine, cursorTo } from "node:readline";
import { type Activity, activities, watchers } from "../input/activity.ts";
import { formatDuration } from "../model/duration.ts";
import { oneLine, plain } from "../report/plain.ts";

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
export const FRAME_MS = 100;
/** What ends sooner would only flicker. */
const QUIET_MS = 400;

export const isTerminal = (): boolean => process.stderr.isTTY === true && process.env.TERM !== "dumb";

export const spinning = (since: number, text: string): string =>
  `${SPINNER[Math.floor(Date.now() / FRAME_MS) % SPINNER.length]} ${formatDuration(Date.now() - since).padEnd(6)} ${text}`;

export const fitted = (line: string): string => plain(line).slice(0, (process.stderr.columns || 80) - 1);

let timer: NodeJS.Timeout | undefined;
let isShown = false;
let drawnAt = 0;

/** Keeps a line on the terminal that says what is being read, while anything is. */
export function showActivities(): void {
  if (!isTerminal()) return;
  timer = setInterval(draw, FRAME_MS).unref();
  watchers.add(drawIfDue);
  process.on("exit", clearActivities);
}

/** For whatever takes the terminal over, such as a run's own display. */
export function stopShowingActivities(): void {
  clearInterval(timer);
  watchers.delete(drawIfDue);
  clearActivities();
}

/** Has to come before any other output. */
export function clearActivities(): void {
  if (!isShown) return;
  isShown = false;
  cursorTo(process.stderr, 0);
  clearLine(process.stderr, 0);
}

function drawIfDue(): void {
  if (Date.now() - drawnAt >= FRAME_MS) draw();
}

function draw(): void {
  drawnAt = Date.now();
  clearActivities();
  const all = [...activities];
  const [first, last] = [all[0], all.at(-1)];
  if (!first || !last || Date.now() - first.since < QUIET_MS) return;
  const told = ({ label, detail }: Activity): string => (detail ? `${label} (${detail})` : label);
  const text = [...new Set([told(first), told(last)])].join(" · ");
  process.stderr.write(fitted(spinning(first.since, oneLine(text))));
  isShown = true;
}
