import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { Agent, request } from "node:https";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { loadProfile } from "../../src/cluster/kubeconfig/load.ts";
import { writeTree } from "./files.ts";
import { randomFrom } from "./random.ts";

/**
 * Stands between addonctl and a sandbox's real API server, and records every request. `proxy.meddle(call)` may answer
 * with a status, `"reset"`, or `{after: status | "reset"}` to let the request land first and then lose its answer.
 */
export async function startProxy(sandbox) {
  const profile = loadProfile({ kubeconfig: sandbox.kubeconfig });
  const { server: upstream, "certificate-authority": caFile } = profile.cluster;
  const agent = new Agent({ ca: readFileSync(caFile), keepAlive: true });
  const proxy = { calls: [], meddle: (_call) => undefined, token: profile.user.token };

  const server = createServer(async (incoming, outgoing) => {
    const { method, url, headers } = incoming;
    const body = await buffer(incoming).catch(() => undefined);
    if (!body) return;
    const isWrite = method !== "GET" && !url.includes("dryRun=") && !url.includes("accessreviews");
    const call = { method, url, path: url.split("?")[0], isWrite, body: body.toString(), at: Date.now() };
    proxy.calls.push(Object.assign(call, { drop: () => incoming.socket.destroy() }));
    const verdict = await proxy.meddle(call);
    const fail = (how) => {
      if (how === "reset") return incoming.socket.destroy();
      outgoing.writeHead(how, {
        "Content-Type": "application/json",
        ...(call.retryAfter && { "Retry-After": call.retryAfter }),
      });
      outgoing.end(JSON.stringify({ kind: "Status", code: how, message: `injected ${how}` }));
    };
    if (verdict && !verdict.after) return fail(verdict);
    const forwarded = request(`${upstream}${url}`, { method, agent, headers }, (answer) => {
      if (!verdict)
        return void answer
          .on("error", () => outgoing.destroy())
          .pipe(outgoing.writeHead(answer.statusCode, answer.headers));
      answer.destroy();
      call.onLanded?.();
      fail(verdict.after);
    });
    outgoing.on("close", () => method === "GET" && !outgoing.writableEnded && forwarded.destroy());
    forwarded.on("error", () => outgoing.destroy()).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

  const kubeconfigFor = (user) => {
    const cluster = { server: `http://127.0.0.1:${server.address().port}` };
    const file = {
      apiVersion: "v1",
      kind: "Config",
      "current-context": "proxy",
      contexts: [{ name: "proxy", context: { cluster: "proxy", user: "user" } }],
      clusters: [{ name: "proxy", cluster }],
      users: [{ name: "user", user }],
    };
    return join(writeTree({ config: file }), "config");
  };
  return Object.assign(proxy, {
    kubeconfig: kubeconfigFor({ token: proxy.token }),
    kubeconfigFor,
    writes: () => proxy.calls.filter(({ isWrite }) => isWrite),
    reset: () => Object.assign(proxy, { calls: [], meddle: () => undefined }),
    stop: () => {
      server.closeAllConnections();
      server.close();
      agent.destroy();
    },
  });
}

/** For `proxy.meddle`: one request in five is answered 429 or 503, or is reset, before or after it has landed. */
export function oneInFive(seed) {
  const random = randomFrom(seed);
  const faults = [429, 503, "reset", { after: "reset" }, { after: 503 }];
  return () => (random.chance(0.2) ? random.pick(faults) : undefined);
}

/** The most calls of which each was sent after the one before could have been answered. */
export function roundTrips(calls, latencyMs) {
  let [count, answeredAt] = [0, 0];
  for (const { at } of calls) if (at >= answeredAt) [count, answeredAt] = [count + 1, at + latencyMs];
  return count;
}
