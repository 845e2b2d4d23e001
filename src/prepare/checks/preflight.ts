import { ApiError } from "../../cluster/api-error.ts";
import { anySignal, signalAfter } from "../../cluster/signals.ts";
import { healthJudge } from "../../health/health.ts";
import { AddonctlError } from "../../model/errors.ts";
import type { Patience } from "../observe/custom-resources.ts";
import { addWarnings, DEFAULT_TIMEOUT_MS, type PreparedRun } from "../prepared-run.ts";
import { checkAdoption } from "./adoption.ts";
import { checkApis } from "./apis.ts";
import { checkCrds, checkRemovals } from "./crds.ts";
import { type DryRunOptions, dryRun } from "./dry-run.ts";
import { hazardsOf } from "./hazards.ts";
import { checkImmutableFields } from "./immutable.ts";
import { checkOwnership } from "./ownership.ts";
import { checkPermissions } from "./permissions.ts";
import { checkScaling } from "./scaling.ts";
import { checkSignatures } from "./signatures.ts";
import { checkUndoing } from "./undoing.ts";

export interface PreflightOptions extends DryRunOptions {
  /** How long to wait for a conversion webhook that is down. */
  timeoutMs?: number;
  onWait?(message: string): void;
}

/** Checks the whole run as far as can be known, before any write. It throws a refusal, and adds warnings to the plan. */
export async function preflight(run: PreparedRun, options: PreflightOptions): Promise<void> {
  const { cluster } = run.observed;
  await checkPermissions(run, options.clusterFor ?? (() => cluster));
  for (const check of readingChecks(run, options)) await check();
  const firstStage = run.works.filter(({ stage }) => stage === 0);
  addWarnings(run.plan, await dryRun(cluster, run.live, firstStage, options));
}

/** The checks that only read, for `plan`. What would refuse the run is one more warning. */
export async function review(run: PreparedRun): Promise<void> {
  for (const check of readingChecks(run, { timeoutMs: 5000 })) {
    await check().catch((error) => {
      if (!(error instanceof AddonctlError) || error.exitStatus === 2) throw error;
      const verdict =
        error instanceof ApiError || error.exitStatus !== 3
          ? "A check could not be made"
          : "apply would refuse this plan";
      addWarnings(run.plan, [`${verdict}. ${error.message}`]);
    });
  }
}

function readingChecks(
  run: PreparedRun,
  { timeoutMs = DEFAULT_TIMEOUT_MS, onWait }: PreflightOptions,
): (() => Promise<void>)[] {
  const { signal } = run.observed.cluster.scope;
  const patience = (): Patience => ({
    onWait,
    signal: anySignal(signalAfter(timeoutMs), signal),
  });
  const warnOf = (check: () => string[] | Promise<string[]>) => async (): Promise<void> =>
    addWarnings(run.plan, await check());
  return [
    warnOf(() => checkSignatures(run)),
    async () => {
      for (const { draft } of run.works) await healthJudge(draft.health);
      checkApis(run);
    },
    () => checkOwnership(run),
    warnOf(() => checkAdoption(run)),
    warnOf(() => checkImmutableFields(run)),
    () => checkScaling(run),
    warnOf(() => checkCrds(run, patience()).catch(refuseUnreadable)),
    warnOf(() => checkRemovals(run, patience()).catch(refuseUnreadable)),
    warnOf(() => checkUndoing(run)),
    warnOf(() => hazardsOf(run)),
  ];
}

function refuseUnreadable(error: unknown): never {
  if (!(error instanceof ApiError && error.isConversionFailure)) throw error;
  throw new AddonctlError(
    "data-at-risk",
    `The existing custom resources cannot be read, so the run cannot be checked against them: ${error.message}`,
    {
      remedies: ["Get the conversion webhook running again, or wait longer with --timeout."],
    },
  );
}
