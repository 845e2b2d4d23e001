import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { AddonctlError, messageOf } from "../../model/errors.ts";
import type { Context } from "../context.ts";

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
