import type { Step } from "./plan.ts";

/** What it would take to get another version of an add-on. It has either `steps` or a `refusal`. */
export interface Prospect {
  /** A version or a range. */
  version: string;
  /** What keeps it from standing in the cluster as it is now. */
  heldBy: string[];
  steps?: Step[];
  refusal?: { message: string; remedies: string[] };
}

export interface Why {
  addon: string;
  /** Absent: not installed. */
  version?: string;
  presence: string[];
  atVersion: string[];
  prospect?: Prospect;
}
