import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { loadProfile } from "../../src/cluster/kubeconfig/load.ts";
import { findBinary } from "../../src/fetch/binaries/find.ts";
import { runBinary } from "../../src/fetch/binaries/run.ts";
import { readSettings, runtimeIn } from "../../src/sandbox/directory.ts";
import { launchesOf } from "../../src/sandbox/launches.ts";
import { freePort } from "../../src/sandbox/processes.ts";
import { writeTree } from "./files.ts";
import { eventually } from "./wait.ts";

/** A kubeconfig for the sandbox's user, with another way to its cluster. */
export function kubeconfigVia(sandbox, port, settings = {}) {
  const { cluster, user } = loadProfile({ kubeconfig: sandbox.kubeconfig });
  const config = {
    "current-context": "other",
    contexts: [{ name: "other", context: { cluster: "c", user: "u" } }],
    clusters: [{ name: "c", cluster: { ...cluster, server: `https://127.0.0.1:${port}`, ...settings } }],
    users: [{ name: "u", user }],
  };
  return join(writeTree({ config }), "config");
}

/** A further real API server on a sandbox's etcd, until the test ends. It is ready once kubectl, given `trust`, says so. */
export async function startApiServer(sandbox, { flags = [], trust = {}, ...settings } = {}) {
  const port = settings.port ?? (await freePort());
  const { directory } = sandbox;
  const launches = await launchesOf(directory, { ...readSettings(directory), ...settings, port }, {});
  const [program, ...args] = launches["kube-apiserver"].command;
  const child = spawn(program, [...args, ...flags], { cwd: runtimeIn(directory), stdio: "ignore" });
  const ended = once(child, "exit");
  const stop = async () => {
    child.kill("SIGKILL");
    await ended;
  };
  onTestFinished(stop);
  const kubeconfig = kubeconfigVia(sandbox, port, trust);
  const kubectl = await findBinary("kubectl");
  await eventually(async () =>
    expect((await runBinary(kubectl, ["--kubeconfig", kubeconfig, "get", "--raw=/readyz"])).stdout).toBe("ok"),
  );
  return { port, kubeconfig, stop };
}

/** A TCP balancer on loopback. `pick` gives the port for each connection. */
export async function startBalancer(pick) {
  const server = createServer((client) => {
    const backend = connect(pick(), "127.0.0.1");
    client.on("error", () => backend.destroy()).pipe(backend);
    backend.on("error", () => client.destroy()).pipe(client);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}
