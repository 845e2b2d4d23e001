import type { Step } from "../../model/plan.ts";
import type { StoredAddon } from "../../state/stored.ts";
import type { Board } from "../board.ts";
import { asksAlike } from "../policy.ts";

/** Most runs end before anyone has had to wait for them. */
export const LEAST_RUN_MS = 5000;

/**
 * Whether a run should stop waiting for its rollouts, because an Addon was edited since it was planned and none of them
 * is worth the wait: each has been asked for something else, or has failed before. It gives the add-ons of the latter kind.
 */
export function retriesToDrop(running: Step[], planned: Map<string, StoredAddon>, board: Board): string[] | undefined {
  const isEdited = (name: string): boolean => {
    const [then, now] = [planned.get(name)?.wish, board.addons.get(name)];
    if (!now?.object || now.automatic) return false;
    return !then || then.version !== now.wish?.version || !asksAlike(then, now.wish);
  };
  if (running.length === 0 || running.some(({ irreversible, action }) => irreversible || action === "remove"))
    return undefined;
  const unedited = running.flatMap(({ addon = "" }) => (isEdited(addon) ? [] : [addon]));
  const isRetry = (name: string): boolean => {
    const addon = planned.get(name);
    return addon !== undefined && board.setbacks.failureOf(addon) !== undefined;
  };
  return unedited.every(isRetry) && [...board.addons.keys()].some(isEdited) ? unedited : undefined;
}
