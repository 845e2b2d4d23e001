import { EventEmitter, once } from "node:events";
import { join } from "node:path";
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { ADDON, INSTALL_PLAN } from "../../src/cluster/types.ts";
import { installedPath } from "../../src/input/installation.ts";
import { serveCatalog, startController, userOf, writtenBetween } from "../support/controller.ts";
import { addonDocument, writeTree } from "../support/files.ts";
import { crd, images, object, secret, serviceAccount } from "../support/objects.ts";
import { startProxy } from "../support/proxy.ts";
import { startSandbox } from "../support/sandbox.ts";
import { eventually } from "../support/wait.ts";
import { app, deploymentOf } from "./packages.ts";

const RBAC = "rbac.authorization.k8s.io";
const operator = [
  crd("Widget"),
  object("example.com/v1", "Widget", "first"),
  secret("token", { token: "not-for-show" }),
  serviceAccount("operator"),
  object(`${RBAC}/v1`, "ClusterRole", "operator", {
    rules: [{ apiGroups: [""], resources: ["nodes"], verbs: ["get"] }],
  }),
  object(`${RBAC}/v1`, "ClusterRoleBinding", "operator", {
    roleRef: { apiGroup: RBAC, kind: "ClusterRole", name: "operator" },
    subjects: [{ kind: "ServiceAccount", name: "operator", namespace: "operator" }],
  }),
];
const packages = {
  ...app("operator", { version: "1.0.0", extra: operator }),
  ...app("plain", "1.0.0"),
  ...app("ungranted", "1.0.0"),
  ...app("slow", { version: "1.0.0", image: images.slow(4) }),
  ...app("after-slow", { version: "1.0.0", requires: [{ addon: "slow" }] }),
  ...app("bound", { version: "1.0.0", kubernetes: "<=1.33" }, { version: "2.0.0", kubernetes: ">=1.34" }),
  ...app("during-pause", "1.0.0"),
  ...app("after-expiry", "1.0.0"),
  ...app("after-restart", "1.0.0"),
};
packages.bound.followsKubernetes = true;
Object.assign(
  packages,
  app("old", { version: "1.0.0", kubernetes: "<=1.33" }, { version: "2.0.0", kubernetes: ">=1.33" }),
);

let [sandbox, cluster, user, catalog, KUBECONFIG] = [];
const running = [];
const reaches = (name, standing) => eventually(async () => expect(await user.standing(name)).toBe(standing));
const deploy = (...files) => user.kubectl("apply", ...files.flatMap((file) => ["-f", installedPath(file)]));

/** Under the service account that deploy/ makes. */
async function start(...args) {
  running.push(await startController(sandbox, args, { KUBECONFIG }));
  return running.at(-1);
}

async function grant(...args) {
  const { status, stdout, stderr } = await sandbox.addonctl(["rbac", ...args]);
  expect([status, stderr]).toEqual([0, ""]);
  await user.kubectl("apply", "-f", join(writeTree({ "rbac.yaml": stdout }), "rbac.yaml"));
  return stdout;
}

beforeEach(async () => {
  [sandbox, catalog] = await Promise.all([startSandbox({ kubernetes: "1.33" }), serveCatalog(packages)]);
  [cluster, user] = [sandbox.cluster, userOf(sandbox)];
  await deploy("crds", "deploy/controller.yaml", "deploy/reader.yaml");
  await eventually(() => cluster.apply(catalog.document));
  KUBECONFIG = await user.controllersKubeconfig();
  expect((await sandbox.addonctl(["apply", "plain", "--yes"])).status).toBe(0);
});

afterEach(async ({ task }) => {
  for (const controller of running.splice(0)) {
    const { stderr } = await controller.stop();
    if (task.result?.state === "fail") console.error(stderr.slice(-6000));
  }
  await Promise.all([sandbox?.stop(), catalog?.stop()]);
});

