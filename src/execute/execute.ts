import type { Cluster } from "../cluster/cluster.ts";
import { anySignal } from "../cluster/signals.ts";
import { AddonctlError, messageOf } from "../model/errors.ts";
import { addonsOf, type InstallPlan, withSpec } from "../model/plan.ts";
import { minorNumber } from "../model/version.ts";
import { hasNothingToDo, type PreparedRun } from "../prepare/prepared-run.ts";
import { bootstrap } from "../state/bootstrap.ts";
import { isSetAside, isUnfinished, type Run, recordRun, soakingSteps, writeRun } from "../state/journal.ts";
import { Lease } from "../state/lease.ts";
import { ConflictError, hasChanged, type Stored, supersede, whileUnchanged } from "../state/stored.ts";
import { canRollBack } from "../status/history.ts";
import { auditOf } from "./audit.ts";
import { contextOf, type ExecuteOptions, now } from "./context.ts";
import { carryOut, type Ending } from "./outcome.ts";
import { storeCatalogs } from "./specs.ts";

/**
 * How a run went. `plan` has each step's result, and `error` is what to tell the user. An `Unfinished` run was
 * interrupted or lost its cluster, and its repeat goes on with it.
 */
export interface Outcome extends Omit<Ending, "phase" | "message"> {
  phase: Ending["phase"] | "Unfinished";
  plan: InstallPlan;
}

/** Carries out a run that has been prepared and checked. It throws only if the run could not begin. */
export async function execute(given: PreparedRun, options: ExecuteOptions = {}): Promise<Outcome> {
  const prepared = withOwnRecords(given);
  if (hasNothingToDo(prepared)) {
    await closeObsoleteRun(prepared, options);
    return { phase: "Succeeded", plan: { ...prepared.plan, status: { phase: "Succeeded" } } };
  }
  const { cluster: unguarded, stored } = prepared.observed;
  const interruptible = unguarded.with({ signal: anySignal(options.signal) });
  await bootstrap(interruptible);
  const onWait = (holder: string): void =>
    options.onEvent?.({ type: "note", message: `Waiting for the Lease, which ${holder} holds.` });
  const lease = await Lease.acquire(interruptible, { onWait });
  const cluster = unguarded.with({ signal: anySignal(options.signal, lease.lost), beforeWrite: () => lease.confirm() });
  let run: Run | undefined;
  let ending: Ending;
  try {
    if (await hasChanged(cluster, stored, { ignoreSpecs: options.keepSpecs })) throw new ConflictError();
    const audit = await auditOf(cluster, prepared, options);
    run = prepared.resumes ?? (await openJournal(cluster, prepared, options));
    run.status.audit = audit;
    await recordAcceptance(cluster, prepared);
    const context = contextOf(cluster, prepared, run, options);
    ending = await carryOut(context);
    if (ending.phase !== "Undone") await storeCatalogs(context);
    await lease.confirm();
  } catch (error) {
    if (!run) throw error;
    return unfinished(stored, run, cluster.scope.signal?.reason ?? error);
  } finally {
    await lease.release();
  }
  // The very last write, so that a run that is killed before it exits is still known to its repeat as the same run.
  const { phase, error, message = "", differences } = ending;
  try {
    const goesOn = phase === "Paused" || phase === "Soaking";
    const status = { phase, message: error?.message ?? message, ...(!goesOn && { finishedAt: now() }) };
    await recordRun(unguarded.with({ signal: undefined }), run, status);
  } catch (cause) {
    const lead = error?.message ?? "Every step is done.";
    return unfinished(stored, run, new Error(`${lead}\nThe journal could not be closed: ${messageOf(cause)}`));
  }
  return { phase, error, differences, plan: { ...run.plan, status: run.status } };
}

/** A run keeps its records up to date as it goes, and the observation that it was made from stays as it was. */
function withOwnRecords(prepared: PreparedRun): PreparedRun {
  const { observed, resumes } = prepared;
  const { addons, lastRun } = observed.stored;
  const copies = [...addons.values()].map((addon) => ({
    ...addon,
    history: addon.history.map((entry) => ({ ...entry })),
    halfDone: addon.halfDone.map((revision) => ({ ...revision })),
  }));
  const run = lastRun && structuredClone(resumes ?? lastRun);
  const stored = { ...observed.stored, addons: new Map(copies.map((addon) => [addon.name, addon])), lastRun: run };
  return { ...prepared, observed: { ...observed, stored }, resumes: resumes && run };
}

