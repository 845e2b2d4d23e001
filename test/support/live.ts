import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect } from "vitest";
import { ADDON, CATALOG, INSTALL_PLAN, LEASE, SECRET } from "../../src/cluster/types.ts";
import { refOf } from "../../src/model/object.ts";
import { writeCatalog, writeTree } from "./files.ts";
import { startProxy } from "./proxy.ts";
import { startSandbox } from "./sandbox.ts";

const SYSTEM = "addonctl-system";
const API_VERSIONS = {
  Deployment: "apps/v1",
  DaemonSet: "apps/v1",
  StatefulSet: "apps/v1",
  Job: "batch/v1",
  Addon: "addonctl.dev/v1",
  InstallPlan: "addonctl.dev/v1",
  Lease: "coordination.k8s.io/v1",
  CustomResourceDefinition: "apiextensions.k8s.io/v1",
  ValidatingWebhookConfiguration: "admissionregistration.k8s.io/v1",
};

/** `ref("Deployment", "web/app")`, or with its API version: `ref("example.com/v1/Widget", "web/one")`. */
export function ref(type, path) {
  const kind = type.split("/").at(-1);
  const apiVersion = type.includes("/") ? type.slice(0, -kind.length - 1) : (API_VERSIONS[kind] ?? "v1");
  const [name, namespace] = path.split("/").reverse();
  return { apiVersion, kind, namespace, name };
}

/**
 * One sandbox for a test file, reached through a recording proxy. Each test starts with no add-ons on record, and on a
 * new sandbox if the test before it upgraded Kubernetes.
 */
export function useCluster(options = {}) {
  const live = {
    catalog: "",
    /** Writes the catalog that `apply`, `plan` and `status` are given from then on. */
    publish(packages) {
      live.catalog = writeCatalog(packages);
    },
    start(words, ...more) {
      const args = [...words.split(" "), ...more];
      if (/^(apply|remove|rollback|hand-over)/.test(words)) args.push("--yes");
      if (/^(apply|plan|status|scan|values|hand-over)/.test(words) && !args.includes("--plan"))
        args.push("--catalog", live.catalog);
      return live.sandbox.start(args, { env: { KUBECONFIG: live.proxy.kubeconfig } });
    },
    /** Runs the command, and checks its exit status. */
    async run(status, words, ...more) {
      live.proxy.calls = [];
      const result = await live.start(words, ...more).finished;
      expect(result.status, `${words}\n${result.stdout}\n${result.stderr}`).toBe(status);
      return result;
    },
    /** Runs a command that must be turned away without a single write, and gives its message. */
    async refused(status, words, ...more) {
      const { stderr } = await live.run(status, words, ...more);
      expect(live.proxy.writes()).toEqual([]);
      return stderr;
    },
    steps: async (words, ...more) => (await live.run(0, `plan ${words}`, ...more, "-o", "json")).json().spec.steps,
    file: (...documents) => join(writeTree({ "input.yaml": documents }), "input.yaml"),
    async get(type, path) {
      await live.cluster.discovery({ refresh: true });
      return live.cluster.get(ref(type, path));
    },
    patch: (type, path, body, settings = {}) =>
      live.cluster.patch(ref(type, path), body, { fieldManager: "kubectl-edit", ...settings }),
    /** Creates objects as someone else would. */
    async create(...objects) {
      for (const object of objects) await live.cluster.apply(object, { fieldManager: "kubectl" });
    },
    imageOf: async (path, kind = "Deployment") => (await live.get(kind, path))?.spec.template.spec.containers[0].image,
    async versions() {
      await live.cluster.discovery({ refresh: true });
      return Object.fromEntries(
        (await live.cluster.list(ADDON)).map(({ metadata, status }) => [metadata.name, status?.version]),
      );
    },
    /** Spares a test the wait for a killed run's Lease. */
    dropLease: () => live.cluster.delete({ ...LEASE, namespace: SYSTEM, name: "addonctl" }),
    async forget() {
      await live.cluster.discovery({ refresh: true });
      const records = await Promise.all(
        [ADDON, CATALOG, INSTALL_PLAN, SECRET, LEASE].map((type) =>
          live.cluster.list(type, { namespace: SYSTEM, metadataOnly: true }),
        ),
      );
      await Promise.all(records.flat().map((record) => live.cluster.delete(refOf(record))));
      live.proxy.reset();
    },
  };
  const serverVersion = async () => (await live.cluster.request("/version")).gitVersion;
  let startedAt = "";
  async function start() {
    live.sandbox = await startSandbox(options);
    live.cluster = live.sandbox.cluster;
    live.proxy = await startProxy(live.sandbox);
    startedAt = await serverVersion();
  }
  async function stop() {
    live.proxy?.stop();
    await live.sandbox?.stop();
  }
  beforeAll(start);
  beforeEach(async () => ((await serverVersion()) === startedAt ? live.forget() : stop().then(start)));
  afterAll(stop);
  return live;
}

/** `releases([a, b], [c])` is 1.0.0 with a and b, and 2.0.0 with c. A release may also be given whole, bar its version. */
export const releases = (...each) => ({
  releases: each.map((release, index) => ({
    version: `${index + 1}.0.0`,
    ...(Array.isArray(release) ? { objects: release } : release),
  })),
});