test("--status-only reports with read access alone, and writes nothing but status", async () => {
  await grant("--status-only");
  await user.wish("ungranted");
  await cluster.delete(deploymentOf("plain"));
  const before = await eventually(async () => {
    expect(await cluster.list({ apiVersion: "v1", kind: "Pod" }, { namespace: "plain" })).toEqual([]);
    return user.writes();
  });
  await start("--status-only", "--interval", "1s");
  await Promise.all([reaches("plain", "1.0.0 NotHealthy"), reaches("ungranted", "- NotApplied")]);
  await catalog.polled();
  // The API server renews a Lease of its own.
  const written = writtenBetween(before, await user.writes()).filter((key) => key !== "PUT leases");
  expect(written).toEqual(["PUT addons/status", "PUT catalogs/status"]);
});

test("with the roles that rbac prints, it runs those add-ons and no other", async () => {
  await deploy("deploy/records.yaml");
  const wish = addonDocument("operator", { serviceAccount: "operator-installer", deletionPolicy: "remove" });
  const roles = await grant("-f", writeTree({ "addons.yaml": [wish, addonDocument("plain")] }));
  expect(roles).not.toMatch(/escalate|'\*'|"\*"|not-for-show/);
  await start();
  await Promise.all([cluster.apply(wish), user.wish("ungranted")]);
  await Promise.all([
    reaches("operator", "1.0.0 Healthy"),
    reaches("plain", "1.0.0 Healthy"),
    reaches("ungranted", "- Forbidden"),
  ]);
  const controller = cluster.with({ impersonate: "system:serviceaccount:addonctl-system:addonctl-controller" });
  await expect(controller.delete(deploymentOf("operator"))).rejects.toThrow(/cannot delete/);

  await cluster.delete(deploymentOf("operator"));
  await eventually(async () => expect(await cluster.get(deploymentOf("operator"))).toBeDefined());
  await Promise.all(["operator", "ungranted"].map((name) => cluster.delete({ ...ADDON, name })));
  await eventually(async () => expect(await user.addon("operator")).toBeUndefined());
  expect(await cluster.get(deploymentOf("operator"))).toBeUndefined();
});

test("the reader role shows add-ons, and neither changes them nor shows revisions", async () => {
  await user.kubectl("create", "clusterrolebinding", "readers", "--clusterrole=addonctl:reader", "--user=visitor");
  const visitor = cluster.with({ impersonate: "visitor" });
  await eventually(async () =>
    expect((await visitor.list(ADDON)).map(({ metadata }) => metadata.name)).toEqual(["plain"]),
  );
  await expect(visitor.delete({ ...ADDON, name: "plain" })).rejects.toThrow(/cannot delete/);
  await expect(visitor.list({ apiVersion: "v1", kind: "Secret" }, { namespace: "addonctl-system" })).rejects.toThrow(
    /cannot list/,
  );
});

test("a second replica finishes the run of a leader that was killed", async () => {
  await deploy("deploy");
  const leader = await start();
  await leader.until("Leading.");
  const standby = await start();
  await standby.until("Standing by.");
  expect((await standby.get("/readyz")).status).toBe(200);
  await user.wish("after-slow");
  await eventually(async () => expect(await cluster.get(deploymentOf("slow"))).toBeDefined());
  await leader.stop("SIGKILL");
  const runsOf = async () =>
    (await cluster.list(INSTALL_PLAN)).filter(({ spec }) => spec.steps.some(({ addon }) => addon === "after-slow"));
  expect((await runsOf()).map(({ status }) => status.phase)).toEqual(["Running"]);
  await reaches("after-slow", "1.0.0 Healthy");
  await eventually(async () => expect((await runsOf()).map(({ status }) => status.phase)).toEqual(["Succeeded"]));
  expect((await user.addon("slow")).status.revision).toBe(1);
});

test("leaves a paused run of the command line alone, repairing only what is missing", async () => {
  await deploy("deploy");
  await start();
  await user.wish("bound");
  await reaches("bound", "1.0.0 Healthy");
  await eventually(async () =>
    expect((await sandbox.addonctl(["apply", "--to-kubernetes", "1.34", "--yes"])).status).toBe(4),
  );
  await user.wish("during-pause");
  await cluster.delete(deploymentOf("plain"));
  await reaches("during-pause", "- Blocked");
  await eventually(async () => expect(await cluster.get(deploymentOf("plain"))).toBeDefined());
  expect((await sandbox.addonctl(["status", "-o", "json"])).json().unfinishedRun.phase).toBe("Paused");
  expect((await sandbox.addonctl(["rollback", "--yes"])).status).toBe(0);
  await reaches("during-pause", "1.0.0 Healthy");
});

