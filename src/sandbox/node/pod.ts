import { createHash } from "node:crypto";
import type { KubeObject, Untyped } from "../../model/object.ts";
import {
  type Moment,
  type SimulatedContainer,
  simulateContainer,
  terminated,
  timestamp,
  type Warning,
} from "./container.ts";
import { NODE_IP, POD_NETWORK } from "./registration.ts";

export interface SimulatedPod {
  status: Untyped;
  warnings: Warning[];
  /** Infinite if it stays as it is. */
  changesAt: number;
}

const exitCodeOf = ({ status }: SimulatedContainer): number | undefined => status.state.terminated?.exitCode;
const hasFailed = (container: SimulatedContainer): boolean => (exitCodeOf(container) ?? 0) !== 0;
const isThrough = (init: SimulatedContainer): boolean => init.status.ready || exitCodeOf(init) === 0;

/** What a kubelet would report of this pod at this moment. */
export function simulatePod(pod: KubeObject, moment: Moment): SimulatedPod {
  const { restartPolicy, initContainers = [], containers } = pod.spec;
  const inits: SimulatedContainer[] = [];
  for (const init of initContainers) {
    const policy = init.restartPolicy ?? (restartPolicy === "Never" ? "Never" : "OnFailure");
    inits.push(inits.every(isThrough) ? simulateContainer(init, policy, moment) : initializing(init));
  }
  const isInitialized = inits.every(isThrough);
  const mains: SimulatedContainer[] = containers.map((container: Untyped) => {
    const simulated = isInitialized ? simulateContainer(container, restartPolicy, moment) : initializing(container);
    return pod.metadata.deletionTimestamp ? killed(simulated, moment) : simulated;
  });
  const isReady = mains.every(({ status }) => status.ready);
  const truths = { Initialized: isInitialized, ContainersReady: isReady, Ready: isReady };
  const podIP = pod.spec.hostNetwork ? NODE_IP : addressOf(pod);
  const all = [...inits, ...mains];
  return {
    status: {
      phase: phaseOf(inits, mains),
      conditions: conditionsOf(pod, truths, moment.now),
      startTime: timestamp(moment.since),
      hostIP: NODE_IP,
      podIP,
      podIPs: [{ ip: podIP }],
      initContainerStatuses: inits.map(({ status }) => status),
      containerStatuses: mains.map(({ status }) => status),
    },
    warnings: all.flatMap(({ warnings = [] }) => warnings),
    changesAt: Math.min(...all.map(({ changesAt = Infinity }) => changesAt)),
  };
}

/** The part of a status that is worth a write when it differs. */
export function summaryOf({ phase, initContainerStatuses = [], containerStatuses = [] }: Untyped): string {
  const containers = [...initContainerStatuses, ...containerStatuses].map(({ image, ready, restartCount, state }) => [
    image,
    ready,
    restartCount,
    (state?.waiting ?? state?.terminated)?.reason,
  ]);
  return JSON.stringify([phase, containers]);
}

function initializing({ name, image }: Untyped): SimulatedContainer {
  const state = { waiting: { reason: "PodInitializing" } };
  return { status: { name, image, imageID: "", ready: false, restartCount: 0, state } };
}

function killed({ status }: SimulatedContainer, moment: Moment): SimulatedContainer {
  return { status: { ...status, ready: false, started: false, state: terminated(137, moment) } };
}

function phaseOf(inits: SimulatedContainer[], mains: SimulatedContainer[]): string {
  if (inits.some(hasFailed)) return "Failed";
  if (mains.every((main) => exitCodeOf(main) !== undefined)) return mains.some(hasFailed) ? "Failed" : "Succeeded";
  return mains.some(({ status }) => status.state.waiting && status.restartCount === 0) ? "Pending" : "Running";
}

function conditionsOf(pod: KubeObject, truths: Record<string, boolean>, now: number): Untyped[] {
  const before: Untyped[] = pod.status.conditions ?? [];
  const own = Object.entries(truths).map(([type, isTrue]) => {
    const status = isTrue ? "True" : "False";
    const reason = isTrue ? undefined : `ContainersNot${type === "Initialized" ? type : "Ready"}`;
    const unchanged = before.find((condition) => condition.type === type && condition.status === status);
    return unchanged ?? { type, status, reason, lastTransitionTime: timestamp(now) };
  });
  return [...own, ...before.filter(({ type }) => !(type in truths))];
}

function addressOf({ metadata }: KubeObject): string {
  const [high, low] = createHash("sha256").update(String(metadata.uid)).digest();
  return `${POD_NETWORK}.${high}.${low}`;
}
