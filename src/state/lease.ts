import { randomBytes } from "node:crypto";
import { hostname } from "node:os";
import { ignoring } from "../cluster/api-error.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { sleep } from "../cluster/retry.ts";
import { anySignal } from "../cluster/signals.ts";
import { LEASE } from "../cluster/types.ts";
import { AddonctlError } from "../model/errors.ts";
import { type KubeObject, SYSTEM_NAMESPACE } from "../model/object.ts";

const RUN_LEASE = "addonctl";
const DURATION_S = 12;
const RENEW_EVERY_MS = 2000;
/** Writes stop this long after the last renewal began, which leaves those under way time to land before others start. */
const TRUSTED_MS = 8000;
const POLL_MS = 400;
/** A renewal that seems older than this is old, whatever the holder's clock says. */
const MOST_SKEW_MS = 10 * 60_000;

export interface LeaseOptions {
  name?: string;
  /** Wait for a live holder to finish, instead of refusing. */
  patient?: boolean;
  onWait?(holder: string): void;
  /** Go on as the holder that has handed the Lease over, or was killed. */
  identity?: string;
}

/** The right to be the only writer. A holder counts as dead once its record has stood still, so clocks need not agree. */
export class Lease {
  private readonly lostController = new AbortController();
  private readonly released = new AbortController();
  private readonly cluster: Cluster;
  private sinceRenewal = (): number => Number.POSITIVE_INFINITY;
  private renewal?: Promise<void>;
  private transitions = 0;

  private constructor(
    cluster: Cluster,
    private readonly name: string,
    readonly identity = `${hostname()}_${process.pid}_${randomBytes(3).toString("hex")}`,
  ) {
    this.cluster = cluster.with({ urgent: true, timeoutMs: 5000, signal: anySignal(this.released.signal) });
  }

  static async acquire(cluster: Cluster, options: LeaseOptions = {}): Promise<Lease> {
    const lease = new Lease(cluster, options.name ?? RUN_LEASE, options.identity);
    await lease.waitAndTake(cluster, options);
    void lease.keepRenewing();
    return lease;
  }

  /** Fires when someone else has taken the Lease. */
  get lost(): AbortSignal {
    return this.lostController.signal;
  }

  /** To await before each write. After an outage it renews first, which works if nobody else has had the Lease since. */
  async confirm(): Promise<void> {
    while (!this.lost.aborted && this.sinceRenewal() > TRUSTED_MS) await this.renew();
    this.lost.throwIfAborted();
  }

  /** Stops renewing, for another process to go on under the same identity. */
  handOver(): void {
    this.released.abort();
  }

  /** Never fails, since a Lease that could not be released expires. */
  async release(): Promise<void> {
    this.released.abort();
    const cluster = this.cluster.with({ signal: undefined, patienceMs: 3000 });
    try {
      await this.renewal?.catch(() => {});
      const live = await this.read(cluster);
      if (live?.spec.holderIdentity === this.identity)
        await cluster.replace({ ...live, spec: { ...live.spec, holderIdentity: "" } });
    } catch {}
  }

  private read(cluster: Cluster): Promise<KubeObject | undefined> {
    return cluster.get({ ...LEASE, namespace: SYSTEM_NAMESPACE, name: this.name });
  }

  private async waitAndTake(cluster: Cluster, { patient, onWait }: LeaseOptions): Promise<void> {
    let seen: { version?: string; holder: string; at: number } | undefined;
    for (let renewals = 0; ; await sleep(POLL_MS, cluster.scope.signal)) {
      const askedAt = performance.now();
      const live = await this.read(cluster);
      // While the API server is away, as in an upgrade, a live holder cannot renew either.
      if (seen && performance.now() - askedAt > RENEW_EVERY_MS) seen.at = performance.now();
      const holder: string | undefined = live?.spec?.holderIdentity;
      if (live && holder && holder !== this.identity) {
        if (seen?.version !== live.metadata.resourceVersion) {
          // One change may be a dead run's last renewal, landing late.
          if (seen && ++renewals > 1 && !patient) throw busy(holder);
          if (seen?.holder !== holder) onWait?.(holder);
          seen = { version: live.metadata.resourceVersion, holder, at: performance.now() };
        }
        if (performance.now() - (seen?.at ?? 0) < (live.spec.leaseDurationSeconds ?? DURATION_S) * 1000) continue;
      }
      this.transitions = (live?.spec?.leaseTransitions ?? 0) + 1;
      if (await this.write(live)) return;
    }
  }

