import { MASK, masked } from "../../change/secrets.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import type { History } from "../../model/status.ts";
import { compareText } from "../../model/words.ts";
import { ignoringDamage } from "../../state/damage.ts";
import { listRuns, readRun } from "../../state/journal.ts";
import { listRevisions, type RevisionEntry, readRevision } from "../../state/revision.ts";

/** The stored revisions, of one add-on or of all, and the runs that they belong to. */
export async function readHistory(cluster: Cluster, only?: string): Promise<History> {
  const [all, allRuns] = await Promise.all([listRevisions(cluster), listRuns(cluster)]);
  const entries = all.filter(({ addon }) => addon === (only ?? addon)).sort((a, b) => compareText(a.addon, b.addon));
  const describeRevision = async (entry: RevisionEntry): Promise<History["revisions"][number]> => {
    const revision = await readRevision(cluster, entry).catch(ignoringDamage);
    const isNewest = entries.findLast(({ addon, state }) => addon === entry.addon && state === "deployed") === entry;
    const deployed = isNewest ? "current" : "superseded";
    const shown = (object: string, value: unknown): unknown => {
      if (object.startsWith("Secret ") || !revision) return MASK;
      const text = JSON.stringify(value);
      return masked(text, revision) === text ? value : MASK;
    };
    return {
      addon: entry.addon,
      revision: entry.number,
      state: !revision ? "damaged" : entry.state === "deployed" ? deployed : entry.state,
      run: allRuns.find(({ number }) => number === entry.run)?.name,
      action: revision?.action,
      version: revision?.release.version,
      createdAt: revision?.createdAt,
      overwritten: (revision?.overwritten ?? []).map(({ object, field, value }) => ({
        object,
        field,
        value: shown(object, value),
      })),
    };
  };
  const ownRuns = allRuns.filter(({ number }) => !only || entries.some(({ run }) => run === number));
  const [revisions, runs] = await Promise.all([
    Promise.all(entries.map(describeRevision)),
    Promise.all(ownRuns.map(({ name }) => describeRun(cluster, name))),
  ]);
  return { revisions, runs };
}

async function describeRun(cluster: Cluster, name: string): Promise<History["runs"][number]> {
  const run = await readRun(cluster, name).catch(ignoringDamage);
  const { phase = run ? "Running" : "Damaged", startedAt, finishedAt } = run?.status ?? {};
  return { name, phase, steps: run?.plan.spec.steps.length ?? 0, startedAt, finishedAt };
}
