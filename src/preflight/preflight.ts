import { rewriteError } from "../change/secrets.ts";
import { ApiError } from "../cluster/api-error.ts";
import { anySignal, signalAfter } from "../cluster/signals.ts";
import { unsettledError } from "../findings/refusal.ts";
import { healthJudge } from "../health/health.ts";
import { AddonctlError } from "../model/errors.ts";
import { type InstallPlan, withSpec, withWarnings } from "../model/plan.ts";
import type { Patience } from "../observe/custom-resources.ts";
import { DEFAULT_TIMEOUT_MS, type PreparedRun } from "../prepare/prepared-run.ts";
import { asWritten, redactorOf } from "../prepare/rendered-step.ts";
import { checkAdoption, checkNothingChanges } from "./adoption.ts";
import { checkApis } from "./apis.ts";
import { checkCrds, checkRemovals, checkUndoing } from "./crds.ts";
import { type DryRunOptions, dryRun } from "./dry-run.ts";
import { type Finding, unlessBlocked, warningsOf } from "./finding.ts";
import { hazardsOf } from "./hazards.ts";
import { checkImmutableFields, checkScaling } from "./immutable.ts";
import { checkLosses } from "./losses.ts";
import { checkOwnership } from "./ownership.ts";
import { checkPermissions } from "./rbac/permissions.ts";
import { planWithFindings } from "./route.ts";
import { checkSecondCopies } from "./second-copy.ts";
import { checkSignatures } from "./signatures.ts";

export interface PreflightOptions extends DryRunOptions {
  /** How long to wait for a conversion webhook that is down. */
  timeoutMs?: number;
  onWait?(message: string): void;
}

type Check = (run: PreparedRun, options: PreflightOptions) => Finding[] | Promise<Finding[]>;

/** Those that only read, so that `plan` can make them too. */
const READING_CHECKS: Record<string, Check> = {
  signatures: checkSignatures,
  "health rules": async ({ renderedSteps }) => {
    for (const { rendered } of renderedSteps) await healthJudge(rendered.health);
    return [];
  },
  APIs: checkApis,
  ownership: checkOwnership,
  adoption: checkAdoption,
  losses: checkLosses,
  "immutable fields": checkImmutableFields,
  scaling: checkScaling,
  CRDs: (run, options) => checkCrds(run, patienceOf(run, options)).catch(unreadableResources),
  removals: (run, options) => checkRemovals(run, patienceOf(run, options)).catch(unreadableResources),
  undoing: checkUndoing,
  hazards: (run) => hazardsOf(run).then(warningsOf),
};

const ALL_CHECKS: Record<string, Check> = {
  permissions: (run, { clusterFor }) => checkPermissions(run, clusterFor ?? (() => run.observed.cluster)),
  ...READING_CHECKS,
  // It lists the whole cluster, which a plan does not pay for.
  "second copies": checkSecondCopies,
  "dry run of adoptions": checkNothingChanges,
  "dry run": ({ observed, live, renderedSteps }, options) =>
    dryRun(
      observed.cluster,
      live,
      renderedSteps.filter(({ stage, step, rendered }) => stage === 0 && !(step.adopts && rendered.asFound)),
      options,
    ),
};

/** A checked plan becomes a journal, which is one object in etcd. */
const MOST_FINDINGS = 200;

/** Checks the whole run as far as can be known, before any write. It throws the first blocker, and gives the plan with the rest. */
export async function preflight(prepared: PreparedRun, options: PreflightOptions): Promise<InstallPlan> {
  const run = toCheck(prepared);
  const plan = await planWithFindings(run);
  const unsettled = unsettledError(plan);
  if (unsettled) throw unsettled;
  const warnings: string[] = [];
  for (const check of Object.values(ALL_CHECKS)) warnings.push(...unlessBlocked(await findingsOf(check, run, options)));
  const { findings = [] } = plan.spec;
  if (findings.length <= MOST_FINDINGS) return withWarnings(plan, warnings);
  warnings.push(`The run records ${MOST_FINDINGS} of its ${findings.length} findings. addonctl plan lists them all.`);
  return withWarnings(withSpec(plan, { findings: findings.slice(0, MOST_FINDINGS) }), warnings);
}

/** The plan with its findings, and the warnings of the checks that only read. What would refuse the run is one more. */
export async function review(prepared: PreparedRun): Promise<InstallPlan> {
  const run = toCheck(prepared);
  const plan = await planWithFindings(run);
  const warnings: string[] = [];
  for (const [name, check] of Object.entries(READING_CHECKS)) {
    try {
      warnings.push(...unlessBlocked(await findingsOf(check, run, { timeoutMs: 5000 })));
    } catch (error) {
      if (!(error instanceof AddonctlError) || error.exitStatus === 2) throw error;
      const isRefusal = !(error instanceof ApiError) && error.exitStatus === 3;
      const verdict = isRefusal ? "apply would refuse this plan" : `A check could not be made (${name})`;
      warnings.push([`${verdict}. ${error.message}`, ...(isRefusal ? error.remedies : [])].join("\n"));
    }
  }
  return withWarnings(plan, warnings);
}

function toCheck(run: PreparedRun): PreparedRun {
  return { ...run, renderedSteps: asWritten(run.renderedSteps, run.observed.stored) };
}

/** A check names objects and fields, and a chart may have made those names of secrets. */
async function findingsOf(check: Check, run: PreparedRun, options: PreflightOptions): Promise<Finding[]> {
  const secrets = redactorOf(run.renderedSteps);
  try {
    return (await check(run, options)).map((finding) => ({ ...finding, message: secrets.copies(finding.message) }));
  } catch (error) {
    throw error instanceof ApiError ? secrets.error(error) : rewriteError(error, (text) => secrets.copies(text));
  }
}

function patienceOf({ observed }: PreparedRun, { timeoutMs = DEFAULT_TIMEOUT_MS, onWait }: PreflightOptions): Patience {
  return { onWait, signal: anySignal(signalAfter(timeoutMs), observed.cluster.scope.signal) };
}

function unreadableResources(error: unknown): Finding[] {
  if (!(error instanceof ApiError && error.isConversionFailure)) throw error;
  const message = `The existing custom resources cannot be read, so the run cannot be checked against them: ${error.message}`;
  const remedies = ["Get the conversion webhook running again, or wait longer with --timeout."];
  return [{ severity: "blocker", code: "data-at-risk", subject: "", message, remedies }];
}
