import { isDeepStrictEqual } from "node:util";
import { ignoring } from "../../cluster/api-error.ts";
import type { Catalog } from "../../model/catalog.ts";
import { digestOfData } from "../../model/digest.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { KubeObject, ObjectRef } from "../../model/object.ts";
import type { ClusterState } from "../../model/state.ts";
import type { Upgradeability } from "../../model/status.ts";
import { clusterState, type Observed } from "../../observe/observe.ts";
import { upgradeability } from "../../plan/upgradeability.ts";
import { nextStatus } from "../../state/addon-objects.ts";
import type { Revision } from "../../state/revision.ts";
import { type StoredAddon, sharingIn } from "../../state/stored.ts";
import type { Catalogs } from "../catalogs.ts";
import type { Context } from "../context.ts";
import type { Observer } from "../observer.ts";
import { foreignRun, isExternal, mayRepair, policyOf } from "../policy.ts";
import type { StatusStore } from "../status-store.ts";
import { ObjectWatch } from "../watch/objects.ts";
import { type Facts, statusOf } from "./addon-status.ts";
import { Verdicts } from "./verdicts.ts";

/** An aggregated API that is down must not hold up every other add-on's status. */
const PATIENCE_MS = 2000;

interface Parts {
  catalogs: Catalogs;
  observer: Observer;
  statusStore: StatusStore;
  wake(): void;
  onDrift(): void;
}

type Judged = Pick<Facts, "health" | "healthError">;

interface View {
  observed: Observed;
  state: ClusterState;
  catalog?: Catalog;
  /** Absent until the catalogs have been read. */
  upgradeability?: Upgradeability;
  /** Of all that `upgradeability` follows from. */
  digest: string;
}

/** Keeps every Addon's status true, writing only what has changed, and finds drift on the way. */
export class Reporter {
  private readonly verdicts: Verdicts;
  private readonly objects: ObjectWatch;
  private view?: View;
  private isOutdated = true;
  private expiredAt = Date.now();

  constructor(
    private readonly context: Context,
    private readonly parts: Parts,
  ) {
    this.verdicts = new Verdicts(context.cluster.with({ patienceMs: PATIENCE_MS }));
    this.objects = new ObjectWatch(context, {
      onObject: (key, resourceVersion) => this.verdicts.forget(key, resourceVersion) && parts.wake(),
      onLabels: parts.wake,
      onCrd: () => this.outdate(),
    });
  }

  outdate(): void {
    this.isOutdated = true;
    this.parts.wake();
  }

  async report(): Promise<number> {
    const { intervalMs } = this.context.settings;
    if (Date.now() >= this.expiredAt + intervalMs) {
      this.verdicts.expire((ref) => this.objects.isLive(ref));
      [this.expiredAt, this.isOutdated] = [Date.now(), true];
    }
    const view = await this.look();
    const labelled = this.objects.labelled();
    const addons = [...view.observed.stored.addons.values()].filter(({ object }) => object);
    const healths = await Promise.all(
      addons.map((addon) => this.healthOf(view, addon, labelled.get(addon.name) ?? [])),
    );
    this.verdicts.sweep();
    this.tellOfDrift(addons, healths);
    await Promise.all(addons.map((addon, index) => this.write(view, addon, healths[index])));
    this.context.metrics.describe(addons.flatMap(({ object }) => object ?? []));
    return this.expiredAt + intervalMs;
  }

  private async look(): Promise<View> {
    if (this.view && !this.isOutdated) return this.view;
    const before = this.view;
    [this.view, this.isOutdated] = [undefined, false];
    const observed = await this.parts.observer.observe(this.context.cluster);
    this.parts.statusStore.addons = observed.stored.addons;
    this.objects.cover(observed.discovery);
    const offer = this.parts.catalogs.offer(observed.stored);
    const state = await clusterState(observed, offer ?? { packages: new Map() });
    const digest = digestOfData([state, offer && [...offer.digests]]);
    const verdict = before?.digest === digest ? before.upgradeability : offer && upgradeability(offer, state);
    this.view = { observed, state, catalog: offer, digest, upgradeability: verdict };
    return this.view;
  }

  private async healthOf({ observed }: View, addon: StoredAddon, labelled: ObjectRef[]): Promise<Judged> {
    try {
      const isOurs = addon.current && policyOf(addon).managed !== false;
      const revision = isOurs && addon.current ? addon.current : nothingOf(addon);
      const health = await this.verdicts.of(revision, addon.wish, labelled, sharingIn(observed.stored, revision));
      return { health: { ...health, healthy: Boolean(isOurs) && health.healthy } };
    } catch (error) {
      if (error instanceof AddonctlError && error.exitStatus === 2) return { healthError: error.message };
      throw error;
    }
  }

  private tellOfDrift(addons: StoredAddon[], healths: Judged[]): void {
    const { statusStore, onDrift } = this.parts;
    const before = statusStore.drifted;
    statusStore.drifted = new Map();
    for (const [index, addon] of addons.entries()) {
      const drift = healths[index]?.health?.drift ?? [];
      if (drift.length === 0 || !mayRepair(addon)) continue;
      statusStore.drifted.set(addon.name, {
        revision: addon.current?.number,
        lacksObjects: drift.some(({ missing }) => missing),
      });
      if (!before.has(addon.name)) onDrift();
    }
  }

  private async write(view: View, addon: StoredAddon, health?: Judged): Promise<void> {
    const { cluster, settings } = this.context;
    const { stored } = view.observed;
    const [object, blockedBy] = [addon.object as KubeObject, foreignRun(stored)];
    // The command line says itself how its steps are going.
    if (!view.upgradeability || (blockedBy && addon.halfDone.length > 0)) return;
    const update = statusOf({
      ...health,
      addon,
      version: view.state.addons.find(({ name }) => name === addon.name)?.version,
      isExternal: isExternal(addon, view.catalog),
      upgradeability: view.upgradeability,
      statusStore: this.parts.statusStore,
      blockedBy,
      journalDamage: stored.journalDamage,
      statusOnly: settings.statusOnly,
    });
    const status = nextStatus(object, update);
    if (isDeepStrictEqual(status, object.status)) return;
    const written = await cluster.replace({ ...object, status }, { subresource: "status" }).catch(ignoring(404, 409));
    if (written) addon.object = written;
    else this.outdate();
  }
}

/** An add-on with no revision can still have labelled components. */
function nothingOf({ name }: StoredAddon): Revision {
  return { addon: name, health: {}, objects: [], secrets: [] } as Partial<Revision> as Revision;
}
