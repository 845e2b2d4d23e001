import type { Cluster } from "../cluster/cluster.ts";
import { ADDON } from "../cluster/types.ts";
import { explainIssues } from "../input/explain-issue.ts";
import { type Wish, wishSchema } from "../model/addon.ts";
import { digestOfData } from "../model/digest.ts";
import { AddonctlError } from "../model/errors.ts";
import { AUTOMATIC_LABEL, type KubeObject } from "../model/object.ts";
import { compareText } from "../model/words.ts";
import { damagedJournal, damagedRevision } from "./damage.ts";
import { listRuns, type Run, readRun } from "./journal.ts";
import { listRevisions, type Revision, type RevisionEntry, readRevision } from "./revision.ts";

/** All that the cluster keeps about one add-on. */
export interface StoredAddon {
  name: string;
  /** Its Addon object. Deleting that forgets nothing, since the revisions say what is installed. */
  object?: KubeObject;
  /** Absent if it is neither wanted nor installed, and only its history is left. */
  wish?: Wish;
  /** Why the Addon's spec cannot be read. The wish is then the one that it was last applied with. */
  wishError?: string;
  automatic: boolean;
  history: RevisionEntry[];
  /** What is installed. */
  current?: Revision;
  /** Steps that began and neither finished nor were undone. Some of their objects may be in the cluster. */
  halfDone: Revision[];
  damage?: AddonctlError;
}

interface Stamp {
  /** Of the revisions, the journal, and which Addons there are. */
  records: string;
  wishes: string;
}

export interface Stored {
  addons: Map<string, StoredAddon>;
  runs: { name: string; number: number }[];
  lastRun?: Run;
  journalDamage?: AddonctlError;
  /** Changes whenever a run or a person has changed any of this. */
  stamp: Stamp;
}

async function listStored(cluster: Cluster) {
  const [objects, entries, runs] = await Promise.all([cluster.list(ADDON), listRevisions(cluster), listRuns(cluster)]);
  const last = runs.at(-1);
  const journal = last ? await readRun(cluster, last.name).catch(asDamage) : undefined;
  const names = objects.map(({ metadata }) => metadata.name);
  const stamp = {
    records: digestOfData([names, entries, runs, journal instanceof Error ? "" : journal?.status.phase]),
    wishes: digestOfData(objects.map(({ spec }) => spec)),
  };
  return { objects, entries, runs, journal, stamp };
}

/** A caller that never writes a wish can ignore their edits, which could otherwise overtake it for ever. */
export async function hasChanged(cluster: Cluster, { stamp }: Stored, { ignoreWishes = false } = {}): Promise<boolean> {
  const now = (await listStored(cluster)).stamp;
  return now.records !== stamp.records || (!ignoreWishes && now.wishes !== stamp.wishes);
}

/** A caller that reads often can keep the revisions' contents, which never change. */
export type RevisionReader = typeof readRevision;

export async function readStored(cluster: Cluster, read: RevisionReader = readRevision): Promise<Stored> {
  const { objects, entries, runs, journal, stamp } = await listStored(cluster);
  const names = [...new Set([...objects.map(({ metadata }) => metadata.name), ...entries.map(({ addon }) => addon)])];
  const addons = await Promise.all(
    names.sort(compareText).map((name) => {
      const object = objects.find(({ metadata }) => metadata.name === name);
      return readAddon(
        cluster,
        name,
        object,
        entries.filter(({ addon }) => addon === name),
        read,
      );
    }),
  );
  const stored: Stored = { addons: new Map(addons.map((addon) => [addon.name, addon])), runs, stamp };
  const orphan = addons
    .flatMap(({ halfDone }) => halfDone)
    .find(({ state, run }) => state === "pending" && !runs.some(({ number }) => number === run));
  if (journal instanceof AddonctlError) stored.journalDamage = journal;
  else if (orphan)
    stored.journalDamage = damagedJournal(`Run ${orphan.run} was changing ${orphan.addon}, and its journal is missing`);
  else stored.lastRun = journal;
  return stored;
}

async function readAddon(
  cluster: Cluster,
  name: string,
  object: KubeObject | undefined,
  history: RevisionEntry[],
  read: RevisionReader,
): Promise<StoredAddon> {
  const addon: StoredAddon = { name, object, automatic: false, history, halfDone: [] };
  const deployed = history.findLast(({ state }) => state === "deployed");
  const above = history.filter(({ number, state }) => number > (deployed?.number ?? 0) && state !== "undone");
  try {
    const expected = object?.status?.revision;
    if (expected > (deployed?.number ?? 0) && !history.some(({ number }) => number === expected)) {
      throw damagedRevision({ addon: name, number: expected }, `the Secret ${name}.v${expected} is missing`);
    }
    const current = deployed && (await read(cluster, deployed));
    if (current?.action !== "remove") addon.current = current;
    addon.halfDone = await Promise.all(above.map((entry) => read(cluster, entry)));
  } catch (error) {
    addon.damage = asDamage(error);
  }
  const parsed = object && wishSchema.safeParse(object.spec ?? {});
  if (parsed?.error) {
    const { problem, remedies } = explainIssues(parsed.error.issues, wishSchema, object?.spec);
    addon.wishError = `spec.${problem}. ${remedies.join(" ")}`.trim();
  }
  addon.wish = parsed?.data ?? addon.current?.wish;
  addon.automatic = object ? object.metadata.labels?.[AUTOMATIC_LABEL] === "true" : addon.current?.automatic === true;
  return addon;
}

/** For `.catch`: why a record cannot be used. That stops only the runs that need it. */
function asDamage(error: unknown): AddonctlError {
  if (error instanceof AddonctlError && ["damaged-state", "unsupported-format"].includes(error.code)) return error;
  throw error;
}

/** The installed version. Where the revision is lost, the Addon's status still knows it. */
export function installedVersion({ current, damage, object }: StoredAddon): string | undefined {
  return current?.release.version ?? (damage ? object?.status?.version : undefined);
}

/** The revisions whose objects may be in the cluster. */
export function standingRevisions(addon: StoredAddon | undefined): Revision[] {
  return addon ? [...(addon.current ? [addon.current] : []), ...addon.halfDone] : [];
}

export async function revisionNumbered(cluster: Cluster, addon: StoredAddon, number: number): Promise<Revision> {
  const loaded = standingRevisions(addon).find((revision) => revision.number === number);
  const entry = addon.history.find((each) => each.number === number);
  if (!entry) throw damagedRevision({ addon: addon.name, number }, `the Secret ${addon.name}.v${number} is missing`);
  return loaded ?? readRevision(cluster, entry);
}

/** What undoing a revision goes back to: the last one before it that still counts as deployed. */
export async function revisionBefore(
  cluster: Cluster,
  addon: StoredAddon,
  { previous }: Revision,
): Promise<Revision | undefined> {
  if (previous === undefined) return undefined;
  const revision = await revisionNumbered(cluster, addon, previous);
  const isDeployed = addon.history.some(({ number, state }) => number === previous && state === "deployed");
  return isDeployed ? revision : revisionBefore(cluster, addon, revision);
}
