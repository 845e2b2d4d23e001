import { redactor } from "../../change/secrets.ts";
import { blockersOfRevision } from "../../findings/findings.ts";
import type { Upgradeability } from "../../model/status.ts";
import { satisfies } from "../../model/version.ts";
import { listed, truncated } from "../../model/words.ts";
import type { ConditionUpdate, StatusUpdate } from "../../state/addon-objects.ts";
import type { Run } from "../../state/journal.ts";
import type { StoredAddon } from "../../state/stored.ts";
import type { AddonHealth } from "../../status/addon-health.ts";
import {
  drifted,
  IDLE,
  progressing,
  ready,
  readyAt,
  readyDuring,
  stepRunning,
  upgradeable,
} from "../../status/addon-status.ts";
import { asksAlike, isDeleted, policyOf } from "../policy.ts";
import type { StatusStore } from "../status-store.ts";

const MOST_ERRORS = 10;
const LONGEST_MESSAGE = 2000;

/** All that is known of one add-on. */
export interface Facts {
  addon: StoredAddon;
  version?: string;
  /** Something else installs it: its spec says so, or its package has no manifests. */
  isExternal: boolean;
  /** Absent unless addonctl has installed it. */
  health?: AddonHealth;
  /** Why its health cannot be judged. */
  healthError?: string;
  upgradeability: Upgradeability;
  statusStore: StatusStore;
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
  const { addon, version, health, statusStore } = facts;
  const fault = faultOf(facts);
  const progress = progressOf(facts, fault);
  const drift = (health?.drift ?? []).map(
    ({ object, missing, fields }) => `${object} ${missing ? "is missing" : `has drifted: ${listed(fields)}`}`,
  );
  const edits = drift.filter((_, index) => !health?.drift[index]?.missing);
  const repairError = drift.length > 0 ? statusStore.repairErrors.get(addon.name) : undefined;
  const errors = [fault?.message, ...(progress.holds ? [] : [...(health?.errors ?? []), ...edits, repairError])];
  return {
    version,
    revision: addon.damage ? addon.object?.status?.revision : addon.current?.number,
    healthy: facts.isExternal ? undefined : health?.healthy === true && addon.halfDone.length === 0,
    errors: errors.flatMap((error) => (error ? [shortened(error)] : [])).slice(0, MOST_ERRORS),
    components: health?.components ?? [],
    failure: statusStore.backoff.failureOf(addon),
    conditions: [
      readiness(facts, fault, progress),
      progress,
      upgradeabilityOf(facts),
      drifted(drift.length > 0, drift.length ? "Drifted" : "AsApplied", listed(drift)),
    ].map((condition) => ({ ...condition, message: shortened(condition.message) })),
  };
}

function faultOf({ addon, healthError, statusStore, journalDamage }: Facts): Cause | undefined {
  if (addon.damage) return { reason: "Damaged", message: [addon.damage.message, ...addon.damage.remedies].join(" ") };
  if (journalDamage) return { reason: "Damaged", message: `${journalDamage.message} addonctl status says what to do.` };
  const invalid = addon.specError ?? healthError;
  if (invalid) return { reason: "InvalidSpec", message: invalid };
  const isMoving = statusStore.steps.has(addon.name) || statusStore.soaking.has(addon.name);
  return isMoving ? undefined : statusStore.backoff.shownFor(addon);
}

function progressOf(facts: Facts, fault: Cause | undefined): ConditionUpdate {
  const { addon, statusStore, blockedBy, statusOnly } = facts;
  const [step, proposal] = [statusStore.steps.get(addon.name), statusStore.proposals.get(addon.name)];
  const [soak, wait] = [statusStore.soaking.get(addon.name), statusStore.waits.get(addon.name)];
  if (step) return stepRunning(step);
  if (soak) return progressing(true, "Soaking", soak);
  if (policyOf(addon).suspend) return progressing(false, "Suspended", "It is suspended.");
  if (fault) return progressing(false, fault.reason, fault.message);
  if (proposal) return progressing(false, "AwaitingApproval", `Its plan waits for: addonctl approve ${proposal}`);
  if (wait) return progressing(false, wait.reason, wait.message);
  if (meetsSpec(facts) || facts.isExternal) return IDLE;
  if (statusOnly)
    return progressing(false, "NotApplied", "It is not as its spec says, and this controller only reports.");
  if (blockedBy)
    return progressing(
      false,
      "Blocked",
      `It waits until ${blockedBy.name}, a run of the command line, is finished or rolled back.`,
    );
  return progressing(true, "Planning", "It waits to be planned.");
}

function readiness(facts: Facts, fault: Cause | undefined, progress: ConditionUpdate): ConditionUpdate {
  const { version, health } = facts;
  if (fault) return ready(false, fault.reason, fault.message);
  if (progress.holds) return readyDuring(progress);
  if (facts.isExternal) {
    if (!version) return ready(false, "NotFound", "Something else has to install it, and it was not found.");
    if (!meetsSpec(facts)) return ready(false, "NotAsWanted", `Something else manages it, and it is at ${version}.`);
    return ready(true, "Found", `${version} was found`);
  }
  if (!version || !meetsSpec(facts)) return ready(false, progress.reason, progress.message);
  return readyAt(version, health?.healthy ? undefined : (health?.errors[0] ?? ""));
}

/** Whether what is installed answers the present spec, so that Ready never speaks of an earlier one. */
function meetsSpec({ addon, version, isExternal, statusStore }: Facts): boolean {
  const { wish, current, object, halfDone } = addon;
  if (!version || !satisfies(version, wish?.version)) return false;
  if (isExternal) return true;
  if (halfDone.length > 0 || (isDeleted(addon) && wish?.deletionPolicy === "remove")) return false;
  return (
    asksAlike(wish, current?.wish) || statusStore.settled.get(addon.name)?.generation === object?.metadata.generation
  );
}

function upgradeabilityOf({ addon, isExternal, version, upgradeability }: Facts): ConditionUpdate {
  const { next, blockers, compatibility } = upgradeability;
  // A follower gets other objects along with the minor.
  const { current } = addon;
  const objects = current && !isExternal && !current.followsKubernetes ? current.objects : [];
  const removed = blockersOfRevision(addon.name, objects, next, addon.wish?.accept).map(({ message }) => ({
    message: redactor(current ? [current] : []).copies(message),
    unknown: false,
  }));
  const own = [...blockers.filter((blocker) => blocker.addon === addon.name), ...removed];
  const message = own.map((blocker) => blocker.message).join("; ");
  if (own.some(({ unknown }) => !unknown)) return upgradeable(false, "BlocksNextMinor", message);
  if (own.length > 0) return upgradeable("unknown", "Unchecked", message);
  if (isExternal && !version && !addon.wish?.allowUnsupported)
    return upgradeable("unknown", "Unchecked", "It was not found, so what runs in its place is unknown.");
  const entry = compatibility.find((each) => each.addon === addon.name);
  const doubt = entry?.accepted ? "its spec accepts it unsupported" : entry?.confidence === "unbounded" && entry.reason;
  return upgradeable(true, "AllowsNextMinor", `It allows Kubernetes ${next}${doubt ? `, unconfirmed: ${doubt}` : ""}.`);
}

export function shortened(message: string): string {
  return truncated(message, LONGEST_MESSAGE);
}