  /** False if someone wrote in between. */
  private async write(live: KubeObject | undefined): Promise<boolean> {
    const sinceStart = stopwatch();
    const now = new Date().toISOString().replace("Z", "000Z");
    const spec = {
      holderIdentity: this.identity,
      leaseDurationSeconds: DURATION_S,
      leaseTransitions: this.transitions,
      acquireTime: live?.spec?.holderIdentity === this.identity ? live.spec.acquireTime : now,
      renewTime: now,
    };
    const object = { ...LEASE, metadata: live?.metadata ?? { namespace: SYSTEM_NAMESPACE, name: this.name }, spec };
    const written = await (live ? this.cluster.replace(object) : this.cluster.create(object)).catch(ignoring(409));
    if (written) this.sinceRenewal = sinceStart;
    return written !== undefined;
  }

  private renew(): Promise<void> {
    const attempt = async (): Promise<void> => {
      const live = await this.read(this.cluster);
      if (live?.spec?.holderIdentity === this.identity) await this.write(live);
      else this.lostController.abort(lostTo(live?.spec?.holderIdentity));
    };
    this.renewal ??= attempt().finally(() => {
      this.renewal = undefined;
    });
    return this.renewal;
  }

  private async keepRenewing(): Promise<void> {
    while (!this.released.signal.aborted && !this.lost.aborted) {
      // A renewal that fails holds the writes back through `confirm`, and is tried again.
      await sleep(RENEW_EVERY_MS, this.released.signal)
        .then(() => this.renew())
        .catch(() => {});
    }
  }
}

/** Whether no live run holds the Lease. It watches until a renewal comes or is overdue, and is false if it may not look. */
export async function isLeaseAbandoned(cluster: Cluster): Promise<boolean> {
  const read = (): Promise<KubeObject | undefined> =>
    cluster.get({ ...LEASE, namespace: SYSTEM_NAMESPACE, name: RUN_LEASE });
  const watch = async (): Promise<boolean> => {
    const [first, sinceFirst] = [await read(), stopwatch()];
    if (!first?.spec?.holderIdentity || Date.now() - Date.parse(first.spec.renewTime) > MOST_SKEW_MS) return true;
    while (sinceFirst() < TRUSTED_MS) {
      await sleep(POLL_MS, cluster.scope.signal);
      if ((await read())?.metadata.resourceVersion !== first.metadata.resourceVersion) return false;
    }
    return true;
  };
  return (await watch().catch(ignoring(403))) ?? false;
}

/** The steady clock stands still while a laptop sleeps, and the other may be set back. */
function stopwatch(): () => number {
  const [steady, wall] = [performance.now(), Date.now()];
  return () => Math.max(performance.now() - steady, Date.now() - wall);
}

function busy(holder: string): AddonctlError {
  return new AddonctlError("busy", `Another run holds this cluster (${holder}).`, {
    remedies: ["Wait until it has finished; addonctl status shows how far it is."],
  });
}

function lostTo(holder: string | undefined): AddonctlError {
  return new AddonctlError(
    "lease-lost",
    `This run lost its Lease${holder ? ` to ${holder}` : ""}, and has stopped writing.`,
    { remedies: ["See addonctl status. If the run is still unfinished, the same command finishes it."] },
  );
}
