import type { Cluster } from "../cluster/cluster.ts";
import { anySignal } from "../cluster/signals.ts";
import { AddonctlError, messageOf } from "../model/errors.ts";
import type { InstallPlan } from "../model/plan.ts";
import { hasNothingToDo, type PreparedRun } from "../prepare/prepared-run.ts";
import { revisionsOfRun } from "../prepare/resume.ts";
import { bootstrap } from "../state/bootstrap.ts";
import { isUnfinished, type Run, recordRun, writeRun } from "../state/journal.ts";
import { Lease } from "../state/lease.ts";
import { markRevision } from "../state/revision.ts";
import { hasChanged } from "../state/stored.ts";
import { contextOf, type ExecuteOptions, now } from "./context.ts";
import { carryOut, type Outcome } from "./outcome.ts";

/** The cluster's records changed between planning and taking the Lease. Nothing was written, and planning again helps. */
export class Overtaken extends AddonctlError {
  constructor() {
    super("stale-plan", "Another run, or an edit of an Addon, came in between, so the plan is stale.", {
      remedies: ["Run the same command again."],
    });
  }
}

/** Carries out a run that has been prepared and checked. It gives the plan with each step's result, or throws. */
export async function execute(prepared: PreparedRun, options: ExecuteOptions = {}): Promise<InstallPlan> {
  if (hasNothingToDo(prepared)) return { ...prepared.plan, status: { phase: "Succeeded" } };
  const { cluster: unguarded, stored } = prepared.observed;
  const interruptible = unguarded.with({ signal: anySignal(options.signal) });
  await bootstrap(interruptible);
  const onWait = (holder: string): void =>
    options.onEvent?.({ type: "note", message: `Waiting for the Lease, which ${holder} holds.` });
  const lease = await Lease.acquire(interruptible, { onWait });
  const cluster = unguarded.with({ signal: anySignal(options.signal, lease.lost), beforeWrite: () => lease.confirm() });
  let run: Run | undefined;
  let outcome: Outcome;
  try {
    if (await hasChanged(cluster, stored, { ignoreWishes: options.keepWishes })) throw new Overtaken();
    run = prepared.resumes ?? (await openJournal(cluster, prepared, options));
    outcome = await carryOut(contextOf(cluster, prepared, run, options));
    await lease.confirm();
  } catch (error) {
    throw run ? leftUnfinished(run, cluster.scope.signal?.reason ?? error) : error;
  } finally {
    await lease.release();
  }
  // The very last write, so that a run that is killed before it exits is still known to its repeat as the same run.
  const { phase, error } = outcome;
  await recordRun(unguarded.with({ signal: undefined }), run, {
    phase,
    message: error?.message ?? "",
    ...(phase !== "Paused" && { finishedAt: now() }),
  }).catch((cause) => {
    throw leftUnfinished(
      run,
      new Error(`${error?.message ?? "Every step is done."}\nThe journal could not be closed: ${messageOf(cause)}`),
    );
  });
  if (error) throw error;
  return { ...run.plan, status: run.status };
}

async function openJournal(
  cluster: Cluster,
  { observed: { stored }, plan, fingerprint, options }: PreparedRun,
  { name }: ExecuteOptions,
): Promise<Run> {
  const { lastRun, runs } = stored;
  const addons = [...stored.addons.values()];
  if (lastRun && isUnfinished(lastRun)) {
    for (const entry of revisionsOfRun(stored, lastRun))
      if (entry.state === "pending") await markRevision(cluster, entry, "failed");
    await recordRun(cluster, lastRun, { phase: "Superseded", finishedAt: now() });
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

function leftUnfinished({ name }: Run, cause: unknown): AddonctlError {
  if (cause instanceof AddonctlError && cause.code === "lease-lost") return cause;
  const isInterrupt =
    cause instanceof Error && (cause.name === "AbortError" || (cause as AddonctlError).code === "interrupted");
  const lead = isInterrupt ? "Stopped, as asked." : messageOf(cause);
  return new AddonctlError(
    isInterrupt ? "interrupted" : "changes-remain",
    `${lead}\nThe run ${name} is unfinished, and its changes remain. addonctl show ${name} lists them.`,
    {
      remedies: ["Run the same command again to finish it, or addonctl rollback to undo it."],
      cause,
    },
  );
}
