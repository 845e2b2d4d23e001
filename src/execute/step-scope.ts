import type { Cluster } from "../cluster/cluster.ts";
import { anySignal } from "../cluster/signals.ts";
import { describeObject, type KubeObject, keyOf } from "../model/object.ts";

/** The reason with which a step's waits end when its time is up. */
export class TimedOut extends Error {}

/** An object that was refused, or that can never turn healthy. */
export class ObjectFailure extends Error {
  constructor(
    readonly object: KubeObject,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export interface Blocker {
  object: KubeObject;
  message: string;
}

/** The life of one step: its tasks, its time limit, and what it is waiting for. */
export class StepScope {
  /** It stops once anything in the step has failed. */
  readonly cluster: Cluster;
  readonly blockers = new Map<string, Blocker>();
  private readonly failed = new AbortController();
  private readonly expired = new AbortController();
  private readonly waitSignal: AbortSignal;
  private readonly tasks: Promise<unknown>[] = [];
  private readonly progress = new Map<string, number>();
  private mostProgress = 0;
  private timer?: NodeJS.Timeout;

  constructor(
    cluster: Cluster,
    readonly timeoutMs: number,
    private readonly report: { waiting(message: string): void; note(message: string): void },
  ) {
    this.cluster = cluster.with({ signal: anySignal(cluster.scope.signal, this.failed.signal), handlesWebhooks: true });
    this.waitSignal = anySignal(this.cluster.scope.signal, this.expired.signal);
  }

  /** For waits. The time limit starts with the first of them, and never cuts a write short. */
  get signal(): AbortSignal {
    this.timer ??= setTimeout(() => this.expired.abort(new TimedOut()), this.timeoutMs);
    return this.waitSignal;
  }

  /** Runs the step. Whatever happens, nothing of it is under way afterwards, and what is thrown is the first failure. */
  async run(body: () => Promise<void>): Promise<void> {
    await this.start(body).catch(() => {});
    for (const task of this.tasks) await task;
    clearTimeout(this.timer);
    this.failed.signal.throwIfAborted();
    this.failed.abort();
  }

  /** Starts a task beside the others. Its failure ends them all. */
  start<T>(task: () => Promise<T>): Promise<T> {
    const result = task();
    this.tasks.push(result.catch((error) => this.failed.abort(error)));
    return result;
  }

  each<Item, T>(items: Item[], task: (item: Item) => Promise<T>): Promise<T[]> {
    return Promise.all(items.map((item) => this.start(() => task(item))));
  }

  waitFor(object: KubeObject, message: string): void {
    const isNews = this.blockers.get(keyOf(object))?.message !== message;
    this.blockers.set(keyOf(object), { object, message });
    if (isNews) this.announce();
  }

  stopWaitingFor(object: KubeObject): void {
    if (this.blockers.delete(keyOf(object))) this.announce();
  }

  /** For a part of the step that gets the whole time limit to itself. */
  restartTimer(): void {
    this.timer?.refresh();
  }

  note(message: string): void {
    this.report.note(message);
  }

  /** A rollout or a migration that keeps getting further is not stuck, so each new high starts the time limit again. */
  countProgress(object: KubeObject, count: number): void {
    this.progress.set(keyOf(object), count);
    const total = [...this.progress.values()].reduce((sum, each) => sum + each, 0);
    if (total > this.mostProgress) this.timer?.refresh();
    this.mostProgress = Math.max(total, this.mostProgress);
  }

  private announce(): void {
    const [first, ...others] = this.blockers.values();
    if (first)
      this.report.waiting(
        `${describeObject(first.object)}: ${first.message}${others.length ? ` (and ${others.length} more)` : ""}`,
      );
  }
}