function unfinished(stored: Stored, run: Run, cause: unknown): Outcome {
  return { phase: "Unfinished", plan: { ...run.plan, status: run.status }, error: leftUnfinished(stored, run, cause) };
}

/**
 * An open run ends with the next one, and a plan with nothing to do starts none. So it closes the last run itself, if
 * that was the same command's, or waits for a Kubernetes minor that the cluster has left behind.
 */
async function closeObsoleteRun({ observed, fingerprint }: PreparedRun, options: ExecuteOptions): Promise<void> {
  const { stored, kubernetes } = observed;
  const run = stored.lastRun;
  if (!run || !(isUnfinished(run) || run.status.phase === "Failed")) return;
  const isPast = run.plan.spec.steps.some(
    ({ id, action, to }) =>
      action === "kubernetes" && run.status.steps?.[id]?.result !== "done" && minorNumber(to) < minorNumber(kubernetes),
  );
  const isHalfDone = [...stored.addons.values()].some(({ halfDone }) =>
    halfDone.some((revision) => revision.run === run.number),
  );
  if (isHalfDone || !(isPast || run.fingerprint === fingerprint)) return;
  const cluster = observed.cluster.with({ signal: anySignal(options.signal) });
  await whileUnchanged(cluster, stored, (held) => recordRun(held, run, { phase: "Superseded", finishedAt: now() }));
  options.onEvent?.({ type: "note", message: `Nothing is left of ${run.name} to do, so it is closed.` });
}

async function openJournal(
  cluster: Cluster,
  { observed: { stored }, plan, fingerprint, options }: PreparedRun,
  { name }: ExecuteOptions,
): Promise<Run> {
  const { lastRun, runs } = stored;
  const addons = [...stored.addons.values()];
  if (lastRun && isUnfinished(lastRun)) {
    const soaksOn =
      isSetAside(lastRun) && !soakingSteps(lastRun).some(({ step }) => addonsOf(plan).includes(step.addon ?? ""));
    if (!soaksOn) await supersede(cluster, stored, lastRun);
  }
  const number = 1 + Math.max(runs.at(-1)?.number ?? 0, ...addons.map(({ history }) => history.at(-1)?.run ?? 0));
  const automatic = addons.filter((addon) => addon.automatic).map((addon) => addon.name);
  const metadata = { name: name ?? `run-${number}` };
  const run = {
    ...metadata,
    number,
    plan: { ...plan, metadata },
    status: {},
    fingerprint,
    automatic,
    removal: options.removal,
  };
  await writeRun(cluster, run);
  return run;
}

/** A run that goes on may have been given more to accept than it began with. */
async function recordAcceptance(cluster: Cluster, { resumes: run, plan: { spec } }: PreparedRun): Promise<void> {
  const { options, findings = [] } = run?.plan.spec ?? {};
  const { accept = [] } = spec.options ?? {};
  if (!run || accept.every((each) => options?.accept?.includes(each))) return;
  const behind = findings.filter(({ step }) => step && !spec.steps.some(({ id }) => id === step));
  run.plan = withSpec(run.plan, { options: { ...options, accept }, findings: [...behind, ...(spec.findings ?? [])] });
  await writeRun(cluster, run);
}

function leftUnfinished(stored: Stored, run: Run, cause: unknown): AddonctlError {
  const { name } = run;
  if (cause instanceof AddonctlError && cause.code === "lease-lost") return cause;
  const isInterrupt =
    cause instanceof Error && (cause.name === "AbortError" || (cause as AddonctlError).code === "interrupted");
  const lead = isInterrupt ? "Stopped, as asked." : messageOf(cause);
  return new AddonctlError(
    isInterrupt ? "interrupted" : "changes-remain",
    `${lead}\nThe run ${name} is unfinished, and its changes remain. addonctl show ${name} lists them.`,
    {
      remedies: [
        `Run the same command again to finish it${canRollBack(stored, run) ? ", or addonctl rollback to undo it" : ""}.`,
      ],
      cause,
    },
  );
}
