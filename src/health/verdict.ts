import type { KubeObject } from "../model/object.ts";

export interface Verdict {
  state: "healthy" | "progressing" | "failed";
  /** Why it is not healthy. */
  message?: string;
  /** What a healthy object still waits for, which no run can bring about. */
  note?: string;
  /** A workload's pods that are sure to be both of its current generation and ready. */
  newReadyPods?: number;
}

export interface StatusCondition {
  type: string;
  status: string;
  reason?: string;
  message?: string;
  lastUpdateTime?: string;
  observedGeneration?: number;
}

export const healthy = (note?: string): Verdict => (note ? { state: "healthy", note } : { state: "healthy" });
export const progressing = (message: string): Verdict => ({ state: "progressing", message });
export const failed = (message: string): Verdict => ({ state: "failed", message });

export const NOT_OBSERVED = "its controller has not seen the latest change yet";

export function conditionOf({ status }: KubeObject, type: string): StatusCondition | undefined {
  // A new CRD's conditions are null, and a custom resource's may be anything.
  return Array.isArray(status?.conditions)
    ? status.conditions.find((condition: StatusCondition | null) => condition?.type === type)
    : undefined;
}

export function trueCondition(object: KubeObject, type: string): StatusCondition | undefined {
  const condition = conditionOf(object, type);
  return condition?.status === "True" ? condition : undefined;
}

/** `Reason: message` on one line, or whichever of the two there is. */
export function explained({ reason, message }: { reason?: string; message?: string } = {}): string {
  return [reason, message].filter(Boolean).join(": ").replace(/\s+/g, " ").trim();
}

export function withCause(problem: string, cause: { reason?: string; message?: string } | undefined): string {
  return explained(cause) ? `${problem} (${explained(cause)})` : problem;
}
