import { sleep } from "../cluster/retry.ts";
import { anySignal } from "../cluster/signals.ts";
import { ADDON } from "../cluster/types.ts";
import { messageOf } from "../model/errors.ts";
import { bootstrap } from "../state/bootstrap.ts";
import { Lease } from "../state/lease.ts";
import { Catalogs } from "./catalogs.ts";
import type { Context } from "./context.ts";
import { Loop, withOwnSignal } from "./loop.ts";
import { Observer } from "./observer.ts";
import { Backoff } from "./reconcile/backoff.ts";
import { Reconciler } from "./reconcile/reconciler.ts";
import { Reporter } from "./status/reporter.ts";
import { StatusStore } from "./status-store.ts";
import { watchRecords } from "./watch/records.ts";

const LEADER_LEASE = "addonctl-controller";
const RETRY_MS = 3000;

/** Runs until the context's signal fires. It throws only if it cannot start. */
export async function runController(context: Context, onStarted: () => void): Promise<void> {
  const { cluster, signal, settings, log } = context;
  try {
    log.info({ server: cluster.server, kubernetes: await cluster.version() }, "Started.");
    if (!settings.statusOnly) await bootstrap(cluster);
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  onStarted();
  while (!signal.aborted) {
    // A Lease is more than status, and replicas that only report write the same.
    await withOwnSignal(context, settings.statusOnly ? work : lead).catch(async (error) => {
      if (!signal.aborted) log.error(messageOf(error));
      await sleep(RETRY_MS, signal).catch(() => {});
    });
  }
  log.info("Stopped.");
}

async function lead(context: Context): Promise<void> {
  const { cluster, log, metrics } = context;
  const onWait = (holder: string): void => log.info({ holder }, "Standing by.");
  const lease = await Lease.acquire(cluster, { name: LEADER_LEASE, patient: true, onWait });
  const signal = anySignal(context.signal, lease.lost);
  log.info("Leading.");
  metrics.leader.set(1);
  const beforeWrite = (): Promise<void> => lease.confirm();
  try {
    await work({ ...context, signal, cluster: cluster.with({ signal, beforeWrite }) });
    lease.lost.throwIfAborted();
  } finally {
    metrics.stepDown();
    await lease.release();
  }
}

/** Three loops, so that neither a slow catalog nor a long run keeps the statuses from being true. */
async function work(context: Context): Promise<void> {
  const [polling, reporting, acting] = [
    new Loop(context, "catalogs"),
    new Loop(context, "status"),
    new Loop(context, "reconcile"),
  ];
  const [catalogs, observer] = [new Catalogs(context), new Observer()];
  const statusStore = new StatusStore(new Backoff(await context.cluster.list(ADDON)), () => reporter.outdate());
  const reporter = new Reporter(context, {
    catalogs,
    observer,
    statusStore,
    wake: reporting.wake,
    onDrift: acting.wake,
  });
  const reconciler = new Reconciler({ catalogs, observer, statusStore });
  const everything = (): void => {
    reporter.outdate();
    acting.wake();
  };
  const onCatalog = (): void => {
    catalogs.outdate();
    polling.wake();
  };
  await Promise.all([
    watchRecords(context, { onCatalog, onInput: everything, onStatus: statusStore.changed, onSecret: polling.wake }),
    polling.run(() =>
      catalogs
        .poll()
        .then(() => undefined)
        .finally(everything),
    ),
    reporting.run(() => reporter.report()),
    context.settings.statusOnly || acting.run(() => withOwnSignal(context, (own) => reconciler.pass(own))),
  ]);
}
