import type { Cluster } from "../cluster/cluster.ts";
import { INSTALL_PLAN } from "../cluster/types.ts";
import { ignoringDamage } from "./damage.ts";
import { type Run, readRun } from "./journal.ts";
import { deleteRevision, type RevisionEntry } from "./revision.ts";
import type { Stored } from "./stored.ts";

const REVISIONS_KEPT = 10;
const RUNS_KEPT = 20;

/**
 * Bounds the history. What the installed state, or undoing the given run, rests on is kept however old it is. Repairs
 * of drift can come by the hundred, and push out only each other.
 */
export async function trimHistory(cluster: Cluster, { addons, runs }: Stored, run: Run): Promise<void> {
  const entries = [...addons.values()].flatMap(({ history }) => history);
  const expired = new Set([...addons.values()].flatMap(({ history }) => expendable(history, run.number)));
  const entriesOf = (number: number): RevisionEntry[] => entries.filter((entry) => entry.run === number);
  const earlier = runs.filter(({ number }) => number < run.number);
  const repairs = earlier.filter(({ number }) => entriesOf(number).length > 0 && entriesOf(number).every(isRepair));
  const oldRuns = earlier.filter((each) => !repairs.includes(each)).slice(0, 1 - RUNS_KEPT);
  // Runs go first, since only their revisions tell which of them were repairs.
  for (const each of [...repairs, ...oldRuns]) {
    if (!entriesOf(each.number).every((entry) => expired.has(entry))) continue;
    if (repairs.includes(each) && (await didMoreThanRepair(cluster, each.name))) continue;
    await cluster.delete({ ...INSTALL_PLAN, name: each.name });
  }
  for (const entry of expired) await deleteRevision(cluster, entry);
}

const isRepair = (entry: RevisionEntry): boolean => entry.isRepair === true;

/** Kubernetes steps and unmanaged add-ons leave no revision. */
async function didMoreThanRepair(cluster: Cluster, name: string): Promise<boolean> {
  const run = await readRun(cluster, name).catch(ignoringDamage);
  return run?.plan.spec.steps.some(({ action }) => action !== "reconfigure") === true;
}

function expendable(history: RevisionEntry[], run: number): RevisionEntry[] {
  const deployed = history.filter(({ state }) => state === "deployed");
  const releases = deployed.filter((entry) => !isRepair(entry));
  const oldest = releases.slice(-REVISIONS_KEPT)[0]?.number ?? 0;
  // However long the run, `rollback NAME` still finds the release before the one that it began at.
  const start = Math.min(oldest, releases.filter((entry) => entry.run !== run).at(-2)?.number ?? 0);
  const installed = deployed.findLast((entry) => entry.run !== run)?.number ?? 0;
  return history
    .slice(0, -REVISIONS_KEPT)
    .filter(
      (entry) =>
        entry.run !== run &&
        (entry.number < start || entry.state === "undone" || (isRepair(entry) && entry.number < installed)),
    );
}
