import { isDeepStrictEqual } from "node:util";
import { type Difference, differences, valueAt, withEdits } from "../../change/drift.ts";
import { belongsTo } from "../../change/field-managers.ts";
import { appliedPart, heldOf } from "../../change/held-fields.ts";
import { isJob, isNamespace, isOneShot, isPrunable } from "../../change/kinds.ts";
import { type ObjectHistory, restoredManifest } from "../../change/restore.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { ADDON_LABEL, byKey, type KubeObject, keyOf, labelledFor } from "../../model/object.ts";
import { inventory, type Revision } from "../../state/revision.ts";
import { revisionNumbered, type StoredAddon } from "../../state/stored.ts";

type Release = Pick<Revision, "objects" | "hooks">;

export interface RestorationInput {
  addon: string;
  /** The release to go back to, if there was one. */
  target: Release | undefined;
  /** The revisions since then, oldest first. */
  undone: Revision[];
  /** Those whose objects may be in the cluster now. */
  standing: Release[];
  /** The steps had succeeded, so users may have come to rely on what they made. */
  isLater: boolean;
}

/** What undoing some steps of one add-on does to each of its objects. A failed run and a rollback both go by this. */
export class Restoration {
  readonly addon: string;
  readonly undone: Revision[];
  readonly isLater: boolean;
  /** The target's objects, what it left of its hooks, and what the steps found of its own or of Namespaces, by key. */
  readonly manifests: Map<string, KubeObject>;
  /** Null for an object that was absent. */
  private readonly priorStates = new Map<string, KubeObject | null>();
  /** What the step that stored such a state applied, where it was a rollback that restored edits. */
  private readonly edited = new Map<string, KubeObject>();
  /** Namespaces that were there before the add-on, and that are left with nothing of its own. */
  private readonly borrowed = new Set<string>();
  private readonly applied: Map<string, KubeObject>[];
  private readonly lastApplied: Map<string, KubeObject>;

  constructor(private readonly input: RestorationInput) {
    const { addon, target, undone, standing } = input;
    [this.addon, this.undone, this.isLater] = [addon, undone, input.isLater];
    this.applied = standing.map((release) => byKey(inventory(release)));
    this.lastApplied = byKey(undone.flatMap(inventory));
    this.readPriorStates();
    const leftBehind = byKey(undone.toReversed().flatMap(({ found }) => found.filter(this.isLeftBehind)));
    const hooks = (target?.hooks ?? []).flatMap(({ object }) => this.priorStates.get(keyOf(object)) ?? []);
    const others = [...hooks, ...leftBehind.values()].filter((object) => !isOneShot(object));
    this.manifests = byKey(target?.objects ?? []);
    for (const object of others.filter((each) => !this.manifests.has(keyOf(each)))) {
      this.priorStates.set(keyOf(object), object);
      this.manifests.set(keyOf(object), appliedPart(object));
    }
    for (const namespace of undone.flatMap(({ found }) => found).filter(isNamespace)) {
      if (this.manifests.has(keyOf(namespace))) continue;
      const { apiVersion, kind, metadata } = namespace;
      const bare = { apiVersion, kind, metadata: { name: metadata.name, labels: { [ADDON_LABEL]: addon } } };
      this.priorStates.set(keyOf(namespace), namespace);
      this.manifests.set(keyOf(namespace), bare);
      this.borrowed.add(keyOf(namespace));
    }
  }

  /** Whether something that a step found was the add-on's own, which a removal or an upgrade had kept. */
  private readonly isLeftBehind = (found: KubeObject): boolean => labelledFor(found) === this.addon;

  /** As the object was before the steps, if they stored that. */
  before(object: KubeObject): KubeObject | undefined {
    const before = this.priorStates.get(keyOf(object));
    return before?.apiVersion === object.apiVersion ? before : undefined;
  }

  hasPriorState(object: KubeObject): boolean {
    return this.priorStates.has(keyOf(object));
  }

  /** Those among some edits of a live object that going back overwrites. */
  takenBack(edits: Difference[], live: KubeObject): Difference[] {
    const manifest = this.manifests.get(keyOf(live));
    const restored = manifest && this.manifestFor(manifest, live);
    return edits.filter(({ path, live: edit }) => {
      const value = restored && valueAt(restored, path);
      return value !== undefined && !isDeepStrictEqual(value, edit);
    });
  }

