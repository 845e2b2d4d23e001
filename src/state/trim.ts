import type { Cluster } from "../cluster/cluster.ts";
import { INSTALL_PLAN } from "../cluster/types.ts";
import type { Run } from "./journal.ts";
import { deleteRevision, type RevisionEntry } from "./revision.ts";
import type { Stored } from "./stored.ts";

const REVISIONS_KEPT = 10;
const RUNS_KEPT = 20;

/** Bounds the history. What the installed state, or undoing the given run, rests on is kept however old it is. */
export async function trimHistory(cluster: Cluster, { addons, runs }: Stored, run: Run): Promise<void> {
  const revisions = [...addons.values()].flatMap(({ history }) => expendable(history, run.number));
  const oldRuns = runs.filter(({ number }) => number <= run.number - RUNS_KEPT);
  for (const entry of revisions) await deleteRevision(cluster, entry);
  for (const { name } of oldRuns) await cluster.delete({ ...INSTALL_PLAN, name });
}

function expendable(history: RevisionEntry[], run: number): RevisionEntry[] {
  // However many runs have failed since, `rollback NAME` still finds the revision before the installed one.
  const start = history.filter((entry) => entry.state === "deployed" && entry.run !== run).at(-2)?.number ?? 0;
  return history
    .slice(0, -REVISIONS_KEPT)
    .filter((entry) => entry.run !== run && (entry.number < start || entry.state === "undone"));
}
