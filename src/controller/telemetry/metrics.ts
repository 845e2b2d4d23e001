import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Condition } from "../../model/addon.ts";
import type { KubeObject } from "../../model/object.ts";

export class Metrics {
  readonly registry = new Registry();
  readonly leader = new Gauge(this.named("leader", "1 if this replica leads."));
  readonly errors = new Counter(this.named("loop_errors_total", "Rounds of a loop that failed.", "loop"));
  readonly runs = new Counter(this.named("runs_total", "Runs that this replica carried out.", "result"));
  readonly runSeconds = new Histogram({
    ...this.named("run_duration_seconds", "How long runs took."),
    buckets: [1, 5, 15, 60, 300, 900, 3600],
  });
  readonly pendingPlans = new Gauge(this.named("pending_plans", "Plans that wait for approval."));
  readonly catalogReady = new Gauge(this.named("catalog_ready", "1 if the last poll read the Catalog.", "catalog"));
  private readonly info = new Gauge(this.named("addon_info", "The installed release.", "addon", "version"));
  private readonly conditions = new Gauge(this.named("addon_condition", "1 if the condition holds.", "addon", "type"));

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }

  describe(addons: KubeObject[]): void {
    this.info.reset();
    this.conditions.reset();
    for (const { metadata, status } of addons) {
      if (status?.version) this.info.set({ addon: metadata.name, version: status.version }, 1);
      for (const { type, status: holds } of (status?.conditions ?? []) as Condition[])
        this.conditions.set({ addon: metadata.name, type }, Number(holds === "True"));
    }
  }

  /** A replica that stands by knows nothing of the add-ons. */
  stepDown(): void {
    this.describe([]);
    this.catalogReady.reset();
    this.pendingPlans.set(0);
    this.leader.set(0);
  }

  private named(name: string, help: string, ...labelNames: string[]) {
    return { name: `addonctl_${name}`, help, labelNames, registers: [this.registry] };
  }
}
