import type { Step } from "./plan.ts";

/** What a run reports while it goes. With `undo`, the event is about taking that step back. */
export type RunEvent =
  | { type: "step-started"; step: Step; undo: boolean }
  | { type: "step-waiting"; step: Step; undo: boolean; message: string }
  | { type: "step-done"; step: Step; undo: boolean; elapsedMs: number }
  | { type: "step-failed"; step: Step; undo: boolean; message: string }
  /** It was cut short because of something else, or has paused. */
  | { type: "step-stopped"; step: Step; undo: boolean }
  | { type: "note"; message: string };
