import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import { ADDON, CATALOG } from "../../src/cluster/types.ts";
import { findBinary } from "../../src/fetch/binaries/find.ts";
import { parseYaml } from "../../src/input/yaml.ts";
import { addonDocument, writeCatalog, writeTree } from "./files.ts";
import { startServer, tarOf } from "./registry.ts";
import { eventually } from "./wait.ts";

/** Serves a catalog as a .tgz on loopback. `publish` takes a directory, or packages as `writeCatalog` does. */
export async function serveCatalog(packages) {
  const served = { isDown: false, archive: undefined, requests: 0 };
  const publish = (next) => {
    served.archive = gzipSync(tarOf(typeof next === "string" ? next : writeCatalog(next)));
  };
  publish(packages);
  const { url, stop } = await startServer((_, response) => {
    served.requests++;
    return served.isDown ? response.writeHead(404).end() : response.end(served.archive);
  });
  /** A controller asks once in each interval, so this waits until it has had whole intervals in which to act. */
  const polled = (times = 2) => {
    const wanted = served.requests + times;
    return eventually(() => expect(served.requests).toBeGreaterThanOrEqual(wanted));
  };
  const document = { ...CATALOG, metadata: { name: "platform" }, spec: { source: `${url}/catalog.tgz` } };
  return Object.assign(served, { publish, polled, stop, document });
}

/** The built controller on a sandbox, once it listens. */
export async function startController(sandbox, args = [], env = {}) {
  const { child, output, finished } = sandbox.start(["controller", "--listen", "127.0.0.1:0", ...args], { env });
  const logs = () => output.stderr.match(/^\{.*\}\n/gm)?.map((line) => JSON.parse(line)) ?? [];
  const logged = async (test) => {
    while (!logs().some(test)) {
      if (child.exitCode !== null) throw new Error(`The controller has ended:\n${output.stderr}`);
      await setTimeout(50);
    }
    return logs().find(test);
  };
  const { port } = (await logged(({ listening }) => listening)).listening;
  return {
    child,
    output,
    logs,
    until: (message) => logged(({ msg }) => msg === message),
    get: (path) => fetch(`http://127.0.0.1:${port}${path}`),
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return finished;
    },
  };
}

/** What a user does to a sandbox that has a controller, and what they see. */
export function userOf({ cluster, kubeconfig }) {
  const addon = (name) => cluster.get({ ...ADDON, name });
  const condition = async (name, type = "Ready") => {
    const { metadata, status } = (await addon(name)) ?? {};
    return status?.conditions?.find((each) => each.type === type && each.observedGeneration === metadata.generation);
  };
  return {
    addon,
    condition,
    /** As `1.0.0 Healthy`, and only of the Addon's present spec. */
    async standing(name) {
      const { metadata, status } = (await addon(name)) ?? {};
      const isCurrent = status && status.observedGeneration === metadata.generation;
      return isCurrent && `${status.version ?? "-"} ${status.conditions.find(({ type }) => type === "Ready").reason}`;
    },
    wish: (name, spec = {}) => cluster.apply(addonDocument(name, spec), { fieldManager: "user" }),
    async kubectl(...args) {
      const run = promisify(execFile);
      return (await run(await findBinary("kubectl"), ["--kubeconfig", kubeconfig, ...args], { maxBuffer: 2 ** 26 }))
        .stdout;
    },
    /** A kubeconfig with a token of the controller's service account. */
    async controllersKubeconfig() {
      const path = "/api/v1/namespaces/addonctl-system/serviceaccounts/addonctl-controller/token";
      const { token } = (await cluster.request(path, { method: "POST", body: { spec: {} } })).status;
      const [config] = parseYaml(readFileSync(kubeconfig, "utf8"), kubeconfig);
      config.users[0].user = { token };
      const authority = config.clusters[0].cluster;
      authority["certificate-authority"] = resolve(dirname(kubeconfig), authority["certificate-authority"]);
      return join(writeTree({ config }), "config");
    },
    /** The API server's own count of the requests that were no reads, by verb and resource. */
    async writes() {
      const counts = {};
      const metrics = await this.kubectl("get", "--raw", "/metrics");
      for (const [, labels, count] of metrics.matchAll(/^apiserver_request_total\{(.*)\} (\d+)$/gm)) {
        const [resource, subresource, verb] = ["resource", "subresource", "verb"].map(
          (name) => new RegExp(`\\b${name}="(.*?)"`).exec(labels)[1],
        );
        const key = `${verb} ${resource}${subresource && `/${subresource}`}`;
        if (!["GET", "LIST", "WATCH"].includes(verb)) counts[key] = (counts[key] ?? 0) + Number(count);
      }
      return counts;
    },
  };
}

/** The keys of `writes()` whose counts differ. */
export const writtenBetween = (before, after) =>
  Object.keys(after)
    .filter((key) => after[key] !== before[key])
    .sort();
