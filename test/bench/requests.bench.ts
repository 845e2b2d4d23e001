// How many requests a command sends to a cluster that has nothing to change, and how many of them wait for each other.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { table } from "../../src/report/plain.ts";
import { writeCatalog } from "../support/files.ts";
import { configMap, deployment, object } from "../support/objects.ts";
import { roundTrips, startProxy } from "../support/proxy.ts";
import { startSandbox } from "../support/sandbox.ts";

const LATENCY_MS = 100;
const MOST_REQUESTS = 60;
const MOST_ROUND_TRIPS = 12;

const names = Array.from({ length: 20 }, (_, index) => `app-${index}`);
const objectsOf = (name) => [deployment(name), configMap(name, { a: "b" }), object("v1", "ServiceAccount", name)];
const catalog = writeCatalog(
  Object.fromEntries(names.map((name) => [name, { releases: [{ version: "1.0.0", objects: objectsOf(name) }] }])),
);
const commands = { apply: ["apply", ...names, "--yes"], status: ["status"] };

const sandbox = await startSandbox();
const proxy = await startProxy(sandbox);
try {
  const run = async (args) => {
    proxy.calls = [];
    const { status, stderr } = await sandbox.addonctl([...args, "--catalog", catalog], {
      env: { KUBECONFIG: proxy.kubeconfig },
    });
    assert.equal(status, 0, stderr);
    return proxy.calls;
  };
  await run(commands.apply);
  proxy.meddle = () => sleep(LATENCY_MS);
  const rows = [];
  for (const [name, args] of Object.entries(commands)) {
    const calls = await run(args);
    assert.deepEqual(proxy.writes(), []);
    rows.push([name, calls.length, roundTrips(calls, LATENCY_MS)]);
    if (process.argv.includes("--list")) for (const { at, url } of calls) console.log(at - calls[0].at, url);
  }
  console.log(table([["20 add-ons, unchanged", "requests", "round trips"], ...rows.map((row) => row.map(String))]));
  assert(rows[0][1] <= MOST_REQUESTS, `apply may send at most ${MOST_REQUESTS} requests`);
  for (const [name, , trips] of rows)
    assert(trips <= MOST_ROUND_TRIPS, `${name} may take ${MOST_ROUND_TRIPS} round trips`);
} finally {
  proxy.stop();
  await sandbox.stop();
}
