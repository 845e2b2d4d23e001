import { isDeepStrictEqual } from "node:util";
import { MASK, redactor } from "../change/secrets.ts";
import { permanentSteps } from "../change/step-graph.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { describeObject } from "../model/object.ts";
import type { ClusterReport, History } from "../model/status.ts";
import { compareText } from "../model/words.ts";
import type { Observed } from "../observe/observe.ts";
import { ignoringDamage } from "../state/damage.ts";
import { isUnfinished, listRuns, type Run, readRun } from "../state/journal.ts";
import { isLeaseAbandoned } from "../state/lease.ts";
import { listRevisions, type Revision, type RevisionEntry, readRevision } from "../state/revision.ts";
import { revisionsOfRun, type Stored } from "../state/stored.ts";

/** What `status` says of the last run, unless that succeeded. */
export async function lastRunReport({
  cluster,
  stored,
}: Observed): Promise<Pick<ClusterReport, "unfinishedRun" | "undoneRun">> {
  const run = stored.lastRun;
  if (!run) return {};
  const { name, status } = run;
  const [phase = "Running", message] = [status.phase, status.message || undefined];
  if (phase === "Undone" && message) return { undoneRun: { name, message } };
  if (!isUnfinished(run) && phase !== "Failed") return {};
  const unfinishedRun = {
    name,
    phase,
    interrupted: await isInterrupted(cluster, run),
    canRollBack: canRollBack(stored, run),
    done: Object.values(status.steps ?? {}).filter(({ result }) => result === "done").length,
    steps: run.plan.spec.steps.length,
    message,
  };
  return { unfinishedRun };
}

/** A killed run cannot say so in its journal. It no longer renews the Lease, though. */
async function isInterrupted(cluster: Cluster, { status: { phase = "Running" } }: Run): Promise<boolean> {
  return ["Running", "Undoing"].includes(phase) && isLeaseAbandoned(cluster);
}

/** Whether a rollback would take back anything of a run: a step or, unless one of those is for good, a changed Addon. */
export function canRollBack(stored: Stored, run: Run): boolean {
  const permanent = permanentSteps(run.plan.spec.steps, run.status.steps);
  return permanent.size === 0 || revisionsOfRun(stored, run).some(({ step }) => !permanent.has(step));
}

/** The stored revisions, of one add-on or of all, and the runs that they belong to. */
export async function readHistory(cluster: Cluster, only?: string): Promise<History> {
  const [all, allRuns] = await Promise.all([listRevisions(cluster), listRuns(cluster)]);
  const entries = all.filter(({ addon }) => addon === (only ?? addon)).sort((a, b) => compareText(a.addon, b.addon));
  const describeRevision = async (entry: RevisionEntry): Promise<History["revisions"][number]> => {
    const revision = await readRevision(cluster, entry).catch(ignoringDamage);
    const isNewest = entries.findLast(({ addon, state }) => addon === entry.addon && state === "deployed") === entry;
    const deployed = isNewest ? "current" : "superseded";
    const edits = revision?.overwritten ?? [];
    // An edit that addonctl 0.1 kept does not say whether it is secret. The revision that it was made to may.
    const isUnmarked = edits.some(({ secret }) => secret === undefined);
    const earlier = entries.find(({ addon, number }) => addon === entry.addon && number === revision?.previous);
    const edited = isUnmarked && earlier ? await readRevision(cluster, earlier).catch(ignoringDamage) : undefined;
    const shown = (edit: Edit): Edit => shownEdit(edit, revision, edited);
    return {
      addon: entry.addon,
      revision: entry.number,
      state: !revision ? "damaged" : entry.state === "deployed" ? deployed : entry.state,
      run: allRuns.find(({ number }) => number === entry.run)?.name,
      action: revision?.action,
      adopts: (revision?.action === "install" && revision.adopted && true) || undefined,
      givesBack: revision?.givesBack,
      version: revision?.release.version,
      createdAt: revision?.createdAt,
      overwritten: edits.map(shown),
    };
  };
  const ownRuns = allRuns.filter(({ number }) => !only || entries.some(({ run }) => run === number));
  const [revisions, runs] = await Promise.all([
    Promise.all(entries.map(describeRevision)),
    Promise.all(ownRuns.map(({ name }) => describeRun(cluster, name))),
  ]);
  return { revisions, runs };
}

type Edit = NonNullable<Revision["overwritten"]>[number];

function shownEdit({ object, field, value, secret }: Edit, ...revisions: (Revision | undefined)[]): Edit {
  if (secret !== undefined) return { object, field, value: secret ? MASK : value };
  const known = revisions.filter((revision) => revision !== undefined);
  const secrets = redactor(known);
  const manifest = revisions.at(-1)?.objects.find((each) => describeObject(each) === object);
  // Those revisions know no single fields, so the field's first part says as much as all of it.
  const isOpen = manifest && isDeepStrictEqual(secrets.value(manifest, field.split(/[.[]/, 2), value), value);
  return { object: secrets.copies(object), field: secrets.copies(field), value: isOpen ? value : MASK };
}

async function describeRun(cluster: Cluster, name: string): Promise<History["runs"][number]> {
  const run = await readRun(cluster, name).catch(ignoringDamage);
  const { phase = run ? "Running" : "Damaged", startedAt, finishedAt, audit } = run?.status ?? {};
  const [interrupted, message] = [
    run !== undefined && (await isInterrupted(cluster, run)),
    run?.status.message || undefined,
  ];
  return { name, phase, interrupted, message, steps: run?.plan.spec.steps.length ?? 0, startedAt, finishedAt, audit };
}
