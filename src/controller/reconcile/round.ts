import { CONFIG_MAP, SECRET } from "../../cluster/types.ts";
import { digestOfData } from "../../model/digest.ts";
import { SYSTEM_NAMESPACE } from "../../model/object.ts";
import type { Observed } from "../../prepare/observe/observe.ts";
import { extensionApis } from "../../prepare/observe/served-apis.ts";
import type { StoredAddon } from "../../state/stored.ts";
import type { Board } from "../board.ts";
import type { Offer } from "../catalogs.ts";
import type { Context } from "../context.ts";
import { isDeleted, reasonToLeave } from "../policy.ts";
import { shortened } from "../status/addon-status.ts";
import { recordEvent } from "../telemetry/events.ts";
import { unlessTransient } from "./blame.ts";
import { STEP_FAILED } from "./setbacks.ts";

/** For each add-on that has to stay where it is, why. */
export type Holds = Map<string, string>;

/** One reading of the cluster, and what the controller makes of it. It is over once a run has changed the cluster. */
export class Round {
  readonly holds: Holds = new Map();
  /** The add-ons that are held for a setback. */
  readonly troubled = new Set<string>();
  readonly addons: StoredAddon[];
  private readonly surroundings: string;
  private readonly apis: string;

  private constructor(
    readonly context: Context,
    readonly board: Board,
    readonly observed: Observed,
    readonly offer: Offer,
    /** For each add-on, the versions of the objects that its `valuesFrom` names. */
    readonly valuesVersions: Map<string, unknown>,
  ) {
    this.addons = [...observed.stored.addons.values()];
    this.apis = digestOfData(extensionApis(observed).sort());
    const standing = this.addons.map(({ name, object, current }) => [
      name,
      object?.metadata.generation,
      current?.release.version,
    ]);
    this.surroundings = digestOfData([standing, [...offer.digests], offer.outage, this.apis]);
  }

  static async begin(context: Context, board: Board, observed: Observed, offer: Offer): Promise<Round> {
    const versions = await Promise.all(
      [...observed.stored.addons.values()].map(
        async (addon) => [addon.name, await valuesVersions(context, addon)] as const,
      ),
    );
    const round = new Round(context, board, observed, offer, new Map(versions));
    round.takeHolds();
    return round;
  }

  addon(name: string): StoredAddon | undefined {
    return this.observed.stored.addons.get(name);
  }

  /** Whether the add-on was found to need no step, and nothing that bears on that has changed since. */
  isSettled({ name, current }: StoredAddon): boolean {
    const isRenewalDue = Date.parse(current?.renewAt ?? "") <= Date.now();
    return !isRenewalDue && this.board.settled.get(name)?.digest === this.settledDigest(name);
  }

  settle(name: string): void {
    const generation = this.addon(name)?.object?.metadata.generation;
    this.board.settled.set(name, { generation, digest: this.settledDigest(name) });
  }

  /** Holds an add-on until its back-off has passed or its inputs change, and says why. */
  setBack(name: string, reason: string, text: string): void {
    const { context, board } = this;
    const [object, message] = [this.addon(name)?.object, shortened(text)];
    if (reason === STEP_FAILED || board.setbacks.get(name)?.message !== message) {
      context.log.warn({ addon: name, reason }, message);
      void recordEvent(context, object, "Warning", reason, message);
    }
    board.setbacks.record(name, {
      reason,
      message,
      inputs: this.inputsOf(name, reason),
      generation: object?.metadata.generation,
    });
    this.holdFor(name, message);
    board.changed();
  }

  private takeHolds(): void {
    for (const addon of this.addons) {
      // An add-on that was removed has left only its history, and may come back as a dependency.
      const isOrphan = isDeleted(addon) && (addon.object || addon.current || addon.halfDone.length > 0);
      const reason =
        reasonToLeave(addon) ?? (isOrphan ? "its Addon was deleted" : addon.wishError && "its spec is invalid");
      if (reason) this.hold(addon.name, reason);
    }
    for (const [name, { reason, message, inputs, retryAt }] of this.board.setbacks.entries())
      if (Date.now() < retryAt && inputs === this.inputsOf(name, reason)) this.holdFor(name, message);
    for (const name of this.board.settled.keys()) if (!this.addon(name)?.object) this.board.settled.delete(name);
  }

  private holdFor(name: string, setback: string): void {
    this.troubled.add(name);
    this.hold(name, setback.split("\n")[0] ?? "");
  }

  private hold(name: string, reason: string): void {
    this.holds.set(name, reason);
    this.board.settled.delete(name);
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
