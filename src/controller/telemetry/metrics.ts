import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Condition } from "../../model/addon.ts";
import { AddonctlError, messageOf } from "../../model/errors.ts";
import type { KubeObject } from "../../model/object.ts";
import type { Context } from "../context.ts";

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
  private readonly conditions = new Gauge(
    this.named("addon_condition", "1 if the condition holds.", "addon", "type", "reason"),
  );

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }

  describe(addons: KubeObject[]): void {
    this.info.reset();
    this.conditions.reset();
    for (const { metadata, status } of addons) {
      if (status?.version) this.info.set({ addon: metadata.name, version: status.version }, 1);
      for (const { type, reason, status: holds } of (status?.conditions ?? []) as Condition[])
        this.conditions.set({ addon: metadata.name, type, reason }, Number(holds === "True"));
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

export interface Address {
  host?: string;
  port: number;
}

const PROBE_TIMEOUT_MS = 2000;

/** Serves /healthz, /readyz and /metrics. A replica that stands by is ready too, or no rollout could finish. */
export async function serveEndpoints(context: Context, address: Address, hasStarted: () => boolean): Promise<Server> {
  const { cluster, metrics, log } = context;
  const probe = cluster.with({ urgent: true, patienceMs: 0, timeoutMs: PROBE_TIMEOUT_MS });
  const answer = async (path: string | undefined): Promise<[number, string]> => {
    if (path === "/healthz") return [200, "ok\n"];
    if (path === "/metrics") return [200, await metrics.registry.metrics()];
    if (path !== "/readyz") return [404, "There are /healthz, /readyz and /metrics.\n"];
    if (!hasStarted()) return [503, "It is starting.\n"];
    await probe.version();
    return [200, "ok\n"];
  };
  const server = createServer(async (request, response) => {
    const path = request.url?.split("?")[0];
    const [status, text] = await answer(path).catch((): [number, string] => [503, "The API server does not answer.\n"]);
    const type = path === "/metrics" ? metrics.registry.contentType : "text/plain; charset=utf-8";
    response.writeHead(status, { "Content-Type": type }).end(text);
  });
  await once(server.listen(address), "listening").catch((cause) => {
    throw new AddonctlError("usage", `Cannot listen: ${messageOf(cause)}`, {
      remedies: ["Give --listen another address."],
    });
  });
  log.info({ listening: server.address() }, "Serving /healthz, /readyz and /metrics.");
  return server;
}
