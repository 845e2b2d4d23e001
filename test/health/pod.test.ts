import { expect, test } from "vitest";
import { podProblem } from "../../src/health/pod.ts";

const app = (state, lastState = {}) => [{ name: "app", ready: false, state, lastState }];
const killed = { terminated: { exitCode: 137, reason: "OOMKilled" } };

test.each([
  [undefined, { phase: "Running", conditions: [{ type: "Ready", status: "True" }] }],
  [undefined, { phase: "Succeeded" }],
  ["it is Pending", undefined],
  ["Evicted: low on memory", { phase: "Failed", reason: "Evicted", message: "low on\nmemory" }],
  [
    "it has no node (Unschedulable: 0/3 nodes are available)",
    {
      conditions: [
        { type: "PodScheduled", status: "False", reason: "Unschedulable", message: "0/3 nodes are available" },
      ],
    },
  ],
  [
    "container app: ImagePullBackOff: no such image",
    { containerStatuses: app({ waiting: { reason: "ImagePullBackOff", message: "no such image" } }) },
  ],
  [
    "container app keeps restarting: it exited with status 137 (OOMKilled)",
    { phase: "Running", containerStatuses: app({ waiting: { reason: "CrashLoopBackOff" } }, killed) },
  ],
  [
    "container setup exited with status 137 (OOMKilled)",
    {
      initContainerStatuses: [{ name: "setup", state: killed }],
      containerStatuses: app({ waiting: { reason: "PodInitializing" } }),
    },
  ],
  [
    "container app has not started (ContainerCreating)",
    { containerStatuses: app({ waiting: { reason: "ContainerCreating" } }) },
  ],
  ["container app is running, but is not ready", { phase: "Running", containerStatuses: app({ running: {} }) }],
])("%s", (problem, status) => {
  expect(podProblem({ apiVersion: "v1", kind: "Pod", metadata: { name: "p" }, status })).toBe(problem);
});
