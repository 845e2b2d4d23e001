import { HOOK_ANNOTATION, type KubeObject, type Untyped } from "../model/object.ts";
import { conditionOf, explained, failed, healthy, progressing, type Verdict, withCause } from "./verdict.ts";

// These only say that a container's turn has not come.
const ORDINARY_WAITS = new Set(["ContainerCreating", "PodInitializing"]);

/** Why a pod is not running or not ready, in one line. Undefined: it is ready, or has run to completion. */
export function podProblem(pod: KubeObject): string | undefined {
  const { phase = "Pending", reason, initContainerStatuses, containerStatuses } = pod.status ?? {};
  const ready = conditionOf(pod, "Ready");
  if (phase === "Succeeded" || (phase === "Running" && ready?.status === "True")) return undefined;
  if (reason) return explained(pod.status);
  const scheduled = conditionOf(pod, "PodScheduled");
  if (scheduled?.status === "False") return withCause("it has no node", scheduled);
  const containers: Untyped[] = [...(initContainerStatuses ?? []), ...(containerStatuses ?? [])];
  const fault = containers.map(containerFault).find(Boolean);
  if (fault) return fault;
  const unready = containers.find(({ ready, state }) => !ready && !state?.terminated);
  if (unready?.state?.running) return `container ${unready.name} is running, but is not ready`;
  if (unready) return withCause(`container ${unready.name} has not started`, unready.state?.waiting);
  return withCause(phase === "Running" ? "it is not ready" : `it is ${phase}`, ready);
}

function containerFault({ name, ready, state, lastState }: Untyped): string | undefined {
  if (ready) return undefined;
  const exited = (end: Untyped): string => withCause(`exited with status ${end.exitCode}`, end);
  if (state?.terminated?.exitCode) return `container ${name} ${exited(state.terminated)}`;
  const { waiting } = state ?? {};
  if (lastState?.terminated && (!waiting || waiting.reason === "CrashLoopBackOff")) {
    return state?.terminated ? undefined : `container ${name} keeps restarting: it ${exited(lastState.terminated)}`;
  }
  return waiting?.reason && !ORDINARY_WAITS.has(waiting.reason)
    ? `container ${name}: ${explained(waiting)}`
    : undefined;
}

/** The label selector of a workload's pods. */
export function selectorOf({ spec }: KubeObject): string {
  const { matchLabels = {}, matchExpressions = [] } = spec?.selector ?? {};
  const expression = ({ key, operator, values }: Untyped): string =>
    values?.length ? `${key} ${operator.toLowerCase()} (${values})` : `${operator === "Exists" ? "" : "!"}${key}`;
  return [...Object.entries(matchLabels).map((pair) => pair.join("=")), ...matchExpressions.map(expression)].join();
}

export function judgePod(pod: KubeObject): Verdict {
  const problem = podProblem(pod);
  if (problem) return pod.status?.phase === "Failed" ? failed(problem) : progressing(problem);
  const { annotations = {} } = pod.metadata;
  const isHook = HOOK_ANNOTATION in annotations || "helm.sh/hook" in annotations;
  return isHook && pod.status.phase !== "Succeeded" ? progressing("it is still running") : healthy();
}