  historyOf(manifest: KubeObject, live: KubeObject | undefined): ObjectHistory {
    const key = keyOf(manifest);
    const sources = this.applied.some((applied) => applied.has(key)) ? this.applied : [this.lastApplied];
    const written = [this.edited, ...sources].flatMap((applied) => applied.get(key) ?? []);
    const before = this.before(manifest);
    // A step also removes what an editor has put in the place of a manifest's field, such as a renumbered port.
    const displaced = (before ? [manifest, ...written] : []).flatMap((each) => {
      const rivals = differences(each, before ?? each).filter(({ wanted }) => wanted === undefined);
      return rivals.length > 0 ? [withEdits(each, rivals)] : [];
    });
    return { manifest, before, written: [...displaced, ...written], live };
  }

  /** What to apply in place of a manifest. Undefined where the steps changed nothing, so that it stays as it is. */
  manifestFor(manifest: KubeObject, live: KubeObject | undefined): KubeObject | undefined {
    const history = this.historyOf(manifest, live);
    const { before } = history;
    const isStrangers = live && !isNamespace(live) && !labelledFor(live) && !belongsTo(this.addon, live);
    const isUntouched = before && before.metadata.resourceVersion === live?.metadata.resourceVersion;
    if (isStrangers || isUntouched || this.goesAgain(manifest, live)) return undefined;
    if (this.isUnchanged(manifest) && (!before || !live) && !this.wasAbsent(manifest)) return undefined;
    // All of a Job that matters is immutable.
    if (isJob(manifest)) return manifest;
    const restored = restoredManifest(history);
    if (!this.borrowed.has(keyOf(manifest))) return restored;
    if (labelledFor(live) === this.addon) delete restored.metadata.labels?.[ADDON_LABEL];
    return labelledFor(live) ? restored : undefined;
  }

  /** The objects that someone had deleted, and that the steps put back. They are deleted again. */
  recreated(live = new Map<string, KubeObject>()): KubeObject[] {
    const { objects = [], hooks = [] } = this.input.target ?? {};
    const lasting = hooks.map(({ object }) => object).filter((object) => !isOneShot(object));
    return [...objects, ...lasting].filter((object) => this.goesAgain(object, live.get(keyOf(object))));
  }

  /** Later on, an object stays if a step also changed it, or if anyone has written to it. */
  private goesAgain(manifest: KubeObject, live: KubeObject | undefined): boolean {
    if (!this.wasAbsent(manifest) || (live && !isPrunable(live))) return false;
    return !this.isLater || (this.isUnchanged(manifest) && !heldOf(live).theirs);
  }

  private wasAbsent(object: KubeObject): boolean {
    return this.priorStates.get(keyOf(object)) === null;
  }

  /** Every release that may be in the cluster has this very manifest. */
  private isUnchanged(manifest: KubeObject): boolean {
    const key = keyOf(manifest);
    return this.applied.length > 0 && this.applied.every((applied) => isDeepStrictEqual(applied.get(key), manifest));
  }

  /** The first step to touch an object saw it as the target had left it. Going back to a release keeps its repairs. */
  private readPriorStates(): void {
    const { target, undone } = this.input;
    const steps = undone.every(({ isRepair }) => isRepair) ? undone : undone.filter(({ isRepair }) => !isRepair);
    const open = byKey(target ? inventory(target) : []);
    for (const revision of steps) {
      const { prior } = revision;
      if (!prior) return;
      const [seen, absent] = [byKey(prior.objects), new Set(prior.absent.map(keyOf))];
      const applied = byKey(inventory(revision));
      for (const object of prior.applied ?? []) if (open.has(keyOf(object))) this.edited.set(keyOf(object), object);
      for (const [key, manifest] of open) {
        const state = absent.has(key) ? null : seen.get(key);
        if (state !== undefined) this.priorStates.set(key, state);
        if (state !== undefined || !isDeepStrictEqual(applied.get(key), manifest)) open.delete(key);
      }
    }
  }
}

/** For a step of a rollback, which restores the revision numbered `to`, or none. `run` is the rollback's own number. */
export async function restorationOfRollback(
  cluster: Cluster,
  addon: StoredAddon,
  { to, standing, run }: { to: number | undefined; standing: Release[]; run: number | undefined },
): Promise<Restoration> {
  const undone: Revision[] = [];
  for (const entry of addon.history.toReversed()) {
    if (entry.number <= (to ?? 0)) break;
    if (entry.state === "undone" || entry.run === run) continue;
    const revision = await revisionNumbered(cluster, addon, entry.number);
    undone.unshift(revision);
    if (to === undefined && revision.action === "install" && entry.state === "deployed") break;
  }
  const target = to === undefined ? undefined : await revisionNumbered(cluster, addon, to);
  return new Restoration({ addon: addon.name, target, undone, standing, isLater: true });
}
