import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { holdInCache } from "../catalog/installed.ts";
import { redactor } from "../change/secrets.ts";
import { connect } from "../cluster/cluster.ts";
import { check, execute, type PreparedRun } from "../engine.ts";
import { installedPath } from "../input/installation.ts";
import { AddonctlError } from "../model/errors.ts";
import type { InstallPlan, RunEvent, Step } from "../model/plan.ts";
import { minorOf } from "../model/version.ts";
import { binariesOf } from "../sandbox/launches.ts";
import { type Sandbox, type SandboxOptions, sandboxDown, sandboxUp } from "../sandbox/sandbox.ts";
import type { Route } from "./route.ts";
import { revisionsOf, type Stage, setStage } from "./stage.ts";

const STEP_TIMEOUT_MS = 3 * 60_000;

const NEVER_SHOWN = [
  "No container runs, so nothing is known of images, health, or what an add-on does once it has started.",
  "Webhooks are not called, and the cluster's own policies, quotas, feature gates and permissions are not copied.",
];

export interface Refusal {
  /** Absent if the checks before the first step refuse the run. */
  step?: Step;
  message: string;
}

export interface Rehearsal {
  plan: InstallPlan;
  /** The ids of the steps that went through. */
  passed: string[];
  refusal?: Refusal;
  copied: Stage["copied"];
  /** What this rehearsal cannot show. */
  limits: string[];
}

export interface RehearseOptions extends SandboxOptions {
  onEvent?(event: RunEvent): void;
}

/** Runs a route on a copy of its cluster, in a sandbox that is gone afterwards. The cluster itself is only read. */
export async function rehearse(route: Route, options: RehearseOptions = {}): Promise<Rehearsal> {
  const { plan, state } = route;
  if (plan.spec.steps.length === 0) return { plan, passed: [], copied: { objects: 0, customResources: 0 }, limits: [] };
  // A minor that cannot be had is better found out now than half-way.
  for (const { action, to } of plan.spec.steps) if (action === "kubernetes") await binariesOf(minorOf(to), options);

  const directory = join(tmpdir(), `addonctl-rehearsal-${randomUUID()}`);
  const sandbox = await sandboxUp(directory, { ...options, kubernetes: state.kubernetes, owner: process.pid });
  const cluster = await connect(sandbox);
  try {
    options.onProgress?.("Copying the add-ons and their custom resources");
    const { prepared, copied, gaps } = await setStage(route, cluster);
    const hide = redactor(revisionsOf(route)).text;
    const passed: string[] = [];
    const refusal = await firstRefusal(prepared, sandbox, (event) => {
      if (event.type === "step-done") passed.push(event.step.id);
      options.onEvent?.("message" in event ? { ...event, message: hide(event.message) } : event);
    }).finally(() => holdInCache(prepared.observed.identity, []));
    const limits = [...gaps.map(hide), ...NEVER_SHOWN];
    return { plan, passed, refusal: refusal && { ...refusal, message: hide(refusal.message) }, copied, limits };
  } finally {
    cluster.close();
    await sandboxDown(directory);
  }
}

async function firstRefusal(
  prepared: PreparedRun,
  sandbox: Sandbox,
  onEvent: (event: RunEvent) => void,
): Promise<Refusal | undefined> {
  const early = await check(prepared, { timeoutMs: STEP_TIMEOUT_MS }).then(() => undefined, onlyRefusals);
  // What the API server refuses in a dry run, it refuses again at the step, and that tells which step it is.
  if (early && early.code !== "refused") return { message: early.message };
  return (await firstFailedStep(prepared, sandbox, onEvent)) ?? (early && { message: early.message });
}

function onlyRefusals(error: unknown): AddonctlError {
  if (error instanceof AddonctlError && error.exitStatus === 3) return error;
  throw error;
}

async function firstFailedStep(
  prepared: PreparedRun,
  { directory }: Sandbox,
  onEvent: (event: RunEvent) => void,
): Promise<Refusal | undefined> {
  let failed: Refusal | undefined;
  // As one stage, there is no dry run after a Kubernetes step, which would blame its refusal on the next step.
  const renderedSteps = prepared.renderedSteps.map((renderedStep) => ({ ...renderedStep, stage: 0 }));
  const { phase, error } = await execute(
    { ...prepared, renderedSteps },
    {
      wait: false,
      rollback: false,
      defaultTimeoutMs: STEP_TIMEOUT_MS,
      kubernetesHook:
        '"$NODE" "$ADDONCTL" sandbox upgrade --dir "$SANDBOX" --offline "$ADDONCTL_KUBERNETES_TO" >/dev/null',
      hookEnvironment: { NODE: process.execPath, ADDONCTL: installedPath("dist", "addonctl.js"), SANDBOX: directory },
      onEvent(event) {
        if (event.type === "step-failed") failed ??= { step: event.step, message: event.message };
        onEvent(event);
      },
    },
  ).catch((cause: Error) => ({ phase: "Unfinished", error: cause }));
  if (!error) return undefined;
  const isUnreachable = error.cause instanceof AddonctlError && error.cause.code === "cluster-unreachable";
  if (phase === "Failed" && failed?.step?.addon && !isUnreachable) return failed;
  const message = `The sandbox broke down, which says nothing about the route: ${failed?.message ?? error.message}`;
  throw new AddonctlError("sandbox-failed", message, { cause: error });
}
