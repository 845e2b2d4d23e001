import type { AddonStatus } from "../../model/addon.ts";
import type { KubeObject } from "../../model/object.ts";
import type { StoredAddon } from "../../state/stored.ts";

export const STEP_FAILED = "StepFailed";
const MINUTE_MS = 60_000;
/** A refusal has changed nothing, so asking again is cheap. A step that fails disturbs the add-on each time. */
const AFTER_REFUSAL = { firstMs: 5000, longestMs: 5 * MINUTE_MS };
export const AFTER_FAILURE = { firstMs: 5 * MINUTE_MS, longestMs: 360 * MINUTE_MS };

export function delayMs(attempts: number, { firstMs, longestMs } = AFTER_REFUSAL): number {
  // The jitter parts add-ons that were blamed together, so that the innocent ones get through.
  return Math.min(longestMs, firstMs * 2 ** (attempts - 1)) * (1 + Math.random() / 2);
}

export interface BackoffEntry {
  reason: string;
  message: string;
  /** A digest of what was tried. */
  inputs: string;
  generation?: number;
  attempts: number;
  retryAt: number;
}

/** What went wrong for each add-on, and when to try again. Failed steps outlive a restart in the Addons' statuses. */
export class Backoff {
  private readonly byAddon = new Map<string, BackoffEntry>();

  constructor(addons: KubeObject[]) {
    for (const { metadata, status } of addons) {
      if (!status?.failure) continue;
      const retryAt = Date.parse(status.failure.retryAt);
      const generation = status.observedGeneration;
      this.byAddon.set(metadata.name, { ...status.failure, reason: STEP_FAILED, generation, retryAt });
    }
  }

  entries(): [string, BackoffEntry][] {
    return [...this.byAddon];
  }

  get(name: string): BackoffEntry | undefined {
    return this.byAddon.get(name);
  }

  record(name: string, entry: Omit<BackoffEntry, "attempts" | "retryAt">): void {
    const before = this.byAddon.get(name);
    const attempts = before?.inputs === entry.inputs ? before.attempts + 1 : 1;
    const retryAt = Date.now() + delayMs(attempts, entry.reason === STEP_FAILED ? AFTER_FAILURE : AFTER_REFUSAL);
    this.byAddon.set(name, { ...entry, attempts, retryAt });
  }

  clear(name: string): void {
    this.byAddon.delete(name);
  }

  /** What befell an earlier spec says nothing about this one. */
  shownFor({ name, object }: StoredAddon): BackoffEntry | undefined {
    const entry = this.byAddon.get(name);
    return entry?.generation === object?.metadata.generation ? entry : undefined;
  }

  failureOf(addon: StoredAddon): AddonStatus["failure"] {
    const entry = this.shownFor(addon);
    if (entry?.reason !== STEP_FAILED) return undefined;
    const { message, attempts, retryAt, inputs } = entry;
    return { message, attempts, inputs, retryAt: new Date(retryAt).toISOString() };
  }
}
