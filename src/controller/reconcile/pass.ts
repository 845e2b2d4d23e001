import { CONFIG_MAP, SECRET } from "../../cluster/types.ts";
import { digestOfData } from "../../model/digest.ts";
import { SYSTEM_NAMESPACE } from "../../model/object.ts";
import { addonsOf, describeStep, type Step } from "../../model/plan.ts";
import { extensionApis, type Observed } from "../../observe/observe.ts";
import type { Run } from "../../state/journal.ts";
import type { StoredAddon } from "../../state/stored.ts";
import type { Offer } from "../catalogs.ts";
import type { Context } from "../context.ts";
import { isDeleted, isExternal, reasonToLeave, waitForWindow } from "../policy.ts";
import { shortened } from "../status/addon-status.ts";
import type { StatusStore, Wait } from "../status-store.ts";
import { recordEvent } from "../telemetry/events.ts";
import { STEP_FAILED } from "./backoff.ts";
import { unlessTransient } from "./blame.ts";
import { openSteps } from "./open-runs.ts";
import { areTied } from "./ties.ts";

/** For each add-on that has to stay where it is, why. */
export type Holds = Map<string, string>;

/** One reading of the cluster, and what the controller makes of it. It is over once a run has changed the cluster. */
export class ReconcilePass {
  readonly holds: Holds = new Map();
  /** The add-ons that are held for a failure. */
  readonly troubled = new Set<string>();
  readonly waits = new Map<string, Wait>();
  readonly addons: StoredAddon[];
  /** What the runs that are set aside have yet to finish. */
  private readonly openSteps: Step[] = [];
  private readonly surroundings: string;
  private readonly apis: string;

  private constructor(
    readonly context: Context,
    readonly statusStore: StatusStore,
    readonly observed: Observed,
    readonly offer: Offer,
    /** For each add-on, the versions of the objects that its `valuesFrom` names. */
    readonly valuesVersions: Map<string, unknown>,
  ) {
    this.addons = [...observed.stored.addons.values()];
    this.apis = digestOfData(extensionApis(observed).sort());
    const versions = this.addons.map(({ name, object, current }) => [
      name,
      object?.metadata.generation,
      current?.release.version,
    ]);
    this.surroundings = digestOfData([versions, [...offer.digests], offer.outage, this.apis]);
  }

  static async begin(
    context: Context,
    statusStore: StatusStore,
    observed: Observed,
    offer: Offer,
  ): Promise<ReconcilePass> {
    const versions = await Promise.all(
      [...observed.stored.addons.values()].map(
        async (addon) => [addon.name, await valuesVersions(context, addon)] as const,
      ),
    );
    const pass = new ReconcilePass(context, statusStore, observed, offer, new Map(versions));
    pass.takeHolds();
    return pass;
  }

  addon(name: string): StoredAddon | undefined {
    return this.observed.stored.addons.get(name);
  }

  /** Keeps other plans off the add-ons of a run that is set aside. */
  leaveTo(run: Run): void {
    for (const name of addonsOf(run.plan)) this.holds.set(name, `${run.name} soaks`);
    this.openSteps.push(...openSteps(run));
  }

  /** Why a step cannot start now, if it cannot. */
  waitOf(step: Step): Wait | undefined {
    const tied = this.openSteps.find((open) => areTied(this.offer, step, open));
    if (tied) return { reason: "Blocked", message: `It waits for "${describeStep(tied)}", whose run soaks.` };
    return waitForWindow(this.addon(step.addon ?? ""), new Date());
  }

  /** Whether the add-on was found to need no step, and nothing that bears on that has changed since. */
  isSettled({ name, current }: StoredAddon): boolean {
    const isRenewalDue = Date.parse(current?.renewAt ?? "") <= Date.now();
    return !isRenewalDue && this.statusStore.settled.get(name)?.digest === this.settledDigest(name);
  }

  settle(name: string): void {
    const generation = this.addon(name)?.object?.metadata.generation;
    this.statusStore.settled.set(name, { generation, digest: this.settledDigest(name) });
  }

  /** Holds an add-on until its back-off has passed or its inputs change, and says why. */
  backOff(name: string, reason: string, text: string): void {
    const { context, statusStore } = this;
    const [object, message] = [this.addon(name)?.object, shortened(text)];
    if (reason === STEP_FAILED || statusStore.backoff.get(name)?.message !== message) {
      context.log.warn({ addon: name, reason }, message);
      void recordEvent(context, object, "Warning", reason, message);
    }
    statusStore.backoff.record(name, {
      reason,
      message,
      inputs: this.inputsOf(name, reason),
      generation: object?.metadata.generation,
    });
    this.holdFor(name, message);
    statusStore.changed();
  }

  private takeHolds(): void {
    for (const addon of this.addons) {
      // An add-on that was removed has left only its history, and may come back as a dependency.
      const isOrphan = isDeleted(addon) && (addon.object || addon.current || addon.halfDone.length > 0);
      const reason =
        reasonToLeave(addon) ?? (isOrphan ? "its Addon was deleted" : addon.specError && "its spec is invalid");
      if (reason) this.hold(addon.name, reason);
      else if (isExternal(addon, this.offer)) this.hold(addon.name, "something else installs it");
    }
    for (const [name, { reason, message, inputs, retryAt }] of this.statusStore.backoff.entries())
      if (Date.now() < retryAt && inputs === this.inputsOf(name, reason)) this.holdFor(name, message);
    for (const name of this.statusStore.settled.keys())
      if (!this.addon(name)?.object) this.statusStore.settled.delete(name);
  }

  private holdFor(name: string, entry: string): void {
    this.troubled.add(name);
    this.hold(name, entry.split("\n")[0] ?? "");
  }

  private hold(name: string, reason: string): void {
    this.holds.set(name, reason);
    this.statusStore.settled.delete(name);
  }

  /** A refusal may be lifted by a change to any add-on. A failed step is tried again early only for a change to its own. */
  private inputsOf(name: string, reason: string): string {
    const { uid, generation } = this.addon(name)?.object?.metadata ?? {};
    const own = [
      uid,
      generation,
      this.valuesVersions.get(name) ?? [],
      this.offer.digests.get(name),
      this.observed.kubernetes,
    ];
    return digestOfData(reason === STEP_FAILED ? own : [own, this.surroundings]);
  }

  private settledDigest(name: string): string {
    return digestOfData([this.inputsOf(name, STEP_FAILED), this.addon(name)?.history.at(-1), this.apis]);
  }
}

function valuesVersions({ cluster }: Context, { wish }: StoredAddon): Promise<unknown[]> {
  return Promise.all(
    (wish?.valuesFrom ?? []).map(async ({ secret, configMap = "" }) => {
      const ref = { ...(secret ? SECRET : CONFIG_MAP), namespace: SYSTEM_NAMESPACE, name: secret ?? configMap };
      // Rendering reads it again, and lays a failure at the right add-on's door.
      return (await cluster.get(ref, { metadataOnly: true }).catch(unlessTransient))?.metadata.resourceVersion;
    }),
  );
}