test("what happens while its watches are expired is found by listing again", async () => {
  await deploy("deploy");
  const proxy = await startProxy(sandbox);
  onTestFinished(proxy.stop);
  await start("--interval", "1h", "--kubeconfig", proxy.kubeconfig);
  await user.wish("plain", { values: { colour: "before" } });
  await reaches("plain", "1.0.0 Healthy");

  const isWatch = ({ url }) => url.includes("watch=true");
  const isUnwatchable = ({ path }) => path.endsWith("/componentstatuses");
  const open = proxy.calls.filter((call) => isWatch(call) && !isUnwatchable(call));
  const changes = new EventEmitter().setMaxListeners(0);
  const expired = new Set();
  proxy.meddle = async (call) => {
    if (!isWatch(call) || expired.has(call.path)) return undefined;
    expired.add(call.path);
    await once(changes, "made");
    return 410;
  };
  for (const call of open) call.drop();
  await eventually(() => expect([...expired]).toEqual(expect.arrayContaining(open.map(({ path }) => path))));
  await cluster.delete(deploymentOf("plain"));
  await user.wish("after-expiry");
  await eventually(async () =>
    expect(await cluster.list({ apiVersion: "v1", kind: "Pod" }, { namespace: "plain" })).toEqual([]),
  );
  expect(await cluster.get(deploymentOf("plain"))).toBeUndefined();
  proxy.meddle = () => undefined;
  changes.emit("made");

  await eventually(async () => expect(await cluster.get(deploymentOf("plain"))).toBeDefined());
  await reaches("after-expiry", "1.0.0 Healthy");
  await running.pop().stop();
  expect(proxy.calls.filter(isUnwatchable).map(isWatch), "a kind with no watch is asked once").toEqual([false, true]);
});

test("repairs add-ons when Kubernetes is upgraded under it, and misses no event of that time", async () => {
  await deploy("deploy");
  const controller = await start("--interval", "1h");
  await Promise.all([user.wish("old", { version: "1.0.0" }), user.wish("bound")]);
  await Promise.all([reaches("old", "1.0.0 Healthy"), reaches("bound", "1.0.0 Healthy")]);
  await user.wish("old");
  await eventually(async () => expect((await user.condition("old", "Upgradeable"))?.status).toBe("False"));
  // While it is stopped, its watches expire with the old server, and changes are made on either side of that.
  controller.child.kill("SIGSTOP");
  try {
    await user.wish("after-restart");
    await sandbox.upgrade("1.34");
    await cluster.delete(deploymentOf("plain"));
  } finally {
    controller.child.kill("SIGCONT");
  }
  await Promise.all([
    reaches("bound", "2.0.0 Healthy"),
    reaches("old", "2.0.0 Healthy"),
    reaches("after-restart", "1.0.0 Healthy"),
  ]);
  await eventually(async () => expect(await cluster.get(deploymentOf("plain"))).toBeDefined());
  await cluster.delete(deploymentOf("old"));
  await eventually(async () => expect(await cluster.get(deploymentOf("old"))).toBeDefined());

  expect((await controller.stop()).status).toBe(0);
  const lease = {
    apiVersion: "coordination.k8s.io/v1",
    kind: "Lease",
    namespace: "addonctl-system",
    name: "addonctl-controller",
  };
  expect((await cluster.get(lease)).spec.holderIdentity).toBe("");
});

test("deleting addonctl's CRD removes no add-on, whatever its policy", async () => {
  await deploy("deploy");
  await start();
  await user.wish("plain", { deletionPolicy: "remove" });
  await eventually(async () =>
    expect((await user.addon("plain")).metadata.finalizers).toEqual(["addonctl.dev/remove"]),
  );
  await user.kubectl("delete", "crd", "addons.addonctl.dev");
  expect(await cluster.get(deploymentOf("plain"))).toBeDefined();
});
