import pino from "pino";
import type { Context } from "../../controller/context.ts";
import { runController } from "../../controller/controller.ts";
import { Metrics, serveEndpoints } from "../../controller/telemetry/metrics.ts";
import type { ControllerOptions } from "../grammar/controller.ts";
import { stopShowingActivities } from "../spinner.ts";
import { connectTo, fetchOptionsOf, prepareOptionsOf } from "../subject.ts";
import { onInterrupt } from "../terminal.ts";

const DEFAULT_INTERVAL_MS = 60_000;
/** Within the 30 s that a pod is given. Whatever is cut short, the next leader finishes. */
const LONGEST_STOP_MS = 20_000;

export async function controller(options: ControllerOptions): Promise<void> {
  stopShowingActivities();
  const log = pino(
    {
      level: options.logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    process.stderr,
  );
  const { signal } = onInterrupt(() => {
    log.info("Stopping once the writes under way have ended.");
    setTimeout(() => process.exit(0), LONGEST_STOP_MS).unref();
  });

  const context: Context = {
    cluster: (await connectTo(options)).with({ signal }),
    signal,
    log,
    metrics: new Metrics(),
    settings: {
      statusOnly: options.statusOnly === true,
      intervalMs: options.interval ?? DEFAULT_INTERVAL_MS,
      timeoutMs: options.timeout,
      catalogs: options.catalog,
      fetch: fetchOptionsOf(options),
      rendering: prepareOptionsOf(options),
    },
  };
  let hasStarted = false;
  const server = options.listen && (await serveEndpoints(context, options.listen, () => hasStarted));
  try {
    await runController(context, () => {
      hasStarted = true;
    });
  } finally {
    server?.close().closeAllConnections();
    context.cluster.close();
  }
}
