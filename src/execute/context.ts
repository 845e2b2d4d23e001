import type { Cluster } from "../cluster/cluster.ts";
import type { Wish } from "../model/addon.ts";
import { parseDuration } from "../model/duration.ts";
import type { RunEvent } from "../model/events.ts";
import { finalHolders } from "../prepare/drafts/work.ts";
import { DEFAULT_TIMEOUT_MS, type PreparedRun } from "../prepare/prepared-run.ts";
import type { Run } from "../state/journal.ts";
import type { StoredAddon } from "../state/stored.ts";

export interface ExecuteOptions {
  /** For each step, unless its add-on's wish has one. */
  timeoutMs?: number;
  /** False: a step is done once its objects are applied. */
  wait?: boolean;
  /** False: a failed run is left as it is. */
  rollback?: boolean;
  /** A shell command that upgrades Kubernetes by one minor. Without it, a run pauses at each Kubernetes step. */
  kubernetesHook?: string;
  kubernetesTimeoutMs?: number;
  /** Further variables for the hook. */
  hookEnvironment?: Record<string, string>;
  /** Stops the run without undoing it. */
  signal?: AbortSignal;
  onEvent?(event: RunEvent): void;
  /** The user to act as when writing an add-on's objects. */
  impersonate?(addon: string): string | undefined;
  /** Leave every Addon's spec alone, and only create those of new dependencies. */
  keepWishes?: boolean;
  /** Leave every Addon's status to the caller. */
  keepStatus?: boolean;
  /** When a step fails, those that do not wait for it go on, and only what did not finish is undone. */
  isolateFailures?: boolean;
  /** The InstallPlan that becomes the run's journal, if there is one already. */
  name?: string;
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
  return { cluster, prepared, run, options, holders: finalHolders(prepared.works), warn, emit };
}

/** The stored record of an add-on, which the run keeps up to date as it goes. */
export function recordOf({ prepared }: RunContext, name: string): StoredAddon {
  const { addons } = prepared.observed.stored;
  const addon = addons.get(name) ?? { name, automatic: false, history: [], halfDone: [] };
  addons.set(name, addon);
  return addon;
}

export function timeoutOf({ options }: RunContext, { timeout }: Wish): number {
  return (timeout && parseDuration(timeout)) || (options.timeoutMs ?? DEFAULT_TIMEOUT_MS);
}

export const now = (): string => new Date().toISOString();
