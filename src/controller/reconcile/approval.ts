import components from "graphlib/lib/alg/components.js";
import { stepGraph } from "../../change/step-graph.ts";
import { INSTALL_PLAN } from "../../cluster/types.ts";
import { digestOfData } from "../../model/digest.ts";
import { type KubeObject, refOf } from "../../model/object.ts";
import { addonsOf, describeStep, type InstallPlan, withoutSteps, withSpec } from "../../model/plan.ts";
import { listed } from "../../model/words.ts";
import { RUN_LABEL } from "../../state/journal.ts";
import { policyOf } from "../policy.ts";
import { recordEvent } from "../telemetry/events.ts";
import type { ReconcilePass } from "./pass.ts";

/** It goes when the InstallPlan becomes its run's journal. */
const PROPOSAL_LABEL = "addonctl.dev/proposal";

/** A plan cut into those that can run without each other, so that approving one add-on's approves no other's. */
export function independentParts(plan: InstallPlan): InstallPlan[] {
  const { steps } = plan.spec;
  const graph = stepGraph(steps);
  for (const { id, addon, group } of steps) {
    graph.setEdge(id, `add-on ${addon}`);
    if (group) graph.setEdge(id, `group ${group}`);
  }
  return components(graph).map((ids) => partOf(plan, ids));
}

function partOf(plan: InstallPlan, ids: string[]): InstallPlan {
  const { steps, wishes = [] } = plan.spec;
  const part = withoutSteps(plan, new Set(steps.map(({ id }) => id).filter((id) => !ids.includes(id))));
  return withSpec(part, { wishes: wishes.filter(({ name }) => addonsOf(part).includes(name)) });
}

/** What of a plan to run next. Each part that soaks gets a run of its own, so that it holds and risks no other. */
export function nextPart(plan: InstallPlan): InstallPlan {
  const soaks = ({ spec }: InstallPlan): boolean => spec.steps.some(({ soak }) => soak);
  const [first, ...others] = soaks(plan) ? independentParts(plan) : [];
  if (!first || others.length === 0) return plan;
  const quick = [first, ...others].flatMap((part) => (soaks(part) ? [] : part.spec.steps.map(({ id }) => id)));
  return quick.length > 0 ? partOf(plan, quick) : first;
}

/** The InstallPlans that wait for approval. Each is named by its contents, so an approval never covers anything else. */
export class Proposals {
  private readonly pending = new Map<string, string>();
  /** They may still have to wait for a window. */
  private readonly approved = new Set<string>();

  private constructor(
    private readonly pass: ReconcilePass,
    private readonly existing: KubeObject[],
  ) {}

  static async read(pass: ReconcilePass): Promise<Proposals> {
    const labelSelector = `${PROPOSAL_LABEL},!${RUN_LABEL}`;
    return new Proposals(pass, await pass.context.cluster.list(INSTALL_PLAN, { labelSelector }));
  }

  /** The plan's name if it has been approved. One that is new is checked, and then put up for approval. */
  async approvalOf(plan: InstallPlan, checked: () => Promise<InstallPlan>): Promise<string | undefined> {
    const name = this.nameOf(plan);
    const live = this.existing.find(({ metadata }) => metadata.name === name);
    if (live?.spec.approved === true) {
      this.approved.add(name);
      return name;
    }
    if (!live?.status?.phase) await this.propose(name, await checked());
    for (const addon of addonsOf(plan)) this.pending.set(addon, name);
    return undefined;
  }

  /** To call once everything has been planned: what was not proposed again is stale. */
  async conclude(): Promise<void> {
    const { context, statusStore } = this.pass;
    const names = new Set(this.pending.values());
    for (const plan of this.existing.filter(
      ({ metadata }) => !names.has(metadata.name) && !this.approved.has(metadata.name),
    )) {
      await context.cluster.delete(refOf(plan), { uid: plan.metadata.uid });
      context.log.info({ plan: plan.metadata.name }, "Withdrew a stale plan.");
    }
    statusStore.proposals = this.pending;
    context.metrics.pendingPlans.set(names.size);
  }

  private nameOf(plan: InstallPlan): string {
    const { pass } = this;
    const addons = addonsOf(plan);
    const steps = plan.spec.steps.map(({ action, addon, from, to, digest }) => [action, addon, from, to, digest]);
    // When a plan runs is no part of what is approved, so a window can be opened for one that is.
    const wishes = plan.spec.wishes?.map((change) => ({
      ...change,
      to: change.to && { ...change.to, windows: undefined },
    }));
    const digest = digestOfData([steps, wishes, addons.map((name) => pass.valuesVersions.get(name))]);
    const subject = addons.find((name) => policyOf(pass.addon(name)).approval === "manual") ?? addons[0];
    const base = `${subject}-${digest.slice(-10)}`;
    // The same plan may have run before, and its journal has that name.
    const taken = new Set(pass.observed.stored.runs.map(({ name }) => name));
    let name = base;
    for (let count = 2; taken.has(name); count++) name = `${base}-${count}`;
    return name;
  }

  private async propose(name: string, plan: InstallPlan): Promise<void> {
    const { context } = this.pass;
    const message = listed(plan.spec.steps.map(describeStep));
    const metadata = { name, labels: { [PROPOSAL_LABEL]: "true" } };
    await context.cluster.apply({ ...INSTALL_PLAN, metadata, spec: { ...plan.spec, approved: false } });
    await context.cluster.patch(
      { ...INSTALL_PLAN, name },
      { status: { phase: "Pending", message } },
      { subresource: "status" },
    );
    const text = `To ${message}, run: addonctl approve ${name}`;
    context.log.info({ plan: name }, text);
    for (const addon of addonsOf(plan))
      await recordEvent(context, this.pass.addon(addon)?.object, "Normal", "AwaitingApproval", text);
  }
}
