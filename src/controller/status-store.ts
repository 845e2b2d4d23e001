import type { StoredAddon } from "../state/stored.ts";
import type { Backoff } from "./reconcile/backoff.ts";

/** Why an add-on's steps do not start now. */
export interface Wait {
  reason: "OutsideWindow" | "Blocked";
  message: string;
  until?: number;
}

/** What the loop that acts and the loop that reports tell each other, by add-on. */
export class StatusStore {
  /** The step that is running, or that the run under way has yet to reach. */
  readonly steps = new Map<string, string>();
  /** The InstallPlan that waits for approval. */
  proposals = new Map<string, string>();
  waits = new Map<string, Wait>();
  /** What a run that is set aside has yet to finish. */
  soaking = new Map<string, string>();
  /** The Addon's generation, and a digest of everything else, at which the add-on was found to need no step. */
  readonly settled = new Map<string, { generation?: number; digest: string }>();
  /** Why drift was not repaired. */
  readonly repairErrors = new Map<string, string>();
  /** The current revisions that have drifted, and that the controller may repair. */
  drifted = new Map<string, { revision?: number; lacksObjects: boolean }>();
  /** As last read, which a run that is under way cannot do for itself. */
  addons = new Map<string, StoredAddon>();

  constructor(
    readonly backoff: Backoff,
    /** Has the statuses looked at again. */
    readonly changed: () => void,
  ) {}
}
