import { setMaxListeners } from "node:events";
import { sleep } from "../cluster/retry.ts";
import { messageOf } from "../model/errors.ts";
import type { Context } from "./context.ts";

/** Lets a burst of changes, such as one `kubectl apply`, arrive whole. */
const SETTLE_MS = 250;
const LONGEST_REST_MS = 1500;
const LONGEST_RETRY_MS = 30_000;

/** A task that runs when it is woken, once each interval, and again after it fails. It never runs twice at once. */
export class Loop {
  private isDue = true;
  private resume?: () => void;
  private alarm?: NodeJS.Timeout;

  constructor(
    private readonly context: Context,
    private readonly name: string,
  ) {}

  readonly wake = (): void => {
    this.isDue = true;
    this.resume?.();
  };

  /** `task` may give the time at which it next has something to do. */
  async run(task: () => Promise<number | undefined>): Promise<void> {
    const { signal, settings, log, metrics } = this.context;
    signal.addEventListener("abort", this.wake);
    for (let failures = 0; !signal.aborted; ) {
      this.isDue = false;
      const startedAt = Date.now();
      let waitMs = settings.intervalMs;
      try {
        waitMs = Math.min(waitMs, ((await task()) ?? Number.POSITIVE_INFINITY) - Date.now());
        failures = 0;
      } catch (error) {
        if (signal.aborted) break;
        waitMs = Math.min(LONGEST_RETRY_MS, 1000 * 2 ** failures++);
        metrics.errors.inc({ loop: this.name });
        log.warn({ loop: this.name, retryInMs: waitMs }, messageOf(error));
      }
      // A task that is woken without end leaves the processor to the others half of the time.
      const restMs = Math.min(LONGEST_REST_MS, Math.max(SETTLE_MS, Date.now() - startedAt));
      const isBusy = this.isDue;
      await this.untilDue(waitMs);
      await sleep(isBusy ? restMs : SETTLE_MS, signal).catch(() => {});
    }
  }

  private async untilDue(ms: number): Promise<void> {
    if (this.isDue) return;
    await new Promise<void>((resolve) => {
      this.resume = resolve;
      this.alarm = setTimeout(resolve, Math.max(0, ms));
    });
    clearTimeout(this.alarm);
  }
}

/** Runs a task under a signal of its own, since Node 20 never forgets what was derived from one that lives on. */
export async function withOwnSignal<T>(
  context: Context,
  task: (context: Context, stop: () => void) => Promise<T>,
): Promise<T> {
  const own = new AbortController();
  const { signal } = own;
  setMaxListeners(0, signal);
  const stop = (): void => own.abort(context.signal.reason);
  context.signal.throwIfAborted();
  context.signal.addEventListener("abort", stop);
  try {
    return await task({ ...context, signal, cluster: context.cluster.with({ signal }) }, stop);
  } finally {
    context.signal.removeEventListener("abort", stop);
    stop();
  }
}
