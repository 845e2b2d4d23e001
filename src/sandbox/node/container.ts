import type { Untyped } from "../../model/object.ts";

export interface Warning {
  reason: string;
  message: string;
}

export interface Moment {
  /** When the node took the pod on, and now, in milliseconds. */
  since: number;
  now: number;
}

export interface SimulatedContainer {
  status: Untyped;
  warnings?: Warning[];
  /** When it changes next. */
  changesAt?: number;
}

const MOST_RESTARTS = 10;
export const timestamp = (ms: number): string => new Date(ms).toISOString();

/** A container does well unless its image's tag holds the word `unpullable`, `crash` or `slow-SECONDS`. */
export function simulateContainer(container: Untyped, restartPolicy: string, moment: Moment): SimulatedContainer {
  const { name, image } = container;
  const tag = /:([\w.-]+)(@.*)?$/.exec(image)?.[1] ?? "";
  const word = (pattern: string) => new RegExp(`(?:^|[-_.])${pattern}(?:$|[-_.])`).exec(tag);
  const readyAt = moment.since + Number(word("slow-?(\\d{1,6})")?.[1] ?? 0) * 1000;

  let simulated: SimulatedContainer;
  if (word("unpullable")) simulated = unpullable(image, moment);
  else if (moment.now < readyAt) simulated = starting(restartPolicy, moment, readyAt);
  else if (word("crash")) simulated = crashing(name, restartPolicy, { since: readyAt, now: moment.now });
  else if (restartPolicy === "Always") simulated = { status: { ...running(moment), ready: true } };
  else simulated = { status: { state: terminated(0, moment) } };
  const defaults = { name, image, imageID: "", ready: false, started: false, restartCount: 0 };
  return { ...simulated, status: { ...defaults, ...simulated.status } };
}

function running({ since }: Moment): Untyped {
  return { started: true, state: { running: { startedAt: timestamp(since) } } };
}

export function terminated(exitCode: number, { since, now }: Moment): Untyped {
  const reason = exitCode === 0 ? "Completed" : "Error";
  return { terminated: { exitCode, reason, startedAt: timestamp(since), finishedAt: timestamp(now) } };
}

function starting(restartPolicy: string, moment: Moment, changesAt: number): SimulatedContainer {
  const unready = { reason: "Unhealthy", message: "Readiness probe failed: connection refused" };
  return { status: running(moment), changesAt, warnings: restartPolicy === "Always" ? [unready] : [] };
}

function unpullable(image: string, { since, now }: Moment): SimulatedContainer {
  const changesAt = since + 1000;
  if (now < changesAt) {
    const message = `Failed to pull image "${image}": not found`;
    const status = { state: { waiting: { reason: "ErrImagePull", message } } };
    return { status, changesAt, warnings: [{ reason: "Failed", message }] };
  }
  return {
    status: { state: { waiting: { reason: "ImagePullBackOff", message: `Back-off pulling image "${image}"` } } },
    warnings: [{ reason: "Failed", message: "Error: ImagePullBackOff" }],
  };
}

/** It restarts every second, where a kubelet would take minutes to reach a Job's back-off limit. */
function crashing(name: string, restartPolicy: string, moment: Moment): SimulatedContainer {
  if (restartPolicy === "Never") return { status: { state: terminated(1, moment) } };
  const restartCount = Math.min(MOST_RESTARTS, 1 + Math.floor((moment.now - moment.since) / 1000));
  const waiting = { reason: "CrashLoopBackOff", message: `back-off 10s restarting failed container=${name}` };
  return {
    status: { restartCount, state: { waiting }, lastState: terminated(1, moment) },
    warnings: [{ reason: "BackOff", message: `Back-off restarting failed container ${name}` }],
    changesAt: restartCount < MOST_RESTARTS ? moment.since + restartCount * 1000 : undefined,
  };
}
