import { type Instance, packageOf, Sharing } from "../change/sharing.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { ADDON } from "../cluster/types.ts";
import { explainIssues } from "../input/explain-issue.ts";
import { addonSpecSchema, type Wish } from "../model/addon.ts";
import { digestOfData } from "../model/digest.ts";
import { AddonctlError } from "../model/errors.ts";
import { AUTOMATIC_LABEL, type KubeObject } from "../model/object.ts";
import { compareText, didYouMean } from "../model/words.ts";
import { damagedJournal, damagedRevision } from "./damage.ts";
import { listRuns, type Run, readRun, recordRun } from "./journal.ts";
import { Lease } from "./lease.ts";
import { listRevisions, markRevision, type Revision, type RevisionEntry, readRevision } from "./revision.ts";

/** All that the cluster keeps about one add-on. */
export interface StoredAddon {
  name: string;
  /** Its Addon object. Deleting that forgets nothing, since the revisions say what is installed. */
  object?: KubeObject;
  /** Absent if it is neither wanted nor installed, and only its history is left. */
  wish?: Wish;
  /** Why the Addon's spec cannot be read. The spec is then the one that it was last applied with. */
  specError?: string;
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

/** The cluster's records changed between planning and taking the Lease. Nothing was written, and planning again helps. */
export class ConflictError extends AddonctlError {
  constructor() {
    super("stale-plan", "Another run, or an edit of an Addon, came in between, so the plan is stale.", {
      remedies: ["Run the same command again."],
    });
  }
}

/** A caller that never writes a spec can ignore their edits, which could otherwise overtake it for ever. */
export async function hasChanged(cluster: Cluster, { stamp }: Stored, { ignoreSpecs = false } = {}): Promise<boolean> {
  const now = (await listStored(cluster)).stamp;
  return now.records !== stamp.records || (!ignoreSpecs && now.wishes !== stamp.wishes);
}

/** For a write outside a run, which rests on the records and not on the specs. */
export async function whileUnchanged(cluster: Cluster, stored: Stored, write: (held: Cluster) => Promise<void>) {
  const lease = await Lease.acquire(cluster);
  try {
    if (await hasChanged(cluster, stored, { ignoreSpecs: true })) throw new ConflictError();
    await write(cluster.with({ beforeWrite: () => lease.confirm() }));
  } finally {
    await lease.release();
  }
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
  const parsed = object && addonSpecSchema.safeParse(object.spec ?? {});
  if (parsed?.error) {
    const { problem, remedies } = explainIssues(parsed.error.issues, addonSpecSchema, object?.spec);
    addon.specError = `spec.${problem}. ${remedies.join(" ")}`.trim();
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
export function presentRevisions(addon: StoredAddon | undefined): Revision[] {
  return addon ? [...(addon.current ? [addon.current] : []), ...addon.halfDone] : [];
}

/** What a release of an add-on shares with the other instances that are in the cluster. */
export function sharingIn({ addons }: Pick<Stored, "addons">, own: Instance): Sharing<Revision> {
  return new Sharing(own, [...addons.values()].flatMap(presentRevisions));
}

/** The objects that have to be as a revision has them. The rest follow a newer instance, and are no drift of this one. */
export function objectsLedBy(stored: Pick<Stored, "addons">, revision: Revision | undefined): KubeObject[] {
  return revision ? sharingIn(stored, revision).led(revision.objects) : [];
}

/** The package that an add-on runs, where its spec or its name could suggest another. */
export function installedPackage(addon: StoredAddon): { package: string } | undefined {
  const [revision] = presentRevisions(addon);
  return revision && (revision.package ?? addon.wish?.package) ? { package: packageOf(revision) } : undefined;
}

export async function revisionNumbered(cluster: Cluster, addon: StoredAddon, number: number): Promise<Revision> {
  const loaded = presentRevisions(addon).find((revision) => revision.number === number);
  const entry = addon.history.find((each) => each.number === number);
  if (!entry) throw damagedRevision({ addon: addon.name, number }, `the Secret ${addon.name}.v${number} is missing`);
  return loaded ?? readRevision(cluster, entry);
}

/** The number of the revision before one. Where that was a repair and has been trimmed, the one that it repaired. */
export function numberBefore({ history }: StoredAddon, { previous, previousRelease }: Revision): number | undefined {
  return history.some(({ number }) => number === previous) ? previous : (previousRelease ?? previous);
}

/** What undoing a revision goes back to: the last one before it that still counts as deployed. */
export async function revisionBefore(
  cluster: Cluster,
  addon: StoredAddon,
  later: Revision,
): Promise<Revision | undefined> {
  const previous = numberBefore(addon, later);
  if (previous === undefined) return undefined;
  const revision = await revisionNumbered(cluster, addon, previous);
  const isDeployed = addon.history.some(({ number, state }) => number === previous && state === "deployed");
  return isDeployed ? revision : revisionBefore(cluster, addon, revision);
}

export function revisionsOfRun({ addons }: Stored, { number }: Run): RevisionEntry[] {
  return [...addons.values()].flatMap(({ history }) =>
    history.filter(({ run, state }) => run === number && state !== "undone"),
  );
}

/** Closes an unfinished run whose place another takes. What it had begun counts as half done. */
export async function supersede(cluster: Cluster, stored: Stored, run: Run): Promise<void> {
  for (const entry of revisionsOfRun(stored, run))
    if (entry.state === "pending") await markRevision(cluster, entry, "failed");
  await recordRun(cluster, run, { phase: "Superseded", finishedAt: new Date().toISOString() });
}

export function notInstalled({ addons }: Stored, name: string): AddonctlError {
  return new AddonctlError("unknown-addon", `addonctl has not installed ${name} in this cluster.`, {
    remedies: [...didYouMean(name, addons.keys()), "addonctl status lists the add-ons."],
  });
}
