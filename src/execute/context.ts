import type { Cluster } from "../cluster/cluster.ts";
import type { Wish } from "../model/addon.ts";
import { parseDuration } from "../model/duration.ts";
import { AddonctlError } from "../model/errors.ts";
import type { RunEvent } from "../model/plan.ts";
import { DEFAULT_TIMEOUT_MS, type PreparedRun } from "../prepare/prepared-run.ts";
import { finalHolders } from "../prepare/rendered-step.ts";
import { type StatusUpdate, updateStatus } from "../state/addon-objects.ts";
import type { Run } from "../state/journal.ts";
import type { StoredAddon } from "../state/stored.ts";

export interface ExecuteOptions {
  /** For each step, unless its add-on's spec has one. It goes before the catalog's. */
  timeoutMs?: number;
  /** For a step that gets none from anywhere else. */
  defaultTimeoutMs?: number;
  /** False: a step is done once its objects are applied. */
  wait?: boolean;
  /** False: a failed run is left as it is. */
  rollback?: boolean;
  /** A shell command that upgrades Kubernetes by one minor. Without it, a run pauses at each Kubernetes step. */
  kubernetesHook?: string;
  kubernetesTimeoutMs?: number;
  /** A shell command that has something else take an external step. Without it, a run pauses at each of those. */
  externalHook?: string;
  externalTimeoutMs?: number;
  /** Further variables for the hooks. */
  hookEnvironment?: Record<string, string>;
  /** Stops the run without undoing it. */
  signal?: AbortSignal;
  onEvent?(event: RunEvent): void;
  /** The user to act as when writing an add-on's objects. */
  impersonate?(addon: string): string | undefined;
  /** Leave every Addon's spec alone, and only create those of new dependencies. */
  keepSpecs?: boolean;
  /** Leave every Addon's status to the caller. */
  keepStatus?: boolean;
  /** When a step fails, those that do not wait for it go on, and only what did not finish is undone. */
  isolateFailures?: boolean;
  /** Once only soaks are left to wait for, the run ends as `Soaking`, and the caller resumes it when one is decided. */
  leavesSoaks?: boolean;
  /** Why no step of an add-on may start now. The run ends with those that may, and leaves the rest to a later plan. */
  holdOn?(addon: string): string | undefined;
  /** The add-ons that the user has accepted unsupported, for the journal. */
  allowUnsupported?: string[];
  /** The InstallPlan that becomes the run's journal, if there is one already. */
  name?: string;
}

/** Stops a step, and those that wait for it, for a caller that has asked not to be kept waiting. */
export class Deferred extends AddonctlError {
  constructor(message: string) {
    super("paused", message);
  }
}

/** What all steps of one run share. */
export interface RunContext {
  /** It writes only while the run holds its Lease, and has not been interrupted. */
  cluster: Cluster;
  prepared: PreparedRun;
  run: Run;
  options: ExecuteOptions;
  /** Which add-on has each object at the end of the run, by key. */
  holders: Map<string, string>;
  /** Passes on a warning of the API server, unless the plan or an earlier step has. */
  warn(message: string): void;
  emit(event: RunEvent): void;
}

export function contextOf(cluster: Cluster, prepared: PreparedRun, run: Run, options: ExecuteOptions): RunContext {
  const emit = (event: RunEvent): void => options.onEvent?.(event);
  const said = new Set(prepared.plan.spec.warnings);
  const warn = (message: string): void => {
    if (!said.has(message)) emit({ type: "note", message });
    said.add(message);
  };
  return { cluster, prepared, run, options, holders: finalHolders(prepared.renderedSteps), warn, emit };
}

/** The stored record of an add-on, which the run keeps up to date as it goes. */
export function recordOf({ prepared }: RunContext, name: string): StoredAddon {
  const { addons } = prepared.observed.stored;
  const addon = addons.get(name) ?? { name, automatic: false, history: [], halfDone: [] };
  addons.set(name, addon);
  return addon;
}

/** The spec's, else the run's, else the longest that the catalog gave these revisions. */
export function timeoutOf({ options }: RunContext, { timeout }: Wish, revisions: { timeout?: string }[]): number {
  const ofCatalog = Math.max(0, ...revisions.map((each) => parseDuration(each.timeout ?? "") ?? 0));
  return (
    (timeout && parseDuration(timeout)) ||
    (options.timeoutMs ?? (ofCatalog || (options.defaultTimeoutMs ?? DEFAULT_TIMEOUT_MS)))
  );
}

export const now = (): string => new Date().toISOString();

export async function reportStatus(
  { cluster, options }: RunContext,
  name: string,
  update: StatusUpdate,
): Promise<void> {
  if (!options.keepStatus) await updateStatus(cluster, name, update);
}
