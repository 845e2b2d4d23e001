import { ignoring } from "../../cluster/api-error.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { INSTALL_PLAN } from "../../cluster/types.ts";
import { AddonctlError } from "../../model/errors.ts";
import { describeStep, type Step } from "../../model/plan.ts";
import { listed } from "../../model/words.ts";
import { APPROVED_BY_ANNOTATION, APPROVING_MANAGER, whoAmI } from "../../state/audit.ts";
import type { ClusterOptions, OutputOptions } from "../grammar/options.ts";
import { printResult } from "../output.ts";
import { connectTo } from "../subject.ts";

export async function approve(given: string, options: ClusterOptions & OutputOptions): Promise<void> {
  const cluster = await connectTo(options);
  // As `kubectl get -o name` prints it, too.
  const ref = { ...INSTALL_PLAN, name: given.replace(/^installplans?(\.addonctl\.dev)?\//, "") };
  const live = ref.name ? await cluster.get(ref) : undefined;
  if (live && live.spec.approved === undefined) {
    throw new AddonctlError("refused", `${ref.name} does not wait for approval.`, {
      remedies: [await waiting(cluster)],
    });
  }
  const annotations = { [APPROVED_BY_ANNOTATION]: await whoAmI(cluster) };
  const approval = { metadata: { annotations }, spec: { approved: true } };
  // A second approval must not take the first one's place in the record.
  const plan =
    live?.spec.approved === false
      ? await cluster.patch(ref, approval, { fieldManager: APPROVING_MANAGER }).catch(ignoring(404))
      : live;
  if (!plan) {
    throw new AddonctlError(
      "stale-plan",
      `There is no plan ${ref.name}. The controller replaces one that has gone stale.`,
      { remedies: [await waiting(cluster)] },
    );
  }
  const steps: Step[] = plan.spec.steps;
  const result = { ...INSTALL_PLAN, metadata: { name: ref.name }, spec: plan.spec, status: plan.status };
  printResult(options.output, result, () => `Approved ${ref.name}: ${listed(steps.map(describeStep))}.`);
}

async function waiting(cluster: Cluster): Promise<string> {
  const plans = (await cluster.list(INSTALL_PLAN)).filter(({ spec }) => spec.approved === false);
  if (plans.length === 0) return "No plan waits for approval now.";
  return `These wait for approval, and addonctl show prints them: ${listed(plans.map(({ metadata }) => metadata.name))}.`;
}
