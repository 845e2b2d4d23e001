import type { Wish } from "../model/addon.ts";
import { canonicalJson } from "../model/digest.ts";
import type { InstallPlan, Step, WishChange } from "../model/plan.ts";

const SHOWN_FIELDS = new Set(["version", "channel", "namespace", "managed", "approval", "updates", "timeout"]);

/** A line for each wish that a plan changes. */
export function wishLines({ spec: { wishes = [], steps } }: InstallPlan): string[] {
  return wishes.flatMap((change) => wishLine(change, steps) ?? []);
}

/** Nothing for a wish that its step says all about. Values are never shown, since they may hold secrets. */
function wishLine({ name, from, to, automatic }: WishChange, steps: Step[]): string | undefined {
  if (!to) return steps.some(({ addon }) => addon === name) ? undefined : `${name}: no longer wanted`;
  const fields = [...new Set([...Object.keys(from ?? {}), ...Object.keys(to)])].sort() as (keyof Wish)[];
  const changes = fields
    .filter((field) => canonicalJson(from?.[field]) !== canonicalJson(to[field]))
    .map((field) => {
      if (!SHOWN_FIELDS.has(field))
        return `${field} ${to[field] === undefined ? "cleared" : from?.[field] === undefined ? "set" : "changed"}`;
      return from ? `${field} ${from[field] ?? "(none)"} → ${to[field] ?? "(none)"}` : `${field} ${to[field]}`;
    });
  if (changes.length > 0) return `${name}: ${changes.join(", ")}`;
  return from && !automatic ? `${name}: now wanted in its own right` : undefined;
}
