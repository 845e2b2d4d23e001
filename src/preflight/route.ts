// The findings of a rendered run, before it begins and again before each step that could break something.
import type { Cluster } from "../cluster/cluster.ts";
import { findingsBefore, withFindings } from "../findings/findings.ts";
import type { Finding } from "../model/finding.ts";
import type { KubeObject } from "../model/object.ts";
import { type InstallPlan, type Step, withSpec } from "../model/plan.ts";
import type { PreparedRun } from "../prepare/prepared-run.ts";
import { redactorOf } from "../prepare/rendered-step.ts";

type Run = Pick<PreparedRun, "catalog" | "state" | "plan" | "renderedSteps" | "options"> &
  Partial<Pick<PreparedRun, "observed" | "mode">>;

/** Going back is never held up by who uses what. */
const isChecked = ({ mode, options }: Run): boolean => (mode?.kind ?? "apply") === "apply" && !options.isCopy;

const objectsByStep = ({ renderedSteps }: Run): Map<string, KubeObject[]> =>
  new Map(renderedSteps.map(({ step, rendered }) => [step.id, rendered.objects]));

/** A finding names objects, and a chart may have made those names of secrets. */
function redacted({ renderedSteps }: Run, findings: Finding[]): Finding[] {
  if (findings.length === 0) return findings;
  const secrets = redactorOf(renderedSteps);
  return findings.map((each) => ({
    ...each,
    subject: secrets.copies(each.subject),
    message: secrets.copies(each.message),
  }));
}

export async function planWithFindings(run: Run): Promise<InstallPlan> {
  if (!isChecked(run)) return run.plan;
  const plan = await withFindings(run, run.plan, { ...run.options, rendered: objectsByStep(run) });
  return plan.spec.findings ? withSpec(plan, { findings: redacted(run, plan.spec.findings) }) : plan;
}

/** A route takes days, and the cluster goes on changing meanwhile. */
export async function findingsOfStep(run: PreparedRun, step: Step, cluster: Cluster): Promise<Finding[]> {
  if (!isChecked(run)) return [];
  const subject = { ...run, observed: { ...run.observed, cluster } };
  return redacted(run, await findingsBefore(subject, run.plan, step, { ...run.options, rendered: objectsByStep(run) }));
}
