import { satisfies } from "../../model/version.ts";
import { listed } from "../../model/words.ts";
import type { Upgradeability } from "../../plan/upgradeability.ts";
import type { AddonHealth } from "../../prepare/status/addon-health.ts";
import type { ConditionUpdate, StatusUpdate } from "../../state/addon-objects.ts";
import type { Run } from "../../state/journal.ts";
import type { StoredAddon } from "../../state/stored.ts";
import type { Board } from "../board.ts";
import { asksAlike, isDeleted, policyOf } from "../policy.ts";

const MOST_ERRORS = 10;
const LONGEST_MESSAGE = 2000;

/** All that is known of one add-on. */
export interface Facts {
  addon: StoredAddon;
  version?: string;
  /** Absent unless addonctl has installed it. */
  health?: AddonHealth;
  /** Why its health cannot be judged. */
  healthError?: string;
  upgradeability: Upgradeability;
  board: Board;
  /** A run of the command line, which the controller waits for. */
  blockedBy?: Run;
  /** Nothing is planned while the journal is damaged. */
  journalDamage?: Error;
  statusOnly: boolean;
}

interface Cause {
  reason: string;
  message: string;
}

export function statusOf(facts: Facts): StatusUpdate {
  const { addon, version, health, board } = facts;
  const [fault, progress] = [faultOf(facts), progressOf(facts)];
  const drift = (health?.drift ?? []).map(
    ({ object, missing, fields }) => `${object} ${missing ? "is missing" : `has drifted: ${listed(fields)}`}`,
  );
  const edits = drift.filter((_, index) => !health?.drift[index]?.missing);
  const mendError = drift.length > 0 ? board.mendErrors.get(addon.name) : undefined;
  const errors = [fault?.message, ...(progress.holds ? [] : [...(health?.errors ?? []), ...edits, mendError])];
  const isManaged = policyOf(addon).managed !== false;
  return {
    version,
    revision: addon.damage ? addon.object?.status?.revision : addon.current?.number,
    healthy: isManaged ? health?.healthy === true && addon.halfDone.length === 0 : undefined,
    errors: errors.flatMap((error) => (error ? [shortened(error)] : [])).slice(0, MOST_ERRORS),
    components: health?.components ?? [],
    failure: board.setbacks.failureOf(addon),
    conditions: [
      readiness(facts, fault, progress),
      progress,
      upgradeable(facts),
      condition("Drifted", drift.length > 0, {
        reason: drift.length ? "Drifted" : "AsApplied",
        message: listed(drift),
      }),
    ],
  };
}

function faultOf({ addon, healthError, board, journalDamage }: Facts): Cause | undefined {
  if (addon.damage) return { reason: "Damaged", message: [addon.damage.message, ...addon.damage.remedies].join(" ") };
  if (journalDamage) return { reason: "Damaged", message: `${journalDamage.message} addonctl status says what to do.` };
  const invalid = addon.wishError ?? healthError;
  if (invalid) return { reason: "InvalidSpec", message: invalid };
  return board.steps.has(addon.name) ? undefined : board.setbacks.shownFor(addon);
}

function progressOf(facts: Facts): ConditionUpdate {
  const { addon, board, blockedBy, statusOnly } = facts;
  const is = (holds: boolean, reason: string, message: string) => condition("Progressing", holds, { reason, message });
  const [step, proposal, fault] = [board.steps.get(addon.name), board.proposals.get(addon.name), faultOf(facts)];
  if (step) return is(true, "StepRunning", step);
  if (policyOf(addon).suspend) return is(false, "Suspended", "It is suspended.");
  if (fault) return is(false, fault.reason, fault.message);
  if (proposal) return is(false, "AwaitingApproval", `Its plan waits for: addonctl approve ${proposal}`);
  if (meetsWish(facts) || policyOf(addon).managed === false) return is(false, "Idle", "");
  if (statusOnly) return is(false, "NotApplied", "It is not as its spec says, and this controller only reports.");
  if (blockedBy)
    return is(
      false,
      "Blocked",
      `It waits until ${blockedBy.name}, a run of the command line, is finished or rolled back.`,
    );
  return is(true, "Planning", "It waits to be planned.");
}

function readiness(facts: Facts, fault: Cause | undefined, progress: ConditionUpdate): ConditionUpdate {
  const { addon, version, health } = facts;
  const not = (reason: string, message: string) => condition("Ready", false, { reason, message });
  if (fault) return not(fault.reason, fault.message);
  if (progress.holds) return not("Progressing", progress.message);
  if (policyOf(addon).managed === false) {
    if (!version) return not("NotFound", "Something else has to install it, and it was not found.");
    if (!meetsWish(facts)) return not("NotAsWanted", `Something else manages it, and it is at ${version}.`);
    return condition("Ready", true, { reason: "Found", message: `${version} was found` });
  }
  if (!meetsWish(facts)) return not(progress.reason, progress.message);
  if (!health?.healthy) return not("NotHealthy", health?.errors[0] ?? "");
  return condition("Ready", true, { reason: "Healthy", message: `${version} is healthy` });
}

/** Whether what is installed answers the present spec, so that Ready never speaks of an earlier one. */
function meetsWish({ addon, version, board }: Facts): boolean {
  const { wish, current, object, halfDone } = addon;
  if (!version || !satisfies(version, wish?.version)) return false;
  if (wish?.managed === false) return true;
  if (halfDone.length > 0 || (isDeleted(addon) && wish?.deletionPolicy === "remove")) return false;
  return asksAlike(wish, current?.wish) || board.settled.get(addon.name)?.generation === object?.metadata.generation;
}

function upgradeable({ addon, upgradeability: { next, blockers } }: Facts): ConditionUpdate {
  const own = blockers.filter((blocker) => blocker.addon === addon.name).map(({ message }) => message);
  return own.length > 0
    ? condition("Upgradeable", false, { reason: "BlocksNextMinor", message: own.join("; ") })
    : condition("Upgradeable", true, { reason: "AllowsNextMinor", message: `It allows Kubernetes ${next}.` });
}

function condition(type: string, holds: boolean, { reason, message }: Cause): ConditionUpdate {
  return { type, holds, reason, message: shortened(message) };
}

export function shortened(message: string, longest = LONGEST_MESSAGE): string {
  return message.length > longest ? `${message.slice(0, longest - 1)}…` : message;
}
