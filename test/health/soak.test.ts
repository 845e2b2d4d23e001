import { expect, test } from "vitest";
import { beginSoak, judgeSoak } from "../../src/health/soak.ts";
import { failed, healthy, progressing } from "../../src/health/verdict.ts";
import { deployment, object } from "../support/objects.ts";

const at = (minutes) => new Date(Date.UTC(2027, 0, 1, 0, minutes));
function pod(name, { restartCount = 0, ready = true, since = 0, phase = "Running", ...metadata } = {}) {
  const conditions = [{ type: "Ready", status: ready ? "True" : "False", lastTransitionTime: at(since).toISOString() }];
  const containerStatuses = [{ name: "main", ready, restartCount, state: { running: {} } }];
  return { kind: "Pod", metadata: { name, uid: name, ...metadata }, status: { phase, conditions, containerStatuses } };
}
const workload = (pods, verdict = healthy()) => [{ object: deployment("app"), verdict, pods }];
const widget = (verdict) => [{ object: object("example.com/v1", "Widget", "one"), verdict }];
const SHORT = progressing("1 of 2 pods available");
// It restarted twice on its way up, which is not held against it.
const first = { restartCount: 2 };
const soak = beginSoak(workload([pod("a", first)]), at(0), 10 * 60_000, 5 * 60_000);

test.each([
  ["nothing changes", 9, workload([pod("a", first)]), "soaking"],
  ["nothing changes", 10, workload([pod("a", first)]), "passed"],
  ["a pod restarts, and is ready again", 60, workload([pod("a", { restartCount: 3 })]), "Pod a has restarted"],
  ["a pod loses readiness", 1, workload([pod("a", { ...first, ready: false })], SHORT), "Pod a is no longer ready"],
  ["a pod has lost it unseen", 60, workload([pod("a", { ...first, since: 4 })]), "Pod a was not ready for a while"],
  ["a new pod crashes", 1, workload([pod("a", first), pod("b", { restartCount: 1 })]), "Pod b has restarted"],
  ["a pod is drained", 1, workload([pod("a", { ready: false, deletionTimestamp: "now" })], SHORT), "soaking"],
  ["a pod is evicted and replaced", 10, workload([pod("a", { ready: false, phase: "Failed" }), pod("b")]), "passed"],
  ["a new pod is starting", 12, workload([pod("b", { ready: false })], SHORT), "soaking"],
  ["a new pod never turns ready", 15, workload([pod("b", { ready: false })], SHORT), "1 of 2 pods available"],
  ["a workload is gone", 1, workload(undefined, failed("it is missing")), "it is missing"],
  ["a custom resource is not ready", 1, widget(progressing("Ready is False")), "Ready is False"],
])("%s: at minute %i of 10", (_, minute, sightings, expected) => {
  const { state, message } = judgeSoak(JSON.parse(JSON.stringify(soak)), sightings, at(minute));
  expect(state === "failed" ? message : state).toContain(expected);
});
