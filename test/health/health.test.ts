import { describe, expect, test } from "vitest";
import { compileCel } from "../../src/health/cel.ts";
import { deletesItself, healthJudge } from "../../src/health/health.ts";

const now = new Date("2026-01-01T00:10:00Z");
const judge = async (object, rules = {}) => (await healthJudge(rules))(object, now);
const make =
  (apiVersion, kind, observed = {}) =>
  (spec, status, metadata = {}) => ({
    apiVersion,
    kind,
    metadata: { name: "x", generation: 2, ...metadata },
    spec,
    status: status && { ...observed, ...status },
  });
const [deployment, statefulSet, daemonSet] = ["Deployment", "StatefulSet", "DaemonSet"].map((kind) =>
  make("apps/v1", kind, { observedGeneration: 2 }),
);
const job = make("batch/v1", "Job");
const crd = make("apiextensions.k8s.io/v1", "CustomResourceDefinition");
const widget = make("example.com/v1", "Widget");

const pods = (replicas, updatedReplicas, ready) => ({
  replicas,
  updatedReplicas,
  readyReplicas: ready,
  availableReplicas: ready,
});
const nodes = (desired, updated, ready) => ({
  desiredNumberScheduled: desired,
  currentNumberScheduled: desired,
  updatedNumberScheduled: updated,
  numberReady: ready,
  numberAvailable: ready,
});
const condition = (type, status, more = {}) => ({ conditions: [{ type, status, ...more }] });
const healthy = (note = undefined) => ({ state: "healthy", note });
const waits = (message) => ({ state: "progressing", message });
const failed = (message) => ({ state: "failed", message });
const unseen = waits("its controller has not seen the latest change yet");

describe("workloads", () => {
  const overdue = condition("Progressing", "False", {
    reason: "ProgressDeadlineExceeded",
    lastUpdateTime: "2026-01-01T00:05:00Z",
  });
  const writtenAt = (time) => ({ managedFields: [{ time, fieldsV1: { "f:spec": {} } }] });
  const onDelete = { updateStrategy: { type: "OnDelete" } };
  const partitioned = { replicas: 3, updateStrategy: { rollingUpdate: { partition: 2 } } };

  test.each([
    ["rolled out", deployment({ replicas: 2 }, pods(2, 2, 2)), healthy(), 2],
    ["scaled to zero", deployment({ replicas: 0 }, {}), healthy(), 0],
    ["just made", deployment({}, undefined), unseen, 0],
    ["not observed yet", deployment({}, { ...pods(1, 1, 1), observedGeneration: 1 }), unseen, 0],
    ["half updated", deployment({ replicas: 4 }, pods(5, 2, 4)), waits("2 of 4 pods updated"), 1],
    ["only the old pod is ready", deployment({}, pods(2, 1, 1)), waits("1 old pod left, and 1 pod not available"), 0],
    ["the old pod is still there", deployment({}, pods(2, 1, 2)), waits("1 old pod left"), 1],
    [
      "ready for less than minReadySeconds",
      deployment({}, { ...pods(1, 1, 1), availableReplicas: 0 }),
      waits("0 of 1 pod available"),
      1,
    ],
    [
      "over its quota",
      deployment({}, condition("ReplicaFailure", "True", { reason: "FailedCreate", message: "exceeded quota" })),
      waits("0 of 1 pod updated (FailedCreate: exceeded quota)"),
      0,
    ],
    [
      "past its deadline",
      deployment({}, { ...pods(1, 1, 0), ...overdue }, writtenAt("2026-01-01T00:00:00Z")),
      failed("0 of 1 pod available (ProgressDeadlineExceeded)"),
      0,
    ],
    [
      "rolled back after its deadline",
      deployment({}, { ...pods(1, 1, 0), ...overdue }, writtenAt("2026-01-01T00:05:00Z")),
      waits("0 of 1 pod available"),
      0,
    ],
    [
      "paused",
      deployment({ paused: true }, pods(1, 0, 1)),
      healthy("its rollout is paused, with 0 of 1 pod updated"),
      0,
    ],
    ["a partition on its way", statefulSet(partitioned, pods(3, 0, 3)), waits("0 of 1 pod updated"), 0],
    ["a partition reached", statefulSet(partitioned, pods(3, 1, 3)), healthy("its partition holds back 2 old pods"), 1],
    ["a DaemonSet on its way", daemonSet({}, nodes(3, 3, 2)), waits("2 of 3 pods available"), 2],
    ["a DaemonSet with no node", daemonSet({}, nodes(0, 0, 0)), healthy("it matches no node"), 0],
    [
      "OnDelete with old pods",
      daemonSet(onDelete, nodes(3, 0, 3)),
      healthy("its update strategy is OnDelete, so 3 old pods will stay until deleted"),
      0,
    ],
    ["OnDelete, newly installed", daemonSet(onDelete, nodes(3, 3, 1)), waits("1 of 3 pods available"), 1],
    ["a ReplicaSet", make("apps/v1", "ReplicaSet")({}, { observedGeneration: 2, ...pods(1, 0, 1) }), healthy(), 1],
  ])("%s", async (_, object, verdict, newReadyPods) => {
    expect(await judge(object)).toEqual({ ...verdict, newReadyPods });
  });
});

describe("other kinds", () => {
  const deleted = { deletionTimestamp: "2026-01-01T00:08:00Z", finalizers: ["example.com/cleanup"] };
  const refused = condition("NamesAccepted", "False", { message: '"wd" is already in use' });
  const readyPod = { phase: "Running", ...condition("Ready", "True") };

  test.each([
    ["a running Job", job({}, { failed: 2 }), waits("it has not completed; 2 pods failed")],
    ["a failed Job", job({}, condition("Failed", "True", { reason: "DeadlineExceeded" })), failed("DeadlineExceeded")],
    ["a suspended Job", job({ suspend: true }, {}), healthy("it is suspended")],
    ["a Job deleting itself", job({ ttlSecondsAfterFinished: 0 }, condition("Complete", "True"), deleted), healthy()],
    ["a new CRD", crd({}, { conditions: null }), waits("it is not established yet")],
    ["an established CRD", crd({}, condition("Established", "True")), healthy()],
    [
      "a CRD with a refused name",
      crd({ names: { shortNames: ["wd"] } }, refused),
      failed('its names were refused ("wd" is already in use)'),
    ],
    [
      "a CRD that has given up that name",
      crd({ names: { shortNames: ["wdg"] } }, refused),
      waits('its names were refused ("wd" is already in use)'),
    ],
    [
      "an APIService with no backend",
      make("apiregistration.k8s.io/v1", "APIService")({}, condition("Available", "False", { reason: "NoEndpoints" })),
      waits("it is not available (NoEndpoints)"),
    ],
    [
      "an unbound claim",
      make("v1", "PersistentVolumeClaim")({}, { phase: "Pending" }),
      healthy("it is not bound yet, and may be waiting for its first pod"),
    ],
    [
      "a load balancer",
      make("v1", "Service")({ type: "LoadBalancer" }, {}),
      healthy("its load balancer has no address yet"),
    ],
    ["a ready pod", make("v1", "Pod")({}, readyPod), healthy()],
    [
      "a hook's pod",
      make("v1", "Pod")({}, readyPod, { annotations: { "helm.sh/hook": "pre-install" } }),
      waits("it is still running"),
    ],
    ["no status", widget({}, undefined), healthy()],
    ["a status of an odd shape", widget({}, { conditions: { Ready: false }, observedGeneration: "abc" }), healthy()],
    ["an old status", widget({}, { observedGeneration: 1, ...condition("Ready", "True") }), unseen],
    ["an old condition", widget({}, condition("Stalled", "True", { observedGeneration: 1 })), unseen],
    ["not ready", widget({}, condition("Ready", "False", { message: "a\nb" })), waits("it is not ready (a b)")],
    ["stalled", widget({}, condition("Stalled", "True")), failed("it is stalled")],
    ["terminating", widget({}, {}, deleted), waits("it is being deleted, and has waited 2m for example.com/cleanup")],
  ])("%s", async (_, object, verdict) => {
    expect(await judge(object)).toEqual(verdict);
  });

  test("only a Job with a time to live deletes itself", () => {
    expect([job({ ttlSecondsAfterFinished: 0 }, {}), job({}, {})].map(deletesItself)).toEqual([true, false]);
  });
});

describe("rules", () => {
  const ready = "object.status.up + 1 > object.spec.size";
  const rules = { checks: [{ kind: "Widget", ready, failed: "object.status.phase.lowerAscii() == 'failed'" }] };

  test("an ignored kind is not waited for", async () => {
    expect(await judge(deployment({}, undefined), { ignore: ["Deployment"] })).toEqual(healthy());
  });

  test.each([
    [{ up: 2, ...condition("Ready", "False") }, healthy()],
    [{ up: 1 }, waits(`its health check waits for ${ready}`)],
    [{ up: 2, observedGeneration: 1 }, unseen],
    [undefined, waits(`its health check waits for ${ready} (field not found: status)`)],
    [{ phase: "Failed" }, failed("its health check found that object.status.phase.lowerAscii() == 'failed'")],
  ])("a check judges the status %j", async (status, verdict) => {
    expect(await judge(widget({ size: 2 }, status), rules)).toEqual(verdict);
  });

  test("a check cannot make an unfinished rollout healthy", async () => {
    const verdict = await judge(deployment({}, pods(1, 1, 0)), { checks: [{ kind: "Deployment", ready: "true" }] });
    expect(verdict).toEqual({ ...waits("0 of 1 pod available"), newReadyPods: 0 });
  });

  test("a syntax error is bad input", async () => {
    await expect(healthJudge({ checks: [{ kind: "Widget", ready: "object.status ==" }] })).rejects.toMatchObject({
      code: "invalid-input",
      message: expect.stringContaining('The health check for Widget is not valid CEL: "object.status =="'),
    });
  });

  test("an expression with no answer gives an error, not false", () => {
    const self = { ports: [80, 443], weight: 0.5, none: null };
    expect(compileCel("self.ports.all(p, p % 2 == 0) || self.weight > 1.0 || has(self.other)")({ self })).toBe(false);
    expect(compileCel("isURL('a')")({ self })).toBeInstanceOf(Error);
    expect(compileCel("self.weight")({ self })).toEqual(new Error("its result is neither true nor false"));
  });
});
